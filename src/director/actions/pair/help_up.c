// Giving a hand to a figure that is down.
#include "director/actions/actions.h"
#include "director/actions/pair/clasp.h"
#include "director/actions/pair/rendezvous.h"
#include "director/run/rows.h"
#include "figure/body/ground_walk.h"
#include "figure/figure.h"
#include "figure/moves/set/crawl.h"

static const float MOST_LEAN = 62 * DEGREES;
static const float OFFER_SECONDS = 0.45F;
static const float SITTING_SECONDS = 0.8F;
static const float PARTING_SECONDS = 0.3F;
// Of their two arms together.
static const float TAUT = 0.9F;
// For the other to start getting up, and to take the hand.
enum { RISING_TICKS = 6 * TICKS_PER_SECOND, TAKING_TICKS = 2 * TICKS_PER_SECOND };

typedef struct helping {
    rendezvous meeting;
    side hand;
    bool has_begun, has_hold;
    int ticks, rising_ticks, standing_ticks;
    posture start;
    spring depth, heave;
} helping;

static float both_arms(const figure *a, const figure *b) {
    return figure_arm_length(a) + figure_arm_length(b);
}

// Where it will be facing when it is up: at its feet if it lies on its back, else at its head.
static standpoint standpoint_for(const figure *body, const stickman *other) {
    const figure *down = other->body;
    bool is_still =
        figure_state_of(down) != FIGURE_RAGDOLL ||
        v2_length(figure_velocity(down)) < 0.4F + v2_length(figure_ground_velocity(body));
    float distance = 0.1F * figure_scale(down) + 0.92F * both_arms(body, down);
    return (standpoint){figure_facing(down), distance, is_still && !other->pair.partner};
}

// It steps in to keep hold, or back to give room.
static void keep_distance(figure *body, const figure *other, const helping *help) {
    float which_side = help->meeting.side;
    vec2 neck = figure_joint(body, JOINT_NECK);
    vec2 apart = v2_sub(neck, figure_joint(other, JOINT_NECK));
    float beyond =
        fabsf(apart.x) - safe_sqrt(square(TAUT * both_arms(body, other)) - square(apart.y));
    float crowded = 0.36F * (figure_stature(body) + figure_stature(other)) +
                    figure_terrain(body)->lead + figure_terrain(other)->lead -
                    (figure_feet(body).x - figure_feet(other).x) * which_side;
    float step = beyond > 0       ? -beyond - 0.08F * figure_scale(body)
                 : help->has_hold ? lesser(greater(crowded, 0), -beyond)
                                  : 0;
    if (fabsf(step) < 0.05F * figure_scale(body)) return;
    float way = sign_of(step) * which_side;
    float room = ground_room(figure_terrain(body), figure_feet(body), way, fabsf(step), true);
    if (room < 0.02F) return;
    figure_request(body)->backs_up = figure_request(body)->hustles = true;
    figure_steer(body, way * sqrtf(figure_scale(body)), figure_feet(body).x + way * room);
}

// It bends to the other as that sits up, and leans back as it takes the weight.
static void bend_and_pull(figure *body, const figure *other, helping *help, float offered) {
    const skeleton *bones = figure_bones(body);
    float ground = figure_position(other).y;
    float neck = greater(figure_joint(other, JOINT_NECK).y, ground + 0.5F * figure_stature(other));
    float height = neck - figure_feet(body).y + 0.42F * both_arms(body, other);
    float depth = clasp_depth_for(bones, height, MOST_LEAN);
    if (help->ticks == 1) help->depth.value = depth;
    bool hauls =
        help->has_hold && figure_joint(other, JOINT_PELVIS).y - ground < 0.7F * figure_scale(other);
    spring_toward(&help->depth, depth, 0.09F);
    spring_toward(&help->heave, hauls ? 1 : 0, 0.14F);
    posture held = clasp_stoop(bones, help->depth.value, MOST_LEAN);
    held.lean -= 24 * DEGREES * help->heave.value;
    held.shift -= 0.07F * bones->scale * help->heave.value;
    held.crouch += 0.08F * bones->scale * help->heave.value;
    figure_direct(body, posture_lerp(help->start, held, offered), false);
    if (hauls) figure_request(body)->face = figure_clips(body)->faces[FACE_STRAIN];
}

static status pull_up(task *job, helping *help, figure *other) {
    figure *body = job->man->body;
    figure_state state = figure_state_of(other);
    help->ticks++;
    help->rising_ticks += state != FIGURE_RAGDOLL;
    help->standing_ticks += state == FIGURE_ANIMATED;
    if (help->standing_ticks > ticks_in(PARTING_SECONDS)) return STATUS_SUCCEEDED;
    if (state == FIGURE_RAGDOLL && help->ticks > RISING_TICKS)
        return task_fail(job, REASON_BLOCKED);
    figure_ask_to_rise(other);
    figure_request(other)->awaits_hand = !help->has_hold && help->rising_ticks < TAKING_TICKS;
    float offered = ease_in_out((float)help->ticks * TICK / OFFER_SECONDS);
    bend_and_pull(body, other, help, offered);
    // The other gives its hand as it sits up.
    float given = progress_between(0.2F, SITTING_SECONDS, (float)help->rising_ticks * TICK);
    help->has_hold |= given == 1 && v2_distance(figure_joint(body, hand_of(help->hand)),
                                                figure_joint(other, JOINT_HAND_R)) < 0.03F;
    if (given == 1) keep_distance(body, other, help);
    vec2 point = clasp_point(body, other, 0.72F, false);
    // Neither reaches down to the floor for the other.
    float lowest = lesser(figure_joint(body, JOINT_NECK).y, figure_joint(other, JOINT_NECK).y) -
                   0.45F * lesser(figure_arm_length(body), figure_arm_length(other));
    point.y = greater(point.y, lowest);
    figure_request(body)->arms[help->hand] = (arm_request){offered, point};
    figure_request(other)->arms[SIDE_RIGHT] = (arm_request){square(given), point};
    return STATUS_RUNNING;
}

// Under a roof, or with a wall in the way, it gives its hand from wherever it has got to.
static bool makes_do(task *job, helping *help, stickman *other, status going) {
    const figure *body = job->man->body;
    bool is_cramped =
        going == STATUS_FAILED || (crawl_is_under_roof(body) && help->meeting.has_joined);
    if (!is_cramped ||
        v2_distance(figure_joint(body, JOINT_NECK), figure_joint(other->body, JOINT_PELVIS)) >
            both_arms(body, other->body))
        return false;
    if (help->meeting.has_joined) return true;
    if (other->pair.partner || job->man->pair.partner) return false;
    pairing_join(job->man, other);
    help->meeting.has_joined = true;
    return true;
}

static status help_up_step(task *job) {
    helping *help = task_memory(job, sizeof *help);
    stickman *other = rendezvous_partner(job, &help->meeting);
    if (!other) return STATUS_FAILED;
    if (help->has_begun) return pull_up(job, help, other->body);
    if (figure_state_of(other->body) == FIGURE_ANIMATED) return STATUS_SUCCEEDED;
    help->hand = clasp_free_hand(job->man);
    if (help->hand == SIDE_COUNT) return task_fail(job, REASON_HANDS_FULL);
    // Another helper may have got there first.
    figure_request(other->body)->stays_down |= !other->pair.partner || help->meeting.has_joined;
    status going =
        rendezvous_step(job, &help->meeting, other, standpoint_for(job->man->body, other));
    if (going != STATUS_SUCCEEDED && !makes_do(job, help, other, going)) return going;
    help->has_begun = true;
    help->start = figure_posture(job->man->body);
    task_enter(job, "pull");
    return STATUS_RUNNING;
}

static void let_go(task *job) {
    rendezvous_end(job, &((const helping *)job->memory)->meeting);
}

static const field HELP_UP_FIELDS[] = {{TARGET_PARAMETER("target_id"), .accepts = REFER_STICKMAN,
                                        .flags = FIELD_REQUIRED, .help = "Who is down."}};
const command_type HELP_UP_COMMAND = {
    {COMMAND(
         command, "help_up", "helps {target_id} up",
         "Walks to a fallen figure, takes its hand and pulls it up, whatever its `auto_recover`."),
     FIELDS(HELP_UP_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = help_up_step,
    .clean_up = let_go};
