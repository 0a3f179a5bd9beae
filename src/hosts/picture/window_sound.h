// The window's sound: each tick's mix, queued for SDL. A zeroed one may be closed.
#pragma once

#include "hosts/ffmpeg/sound_shelf.h"

#include <SDL.h>

typedef struct window_sound {
    sound_shelf shelf;
    uint64_t scene;           // whose sounds it has
    SDL_AudioDeviceID device; // 0 until there is something to hear
    bool has_tried;
} window_sound;

// Takes up the sounds of a scene that is new to it.
void window_sound_load(window_sound *speaker, stickstage *stage, const char *scene_path);
// After each step that follows the clock.
void window_sound_play(window_sound *speaker, stickstage *stage);
void window_sound_hush(const window_sound *speaker);
void window_sound_close(window_sound *speaker);
