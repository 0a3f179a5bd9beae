// Sitting down and standing up.
#include "figure/moves/sit.h"
#include "base/work.h"
#include "director/actions/actions.h"
#include "director/actions/set_upright.h"
#include "director/planning/approach.h"
#include "director/run/rows.h"
#include "figure/body/standing_room.h"
#include "figure/figure.h"
#include "figure/moves/set/crawl.h"
#include "world/attachments/seat.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static const char APPROACH[] = "approach";
static const char SET_UPRIGHT[] = "set_upright";
static const char TURN[] = "turn";
static const char SIT[] = "sit";

// It starts for a seat that goes round this long before that is at the bottom.
static const float BOARDING_LEAD = 0.7F;
enum { PATIENCE_TICKS = 40 * TICKS_PER_SECOND, TUMBLING_TICKS = 4 * TICKS_PER_SECOND };
enum { MOST_RIGHTINGS = 2, MOST_UPSETS = 2 };

typedef struct sitting_down {
    approach way;
    int index;
    float open_side; // of the seat: -1 or 1
    int cramped_ticks;
    setting_upright righting;
    int rightings, tumbling_ticks, upsets;
} sitting_down;

static vec2 place_soon(const prop *item, int index, float seconds) {
    vec2 point = seat_point(item, index);
    if (!seat_goes_round(item)) return point;
    vec2 hub = placement_to_world(prop_placement(item), prop_point(item, item->def.pivot.at));
    return v2_add(hub, v2_rotate(v2_sub(point, hub), body_spin(item->body) * seconds));
}

static bool is_claimed(const task *job, vec2 seat) {
    const list *stickmen = &job->world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) {
        const stickman *other = stickmen->items[i];
        if (other == job->man) break;
        work_spend(WORK_LOOK);
        if (other->bound_for.tick == job->world->tick &&
            v2_distance(other->bound_for.spot, seat) < 0.01F)
            return true;
    }
    return false;
}

// -1 where all are taken. Two that head for one bench make for different seats.
static int best_seat(const task *job, const prop *item) {
    const sit_command *order = task_order(job);
    int best = -1;
    float least = INFINITY;
    for (int i = 0; i < prop_seat_count(item); i++) {
        if (!seat_is_free(item, i)) continue;
        vec2 point = place_soon(item, i, BOARDING_LEAD);
        float cost =
            seat_goes_round(item) ? point.y : fabsf(point.x - figure_feet(job->man->body).x);
        if (prop_seat_count(item) > 1 && !seat_goes_round(item) && is_claimed(job, point))
            cost += 2 * WORLD_RADIUS;
        if (GIVEN(order, direction) && seat_direction(item, i) == -facing_sign(order->direction))
            cost += 4 * WORLD_RADIUS;
        if (cost >= least) continue;
        least = cost;
        best = i;
    }
    return best;
}

// The side that it comes from, unless a wall there leaves less room for its knees.
static float side_to_face(const figure *body, vec2 seat) {
    float near = sign_of(figure_feet(body).x - seat.x);
    float legroom = 0.65F * figure_scale(body);
    return terrain_room(figure_terrain(body), seat, near, legroom) <
                   terrain_room(figure_terrain(body), seat, -near, legroom)
               ? -near
               : near;
}

static float facing_on(const task *job, const sitting_down *state, const prop *item) {
    const sit_command *order = task_order(job);
    if (GIVEN(order, direction)) return facing_sign(order->direction);
    if (seat_direction(item, state->index) != 0) return seat_direction(item, state->index);
    return seat_goes_round(item) ? sign_of(item->def.pivot.motor_deg) : state->open_side;
}

// In front of the seat, or nearer where there is no room. False where the seat is too high.
static bool find_spot(const terrain *land, vec2 seat, float facing, vec2 *spot) {
    static const float STAND_OFFS[] = {SEAT_STAND_OFF, 0.5F, 0.15F, 0};
    for (int i = 0; i < COUNT_OF(STAND_OFFS); i++) {
        vec2 above = v2(seat.x + facing * STAND_OFFS[i] * land->scale, seat.y + 0.1F * land->scale);
        physics_hit ground = physics_ray(
            land->space, above, v2(above.x, seat.y - HIGHEST_SEAT * greater(land->scale, 0.8F)),
            ROLES_FIRM);
        *spot = ground.position;
        // The toes need room too.
        if (ground.object && ground_bears(land, *spot) &&
            standing_fits(land, v2(spot->x - facing * 0.06F * land->scale, spot->y)))
            return true;
    }
    return false;
}

static reason objection(const stickman *man, const prop *item) {
    if (!item) return REASON_TARGET_GONE;
    if (prop_seat_count(item) == 0) return REASON_NO_SEAT;
    if (item->holder) return REASON_ALREADY_HELD;
    return seat_is_usable(item) || man->seat.item == item ? REASON_NONE : REASON_BLOCKED;
}

static status go_and_sit(task *job, sitting_down *state, prop *item) {
    figure *body = job->man->body;
    int index = best_seat(job, item);
    if (index < 0) return task_fail(job, REASON_OCCUPIED);
    bool goes_round = seat_goes_round(item);
    bool is_another = !goes_round && index != state->index &&
                      (job->phase == APPROACH || !seat_is_free(item, state->index));
    if (is_another || goes_round || !job->phase) state->index = index;
    vec2 seat = goes_round ? seat_lowest_point(item, state->index) : seat_point(item, state->index);
    if (!job->phase) state->open_side = side_to_face(body, seat);
    float facing = facing_on(job, state, item);
    destination goal = {.velocity = goes_round ? 0 : body_velocity_at(item->body, seat).x,
                        .speed = approach_speed(job->man, figure_clips(body)->walk)};
    job->man->bound_for = (booking){seat, job->world->tick};
    if (!find_spot(figure_terrain(body), seat, facing, &goal.point))
        return task_fail(job, REASON_UNREACHABLE);
    if (!job->phase || (job->phase == TURN &&
                        fabsf(goal.point.x - figure_feet(body).x) > 0.25F * figure_scale(body)))
        task_enter(job, APPROACH);
    if (job->phase == APPROACH) {
        status going = approach_step(job, &state->way, goal);
        if (going != STATUS_SUCCEEDED) return going;
        task_enter(job, TURN);
    }
    bool is_at_hand =
        !goes_round || v2_distance(place_soon(item, state->index, BOARDING_LEAD), seat) <
                           0.15F + fabsf(body_spin(item->body)) * TICK;
    if (!figure_face(body, facing) || !figure_is_settled(body) || !is_at_hand)
        return job->phase_ticks > PATIENCE_TICKS ? task_fail(job, REASON_BLOCKED) : STATUS_RUNNING;
    seat_take(job->man, item, state->index);
    task_enter(job, SIT);
    return STATUS_RUNNING;
}

// A seat that rocks may yet settle on its legs. One that has fallen is stood up again.
static status see_to_the_seat(task *job, sitting_down *state, const prop *item) {
    figure *body = job->man->body;
    if (!state->righting.part) {
        bool moves = fabsf(body_spin(item->body)) > 0.1F ||
                     v2_distance(body_velocity(item->body), figure_ground_velocity(body)) > 0.1F;
        if (sit_phase_of(body) != SIT_NONE) sit_ask_to_rise(body);
        bool waits =
            moves || sit_phase_of(body) != SIT_NONE || approach_is_committed(job->man, &state->way);
        if (waits && state->tumbling_ticks++ < TUMBLING_TICKS) return STATUS_RUNNING;
        if (state->rightings++ == MOST_RIGHTINGS || !set_upright_is_possible(job, item))
            return task_fail(job, REASON_BLOCKED);
        task_enter(job, SET_UPRIGHT);
    }
    status going = set_upright_step(job, &state->righting);
    if (going != STATUS_SUCCEEDED) return going;
    *state = (sitting_down){.rightings = state->rightings};
    job->phase = NULL;
    return STATUS_RUNNING;
}

// It was jostled on its way down, and is still beside the seat.
static bool begins_again(task *job, sitting_down *state, const prop *item) {
    const figure *body = job->man->body;
    if (state->upsets++ == MOST_UPSETS ||
        v2_distance(figure_feet(body), prop_placement(item).position) > 1.5F * figure_scale(body))
        return false;
    state->way = (approach){0};
    task_enter(job, APPROACH);
    return true;
}

static status sit_on_step(task *job) {
    stickman *man = job->man;
    sit_phase phase = sit_phase_of(man->body);
    sitting_down *state = task_memory(job, sizeof *state);
    prop *item = (prop *)task_target(job, REFER_PROP);
    reason refused = objection(man, item);
    bool has_fallen = refused == REASON_BLOCKED && job->issuer && job->phase != SIT;
    if (refused != REASON_NONE && !has_fallen && !(item && state->righting.part))
        return task_fail(job, refused);
    if (job->ticks == 1) man->walk_velocity = 0;
    if (has_fallen || state->righting.part) return see_to_the_seat(job, state, item);
    if (man->seat.item == item && phase != SIT_RISING) {
        if (phase != SIT_SEATED) return STATUS_RUNNING;
        if (job->ticks > 1)
            world_emit(
                job->world,
                &(event){.type = EVENT_SAT_DOWN, .source = man->base.id, .target = item->base.id});
        return STATUS_SUCCEEDED;
    }
    if (job->phase == SIT && !begins_again(job, state, item))
        return task_fail(job, REASON_INTERRUPTED);
    // Under a low roof there is no room to turn and sit.
    bool has_stopped = job->ticks > 1 && figure_means_to_stay(man->body);
    state->cramped_ticks =
        crawl_is_under_roof(man->body) && has_stopped ? state->cramped_ticks + 1 : 0;
    if (state->cramped_ticks > TICKS_PER_SECOND) return task_fail(job, REASON_BLOCKED);
    if (phase == SIT_NONE) return go_and_sit(job, state, item);
    if (best_seat(job, item) < 0) return task_fail(job, REASON_OCCUPIED);
    sit_ask_to_rise(job->man->body);
    return STATUS_RUNNING;
}

static status sit_on_after_pose(task *job) {
    return set_upright_after_pose(job, &((sitting_down *)job->memory)->righting);
}

static void sit_on_clean_up(task *job) {
    set_upright_end(&((sitting_down *)job->memory)->righting);
}

static unsigned sit_on_uses(const task *job) {
    return job->phase == SET_UPRIGHT ? USES_LEGS | USES_ARMS : USES_LEGS;
}

static const field SIT_FIELDS[] = {
    {TARGET_PARAMETER("target_id"), .accepts = REFER_PROP, .flags = FIELD_REQUIRED,
     .help = "A prop that has a `seat`."},
    {PARAMETER(sit_command, direction, CHOICE), .choices = FACING_NAMES, .flags = FIELD_OPTIONAL,
     .help = "The way to face; left out, the seat's own."},
};
const command_type SIT_ON_COMMAND = {
    {COMMAND(sit_command, "sit_on", "sits on {target_id}",
             "Walks to a free seat, turns and sits down. It ends any `walk`."),
     FIELDS(SIT_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS,
    .minds_seats = true,
    .uses_now = sit_on_uses,
    .step = sit_on_step,
    .after_pose = sit_on_after_pose,
    .clean_up = sit_on_clean_up};

static status stand_step(task *job) {
    if (sit_phase_of(job->man->body) == SIT_NONE) return STATUS_SUCCEEDED;
    sit_ask_to_rise(job->man->body);
    return STATUS_RUNNING;
}

const command_type STAND_UP_COMMAND = {
    {COMMAND(command, "stand_up", "stands up",
             "Gets off its seat. One that goes round is left at the bottom.")},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS,
    .minds_seats = true,
    .step = stand_step};
