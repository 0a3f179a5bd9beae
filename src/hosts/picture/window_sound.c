#include "hosts/picture/window_sound.h"

#include "hosts/console/console.h"
#include "stage/drawing.h"
#include "stage/hearing.h"

#include <string.h>

enum { FRAME_BYTES = 2 * sizeof(float), DEVICE_FRAMES = 512 };
// Ticks come unevenly, so the queue is kept this far ahead, and never further than that.
enum { LEAD_FRAMES = SAMPLE_RATE / 25, MOST_LEAD_FRAMES = SAMPLE_RATE / 6 };

void window_sound_load(window_sound *speaker, stickstage *stage, const char *scene_path) {
    if (speaker->scene == stickstage_scene_identity(stage)) return;
    speaker->scene = stickstage_scene_identity(stage);
    window_sound_hush(speaker);
    sound_shelf_load(&speaker->shelf, stage, scene_path);
}

static void open_device(window_sound *speaker) {
    SDL_AudioSpec wanted = {SAMPLE_RATE, AUDIO_F32SYS, 2, .samples = DEVICE_FRAMES};
    speaker->has_tried = true;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker->device) SDL_PauseAudioDevice(speaker->device, 0);
    if (!speaker->device) complain("playing without sound: %s", SDL_GetError());
}

void window_sound_play(window_sound *speaker, stickstage *stage) {
    static const float SILENCE[2 * LEAD_FRAMES];
    const char *playing = speaker->has_tried ? NULL : stickstage_sounds(stage);
    if (playing && strcmp(playing, "[]") != 0) open_device(speaker);
    int frames = 0;
    const float *samples = speaker->device ? stickstage_mix(stage, &frames) : NULL;
    if (!samples) return;
    if (SDL_GetQueuedAudioSize(speaker->device) > MOST_LEAD_FRAMES * FRAME_BYTES)
        window_sound_hush(speaker);
    if (!SDL_GetQueuedAudioSize(speaker->device))
        SDL_QueueAudio(speaker->device, SILENCE, sizeof SILENCE);
    SDL_QueueAudio(speaker->device, samples, (Uint32)frames * FRAME_BYTES);
}

void window_sound_hush(const window_sound *speaker) {
    if (speaker->device) SDL_ClearQueuedAudio(speaker->device);
}

void window_sound_close(window_sound *speaker) {
    if (speaker->device) SDL_CloseAudioDevice(speaker->device);
    sound_shelf_clear(&speaker->shelf);
}
