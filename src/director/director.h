// Runs a scene: owns the world, the commands under way and the rules. It lives in the current
// arena. Whatever it hands out lasts until the next step.
#pragma once

#include "director/run/command.h"
#include "director/run/definitions.h"
#include "film/camera.h"
#include "film/film.h"

struct director;

// At tick 0. `scene` must outlast it, and is never written to.
struct director *director_create(const scene_def *scene);
// Has the next step issue `order`, which is in `source`. A ticket of 0 gets no outcome.
void director_submit(struct director *director, const command *order, pool *source,
                     uint32_t ticket);
void director_step(struct director *director);

struct world *director_world(const struct director *director);
const struct camera *director_camera(const struct director *director);
const struct film *director_film(const struct director *director);

// The last step's, of `outcome`. Its events are the world's.
const list *director_outcomes(const struct director *director);
// Covers the world and the director's own state.
uint64_t director_hash(const struct director *director);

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
