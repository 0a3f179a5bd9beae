// Taking a figure over the shoulder, and putting it down again.
#include "base/arena.h"
#include "director/actions/actions.h"
#include "director/actions/pair/clasp.h"
#include "director/actions/pair/rendezvous.h"
#include "director/run/rows.h"
#include "figure/body/ground_walk.h"
#include "figure/figure.h"
#include "figure/moves/borne.h"
#include "figure/moves/sit.h"
#include "world/attachments/carrying.h"
#include "world/attachments/holding.h"

static const float MOST_LEAN = 68 * DEGREES;
static const float DUCKING_SECONDS = 0.5F;
static const float STRAIGHTENING_SECONDS = 0.45F;

// The carrier's shoulder goes to the other's waist, or as low as it can. `height` is that of the
// waist, over the carrier's feet.
static posture ducked(const figure *body, float height) {
    const skeleton *bones = figure_bones(body);
    float depth = clasp_depth_for(bones, height + 0.1F * figure_arm_length(body), MOST_LEAN);
    return clasp_stoop(bones, greater(depth, 0.2F), MOST_LEAN);
}

// From the carrier's feet to that waist.
static float distance_for(const figure *body, float height) {
    return posture_neck(ducked(body, height), figure_bones(body), v2(0, 0), 1).x +
           0.34F * figure_arm_length(body);
}

static float raising_seconds(const stickman *man, const stickman *load, bool is_limp) {
    return ((is_limp ? 1.1F : 0.7F) + 0.35F * carrying_burden(man, load)) *
           sqrtf(greater(figure_scale(man->body), 1));
}

static void bear(stickman *man, posture low, float raised) {
    const skeleton *bones = figure_bones(man->body);
    posture loaded = posture_under(carrying_burden(man, man->pair.partner), bones);
    loaded.lean += bones->slouch;
    loaded.nod -= HEAD_SHARE * bones->slouch;
    man->pair.raised = raised;
    // The load is gathered in before the legs drive up.
    figure_direct(man->body,
                  posture_lerp(low, loaded, ease_in_out(progress_between(0.15F, 1, raised))), true);
}

typedef struct lifting {
    rendezvous meeting;
    int ticks; // since they met
    posture start, low;
} lifting;

static float waist_height(const figure *other) {
    if (figure_state_of(other) != FIGURE_RAGDOLL)
        return pelvis_standing_height(figure_bones(other));
    return figure_joint(other, JOINT_PELVIS).y - figure_position(other).y;
}

static status go_over(task *job, lifting *lift, stickman *other) {
    stickman *man = job->man;
    figure *body = other->body;
    if (!hand_is_free(man, SIDE_LEFT) || !hand_is_free(man, SIDE_RIGHT))
        return task_fail(job, REASON_HANDS_FULL);
    if (other->def.mass > HEAVIEST_FIGURE * man->def.mass) return task_fail(job, REASON_TOO_HEAVY);
    if (figure_is_in_move(body, &BORNE_MOVE) && other->pair.partner)
        return task_fail(job, REASON_ALREADY_HELD);
    bool is_down = figure_state_of(body) == FIGURE_RAGDOLL;
    bool is_still =
        v2_length(figure_velocity(body)) < 0.3F + v2_length(figure_ground_velocity(man->body));
    bool is_ready = is_down ? is_still && !other->pair.partner : rendezvous_is_free(other);
    float offset = figure_feet(man->body).x - figure_position(body).x;
    float which_side =
        lift->meeting.planned_at && fabsf(offset) < 1 ? lift->meeting.side : sign_of(offset);
    if (is_down || other->seat.item) which_side = figure_facing(body);
    if (lift->meeting.has_joined && other->seat.item) sit_ask_to_rise(body);
    figure_request(body)->stays_down |= !other->pair.partner || lift->meeting.has_joined;
    status going = rendezvous_step(
        job, &lift->meeting, other,
        (standpoint){which_side, distance_for(man->body, waist_height(body)), is_ready});
    if (going != STATUS_SUCCEEDED) return going;
    if (!is_down && (figure_legs_are_busy(body) || figure_is_guided(body) || other->seat.item))
        return ++lift->meeting.waited > FOOTING_TICKS ? task_fail(job, REASON_BLOCKED)
                                                      : STATUS_RUNNING;
    lift->ticks = 1;
    lift->start = figure_posture(man->body);
    lift->low = ducked(man->body, figure_joint(body, JOINT_PELVIS).y - figure_feet(man->body).y);
    task_enter(job, "reach");
    return STATUS_RUNNING;
}

static status take_hold(task *job, const lifting *lift, stickman *other) {
    stickman *man = job->man;
    float t = (float)lift->ticks * TICK / (DUCKING_SECONDS * sqrtf(figure_scale(man->body)));
    figure_request(other->body)->stays_down = true;
    figure_direct(man->body, posture_lerp(lift->start, lift->low, ease_in_out(t)), true);
    float nearest = INFINITY;
    for (side hand = 0; hand < SIDE_COUNT; hand++) {
        vec2 grip = carrying_grip(man, other, hand, 0);
        // Where a stair keeps its hands from the waist, it takes the shoulders.
        grip =
            v2_lerp(grip, figure_joint(other->body, JOINT_NECK), progress_between(1.2F, 1.8F, t));
        hull palm = hull_disc(figure_joint(man->body, hand_of(hand)), 0);
        figure_request(man->body)->arms[hand] = (arm_request){ease_in_out(t), grip};
        nearest = lesser(nearest, figure_gap(other->body, &palm, NULL).distance);
    }
    if (t < 1.1F) return STATUS_RUNNING;
    if (nearest > 0.05F || other->seat.item || figure_state_of(other->body) == FIGURE_RECOVERING)
        return t > 2 ? task_fail(job, REASON_UNREACHABLE) : STATUS_RUNNING;
    carrying_begin(job->world, man);
    task_enter(job, "lift");
    return STATUS_RUNNING;
}

static status lift_step(task *job) {
    lifting *lift = task_memory(job, sizeof *lift);
    stickman *man = job->man;
    stickman *other = rendezvous_partner(job, &lift->meeting);
    if (!other) return STATUS_FAILED;
    if (!lift->ticks) return go_over(job, lift, other);
    lift->ticks++;
    if (!man->pair.carries) return take_hold(job, lift, other);
    if (man->pair.raised == 1) return STATUS_SUCCEEDED;
    bear(man, lift->low,
         move_toward(man->pair.raised, 1,
                     TICK / raising_seconds(man, other, borne_is_limp(other->body))));
    return STATUS_RUNNING;
}

static void give_up_unless_lifted(task *job) {
    if (job->man->pair.raised < 1) rendezvous_end(job, &((const lifting *)job->memory)->meeting);
}

static const field LIFT_FIELDS[] = {
    {TARGET_PARAMETER("target_id"), .accepts = REFER_STICKMAN, .flags = FIELD_REQUIRED,
     .help = "A figure, standing or fallen, of up to 1.5 times its own mass."}};
const command_type LIFT_COMMAND = {
    {COMMAND(command, "lift", "lifts {target_id}",
             "Takes a figure over its shoulder, and can then walk with it."),
     FIELDS(LIFT_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = lift_step,
    .clean_up = give_up_unless_lifted};

typedef struct lowering {
    bool has_looked, has_begun;
    int free_ticks; // since it let go
    float facing;
    posture low;
} lowering;

// Against a wall or an edge, it turns round for room.
static status find_ground(task *job, lowering *lower, figure *load) {
    figure *body = job->man->body;
    if (job->ticks > FOOTING_TICKS) return task_fail(job, REASON_BLOCKED);
    if (!figure_is_settled(body) || figure_speed(body) != 0) return STATUS_RUNNING;
    float height = borne_is_limp(load) ? 0 : pelvis_standing_height(figure_bones(load));
    float distance = distance_for(body, height);
    if (!lower->has_looked) {
        float wanted = distance + (borne_is_limp(load) ? 0.7F * figure_stature(load) : 0);
        float facing = figure_wished_facing(body);
        float ahead = ground_room(figure_terrain(body), figure_feet(body), facing, wanted, false);
        float behind = ground_room(figure_terrain(body), figure_feet(body), -facing, wanted, false);
        lower->facing = behind > ahead + 0.1F ? -facing : facing;
        lower->has_looked = true;
    }
    if (!figure_face(body, lower->facing)) return STATUS_RUNNING;
    vec2 spot = pairing_ground_ahead(job->man, distance);
    borne_aim_at(load, spot);
    lower->low = ducked(body, spot.y - figure_feet(body).y + height);
    lower->has_begun = true;
    task_enter(job, "lower");
    return STATUS_RUNNING;
}

static status put_down_step(task *job) {
    lowering *lower = task_memory(job, sizeof *lower);
    stickman *man = job->man;
    stickman *load = pairing_load(man);
    if (lower->free_ticks) {
        float t = (float)lower->free_ticks++ * TICK / STRAIGHTENING_SECONDS;
        figure_direct(
            man->body,
            posture_lerp(lower->low, clasp_stoop(figure_bones(man->body), 0, 0), ease_in_out(t)),
            true);
        return t < 1 ? STATUS_RUNNING : STATUS_SUCCEEDED;
    }
    if (!load) return task_fail(job, job->ticks == 1 ? REASON_NOT_HOLDING : REASON_INTERRUPTED);
    if (job->ticks == 1) job->subject = mem_copy_text(load->base.id);
    if (!lower->has_begun) return find_ground(job, lower, load->body);
    bool is_down = man->pair.raised == 0;
    bear(man, lower->low,
         move_toward(man->pair.raised, 0,
                     TICK / raising_seconds(man, load, borne_is_limp(load->body))));
    if (!is_down) return STATUS_RUNNING;
    pairing_part(man, false);
    lower->free_ticks = 1;
    return STATUS_RUNNING;
}

static void let_slide(task *job) {
    if (((const lowering *)job->memory)->has_begun && job->man->pair.carries)
        pairing_part(job->man, false);
}

const command_type PUT_DOWN_COMMAND = {
    {COMMAND(
        command, "put_down", "puts down whom it carries",
        "Stands the figure that it carries on its feet, or lays it down if it was lifted lying.")},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .minds_figures = true,
    .step = put_down_step,
    .clean_up = let_slide};
