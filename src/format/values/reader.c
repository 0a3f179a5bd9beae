#include "format/values/reader.h"

#include "format/json/text.h"

#include <stdio.h>
#include <string.h>

typedef struct job {
    reader *r;
    void (*work)(reader *r, void *context);
    void *context;
    bool accepted;
} job;

bool reader_open(reader *r, const void *bytes, size_t size, int depth) {
    buffer text = {0};
    if (text_decode(&text, bytes, size, r->why)) r->root = json_parse(text.bytes, depth, r->why);
    buffer_free(&text);
    return r->root;
}

bool reader_open_text(reader *r, const void *bytes, size_t size) {
    buffer text = {0};
    if (text_decode(&text, bytes, size, r->why)) {
        r->root = cJSON_CreateString(text.bytes);
        if (!r->root) refuse_for_memory(r->why);
    }
    buffer_free(&text);
    return r->root;
}

void reader_close(reader *r) {
    for (int i = 0; i < MAX_SCRIPT_NESTING; i++) {
        script_frame *script = &r->scripts[i];
        cJSON_Delete(script->line);
        buffer_free(&script->text);
        buffer_free(&script->word);
        buffer_free(&script->pinned);
    }
    cJSON_Delete(r->root);
    buffer_free(&r->scratch);
    *r = (reader){.why = r->why};
}

static bool holds(const cJSON *tree, const cJSON *node) {
    for (const cJSON *item = tree->child; item; item = item->next) {
        if (holds(item, node)) return true;
    }
    return tree == node;
}

void path_add_step(refusal *why, const char *key, int index) {
    size_t size = strlen(why->path);
    char *end = why->path + size;
    size_t room = sizeof why->path - size;
    if (!key) {
        (void)snprintf(end, room, "[%d]", index);
        return;
    }
    quotation shown = quote(key);
    bool plain = *key && strlen(shown.text) == strlen(key) + 2 && !strpbrk(key, " .[]");
    (void)snprintf(end, room, "%s%s%s", plain ? &"."[!size] : "[", plain ? key : shown.text,
                   plain ? "" : "]");
}

// Paths are worked out only now, so that reading good input pays nothing for them.
static void trace_path(refusal *why, const cJSON *tree, const cJSON *node) {
    int index = 0;
    for (const cJSON *item = tree->child; item; item = item->next, index++) {
        if (!holds(item, node)) continue;
        path_add_step(why, cJSON_IsObject(tree) ? item->string : NULL, index);
        trace_path(why, item, node);
        return;
    }
}

static void place_in_script(reader *r) {
    refusal *why = r->why;
    const cJSON *node = r->script_depth > 1 ? r->scripts[1].origin : r->blamed;
    refusal_place(why, r->scripts[0].text.bytes, (size_t)node->valueint);
    if (r->root_is_script) return;
    refusal inner = *why;
    refuse(why, inner.code, "line %d, column %d: %s", inner.line, inner.column, inner.message);
    memcpy(why->subject, inner.subject, sizeof why->subject);
    why->script_line = inner.line;
    why->script_column = inner.column;
    why->cause_at = (int)strcspn(why->message, ":") + 2;
    trace_path(why, r->root, r->scripts[0].origin);
}

bool reader_attempt(reader *r, void (*work)(reader *r, void *context), void *context) {
    jmp_buf *outer = r->escape;
    jmp_buf here;
    if (setjmp(here)) {
        r->escape = outer;
        return false;
    }
    r->escape = &here;
    work(r, context);
    r->escape = outer;
    return true;
}

static void run_job(void *context) {
    job *task = context;
    task->accepted = reader_attempt(task->r, task->work, task->context);
}

bool reader_run(reader *r, arena *memory, void (*work)(reader *r, void *context), void *context) {
    job task = {.r = r, .work = work, .context = context};
    r->scope = (reading_scope){0};
    if (!memory || !arena_run(memory, run_job, &task)) return refuse_for_memory(r->why);
    if (task.accepted || !r->blamed) return task.accepted;
    if (r->script_depth) {
        place_in_script(r);
    } else {
        trace_path(r->why, r->root, r->blamed);
    }
    return false;
}

void reader_refuse(reader *r, const cJSON *node, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    refuse_with(r->why, code, format, arguments);
    va_end(arguments);
    if (cJSON_IsString(node) && strlen(node->valuestring) < sizeof r->why->subject) {
        memcpy(r->why->subject, node->valuestring, strlen(node->valuestring));
    }
    r->blamed = node;
    longjmp(*r->escape, 1);
}

void reader_refuse_type(reader *r, const cJSON *node, const char *wanted) {
    quotation found = {"null"};
    if (cJSON_IsString(node)) found = quote(node->valuestring);
    if (cJSON_IsNumber(node)) found = (quotation){"a number"};
    if (cJSON_IsTrue(node)) found = (quotation){"true"};
    if (cJSON_IsFalse(node)) found = (quotation){"false"};
    if (cJSON_IsArray(node)) found = (quotation){"a list"};
    if (cJSON_IsObject(node)) found = (quotation){"an object"};
    reader_refuse(r, node, "wrong_type", "expected %s but found %s", wanted, found.text);
}

void reader_need(reader *r, bool allocated) {
    if (allocated) return;
    refuse_for_memory(r->why);
    r->blamed = NULL;
    longjmp(*r->escape, 1);
}

void reader_set_text(reader *r, cJSON *node, const char *text) {
    if (cJSON_IsString(node) && strcmp(node->valuestring, text) == 0) return;
    reader_need(r, json_set_text(node, (text_span){text, strlen(text)}));
}

void reader_respell(reader *r, cJSON *node, const char *name) {
    r->respellings += strcmp(node->valuestring, name) != 0;
    reader_set_text(r, node, name);
}

const char *reader_word(reader *r, cJSON *node, const char *wanted) {
    if (cJSON_IsNumber(node)) reader_set_text(r, node, NUMERAL(node->valuedouble));
    if (!cJSON_IsString(node)) reader_refuse_type(r, node, wanted);
    text_span word = word_trim(node->valuestring);
    if (!word.length) reader_refuse_type(r, node, wanted);
    if (word.length != strlen(node->valuestring)) reader_need(r, json_set_text(node, word));
    return node->valuestring;
}

const char *reader_print(reader *r, cJSON *node) {
    buffer_clear(&r->scratch);
    json_print(&r->scratch, node);
    reader_need(r, !r->scratch.failed);
    return r->scratch.bytes;
}
