#include "world/things/outfit.h"

#include "base/arena.h"
#include "figure/figure.h"
#include "world/state/art.h"
#include "world/state/shapes.h"

// The widths, in metres, that named clothes are cut to cover.
static const float TORSO_WIDTH = 0.16F;
static const float LIMB_WIDTH = 0.085F;
// Above the middle of the plain figure's head.
static const float HAT_HEIGHT = 0.1F;

static bounds shapes_bounds(def_list shapes) {
    bounds box = {0};
    for (int i = 0; i < shapes.count; i++) {
        hull outline = shape_hull((const shape_def *)shapes.items + i);
        box = bounds_union(box, hull_bounds(&outline));
    }
    return box;
}

// Named clothes are cut for the plain figure, and stretch to each part of any other.
static vec2 fit(const stickman *man, int bone, float art_scale) {
    const skeleton *bones = figure_bones(man->body);
    skeleton plain = skeleton_of_height(PLAIN_HEIGHT);
    float head = bones->head_radius / plain.head_radius;
    if (bone == BONE_HEAD) return v2(head, head);
    float girth = bones->limb_radius / plain.limb_radius;
    if (man->looks) {
        float art = bounds_size(shapes_bounds(man->looks->parts.shapes[BONES[bone].twin])).x;
        girth = greater(girth, art * art_scale / (bone == BONE_TORSO ? TORSO_WIDTH : LIMB_WIDTH));
    }
    return v2(girth, bones->length[bone] / plain.length[bone]);
}

static void add_piece(stickman *man, worn_piece piece) {
    size_t size = sizeof *man->outfit + (size_t)(man->outfit->count + 1) * sizeof piece;
    struct outfit *all = man->outfit = mem_resize(man->outfit, size);
    all->pieces[all->count++] = piece;
    if (piece.garment->on != BONE_HEAD) return;
    all->headgear =
        greater(all->headgear, shapes_bounds(piece.garment->shapes).high.y * piece.scale.y);
}

static void add_all(const struct world *world, stickman *man, def_list wear, bool has_hat) {
    float size = man->def.height / physique_height(man->looks);
    for (int i = 0; i < wear.count; i++) {
        const garment_def *worn = (const garment_def *)wear.items + i;
        if (worn->gives_way && has_hat) continue;
        const named_def *named = def_list_find(world->def.art->garments, worn->type);
        if (!named) {
            add_piece(man, (worn_piece){worn, v2(size, size), worn->color});
            continue;
        }
        const clothing_def *clothes = named->def;
        for (int k = 0; k < clothes->pieces.count; k++) {
            const garment_def *piece = (const garment_def *)clothes->pieces.items + k;
            vec2 scale = fit(man, piece->on, size);
            // What hangs behind has nothing to cover.
            if (piece->behind) scale.x = scale.y;
            add_piece(
                man, (worn_piece){piece, scale, GIVEN(worn, color) ? worn->color : clothes->color});
        }
    }
}

// Or hair: something by name that rises above the head.
static bool wears_hat(const struct world *world, def_list wear) {
    for (int i = 0; i < wear.count; i++) {
        const char *type = ((const garment_def *)wear.items)[i].type;
        const named_def *named = def_list_find(world->def.art->garments, type);
        def_list pieces = named ? ((const clothing_def *)named->def)->pieces : (def_list){0};
        for (int k = 0; k < pieces.count; k++) {
            const garment_def *piece = (const garment_def *)pieces.items + k;
            if (piece->on == BONE_HEAD && shapes_bounds(piece->shapes).high.y > HAT_HEIGHT)
                return true;
        }
    }
    return false;
}

void outfit_put_on(const struct world *world, stickman *man, pool *source) {
    outfit_take_off(man);
    if (!man->def.wear.count && !(man->looks && man->looks->wear.count)) return;
    man->outfit = MEM_NEW(struct outfit);
    man->outfit->source = pool_retain(source);
    if (man->looks) add_all(world, man, man->looks->wear, wears_hat(world, man->def.wear));
    add_all(world, man, man->def.wear, false);
}

void outfit_take_off(stickman *man) {
    if (man->outfit) pool_release(man->outfit->source);
    mem_free(man->outfit);
    man->outfit = NULL;
}

float stickman_crown(const stickman *man) {
    float hat = greater(physique_headgear(man->looks, man->def.height),
                        man->outfit ? man->outfit->headgear : 0);
    // A hat tips over with the head. A mere nod leaves this as it is, so that a close shot is
    // still.
    vec2 head = figure_joint(man->body, JOINT_HEAD), neck = figure_joint(man->body, JOINT_NECK);
    float upright = lesser(1.3F * (head.y - neck.y) / v2_distance(head, neck), 1);
    return greater(figure_bones(man->body)->head_radius, hat * upright);
}
