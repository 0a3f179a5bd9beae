#include "support/host.h"

#include "format/json/buffer.h"
#include "format/json/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static buffer kept_pointers;

static char *keep(char *text) {
    assert_non_null(text);
    buffer_add(&kept_pointers, (const void *)&text, sizeof text);
    return text;
}

int host_set_up(void **state) {
    *state = stickstage_create(NULL);
    return *state ? 0 : -1;
}

int host_tear_down(void **state) {
    stickstage_destroy(*state);
    for (size_t at = 0; at < kept_pointers.size; at += sizeof(char *)) {
        char *text = NULL;
        memcpy((void *)&text, kept_pointers.bytes + at, sizeof text);
        free(text);
    }
    buffer_free(&kept_pointers);
    return 0;
}

static char *swap_characters(char *text, char from, char to) {
    for (char *at = text; *at; at++) {
        if (*at == from) *at = to;
    }
    return text;
}

const char *host_json(const char *text) {
    return swap_characters(swap_characters(keep(strdup(text)), '\'', '"'), '`', '\'');
}

const char *host_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = keep(malloc(size));
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

const char *host_repeat(const char *head, const char *item, int count, const char *tail) {
    buffer text = {0};
    buffer_add_text(&text, head);
    for (int i = 0; i < count; i++) {
        char one[256];
        (void)snprintf(one, sizeof one, item, i);
        buffer_add_text(&text, i ? "," : "");
        buffer_add_text(&text, one);
    }
    buffer_add_text(&text, tail);
    return keep(text.bytes);
}

const char *host_at(const char *json, const char *path) {
    cJSON *root = cJSON_Parse(json);
    assert_non_null(root);
    cJSON *node = root;
    for (char *step = strtok(keep(strdup(path)), "."); step; step = strtok(NULL, ".")) {
        node = cJSON_IsArray(node) ? cJSON_GetArrayItem(node, (int)strtol(step, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(node, step);
    }
    buffer text = {0};
    buffer_add_text(&text, "");
    if (node) json_print(&text, node);
    cJSON_Delete(root);
    return swap_characters(swap_characters(keep(text.bytes), '\'', '`'), '"', '\'');
}

double host_number(const char *json, const char *path) {
    const char *text = host_at(json, path);
    char *end = NULL;
    double number = strtod(text, &end);
    if (end == text) fail_msg("no number at %s in %s", path, json);
    return number;
}

const char *host_play(stickstage *stage, int ticks) {
    buffer events = {0};
    buffer_add_text(&events, "");
    for (int i = 0; i < ticks; i++) {
        assert_true(stickstage_step(stage));
        buffer_add_text(&events, stickstage_events(stage));
    }
    return keep(events.bytes);
}

static void require(const stickstage *stage, bool accepted) {
    const stickstage_error *error = stickstage_last_error(stage);
    if (!accepted) fail_msg("refused: %s at %s: %s", error->code, error->path, error->message);
}

bool host_try_load(stickstage *stage, const char *scene) {
    return stickstage_load(stage, host_json(scene), strlen(scene));
}

bool host_try_command(stickstage *stage, const char *json) {
    return stickstage_command(stage, host_json(json), strlen(json)) != 0;
}

bool host_try_script(stickstage *stage, const char *script) {
    return stickstage_run_script(stage, host_json(script), strlen(script)) != 0;
}

void host_load(stickstage *stage, const char *scene) {
    require(stage, host_try_load(stage, scene));
}

stickstage_ticket host_command(stickstage *stage, const char *json) {
    stickstage_ticket ticket = stickstage_command(stage, host_json(json), strlen(json));
    require(stage, ticket);
    return ticket;
}

stickstage_ticket host_script(stickstage *stage, const char *script) {
    stickstage_ticket ticket = stickstage_run_script(stage, host_json(script), strlen(script));
    require(stage, ticket);
    return ticket;
}

void host_assert_error(const stickstage *stage, const char *code, const char *place,
                       const char *words) {
    const stickstage_error *error = stickstage_last_error(stage);
    const char *found =
        error->line ? host_format("%d:%d", error->line, error->column) : error->path;
    if (strcmp(error->code, code) != 0 || strcmp(found, place) != 0 ||
        !strstr(error->message, host_json(words))) {
        fail_msg("wanted %s at %s with %s; got %s at %s: %s", code, place, words, error->code,
                 found, error->message);
    }
}

void host_assert_holds(const char *text, const char *part) {
    if (!strstr(text, host_json(part))) fail_msg("%s is not in %s", host_json(part), text);
}
