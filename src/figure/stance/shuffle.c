#include "figure/stance/shuffle.h"

#include "figure/figure_internal.h"

// For a figure of 1.8 m.
static const float STEP_SECONDS = 0.15F;
static const float CROSSING_SECONDS = 0.19F;
static const float OUT_OF_PLACE = 0.075F;
static const float LEFT_BEHIND = 0.3F;
static const float CROSSING_REACH = 0.13F;
static const float KNEE_ROOM = 0.2F;
static const float RAISED = 0.015F;

static void start_step(struct shuffling_foot *own, vec2 from, float progress) {
    *own = (struct shuffling_foot){SHUFFLE_STEPPING, progress, from, NAN};
}

shuffle shuffle_begin(const figure *body) {
    const gait *legs = &body->puppet.legs;
    shuffle feet = {gait_front_foot(legs, body->puppet.facing)};
    for (side which = 0; which < SIDE_COUNT; which++) {
        if (!legs->feet[which].planted)
            start_step(&feet.feet[which], legs->feet[which].position, 0);
    }
    return feet;
}

static float step_seconds(const figure *body, const shuffle_wish *wish) {
    return (wish->crosses ? CROSSING_SECONDS : STEP_SECONDS) * sqrtf(body->bones.scale);
}

static int channel_of(const shuffle *feet, side which) {
    return CHANNEL_FOOT + (which != feet->lead);
}

// Where a foot belongs once `seconds` have passed, and for a little after.
static float place_of(const shuffle *feet, const figure *body, const shuffle_wish *wish, side which,
                      float seconds) {
    float scale = template_scale(&body->bones);
    vec2 soon = wish->soon->channels[channel_of(feet, which)];
    float out = soon.y > RAISED ? wish->now->channels[channel_of(feet, which)].x : soon.x;
    float ahead = lesser(fabsf(wish->speed) * (seconds + 0.05F), wish->to_go);
    float away =
        sign_of(wish->speed) * ahead +
        (wish->crosses ? sign_of(wish->speed) * CROSSING_REACH : out * body->puppet.facing) * scale;
    // Against a wall, it leaves room for the knee.
    vec2 knee = v2_add(body->root.position, v2(0, 0.5F * scale));
    float room =
        terrain_room(&body->root.land, knee, sign_of(away), fabsf(away) + KNEE_ROOM * scale);
    return knee.x + sign_of(away) * greater(room - KNEE_ROOM * scale, 0);
}

// In a shuffle the foot that is nearer to where it is going moves first, so that they never cross.
static void choose_step(shuffle *feet, const figure *body, const shuffle_wish *wish,
                        const vec2 soles[SIDE_COUNT]) {
    float scale = body->bones.scale;
    side next = SIDE_COUNT;
    float most = 0;
    for (side which = 0; which < SIDE_COUNT; which++) {
        const struct shuffling_foot *other = &feet->feet[other_side(which)];
        if (feet->feet[which].doing != SHUFFLE_DOWN) continue;
        float place = place_of(feet, body, wish, which, step_seconds(body, wish));
        float off = (place - soles[which].x) / scale;
        float behind = fabsf(place_of(feet, body, wish, which, -0.05F) - soles[which].x) / scale;
        bool must_wait = other->doing == SHUFFLE_STEPPING && other->progress < 0.75F &&
                         behind < (wish->crosses ? 2 : 1) * LEFT_BEHIND;
        if (must_wait || fabsf(off) < OUT_OF_PLACE ||
            fabsf(foothold_near(&body->root, place).x - soles[which].x) < OUT_OF_PLACE * scale)
            continue;
        bool leads = (soles[which].x - soles[other_side(which)].x) * off > 0;
        float need = fabsf(off) + (leads && !wish->crosses ? 0.12F : 0);
        if (need <= most) continue;
        most = need;
        next = which;
    }
    if (next != SIDE_COUNT) start_step(&feet->feet[next], soles[next], 0);
}

static vec2 step(shuffle *feet, const figure *body, const shuffle_wish *wish, side which) {
    const walker *root = &body->root;
    struct shuffling_foot *own = &feet->feet[which];
    float seconds = step_seconds(body, wish);
    float t = own->progress = lesser(own->progress + TICK / seconds, 1);
    own->from = v2_add_scaled(own->from, root->ground_velocity, TICK);
    // It changes its mind less and less as it comes down.
    float place = place_of(feet, body, wish, which, (1 - t) * seconds);
    own->to_x = isnan(own->to_x) ? place
                                 : move_toward(own->to_x + root->ground_velocity.x * TICK, place,
                                               0.2F * (1 - t) * root->land.scale);
    vec2 spot = foothold_near(root, own->to_x);
    if (t == 1) {
        own->doing = SHUFFLE_DOWN;
        return spot;
    }
    vec2 sole = v2_lerp(own->from, spot, ease_in_out(t));
    float lift = lesser(0.02F * root->land.scale + 0.16F * fabsf(spot.x - own->from.x),
                        0.13F * root->land.scale);
    float ground = terrain_height(&root->land, root->position, sole.x);
    return v2(sole.x, greater(sole.y, ground + lift * 4 * t * (1 - t)));
}

static vec2 follow_clip(struct shuffling_foot *own, const figure *body, vec2 keyed, vec2 now) {
    const walker *root = &body->root;
    vec2 sole = v2_add_scaled(root->position, v2(keyed.x * body->puppet.facing, keyed.y),
                              template_scale(&body->bones));
    if (own->doing != SHUFFLE_RAISED)
        *own = (struct shuffling_foot){SHUFFLE_RAISED, .from = v2_sub(now, sole)};
    own->from = v2_scale(own->from, 0.6F);
    sole = v2_add(sole, own->from);
    float ground = terrain_height(&root->land, root->position, sole.x);
    return v2(sole.x, greater(sole.y, ground + RAISED * root->land.scale));
}

void shuffle_pose(shuffle *feet, figure *body, const shuffle_wish *wish) {
    struct puppet *puppet = &body->puppet;
    vec2 soles[SIDE_COUNT];
    if (wish->crosses) {
        // Whichever is on its way will end up ahead.
        feet->lead = gait_front_foot(&puppet->legs, puppet->facing);
        for (side which = 0; which < SIDE_COUNT; which++) {
            if (feet->feet[which].doing == SHUFFLE_STEPPING)
                feet->lead = wish->speed * puppet->facing > 0 ? which : other_side(which);
        }
    }
    for (side which = 0; which < SIDE_COUNT; which++) {
        struct shuffling_foot *own = &feet->feet[which];
        vec2 keyed = wish->now->channels[channel_of(feet, which)];
        soles[which] =
            v2_add_scaled(puppet->legs.feet[which].position, body->root.ground_velocity, TICK);
        if (keyed.y > RAISED) {
            soles[which] = follow_clip(own, body, keyed, soles[which]);
        } else if (own->doing == SHUFFLE_RAISED) {
            start_step(own, soles[which], 0.2F);
        }
    }
    choose_step(feet, body, wish, soles);
    for (side which = 0; which < SIDE_COUNT; which++) {
        if (feet->feet[which].doing == SHUFFLE_STEPPING)
            soles[which] = step(feet, body, wish, which);
        puppet->asked.feet[which] = (foot_request){FOOT_PLACED, soles[which]};
    }
}

bool shuffle_has_a_foot_raised(const shuffle *feet) {
    return feet->feet[0].doing == SHUFFLE_RAISED || feet->feet[1].doing == SHUFFLE_RAISED;
}
