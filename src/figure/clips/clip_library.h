// Every clip that a scene's figures can play, made ready from its definitions and the library's.
#pragma once

#include "base/pool.h"
#include "figure/clips/clip.h"

typedef enum struck_part {
    STRUCK_HEAD,
    STRUCK_BELLY,
    STRUCK_SHIN,
    STRUCK_ALL_OVER,
    STRUCK_PART_COUNT
} struck_part;
typedef enum instinct_role {
    INSTINCT_FLAIL,
    INSTINCT_BRACE,
    INSTINCT_TEETER,
    INSTINCT_TEETER_BACK,
    INSTINCT_CLEAR_HEAD,
    INSTINCT_ROLL,
    INSTINCT_COUNT
} instinct_role;

typedef struct clip_library {
    const clip *clips;    // each pose is here too, as a gesture that holds it
    int count, own_count; // the scene's own come first
    const clip *idle, *walk, *run, *sneak, *hop, *face_down, *face_up;
    const clip *idles[MOOD_COUNT], *walks[MOOD_COUNT], *talks[SPEECH_STYLE_COUNT];
    const clip *guards[2];                      // with empty hands, and with something in one
    const clip *staggers[STRUCK_PART_COUNT][2]; // from in front, and from behind
    const clip *instincts[INSTINCT_COUNT];
    const expression *faces[FACE_ROLE_COUNT];
} clip_library;

// Each list is of named_def, and the scene's own come first.
typedef struct clip_shelves {
    def_list poses, clips, faces;
    int own_poses, own_clips;
} clip_shelves;

// It is allocated in `memory`.
const clip_library *clip_library_build(pool *memory, const clip_shelves *shelves);
// NULL where there is none.
const clip *clip_library_find(const clip_library *all, const char *name);
// Takes a clip_def.
complaint clip_check(const void *def);
