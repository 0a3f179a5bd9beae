// Prints a scene's errors, and the notes of its rehearsal.
#pragma once

#include "format/json/json.h"
#include "hosts/console/console.h"

// Loads the file, or standard input for "-". Where it cannot, it reports every error.
bool load_or_list_errors(stickstage *stage, const char *path);
// As `FILE: PATH: at T s: MESSAGE [CODE]`, with `label` before the message.
void print_note(FILE *stream, const char *path, const cJSON *note, const char *label);
// Rehearses the scene, and prints its notes to standard error. A picture that is `reframed` does
// not go by the scene's camera, so what that would miss does not count.
void warn_of_notes(stickstage *stage, const char *path, bool reframed);
