#include "format/read/read_script.h"

#include "catalogue/catalogue.h"
#include "format/read/read_record.h"
#include "format/script/script_line.h"
#include "format/script/script_mend.h"

#include <string.h>

enum { MAX_SCRIPT_LINES = 200000 };

static void gather_text(reader *r, const cJSON *node, buffer *text) {
    buffer_clear(text);
    buffer_add_text(text, cJSON_IsString(node) ? node->valuestring : "");
    if (!cJSON_IsString(node) && !cJSON_IsArray(node)) {
        reader_refuse_type(r, node, "a script, as text or a list of lines,");
    }
    for (const cJSON *line = node->child; line; line = line->next) {
        if (!cJSON_IsString(line)) reader_refuse_type(r, line, "a line of text");
        buffer_add_text(text, line->valuestring);
        buffer_add_text(text, "\n");
    }
    reader_need(r, !text->failed);
}

// Skips blank lines and comments. Returns false at the end of the script.
static bool find_command(script_cursor *cursor) {
    for (cursor->ends_at_soft_break = false; *cursor->at;) {
        if (*cursor->at == '#') {
            script_skip_comment(cursor);
        } else if (space_length(cursor->at)) {
            cursor->at += space_length(cursor->at);
        } else {
            return true;
        }
    }
    return false;
}

// There may be fewer commands, since one can run over several lines.
static int count_command_lines(script_cursor cursor) {
    int count = 0;
    for (; find_command(&cursor); count++) {
        cursor.ends_at_soft_break = true;
        while (!script_at_line_end(&cursor)) cursor.at++;
    }
    return count;
}

typedef struct line_reading {
    script_cursor *cursor;
    const command *order;
} line_reading;

static void take_line(reader *r, void *context) {
    line_reading *job = context;
    script_parse_line(job->cursor);
    job->order = read_family_member(r, job->cursor->frame->line, &COMMANDS);
}

static const command *read_line(script_cursor *cursor) {
    line_reading job = {cursor};
    script_take_mended(cursor, take_line, &job);
    return job.order;
}

// Counts a script's lines, or the items of its list, as far as the reading has come.
typedef struct place_count {
    const char *at;
    const cJSON *item; // NULL for a script that is one text
    int place;
} place_count;

static void note_place(place_count *counted, const char *start, command *order) {
    order->is_in_text = !counted->item;
    if (counted->item) {
        for (const char *end; (end = counted->at + strlen(counted->item->valuestring)) < start;) {
            *counted = (place_count){end + 1, counted->item->next, counted->place + 1};
        }
    } else {
        while (counted->at < start) counted->place += *counted->at++ == '\n';
    }
    order->place = counted->place + order->is_in_text;
}

// A take is replayed with every name taken as spelled, so a line that leant on the reader to
// respell or make up a name is pinned down as the JSON that it came to.
static int read_lines(script_cursor *cursor, const command **orders) {
    reader *r = cursor->r;
    script_frame *frame = cursor->frame;
    const char *pinned_up_to = cursor->at;
    buffer_clear(&frame->pinned);
    int count = 0;
    place_count counted = {cursor->at, frame->origin->child};
    while (find_command(cursor)) {
        const char *start = cursor->at;
        int respellings = r->respellings;
        orders[count] = read_line(cursor);
        note_place(&counted, start, (command *)orders[count++]);
        if (!r->for_take || r->respellings == respellings) continue;
        buffer_add(&frame->pinned, pinned_up_to, (size_t)(start - pinned_up_to));
        json_print(&frame->pinned, frame->line);
        pinned_up_to = cursor->at;
    }
    if (pinned_up_to != frame->text.bytes) {
        buffer_add_text(&frame->pinned, pinned_up_to);
        reader_need(r, !frame->pinned.failed);
        cJSON_Delete(frame->origin->child);
        frame->origin->child = NULL;
        reader_set_text(r, frame->origin, frame->pinned.bytes);
    }
    return count;
}

static script_cursor open_script(reader *r, cJSON *node) {
    if (r->script_depth == MAX_SCRIPT_NESTING) {
        reader_refuse(r, node, "too_deep", "the limit on scripts inside scripts is %d",
                      MAX_SCRIPT_NESTING);
    }
    script_frame *frame = &r->scripts[r->script_depth];
    frame->origin = node;
    gather_text(r, node, &frame->text);
    return (script_cursor){r, frame, frame->text.bytes};
}

def_list read_script(reader *r, cJSON *node) {
    script_cursor cursor = open_script(r, node);
    int lines = count_command_lines(cursor);
    if (lines > MAX_SCRIPT_LINES) {
        reader_refuse(r, node, "too_many", "the limit on a script is %d lines", MAX_SCRIPT_LINES);
    }
    const command **orders = pool_alloc(r->memory, (size_t)lines * sizeof(const command *));

    reading_scope outer = r->scope;
    r->scope.in_sequence = true;
    r->script_depth++;
    int count = read_lines(&cursor, orders);
    r->script_depth--;
    r->scope = outer;
    return (def_list){(const void *)orders, count};
}

static void keep_comment(script_cursor *cursor) {
    const char *start = cursor->at;
    cJSON *line = cursor->frame->line;
    if (*start != '#' || json_member(line, "note")) return;
    script_skip_comment(cursor);
    start += strspn(start, "# \t");
    cJSON *note = script_add_node(cursor, line, "note");
    reader_need(cursor->r, json_set_text(note, (text_span){start, (size_t)(cursor->at - start)}));
}

int count_lines_among_commands(const cJSON *node) {
    return count_command_lines((script_cursor){.at = node->valuestring});
}

int read_lines_among_commands(reader *r, cJSON *node, const command **orders) {
    script_cursor cursor = open_script(r, node);
    int count = 0;
    r->script_depth++;
    while (find_command(&cursor)) {
        orders[count++] = read_line(&cursor);
        keep_comment(&cursor);
        // Only the reading that knows the names has the last word on what a line means.
        if (!r->names) continue;
        cJSON_AddItemToArray(node, cursor.frame->line);
        cursor.frame->line = NULL;
    }
    r->script_depth--;
    return count;
}

void replace_lines_by_commands(cJSON *commands) {
    for (cJSON *item = commands->child, *next = NULL; item; item = next) {
        next = item->next;
        if (!cJSON_IsString(item)) continue;
        while (item->child)
            json_insert_before(commands, item, cJSON_DetachItemViaPointer(item, item->child));
        cJSON_Delete(cJSON_DetachItemViaPointer(commands, item));
    }
}
