#include "view/figure/sketch_stickman.h"

#include "figure/figure.h"
#include "view/figure/sketch_figure.h"
#include "view/scene/sketch_prop.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// In metres, on the plain figure.
static const float RIM_WIDTH = 0.011F;
// Of the frame's height.
static const float WIDEST_RIM = 0.004F;

// Its limbs are `lag` ticks behind its pelvis.
static layer layer_at(const sketch *page, const stickman *man, float lag, float opacity) {
    const figure *body = man->body;
    gaze_report eyes = figure_gaze(body);
    layer drawn = {page,
                   man,
                   pose_lerp(figure_pose_before(body), figure_pose_now(body), page->between - lag),
                   .turn = figure_turn(body),
                   .look = lerp(eyes.face_before, eyes.face, page->between),
                   .opacity = opacity};
    drawn.posed.pelvis =
        v2_lerp(figure_pose_before(body)->pelvis, figure_joint(body, JOINT_PELVIS), page->between);
    // `animate` has put it where it is, which leaves it no past.
    if (man->base.before && man->base.animated_at == page->world->tick) {
        any_thing_def scratch;
        const thing_def *now = sketch_definition(page, &man->base, &scratch);
        drawn.posed.pelvis =
            v2_add(drawn.posed.pelvis, v2_sub(now->position, man->def.thing.position));
    }
    pose_joints(&drawn.posed, figure_bones(body), drawn.joints);
    return drawn;
}

// The lower part goes under the upper, as a hand does under a sleeve.
static void sketch_limb(const layer *drawn, int limb) {
    sketch_part(drawn, limb + 1);
    sketch_part(drawn, limb);
}

// `order` is the sign of the z_index_offset that is drawn now.
static void sketch_held(const layer *drawn, side which, int order) {
    const prop *item = drawn->man->hands[which].item;
    if (!item || item->hand != which) return;
    const grip_def *grip = &item->def.grip;
    if ((grip->z_index_offset > 0) - (grip->z_index_offset < 0) != order) return;
    float angle = placement_lerp(item->before, prop_placement(item), prop_local_grip(item),
                                 drawn->page->between)
                      .angle;
    sketch_prop(drawn->page, item,
                placement_pinning(prop_local_grip(item), drawn->joints[hand_of(which)], angle));
}

static void sketch_both_held(const layer *drawn, int order) {
    const prop *left = drawn->man->hands[SIDE_LEFT].item;
    const prop *right = drawn->man->hands[SIDE_RIGHT].item;
    bool left_on_top =
        left && right && left->def.grip.z_index_offset > right->def.grip.z_index_offset;
    side under = left_on_top ? SIDE_RIGHT : SIDE_LEFT;
    sketch_held(drawn, under, order);
    sketch_held(drawn, other_side(under), order);
}

static bool has_hand_on_face(const layer *drawn) {
    const skeleton *bones = figure_bones(drawn->man->body);
    return v2_distance(drawn->joints[JOINT_HAND_R], drawn->joints[JOINT_HEAD]) <
           bones->head_radius + 2 * bones->limb_radius;
}

static void sketch_layer(const layer *drawn) {
    sketch_both_held(drawn, -1);
    sketch_worn_behind(drawn);
    sketch_held(drawn, SIDE_LEFT, 0);
    sketch_limb(drawn, arm_of(SIDE_LEFT));
    sketch_limb(drawn, leg_of(SIDE_LEFT));
    sketch_limb(drawn, leg_of(SIDE_RIGHT));
    sketch_part(drawn, BONE_TORSO);
    // A thick arm would hide the face, so it goes under a head that has art, as does a sleeve.
    const figure_def *looks = drawn->man->looks;
    bool head_last = (looks && looks->parts.shapes[BONE_HEAD].count) || drawn->man->def.wear.count;
    if (!head_last) sketch_part(drawn, BONE_HEAD);
    sketch_held(drawn, SIDE_RIGHT, 0);
    sketch_limb(drawn, arm_of(SIDE_RIGHT));
    if (head_last) sketch_part(drawn, BONE_HEAD);
    if (head_last && has_hand_on_face(drawn)) sketch_part(drawn, JOINT_HAND_R);
    sketch_both_held(drawn, 1);
}

void sketch_stickman(const sketch *page, const stickman *man) {
    const figure *body = man->body;
    float blend = figure_blend(body);
    float arrived = figure_state_of(body) == FIGURE_RAGDOLL ? blend : 1 - blend;
    // Art of several colours would turn muddy, as each shape showed through those over it.
    if (man->def.transition_style != TRANSITION_CROSSFADE || man->looks) arrived = 1;
    size_t first = page->list->count;
    // The body that fades out trails the other by less than a tick, and one of the two is always
    // opaque, so that there is neither a ghost nor a dimming.
    if (arrived < 1) {
        layer fading = layer_at(page, man, arrived, lesser(2 * (1 - arrived), 1));
        sketch_layer(&fading);
    }
    layer drawn = layer_at(page, man, 0, lesser(2 * arrived, 1));
    sketch_layer(&drawn);
    if (page->set && GIVEN(page->set, rim)) {
        float pixel = sketch_hairline(page);
        float width =
            lesser(RIM_WIDTH * figure_stature(body), WIDEST_RIM * page->list->size.y * pixel);
        draw_border(page->list, first, greater(width, 0.7F * pixel), page->set->rim);
    }
}
