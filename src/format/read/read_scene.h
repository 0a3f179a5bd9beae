// Reads a whole scene file. It goes over it twice: once to learn its names, since any part may
// refer to any other, and once in earnest.
#pragma once

#include "base/arena.h"
#include "base/pool.h"
#include "director/run/definitions.h"
#include "format/json/buffer.h"
#include "format/json/refusal.h"
#include "format/values/directory.h"

// Ticks stay clear of the sign bit, so that hosts and the director can count in `int`.
#define MAX_TICK 2000000000U

typedef struct scene_file {
    const scene_def *scene;
    directory names; // its things, rules and kinds
    buffer text;     // canonical JSON, without `engine` and `inputs`
} scene_file;

typedef struct scene_destination {
    arena *memory; // takes the scene and the directory
    size_t scratch_limit;
    // Gets each of the `inputs` in file order, as a canonical command. False for lack of memory.
    bool (*add_input)(void *context, uint32_t tick, const char *json);
    void *context;
} scene_destination;

// `file` starts zeroed. The caller frees its `text`, also after a refusal.
bool read_scene(scene_file *file, const scene_destination *to, const void *bytes, size_t size,
                refusal *why);
