// Lists every independent error in a scene. The reader stops at its first, so this cuts out what it
// blamed and reads again, and keeps quiet about whatever only follows from a cut.
#include "format/write/writer.h"
#include "stage/stage.h"

#include <string.h>

enum { MOST_ERRORS = 100, MOST_READINGS = 300, MOST_BYTES_READ = 32 << 20 };

typedef struct pruning {
    // What is left of the scene. A node's `valueint` is twice its first index, and one more once
    // something has been cut from within it.
    cJSON *root;
    buffer lost; // what has been cut and may have declared a name
    refusal why; // the latest
} pruning;

static void number_nodes(cJSON *tree) {
    int index = 0;
    for (cJSON *item = tree->child; item; item = item->next) {
        item->valueint = 2 * index++;
        number_nodes(item);
    }
}

// The item of `tree` that `*path` starts with, which it then steps past; or NULL.
static cJSON *step_into(const cJSON *tree, const char **path, bool is_root) {
    int index = 0;
    for (cJSON *item = tree->child; item; item = item->next) {
        refusal step;
        memcpy(step.path, is_root ? "" : "$", 2 - is_root);
        path_add_step(&step, item->string, index++);
        const char *rest = word_after(*path, step.path + !is_root);
        if (!rest || !strchr(".[", *rest)) continue;
        *path = rest;
        return item;
    }
    return NULL;
}

// Blanks the command that a line belongs to, which may go on for as long as a bracket is open. It
// keeps the line ends, so that the other lines keep their numbers.
static void blank_command(pruning *job, cJSON *script) {
    buffer text = {0};
    buffer_add_text(&text, script->valuestring ? script->valuestring : "");
    for (const cJSON *line = script->child; line; line = line->next) {
        buffer_add_text(&text, line->valuestring);
        buffer_add_text(&text, "\n");
    }
    if (!text.failed) {
        char *start = text.bytes;
        char *at = start;
        bool is_quoted = false;
        for (int line = 1, depth = 0; *at; at++) {
            is_quoted ^= *at == '"';
            if (is_quoted && *at == '\\' && at[1]) at++;
            if (!is_quoted) depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
            if (*at != '\n') continue;
            is_quoted = false;
            bool is_reached = line++ >= job->why.script_line;
            if (depth > 0) continue;
            if (is_reached) break;
            start = at + 1;
            depth = 0;
        }
        size_t kept = job->lost.size;
        buffer_add(&job->lost, start, (size_t)(at - start));
        if (!job->lost.failed && !strstr(job->lost.bytes + kept, "spawn"))
            job->lost.bytes[job->lost.size = kept] = '\0';
        for (; start < at; start++) *start = *start == '\n' ? '\n' : ' ';
        cJSON_Delete(script->child);
        script->child = NULL;
    }
    job->lost.failed |= text.failed || !json_set_text(script, (text_span){text.bytes, text.size});
    buffer_free(&text);
}

// Saves a thing or a rule from being cut whole, with its id and whatever else is wrong in it.
static bool supply_missing_key(cJSON *node, const refusal *why) {
    bool is_thing = strstr(why->message, "needs \"position\"");
    bool is_rule = strstr(why->message, "needs \"when\"");
    return word_is(why->code, "missing_key") && (is_thing || is_rule) &&
           cJSON_AddItemToObjectCS(node, is_thing ? "position" : "when",
                                   cJSON_Parse(is_thing ? "[0,0]" : "{\"type\":\"start\"}"));
}

static bool is_lost_name(const pruning *job) {
    static const char *const CODES[] = {"unknown_id",   "unknown_kind", "unknown_figure",
                                        "unknown_clip", "unknown_name", NULL};
    const char *name = job->why.subject;
    return *name && word_index(job->why.code, CODES) >= 0 && job->lost.bytes &&
           strstr(job->lost.bytes, QUOTED(name));
}

static void write_fault(buffer *out, const refusal *why, const char *path) {
    open_object(out, NULL);
    put_text(out, "code", why->code);
    put_text(out, "path", path);
    put_text(out, "message", why->message);
    put_number(out, "line", why->line);
    put_number(out, "column", why->column);
    close_line(out);
}

// Cuts out what the latest error blames. Returns whether that error is worth telling, with the
// path that it had before any cut in `first`.
static bool cut(pruning *job, refusal *first) {
    const refusal *why = &job->why;
    const char *path = why->path;
    cJSON *parent = NULL;
    cJSON *node = job->root;
    for (cJSON *item; (item = step_into(node, &path, !parent)); node = item) {
        path_add_step(first, item->string, item->valueint / 2);
        (parent = node)->valueint |= 1;
    }
    strncat(first->path, path, sizeof first->path - strlen(first->path) - 1);
    bool is_news = (why->script_line || !(node->valueint & 1)) && !is_lost_name(job);
    if (why->script_line && !*path) {
        blank_command(job, node);
    } else if (!*path && supply_missing_key(node, why)) {
        return is_news;
    } else if (parent && parent->string && word_is(parent->string, "script")) {
        // A script's list goes by its lines, so an empty one takes this one's place.
        cJSON_Delete(node->child);
        node->child = NULL;
        job->lost.failed |= !json_set_text(node, (text_span){"", 0});
    } else if (parent) {
        if (!word_after(why->code, "unknown_") || word_is(why->code, "unknown_key")) {
            put_key(&job->lost, node->string ? node->string : "");
            json_print(&job->lost, node);
        }
        cJSON_Delete(cJSON_DetachItemViaPointer(parent, node));
    } else {
        cJSON_Delete(job->root);
        job->root = NULL;
    }
    return is_news;
}

static bool is_accepted(const stickstage *stage, const void *bytes, size_t size, refusal *why) {
    struct simulation *loaded = simulation_load(&stage->options, bytes, size, why);
    simulation_destroy(loaded);
    return loaded;
}

const char *stickstage_check(stickstage *stage, const void *bytes, size_t size) {
    buffer *out = stage_begin_reply(stage, REPLY_FAULTS);
    pruning job = {0};
    if (is_accepted(stage, bytes, size, &job.why)) return stage_end_reply(stage, out);
    refusal unread;
    reader r = {.why = &unread};
    if (!*job.why.path || !reader_open(&r, bytes, size, 0)) {
        write_fault(out, &job.why, job.why.path);
        return stage_end_reply(stage, out);
    }
    number_nodes(job.root = r.root);
    buffer text = {0};
    size_t bytes_read = 0;
    for (int told = 0, readings = 0; told < MOST_ERRORS && readings < MOST_READINGS; readings++) {
        refusal first = {0};
        if (cut(&job, &first)) {
            write_fault(out, &job.why, first.path);
            told++;
        }
        if (!job.root || job.lost.failed || (bytes_read += size) > MOST_BYTES_READ) break;
        buffer_clear(&text);
        json_print(&text, job.root);
        if (text.failed || is_accepted(stage, text.bytes, text.size, &job.why)) break;
    }
    cJSON_Delete(job.root);
    buffer_free(&text);
    buffer_free(&job.lost);
    return stage_end_reply(stage, out);
}
