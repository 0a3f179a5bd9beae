#include "format/values/read_value.h"

#include "format/json/text.h"
#include "format/values/colors.h"
#include "format/values/keys.h"
#include "format/values/read_formula.h"

#include <string.h>

bool key_is_kept(const char *key) {
    text_span word = word_trim(key);
    return word.start[0] == '$' || word_after(word.start, "x-") || span_is(word, "note");
}

void check_count(reader *r, const cJSON *node, const field *member, int count) {
    if (!member->most || count <= member->most) return;
    reader_refuse(r, node, "too_many", "the limit on %s is %d", member->name, member->most);
}

int read_length(reader *r, const cJSON *node, const field *member) {
    if (!cJSON_IsArray(node)) reader_refuse_type(r, node, "a list in [ ]");
    int count = cJSON_GetArraySize(node);
    check_count(r, node, member, count);
    return count;
}

static bool has_decimal_comma(const char *text) {
    const char *comma = strchr(text, ',');
    return comma && comma > text && is_digit(comma[-1]) && is_digit(comma[1]) &&
           !text[strspn(text, "0123456789+-., ")];
}

static double read_number(reader *r, cJSON *node) {
    if (is_formula(node)) fold_formula(r, node);
    double number = node->valuedouble;
    if (cJSON_IsString(node) && has_decimal_comma(node->valuestring)) {
        reader_refuse(r, node, "decimal_comma", "a comma in the number %s; write it as in 1234.5",
                      QUOTED(node->valuestring));
    }
    bool quoted = cJSON_IsString(node) && json_number_in(word_trim(node->valuestring), &number);
    if (!quoted && !cJSON_IsNumber(node)) reader_refuse_type(r, node, "a number");
    if (!isfinite(number)) reader_refuse(r, node, "not_finite", "a number must be finite");
    json_set_number(node, number);
    return number;
}

static double read_in_range(reader *r, cJSON *node, const field *member) {
    double number = read_number(r, node);
    if (number >= member->min && number <= member->max) return number;
    const char *unit = member->unit ? member->unit : "";
    reader_refuse(r, node, "out_of_range", "%s is out of range; the limits on %s are %s to %s%s%s",
                  NUMERAL(number), member->name, NUMERAL(member->min), NUMERAL(member->max),
                  *unit ? " " : "", unit);
}

uint32_t read_integer(reader *r, cJSON *node, const field *member) {
    double number = read_in_range(r, node, member);
    if (number != floor(number)) {
        reader_refuse(r, node, "wrong_type", "expected a whole number but found %s",
                      NUMERAL(number));
    }
    return (uint32_t)number;
}

// The name in "$name", or NULL.
static const char *variable_name(reader *r, cJSON *node) {
    if (!cJSON_IsString(node)) return NULL;
    text_span word = word_trim(node->valuestring);
    if (word.length < 2 || word.start[0] != '$') return NULL;
    return pool_copy_text(r->memory, reader_word(r, node, "a variable") + 1);
}

static void read_float(reader *r, cJSON *node, destination to, float *number) {
    const char *variable = to.bindable ? variable_name(r, node) : NULL;
    if (!variable) {
        // Adding zero turns -0 into 0.
        *number = (float)read_in_range(r, node, to.member) + 0.0F;
        return;
    }
    definition *head = to.def;
    binding *bound = pool_alloc(r->memory, sizeof *bound);
    *bound = (binding){.field = to.member,
                       .offset = (size_t)((char *)number - (char *)head),
                       .variable = variable,
                       .formula = is_formula(node) ? read_formula(r, node) : NULL,
                       .next = head->bindings};
    head->bindings = bound;
}

static void find_named_parts(reader *r, cJSON *node, cJSON *parts[2]) {
    static const char *const AXES[] = {"x", "y", NULL};
    for (cJSON *item = node->child; item; item = item->next) {
        if (key_is_kept(item->string)) continue;
        int axis = word_index(item->string, AXES);
        if (axis < 0) {
            reader_refuse(r, item, "unknown_key", "no key %s in a point, only \"x\" and \"y\"",
                          QUOTED(item->string));
        }
        if (parts[axis]) reader_refuse(r, item, "duplicate_key", "%s is given twice", AXES[axis]);
        json_set_key(item, AXES[axis]);
        parts[axis] = item;
    }
    if (!parts[0] || !parts[1]) {
        reader_refuse(r, node, "missing_key", "a point needs both \"x\" and \"y\"");
    }
}

static void read_point(reader *r, cJSON *node, destination to, vec2 *point) {
    cJSON *parts[2] = {NULL, NULL};
    if (cJSON_IsObject(node)) {
        find_named_parts(r, node, parts);
    } else if (cJSON_IsArray(node)) {
        int count = cJSON_GetArraySize(node);
        bool commas = count == 3 || count == 4;
        if (count != 2) {
            reader_refuse(r, node, "wrong_type", "expected two numbers but found %d%s", count,
                          commas ? "; if that is a decimal comma, write a point, as in 1.5" : "");
        }
        parts[0] = node->child;
        parts[1] = node->child->next;
    } else if (to.member->type == FIELD_PLACE) {
        read_float(r, node, to, &point->x);
        point->y = NAN;
        return;
    } else {
        reader_refuse_type(r, node, "two numbers, as in [1, 2],");
    }
    read_float(r, parts[0], to, &point->x);
    read_float(r, parts[1], to, &point->y);
}

static void unquote_flag(cJSON *node) {
    if (!cJSON_IsString(node)) return;
    if (word_is(node->valuestring, "true")) json_set_type(node, cJSON_True);
    if (word_is(node->valuestring, "false")) json_set_type(node, cJSON_False);
}

static void quote_flag(reader *r, cJSON *node) {
    if (cJSON_IsBool(node)) reader_set_text(r, node, cJSON_IsTrue(node) ? "true" : "false");
}

static bool read_flag(reader *r, cJSON *node) {
    unquote_flag(node);
    if (!cJSON_IsBool(node)) reader_refuse_type(r, node, "true or false");
    return cJSON_IsTrue(node);
}

static int read_choice(reader *r, cJSON *node, const field *member) {
    quote_flag(r, node);
    suggestion search = {.typed = reader_word(r, node, "a word")};
    int index = word_index(search.typed, member->choices);
    if (index < 0) {
        suggestion_offer_all(&search, member->choices);
        reader_refuse(r, node, "unknown_choice", "no %s %s%s", member->name, QUOTED(search.typed),
                      suggestion_hint(&search));
    }
    reader_set_text(r, node, member->choices[index]);
    unquote_flag(node);
    return index;
}

static const char *read_text(reader *r, cJSON *node, const field *member) {
    quote_flag(r, node);
    if (cJSON_IsNumber(node)) reader_word(r, node, "text");
    if (!cJSON_IsString(node)) reader_refuse_type(r, node, "text");
    if (member->max > 0 && (double)utf8_count(node->valuestring) > member->max) {
        reader_refuse(r, node, "too_long", "the limit on %s is %s characters", member->name,
                      NUMERAL(member->max));
    }
    return pool_copy_text(r->memory, node->valuestring);
}

static rgba read_color(reader *r, cJSON *node) {
    if (!cJSON_IsString(node)) reader_refuse_type(r, node, "a colour");
    suggestion search = {.typed = reader_word(r, node, "a colour")};
    rgba color = 0;
    if (color_parse(word_trim(search.typed), &color)) return color;
    if (!strpbrk(search.typed, "#(0123456789")) color_offer_names(&search);
    reader_refuse(r, node, "unknown_color", "%s is not #rgb, #rrggbb, #rrggbbaa or a colour name%s",
                  QUOTED(search.typed), suggestion_hint(&search));
}

static const char *read_key(reader *r, cJSON *node) {
    bool space_bar = cJSON_IsString(node) && strcmp(node->valuestring, " ") == 0;
    suggestion search = {.typed = space_bar ? " " : reader_word(r, node, "a key")};
    key_code code;
    if (!key_parse(search.typed, &code)) {
        key_offer_names(&search);
        reader_refuse(r, node, "unknown_key_code", "no key %s on a keyboard%s",
                      QUOTED(search.typed), suggestion_hint(&search));
    }
    reader_set_text(r, node, code.text);
    return pool_copy_text(r->memory, code.text);
}

static value value_as_given(reader *r, const cJSON *node) {
    if (cJSON_IsNumber(node)) return (value){.kind = VALUE_NUMBER, .number = node->valuedouble};
    if (cJSON_IsBool(node)) return (value){.kind = VALUE_FLAG, .number = cJSON_IsTrue(node)};
    if (!cJSON_IsString(node)) reader_refuse_type(r, node, "a number, text, true or false");
    return (value){.kind = VALUE_TEXT, .text = pool_copy_text(r->memory, node->valuestring)};
}

// A value may be text, and text such as "$(5) off" only begins like a formula.
static bool ends_in_bracket(const char *text) {
    text_span word = word_trim(text);
    return word.length > 0 && word.start[word.length - 1] == ')';
}

value read_value(reader *r, cJSON *node, bool bindable) {
    const char *variable = bindable ? variable_name(r, node) : NULL;
    if (variable) {
        return (value){.kind = VALUE_VARIABLE,
                       .text = variable,
                       .formula = is_formula(node) ? read_formula(r, node) : NULL};
    }
    if (is_formula(node) && ends_in_bracket(node->valuestring)) fold_formula(r, node);
    unquote_flag(node);
    if (cJSON_IsString(node)) {
        text_span word = word_trim(node->valuestring);
        double number = 0;
        // A leading zero marks a code, such as "007", and not a number.
        bool code = word.start[0] == '0' && is_digit(word.start[1]);
        if (!code && json_number_in(word, &number)) read_number(r, node);
    }
    return value_as_given(r, node);
}

static def_list read_plain_list(reader *r, cJSON *node, destination to) {
    bool points = to.member->type == FIELD_POINTS;
    int count = read_length(r, node, to.member);
    void *items = pool_alloc(r->memory, (size_t)count * (points ? sizeof(vec2) : sizeof(char *)));
    int index = 0;
    to.bindable = false;
    for (cJSON *item = node->child; item; item = item->next, index++) {
        if (points) {
            read_point(r, item, to, (vec2 *)items + index);
        } else {
            ((char **)items)[index] = pool_copy_text(r->memory, reader_word(r, item, "a name"));
        }
    }
    return (def_list){items, count};
}

void read_plain_field(reader *r, cJSON *node, destination to) {
    void *at = destination_address(to);
    switch (to.member->type) {
    case FIELD_NUMBER:
        read_float(r, node, to, at);
        break;
    case FIELD_INTEGER:
        *(uint32_t *)at = read_integer(r, node, to.member);
        break;
    case FIELD_FLAG:
        *(bool *)at = read_flag(r, node);
        break;
    case FIELD_CHOICE:
        *(int *)at = read_choice(r, node, to.member);
        break;
    case FIELD_TEXT:
        *(const char **)at = read_text(r, node, to.member);
        break;
    case FIELD_KEY:
        *(const char **)at = read_key(r, node);
        break;
    case FIELD_COLOR:
        *(rgba *)at = read_color(r, node);
        break;
    case FIELD_POINT:
    case FIELD_PLACE:
        read_point(r, node, to, at);
        break;
    case FIELD_POINTS:
    case FIELD_NAMES:
        *(def_list *)at = read_plain_list(r, node, to);
        break;
    case FIELD_VALUE:
        // An id is echoed exactly as it came.
        *(value *)at = strcmp(to.member->name, "id") == 0 ? value_as_given(r, node)
                                                          : read_value(r, node, to.bindable);
        break;
    default:
        *(char **)at = pool_copy_text(r->memory, reader_word(r, node, "a name"));
    }
}
