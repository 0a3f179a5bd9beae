// Plays a scene on a director of its own, tells what happens, and notes what looks like a mistake.
#include "catalogue/catalogue.h"
#include "director/commands/commands.h"
#include "director/rules/matching.h"
#include "director/run/sequence.h"
#include "figure/figure.h"
#include "format/write/writer.h"
#include "stage/review/phrases.h"
#include "stage/review/read_through.h"
#include "stage/stage.h"
#include "world/things/stickman.h"

#include <string.h>

enum {
    USUAL_TICKS = 10 * TICKS_PER_SECOND,
    MOST_TICKS = 600 * TICKS_PER_SECOND,
    OVERTIME_TICKS = 60 * TICKS_PER_SECOND, // how long a story is given to finish, past the end
    GRACE_TICKS = TICKS_PER_SECOND,         // what may be lost of its last deed without a note
    SETTLING_TICKS = TICKS_PER_SECOND / 3,
    OPAQUE = 0xf0,
};

// There is none for being cancelled or knocked down: something else in the story has done that.
static const char *const ADVICE[] = {
    [REASON_UNREACHABLE] = "there is no way there; bring it nearer, or add steps or a ladder",
    [REASON_NOT_HOLDING] = "it holds nothing; pick_up_prop or lift comes first",
    [REASON_HANDS_FULL] = "the hands are full; drop_prop or put_down comes first",
    [REASON_ALREADY_HELD] = "it is already held; use give_prop or drop_prop",
    [REASON_TOO_HEAVY] = "it is too heavy; lower its \"mass\", or use push_prop",
    [REASON_NOT_GRABBABLE] = "it cannot be moved; make it \"grabbable\" and not \"fixed\"",
    [REASON_TARGET_GONE] = "its actor or target is not on stage; spawn it first",
    [REASON_BLOCKED] = "something is in the way; make room, or choose another spot",
    [REASON_TIMEOUT] = "what it waits for never comes; put & after whichever should overlap",
    [REASON_DUPLICATE_ID] = "that id is taken; choose another",
    [REASON_BAD_VALUE] = "a value is unset or does not fit",
    [REASON_OVER_LIMIT] = "there are too many already",
    [REASON_OCCUPIED] = "the place is taken; choose another",
    [REASON_MISSED] = "it misses; start nearer, or sooner",
    [REASON_NO_SEAT] = "that has no seat; give it a \"seat\", or use a chair",
    [REASON_NO_ROPE] = "it has no rope; fire_rope comes first",
};
_Static_assert(COUNT_OF(ADVICE) == REASON_NO_ROPE + 1, "each reason needs its advice");

#define BIT(name) (1ULL << EVENT_##name)
static const event_types TOLD_EVENTS =
    BIT(PROP_PICKED_UP) | BIT(PROP_THROWN) | BIT(PROP_LANDED) | BIT(HIT) | BIT(STAGGERED) |
    BIT(BLOCKED) | BIT(DODGED) | BIT(RAGDOLLED) | BIT(RECOVERED) | BIT(SAID) | BIT(ZONE_ENTERED);
// A story that is cut off with only these to come has lost nothing.
static const char *const PAUSES[] = {"wait",       "wait_until", "wait_for", "join",
                                     "run_script", "restart",    NULL};
// Commands that their events tell better, or that are no part of a story.
static const char *const UNTOLD[] = {"say",     "pick_up_prop", "block", "dodge",
                                     "pointer", "key",          NULL};

typedef struct rehearsal {
    struct simulation twin;
    struct world *world;
    task_watcher watcher;
    notebook book;
    uint32_t end;        // the scene's last tick
    bool is_overtime;    // past that, only to learn how long the story is
    int late_count;      // the entries that overtime waits for
    uint32_t last_deed;  // when the last of those that does something ended, rules' aside
    uint32_t last_ruled; // likewise, of those of rules
    bool rules_loop;     // one of those has come round again, as a patrol does
    bool has_script;     // the scene's script is under way
    const task *told;    // the latest to have its start told
    int told_beats;      // how many beats there then were
    list warnings;       // the messages that have been noted
} rehearsal;

static bool is_among(const command *order, const char *const *names) {
    return word_index(order->head.record->name, names) >= 0;
}

static bool is_in_a_rule(const entry *place) {
    return strncmp(place->path, "rules", strlen("rules")) == 0;
}

static void on_start(void *context, const task *job) {
    rehearsal *run = context;
    entry *place = notebook_entry(&run->book, job->written);
    run->rules_loop |= place->is_late && place->has_ended && is_in_a_rule(place);
    place->has_started = true;
    place->hidden_ticks = 0;
    bool is_pause = is_among(job->order, PAUSES) && command_type_of(job->order) != &RESTART_COMMAND;
    if (run->is_overtime || is_pause || is_among(job->order, UNTOLD)) return;
    phrase_add_command(&run->book.words, job->order);
    notebook_beat(&run->book, run->world->tick);
    run->told = job;
    run->told_beats = run->book.beat_count;
}

// A scene that has a rule, a wait or an expectation for a failure means it to happen.
static bool is_foreseen(const rehearsal *run, const task *job, reason why) {
    event failure = task_end_event(job, why);
    for (int i = 0; i < run->book.awaited.count; i++) {
        const event *pattern = run->book.awaited.items[i];
        if (pattern->head.record->tag == EVENT_ACTION_FINISHED &&
            (GIVEN(pattern, reason) || GIVEN(pattern, status)) &&
            event_matches(run->world, pattern, &failure))
            return true;
    }
    return false;
}

// A fight is made of blows that do not land.
static bool is_part_of_fight(const task *job, reason why) {
    static const char *const MOVES[] = {"attack", "swing_prop", NULL};
    return is_among(job->order, MOVES) && (why == REASON_BLOCKED || why == REASON_MISSED);
}

static void tell_failure(rehearsal *run, const task *job, reason why, entry *place) {
    notebook *book = &run->book;
    if (is_part_of_fight(job, why)) {
        // Only a defence blocks an attack, and its event has been told.
        if (why == REASON_BLOCKED && word_is(job->order->head.record->name, "attack")) return;
        buffer_add_text(&book->words, job->order->actor);
        buffer_add_text(&book->words, why == REASON_MISSED ? " misses" : " is blocked");
        notebook_beat(book, run->world->tick);
        return;
    }
    if (run->told == job && run->told_beats == book->beat_count && job->ticks <= 1)
        notebook_unsay(book);
    phrase_add_command(&book->words, job->order);
    buffer_add_text(&book->words, ", but fails: ");
    buffer_add_text(&book->words, REASON_NAMES[why]);
    notebook_beat(book, run->world->tick);
    bool needs_player = book->is_interactive && why == REASON_TIMEOUT;
    if (!ADVICE[why] || needs_player || is_foreseen(run, job, why)) return;
    phrase_add_command(&book->words, job->order);
    notebook_note(book, "action_failed", run->world->tick, place, ", but fails (%s): %s",
                  REASON_NAMES[why], ADVICE[why]);
}

static void on_end(void *context, const task *job, int why) {
    rehearsal *run = context;
    entry *place = notebook_entry(&run->book, job->written);
    if (place->is_late && !place->has_ended) {
        run->late_count--;
        if (!is_among(job->order, PAUSES))
            *(is_in_a_rule(place) ? &run->last_ruled : &run->last_deed) = run->world->tick;
    }
    place->has_ended = true;
    if (run->is_overtime) return;
    // A script fails when one of its lines does, which has been told.
    if (why != REASON_NONE && why != REASON_CANCELLED &&
        !command_type_of(job->order)->ends_with_its_script)
        tell_failure(run, job, why, place);
    // A reaction shot may take up part of a line.
    if (3 * place->hidden_ticks <= 2 * job->ticks) return;
    notebook_note(&run->book, "off_screen", run->world->tick - (uint32_t)job->ticks + 1, place,
                  "%s speaks out of the picture; put `shot %s` or `fade clear` before it",
                  job->order->actor, job->order->actor);
    place->hidden_ticks = 0;
}

static void watch_speakers(rehearsal *run) {
    const struct director *director = run->twin.director;
    bounds frame = shot_fitted(director->camera.now, world_aspect(run->world));
    bool is_dark = (film_fade(&director->film, run->world->tick, 1) & 0xff) >= OPAQUE;
    const list *stickmen = &run->world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) {
        const stickman *man = stickmen->items[i];
        if (!man->voice.text) continue;
        vec2 head = figure_joint(man->body, JOINT_HEAD);
        if (!is_dark && bounds_overlap(frame, (bounds){head, head})) continue;
        for (int k = 0; k < man->tasks.count; k++) {
            const task *job = man->tasks.items[k];
            if (job->ticks && job->issuer && command_type_of(job->order)->uses == USES_VOICE)
                notebook_entry(&run->book, job->written)->hidden_ticks++;
        }
    }
}

static void note_once(rehearsal *run, const char *code, const char *subject, const char *message) {
    for (int i = 0; i < run->warnings.count; i++) {
        if (strcmp(run->warnings.items[i], message) == 0) return;
    }
    list_add(&run->warnings, mem_copy_text(message));
    notebook_note(&run->book, code, run->world->tick, &(entry){""}, "%s%s%s",
                  subject ? subject : "", subject ? ": " : "", message);
}

static void note_short_throw(rehearsal *run, const event *thrown) {
    const stickman *man = (const stickman *)world_find(run->world, thrown->source);
    for (int i = 0; man && i < man->tasks.count; i++) {
        const task *job = man->tasks.items[i];
        if (!job->issuer || !word_is(job->order->head.record->name, "throw_prop")) continue;
        phrase_add_command(&run->book.words, job->order);
        notebook_note(&run->book, "out_of_range", run->world->tick,
                      notebook_entry(&run->book, job->written),
                      ", but falls short; raise its force, or start nearer");
        return;
    }
}

static void tell_events(rehearsal *run) {
    const struct world *world = run->world;
    for (int i = 0; i < world->events.count; i++) {
        const event *happened = world->events.items[i];
        if (happened->type == EVENT_WARNING)
            note_once(run, "warning", happened->source ? happened->source : happened->rule_id,
                      happened->message);
        if (happened->type == EVENT_PROP_THROWN && !happened->in_range)
            note_short_throw(run, happened);
        if (!(TOLD_EVENTS & event_type_bit((int)happened->type))) continue;
        // Props bounce on the floor many times over, and settle into their places at the start.
        bool is_noise = happened->type == EVENT_HIT &&
                        (word_is(happened->target, "floor") || world->tick < SETTLING_TICKS);
        if (is_noise) continue;
        phrase_add(&run->book.words, EVENTS.members[happened->type], happened);
        notebook_beat(&run->book, world->tick);
    }
}

// Calls `visit` for each command that has been issued and has not ended.
static void each_task(rehearsal *run, void (*visit)(rehearsal *run, const task *job)) {
    const list *stickmen = &run->world->things[THING_STICKMAN];
    for (int i = 0; i <= stickmen->count; i++) {
        const list *tasks = i < stickmen->count ? &((const stickman *)stickmen->items[i])->tasks
                                                : &run->twin.director->stage_tasks;
        for (int k = 0; k < tasks->count; k++) {
            if (((const task *)tasks->items[k])->issuer) visit(run, tasks->items[k]);
        }
    }
}

// What has ended before is part of a loop, which has to be cut off somewhere.
static bool mark_late(rehearsal *run, const command *order) {
    entry *place = notebook_entry(&run->book, order);
    if (place->has_ended || place == &run->book.input) return false;
    run->late_count++;
    return place->is_late = true;
}

static void mark_late_task(rehearsal *run, const task *job) {
    mark_late(run, job->written);
}

static void note_stuck_task(rehearsal *run, const task *job) {
    entry *place = notebook_entry(&run->book, job->written);
    if (!place->is_late || place->has_ended) return;
    const char *name = job->order->head.record->name;
    const event *wanted =
        word_is(name, "wait_for") ? ((const wait_for_command *)job->order)->event : NULL;
    if (wanted && (run->book.is_interactive || wanted->head.record->tag == EVENT_SIGNAL)) return;
    if (!job->ticks && job->man && figure_state_of(job->man->body) != FIGURE_ANIMATED) {
        phrase_add_command(&run->book.words, job->order);
        notebook_note(&run->book, "never_started", run->end, place,
                      ": this never starts, as %s stays down; put `%s: recover` before it",
                      job->order->actor, job->order->actor);
    } else if (job->ticks && job->issuer->awaited == job && !word_is(name, "join") &&
               job->issuer->next < job->issuer->steps.count) {
        phrase_add_command(&run->book.words, job->order);
        notebook_note(&run->book, "never_started", run->end, place,
                      ": this does not end, so what follows never starts%s",
                      wanted ? "; put & after the action that causes it" : "; put & after it");
    }
}

static bool is_script_running(const rehearsal *run) {
    const list *all = &run->twin.director->sequences;
    for (int i = 0; i < all->count; i++) {
        const sequence *steps = all->items[i];
        if (steps->steps.items == run->twin.file.scene->script.items) return true;
    }
    return false;
}

// Leaves in `unstarted` the first deed of each sequence that has yet to be issued.
static void begin_overtime(rehearsal *run, list *unstarted) {
    each_task(run, mark_late_task);
    const list *all = &run->twin.director->sequences;
    for (int i = 0; i < all->count; i++) {
        const sequence *steps = all->items[i];
        bool is_first = true;
        for (int k = steps->next; k < steps->steps.count; k++) {
            const command *order = sequence_step(steps, k);
            if (!mark_late(run, order) || !is_first || is_among(order, PAUSES)) continue;
            list_add(unstarted, (void *)order);
            is_first = false;
        }
    }
    // A scene with no duration has no end to be cut off by.
    run->is_overtime = run->twin.file.scene->duration > 0;
}

static void note_cut_off(rehearsal *run, const list *unstarted) {
    if (!run->rules_loop && run->last_ruled > run->last_deed) run->last_deed = run->last_ruled;
    if (!run->is_overtime || run->last_deed <= run->end + (unstarted->count ? 0 : GRACE_TICKS))
        return;
    notebook *book = &run->book;
    int needed = (int)(run->last_deed / TICKS_PER_SECOND) + 1;
    notebook_note(book, "cut_off", run->end, &(entry){"duration"},
                  "the story is cut off; it needs a \"duration\" of %d%s", needed,
                  run->late_count ? " or more" : "");
    for (int i = 0; i < unstarted->count; i++) {
        entry *place = notebook_entry(book, unstarted->items[i]);
        if (!place->has_started || (run->rules_loop && is_in_a_rule(place))) continue;
        phrase_add_command(&book->words, unstarted->items[i]);
        notebook_note(book, "never_started", run->end, place,
                      ": this never starts, as the scene ends first; lengthen its \"duration\"");
    }
}

static bool play_tick(rehearsal *run, refusal *why) {
    if (!simulation_apply_tick(&run->twin, run->world->tick, why)) return false;
    if (!run->is_overtime) {
        tell_events(run);
        watch_speakers(run);
    }
    bool had_script = run->has_script;
    run->has_script = is_script_running(run);
    if (had_script && !run->has_script) {
        buffer_add_text(&run->book.words,
                        run->is_overtime ? "the script would end" : "the script ends");
        notebook_beat(&run->book, run->world->tick);
    }
    return true;
}

static void rehearse(void *context) {
    rehearsal *run = context;
    const scene_def *scene = run->twin.file.scene;
    refusal why;
    run->twin.director = director_create(scene);
    run->twin.director->watcher = &run->watcher;
    run->world = director_world(run->twin.director);
    run->has_script = scene->script.count;
    read_through(&run->book, scene, &run->twin.recorded);
    uint32_t wanted = scene->duration > 0 ? (uint32_t)ticks_in(scene->duration) : USUAL_TICKS;
    run->end = wanted < MOST_TICKS ? wanted : MOST_TICKS;
    bool is_playing = true;
    while (is_playing && run->world->tick < run->end) is_playing = play_tick(run, &why);
    list unstarted = {0};
    if (is_playing && run->end == wanted) begin_overtime(run, &unstarted);
    while (is_playing && run->world->tick < run->end + OVERTIME_TICKS &&
           (run->late_count > 0 || (run->is_overtime && run->last_ruled && !run->rules_loop)))
        is_playing = play_tick(run, &why);
    run->book.notes.failed |= !is_playing;
    if (!is_playing) return;
    note_cut_off(run, &unstarted);
    each_task(run, note_stuck_task);
}

const char *stickstage_rehearse(stickstage *stage) {
    rehearsal run = {.twin = *stage->simulation,
                     .watcher = {on_start, on_end, &run},
                     .book.input.path = "inputs"};
    notebook *book = &run.book;
    arena *memory = run.twin.memory = arena_create(stage->options.memory_limit);
    bool played = memory && arena_run(memory, rehearse, &run);
    arena_destroy(memory);
    buffer *out = stage_begin_reply(stage, REPLY_REHEARSAL);
    open_object(out, NULL);
    open_list(out, "beats");
    buffer_add(out, book->beats.bytes, book->beats.size);
    close_list(out);
    open_list(out, "notes");
    buffer_add(out, book->notes.bytes, book->notes.size);
    close_list(out);
    close_object(out);
    out->failed |= !played || book->beats.failed || book->notes.failed;
    buffer_free(&book->beats);
    buffer_free(&book->notes);
    buffer_free(&book->words);
    return stage_end_reply(stage, out);
}
