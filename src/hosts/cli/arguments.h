// A subcommand's row, and its arguments sorted into flags and paths.
#pragma once

#include "hosts/console/console.h"

enum { MAX_FLAGS = 12, ANY_NUMBER_OF_PATHS = -1 };

typedef struct flag {
    const char *name;
    const char *value_name; // NULL for a flag that takes no value
    const char *help;
} flag;

#define SCRIPT_FLAG                                                                                \
    { "--script", "FILE", "A script to run from the start." }
#define OVERLAYS_FLAG                                                                              \
    { "--overlays", "LIST", "Any of keys,bodies,ik,attention,bids,timing; or all." }

typedef struct arguments {
    const struct subcommand *called;
    const char *values[MAX_FLAGS]; // by the flag's index; NULL where it was not given
    char **paths;
    int path_count;
} arguments;

typedef struct subcommand {
    const char *name, *usage, *help;
    flag flags[MAX_FLAGS]; // ends with one that has no name
    int paths;             // how many it takes
    bool replays;          // it may go back to the start, and so needs the take
    exit_status (*run)(stickstage *stage, const arguments *given);
} subcommand;

extern const subcommand RUN_SUBCOMMAND, CHECK_SUBCOMMAND, REHEARSE_SUBCOMMAND, TEST_SUBCOMMAND,
    RENDER_SUBCOMMAND, PLAY_SUBCOMMAND, SERVE_SUBCOMMAND, DESCRIBE_SUBCOMMAND;

// Each of these says what is wrong, and then returns false.

// Reorders `words`, and points into them.
bool arguments_parse(arguments *given, const subcommand *called, int count, char **words);
bool arguments_exclude(const arguments *given, int one, int other);
// The limits on a number in a flag's value.
typedef struct range {
    double low, high;
    bool whole;
} range;
// Reads `count` numbers with `separator` between them. Leaves them alone if the flag is absent.
bool arguments_numbers(const arguments *given, int index, char separator, int count,
                       const range *ranges, double *numbers);
bool arguments_number(const arguments *given, int index, range limits, double *number);
// Reads names with commas between them, as the bits of a viewport's `overlays`.
bool arguments_overlays(const arguments *given, int index, unsigned *overlays);
