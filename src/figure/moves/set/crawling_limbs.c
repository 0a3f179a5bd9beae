#include "figure/moves/set/crawling_limbs.h"

#include "figure/body/ground_walk.h"
#include "figure/figure_internal.h"
#include "figure/pose/all_fours.h"

// For a figure of 1.8 m: how far the body goes in a step, and how far out of place a knee may rest.
static const float STEP_LENGTH = 0.27F;
static const float SLACK = 0.09F;
// The hands bear on the ground from this far down.
static const float HANDS_DOWN = 0.85F;

static vec2 on_ground(const walker *root, float x) {
    // A steep slope may by then be too high to be seen from here.
    vec2 along = ground_walk(&root->land, root->position, x);
    if (along.x == x) return along;
    float step = STEP_HEIGHT * root->land.scale;
    physics_hit ground = terrain_between(&root->land, v2(x, root->position.y), step, step);
    return v2(x, ground.object ? ground.position.y : root->position.y);
}

crawling_limbs crawling_limbs_begin(const figure *body) {
    const foot *feet = body->puppet.legs.feet;
    crawling_limbs limbs = {.progress = feet[0].planted && feet[1].planted ? 1 : 0.3F,
                            .moving = feet[SIDE_LEFT].planted ? SIDE_RIGHT : SIDE_LEFT};
    for (side which = 0; which < SIDE_COUNT; which++) {
        limbs.soles[which] = feet[which].position;
        limbs.hands[which] = on_ground(&body->root, body->joints[hand_of(which)].x);
    }
    limbs.sole_from = limbs.soles[limbs.moving];
    limbs.hand_from = limbs.hands[other_side(limbs.moving)];
    limbs.progress = limbs.progress < 1 ? 0 : 1;
    return limbs;
}

// The two of a pair rest a little apart, or they would be drawn as one.
static float apart(const figure *body, side which, float by) {
    return (which == SIDE_LEFT ? by : -by) * body->puppet.facing * body->bones.scale;
}

static float sole_home(const figure *body, const all_fours *rest, side which, float down) {
    float kneeling = ease_in_out(down);
    const walker *root = &body->root;
    float scale = body->bones.scale;
    float x = lerp(root->position.x, rest->sole.x, kneeling) +
              apart(body, which, lerp(STANCE_HALF_WIDTH, 0.03F, kneeling));
    // With a wall behind it, its feet stay under it.
    float behind =
        terrain_room(&root->land, v2(root->position.x, root->position.y + STEP_REACH * scale),
                     -body->puppet.facing, scale);
    return move_toward(root->position.x, x,
                       greater(behind - 0.06F * scale, STANCE_HALF_WIDTH * scale));
}

static vec2 swung(vec2 from, vec2 to, float t, float lift) {
    vec2 at = v2_lerp(from, to, ease_in_out(t));
    at.y += lesser(lift, 0.02F + 0.4F * fabsf(to.x - from.x)) * 4 * t * (1 - t);
    return at;
}

static void step(crawling_limbs *limbs, const figure *body, const all_fours *rest, float down,
                 float rate) {
    const walker *root = &body->root;
    float scale = body->bones.scale;
    float speed = walker_speed(root);
    float seconds = clamp(STEP_LENGTH * scale / greater(fabsf(speed), 0.01F), 0.18F * sqrtf(scale),
                          (rate == 0 ? 0.42F : 0.24F) * sqrtf(scale));
    if (limbs->progress == 1) {
        side next = other_side(limbs->moving);
        float lags[SIDE_COUNT];
        for (side which = 0; which < SIDE_COUNT; which++)
            lags[which] = fabsf(sole_home(body, rest, which, down + rate * seconds / 2) +
                                speed * seconds / 2 - limbs->soles[which].x);
        if (lags[limbs->moving] > lags[next] + SLACK * scale) next = limbs->moving;
        if (lags[next] < SLACK * scale) return;
        limbs->moving = next;
        limbs->progress = 0;
        limbs->sole_from = limbs->soles[next];
        limbs->hand_from = limbs->hands[other_side(next)];
    }
    float t = limbs->progress = lesser(limbs->progress + TICK / seconds, 1);
    // Each lands as far ahead of its place as it will be behind it when it lifts again.
    float until_midway = seconds * (1.5F - t);
    float lead = lerp(speed, root->wanted, 0.5F) * until_midway;
    side hand = other_side(limbs->moving);
    float sole_x = sole_home(body, rest, limbs->moving, down + rate * until_midway) + lead;
    limbs->soles[limbs->moving] =
        swung(limbs->sole_from, on_ground(root, sole_x), t, 0.11F * scale);
    limbs->hands[hand] =
        swung(limbs->hand_from, on_ground(root, rest->hand.x + apart(body, hand, 0.04F) + lead), t,
              0.08F * scale);
}

void crawling_limbs_advance(crawling_limbs *limbs, figure *body, const all_fours *rest, float down,
                            float hips_down, float rate) {
    struct puppet *puppet = &body->puppet;
    const skeleton *bones = &body->bones;
    vec2 *carried[] = {limbs->soles,     limbs->soles + 1,  limbs->hands,
                       limbs->hands + 1, &limbs->sole_from, &limbs->hand_from};
    for (int i = 0; i < COUNT_OF(carried); i++)
        *carried[i] = v2_add_scaled(*carried[i], body->root.ground_velocity, TICK);
    step(limbs, body, rest, hips_down, rate);
    for (side which = 0; which < SIDE_COUNT; which++) {
        puppet->asked.feet[which] = (foot_request){FOOT_HELD, limbs->soles[which], true};
        if (down < HANDS_DOWN && rate >= 0) {
            limbs->hands[which] = v2(rest->hand.x + apart(body, which, 0.04F), rest->hand.y);
            if (which != limbs->moving) limbs->hand_from = limbs->hands[which];
        }
        vec2 hand = v2_add(limbs->hands[which], v2(0, bones->limb_radius));
        // What it carries goes ahead of it, clear of the ground.
        if (puppet->arms[which].carrying)
            hand =
                v2_add(rest->hand,
                       v2(0.25F * puppet->facing * bones->scale,
                          clamp(puppet->arms[which].bulk, 0.2F * bones->scale, 0.7F * rest->top)));
        arm_request *asked = &puppet->asked.arms[which];
        if (asked->reach == 0) {
            *asked = (arm_request){ease_in_out(down / HANDS_DOWN), hand};
        } else if (!asked->from_neck) {
            *asked = (arm_request){1, v2_lerp(hand, asked->target, asked->reach)};
        }
    }
}
