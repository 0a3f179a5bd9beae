// Words as people type them: matching despite case and stray spaces, and finding the nearest
// right word to a wrong one, by spelling or by meaning.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// A stretch of some longer text.
typedef struct text_span {
    const char *start;
    size_t length;
} text_span;

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
static inline char ascii_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c);
}
// -1 for anything else.
int hex_digit(char c);
// The length of the space that starts `text`, no-break and zero-width ones included; else 0.
size_t space_length(const char *text);

text_span word_trim(const char *typed);
bool span_is(text_span typed, const char *word);
bool word_is(const char *typed, const char *word);
// In a list that ends with NULL; -1 where it is absent.
int word_index(const char *typed, const char *const *words);
// What follows `prefix`, or NULL where `typed` does not start with it.
const char *word_after(const char *typed, const char *prefix);
// Whether it is another word for that name in the catalogue.
bool word_means(const char *typed, const char *name);

// Set `typed`, offer it every right word, then ask for the hint.
typedef struct suggestion {
    const char *typed, *best;
    int best_cost;
    size_t listed; // the length that a list of all the offers would have
    char text[256];
} suggestion;

void suggestion_offer(suggestion *search, const char *word);
void suggestion_offer_all(suggestion *search, const char *const *words);
// Whether the best so far is likely to be what was meant.
bool suggestion_is_close(const suggestion *search);
// The end of a message, such as `; did you mean "bob"?`. Empty if nothing was offered.
const char *suggestion_hint(suggestion *search);
