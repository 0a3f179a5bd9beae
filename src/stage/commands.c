// Commands from a host: each is checked in an arena of its own, then recorded for the next step.
#include "catalogue/catalogue.h"
#include "director/actions/actions.h"
#include "format/read/read_command.h"
#include "format/write/write_state.h"
#include "stage/stage.h"

// In a saved scene a command sits inside the scene and its `inputs`.
enum { DEPTH_IN_A_SCENE = 2 };

typedef struct request {
    stickstage *stage;
    reader r;
    stickstage_ticket ticket;
} request;

static const char *known_rule(reader *r, const pending_names *ahead, cJSON *node) {
    suggestion search = {.typed = node->valuestring};
    if (pending_names_rule_index(ahead, search.typed) >= 0) return search.typed;
    const char *alike = NULL;
    int fits = 0;
    for (int i = 0; i < ahead->rules.count; i++) {
        const char *id = ((const rule_def *)ahead->rules.items[i])->id;
        suggestion_offer(&search, id);
        if (names_alike(id, search.typed) && !fits++) alike = id;
    }
    if (fits == 1) return alike;
    reader_refuse(r, node, "unknown_id", "no rule %s%s", QUOTED(search.typed),
                  suggestion_hint(&search));
}

static bool names_a_rule(const command *order) {
    const command_type *type = command_type_of(order);
    return type == &ADD_RULE_COMMAND || type == &UPDATE_RULE_COMMAND ||
           type == &REMOVE_RULE_COMMAND || type == &MOVE_RULE_COMMAND;
}

static void check_rule_edit(reader *r, const pending_names *ahead, const command *order) {
    cJSON *rule = json_member(r->root, "rule");
    cJSON *id = rule ? json_member(rule, "id") : json_member(r->root, "rule_id");
    if (command_type_of(order) != &ADD_RULE_COMMAND) {
        reader_set_text(r, id, known_rule(r, ahead, id));
    } else if (ahead->rules.count >= MAX_RULES) {
        reader_refuse(r, rule, "too_many", "the limit on rules is %d", MAX_RULES);
    } else if (id && pending_names_rule_index(ahead, id->valuestring) >= 0) {
        reader_refuse(r, id, "duplicate_id", "duplicate id %s; another rule has it",
                      QUOTED(id->valuestring));
    }
}

// The first reading finds the ids that the command itself gives; the second checks all names.
const command *stage_read_command(stickstage *stage, reader *r) {
    r->memory = pool_create();
    r->hints = &stage->simulation->file.names;
    const command *draft = read_command(r, r->root);
    if (!r->saw_names && !names_a_rule(draft)) return draft;

    reader_need(r, pending_names_update(&stage->ahead, stage->simulation, r->why));
    if (names_a_rule(draft)) check_rule_edit(r, &stage->ahead, draft);
    directory *names = MEM_NEW(directory);
    names->outer = &stage->ahead.names;
    directory_declare(names, draft);
    r->names = names;
    r->for_take = true;
    return read_command(r, r->root);
}

static void pass_over(reader *r, stickstage *stage, stickstage_ticket ticket) {
    buffer_add(&stage->passed_over, &ticket, sizeof ticket);
    reader_need(r, !stage->passed_over.failed);
}

static bool take_has_a_future(const struct simulation *simulation) {
    const take *recorded = &simulation->recorded;
    if (!recorded->count) return false;
    // Pending inputs come last within their tick.
    size_t next = take_after(recorded, simulation_tick(simulation));
    return next < recorded->count &&
           !(recorded->inputs[next].pending && recorded->inputs[recorded->count - 1].pending);
}

// A hover would cut a rewound take short, or end a recorded drag. Short of that, the hover of an
// element's visitor, which is never replayed, is heard among the page's commands.
static bool passes_over_hover(const reader *r, const struct simulation *simulation) {
    bool harmless =
        !simulation_is_rewound(simulation) && !director_world(simulation->director)->pointer.down;
    return take_has_a_future(simulation) && !(harmless && json_member(r->root, "$visitor"));
}

// Of several hovers in a row within one tick, only the last matters.
static void drop_earlier_hover(reader *r, stickstage *stage) {
    take *recorded = &stage->simulation->recorded;
    if (recorded->count < 2) return;
    size_t index = recorded->count - 2;
    const input *earlier = &recorded->inputs[index];
    if (!earlier->pending || !earlier->hover) return;
    if (earlier->ticket > stage->cancelled_up_to) pass_over(r, stage, earlier->ticket);
    take_remove(recorded, index, index + 1);
    if (stage->ahead.noted > index) stage->ahead.noted--;
}

static void accept_command(reader *r, void *context) {
    request *asked = context;
    stickstage *stage = asked->stage;
    const command *order = stage_read_command(stage, r);
    const pointer_command *pointer =
        command_type_of(order) == &POINTER_COMMAND ? (const pointer_command *)order : NULL;
    bool down = pointer && GIVEN(pointer, down) ? pointer->down : stage->button_down;
    bool hovers = pointer && GIVEN(pointer, position) && !down && !stage->button_down;
    // One with an id is owed its `action_finished`, so no later hover takes its place.
    input entry = {.ticket = stage->last_ticket + 1,
                   .hover = hovers && !json_member(r->root, "id"),
                   .json = (char *)reader_print(r, r->root)};
    if (hovers && passes_over_hover(r, stage->simulation)) {
        pass_over(r, stage, entry.ticket);
    } else {
        reader_need(r, simulation_record(stage->simulation, entry));
        if (hovers) drop_earlier_hover(r, stage);
    }
    stage->button_down = down;
    asked->ticket = ++stage->last_ticket;
}

// Runs `work` on the request's document, unless opening that failed.
static bool serve(request *asked, void (*work)(reader *r, void *context)) {
    arena *scratch = arena_create(asked->stage->options.memory_limit);
    bool served = asked->r.root && reader_run(&asked->r, scratch, work, asked);
    arena_destroy(scratch);
    reader_close(&asked->r);
    return served || stage_fail(asked->stage);
}

stickstage_ticket stickstage_command(stickstage *stage, const char *json, size_t size) {
    request asked = {.stage = stage, .r.why = &stage->why};
    reader_open(&asked.r, json, size, DEPTH_IN_A_SCENE);
    serve(&asked, accept_command);
    return asked.ticket;
}

static bool serve_script(request *asked, const void *bytes, size_t size,
                         void (*work)(reader *r, void *context)) {
    asked->r = (reader){.why = &asked->stage->why, .root_is_script = true};
    if (reader_open_text(&asked->r, bytes, size)) wrap_in_command(&asked->r, &RUN_SCRIPT_COMMAND);
    return serve(asked, work);
}

stickstage_ticket stickstage_run_script(stickstage *stage, const void *bytes, size_t size) {
    request asked = {.stage = stage};
    serve_script(&asked, bytes, size, accept_command);
    return asked.ticket;
}

static void translate_line(reader *r, void *context) {
    stickstage *stage = ((request *)context)->stage;
    if (((const script_command *)stage_read_command(stage, r))->script.count != 1) {
        reader_refuse(r, r->root, "syntax", "expected one command");
    }
    json_print(stage_begin_reply(stage, REPLY_LINE), r->scripts[0].line);
}

const char *stickstage_read_line(stickstage *stage, const void *bytes, size_t size) {
    if (!serve_script(&(request){.stage = stage}, bytes, size, translate_line)) return NULL;
    return stage_end_reply(stage, &stage->replies[REPLY_LINE]);
}

static void accept_rule(reader *r, void *context) {
    accept_command(r, context);
    buffer *out = stage_begin_reply(((request *)context)->stage, REPLY_RULE_ID);
    buffer_add_text(out, json_member(json_member(r->root, "rule"), "id")->valuestring);
}

const char *stickstage_add_rule(stickstage *stage, const char *json, size_t size) {
    request asked = {.stage = stage, .r.why = &stage->why};
    if (reader_open(&asked.r, json, size, DEPTH_IN_A_SCENE + 1)) {
        wrap_in_command(&asked.r, &ADD_RULE_COMMAND);
    }
    if (!serve(&asked, accept_rule)) return NULL;
    return stage_end_reply(stage, &stage->replies[REPLY_RULE_ID]);
}

typedef reason previewer(const struct world *world, const command *order, path_preview *preview);

static void answer_preview(reader *r, stickstage *stage, const command_type *type,
                           previewer *look_ahead, const char *verdict) {
    assume_command_type(r, type);
    const command *order = stage_read_command(stage, r);
    if (command_type_of(order) != type) {
        reader_refuse_type(r, json_member(r->root, "type"),
                           type == &WALK_TO_COMMAND ? "\"walk_to\"" : "\"throw_prop\"");
    }
    path_preview *preview = MEM_NEW(path_preview);
    reason failure = look_ahead(director_world(stage->simulation->director), order, preview);
    if (failure != REASON_NONE) {
        reader_refuse(r, r->root, REASON_NAMES[failure], "this %s would fail: %s",
                      type == &WALK_TO_COMMAND ? "walk" : "throw", REASON_NAMES[failure]);
    }
    write_preview(stage_begin_reply(stage, REPLY_PREVIEW), preview, verdict);
}

static void answer_throw(reader *r, void *context) {
    answer_preview(r, ((request *)context)->stage, &THROW_PROP_COMMAND, preview_throw, "in_range");
}

static void answer_walk(reader *r, void *context) {
    answer_preview(r, ((request *)context)->stage, &WALK_TO_COMMAND, preview_walk, "reachable");
}

static const char *serve_preview(stickstage *stage, const char *json, size_t size,
                                 void (*answer)(reader *r, void *context)) {
    request asked = {.stage = stage, .r.why = &stage->why};
    reader_open(&asked.r, json, size, DEPTH_IN_A_SCENE);
    if (!serve(&asked, answer)) return NULL;
    return stage_end_reply(stage, &stage->replies[REPLY_PREVIEW]);
}

const char *stickstage_preview_throw(stickstage *stage, const char *json, size_t size) {
    return serve_preview(stage, json, size, answer_throw);
}

const char *stickstage_preview_walk(stickstage *stage, const char *json, size_t size) {
    return serve_preview(stage, json, size, answer_walk);
}
