#include "world/attachments/knock_down.h"

#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/attachments/rope.h"
#include "world/attachments/seat.h"
#include "world/things/stickman.h"

void stickman_fall(struct world *world, stickman *man, fall_cause cause) {
    bool was_down = figure_state_of(man->body) == FIGURE_RAGDOLL;
    hands_disarm(world, man);
    rope_let_go(world, man);
    seat_untie(man);
    figure_go_limp(man->body, was_down ? 0 : random_between(&world->rng, -1, 1));
    if (was_down) return;
    world_emit(world,
               &(event){.type = EVENT_RAGDOLLED, .source = man->base.id, .cause = (int)cause});
}
