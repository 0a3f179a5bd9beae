// The prop kinds, poses, clips, figures and art that every scene has besides its own.
#pragma once

#include "director/run/definitions.h"
#include "format/values/reader.h"

enum { LIBRARY_SHELVES = 9 };

// A zeroed one may be closed.
typedef struct library {
    cJSON *shelves[LIBRARY_SHELVES];
} library;

bool library_open(library *stock, refusal *why);
void library_close(library *stock);
// Makes the scene's own names and the library's known, in the current arena.
void library_declare(const library *stock, const scene_def *scene, directory *names);
// Reads the library in after the scene's own, and makes the clips ready to play.
void library_add(const library *stock, reader *r, scene_def *scene);
// From a scene that has yet to be read, for a refusal to suggest.
void library_declare_clips(const library *stock, const cJSON *scene, directory *names);
