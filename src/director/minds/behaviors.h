// What each behaviour would have a figure do.
#pragma once

#include "director/minds/mind.h"
#include "director/minds/sightings.h"
#include "director/run/command.h"

// How strongly each bids.
static const float ACTIVATION_FREEZE = 0.1F;
static const float ACTIVATION_LOUNGE = 0.16F; // it would sit, for want of anything better
static const float ACTIVATION_CONTENT = 0.2F; // it is where it wants to be
static const float ACTIVATION_WANDER = 0.3F;
static const float ACTIVATION_FOLLOW = 0.45F;
static const float ACTIVATION_PLAY = 0.52F;
static const float ACTIVATION_RESTING = 0.54F;
static const float ACTIVATION_TIRED = 0.58F;
static const float ACTIVATION_FETCH = 0.6F;
static const float ACTIVATION_AVOID = 0.8F;
static const float ACTIVATION_FIGHT = 0.84F;
static const float ACTIVATION_FLEE = 0.9F;
static const float ACTIVATION_ORDER = 1;
static const float ACTIVATION_PAIN = 2;

// An action to take. With no `action`, the figure stands.
typedef struct wish {
    float activation;
    const command_type *action;
    const thing *target;
    float x, speed; // where the action takes it, and how fast
    bool is_heavy;  // for an attack
} wish;

typedef struct musing {
    struct world *world;
    stickman *man;
    bid *own;
    const char *target;    // as the scene gives it, or NULL
    const sightings *seen; // NULL but on the ticks when it looks for a goal
    bool is_winning;
    bool done; // the action that it had under way has just succeeded
} musing;

wish behavior_wish(const musing *m);

// ---- For the behaviours

// Its goal: the nearest thing that `suits`, among those that `target` names if that is given.
thing *musing_goal(const musing *m, bool (*suits)(const musing *m, const thing *item));
// As far toward `x` as it can walk without a climb or a drop.
float musing_safe_x(const musing *m, float x);
// Leaves its goal alone for a while, and pauses.
void musing_give_up(bid *own);
// `pace` runs from 0 for a walk to 1 for a run.
wish musing_go(const musing *m, float activation, float x, float pace);

// In place of standing `idle`, a step aside where another figure is on its spot.
wish make_room(const musing *m, wish idle);

wish fetch_wish(const musing *m);
wish fight_wish(const musing *m);
wish play_wish(const musing *m);
wish rest_wish(const musing *m);
