// `stickstage rehearse`: the story in plain words, then notes on what looks like a mistake.
#include "format/json/json.h"
#include "hosts/cli/arguments.h"
#include "hosts/console/review.h"

enum { FLAG_JSON, FLAG_SCRIPT };

static void print_story(const char *path, const cJSON *rehearsal) {
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, json_member(rehearsal, "beats")) {
        printf("%6.1f s  ", json_member(item, "time")->valuedouble);
        print_safely(stdout, json_member(item, "text")->valuestring);
        printf("\n");
    }
    const cJSON *notes = json_member(rehearsal, "notes");
    printf(notes->child ? "\nNotes:\n" : "\nNo notes.\n");
    cJSON_ArrayForEach(item, notes) print_note(stdout, path, item, "");
}

static exit_status rehearse(stickstage *stage, const arguments *given) {
    const char *path = given->paths[0];
    if (!load_or_list_errors(stage, path) || !feed_script(stage, path, given->values[FLAG_SCRIPT]))
        return EXIT_TROUBLE;
    const char *json = stickstage_rehearse(stage);
    cJSON *rehearsal = cJSON_Parse(json);
    if (!rehearsal) return complain("there is not enough memory");
    if (given->values[FLAG_JSON]) {
        printf("%s\n", json);
    } else {
        print_story(path, rehearsal);
    }
    bool has_notes = json_member(rehearsal, "notes")->child;
    cJSON_Delete(rehearsal);
    return has_notes ? EXIT_UNMET : EXIT_FINE;
}

const subcommand REHEARSE_SUBCOMMAND = {
    .name = "rehearse",
    .usage = "rehearse SCENE [--json]",
    .help = "Plays a scene, tells its story, and notes what looks like a mistake.",
    .flags = {[FLAG_JSON] = {"--json", NULL, "Print the beats and notes as one JSON object."},
              [FLAG_SCRIPT] = SCRIPT_FLAG},
    .paths = 1,
    .run = rehearse,
};
