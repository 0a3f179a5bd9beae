#include "director/commands/sounds.h"

#include "director/run/rows.h"
#include "director/run/task.h"

#include <string.h>

typedef struct sound_command {
    command base;
    const char *name;
    float volume;
    bool loop, narration;
} sound_command;

static sound_voice *find_loop(soundtrack *track, const char *name) {
    for (sound_voice *it = track->voices; it < track->voices + track->count; it++) {
        if (it->loops && it->fading == 0 && strcmp(it->name, name) == 0) return it;
    }
    return NULL;
}

static status sound_step(task *job) {
    const sound_command *order = task_order(job);
    soundtrack *track = &job->director->film.sound;
    sound_voice *voice = order->loop ? find_loop(track, order->name) : NULL;
    if (!voice) voice = soundtrack_play(track, job->world, order->name, order->volume);
    voice->volume = order->volume;
    voice->loops = order->loop;
    if (order->narration) voice->role = SOUND_IS_SPEECH;
    return STATUS_SUCCEEDED;
}

static const field SOUND_FIELDS[] = {
    {PARAMETER(sound_command, name, ENTRY), .shelf = "sounds", .flags = FIELD_REQUIRED,
     .help = "One from the library or `assets`."},
    {PARAMETER(sound_command, volume, NUMBER), RANGE(0, 4, NULL), .initial = 1,
     .help = "1 is as it was recorded."},
    {PARAMETER(sound_command, loop, FLAG),
     .help = "Repeats it until it is stopped. If it loops already, only its volume changes."},
    {PARAMETER(sound_command, narration, FLAG), .help = "Music ducks under it."},
};
const command_type SOUND_COMMAND = {
    {COMMAND(sound_command, "sound", "play the sound {name}",
             "Plays a sound, whatever `world.sounds` is. It ends at once."),
     FIELDS(SOUND_FIELDS)},
    .step = sound_step};

typedef struct stop_sound_command {
    command base;
    const char *name;
    float duration;
} stop_sound_command;

static status stop_sound_step(task *job) {
    const stop_sound_command *order = task_order(job);
    soundtrack *track = &job->director->film.sound;
    for (sound_voice *it = track->voices; it < track->voices + track->count; it++) {
        if (!order->name || strcmp(it->name, order->name) == 0)
            voice_stop(it, ticks_in(order->duration));
    }
    return STATUS_SUCCEEDED;
}

static const field STOP_SOUND_FIELDS[] = {
    {PARAMETER(stop_sound_command, name, ENTRY), .shelf = "sounds", .flags = FIELD_OPTIONAL,
     .left_out = "every sound", .help = "Which one; left out, all."},
    {PARAMETER(stop_sound_command, duration, NUMBER), ANY_TIME,
     .help = "How long it takes to fade out."},
};
const command_type STOP_SOUND_COMMAND = {
    {COMMAND(stop_sound_command, "stop_sound", "stop {name}",
             "Stops a sound, or fades it out. It ends at once."),
     FIELDS(STOP_SOUND_FIELDS)},
    .step = stop_sound_step};
