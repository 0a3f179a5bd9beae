// `stickstage check` and `stickstage describe`, the subcommands that play nothing.
#include "hosts/cli/arguments.h"
#include "hosts/console/review.h"

#ifdef STICKSTAGE_CAN_DRAW
#include "hosts/cairo/image_shelf.h"
#include "hosts/ffmpeg/sound_shelf.h"
#endif

// Only a decoder can tell whether an image is whole, and how long a sound is.
static bool assets_hold(stickstage *stage, const char *path) {
#ifdef STICKSTAGE_CAN_DRAW
    sound_shelf shelf = {0};
    bool hold = sound_shelf_load(&shelf, stage, path);
    sound_shelf_clear(&shelf);
    image_shelf images = {0};
    hold &= image_shelf_load(&images, stage, path);
    image_shelf_clear(&images);
    return hold;
#else
    return stage && path;
#endif
}

static exit_status check(stickstage *stage, const arguments *given) {
    exit_status status = EXIT_FINE;
    for (int i = 0; i < given->path_count; i++) {
        if (!load_or_list_errors(stage, given->paths[i]) || !assets_hold(stage, given->paths[i]))
            status = EXIT_TROUBLE;
    }
    return status;
}

const subcommand CHECK_SUBCOMMAND = {
    .name = "check",
    .usage = "check SCENE...",
    .help = "Lists every error in scenes; prints nothing if all are sound.",
    .paths = ANY_NUMBER_OF_PATHS,
    .run = check,
};

static exit_status describe(stickstage *stage, const arguments *given) {
    (void)given;
    const char *catalogue = stickstage_describe(stage);
    if (!catalogue) return complain("%s", stickstage_last_error(stage)->message);
    printf("%s\n", catalogue);
    return EXIT_FINE;
}

const subcommand DESCRIBE_SUBCOMMAND = {
    .name = "describe",
    .usage = "describe",
    .help = "Prints the catalogue of commands, triggers, conditions and kinds as JSON.",
    .run = describe,
};
