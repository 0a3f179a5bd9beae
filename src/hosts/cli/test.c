// `stickstage test`: plays scenes against their `expect`, and prints TAP with a test for each.
#include "format/json/json.h"
#include "hosts/cli/arguments.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct tally {
    stickstage *stage;
    int tests;
    exit_status status;
} tally;

static void begin_test(tally *run, const char *path, exit_status status) {
    if (status > run->status) run->status = status;
    printf("%sok %d - ", status == EXIT_FINE ? "" : "not ", ++run->tests);
    // TAP reads a bare # as the start of a directive.
    buffer name = {0};
    for (const char *at = path; *at; at++) {
        if (*at == '#' || *at == '\\') buffer_add_text(&name, "\\");
        buffer_add(&name, at, 1);
    }
    print_safely(stdout, name.failed || !name.bytes ? "" : name.bytes);
    buffer_free(&name);
    printf("\n");
}

static void print_remark(const char *label, const char *text) {
    printf("# %s", label);
    print_safely(stdout, text);
    printf("\n");
}

static void fail_to_run(tally *run, const char *path, const stickstage_error *error) {
    begin_test(run, path, EXIT_TROUBLE);
    printf("# ");
    print_refusal(stdout, path, error);
    printf("\n");
}

// Returns how many of the verdicts, which are JSON Lines, are failures.
static int count_failures(const char *verdicts, bool explain) {
    int failures = 0;
    for (const char *line = verdicts; *line; line = strchr(line, '\n') + 1) {
        cJSON *verdict = cJSON_ParseWithLength(line, strcspn(line, "\n"));
        bool failed = !cJSON_IsTrue(json_member(verdict, "ok"));
        const char *expected = cJSON_GetStringValue(json_member(verdict, "expected"));
        const char *found = cJSON_GetStringValue(json_member(verdict, "found"));
        if (failed && explain && expected && found) {
            print_remark("expected: ", expected);
            print_remark("   found: ", found);
        }
        failures += failed;
        cJSON_Delete(verdict);
    }
    return failures;
}

static void test_scene(tally *run, const char *path) {
    const stickstage_error *error = feed_file(run->stage, path, stickstage_load);
    const char *verdicts = error ? NULL : stickstage_check_expectations(run->stage);
    if (!verdicts) {
        if (!error) report_error(path, run->stage);
        fail_to_run(run, path, error ? error : stickstage_last_error(run->stage));
        return;
    }
    begin_test(run, path, *verdicts && !count_failures(verdicts, false) ? EXIT_FINE : EXIT_UNMET);
    if (!*verdicts) print_remark("", "the scene has no \"expect\", so it tests nothing");
    count_failures(verdicts, true);
}

static void test_folder(tally *run, const char *folder);

// Links to folders are not followed, so that a loop of them cannot trap the search.
static void test_entry(tally *run, const char *folder, const char *name) {
    buffer path = {0};
    buffer_add_text(&path, folder);
    if (folder[strlen(folder) - 1] != '/') buffer_add_text(&path, "/");
    buffer_add_text(&path, name);
    const char *extension = strrchr(name, '.');
    struct stat about;
    if (path.failed) {
        run->status = complain("there is not enough memory");
    } else if (lstat(path.bytes, &about) == 0 && S_ISDIR(about.st_mode)) {
        test_folder(run, path.bytes);
    } else if (extension && word_is(extension, ".json")) {
        test_scene(run, path.bytes);
    }
    buffer_free(&path);
}

static void test_folder(tally *run, const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) {
        run->status = complain("%s: %s", folder, strerror(errno));
        return;
    }
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.') test_entry(run, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free((void *)entries);
}

static exit_status test(stickstage *stage, const arguments *given) {
    tally run = {.stage = stage};
    printf("TAP version 13\n");
    for (int i = 0; i < given->path_count; i++) {
        const char *path = given->paths[i];
        int before = run.tests;
        struct stat about;
        if (stat(path, &about) == 0 && S_ISDIR(about.st_mode)) {
            test_folder(&run, path);
        } else {
            test_scene(&run, path);
        }
        if (run.tests == before) run.status = complain("%s: no .json scenes in this folder", path);
    }
    printf("1..%d\n", run.tests);
    return run.status;
}

const subcommand TEST_SUBCOMMAND = {
    .name = "test",
    .usage = "test PATH...",
    .help = "Plays each scene, or each in a folder, against its \"expect\"; prints TAP.",
    .paths = ANY_NUMBER_OF_PATHS,
    .run = test,
};
