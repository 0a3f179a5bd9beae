#include "format/script/script_request.h"

#include "catalogue/catalogue.h"
#include "format/json/json.h"
#include "format/json/text.h"

#include <string.h>

// Each verb's word, and the key of its argument in the JSON form.
static const struct {
    const char *word, *key;
} VERBS[VERB_SCRIPT_LINE] = {
    [VERB_STATE] = {"state"},
    [VERB_STATUS] = {"status", "target_id"},
    [VERB_SUBSCRIBE] = {"subscribe", "events"},
    [VERB_UNSUBSCRIBE] = {"unsubscribe"},
    [VERB_STEP] = {"step", "ticks"},
    [VERB_LOAD] = {"load", "scene"},
    [VERB_SNAPSHOT] = {"snapshot", "name"},
    [VERB_RESTORE] = {"restore", "name"},
    [VERB_AUTH] = {"auth", "token"},
    [VERB_QUIT] = {"quit"},
};

static const char *after_space(const char *text) {
    while (space_length(text)) text += space_length(text);
    return text;
}

// Empty where the word is an actor's name, which a colon follows.
static text_span first_word(const char *text) {
    text_span word = {after_space(text), 0};
    while (!strchr(":{", word.start[word.length]) && !space_length(word.start + word.length)) {
        word.length++;
    }
    if (*after_space(word.start + word.length) == ':') word.length = 0;
    return word;
}

static request_verb verb_named(text_span word) {
    int verb = 0;
    while (verb < VERB_SCRIPT_LINE && !span_is(word, VERBS[verb].word)) verb++;
    return (request_verb)verb;
}

void request_read_id(script_request *asked, const char *bytes, size_t size) {
    buffer_clear(&asked->id);
    buffer_clear(&asked->argument);
    buffer_clear(&asked->line);
    buffer_add(&asked->line, bytes, size);
    if (asked->line.failed) return;
    text_span word = first_word(buffer_text(&asked->line));
    double number = 0;
    if (!json_number_in(word, &number) || !isfinite(number)) return;
    // Digits are echoed as they came, because a double cannot hold every whole number.
    if (*word.start != '0' && strspn(word.start, "0123456789") == word.length) {
        buffer_add(&asked->id, word.start, word.length);
    } else {
        buffer_add_text(&asked->id, NUMERAL(number));
    }
    memset(asked->line.bytes + (word.start - asked->line.bytes), ' ', word.length);
}

static void add_as_text(buffer *out, cJSON *node) {
    if (cJSON_IsString(node)) {
        buffer_add_text(out, node->valuestring);
    } else if (cJSON_IsArray(node)) {
        for (cJSON *item = node->child; item; item = item->next) {
            add_as_text(out, item);
            buffer_add_text(out, " ");
        }
    } else {
        json_print(out, node);
    }
}

static bool take_json_argument(script_request *asked, cJSON *root, refusal *why) {
    const char *key = VERBS[asked->verb].key;
    for (cJSON *item = root->child; item; item = item->next) {
        if (word_is(item->string, "id") || word_is(item->string, "type") || cJSON_IsNull(item)) {
            continue;
        }
        if (!key || !word_is(item->string, key) || asked->argument.size) {
            return refuse(why, "unknown_key", "%s takes %s%s, not %s", VERBS[asked->verb].word,
                          key ? "one " : "only an id", key ? QUOTED(key) : "",
                          QUOTED(item->string));
        }
        add_as_text(&asked->argument, item);
    }
    return true;
}

static void adopt_id(script_request *asked, const cJSON *root) {
    cJSON *id = json_member(root, "id");
    bool plain = cJSON_IsString(id) || (cJSON_IsNumber(id) && isfinite(id->valuedouble));
    if (plain && !asked->id.size) json_print(&asked->id, id);
}

static bool read_json(script_request *asked, refusal *why) {
    cJSON *root = json_parse(asked->line.bytes, 0, why);
    if (!root) return false;
    adopt_id(asked, root);
    const char *type = cJSON_GetStringValue(json_member(root, "type"));
    asked->verb = verb_named(word_trim(type ? type : ""));
    if (asked->verb == VERB_SCRIPT_LINE) asked->verb = VERB_JSON_COMMAND;
    bool read = asked->verb == VERB_JSON_COMMAND || take_json_argument(asked, root, why);
    cJSON_Delete(root);
    return read;
}

static bool take_argument(script_request *asked, const char *rest, refusal *why) {
    text_span typed = word_trim(rest);
    // A token is taken whole, whatever it holds.
    if (*typed.start == '#' && asked->verb != VERB_AUTH) return true;
    if (typed.length && !VERBS[asked->verb].key) {
        return refuse(why, "too_many_arguments", "%s takes no argument", VERBS[asked->verb].word);
    }
    cJSON *quoted = *typed.start == '"' ? json_parse(typed.start, 0, why) : NULL;
    if (quoted) {
        add_as_text(&asked->argument, quoted);
    } else {
        buffer_add(&asked->argument, typed.start, typed.length);
    }
    cJSON_Delete(quoted);
    return true;
}

static bool check_encoding(const buffer *line, refusal *why) {
    for (size_t at = 0, length = 0; at < line->size; at += length) {
        uint32_t code = 0;
        length = utf8_read(line->bytes + at, &code);
        if (length && code) continue;
        refuse(why, "invalid_encoding", "a line must be UTF-8, with no NUL");
        refusal_place(why, line->bytes, at);
        return false;
    }
    return true;
}

static bool read_line(script_request *asked, refusal *why) {
    if (!check_encoding(&asked->line, why)) return false;
    const char *start = after_space(buffer_text(&asked->line));
    if (*start == '{') {
        memset(asked->line.bytes, ' ', (size_t)(start - asked->line.bytes));
        return read_json(asked, why);
    }
    if (!*start || *start == '#') {
        asked->verb = VERB_NOTHING;
        return !asked->id.size || refuse(why, "syntax", "expected a command after the id");
    }
    text_span word = first_word(start);
    asked->verb = verb_named(word);
    return asked->verb == VERB_SCRIPT_LINE || take_argument(asked, start + word.length, why);
}

bool request_read(script_request *asked, const char *bytes, size_t size, refusal *why) {
    request_read_id(asked, bytes, size);
    if (asked->line.failed) return refuse_for_memory(why);
    return read_line(asked, why) &&
           (!(asked->id.failed || asked->argument.failed) || refuse_for_memory(why));
}

bool request_set_command(script_request *asked, const char *json, refusal *why) {
    cJSON *root = json_parse(json, 0, why);
    if (!root) return false;
    adopt_id(asked, root);
    bool lacks_id = asked->id.size && !cJSON_GetObjectItem(root, "id");
    bool whole = !lacks_id || cJSON_AddItemToObject(root, "id", cJSON_Parse(asked->id.bytes));
    buffer_clear(&asked->line);
    json_print(&asked->line, root);
    cJSON_Delete(root);
    return (whole && !asked->line.failed) || refuse_for_memory(why);
}

bool request_suggest(const script_request *asked, refusal *why) {
    text_span word = first_word(asked->line.bytes);
    char typed[64] = "";
    if (!word.length || word.length >= sizeof typed) return false;
    suggestion search = {.typed = memcpy(typed, word.start, word.length)};
    for (int i = 0; i < COMMANDS.member_count; i++) {
        if (span_is(word, COMMANDS.members[i]->name)) return false;
        suggestion_offer(&search, COMMANDS.members[i]->name);
    }
    for (int i = 0; i < VERB_SCRIPT_LINE; i++) suggestion_offer(&search, VERBS[i].word);
    refuse(why, "unknown_type", "no command %s%s", QUOTED(typed), suggestion_hint(&search));
    refusal_place(why, asked->line.bytes, (size_t)(word.start - asked->line.bytes));
    return true;
}

void request_free(script_request *asked) {
    buffer_free(&asked->id);
    buffer_free(&asked->line);
    buffer_free(&asked->argument);
}
