// What a stickman attends to and what it is inclined to do.
#pragma once

#include "world/state/world.h"

enum { ATTENTION_SPAN = 7, MAX_BEHAVIORS = 8 };

// Those that a scene can list come first.
typedef enum behavior_type {
    BEHAVIOR_WANDER,
    BEHAVIOR_FETCH,
    BEHAVIOR_FOLLOW,
    BEHAVIOR_FLEE,
    BEHAVIOR_REST,
    BEHAVIOR_PLAY,
    BEHAVIOR_APPROACH,
    BEHAVIOR_FIGHT,
    BEHAVIOR_FREEZE,
    BEHAVIOR_PAIN,
    BEHAVIOR_ORDER,
} behavior_type;

// Indexed by behavior_type.
extern const char *const BEHAVIOR_NAMES[];

typedef struct behavior_def {
    definition head;
    int type;
    const char *target;
} behavior_def;

// One behaviour's claim on the body, and what it remembers.
typedef struct bid {
    behavior_type type;
    float activation; // 0 for no claim; the highest wins
    float velocity;   // that it would walk at
    thing_serial goal;
    thing_serial shunned; // a goal that it failed at
    int shunned_ticks;    // for which it will go on leaving that alone
    int pause_ticks;
    bool aroused; // under way, and so slower to stop than it was to start
    bool has_kicked;
    uint32_t kicked_at;
    bool is_alone;         // no one else is inclined to fight
    int waiting_ticks;     // before its next attack
    uint32_t judged_until; // it has made up its mind about the blow that lands by then
    float x;               // a spot that it has chosen
    float side;  // of its goal: that it will kick a ball from, or that it keeps to of a threat
    float limit; // the x that no other behaviour takes it past, toward that threat
} bid;

// Every stickman has these bids, and then one for each of its `behaviors`.
enum { BID_FREEZE, BID_PAIN, BID_ORDER, BID_APPROACH, BID_LISTED };

// A `look_at` or a `track` that is in force.
typedef struct gaze_order {
    enum { WATCH_NOTHING, WATCH_POINT, WATCH_THING, WATCH_POINTER } what;
    bool tracks;
    thing_serial item;
    vec2 point;
} gaze_order;

typedef struct mind {
    thing_serial focus;                     // 0 for none
    thing_serial attention[ATTENTION_SPAN]; // most recent first; 0 past the last
    float salience;                         // of the focus
    int focus_age;                          // in appraisals
    gaze_order watching;

    bid *bids;
    int bid_count, winner;
    struct task *errand; // the action that the winner has under way
    enum { ERRAND_OPEN, ERRAND_DONE, ERRAND_FAILED } errand_result; // until the next tick
    float reserve;    // metres that it keeps beyond the usual, so that a group spreads out
    bool makes_room;  // its errand is a step out of another's way,
    float aside;      // to this x
    float leeway;     // how far that has taken it from where its behaviour would have it
    float home;       // the x at which it was last put
    float low, high;  // the stretch of x that keeps it clear of what it dislikes
    float tiredness;  // 0 to 1
    int recoil_ticks; // that are left
    int off_ladder_ticks, insisting_ticks; // see controls.c
    float recoil_side;                     // the way that it goes
} mind;

complaint behavior_check(const void *def);

// What minds know of a prop.
typedef struct lore {
    thing_serial thrower; // who last threw it
    bool fetched;         // since then, to this x:
    float fetched_to;
    thing_serial player; // whose turn it was to kick it, on this tick:
    uint32_t played_at;
    thing_serial next_player; // who has waited longest, since the one tick, as of the other:
    uint32_t next_kicked_at, next_asked_at;
} lore;

// Blank at first.
lore *lore_of(const thing *item);

// `index` is its place among the stickmen.
void mind_create(stickman *man, int index);
void mind_destroy(stickman *man);

// Takes up the `behaviors` in its definition, which it makes its own copy of.
void mind_adopt(stickman *man);
// Frees that copy, and the bids.
void mind_clear(stickman *man);
// A blow that has left it standing, and pushed it along x in `direction`.
void mind_hurt(stickman *man, float momentum, float direction);
void mind_hash(const struct world *world, const stickman *man, uint64_t *hash);
