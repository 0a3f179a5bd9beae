// Draws one part of a figure, with its art and what is worn on it.
#include "figure/figure.h"
#include "view/figure/sketch_figure.h"
#include "world/state/shapes.h"
#include "world/things/stickman.h"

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

static void sketch_shapes(const layer *drawn, int bone, def_list shapes, placement at) {
    if (!shapes.count) return;
    const stickman *man = drawn->man;
    float size = man->def.height / physique_height(man->looks);
    float turn = bone == BONE_HEAD ? drawn->look : drawn->turn;
    for (int i = 0; i < shapes.count; i++) {
        const shape_def *shape = (const shape_def *)shapes.items + i;
        hull outline = shape_hull(shape);
        bounds box = hull_bounds(&outline);
        float middle = (box.low.x + box.high.x) / 2;
        float width = sign_of(turn) * lerp(FRONT_WIDTH, 1, fabsf(turn));
        for (vec2 *point = outline.points; point < outline.points + outline.count; point++) {
            vec2 turned = v2(middle * turn + (point->x - middle) * width, point->y);
            *point = placement_to_world(at, v2_scale(turned, size));
        }
        outline.radius *= size;
        sketch_hull(drawn->page, &outline,
                    tint(drawn, bone, GIVEN(shape, color) ? shape->color : man->def.color));
    }
}

// A `bone` of -1 means what is worn behind.
static void sketch_garments(const layer *drawn, int bone) {
    const figure_def *looks = drawn->man->looks;
    for (int i = 0; looks && i < looks->wear.count; i++) {
        const garment_def *worn = (const garment_def *)looks->wear.items + i;
        if ((worn->behind ? -1 : worn->on) == bone)
            sketch_shapes(drawn, worn->on, worn->shapes, origin_of(drawn, worn->on));
    }
}

void sketch_backdrop(const layer *drawn) {
    sketch_garments(drawn, -1);
}

// The bone is always drawn, with round ends, so that the parts stay joined whatever their art is.
void sketch_part(const layer *drawn, int bone) {
    const stickman *man = drawn->man;
    const skeleton *bones = figure_bones(man->body);
    def_list art = art_of(man->looks, bone);
    rgba color = tint(drawn, bone, man->def.color);
    draw_list *picture = drawn->page->list;
    vec2 end = drawn->joints[bone];
    draw_capsule(picture, drawn->joints[BONES[bone].start], end, bones->limb_radius, color);
    if (bone == BONE_HEAD && !art.count) draw_capsule(picture, end, end, bones->head_radius, color);
    sketch_shapes(drawn, bone, art, origin_of(drawn, bone));
    if (man->looks && BONES[bone].has_foot) {
        float tilt = move_toward(angle_wrap(drawn->posed.angle[bone]), 0, ANKLE_GIVE);
        sketch_shapes(drawn, bone, man->looks->parts.foot, (placement){end, tilt});
    }
    if (bone == BONE_HEAD) sketch_eyes(drawn, art.count > 0);
    sketch_garments(drawn, bone);
    if (bone == BONE_HEAD) sketch_mouth(drawn, art.count > 0);
}
