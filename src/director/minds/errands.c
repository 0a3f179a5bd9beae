#include "director/minds/errands.h"

#include "base/arena.h"
#include "director/run/director_internal.h"
#include "director/run/rows.h"
#include "world/attachments/seat.h"

#include <string.h>

// A walk to a spot that keeps moving is begun afresh before it can run out of time.
enum { LONGEST_WALK_TICKS = 15 * TICKS_PER_SECOND };
static const char KICK_CLIP[] = "dribble";
// For the plain figure. In time with the leg's length, every figure's kick is about as hard.
static const float KICK_SECONDS = 1.1F;

void errand_drop(mind *own) {
    if (own->errand) task_end(own->errand, REASON_CANCELLED);
    own->errand_result = ERRAND_OPEN;
}

// On a seat that has no front, it faces whoever it last noticed.
static void choose_a_view(const struct world *world, const mind *own, const prop *seat,
                          command *order) {
    for (int i = 0; i < ATTENTION_SPAN && seat_direction(seat, 0) == 0; i++) {
        const thing *other = world_thing(world, own->attention[i]);
        if (!other || other->kind != THING_STICKMAN) continue;
        bool is_left = thing_position(other).x < thing_position(&seat->base).x;
        order->direction = is_left ? FACING_LEFT : FACING_RIGHT;
        definition_mark(order, offsetof(command, direction), true);
        return;
    }
}

// It goes to the front of the queue, where all else is speech.
static void begin_errand(struct director *director, stickman *man, const wish *wanted) {
    task *job = MEM_NEW(task);
    *job = (task){.director = director, .world = director->world, .man = man, .own = true};
    command *order = &job->order;
    definition_init(order, &wanted->action->record);
    order->actor = mem_copy_text(man->base.id);
    order->parallel = true;
    if (wanted->action == &DROP_PROP_COMMAND) {
        order->hand = (int)((const prop *)wanted->target)->hand;
    } else if (wanted->target) {
        order->target_id = mem_copy_text(wanted->target->id);
        definition_mark(order, offsetof(command, target_id), true);
        if (wanted->action == &SIT_ON_COMMAND)
            choose_a_view(director->world, &man->mind, (const prop *)wanted->target, order);
    } else if (wanted->action == &PLAY_COMMAND) {
        order->name = KICK_CLIP;
        order->duration = KICK_SECONDS * greater(man->body.bones.scale, 0.6F);
        definition_mark(order, offsetof(command, name), true);
    } else {
        definition_mark(order, offsetof(command, position), true);
        definition_mark(order, offsetof(command, speed), true);
    }
    list_add(&man->tasks, job);
    list_move(&man->tasks, man->tasks.count - 1, 0);
    man->mind.errand = job;
}

static bool serves(const task *job, const wish *wanted) {
    if (command_type_of(&job->order) != wanted->action) return false;
    if (wanted->action == &WALK_TO_COMMAND)
        return job->ticks < LONGEST_WALK_TICKS || !job->man->body.root.grounded;
    return !wanted->target || !job->order.target_id ||
           strcmp(job->order.target_id, wanted->target->id) == 0;
}

void errand_pursue(struct director *director, stickman *man, const wish *wanted) {
    mind *own = &man->mind;
    if (own->errand && !serves(own->errand, wanted)) errand_drop(own);
    if (!own->errand && wanted->action) begin_errand(director, man, wanted);
    if (wanted->action != &WALK_TO_COMMAND) return;
    own->errand->order.position = v2(wanted->x, NAN);
    own->errand->order.speed = wanted->speed;
}
