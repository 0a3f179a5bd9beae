#include "format/json/words.h"

#include "format/json/refusal.h"
#include "format/json/synonyms.h"

#include <stdio.h>
#include <string.h>

// Leaving letters out is cheap, so that "pickup" finds "pick_up_prop".
enum { COST_MISSING = 1, COST_SWAPPED = 2, COST_WRONG = 3, LETTERS_COMPARED = 40 };
// A word of the same meaning comes before any but one with a single letter left out.
enum { COST_MEANT = 1 };
enum { LONGEST_LIST = 220 };

int hex_digit(char c) {
    if (is_digit(c)) return c - '0';
    c = ascii_lower(c);
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

size_t space_length(const char *text) {
    static const char WIDE_SPACES[][4] = {"\xc2\xa0",     "\xe2\x80\x89", "\xe2\x80\x8b",
                                          "\xe2\x80\xa8", "\xe2\x80\xa9", "\xe2\x80\xaf",
                                          "\xe3\x80\x80", "\xef\xbb\xbf"};
    if ((unsigned char)*text < 0x80) return *text == ' ' || (*text >= '\t' && *text <= '\r');
    for (size_t i = 0; i < sizeof WIDE_SPACES / sizeof WIDE_SPACES[0]; i++) {
        size_t length = strlen(WIDE_SPACES[i]);
        if (strncmp(text, WIDE_SPACES[i], length) == 0) return length;
    }
    return 0;
}

text_span word_trim(const char *typed) {
    while (space_length(typed)) typed += space_length(typed);
    text_span word = {typed, 0};
    for (size_t at = 0; typed[at];) {
        size_t space = space_length(typed + at);
        at += space ? space : 1;
        if (!space) word.length = at;
    }
    return word;
}

bool span_is(text_span typed, const char *word) {
    for (size_t i = 0; i < typed.length; i++) {
        if (ascii_lower(typed.start[i]) != ascii_lower(word[i])) return false;
    }
    return !word[typed.length];
}

bool word_is(const char *typed, const char *word) {
    return span_is(word_trim(typed), word);
}

int word_index(const char *typed, const char *const *words) {
    text_span word = word_trim(typed);
    for (int i = 0; words[i]; i++) {
        if (span_is(word, words[i])) return i;
    }
    return -1;
}

const char *word_after(const char *typed, const char *prefix) {
    for (; *prefix; prefix++, typed++) {
        if (ascii_lower(*typed) != ascii_lower(*prefix)) return NULL;
    }
    return typed;
}

bool word_means(const char *typed, const char *name) {
    bool is_its_line = false;
    for (const char *at = SYNONYMS; *at;) {
        text_span word = {at, strcspn(at, " \n")};
        if (at == SYNONYMS || at[-1] == '\n') {
            is_its_line = span_is(word, name);
        } else if (is_its_line && span_is(word, typed)) {
            return true;
        }
        at += word.length + 1;
    }
    return false;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

static int fold(const char *word, char *letters) {
    int count = 0;
    for (; word[count] && count < LETTERS_COMPARED; count++) {
        letters[count] = ascii_lower(word[count]);
    }
    return count;
}

static int edit_cost(const char *typed, const char *word) {
    char from[LETTERS_COMPARED];
    char to[LETTERS_COMPARED];
    int rows = fold(typed, from);
    int columns = fold(word, to);
    int cost[LETTERS_COMPARED + 1][LETTERS_COMPARED + 1];
    cost[0][0] = 0;
    for (int j = 1; j <= columns; j++) cost[0][j] = j * COST_MISSING;
    for (int i = 1; i <= rows; i++) {
        cost[i][0] = i * COST_WRONG;
        for (int j = 1; j <= columns; j++) {
            int best = cost[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : COST_WRONG);
            best = least(best, least(cost[i - 1][j] + COST_WRONG, cost[i][j - 1] + COST_MISSING));
            bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
            cost[i][j] = swapped ? least(best, cost[i - 2][j - 2] + COST_SWAPPED) : best;
        }
    }
    return cost[rows][columns];
}

void suggestion_offer(suggestion *search, const char *word) {
    int cost = edit_cost(search->typed, word);
    if (cost > COST_MEANT && word_means(search->typed, word)) cost = COST_MEANT;
    if (!search->best || cost < search->best_cost) {
        search->best = word;
        search->best_cost = cost;
    }
    if (search->listed > LONGEST_LIST) return;
    search->listed +=
        (size_t)snprintf(search->text + search->listed, sizeof search->text - search->listed,
                         "%s %s", search->listed ? "," : "; the choices are", QUOTED(word));
}

void suggestion_offer_all(suggestion *search, const char *const *words) {
    for (; *words; words++) suggestion_offer(search, *words);
}

bool suggestion_is_close(const suggestion *search) {
    return search->best && (size_t)search->best_cost <= strlen(search->typed) * 3 / 2 + 1;
}

const char *suggestion_hint(suggestion *search) {
    if (!search->best) return "";
    bool close = suggestion_is_close(search);
    if (close || search->listed > LONGEST_LIST) {
        (void)snprintf(search->text, sizeof search->text, "; %s %s%s",
                       close ? "did you mean" : "the nearest is", QUOTED(search->best),
                       close ? "?" : "");
    }
    return search->text;
}
