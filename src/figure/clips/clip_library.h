// Every clip that a scene's figures can play, made ready from its definitions and the library's.
#pragma once

#include "base/pool.h"
#include "figure/clips/clip.h"

typedef struct clip_library {
    const clip *clips; // each pose is here too, as a gesture that holds it
    int count;
    const clip *idle, *walk, *run, *sneak, *hop, *face_down, *face_up;
} clip_library;

// Both lists are of named_def, and the scene's own come first: `own_poses` and `own_clips` of them.
// It is allocated in `memory`.
const clip_library *clip_library_build(pool *memory, def_list poses, int own_poses, def_list clips,
                                       int own_clips);
// NULL where there is none.
const clip *clip_library_find(const clip_library *all, const char *name);
// Takes a clip_def.
complaint clip_check(const void *def);
