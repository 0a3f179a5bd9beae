#include "stage/review/read_through.h"

#include "base/arena.h"
#include "base/formula.h"
#include "catalogue/catalogue.h"
#include "director/commands/commands.h"
#include "format/values/reader.h"

#include <string.h>

enum { VARIABLES, SIGNALS, SORT_COUNT };

static const char DECLARE_IT[] = "; give it a value under \"variables\"";

typedef struct mention {
    const char *name;
    entry place;
    int sort;
    bool is_early; // it also stands outside the rules, or in one for the start
} mention;

typedef struct reading {
    notebook *book;
    refusal at; // only its path, which is that of what is being read
    int line;
    bool is_at_start; // the last rule was one for the start
    name_table given[SORT_COUNT], wanted[SORT_COUNT];
    list givings, wants; // of `mention`: where each name is first set or sent, and first used
} reading;

static void read_definition(reading *job, const void *def);

static entry here(const reading *job) {
    return (entry){mem_copy_text(job->at.path), job->line};
}

static void note_name(reading *job, int sort, bool is_given, const char *name) {
    name_table *known = &(is_given ? job->given : job->wanted)[sort];
    if (!name) return;
    mention *found = name_table_find(known, name);
    if (!found) {
        found = MEM_NEW(mention);
        *found = (mention){name, here(job), sort};
        name_table_add(known, name, found);
        list_add(is_given ? &job->givings : &job->wants, found);
    }
    found->is_early |= job->is_at_start || !word_after(job->at.path, "rules");
}

static void read_variable(reading *job, const char *name, const formula *sum) {
    if (!sum) note_name(job, VARIABLES, false, name);
    for (int i = 0; sum && i < sum->count; i++) {
        if (sum->steps[i].operation == FORMULA_VARIABLE)
            note_name(job, VARIABLES, false, sum->steps[i].name);
    }
}

// Braces round more than one word are more likely meant to be seen.
static void read_wording(reading *job, const char *text) {
    while (text && (text = strchr(text, '{'))) {
        size_t length = strcspn(++text, "{} \":,");
        if (length && text[length] == '}')
            note_name(job, VARIABLES, false, memcpy(mem_alloc(length + 1), text, length));
    }
}

static void read_name(reading *job, const record *type, const char *name) {
    bool is_signal = word_is(type->name, "signal");
    bool is_command = type == &SIGNAL_COMMAND.record || type == &SET_VARIABLE_COMMAND.record ||
                      type == &ADD_VARIABLE_COMMAND.record;
    if (is_signal || strstr(type->name, "variable")) note_name(job, is_signal, is_command, name);
}

// A script's line is one place, whatever is inside it.
static void read_items(reading *job, const field *member, def_list items) {
    char *end = strchr(job->at.path, '\0');
    int line = job->line;
    bool are_commands = member->type == FIELD_SCRIPT || member->family == &COMMANDS;
    for (int i = 0; i < items.count; i++) {
        const command *order = field_list_at(member, items, i);
        if (!are_commands || !order->is_in_text) {
            path_add_step(&job->at, NULL, are_commands ? order->place : i);
        } else if (!line) {
            job->line = order->place;
        }
        if (are_commands) *notebook_add_entry(job->book, order) = here(job);
        read_definition(job, order);
        *end = '\0';
    }
    job->line = line;
}

static void read_member(reading *job, const void *def, const field *member) {
    const void *at = (const char *)def + member->offset;
    const record *type = ((const definition *)def)->record;
    char *end = strchr(job->at.path, '\0');
    switch (member->type) {
    case FIELD_NAME:
        read_name(job, type, *(const char *const *)at);
        break;
    case FIELD_TEXT:
        if (word_is(member->name, "text")) read_wording(job, *(const char *const *)at);
        break;
    case FIELD_VALUE: {
        const value *given = at;
        if (given->kind == VALUE_VARIABLE) read_variable(job, given->text, given->formula);
        break;
    }
    case FIELD_VARIABLES:
        for (int i = 0; i < ((const def_list *)at)->count; i++)
            note_name(job, VARIABLES, true,
                      ((const named_value *)((const def_list *)at)->items)[i].name);
        break;
    case FIELD_CHANGE:
        for (int i = 0; i < SUBJECT_COUNT; i++)
            read_definition(job, (*(const change *const *)at)->subjects[i].def);
        break;
    case FIELD_EMBEDDED:
        job->book->is_interactive |= word_is(member->name, "controls");
        read_definition(job, at);
        break;
    case FIELD_OBJECT:
        job->book->is_interactive |= word_is(member->name, "controls");
        if (member->family == &EVENTS) list_add(&job->book->awaited, *(void *const *)at);
        if (type == &RULE_RECORD) path_add_step(&job->at, member->name, 0);
        read_definition(job, *(const void *const *)at);
        break;
    case FIELD_LIST:
    case FIELD_SCRIPT:
        if (!job->line) path_add_step(&job->at, member->name, 0);
        read_items(job, member, *(const def_list *)at);
        break;
    default:
        break;
    }
    *end = '\0';
}

static void read_definition(reading *job, const void *def) {
    if (!def) return;
    const definition *head = def;
    const record *type = head->record;
    job->book->is_interactive |=
        word_after(type->name, "key_") || type == EVENTS.members[EVENT_CLICKED];
    if (type == &RULE_RECORD)
        job->is_at_start = ((const rule_def *)def)->when->head.record->tag == EVENT_START;
    for (const binding *bound = head->bindings; bound; bound = bound->next)
        read_variable(job, bound->variable, bound->formula);
    for (const field *member = type->fields; member != type->fields + type->field_count; member++) {
        if (member->offset && definition_has(def, member->offset)) read_member(job, def, member);
    }
}

static bool is_in_take(const take *inputs, const char *name) {
    for (size_t i = 0; i < inputs->count; i++) {
        if (strstr(inputs->inputs[i].json, name)) return true;
    }
    return false;
}

// A host may send any signal, so one is doubted only where another, much like it, goes unheard.
static void doubt(const reading *job, mention *want) {
    suggestion search = {.typed = want->name};
    for (int i = 0; i < job->givings.count; i++) {
        const mention *given = job->givings.items[i];
        bool is_heard = given->sort && name_table_find(&job->wanted[SIGNALS], given->name);
        if (given->sort == want->sort && !is_heard) suggestion_offer(&search, given->name);
    }
    const char *hint = suggestion_is_close(&search) ? suggestion_hint(&search) : NULL;
    if (want->sort == VARIABLES) {
        notebook_note(job->book, "unset_variable", 0, &want->place,
                      "the variable %s is never set%s", QUOTED(want->name),
                      hint ? hint : DECLARE_IT);
    } else if (hint) {
        notebook_note(job->book, "never_started", 0, &want->place, "the signal %s is never sent%s",
                      QUOTED(want->name), hint);
    }
}

void read_through(notebook *book, const scene_def *scene, const take *inputs) {
    enum { MOST_DOUBTS = 100 };
    reading job = {book};
    read_definition(&job, scene);
    for (int i = 0, doubts = 0; i < job.wants.count && doubts < MOST_DOUBTS; i++) {
        mention *want = job.wants.items[i];
        const mention *given = name_table_find(&job.given[want->sort], want->name);
        if (given && !given->is_early && word_after(want->place.path, "labels")) {
            notebook_note(book, "unset_variable", 0, &want->place,
                          "the variable %s is shown before a rule sets it%s", QUOTED(want->name),
                          DECLARE_IT);
        }
        if (given) continue;
        if (!is_in_take(inputs, want->name)) doubt(&job, want);
        doubts++;
    }
}
