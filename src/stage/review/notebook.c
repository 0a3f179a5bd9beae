#include "stage/review/notebook.h"

#include "base/arena.h"
#include "format/write/writer.h"
#include "world/state/definitions.h"

#include <stdio.h>

enum { MOST_BEATS = 1000, MOST_NOTES = 100 };

static quotation key_of(const command *order) {
    quotation key;
    (void)snprintf(key.text, sizeof key.text, "%p", (const void *)order);
    return key;
}

entry *notebook_add_entry(notebook *book, const command *order) {
    entry *added = MEM_NEW(entry);
    name_table_add(&book->entries, mem_copy_text(key_of(order).text), added);
    return added;
}

entry *notebook_entry(notebook *book, const command *order) {
    entry *found = name_table_exact(&book->entries, key_of(order).text);
    return found ? found : &book->input;
}

static void put_time(buffer *out, uint32_t tick) {
    put_number(out, "time", floor(tick * 100.0 / TICKS_PER_SECOND + 0.5) / 100);
}

void notebook_unsay(notebook *book) {
    book->beat_count--;
    book->beats.size = book->last_beat;
    if (book->beats.bytes) book->beats.bytes[book->last_beat] = '\0';
}

void notebook_beat(notebook *book, uint32_t tick) {
    book->last_beat = book->beats.size;
    if (book->beat_count++ <= MOST_BEATS) {
        open_object(&book->beats, NULL);
        put_time(&book->beats, tick);
        put_text(&book->beats, "text",
                 book->beat_count > MOST_BEATS ? "the rest is left out" : book->words.bytes);
        close_object(&book->beats);
    }
    buffer_clear(&book->words);
}

void notebook_note(notebook *book, const char *code, uint32_t tick, entry *place,
                   const char *format, ...) {
    if (!place->is_noted && book->note_count++ < MOST_NOTES) {
        refusal rest;
        va_list arguments;
        va_start(arguments, format);
        refuse_with(&rest, code, format, arguments);
        va_end(arguments);
        buffer_add_text(&book->words, rest.message);
        buffer message = {0};
        if (place->line) {
            refuse(&rest, code, "line %d: ", place->line);
            buffer_add_text(&message, rest.message);
        }
        buffer_add(&message, book->words.bytes, book->words.size);
        buffer *out = &book->notes;
        open_object(out, NULL);
        put_text(out, "code", code);
        put_time(out, tick);
        put_text(out, "path", place->path);
        put_text(out, "message", message.bytes);
        close_object(out);
        out->failed |= message.failed || book->words.failed;
        buffer_free(&message);
    }
    place->is_noted = place != &book->input;
    buffer_clear(&book->words);
}
