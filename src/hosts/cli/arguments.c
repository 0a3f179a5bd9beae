#include "hosts/cli/arguments.h"

#include "format/json/json.h"

#include <math.h>
#include <string.h>

static int find_flag(const subcommand *called, const char *word) {
    size_t length = strcspn(word, "=");
    suggestion search = {.typed = word};
    for (int i = 0; called->flags[i].name; i++) {
        if (span_is((text_span){word, length}, called->flags[i].name)) return i;
        suggestion_offer(&search, called->flags[i].name);
    }
    complain("%s has no flag %s%s", called->name, QUOTED(word), suggestion_hint(&search));
    return -1;
}

// Returns how many words it took, or 0.
static int take_flag(arguments *given, char *const *words, int count) {
    int index = find_flag(given->called, words[0]);
    if (index < 0) return 0;
    const flag *row = &given->called->flags[index];
    const char *equals = strchr(words[0], '=');
    bool takes_next = row->value_name && !equals;
    if (given->values[index]) {
        complain("%s is given twice", row->name);
    } else if (equals && !row->value_name) {
        complain("%s takes no value", row->name);
    } else if (takes_next && count < 2) {
        complain("%s needs %s after it", row->name, row->value_name);
    } else {
        given->values[index] = equals ? equals + 1 : words[takes_next];
        return 1 + takes_next;
    }
    return 0;
}

static bool check_path_count(const arguments *given) {
    const subcommand *called = given->called;
    if (called->paths != ANY_NUMBER_OF_PATHS && given->path_count > called->paths) {
        complain("%s is one argument too many; usage: stickstage %s",
                 QUOTED(given->paths[called->paths]), called->usage);
    } else if (called->paths && !given->path_count) {
        complain("%s needs a scene; usage: stickstage %s", called->name, called->usage);
    } else {
        return true;
    }
    return false;
}

bool arguments_parse(arguments *given, const subcommand *called, int count, char **words) {
    *given = (arguments){.called = called, .paths = words};
    bool only_paths = false;
    for (int at = 0, taken = 1; at < count; at += taken) {
        taken = 1;
        if (only_paths || words[at][0] != '-' || !words[at][1]) {
            words[given->path_count++] = words[at];
        } else if (strcmp(words[at], "--") == 0) {
            only_paths = true;
        } else {
            taken = take_flag(given, words + at, count - at);
            if (!taken) return false;
        }
    }
    return check_path_count(given);
}

bool arguments_exclude(const arguments *given, int one, int other) {
    if (!given->values[one] || !given->values[other]) return true;
    const flag *flags = given->called->flags;
    complain("give either %s or %s, not both", flags[one].name, flags[other].name);
    return false;
}

bool arguments_numbers(const arguments *given, int index, char separator, int count,
                       const range *ranges, double *numbers) {
    const flag *row = &given->called->flags[index];
    const char *at = given->values[index];
    for (int i = 0; at && i < count; i++) {
        const char *end = strchr(at, i + 1 < count ? separator : '\0');
        range limits = ranges[i];
        if (!end) {
            complain("%s needs %s, not %s", row->name, row->value_name,
                     QUOTED(given->values[index]));
            return false;
        }
        if (!json_number_in((text_span){at, (size_t)(end - at)}, &numbers[i]) ||
            numbers[i] < limits.low || numbers[i] > limits.high ||
            (limits.whole && numbers[i] != floor(numbers[i]))) {
            complain("%s %s: expected a %snumber from %s to %s in %s", row->name, row->value_name,
                     limits.whole ? "whole " : "", NUMERAL(limits.low), NUMERAL(limits.high),
                     QUOTED(given->values[index]));
            return false;
        }
        at = end + 1;
    }
    return true;
}

bool arguments_number(const arguments *given, int index, range limits, double *number) {
    return arguments_numbers(given, index, '\0', 1, &limits, number);
}

bool arguments_overlays(const arguments *given, int index, unsigned *overlays) {
    // In the order of their bits.
    static const char *const NAMES[] = {"keys", "bodies", "ik",  "attention",
                                        "bids", "timing", "all", NULL};
    for (const char *at = given->values[index]; at && *at; at += *at == ',') {
        char name[64];
        int length = (int)strcspn(at, ",");
        (void)snprintf(name, sizeof name, "%.*s", length, at);
        at += length;
        int bit = word_index(name, NAMES);
        if (bit < 0) {
            suggestion search = {.typed = name};
            suggestion_offer_all(&search, NAMES);
            complain("--overlays: no overlay %s%s", QUOTED(name), suggestion_hint(&search));
            return false;
        }
        *overlays |= NAMES[bit + 1] ? 1U << bit : (1U << bit) - 1;
    }
    return true;
}
