// Draws a figure, and what it holds.
#include "view/sketch.h"
#include "world/prop.h"
#include "world/stickman.h"

// The far arm and leg are paler, so that the two sides can be told apart where they cross.
static const float FAR_SIDE_PALENESS = 0.3F;

typedef struct layer {
    vec2 joints[JOINT_COUNT];
    float head_angle, turn, opacity;
} layer;

// Its limbs are `lag` ticks behind its pelvis.
static layer layer_at(const figure *body, float between, float lag, float opacity) {
    pose posed = pose_lerp(&body->before, &body->now, between - lag);
    posed.pelvis = v2_lerp(body->before.pelvis, body->now.pelvis, between);
    layer drawn = {.head_angle = posed.angle[BONE_HEAD],
                   .opacity = opacity,
                   .turn = lerp(body->look_before, puppet_look(&body->doll), between)};
    pose_joints(&posed, &body->bones, drawn.joints);
    return drawn;
}

static void sketch_bones(const sketch *page, const stickman *man, const layer *drawn, int first,
                         bool is_far) {
    rgba color = color_mix(man->def.color, page->paper, is_far ? FAR_SIDE_PALENESS : 0);
    for (int bone = first; bone < first + 2; bone++) {
        hull part = bone_hull(&man->body.bones, drawn->joints, bone);
        sketch_hull(page, &part, color_fade(color, drawn->opacity));
    }
}

// The eye shows which way it faces, and shuts as it goes limp.
static void sketch_head(const sketch *page, const stickman *man, const layer *drawn) {
    const skeleton *bones = &man->body.bones;
    draw_capsule(page->list, drawn->joints[JOINT_NECK], drawn->joints[JOINT_HEAD],
                 bones->limb_radius, color_fade(man->def.color, drawn->opacity));
    float r = bones->head_radius;
    float shut = figure_blend(&man->body);
    placement head = {drawn->joints[JOINT_HEAD], drawn->head_angle};
    vec2 eye = v2(0.5F * r * drawn->turn, 0.14F * r);
    vec2 half = v2(0.16F * r * shut, 0.06F * r * (1 - shut));
    draw_capsule(page->list, placement_to_world(head, v2_sub(eye, half)),
                 placement_to_world(head, v2_add(eye, half)), lerp(0.13F, 0.055F, shut) * r,
                 color_fade(page->paper, drawn->opacity));
}

// `order` is the sign of the z_index_offset that is drawn now.
static void sketch_held(const sketch *page, const stickman *man, const layer *drawn, side which,
                        int order) {
    const prop *item = man->hands[which].item;
    if (!item) return;
    const grip_def *grip = &item->def.grip;
    if ((grip->z_index_offset > 0) - (grip->z_index_offset < 0) != order) return;
    float angle = placement_lerp(item->before, prop_placement(item), grip->at, page->between).angle;
    sketch_prop(page, item, placement_pinning(grip->at, drawn->joints[hand_of(which)], angle));
}

static void sketch_both_held(const sketch *page, const stickman *man, const layer *drawn,
                             int order) {
    const prop *left = man->hands[SIDE_LEFT].item;
    const prop *right = man->hands[SIDE_RIGHT].item;
    bool left_on_top =
        left && right && left->def.grip.z_index_offset > right->def.grip.z_index_offset;
    side under = left_on_top ? SIDE_RIGHT : SIDE_LEFT;
    sketch_held(page, man, drawn, under, order);
    sketch_held(page, man, drawn, other_side(under), order);
}

static void sketch_layer(const sketch *page, const stickman *man, const layer *drawn) {
    sketch_both_held(page, man, drawn, -1);
    sketch_held(page, man, drawn, SIDE_LEFT, 0);
    sketch_bones(page, man, drawn, arm_of(SIDE_LEFT), true);
    sketch_bones(page, man, drawn, leg_of(SIDE_LEFT), true);
    sketch_bones(page, man, drawn, leg_of(SIDE_RIGHT), false);
    sketch_bones(page, man, drawn, BONE_TORSO, false);
    sketch_head(page, man, drawn);
    sketch_held(page, man, drawn, SIDE_RIGHT, 0);
    sketch_bones(page, man, drawn, arm_of(SIDE_RIGHT), false);
    sketch_both_held(page, man, drawn, 1);
}

void sketch_stickman(const sketch *page, const stickman *man) {
    const figure *body = &man->body;
    float blend = figure_blend(body);
    float arrived = body->state == FIGURE_RAGDOLL ? blend : 1 - blend;
    if (man->def.transition_style != TRANSITION_CROSSFADE) arrived = 1;
    // The body that fades out trails the other by less than a tick, and one of the two is always
    // opaque, so that there is neither a ghost nor a dimming.
    if (arrived < 1) {
        layer fading = layer_at(body, page->between, arrived, lesser(2 * (1 - arrived), 1));
        sketch_layer(page, man, &fading);
    }
    layer drawn = layer_at(body, page->between, 0, lesser(2 * arrived, 1));
    sketch_layer(page, man, &drawn);
}
