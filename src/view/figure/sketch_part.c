// Draws one part of a figure, with its art and what is worn on it.
#include "figure/figure.h"
#include "view/figure/sketch_bent.h"
#include "view/figure/sketch_face.h"
#include "world/state/shapes.h"
#include "world/things/outfit.h"

// The far arm and leg are paler, so that the two sides can be told apart where they cross.
static const float FAR_SIDE_PALENESS = 0.3F;
// Art has colours of its own to keep, and is shaded instead.
static const float FAR_SIDE_SHADE = 0.22F;
// Seen from the front, in the middle of a turn, a shape keeps this much of its width.
static const float FRONT_WIDTH = 0.8F;
// A foot stays level until the shin leans further than this.
static const float ANKLE_GIVE = 28 * DEGREES;

static def_list art_of(const figure_def *looks, int bone) {
    if (!looks) return (def_list){0};
    return looks->parts.shapes[GIVEN(&looks->parts, shapes[bone]) ? bone : BONES[bone].twin];
}

static rgba tint(const layer *drawn, int bone, rgba color) {
    if (BONES[bone].is_left) {
        const figure_def *looks = drawn->man->looks;
        bool has_art = looks && GIVEN(looks, parts);
        color = has_art ? color_mix(color, 0x10142000U, FAR_SIDE_SHADE)
                        : color_mix(color, drawn->page->paper, FAR_SIDE_PALENESS);
    }
    return color_fade(color, drawn->opacity);
}

static placement origin_of(const layer *drawn, int bone) {
    return (placement){drawn->joints[bone == BONE_HEAD ? JOINT_HEAD : BONES[bone].start],
                       drawn->posed.angle[bone]};
}

// Those that give no colour have `color`.
static void sketch_shapes(const layer *drawn, int bone, def_list shapes, placement at, vec2 scale,
                          rgba color) {
    float turn = bone == BONE_HEAD ? drawn->look : drawn->turn;
    float width = sign_of(turn) * lerp(FRONT_WIDTH, 1, fabsf(turn));
    bool bends = bone == BONE_TORSO && spine_shows_bend(drawn);
    if (bends) at = (placement){0};
    for (int i = 0; i < shapes.count; i++) {
        const shape_def *shape = (const shape_def *)shapes.items + i;
        hull outline = shape_hull(shape);
        float middle = bounds_center(hull_bounds(&outline)).x;
        // Hair keeps to its side of a head, as it would otherwise slide over the face.
        bool stays = bone == BONE_HEAD && middle <= 0;
        // What is round stays round.
        float across = outline.count > 2 && !stays ? width : sign_of(turn);
        float slide = stays ? 0 : middle * (turn - across);
        placement moved = {placement_to_world(at, v2(slide * scale.x, 0)), at.angle};
        art_frame frame = art_frame_at(moved, v2(scale.x * across, scale.y));
        rgba paint = tint(drawn, bone, GIVEN(shape, color) ? shape->color : color);
        if (bends) {
            sketch_on_spine(drawn, shape, frame, paint);
        } else {
            sketch_shape(drawn->page, shape, frame, 0, paint);
        }
    }
}

static void sketch_art(const layer *drawn, int bone, def_list shapes, placement at) {
    const stickman *man = drawn->man;
    float size = man->def.height / physique_height(man->looks);
    sketch_shapes(drawn, bone, shapes, at, v2(size, size), man->def.color);
}

// A `bone` of -1 means what is worn behind.
static void sketch_garments(const layer *drawn, int bone) {
    const struct outfit *all = drawn->man->outfit;
    for (int i = 0; all && i < all->count; i++) {
        const worn_piece *piece = &all->pieces[i];
        const garment_def *worn = piece->garment;
        if ((worn->behind ? -1 : worn->on) != bone) continue;
        sketch_shapes(drawn, worn->on, worn->shapes, origin_of(drawn, worn->on), piece->scale,
                      piece->color & 0xffU ? piece->color : drawn->man->def.color);
    }
}

void sketch_worn_behind(const layer *drawn) {
    sketch_garments(drawn, -1);
}

// A picture brings a face of its own.
static bool has_picture(const sketch *page, def_list art) {
    float shape = 0;
    for (int i = 0; i < art.count; i++) {
        if (sketch_find_image(page, ((const shape_def *)art.items)[i].image, &shape)) return true;
    }
    return false;
}

// The bone is always drawn, with round ends, so that the parts stay joined whatever their art is.
void sketch_part(const layer *drawn, int bone) {
    const stickman *man = drawn->man;
    const skeleton *bones = figure_bones(man->body);
    def_list art = art_of(man->looks, bone);
    rgba color = tint(drawn, bone, man->def.color);
    draw_list *picture = drawn->page->list;
    vec2 end = drawn->joints[bone];
    if (bone == BONE_TORSO && spine_shows_bend(drawn)) {
        sketch_spine(drawn, color);
    } else {
        draw_capsule(picture, drawn->joints[BONES[bone].start], end, bones->limb_radius, color);
    }
    if (bone == BONE_HEAD && !art.count) draw_capsule(picture, end, end, bones->head_radius, color);
    if (art.count) sketch_art(drawn, bone, art, origin_of(drawn, bone));
    if (man->looks && BONES[bone].has_foot) {
        float tilt = move_toward(angle_wrap(drawn->posed.angle[bone]), 0, ANKLE_GIVE);
        sketch_art(drawn, bone, man->looks->parts.foot, (placement){end, tilt});
    }
    bool has_face = bone == BONE_HEAD && !has_picture(drawn->page, art);
    if (has_face) sketch_eyes(drawn);
    sketch_garments(drawn, bone);
    if (has_face) sketch_brows_and_mouth(drawn);
}
