// Conditions, rules and whole scenes, as plain structs. Text and lists point into the pool that
// the definition was read into.
#pragma once

#include "world/state/art.h"
#include "world/state/event.h"

enum {
    SCENE_VERSION = 1,
    MAX_RULES = 2000,
    MAX_KINDS = 1000,
    MAX_FIGURES = 1000,
    MAX_WAITING_ACTIONS = 1024,
    MAX_RULE_SEQUENCES = 1024,
};

// What `set` can change: each kind of thing, then these. Each is 1 << subject as a reference_flag.
enum { SUBJECT_WORLD = THING_KIND_COUNT, SUBJECT_CAMERA, SUBJECT_COUNT };

// A condition's `actor` and `target_id` may also be "$source" or "$target".
typedef struct condition {
    definition head;
    bool negated;
    const char *actor, *target_id;
    const char *name, *key;
    int state, comparison;
    float distance, probability;
    value value;
} condition;

typedef enum once_choice { ONCE_NO, ONCE_YES, ONCE_PER_SOURCE } once_choice;

typedef struct rule_def {
    definition head;
    const char *id; // the reader makes one up for a rule without, so that it can be edited
    const event *when;
    def_list conditions, then;
    int once;
    float cooldown;
    bool enabled;
    const char *json; // the rule as hosts get it back, written by the reader
} rule_def;

typedef struct expectation {
    definition head;
    const event *event, *never;
    float within, after, at;
    uint32_t count;
    def_list conditions;
} expectation;

// A scene's `inputs` are not here: the take lives outside the arena.
typedef struct scene_def {
    definition head;
    uint32_t version, seed;
    const char *title, *engine;
    float duration;
    world_def world;
    def_list things[THING_KIND_COUNT];
    def_list kinds; // named_def of prop_def: the scene's own, then the library's
    def_list poses, clips, faces, figures; // named_def, likewise
    def_list links, variables, rules, script, expect;
    const camera_def *camera;
    const char *aspect;
    art_library art;
} scene_def;

_Static_assert(sizeof(scene_def) <= DEFINITION_MAX_BYTES, "the `given` bits must cover it");
