// Runs a scene: owns the world, the commands under way and the rules. It lives in the current
// arena. Whatever it hands out lasts until the next step.
#pragma once

#include "base/list.h"
#include "base/pool.h"
#include "director/run/command.h"
#include "world/state/world.h"

struct director;

// How a submitted command ended.
typedef struct outcome {
    uint32_t ticket;
    status status;
    reason reason;
} outcome;

// At tick 0. `scene` must outlast it, and is never written to.
struct director *director_create(const scene_def *scene);
// Has the next step issue `order`, which is in `source`. A ticket of 0 gets no outcome.
void director_submit(struct director *director, const command *order, pool *source,
                     uint32_t ticket);
void director_step(struct director *director);

struct world *director_world(const struct director *director);

// The last step's, of `outcome`. Its events are the world's.
const list *director_outcomes(const struct director *director);
// Covers the world and the director's own state.
uint64_t director_hash(const struct director *director);

int director_rule_count(const struct director *director);
const rule_def *director_rule(const struct director *director, int index);
// The tick on which it last fired; 0 for never.
uint32_t director_rule_fired_at(const struct director *director, int index);

// One line of a stickman's queue.
typedef struct queue_entry {
    const command *order;
    const char *phase; // NULL where it has none, or has not started
    bool running;
} queue_entry;

// What a stickman is doing, then what waits in its queue, then the rest of its own `actions`.
// Returns how many entries it wrote, at most `most`.
int director_queue(const struct director *director, const stickman *man, queue_entry *entries,
                   int most);

bool director_event_matches(const struct director *director, const event *pattern,
                            const event *happened);
// Changes nothing in the director: `chance` draws from `rng`. `cause` may be NULL.
bool director_conditions_hold(const struct director *director, def_list conditions,
                              const event *cause, random_source *rng);

enum { PREVIEW_MAX_POINTS = 512 };

typedef struct path_preview {
    vec2 points[PREVIEW_MAX_POINTS];
    int count;
    bool reaches; // its target
} path_preview;

// These are for a command as if it were given now. They change nothing, and say why where it would
// fail. A `throw_prop`'s points are the prop's centre, a tick apart, from release to first touch.
reason director_preview_throw(const struct director *director, const command *order,
                              path_preview *preview);
// A `walk_to`'s are the corners of the line that its feet follow, as far as there is a way.
reason director_preview_walk(const struct director *director, const command *order,
                             path_preview *preview);
