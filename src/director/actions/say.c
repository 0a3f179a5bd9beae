// Speaking.
#include "base/arena.h"
#include "director/actions/actions.h"
#include "director/run/rows.h"
#include "director/run/task.h"
#include "figure/figure.h"
#include "world/state/wording.h"
#include "world/things/stickman.h"

// Time to find the balloon, then to read it at the pace of subtitles.
static const float FINDING_SECONDS = 1.2F;
static const float SECONDS_A_CHARACTER = 0.06F;
enum { CUT_OFF_TICKS = 3 };

typedef struct say_command {
    command base;
    const char *text;
    float duration;
    int style;
    const char *sound;
} say_command;

// The sound that it speaks with, while that plays; else NULL.
static sound_voice *recording_of(task *job) {
    const uint32_t *id = task_memory(job, sizeof *id);
    return soundtrack_find(&job->director->film.sound, *id);
}

// One of the library's is only a noise that goes with the words.
static void start_sound(task *job, const char *name) {
    sound_voice *started = soundtrack_play(&job->director->film.sound, job->world, name, 1);
    if (started->role == SOUND_IS_EFFECT) return;
    started->role = SOUND_IS_SPEECH;
    if (started->duration > 0) *(uint32_t *)task_memory(job, sizeof(uint32_t)) = started->id;
}

// A sound runs by the screen's clock, so the ticks that it has left change with slow motion.
static int ticks_left(const task *job, const sound_voice *spoken) {
    float seconds = spoken->duration - (float)spoken->offset;
    return ticks_in(greater(seconds, 0) / job->director->film.clock.stretch);
}

static status say_step(task *job) {
    const say_command *order = task_order(job);
    speech *voice = &job->man->voice;
    voice->ticks = job->ticks;
    voice->style = (speech_style)order->style;
    figure_request(job->man->body)->cycle = job->world->def.clips->talks[order->style];
    if (job->ticks > 1) return STATUS_RUNNING;
    wording words;
    wording_fill(&words, job->world, order->text);
    float seconds = GIVEN(order, duration)
                        ? order->duration
                        : FINDING_SECONDS + SECONDS_A_CHARACTER * (float)words.characters;
    voice->text = mem_copy_text(words.text);
    voice->total_ticks = ticks_in(seconds);
    if (order->sound) start_sound(job, order->sound);
    world_emit(job->world,
               &(event){.type = EVENT_SAID, .source = job->order->actor, .text = voice->text});
    return STATUS_RUNNING;
}

static status count_down(task *job) {
    const sound_voice *spoken = recording_of(job);
    if (spoken && !GIVEN((const say_command *)job->order, duration))
        job->man->voice.total_ticks = job->ticks - 1 + ticks_left(job, spoken);
    return job->ticks >= job->man->voice.total_ticks ? STATUS_SUCCEEDED : STATUS_RUNNING;
}

static void fall_silent(task *job) {
    sound_voice *spoken = recording_of(job);
    if (spoken && ticks_left(job, spoken) > 1) voice_stop(spoken, CUT_OFF_TICKS);
    mem_free(job->man->voice.text);
    job->man->voice = (speech){0};
}

static const field SAY_FIELDS[] = {
    {PARAMETER(say_command, text, TEXT), .max = MAX_TEXT_CHARACTERS, .flags = FIELD_REQUIRED,
     .help = "The words; {name} shows that variable."},
    {PARAMETER(say_command, duration, NUMBER), RANGE(0.05, 86400, "s"), .flags = FIELD_OPTIONAL,
     .help = "How long; left out, as long as its sound, or long enough to read."},
    {PARAMETER(say_command, style, CHOICE), .choices = SPEECH_STYLE_NAMES,
     .help = "The kind of balloon, and how it is acted."},
    {PARAMETER(say_command, sound, ENTRY), .shelf = "sounds", .flags = FIELD_OPTIONAL,
     .help = "A recording of the words, under which music ducks."},
};
const command_type SAY_COMMAND = {
    {COMMAND(say_command, "say", "says {text}", "Shows a speech balloon, also while it is down."),
     FIELDS(SAY_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_VOICE,
    .step = say_step,
    .after_pose = count_down,
    .clean_up = fall_silent};
