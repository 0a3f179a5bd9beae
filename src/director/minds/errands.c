#include "director/minds/errands.h"

#include "director/actions/actions.h"
#include "director/actions/fight/fight.h"
#include "director/planning/walk_plan.h"
#include "director/run/task.h"
#include "figure/figure.h"
#include "world/attachments/seat.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

#include <string.h>

// A walk to a spot that keeps moving is begun afresh before it can run out of time.
enum { LONGEST_WALK_TICKS = 15 * TICKS_PER_SECOND };
static const char KICK_CLIP[] = "dribble";
// For the plain figure. In time with the leg's length, every figure's kick is about as hard.
static const float KICK_SECONDS = 1.1F;
static const float DEFENCE_SECONDS = 0.8F;

void errand_drop(mind *own) {
    if (own->errand) task_end(own->errand, REASON_CANCELLED);
    own->errand_result = ERRAND_OPEN;
}

// On a seat that has no front, it faces whoever it last noticed.
static void choose_a_view(const struct world *world, const mind *own, const prop *seat,
                          sit_command *order) {
    for (int i = 0; i < ATTENTION_SPAN && seat_direction(seat, 0) == 0; i++) {
        const thing *other = world_thing(world, own->attention[i]);
        if (!other || other->kind != THING_STICKMAN) continue;
        bool is_left = thing_position(other).x < thing_position(&seat->base).x;
        order->direction = is_left ? FACING_LEFT : FACING_RIGHT;
        definition_mark(order, offsetof(sit_command, direction), true);
        return;
    }
}

static void note_end(task *job, reason why) {
    mind *own = job->man->mind;
    bool was_stopped = why == REASON_CANCELLED || why == REASON_INTERRUPTED;
    own->errand = NULL;
    job->man->spares_others = false;
    // In a fight, these are all in the game.
    bool was_fair = own->bids[own->winner].type == BEHAVIOR_FIGHT &&
                    (why == REASON_BLOCKED || why == REASON_MISSED || why == REASON_TIMEOUT);
    own->errand_result = why == REASON_NONE || was_fair ? ERRAND_DONE
                         : was_stopped                  ? ERRAND_OPEN
                                                        : ERRAND_FAILED;
}

typedef union errand_command {
    command base;
    walk_to_command walk_to;
    drop_command drop;
    sit_command sit;
    play_command play;
    attack_command attack;
    defend_command defend;
    swing_command swing;
} errand_command;

// It goes to the front of the queue, where all else is speech.
static void begin_errand(struct director *director, stickman *man, const wish *wanted) {
    errand_command order;
    definition_init(&order, &wanted->action->record);
    order.base.actor = man->base.id;
    order.base.parallel = true;
    if (wanted->action == &DROP_PROP_COMMAND) {
        order.drop.hand = (int)((const prop *)wanted->target)->hand;
    } else if (wanted->target) {
        order.base.target_id = wanted->target->id;
        definition_mark(&order, offsetof(command, target_id), true);
        if (wanted->is_heavy && wanted->action == &ATTACK_COMMAND) order.attack.power = POWER_HEAVY;
        if (wanted->action == &SIT_ON_COMMAND)
            choose_a_view(director->world, man->mind, (const prop *)wanted->target, &order.sit);
    } else if (wanted->action == &BLOCK_COMMAND || wanted->action == &DODGE_COMMAND) {
        order.defend.timeout = DEFENCE_SECONDS;
    } else if (wanted->action == &PLAY_COMMAND) {
        order.play.clip = KICK_CLIP;
        order.play.duration = KICK_SECONDS * greater(figure_scale(man->body), 0.6F);
        definition_mark(&order, offsetof(play_command, clip), true);
    } else {
        definition_mark(&order, offsetof(walk_to_command, target_position), true);
        definition_mark(&order, offsetof(walk_to_command, speed), true);
    }
    task *job = task_create(director, &order.base, note_end);
    job->man = man;
    list_add(&man->tasks, job);
    list_move(&man->tasks, man->tasks.count - 1, 0);
    man->mind->errand = job;
    man->spares_others = true;
}

static bool serves(const task *job, const wish *wanted) {
    if (command_type_of(job->order) != wanted->action) return false;
    if (wanted->action == &WALK_TO_COMMAND)
        return job->ticks < LONGEST_WALK_TICKS || !figure_is_grounded(job->man->body);
    return !wanted->target || !job->order->target_id ||
           strcmp(job->order->target_id, wanted->target->id) == 0;
}

void errand_pursue(struct director *director, stickman *man, const wish *wanted) {
    mind *own = man->mind;
    if (own->errand && !serves(own->errand, wanted)) errand_drop(own);
    if (!own->errand && wanted->action) begin_errand(director, man, wanted);
    if (!own->errand || wanted->action != &WALK_TO_COMMAND) return;
    walk_to_command *walk = (walk_to_command *)own->errand->order;
    walk->target_position = v2(wanted->x, NAN);
    walk->speed = wanted->speed;
}
