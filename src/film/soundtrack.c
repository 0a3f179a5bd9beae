#include "film/soundtrack.h"

#include "sound/sound_library.h"
#include "world/state/art.h"

#include <string.h>

// Under speech, music is down by 11 dB. It goes down quickly, and waits out a pause between lines.
static const float DUCKED_GAIN = 0.28F;
static const float DUCKING_SECONDS = 0.15F;
static const float RETURNING_SECONDS = 0.9F;
static const float HIGHEST_RATE = 1.2F;

static void drop(soundtrack *track, sound_voice *voice) {
    memmove(voice, voice + 1, (size_t)(&track->voices[--track->count] - voice) * sizeof *voice);
}

// The oldest effect that does not loop, or asset that may be long over; else the oldest of all.
static sound_voice *least_missed(soundtrack *track) {
    for (sound_voice *it = track->voices; it < track->voices + track->count; it++) {
        if ((it->role == SOUND_IS_EFFECT || it->duration == 0) && !it->loops) return it;
    }
    return track->voices;
}

static sound_voice *add(soundtrack *track, sound_voice voice) {
    if (track->count == MAX_VOICES) drop(track, least_missed(track));
    voice.id = ++track->last_id;
    voice.pitch = voice.rate = voice.fade = 1;
    voice.gain = voice.gain_before = voice.volume;
    track->voices[track->count] = voice;
    return &track->voices[track->count++];
}

sound_voice *soundtrack_start(soundtrack *track, int sound, float volume) {
    return add(track, (sound_voice){.sound = sound,
                                    .name = SOUND_LIBRARY[sound].name,
                                    .duration = library_sound_duration(sound),
                                    .volume = volume});
}

sound_voice *soundtrack_play(soundtrack *track, const struct world *world, const char *name,
                             float volume) {
    def_list assets = world->def.art->assets;
    const named_def *own = def_list_find(assets, name);
    if (own && asset_is_sound(own->def)) {
        int index = (int)(own - (const named_def *)assets.items);
        return add(track, (sound_voice){.sound = LIBRARY_SOUNDS + index,
                                        .name = own->name,
                                        .role = SOUND_IS_MUSIC,
                                        .duration = ((const asset_def *)own->def)->duration,
                                        .volume = volume});
    }
    // The reader has let no other name through.
    return soundtrack_start(track, library_sound_find(name), volume);
}

sound_voice *soundtrack_find(soundtrack *track, uint32_t id) {
    for (int i = 0; i < track->count; i++) {
        if (track->voices[i].id == id) return &track->voices[i];
    }
    return NULL;
}

void voice_stop(sound_voice *voice, int ticks) {
    voice->fading = greater(voice->fading, voice->fade / greater((float)ticks, 1));
}

void soundtrack_reset(soundtrack *track) {
    for (sound_voice *it = track->voices; it < track->voices + track->count; it++) {
        if (it->role != SOUND_IS_EFFECT || it->loops) voice_stop(it, 0);
    }
}

static void step_voice(sound_voice *voice, float stretch, float ducking) {
    bool is_new = voice->offset == 0;
    // What outlasts its `duration` fades over one more tick.
    if (!voice->loops && voice->duration > 0 && voice->offset >= voice->duration) voice->fading = 1;
    voice->rate = voice->pitch;
    // By the fourth root, since a tenth of a pitch could not be heard.
    if (voice->role == SOUND_IS_EFFECT)
        voice->rate *= lesser(1 / sqrtf(sqrtf(stretch)), HIGHEST_RATE);
    voice->offset += (double)stretch * voice->rate / TICKS_PER_SECOND;
    voice->fade = voice->fade > 1.001F * voice->fading ? voice->fade - voice->fading : 0;
    float level = voice->volume;
    if (voice->role == SOUND_IS_MUSIC) level *= lerp(1, DUCKED_GAIN, ease_in_out(ducking));
    voice->gain_before = is_new ? level * (voice->fade > 0 ? 1.0F : 0.0F) : voice->gain;
    voice->gain = level * square(voice->fade);
}

void soundtrack_step(soundtrack *track, float stretch) {
    bool has_speech = false;
    for (int i = track->count - 1; i >= 0; i--) {
        sound_voice *it = &track->voices[i];
        // Nobody knows how long one with no duration speaks for.
        has_speech |= it->role == SOUND_IS_SPEECH && it->duration > 0 && it->fade > 0;
        if (it->fade == 0) drop(track, it);
    }
    track->ducking =
        move_toward(track->ducking, has_speech,
                    stretch * TICK / (has_speech ? DUCKING_SECONDS : RETURNING_SECONDS));
    for (int i = 0; i < track->count; i++) step_voice(&track->voices[i], stretch, track->ducking);
}
