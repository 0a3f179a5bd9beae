// The part of a rehearsal that plays nothing: it goes over the scene as it is written.
#pragma once

#include "director/run/definitions.h"
#include "stage/review/notebook.h"
#include "stage/take.h"

// Gives each command its entry, and notes variables that nothing sets and signals that are
// misspelt.
void read_through(notebook *book, const scene_def *scene, const take *inputs);
