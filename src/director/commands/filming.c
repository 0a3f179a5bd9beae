#include "director/commands/filming.h"

#include "base/arena.h"
#include "director/run/rows.h"
#include "director/run/sequence.h"
#include "figure/figure.h"
#include "world/state/wording.h"
#include "world/things/stickman.h"

enum { MAX_SHOT_TARGETS = 64 };

// Each of these commands starts with one.
typedef struct timed_command {
    command base;
    float duration;
} timed_command;

#define DURATION_FIELD MEMBER(timed_command, duration, "duration", NUMBER), ANY_TIME

static int ticks_of(const void *order) {
    return ticks_in(((const timed_command *)order)->duration);
}

static status until_over(task *job) {
    return job->ticks >= ticks_of(job->order) ? STATUS_SUCCEEDED : STATUS_RUNNING;
}

// What has no duration ends before the tick is played, so that the next line starts in it too.
static status begun(const task *job) {
    return ticks_of(job->order) ? STATUS_RUNNING : STATUS_SUCCEEDED;
}

typedef struct shot_command {
    timed_command timed;
    def_list targets;
    vec2 target_position;
    int size;
    float width;
} shot_command;

// False, changing nothing, where none of its targets is on stage.
static bool take_shot(struct director *director, const shot_command *order,
                      const char *const names[STAND_IN_COUNT]) {
    shot_order aim = {.position = order->target_position, order->size, order->width};
    for (int i = 0; i < order->targets.count; i++) {
        const char *id = bind_reference(((const char *const *)order->targets.items)[i], names);
        if (world_find(director->world, id)) list_add(&aim.targets, mem_copy_text(id));
    }
    if (order->targets.count && !aim.targets.count) return false;
    struct camera *camera = &director->camera;
    bool has_target = aim.targets.count || GIVEN(order, target_position);
    camera_aim(camera, has_target ? &aim : NULL, ticks_of(order));
    camera->def.width = order->width;
    definition_mark(&camera->def, offsetof(camera_def, width), !has_target && order->width > 0);
    return true;
}

static status shot_step(task *job) {
    if (job->ticks == 1 && !take_shot(job->director, task_order(job), job->issuer->names))
        return task_fail(job, REASON_TARGET_GONE);
    return begun(job);
}

static const char *const SIZE_NAMES[] = {"wide", "full", "medium", "close", NULL};

static const field SHOT_FIELDS[] = {
    {MEMBER(shot_command, targets, "target_id", REFERENCES), .accepts = REFER_THING,
     .most = MAX_SHOT_TARGETS, .flags = FIELD_OPTIONAL, .left_out = "the action",
     .help = "What to keep in frame: one id or a list. Left out, the action."},
    {PARAMETER(shot_command, target_position, PLACE), ON_STAGE,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A point to frame, or just x."},
    {PARAMETER(shot_command, size, CHOICE), .choices = SIZE_NAMES, .initial = SHOT_FULL,
     .help = "Of a figure, `medium` is from the hips up and `close` is the face."},
    {DURATION_FIELD, .help = "How long the camera takes to move there; 0 cuts."},
    {PARAMETER(shot_command, width, NUMBER), RANGE(0.1, 2 * WORLD_RADIUS, "m"),
     .flags = FIELD_OPTIONAL, .help = "How much is in view, side to side, whatever the size."},
};
const command_type SHOT_COMMAND = {
    {COMMAND(shot_command, "shot", "take a {size} shot of {target_id}",
             "Cuts or moves to a shot, and then keeps its target in frame."),
     FIELDS(SHOT_FIELDS)},
    .step = shot_step,
    .after_pose = until_over};

typedef struct amount_command {
    timed_command timed;
    float amount;
} amount_command;

static status shake_step(task *job) {
    const amount_command *order = task_order(job);
    job->director->film.shaking = (interval){job->world->tick, ticks_of(order)};
    job->director->film.shake_strength = order->amount;
    return STATUS_SUCCEEDED;
}

static const field SHAKE_FIELDS[] = {
    {MEMBER(amount_command, amount, "strength", NUMBER), RANGE(0, 10, NULL), .initial = 1,
     .help = "1 suits a hard blow."},
    {DURATION_FIELD, .initial = 0.3, .help = "How long it takes to die away."},
};
const command_type SHAKE_COMMAND = {
    {COMMAND(amount_command, "shake", "shake the camera", "Shakes the picture. It ends at once."),
     FIELDS(SHAKE_FIELDS)},
    .step = shake_step};

static status slow_motion_step(task *job) {
    const amount_command *order = task_order(job);
    screen_clock_slow(&job->director->film.clock, order->amount,
                      GIVEN(&order->timed, duration) ? ticks_of(order) : -1);
    return STATUS_SUCCEEDED;
}

static const field SLOW_MOTION_FIELDS[] = {
    {MEMBER(amount_command, amount, "factor", NUMBER), RANGE(0.02, 4, NULL), .initial = 0.25,
     .help = "The speed on screen; 1 is real time."},
    {DURATION_FIELD, .flags = FIELD_OPTIONAL,
     .help = "How much of the stage's time it covers; left out, until the next."},
};
const command_type SLOW_MOTION_COMMAND = {
    {COMMAND(amount_command, "slow_motion", "play at {factor} times the speed",
             "Eases playback and exports to another speed, and back. It ends at once."),
     FIELDS(SLOW_MOTION_FIELDS)},
    .step = slow_motion_step};

typedef struct fade_command {
    timed_command timed;
    rgba to;
} fade_command;

static void begin_fade(struct director *director, const fade_command *order) {
    struct film *film = &director->film;
    film->fade_from = film_fade(film, director->world->tick, 0);
    film->fade_to = order->to;
    film->fading = (interval){director->world->tick, ticks_of(order)};
}

static status fade_step(task *job) {
    if (job->ticks == 1) begin_fade(job->director, task_order(job));
    return begun(job);
}

static const field FADE_FIELDS[] = {
    {PARAMETER(fade_command, to, COLOR), .initial = 0xff, .help = "A colour, or `clear`."},
    {DURATION_FIELD, .initial = 0.5, .help = "How long it takes."},
};
const command_type FADE_COMMAND = {
    {COMMAND(fade_command, "fade", "fade to {to}",
             "Covers the picture with a colour, or clears it. Captions stay in front."),
     FIELDS(FADE_FIELDS)},
    .step = fade_step,
    .after_pose = until_over};

void filming_open(struct director *director) {
    static const char *const NO_NAMES[STAND_IN_COUNT];
    def_list script = director->scene->script;
    for (int i = 0; i < script.count; i++) {
        const command *order = ((const command *const *)script.items)[i];
        const command_type *type = command_type_of(order);
        if ((type != &SHOT_COMMAND && type != &FADE_COMMAND) || order->head.bindings ||
            ticks_of(order))
            return;
        if (type == &FADE_COMMAND) {
            begin_fade(director, (const fade_command *)order);
        } else if (take_shot(director, (const shot_command *)order, NO_NAMES)) {
            camera_step(&director->camera, director->world);
        }
    }
}

typedef struct caption_command {
    timed_command timed;
    const char *text;
    int style;
} caption_command;

static const float READING_SECONDS = 1.5F;
static const float SECONDS_A_CHARACTER = 0.06F;

static status caption_step(task *job) {
    caption_command *order = (caption_command *)job->order;
    if (job->ticks > 1) return STATUS_RUNNING;
    wording words;
    wording_fill(&words, job->world, order->text);
    if (!GIVEN(&order->timed, duration))
        order->timed.duration = READING_SECONDS + SECONDS_A_CHARACTER * (float)words.characters;
    caption *it = &job->director->film.captions[order->style];
    mem_replace_text(&it->text, words.text);
    it->is_alone = (job->director->film.fade_to & 0xffU) == 0xffU;
    it->shown = (interval){job->world->tick, ticks_of(order)};
    return begun(job);
}

// In the upper half of the frame. A shot of a place may have only sky there.
static bool has_a_face_high(const task *job) {
    const shot_order *aim = &job->director->camera.order;
    if (!job->director->camera.is_aimed || aim->size == SHOT_WIDE) return false;
    const list *stickmen = &job->world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count && !aim->targets.count; i++) {
        vec2 head = figure_joint(((const stickman *)stickmen->items[i])->body, JOINT_HEAD);
        if (fabsf(head.x - aim->position.x) < greater(aim->width, 3) / 2 &&
            !(head.y <= aim->position.y))
            return true;
    }
    return aim->targets.count;
}

// It also goes when a later one takes its place.
static status caption_after_pose(task *job) {
    const caption_command *order = task_order(job);
    caption *it = &job->director->film.captions[order->style];
    if (job->ticks == 1) it->is_low = has_a_face_high(job);
    uint32_t first = it->shown.first;
    return first + (uint32_t)job->ticks > job->world->tick + 1 ? STATUS_SUCCEEDED : until_over(job);
}

static const field CAPTION_FIELDS[] = {
    {PARAMETER(caption_command, text, TEXT), .max = MAX_TEXT_CHARACTERS, .flags = FIELD_REQUIRED,
     .help =
         "{name} shows that variable. After a line break, a title or a lower third is smaller."},
    {DURATION_FIELD, .flags = FIELD_OPTIONAL, .help = "Left out, long enough to read it."},
    {PARAMETER(caption_command, style, CHOICE), .choices = CAPTION_STYLE_NAMES,
     .help = "At the foot of the picture, across it, or as a name at the lower left."},
};
const command_type CAPTION_COMMAND = {
    {COMMAND(caption_command, "caption", "show the {style} {text}",
             "Shows words over the picture, in place of any in the same style."),
     FIELDS(CAPTION_FIELDS)},
    .step = caption_step,
    .after_pose = caption_after_pose};

typedef struct effect_command {
    command base;
    int name;
    vec2 target_position;
} effect_command;

static status effect_step(task *job) {
    const effect_command *order = task_order(job);
    bool at_point = GIVEN(order, target_position);
    thing *on = at_point ? NULL : task_target(job, REFER_THING);
    if (!on && !at_point) return task_fail(job, REASON_TARGET_GONE);
    vec2 place = order->target_position;
    if (isnan(place.y)) place.y = 0;
    cue_effect(&job->director->film.effects, job->world, order->name, on, place);
    return STATUS_SUCCEEDED;
}

static const char *const EFFECT_NAMES[EFFECT_KIND_COUNT + 1] = {
    "dust",  "flash",  "sparks", "confetti", "smoke", "trail",
    "stars", "hearts", "sweat",  "!",        "?",     "sleep"};

static const field EFFECT_FIELDS[] = {
    {PARAMETER(effect_command, name, CHOICE), .choices = EFFECT_NAMES, .flags = FIELD_REQUIRED,
     .help = "Which one."},
    {TARGET_PARAMETER("target_id"), .accepts = REFER_THING, .flags = FIELD_REQUIRED,
     .help = "What it is on."},
    {PARAMETER(effect_command, target_position, PLACE), ON_STAGE, .flags = FIELD_ALTERNATIVE,
     .help = "Where it is, or just x on the floor."},
};
const command_type EFFECT_COMMAND = {
    {COMMAND(effect_command, "effect", "show {name} on {target_id}",
             "Plays an effect, whatever `world.effects` is. It ends at once."),
     FIELDS(EFFECT_FIELDS)},
    .actor = ACTOR_AS_TARGET,
    .step = effect_step};

static status wait_until_step(task *job) {
    const struct film *film = &job->director->film;
    return film->clock.ticks - film->opened_at >= ticks_of(job->order) - 0.01 ? STATUS_SUCCEEDED
                                                                              : STATUS_RUNNING;
}

static const field WAIT_UNTIL_FIELDS[] = {
    {MEMBER(timed_command, duration, "time", NUMBER), ANY_TIME, .flags = FIELD_REQUIRED,
     .help = "On the screen's clock, from the start of the scene."}};
const command_type WAIT_UNTIL_COMMAND = {
    {COMMAND(timed_command, "wait_until", "wait until {time}",
             "Waits for a time on the screen's clock, which slow motion lengthens."),
     FIELDS(WAIT_UNTIL_FIELDS)},
    .step = wait_until_step,
    .after_pose = wait_until_step};
