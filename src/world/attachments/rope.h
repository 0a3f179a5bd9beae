// A stickman's rope: aiming, the hook's flight, the pull, and the winch.
#pragma once

#include "figure/body/bones.h"
#include "world/attachments/anchor.h"

static const float ROPE_RANGE = 15;

typedef enum rope_phase { ROPE_NONE, ROPE_AIMING, ROPE_FLYING, ROPE_HELD } rope_phase;

typedef struct rope {
    rope_phase phase;
    side hand;
    int ticks;   // of aiming
    vec2 target; // until the hook has passed it
    vec2 heading, hook, hook_before;
    float length; // from the hand; in flight, how far the hook has gone
    anchor end;
    bool end_was_limp; // where that is on a stickman
    physics_tie tie;
    float slack;       // as the arm feels it
    float span;        // from the shoulders to the hook, after the last step
    float goal, speed; // for this tick: the length to reel to, and how fast; 0 for not at all
    float reeling;     // how fast it is being let out
    int stalled_ticks; // for which the winch has got nowhere
} rope;

// Lets go of any rope that it has, and raises that hand.
void rope_aim(struct world *world, stickman *man, side hand, vec2 target);
// Reports `rope_released` if the hook held anything.
void rope_let_go(struct world *world, stickman *man);
// The same, in silence.
void rope_cut(struct world *world, stickman *man);
// The id of what the hook holds.
const char *rope_hold_id(const struct world *world, const stickman *man);
// Before `item` is removed.
void ropes_forget(struct world *world, const thing *item);

void ropes_before_physics(struct world *world);
// Before the figures are posed.
void ropes_after_physics(struct world *world);
