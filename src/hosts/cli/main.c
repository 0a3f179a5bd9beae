// The `stickstage` program: picks a subcommand, or prints help.
#include "format/json/words.h"
#include "hosts/cli/arguments.h"

#include <signal.h>
#include <string.h>

static const subcommand *const SUBCOMMANDS[] = {
    &RUN_SUBCOMMAND,   &CHECK_SUBCOMMAND,    &REHEARSE_SUBCOMMAND,
    &TEST_SUBCOMMAND,  &RENDER_SUBCOMMAND,   &PLAY_SUBCOMMAND,
    &SERVE_SUBCOMMAND, &DESCRIBE_SUBCOMMAND, NULL};

static void print_overview(FILE *stream) {
    (void)fputs("Stickstage plays stick-figure scenes, with physics.\n\nUsage:\n", stream);
    for (const subcommand *const *row = SUBCOMMANDS; *row; row++) {
        (void)fprintf(stream, "  stickstage %s\n      %s\n", (*row)->usage, (*row)->help);
    }
    (void)fputs("  stickstage COMMAND --help\n  stickstage --version\n\n"
                "A SCENE is a JSON file, or - for standard input.\n"
                "Exit status: 0; 1 for a failed expectation or a note; "
                "2 for bad input or a failed write.\n",
                stream);
}

static void print_help(const subcommand *row) {
    printf("Usage: stickstage %s\n\n%s\n", row->usage, row->help);
    for (const flag *option = row->flags; option->name; option++) {
        printf("\n  %s", option->name);
        if (option->value_name) printf(" %s", option->value_name);
        printf("\n      %s", option->help);
    }
    if (row->flags[0].name) printf("\n");
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static const subcommand *find_subcommand(const char *name) {
    suggestion search = {.typed = name};
    for (const subcommand *const *row = SUBCOMMANDS; *row; row++) {
        if (word_is(name, (*row)->name)) return *row;
        suggestion_offer(&search, (*row)->name);
    }
    suggestion_offer(&search, "--help");
    suggestion_offer(&search, "--version");
    complain("no command %s%s", QUOTED(name), suggestion_hint(&search));
    return NULL;
}

static exit_status call(const subcommand *row, int count, char **words) {
    arguments given;
    if (!arguments_parse(&given, row, count, words)) return EXIT_TROUBLE;
    // No subcommand goes back but to the start, so none needs checkpoints.
    stickstage_options options = stickstage_default_options();
    options.record = row->replays;
    options.checkpoint_limit = 0;
    stickstage *stage = stickstage_create(&options);
    if (!stage) return complain("there is not enough memory");
    exit_status status = row->run(stage, &given);
    stickstage_destroy(stage);
    return status;
}

static exit_status dispatch(int count, char **words) {
    if (count == 0) {
        print_overview(stderr);
        return EXIT_TROUBLE;
    }
    if (strcmp(words[0], "--version") == 0) {
        printf("stickstage %s\n", STICKSTAGE_VERSION);
        return EXIT_FINE;
    }
    bool help = asks_for_help(words[0]) || strcmp(words[0], "help") == 0;
    if (help && count == 1) {
        print_overview(stdout);
        return EXIT_FINE;
    }
    const subcommand *row = find_subcommand(words[help]);
    if (!row) return EXIT_TROUBLE;
    for (int i = 1; i < count && strcmp(words[i], "--") != 0; i++) help |= asks_for_help(words[i]);
    if (!help) return call(row, count - 1, words + 1);
    print_help(row);
    return EXIT_FINE;
}

int main(int argc, char **argv) {
    // A closed pipe, or a limit on a file's size, then shows as a failed write, which is reported.
    (void)signal(SIGXFSZ, SIG_IGN);
    (void)signal(SIGPIPE, SIG_IGN);
    return (int)finish_output(dispatch(argc - 1, argv + 1));
}
