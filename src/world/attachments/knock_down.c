#include "world/attachments/knock_down.h"

#include "base/hash.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/attachments/pairing.h"
#include "world/attachments/rope.h"
#include "world/attachments/seat.h"
#include "world/things/stickman.h"

// Not from the stage's random numbers, or one figure's fall would change every later one.
static float next_variety(const struct world *world, stickman *man) {
    random_source own = {HASH_START};
    hash_integer(&own.state, (uint64_t)world->seed << 32 | man->falls++);
    hash_text(&own.state, man->base.id);
    return random_between(&own, -1, 1);
}

void stickman_fall(struct world *world, stickman *man, fall_cause cause) {
    bool was_down = figure_state_of(man->body) == FIGURE_RAGDOLL;
    hands_disarm(world, man);
    rope_let_go(world, man);
    seat_untie(man);
    if (!was_down) pairing_part(man, true);
    figure_go_limp(man->body, was_down ? 0 : next_variety(world, man),
                   cause == FALL_COMMAND ? DOWN_FAINTING
                   : cause == FALL_DRAG  ? DOWN_PULLED
                                         : DOWN_KNOCKED);
    if (was_down) return;
    world_emit(world,
               &(event){.type = EVENT_RAGDOLLED, .source = man->base.id, .cause = (int)cause});
}
