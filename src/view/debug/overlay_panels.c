// The overlays that sit in a corner of the picture: the keys, and the tick's time.
#include "director/minds/controls.h"
#include "director/rules/rules.h"
#include "view/debug/overlays.h"
#include "view/speech/wrapping.h"
#include "world/things/stickman.h"

#include <stdio.h>
#include <string.h>

static const rgba PANEL = 0x23262dffU;
static const rgba KEY_INK = 0xffd479ffU;
static const rgba MEANING_INK = 0xeceef2ffU;
enum { MOST_ROWS = 32, MOST_STEPS_NAMED = 2 };

typedef struct row {
    char key[48], meaning[96];
} row;

typedef struct panel {
    row rows[MOST_ROWS];
    int count;
} panel;

// Adds nothing that would have to be cut, so that no character is.
static void add_words(char *text, size_t size, const char *before, const char *words) {
    size_t used = strlen(text);
    if (!words || used + strlen(before) + strlen(words) >= size) return;
    (void)snprintf(text + used, size - used, "%s%s", used ? before : "", words);
}

static void sketch_panel(const sketch *page, const panel *table, bool on_the_right) {
    float key_width = 0;
    float meaning_width = 0;
    for (const row *it = table->rows; it < table->rows + table->count; it++) {
        key_width = greater(key_width, text_width(page->port, it->key));
        meaning_width = greater(meaning_width, text_width(page->port, it->meaning));
    }
    vec2 picture = page->list->size;
    vec2 size = v2(key_width + meaning_width + 2.4F, 1.45F * (float)table->count + 0.9F);
    float em =
        lesser(overlay_em(page), lesser(picture.x / (size.x + 1.4F), picture.y / (size.y + 1.4F)));
    size = v2_scale(size, em);
    vec2 low = v2(on_the_right ? picture.x - size.x - 0.7F * em : 0.7F * em,
                  picture.y - size.y - 0.7F * em);
    draw_box(page->list, (bounds){low, v2_add(low, size)}, 0.5F * em, PANEL);
    vec2 at = v2(low.x + (0.8F + key_width) * em, low.y + size.y - 1.175F * em);
    for (const row *it = table->rows; it < table->rows + table->count; it++) {
        overlay_text(page, at, em, -1, it->key, KEY_INK);
        overlay_text(page, v2(at.x + 0.8F * em, at.y), em, 1, it->meaning, MEANING_INK);
        at.y -= 1.45F * em;
    }
}

static const char *key_cap(const char *code) {
    static const char *const ARROWS[][2] = {
        {"ArrowLeft", "←"}, {"ArrowRight", "→"}, {"ArrowUp", "↑"}, {"ArrowDown", "↓"}};
    if (!code) return "any key";
    for (int i = 0; i < 4; i++) {
        if (strcmp(code, ARROWS[i][0]) == 0) return ARROWS[i][1];
    }
    bool prefixed = strncmp(code, "Key", 3) == 0 || strncmp(code, "Digit", 5) == 0;
    return prefixed ? code + strlen(code) - 1 : code;
}

// The clip, signal, variable, property, rule, key or words that it names, or NULL.
static const char *name_in(const command *order) {
    const record *type = order->head.record;
    for (int i = 0; i < type->field_count; i++) {
        field_type kind = type->fields[i].type;
        if (kind == FIELD_NAME || kind == FIELD_TEXT || kind == FIELD_KEY || kind == FIELD_CLIP)
            return *(const char *const *)((const char *)order + type->fields[i].offset);
    }
    return NULL;
}

// Such as "ann pick up prop sword, signal go …".
static void describe_rule(row *out, const rule_def *rule) {
    size_t size = sizeof out->meaning;
    if (rule->when->head.record->tag == EVENT_KEY_RELEASED)
        add_words(out->key, sizeof out->key, "", "release");
    add_words(out->key, sizeof out->key, " ", key_cap(rule->when->key));
    for (int i = 0; i < rule->then.count && i < MOST_STEPS_NAMED; i++) {
        const command *order = ((const command *const *)rule->then.items)[i];
        add_words(out->meaning, size, ", ", order->actor);
        char *verb = out->meaning + strlen(out->meaning);
        add_words(out->meaning, size, order->actor ? ": " : ", ", order->head.record->name);
        for (; *verb; verb++) *verb = (char)(*verb == '_' ? ' ' : *verb);
        add_words(out->meaning, size, " ", order->target_id);
        add_words(out->meaning, size, " ", name_in(order));
    }
    if (rule->then.count > MOST_STEPS_NAMED) add_words(out->meaning, size, " ", "…");
}

static void describe_controls(panel *table, const stickman *man, bool has_ladders) {
    static const char *const MEANINGS[CONTROL_COUNT] = {"run left", "run right", "jump", "climb up",
                                                        "climb down, or crawl"};
    for (control which = 0; which < CONTROL_COUNT && table->count < MOST_ROWS / 2; which++) {
        if (!controls_offer(&man->def, which) || (which >= CONTROL_UP && !has_ladders)) continue;
        row *out = &table->rows[table->count++];
        add_words(out->key, sizeof out->key, "", key_cap(controls_main_key(&man->def, which)));
        add_words(out->meaning, sizeof out->meaning, "", man->base.id);
        add_words(out->meaning, sizeof out->meaning, ": ", MEANINGS[which]);
    }
}

void overlay_keys(const sketch *page, const struct director *director) {
    panel table = {0};
    const list *stickmen = &page->world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++)
        describe_controls(&table, stickmen->items[i], page->world->ladders.count);
    for (int i = 0; i < rules_count(director) && table.count < MOST_ROWS / 2; i++) {
        const rule_def *rule = rules_at(director, i);
        int trigger = rule->when->head.record->tag;
        if (!rule->enabled || (trigger != EVENT_KEY_PRESSED && trigger != EVENT_KEY_RELEASED))
            continue;
        describe_rule(&table.rows[table.count++], rule);
    }
    for (const char *line = page->port->host_keys; line && *line && table.count < MOST_ROWS;) {
        row *out = &table.rows[table.count++];
        int length = (int)strcspn(line, "\t");
        (void)snprintf(out->key, sizeof out->key, "%.*s", length, line);
        line += length + (line[length] != '\0');
        length = (int)strcspn(line, "\n");
        (void)snprintf(out->meaning, sizeof out->meaning, "%.*s", length, line);
        line += length + (line[length] != '\0');
    }
    if (!table.count) table.rows[table.count++] = (row){"Keys", "none in this scene"};
    sketch_panel(page, &table, false);
}

void overlay_timing(const sketch *page) {
    panel table = {{{"tick"}, {"step"}, {"bodies"}}, 3};
    size_t size = sizeof table.rows->meaning;
    unsigned microseconds = (unsigned)clamp(page->port->tick_ms * 1000 + 0.5F, 0, 1e9F);
    (void)snprintf(table.rows[0].meaning, size, "%u", (unsigned)page->world->tick);
    (void)snprintf(table.rows[1].meaning, size, "%u.%03u ms", microseconds / 1000,
                   microseconds % 1000);
    (void)snprintf(table.rows[2].meaning, size, "%d", physics_body_count(page->world->physics));
    sketch_panel(page, &table, true);
}
