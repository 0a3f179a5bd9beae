// A figure on stage: its body, and what it holds.
#pragma once

#include "base/spring.h"
#include "figure/figure_types.h"
#include "world/state/physique.h"
#include "world/state/world.h"

typedef struct grasp {
    prop *item;
    spring wrist;               // how far the prop is turned from where its grip would have it
    float steering, steered_to; // for this tick: how far an action turns the prop to that angle
    float wield;                // for this tick: how far it is held by its `use_grip`
    int caught_ticks;           // for which it has been working the prop free of a solid
} grasp;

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

typedef struct seating {
    prop *item; // NULL for none
    int index;
    int waited;    // ticks since it was asked to get off
    vec2 velocity; // of the prop, a tick ago
} seating;

// A held prop that is being swung.
typedef struct sweeping {
    prop *item;          // NULL while it is harmless
    prop *parries_with;  // from a little before that
    thing_serial target; // of the props, only this is struck; 0 for any
    bool landed;
    bool parried, dodged;
} sweeping;

typedef enum threat_kind {
    THREAT_NONE,
    THREAT_FIST,
    THREAT_FOOT,
    THREAT_CHOP,
    THREAT_THRUST,
    THREAT_MISSILE,
    THREAT_FROM_ABOVE
} threat_kind;

// A blow that is on its way.
typedef struct threat {
    threat_kind kind;
    thing_serial source; // the attacker, or the missile
    vec2 point;
    float direction; // along x
    int ticks;       // until it lands, counting the present one
} threat;

// A `block` or a `dodge` that is waiting for one. It is none again once it has met that.
typedef struct defence {
    enum { DEFENCE_NONE, DEFENCE_BLOCK, DEFENCE_DODGE } kind;
    bool is_evading;   // it has begun to get out of the way
    float struck_from; // the side that a blow has come from behind it; else 0
} defence;

// The spot that a walk is making for, which others leave free.
typedef struct booking {
    vec2 spot;
    uint32_t tick; // it lapses unless renewed on each
} booking;

typedef struct speech {
    const char *text;       // owned, with its variables filled in; NULL while it is silent
    int ticks, total_ticks; // that the balloon has been up, counting the present one; and will be
    speech_style style;
} speech;

// See pairing.h.
typedef struct pairing {
    stickman *partner; // NULL for none
    bool leads;
    bool is_impatient; // for this tick: the follower has an order waiting, and the leader none for
                       // its legs
    // The rest are a carrier's.
    bool carries;
    float raised;           // from 0, on the ground, to 1
    vec2 heave;             // how far a throw has the load off the shoulder, for the plain figure
    vec2 grips[SIDE_COUNT]; // from the neck, facing right
    float loose;            // from 0 to 1: how far the hands have left them
    int impatient_ticks;
} pairing;

enum { MAX_TOUCHES = 16 };

struct stickman {
    thing base;
    stickman_def def;
    const figure_def *looks; // NULL for the plain figure
    struct outfit *outfit;   // NULL while it wears nothing
    figure *body;
    grasp hands[SIDE_COUNT];
    seating seat;
    pairing pair;
    rope rope;
    sweeping swinging;
    defence defence;
    threat threatened;
    uint32_t threatened_at;
    const clip *last_attack;
    booking bound_for;
    speech voice;
    const thing *touches[MAX_TOUCHES]; // see touches.h
    unsigned limp_ticks;               // all told
    int touch_count;
    int landed_blow;     // the blow that has already hit something
    uint32_t falls;      // so far
    float walk_velocity; // in force whenever no action has its legs

    // These are the director's.
    list tasks;
    bool had_turn; // its queue has advanced in this tick, as it does unless there is too much to do
    struct mind *mind;
    struct route_search *route; // owned: one that has run out of time for this tick, or NULL
    uint32_t catching_at;       // the last tick on which it was waiting to catch something
    pool *controls_source;      // holds their keys, where `set` gave them
    bool spares_others;         // at play, it minds their shins
    float put_at_x; // where it has been teleported to, until its mind has taken note; else NaN
};

void stickman_create(struct world *world, stickman *man);
// It is attached to nothing.
void stickman_destroy(struct world *world, stickman *man);
// From 0 to 1, and unlike that of its neighbours in the order of creation.
float stickman_variety(int index);
bool stickman_waits_to_catch(const struct world *world, const stickman *man);
// An attacker tells it so on each tick. It minds the one that will land first.
void stickman_threaten(const struct world *world, stickman *man, threat coming);
// What it has been told of on this tick or the last; else none.
threat stickman_threat(const struct world *world, const stickman *man);
// Follows a change of its definition.
void stickman_configure(stickman *man);
