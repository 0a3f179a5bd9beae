// Blocking and dodging: stand on guard, and meet whatever comes next in a way that suits it.
#include "director/actions/fight/fight.h"
#include "director/planning/flight.h"
#include "director/run/rows.h"
#include "director/run/task.h"
#include "figure/figure.h"
#include "figure/stance/stance.h"
#include "world/attachments/holding.h"
#include "world/hits/hit.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static const char READY[] = "ready";
static const char MEET[] = "meet";
static const char RECOVER[] = "recover";

// Shares of its height: a threat above the first is high, and one below the second is low.
static const float HIGH = 0.68F;
static const float LOW = 0.36F;
// A missile cannot be backed away from, so it goes under one that is above this, and else over.
static const float DUCKABLE = 0.47F;
static const float FASTEST = 2;
enum { SIGHT_TICKS = 30, EARLY_TICKS = 1, BLOCKED_TICKS = 5, DODGED_TICKS = 12 };

typedef struct defending {
    const clip *motion;
    threat met;
    uint32_t due_at;
} defending;

static threat threat_of_missile(const task *job, const prop *item) {
    const figure *body = job->man->body;
    if (item->holder || item->let_go_by == job->man->base.serial) return (threat){0};
    vec2 velocity = thing_velocity(&item->base);
    bounds box = bounds_widened(figure_bounds(body), item->inner_radius);
    float distance = fabsf(thing_center(&item->base).x - figure_feet(body).x);
    if (v2_length(velocity) < 2 ||
        distance > 1 + bounds_size(box).x + fabsf(velocity.x) * SIGHT_TICKS * TICK)
        return (threat){0};
    bool flies = flight_is_under_way(item);
    for (int ticks = 1; ticks <= SIGHT_TICKS; ticks++) {
        vec2 point = flies ? flight_point(job->world, item, body_local_center(item->body), ticks)
                           : v2_add_scaled(body_center(item->body), velocity, (float)ticks * TICK);
        if (!bounds_overlap(box, bounds_around(point, fabsf(velocity.x) * TICK / 2))) continue;
        bool drops = point.y > figure_joint(body, JOINT_HEAD).y && fabsf(velocity.x) < 2;
        return (threat){drops ? THREAT_FROM_ABOVE : THREAT_MISSILE, item->base.serial, point,
                        drops ? -figure_facing(body) : sign_of(velocity.x), ticks};
    }
    return (threat){0};
}

static threat next_threat(const task *job) {
    threat soonest = stickman_threat(job->world, job->man);
    const list *props = &job->world->awake_props;
    for (int i = 0; i < props->count; i++) {
        threat each = threat_of_missile(job, props->items[i]);
        if (each.kind && (!soonest.kind || each.ticks < soonest.ticks)) soonest = each;
    }
    return soonest.direction == figure_facing(job->man->body) ? (threat){0} : soonest;
}

static const char *answer_to(const stickman *man, const threat *coming) {
    float height =
        (coming->point.y - figure_feet(man->body).y) / (PLAIN_HEIGHT * figure_stature(man->body));
    bool is_high = height > HIGH || coming->kind == THREAT_CHOP;
    if (man->defence.kind == DEFENCE_BLOCK) {
        if (weapon_in_hand(man)) return height > LOW ? "parry_high" : "parry_low";
        return is_high ? "block_high" : height > LOW ? "block_middle" : "block_low";
    }
    if (coming->kind == THREAT_MISSILE) return height > DUCKABLE ? "dodge_duck" : "dodge_hop";
    if (coming->kind == THREAT_CHOP || coming->kind == THREAT_FROM_ABOVE) return "dodge_back";
    if (is_high) return coming->kind == THREAT_FIST ? "dodge_lean" : "dodge_duck";
    return height > LOW ? "dodge_back" : "dodge_hop";
}

// It takes its timing from the threat's: its first key is there just before.
static void watch(task *job, defending *state) {
    stickman *man = job->man;
    threat coming = next_threat(job);
    if (!coming.kind) return;
    const clip *motion = clip_library_find(job->world->def.clips, answer_to(man, &coming));
    float natural = 1 / sqrtf(figure_scale(man->body));
    float meeting = motion->repeat.y > 0 ? motion->repeat.x : motion->keys[0].time;
    float left = greater((float)(coming.ticks - EARLY_TICKS), 1) * TICK;
    if (left > meeting / natural) return;
    float rate = clamp(meeting / left, natural, FASTEST);
    if (man->swinging.parries_with) {
        stance_parry(man->body, motion, rate, man->swinging.parries_with->hand);
    } else {
        stance_play(man->body, motion, rate);
    }
    *state = (defending){motion, coming, job->world->tick + (uint32_t)coming.ticks - 1};
    man->defence.is_evading = man->defence.kind == DEFENCE_DODGE;
    task_enter(job, MEET);
}

static status defend_step(task *job) {
    const defend_command *order = task_order(job);
    stickman *man = job->man;
    figure *body = man->body;
    defending *state = task_memory(job, sizeof *state);
    bool blocks = command_type_of(job->order) == &BLOCK_COMMAND;
    if (job->ticks == 1) {
        man->defence = (defence){blocks ? DEFENCE_BLOCK : DEFENCE_DODGE};
        task_enter(job, READY);
    }
    // Struck from behind, it turns to face the next.
    if (man->defence.struck_from != 0) figure_face(body, man->defence.struck_from);
    man->defence.struck_from = 0;
    bool stands = stance_is_possible(body) && !figure_is_turning(body);
    if (stands) stance_guard(body);
    man->swinging.parries_with = blocks && job->phase != RECOVER ? weapon_in_hand(man) : NULL;
    if (job->phase == RECOVER)
        return job->phase_ticks > (blocks ? BLOCKED_TICKS : DODGED_TICKS) ? STATUS_SUCCEEDED
                                                                          : STATUS_RUNNING;
    if (job->phase == MEET && stance_time_in(body, state->motion) < 0) {
        man->defence.is_evading = false;
        task_enter(job, READY);
    }
    if (job->phase != READY) return STATUS_RUNNING;
    if (job->ticks > ticks_in(order->timeout)) return task_fail(job, REASON_TIMEOUT);
    if (stands && !stance_is_off_balance(body)) watch(job, state);
    return STATUS_RUNNING;
}

// What it has dodged never touches it, so no detector finds that.
static status see_it_pass(task *job) {
    const defending *state = job->memory;
    stickman *man = job->man;
    if (job->phase == MEET && man->defence.is_evading && job->world->tick >= state->due_at) {
        thing *source = world_thing(job->world, state->met.source);
        if (source) hit_evade(job->world, man, source, state->met.point);
    }
    if (job->phase != RECOVER && man->defence.kind == DEFENCE_NONE) task_enter(job, RECOVER);
    return STATUS_RUNNING;
}

static void stand_down(task *job) {
    job->man->defence = (defence){0};
    job->man->swinging = (sweeping){0};
}

static const field DEFEND_FIELDS[] = {{PARAMETER(defend_command, timeout, NUMBER), ANY_TIME,
                                       .initial = 5,
                                       .help = "How long to wait for something to come."}};

#define DEFENCE(key, sentence, about)                                                              \
    {                                                                                              \
        {COMMAND(defend_command, key, sentence, about), FIELDS(DEFEND_FIELDS)},                    \
            .actor = ACTOR_STICKMAN, .queued = true, .uses = USES_LEGS | USES_ARMS,                \
            .step = defend_step, .after_pose = see_it_pass, .clean_up = stand_down                 \
    }

const command_type BLOCK_COMMAND =
    DEFENCE("block", "blocks",
            "Stands on guard, and stops the next blow, swing or missile from in front. With a prop "
            "in hand, it parries.");
const command_type DODGE_COMMAND =
    DEFENCE("dodge", "dodges",
            "Stands on guard, and ducks, leans, hops or steps out of the way of the next blow, "
            "swing or missile from in front.");
