// A figure on stage: its body, and what it holds.
#pragma once

#include "figure/figure_types.h"
#include "world/attachments/rope.h"
#include "world/mind.h"
#include "world/state/physique.h"

typedef struct grasp {
    prop *item;
    spring wrist;               // how far the prop is turned from where its grip would have it
    float steering, steered_to; // for this tick: how far an action turns the prop to that angle
    float wield;                // for this tick: how far it is held by its `use_grip`
} grasp;

typedef struct seating {
    prop *item; // NULL for none
    int index;
    int waited;    // ticks since it was asked to get off
    vec2 velocity; // of the prop, a tick ago
} seating;

// A held prop that is being swung.
typedef struct sweeping {
    prop *item;          // NULL while it is harmless
    thing_serial target; // of the props, only this is struck; 0 for any
    bool landed;
    bool parried;
} sweeping;

// The spot that a walk is making for, which others leave free.
typedef struct booking {
    vec2 spot;
    uint32_t tick; // it lapses unless renewed on each
} booking;

typedef struct speech {
    const char *text;       // owned, with its variables filled in; NULL while it is silent
    int ticks, total_ticks; // that the balloon has been up, counting the present one; and will be
} speech;

struct stickman {
    thing base;
    stickman_def def;
    const figure_def *looks; // NULL for the plain figure
    figure *body;
    grasp hands[SIDE_COUNT];
    seating seat;
    rope rope;
    sweeping swinging;
    booking bound_for;
    speech voice;
    mind mind;
    int landed_blow;     // the blow that has already hit something
    float walk_velocity; // in force whenever no action has its legs
    list tasks;          // the director's
};

void stickman_create(struct world *world, stickman *man);
// Drops what it holds.
void stickman_destroy(struct world *world, stickman *man);
// Follows a change of its definition.
void stickman_configure(stickman *man);

// Lets go of what it holds, and goes limp. One that is already down stays down afresh.
void stickman_fall(struct world *world, stickman *man, fall_cause cause);
// A hit: it flinches, or with more `momentum` than its toughness, falls and takes the impulse.
void stickman_receive(struct world *world, stickman *man, float momentum, vec2 impulse, vec2 at);
void stickman_teleport(struct world *world, stickman *man, vec2 feet);

void stickman_before_physics(struct world *world, stickman *man);
// Then, for every stickman in turn: where its walker has got to, and its pose.
void stickman_follow_physics(struct world *world, stickman *man);
void stickman_after_physics(struct world *world, stickman *man);
