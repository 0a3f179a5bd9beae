// SDL's keys by the names that a browser gives them.
#pragma once

#include <SDL.h>

typedef struct key_name {
    char text[24];
} key_name;

// Its KeyboardEvent.code; empty where it has none.
key_name picture_key_name(SDL_Scancode key);
