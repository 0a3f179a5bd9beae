// Seeded scenes such as people build: a set, two to five figures of mixed builds, and an errand for
// each that any of them could run.
#pragma once

typedef struct ordinary_story {
    const char *scene; // JSON with ' for ", which lasts until the test ends
    int orders;        // those with the id `foiled` are meant to fail
    int knockdowns;    // that it asks for
} ordinary_story;

ordinary_story ordinary_scene(int seed);
