// What everything on stage has in common. Each kind's struct starts with a `thing` and then its
// definition, which it keeps up to date as properties are set.
#pragma once

#include "base/list.h"
#include "base/pool.h"
#include "world/state/definitions.h"

// Names a thing for as long as it is on stage, and nothing afterwards. 0 is never one.
typedef uint32_t thing_serial;

typedef struct thing {
    thing_kind kind;
    thing_serial serial;
    const char *id;
    thing_def *def;
    pool *source;        // holds what the definition points to
    uint32_t struck_at;  // the tick of its last `hit`
    thing_serial struck; // and what that was on; 0 for the floor
    struct lore *lore;   // what minds know of it, or NULL; it is freed with the thing
    // These two are for the picture, may be NULL, and are freed with it too.
    struct trace *trace;   // where it has lately been
    any_thing_def *before; // its definition before it was animated on the tick `animated_at`
    uint32_t animated_at;
} thing;

typedef struct stickman stickman;
typedef struct prop prop;

// A point of a thing that a link or a rope is tied to.
typedef struct anchor {
    thing_serial on; // 0 for a fixed point
    vec2 at;         // in its own coordinates; for a stickman, from between its feet as it stands
} anchor;

typedef struct solid {
    thing base;
    solid_def def;
    struct physics_object *object;
    struct physics_body *body;
    bool can_move;   // its body is one that can
    uint32_t set_at; // the tick on which `set` last moved it
    vec2 grain;      // where its centre is in the pattern of its look
} solid;

typedef struct zone {
    thing base;
    zone_def def;
    list inside;     // of `thing`: stickmen, then props, each in creation order
    bool is_opening; // what it next finds inside has been there from the start
} zone;

typedef struct label {
    thing base;
    label_def def; // owns its text
} label;

typedef struct scenery_piece {
    thing base;
    scenery_def def;
} scenery_piece;

// A label or scenery that keeps its place in the picture, and has none on the stage.
static inline bool thing_is_pinned(const thing *item) {
    return item->kind >= THING_LABEL && GIVEN((const pinnable_def *)item->def, anchor);
}

// What "kind:" calls it. NULL where it has none.
const char *thing_kind_name(const thing *item);
// Whether it is meant by `selector`: its id, "kind:NAME" or "tag:NAME".
bool thing_is(const thing *item, const char *selector);
