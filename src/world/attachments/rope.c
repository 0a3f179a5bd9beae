#include "world/attachments/rope.h"

#include "base/work.h"
#include "figure/figure.h"
#include "figure/moves/hang.h"
#include "world/attachments/anchor.h"
#include "world/attachments/hook.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static const float HOOK_SPEED = 60;
static const float FIRST_SLACK = 0.1F;
// With this much slack the arm hangs at ease, so taking it up raises the arm.
static const float EASY_SLACK = 2.2F;
enum { AIM_TICKS = 14 };
// The winch's force, as an acceleration of its owner.
static const float WINCH_STRENGTH = 43;
static const float SPOOLING = 30;
// Reeling in ends more gently than gravity would stop the load, which would else fly on.
static const float SPOOLING_DOWN = 9.3F;
// It runs this much over the asked speed, to make up for the start and the end.
static const float CRUISING = 1.05F;
// Only a teleport or the like parts the ends by this much between two steps.
static const float TORN = 0.02F;

void rope_cut(struct world *world, stickman *man) {
    if (man->rope.phase == ROPE_NONE) return;
    tie_cut(world->physics, &man->rope.tie);
    list_remove(&world->ropers, man);
    man->rope = (rope){0};
    hang_let_go(man->body);
}

const char *rope_hold_id(const struct world *world, const stickman *man) {
    const thing *held = world_thing(world, man->rope.end.on);
    return held ? held->id : FLOOR_ID;
}

static void announce(struct world *world, const stickman *man, event_type type) {
    world_emit(world,
               &(event){.type = type, .source = man->base.id, .target = rope_hold_id(world, man)});
}

void rope_let_go(struct world *world, stickman *man) {
    if (man->rope.phase == ROPE_HELD) announce(world, man, EVENT_ROPE_RELEASED);
    rope_cut(world, man);
}

void rope_aim(struct world *world, stickman *man, side hand, vec2 target) {
    // An arm that is already up has less far to go.
    int ticks = man->rope.phase == ROPE_HELD ? AIM_TICKS * 2 / 3 : 0;
    rope_let_go(world, man);
    man->rope = (rope){ROPE_AIMING, hand, ticks, target};
    list_add(&world->ropers, man);
}

void ropes_forget(struct world *world, const thing *item) {
    work_spend(WORK_LOOK * (uint64_t)world->ropers.count);
    for (int i = world->ropers.count - 1; i >= 0; i--) {
        stickman *man = world->ropers.items[i];
        if (&man->base == item || man->rope.end.on == item->serial) rope_let_go(world, man);
    }
}

static vec2 shoulder_of(const stickman *man) {
    return hang_shoulder(man->body);
}

// The arm is part of the line.
static float whole_length(const stickman *man) {
    return man->rope.length + hang_arm_length(man->body);
}

static bool is_limp(const thing *item) {
    return item && item->kind == THING_STICKMAN &&
           figure_state_of(((const stickman *)item)->body) == FIGURE_RAGDOLL;
}

static bool still_holds(const struct world *world, const stickman *man) {
    const rope *line = &man->rope;
    const thing *held = world_thing(world, line->end.on);
    if (!held && !world->def.floor) return false;
    if (held && held->kind == THING_PROP && ((const prop *)held)->holder == man) return false;
    float span = v2_distance(shoulder_of(man), anchor_point(world, line->end));
    bool is_carried = held && (held->kind == THING_STICKMAN ||
                               (held->kind == THING_PROP && ((const prop *)held)->holder));
    float torn = TORN + (is_carried || figure_is_guided(man->body) ? 0.3F : 0);
    return is_limp(held) == line->end_was_limp &&
           span < greater(line->span, whole_length(man)) + torn;
}

static void run_the_winch(rope *line) {
    float left = line->speed > 0 ? line->goal - line->length : 0;
    float speed = lesser(
        CRUISING * line->speed,
        lesser(sqrtf(2 * (left < 0 ? SPOOLING_DOWN : SPOOLING) * fabsf(left)), fabsf(left) / TICK));
    line->reeling = move_toward(line->reeling, sign_of(left) * speed, SPOOLING * TICK);
    line->reeling = left < 0 ? clamp(line->reeling, -speed, 0) : clamp(line->reeling, 0, speed);
    line->length += greater(line->reeling, 0) * TICK;
    line->speed = 0;
}

// On its feet it stops where a fixed rope runs out, and does not tread on the spot.
static void leash(stickman *man, vec2 hook) {
    float across = safe_sqrt(square(whole_length(man)) - square(hook.y - shoulder_of(man).y));
    figure_leash(man->body, hook.x - across, hook.x + across);
}

static void pull(struct world *world, stickman *man) {
    rope *line = &man->rope;
    tie_end ends[] = {stickman_tie_end(man, shoulder_of(man)), anchor_end(world, line->end)};
    run_the_winch(line);
    if (!ends[1].body) leash(man, ends[1].at);
    if (!tie_fasten(world->physics, &line->tie, TIE_ROPE, ends)) return;
    tie_set_length(&line->tie, 0, whole_length(man));
    tie_winch(&line->tie, -line->reeling,
              WINCH_STRENGTH * man->def.mass * greater(world->def.gravity / 9.81F, 1));
    if (line->reeling != 0) tie_wake(&line->tie);
}

void ropes_before_physics(struct world *world) {
    for (int i = world->ropers.count - 1; i >= 0; i--) {
        stickman *man = world->ropers.items[i];
        if (man->rope.phase != ROPE_HELD) continue;
        if (still_holds(world, man)) {
            pull(world, man);
        } else {
            rope_let_go(world, man);
        }
    }
}

static void raise_the_arm(stickman *man) {
    rope *line = &man->rope;
    line->slack = EASY_SLACK * figure_scale(man->body) *
                  (1 - progress_between(0, AIM_TICKS - 3, (float)++line->ticks));
    line->hook = line->target;
    if (line->ticks < AIM_TICKS) return;
    line->phase = ROPE_FLYING;
    line->heading = v2_direction(v2_sub(line->target, shoulder_of(man)), v2(0, 1));
    // It is looked for from the shoulders, since the hand may already be past something near.
    line->hook = line->hook_before = shoulder_of(man);
    line->length = -hang_arm_length(man->body);
}

static void fly(struct world *world, stickman *man) {
    rope *line = &man->rope;
    vec2 to_target = v2_sub(line->target, line->hook);
    if (v2_dot(to_target, line->heading) > 0.1F)
        line->heading = v2_direction(to_target, line->heading);
    float stride = lesser(HOOK_SPEED * TICK, ROPE_RANGE - line->length);
    line->hook_before = line->hook;
    line->hook = v2_add_scaled(line->hook, line->heading, stride);
    line->length += stride;
    if (!hook_strike(world, man, line->hook_before, line->hook, &line->end)) {
        if (stride < HOOK_SPEED * TICK) rope_cut(world, man);
        return;
    }
    line->phase = ROPE_HELD;
    line->hook = anchor_point(world, line->end);
    line->end_was_limp = is_limp(world_thing(world, line->end.on));
    line->span = v2_distance(shoulder_of(man), line->hook);
    line->length = greater(line->span - hang_arm_length(man->body), 0) + FIRST_SLACK;
    line->slack = FIRST_SLACK;
    announce(world, man, EVENT_ROPE_ATTACHED);
}

// A ratchet: the rope gets shorter only by what has really come in, so a jam stores nothing up.
static void take_in(stickman *man) {
    rope *line = &man->rope;
    float asked = greater(-line->reeling, 0) * TICK;
    float gained = clamp(whole_length(man) - line->span, 0, asked);
    line->length -= gained;
    line->stalled_ticks = gained < 0.1F * asked ? line->stalled_ticks + 1 : 0;
}

static void feel_the_pull(struct world *world, stickman *man) {
    rope *line = &man->rope;
    vec2 force = tie_pull(&line->tie);
    figure_take_pull(man->body, force);
    anchor_take_pull(world, line->end, v2_scale(force, -1));
    line->hook = anchor_point(world, line->end);
    line->span = v2_distance(shoulder_of(man), line->hook);
    take_in(man);
    line->slack = whole_length(man) - line->span;
    // What it hauls in comes to it as its own throw would leave it, without striking it.
    thing *held = world_thing(world, line->end.on);
    if (!held || held->kind != THING_PROP) return;
    ((prop *)held)->let_go_by = man->base.serial;
    ((prop *)held)->let_go_at = world->tick;
}

void ropes_after_physics(struct world *world) {
    uint64_t until = work_done() + 2ULL * WORK_PILE;
    for (int i = world->ropers.count - 1; i >= 0; i--) {
        stickman *man = world->ropers.items[i];
        rope *line = &man->rope;

        if (line->phase == ROPE_HELD) {
            feel_the_pull(world, man);
        } else if (line->phase == ROPE_AIMING) {
            raise_the_arm(man);
        } else if (work_done() < until) {
            fly(world, man);
        } else {
            line->hook_before = line->hook;
            world_warn_of(world, OVERLOAD_PHYSICS, NULL);
        }
        if (line->phase == ROPE_NONE) continue;
        vec2 toward =
            line->phase == ROPE_FLYING ? v2_add_scaled(line->hook, line->heading, 2) : line->hook;
        hang_hold(man->body, line->hand, toward, line->slack);
    }
}
