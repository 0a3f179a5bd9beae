// What must hold of any stage, whatever it has been given. A breach aborts, with the cause.
#pragma once

#include "stage/stickstage.h"

#define MUST(condition, about)                                                                     \
    do {                                                                                           \
        if (!(condition)) breach(#condition, about);                                               \
    } while (0)

_Noreturn void breach(const char *claim, const char *about);

// Each line of `text` is JSON.
void check_json_lines(const char *text);
// The last error has a code and a printable message.
void check_refusal(const stickstage *stage);
// Numbers are finite and things are in the world. Whatever a hand, a seat, a rope, a link or a body
// refers to is on stage, and agrees.
void check_world(const stickstage *stage);
// The state is JSON, and the picture, with every overlay, is finite.
void check_outputs(stickstage *stage);
// Something in the simulation points to each block of its memory.
void check_no_leaks(const stickstage *stage);
