#include "format/values/read_name.h"

#include <stdio.h>
#include <string.h>

const char *const REFERENCE_NAMES[] = {"stickman", "prop",  "solid",  "zone",  "label",
                                       "scenery",  "world", "camera", "floor", "pointer",
                                       "stage",    "group", "link",   NULL};

// The ids that stand for parts of the stage itself are those from "world" to "stage".
enum { FIRST_RESERVED = THING_KIND_COUNT, RESERVED_END = FIRST_RESERVED + 5 };

static const char *const STAND_INS[] = {"$spawned", "$source", "$target", NULL};

// The number of its bit, or -1.
static int reserved_index(const char *id) {
    int index = word_index(id, REFERENCE_NAMES);
    return index >= FIRST_RESERVED && index < RESERVED_END ? index : -1;
}

static bool is_group(const char *id) {
    return word_after(id, "kind:") || word_after(id, "tag:");
}

static bool looks_made_up(const char *id) {
    const char *number = strrchr(id, '_');
    return number && number[1] && !number[1 + strspn(number + 1, "0123456789")];
}

const char *read_id(reader *r, cJSON *node) {
    const char *id = reader_word(r, node, "an id");
    if (reserved_index(id) >= 0 || *id == '$' || is_group(id)) {
        reader_refuse(r, node, "reserved_id",
                      "%s is reserved; an id cannot be stage, world, floor, camera or pointer, or "
                      "start with $, kind: or tag:",
                      QUOTED(id));
    }
    return pool_copy_text(r->memory, id);
}

// For a kind of scenery that is asked for as a prop, or the other way round.
static void refuse_if_among(reader *r, const cJSON *node, name_space space, const char *code,
                            const char *key) {
    if (!directory_find(r->names, space, node->valuestring).name) return;
    reader_refuse(r, node, code, "the kind %s belongs under \"%s\"", QUOTED(node->valuestring),
                  key);
}

static const char *known_kind(reader *r, const cJSON *node, const char *typed, name_space space) {
    bool is_figure = space == NAMES_FIGURES;
    r->saw_names = true;
    if (!r->names) return typed;
    unsigned sorts = r->scope.in_kind ? KIND_OF_LIBRARY : ANY_SORT;
    known_name found = directory_find(r->names, space, typed);
    if (found.sorts & sorts) return found.name;
    if (!is_figure) refuse_if_among(r, node, NAMES_SCENERY, "unknown_kind", "scenery");
    suggestion search = {.typed = typed};
    directory_offer(r->names, space, sorts, &search);
    reader_refuse(r, node, is_figure ? "unknown_figure" : "unknown_kind", "no %s %s%s%s",
                  is_figure ? "figure" : "kind", QUOTED(typed),
                  r->scope.in_kind ? " in the library" : "", suggestion_hint(&search));
}

const char *read_kind(reader *r, cJSON *node, name_space space) {
    reader_respell(r, node,
                   known_kind(r, node,
                              reader_word(r, node,
                                          space == NAMES_FIGURES
                                              ? "the name of one in \"figures\" or the library"
                                              : "a kind"),
                              space));
    return pool_copy_text(r->memory, node->valuestring);
}

const char *read_clip(reader *r, cJSON *node, name_space space) {
    const char *what = space == NAMES_POSES ? "pose" : "clip or pose";
    suggestion search = {.typed = reader_word(r, node, "a name")};
    r->saw_names = true;
    const char *name = r->names ? directory_find(r->names, space, search.typed).name : search.typed;
    if (!name) {
        directory_offer(r->names, space, ANY_SORT, &search);
        reader_refuse(r, node, "unknown_clip", "no %s %s%s", what, QUOTED(search.typed),
                      suggestion_hint(&search));
    }
    reader_respell(r, node, name);
    return pool_copy_text(r->memory, node->valuestring);
}

const char *read_entry(reader *r, cJSON *node, const char *shelf) {
    static const char *const KEYS[] = {"faces",  "backdrops", "scenery_kinds", "garments", "assets",
                                       "sounds", NULL};
    static const char *const NOUNS[] = {"face",    "backdrop", "kind of scenery",
                                        "garment", "image",    "sound"};
    int index = word_index(shelf, KEYS);
    name_space space = NAMES_FACES + index;
    suggestion search = {.typed = reader_word(r, node, "a name")};
    r->saw_names = true;
    const char *name = r->names ? directory_find(r->names, space, search.typed).name : search.typed;
    if (!name) {
        if (space == NAMES_SCENERY) refuse_if_among(r, node, NAMES_KINDS, "unknown_name", "props");
        directory_offer(r->names, space, ANY_SORT, &search);
        reader_refuse(r, node, "unknown_name", "no %s %s%s", NOUNS[index], QUOTED(search.typed),
                      suggestion_hint(&search));
    }
    reader_respell(r, node, name);
    return pool_copy_text(r->memory, node->valuestring);
}

// Such as "stickman or prop".
static quotation sorts_in_words(unsigned sorts) {
    quotation words = {""};
    if (sorts & REFER_THING) sorts &= REFER_THING;
    if (sorts == REFER_THING) return (quotation){"thing"};
    for (unsigned bit = 0; REFERENCE_NAMES[bit]; bit++) {
        if (!(sorts & 1U << bit)) continue;
        size_t size = strlen(words.text);
        const char *link = sorts >> bit == 1 ? " or " : ", ";
        (void)snprintf(words.text + size, sizeof words.text - size, "%s%s", size ? link : "",
                       REFERENCE_NAMES[bit]);
    }
    return words;
}

static _Noreturn void refuse_sort(reader *r, const cJSON *node, unsigned sorts, unsigned accepts) {
    reader_refuse(r, node, "wrong_target", "expected a %s but %s is %s %s",
                  sorts_in_words(accepts).text, QUOTED(node->valuestring),
                  sorts & (REFER_THING | REFER_GROUP | REFER_LINK) ? "a" : "the",
                  sorts_in_words(sorts).text);
}

static void read_stand_in(reader *r, cJSON *node) {
    suggestion search = {.typed = node->valuestring};
    int index = word_index(search.typed, STAND_INS);
    if (index < 0) {
        suggestion_offer_all(&search, STAND_INS);
        reader_refuse(r, node, "unknown_id", "%s stands for nothing%s", QUOTED(search.typed),
                      suggestion_hint(&search));
    }
    if (!(index ? r->scope.in_rule : r->scope.in_sequence)) {
        reader_refuse(r, node, "unknown_id", "%s has a meaning only in %s", STAND_INS[index],
                      index ? "a rule's \"if\" and \"then\"" : "a sequence of commands");
    }
    reader_set_text(r, node, STAND_INS[index]);
}

static void read_group(reader *r, cJSON *node) {
    bool by_kind = word_after(node->valuestring, "kind:");
    const char *name = word_trim(strchr(node->valuestring, ':') + 1).start;
    if (!*name) reader_refuse_type(r, node, "a name after the colon");
    if (by_kind)
        name = word_is(name, "stickman") ? "stickman" : known_kind(r, node, name, NAMES_KINDS);
    buffer_clear(&r->scratch);
    buffer_add_text(&r->scratch, by_kind ? "kind:" : "tag:");
    buffer_add_text(&r->scratch, name);
    reader_need(r, !r->scratch.failed);
    reader_respell(r, node, r->scratch.bytes);
}

static void read_thing(reader *r, cJSON *node, unsigned accepts) {
    r->saw_names = true;
    if (!r->names) return;
    suggestion search = {.typed = node->valuestring};
    known_name found = directory_find(r->names, NAMES_THINGS, search.typed);
    if (found.sorts & accepts) {
        reader_respell(r, node, found.name);
        return;
    }
    if (r->takes_made_up_ids && looks_made_up(search.typed)) return;
    if (found.name) refuse_sort(r, node, found.sorts, accepts);
    directory_offer(r->names, NAMES_THINGS, accepts, &search);
    for (unsigned bit = FIRST_RESERVED; bit < RESERVED_END; bit++) {
        if (accepts & 1U << bit) suggestion_offer(&search, REFERENCE_NAMES[bit]);
    }
    reader_refuse(r, node, "unknown_id", "no %s %s%s", sorts_in_words(accepts).text,
                  QUOTED(search.typed), suggestion_hint(&search));
}

const char *read_reference(reader *r, cJSON *node, unsigned accepts) {
    const char *typed = reader_word(r, node, "an id");
    int reserved = reserved_index(typed);
    if (*typed == '$') {
        read_stand_in(r, node);
    } else if (reserved >= 0) {
        if (!(accepts & 1U << reserved)) refuse_sort(r, node, 1U << reserved, accepts);
        reader_set_text(r, node, REFERENCE_NAMES[reserved]);
    } else if (is_group(typed)) {
        if (!(accepts & REFER_GROUP)) refuse_sort(r, node, REFER_GROUP, accepts);
        read_group(r, node);
    } else {
        read_thing(r, node, accepts);
    }
    return pool_copy_text(r->memory, node->valuestring);
}

unsigned reference_sorts(const reader *r, const char *reference) {
    int reserved = reserved_index(reference);
    if (reserved >= 0) return 1U << reserved;
    if (strcmp(reference, "kind:stickman") == 0) return REFER_STICKMAN;
    if (word_after(reference, "kind:")) return REFER_PROP;
    if (r->takes_made_up_ids && looks_made_up(reference)) return REFER_THING;
    unsigned sorts = directory_find(r->names, NAMES_THINGS, reference).sorts;
    return sorts ? sorts : REFER_THING;
}

const record *read_type(reader *r, cJSON *node, const family *group) {
    suggestion search = {.typed = reader_word(r, node, "a type")};
    text_span word = word_trim(search.typed);
    for (int i = 0; i < group->member_count; i++) {
        if (!span_is(word, group->members[i]->name)) continue;
        reader_set_text(r, node, group->members[i]->name);
        return group->members[i];
    }
    for (int i = 0; i < group->member_count; i++) {
        suggestion_offer(&search, group->members[i]->name);
    }
    bool is_command = strcmp(group->name, "command") == 0;
    const char *clip =
        directory_find(r->names ? r->names : r->hints, NAMES_CLIPS, search.typed).name;
    if (is_command && clip) {
        char line[128];
        (void)snprintf(line, sizeof line, "play %s", clip);
        bool begun = word_after(search.best, search.typed) || word_means(search.typed, search.best);
        reader_refuse(r, node, "unknown_type", "no command %s; did you mean %s%s%s?",
                      QUOTED(search.typed), begun ? QUOTED(search.best) : "", begun ? " or " : "",
                      QUOTED(line));
    }
    reader_refuse(r, node, "unknown_type", "no %s %s%s", group->name, QUOTED(search.typed),
                  suggestion_hint(&search));
}
