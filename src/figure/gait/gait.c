#include "figure/gait/gait.h"

#include "figure/body/pace.h"
#include "figure/gait/dangling.h"
#include "figure/gait/foot_swing.h"

static const float MOVING_SPEED = 0.04F;
// Standing, a foot further than this from under the body is brought back.
static const float UNTIDY_DISTANCE = 0.2F;
static const float NARROWEST_STANCE = 0.1F;
// In m/s². It is a little under the real braking, which eases off at the end.
static const float FORESEEN_BRAKING = 0.8F * PACE_BRAKING;

static bool is_moving(const walker *root) {
    return fabsf(walker_speed(root)) > MOVING_SPEED || fabsf(root->wanted) > MOVING_SPEED;
}

static float travel_direction(const walker *root, float facing) {
    if (fabsf(walker_speed(root)) > MOVING_SPEED) return sign_of(walker_speed(root));
    return fabsf(root->wanted) > MOVING_SPEED ? sign_of(root->wanted) : facing;
}

// Where the walker will be in `seconds`, and how fast it will be going.
static float body_after(const walker *root, float seconds, float *later) {
    float speed = walker_speed(root);
    float gain = pace_acceleration(speed);
    *later = move_toward(speed, root->wanted, gain * seconds);
    float changing = fabsf(*later - speed) / gain;
    // Near a stop it will slow further, and a foot put down for its present speed would overreach.
    float braked =
        pace_approach_speed(fabsf(root->stop_x - root->position.x)) - FORESEEN_BRAKING * seconds;
    if (!isnan(root->stop_x) && fabsf(*later) > braked) {
        *later = sign_of(*later) * greater(braked, 0);
        changing = seconds;
    }
    return root->position.x + *later * seconds - (*later - speed) * changing / 2;
}

// Where a foot should land in `seconds`: half a stance ahead of where the body will be by then,
// but not past its place in the stance that the figure is going to stop in.
static float foothold(const gait *legs, const walker *root, side which, float facing,
                      float seconds) {
    float direction = travel_direction(root, facing);
    float later = 0;
    float body = body_after(root, seconds, &later);
    float stance = STANCE_HALF_WIDTH * root->land.scale;
    float share = lerp(0.55F, 0.42F, gait_blend_flight(&legs->blend));
    float ahead = fabsf(later) * gait_blend_rhythm(&legs->blend, root).stance * share;
    if (gait_blend_hops(&legs->blend)) {
        float both = body + direction * ahead;
        if ((both - root->stop_x) * direction > 0) both = root->stop_x;
        return both + (which == SIDE_LEFT ? 0.6F : -0.6F) * stance * facing;
    }
    if (isnan(root->stop_x)) return body + direction * ahead;

    const foot *other = &legs->feet[other_side(which)];
    bool other_leads =
        ((other->planted ? other->position : other->target).x - root->stop_x) * direction > 0;
    float last = root->stop_x + (other_leads ? -direction : direction) * stance;
    float next = body + direction * greater(ahead, stance);
    // A foot that would land just short of its last place goes the whole way.
    return (next - last) * direction > -1.2F * stance ? last : next;
}

static vec2 on_ground(const walker *root, float x) {
    return v2(x, terrain_height(&root->land, root->position, x));
}

static float lift_for(float distance, const walker *root) {
    return lesser(0.35F + 0.7F * fabsf(distance) / root->land.scale, 1);
}

static void lift(gait *legs, const walker *root, side which, float x) {
    foot *moved = &legs->feet[which];
    *moved =
        (foot){.position = moved->position,
               .lift = gait_blend_hops(&legs->blend) ? 1 : lift_for(x - moved->position.x, root),
               .start = moved->position,
               .target = foothold_near(root, x)};
    legs->last_lifted = which;
    legs->clock = 0;
}

static void step_once(gait *legs, const walker *root, side which, float x, float seconds) {
    lift(legs, root, which, x);
    legs->feet[which].step_seconds = seconds;
}

// Over steps the spot is fixed, so the foot keeps time with the body instead.
static float rough_seconds(const foot *moved, const walker *root) {
    float direction = sign_of(moved->target.x - moved->start.x);
    float to_go = (moved->rough.landing_x - root->position.x) * direction;
    float seconds = to_go / greater(walker_speed(root) * direction, 0.01F) /
                    greater(1 - moved->progress, 0.05F);
    // Where the body has turned back, the foot is needed for that.
    if (walker_speed(root) * direction < -MOVING_SPEED) seconds = 0;
    return clamp(seconds, 0.2F * sqrtf(root->land.scale), 0.7F * sqrtf(root->land.scale));
}

static vec2 hold_of(const foot *each) {
    return each->planted ? each->position : each->target;
}

// Chooses the spot afresh where there are steps on the way, and sets the pace for them.
static void mind_the_steps(gait *legs, const walker *root, side which, float direction) {
    foot *moved = &legs->feet[which];
    moved->rough.spot = moved->target;
    legs->pace = rough_step_choose(&moved->rough, root, moved->start,
                                   hold_of(&legs->feet[other_side(which)]), direction);
    if (moved->rough.chosen && moved->progress == 0) moved->target = moved->rough.spot;
}

// Out of a run, the other foot is still in the air, and may come down short of where it was bound.
static void follow_rough_spot(gait *legs, const walker *root, side which) {
    foot *moved = &legs->feet[which];
    float scale = root->land.scale;
    float other_x = hold_of(&legs->feet[other_side(which)]).x;
    if (moved->progress < 0.6F && fabsf(other_x - moved->rough.other_x) > 0.1F * scale)
        mind_the_steps(legs, root, which, sign_of(moved->target.x - moved->start.x));
    moved->target =
        v2_add(moved->target, v2_limit(v2_sub(moved->rough.spot, moved->target), 0.05F * scale));
}

static void swing(gait *legs, const walker *root, side which, float facing, float hurry) {
    foot *moved = &legs->feet[which];
    float scale = root->land.scale;
    if (moved->rough.chosen) follow_rough_spot(legs, root, which);
    float seconds = moved->rough.chosen ? rough_seconds(moved, root) : moved->step_seconds;
    bool is_fixed = seconds > 0;
    // After a landing a runner's feet leave together. The first gets ahead, or it would float.
    const foot *other = &legs->feet[other_side(which)];
    float lead = moved->progress - other->progress;
    if (other->strides && lead > 0 && !gait_blend_hops(&legs->blend))
        hurry += progress_between(0.5F, 0.3F, lead);
    if (!is_fixed) seconds = gait_blend_rhythm(&legs->blend, root).swing / hurry;
    // It lands just on a tick, so that the last of its way is as smooth as the rest.
    float left = 1 - moved->progress;
    int ticks = ticks_in(left * seconds);
    moved->advance = ticks > 0 ? left / (float)ticks : TICK / seconds;
    float t = ticks > 1 ? moved->progress + moved->advance : 1;
    if (!is_fixed) {
        // The spot is re-chosen as the course changes, but less and less as the foot nears it.
        float x = foothold(legs, root, which, facing, (1 - t) * seconds);
        moved->target.x = move_toward(moved->target.x, x, 0.2F * square(1 - t) * scale);
        moved->lift = greater(moved->lift, lift_for(moved->target.x - moved->start.x, root));
    }
    if (!moved->rough.chosen) moved->target = foothold_near(root, moved->target.x);
    float later = 0;
    moved->landing_x = body_after(root, (1 - t) * seconds, &later);
    if ((moved->landing_x - root->stop_x) * later > 0) moved->landing_x = root->stop_x;
    foot_swing_fit(moved, &legs->blend, root);
    moved->progress = t;
    foot_swing_follow(moved, &legs->blend, root);
    // As it lands from a fall, the body goes with the walker.
    moved->strides = moved->lift > 0;
}

static float trailing_distance(const foot *each, const walker *root, float direction) {
    return (root->position.x - each->position.x) * direction / root->land.scale;
}

static float farthest_foot(const gait *legs, const walker *root, side *which) {
    float left = fabsf(trailing_distance(&legs->feet[SIDE_LEFT], root, 1));
    float right = fabsf(trailing_distance(&legs->feet[SIDE_RIGHT], root, 1));
    *which = left > right ? SIDE_LEFT : SIDE_RIGHT;
    return greater(left, right);
}

bool gait_is_settled(const gait *legs, const walker *root) {
    side which = SIDE_LEFT;
    return gait_both_planted(legs) && farthest_foot(legs, root, &which) <= UNTIDY_DISTANCE &&
           fabsf(walker_speed(root)) < 0.15F;
}

bool gait_is_level(const gait *legs, const walker *root) {
    return fabsf(legs->feet[0].position.y - legs->feet[1].position.y) < 0.006F * root->land.scale;
}

static bool is_time_to_lift(const gait *legs, const walker *root, side next, float direction,
                            rhythm beat) {
    const foot *moved = &legs->feet[next];
    const foot *other = &legs->feet[other_side(next)];
    float trailing = trailing_distance(moved, root, direction);
    if (other->rough.chosen) {
        bool has_passed = trailing > -0.9F * trailing_distance(other, root, direction);
        return other->planted ? has_passed || trailing > 0.22F || legs->clock >= 1.7F
                              : trailing > 0.62F;
    }
    // A step on the spot has no rhythm to keep.
    const foot *last = &legs->feet[legs->last_lifted];
    if (other->planted && last->step_seconds > 0 && last->lift > 0 &&
        !gait_blend_hops(&legs->blend))
        return true;
    bool may_leave = other->planted || (!gait_blend_hops(&legs->blend) && beat.stance < beat.step);
    // A runner that is gathering speed leaves the ground before its leg is at full stretch.
    return trailing > lerp(0.5F, 0.24F,
                           gait_blend_hops(&legs->blend) ? 0 : gait_blend_flight(&legs->blend)) ||
           (legs->clock >= 1 - TICK / beat.step && may_leave);
}

static void stride(gait *legs, const walker *root, float facing) {
    float direction = travel_direction(root, facing);
    rhythm beat = gait_blend_rhythm(&legs->blend, root);
    bool both_down = gait_both_planted(legs);
    bool hops = gait_blend_hops(&legs->blend);
    side next =
        both_down ? other_side(gait_front_foot(legs, direction)) : other_side(legs->last_lifted);
    const foot *moved = &legs->feet[next];
    if (!moved->planted || moved->placed) return;
    // A hop from rest starts with its dip.
    if (hops && legs->clock > 1.5F) legs->clock = 1 - beat.stance / beat.step;
    if (!is_time_to_lift(legs, root, next, direction, beat)) return;
    float x = foothold(legs, root, next, facing, beat.swing);
    if (!isnan(root->stop_x) && fabsf(foothold_near(root, x).x - moved->position.x) <
                                    (hops ? 0.12F : 0.07F) * root->land.scale)
        return;
    foot stood = *moved;
    lift(legs, root, next, x);
    mind_the_steps(legs, root, next, direction);
    // Steps are walked, which it can change to only with both feet down.
    if (hops && moved->rough.chosen) {
        legs->feet[next] = stood;
        legs->clock = 1;
        return;
    }
    side other = other_side(next);
    if (hops && both_down) lift(legs, root, other, foothold(legs, root, other, facing, beat.swing));
}

static bool needs_tidying(const gait *legs, const walker *root, float facing, footwork allowed,
                          side *which) {
    if (farthest_foot(legs, root, which) > UNTIDY_DISTANCE) return true;
    for (*which = 0; *which < SIDE_COUNT; ++*which) {
        // The ground under one foot may have moved or gone.
        vec2 sole = legs->feet[*which].position;
        if (v2_distance(foothold_near(root, sole.x), sole) > 0.02F * root->land.scale) return true;
    }
    float apart = fabsf(legs->feet[0].position.x - legs->feet[1].position.x);
    farthest_foot(legs, root, which);
    *which = other_side(*which);
    float x = foothold_near(root, foothold(legs, root, *which, facing, 0)).x;
    return allowed == FEET_TIDY && apart < NARROWEST_STANCE * root->land.scale &&
           fabsf(x - legs->feet[*which].position.x) > 0.03F * root->land.scale;
}

static void tidy(gait *legs, const walker *root, float facing, footwork allowed) {
    static const float STEP_SECONDS = 0.26F;
    float seconds = STEP_SECONDS * sqrtf(root->land.scale);
    side which = SIDE_LEFT;
    if (!gait_both_planted(legs)) return;
    legs->pace = 0;
    if (needs_tidying(legs, root, facing, allowed, &which)) {
        step_once(legs, root, which, foothold(legs, root, which, facing, 0), seconds);
    } else if (allowed == FEET_GATHER && !gait_is_level(legs, root)) {
        farthest_foot(legs, root, &which);
        step_once(legs, root, which, legs->feet[other_side(which)].position.x, seconds);
    }
}

static void land(gait *legs, const walker *root) {
    for (side which = 0; which < SIDE_COUNT; which++) {
        foot *each = &legs->feet[which];
        each->position = v2_add_scaled(each->position, root->velocity, TICK);
        float out = each->position.x - root->position.x +
                    walker_speed(root) * (root->sticking_ticks ? 0.03F : 0.06F);
        // Against a wall, it leaves room for the knee.
        float scale = root->land.scale;
        float room =
            terrain_room(&root->land, v2(root->position.x, root->position.y + 0.5F * scale),
                         sign_of(out), fabsf(out) + 0.2F * scale) -
            0.2F * scale;
        step_once(legs, root, which, root->position.x + sign_of(out) * room, 3 * TICK);
        each->lift = 0;
    }
    legs->clock = 0.6F;
    legs->airborne = false;
}

void gait_stand(gait *legs, const walker *root, float facing) {
    gait_blend_stand(&legs->blend);
    *legs = (gait){.blend = legs->blend, .clock = 2, .airborne = !root->grounded};
    for (side which = 0; which < SIDE_COUNT; which++) {
        float out = (which == SIDE_LEFT ? facing : -facing) * STANCE_HALF_WIDTH * root->land.scale;
        vec2 sole = root->grounded ? foothold_near(root, root->position.x + out)
                                   : v2_add(root->position, v2(out, 0));
        legs->feet[which] = (foot){.position = sole, .planted = root->grounded};
    }
}

// Carries the feet with moving ground. Returns how far the body has got past the one that bears it.
static float ride(gait *legs, const walker *root, float direction) {
    float stretch = 0;
    vec2 carried = v2_scale(root->ground_velocity, TICK);
    for (side which = 0; which < SIDE_COUNT; which++) {
        foot *each = &legs->feet[which];
        if (each->placed) continue;
        each->position = v2_add(each->position, carried);
        each->start = v2_add(each->start, carried);
        each->target = v2_add(each->target, carried);
        rough_step_carry(&each->rough, carried);
        // A support that turns, as a seesaw does, moves each foot differently.
        if (each->planted && root->land.on_prop && carried.y != 0)
            each->position.y =
                move_toward(each->position.y, on_ground(root, each->position.x).y, 0.02F);
        if (each->planted) stretch = greater(stretch, trailing_distance(each, root, direction));
    }
    return stretch;
}

void gait_advance(gait *legs, const walker *root, float facing, footwork allowed,
                  const pose_request *asked) {
    // Steps are walked.
    bool stops_hopping = legs->pace > 0 && asked->gait && asked->gait->profile == PROFILE_HOP;
    gait_blend_advance(&legs->blend, root, stops_hopping ? NULL : asked->gait,
                       gait_both_planted(legs) || fabsf(walker_speed(root)) > 2);
    if (!root->grounded) {
        feet_dangle(legs, root, facing, asked);
        return;
    }
    if (legs->airborne) land(legs, root);

    // As the bearing leg nears full stretch, the swinging one hurries to take over.
    float stretch = ride(legs, root, travel_direction(root, facing));
    float hurry =
        1 + progress_between(0.35F, 0.5F, stretch) * (1 - gait_blend_flight(&legs->blend)) * 0.6F;
    legs->clock =
        lesser(legs->clock + hurry * TICK / gait_blend_rhythm(&legs->blend, root).step, 2);

    if (is_moving(root) && (allowed != FEET_FIXED || stretch > 0.3F)) {
        stride(legs, root, facing);
    } else if (allowed == FEET_TIDY || allowed == FEET_GATHER) {
        tidy(legs, root, facing, allowed);
    }
    for (side which = 0; which < SIDE_COUNT; which++) {
        foot *each = &legs->feet[which];
        each->strides = false;
        if (!each->planted && !each->placed) swing(legs, root, which, facing, hurry);
        each->placed = false;
    }
}

void gait_step_to(gait *legs, const walker *root, side which, float x, float seconds) {
    if (gait_both_planted(legs)) step_once(legs, root, which, x, seconds);
}

void gait_plant_for_take_off(gait *legs, const walker *root, float x, float seconds) {
    float direction = sign_of(walker_speed(root));
    side which = gait_front_foot(legs, direction);
    const foot *front = &legs->feet[which];
    if (front->planted && (x - front->position.x) * direction < 0.4F * root->land.scale) return;
    if (front->planted) which = other_side(which);
    step_once(legs, root, which, x, seconds);
    legs->feet[which].lift = 0.2F;
}

void gait_place_foot(gait *legs, const walker *root, side which, vec2 point) {
    foot *each = &legs->feet[which];
    vec2 under = on_ground(root, point.x);
    vec2 ridden = v2_add_scaled(each->position, root->ground_velocity, TICK);
    bool rests = point.y - under.y < 0.003F && v2_distance(point, ridden) < 0.0005F;
    // Left alone from here, it would step down on to the spot beneath it.
    *each = (foot){.position = point,
                   .planted = rests,
                   .placed = true,
                   .start = point,
                   .target = under,
                   .step_seconds = 0.15F};
}

static void hold_foot(gait *legs, side which, vec2 point, bool rests) {
    foot *each = &legs->feet[which];
    *each = (foot){.position = point,
                   .planted = rests && v2_distance(point, each->position) < 0.0005F,
                   .placed = true,
                   .start = point,
                   .target = point,
                   .step_seconds = 0.15F};
}

void gait_obey(gait *legs, const walker *root, side which, foot_request asked) {
    if (asked.mode == FOOT_PLACED) gait_place_foot(legs, root, which, asked.sole);
    if (asked.mode == FOOT_HELD) hold_foot(legs, which, asked.sole, asked.rests);
}

clip_frame gait_frame(const gait *legs, float facing) {
    float steps = lesser(legs->clock, 0.9999F) + (legs->last_lifted == SIDE_LEFT ? 1.0F : 0.0F);
    return gait_blend_frame(&legs->blend, steps, gait_front_foot(legs, facing));
}
