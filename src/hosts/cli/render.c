// `stickstage render`: a film, a still or a contact sheet, with no display.
#include "format/json/words.h"
#include "hosts/cli/arguments.h"
#include "hosts/console/review.h"
#include "hosts/movie/movie.h"
#include "hosts/picture/picture.h"
#include "stage/drawing.h"

#include <string.h>
#include <unistd.h>

enum {
    FLAG_OUTPUT,
    FLAG_FROM,
    FLAG_TO,
    FLAG_FPS,
    FLAG_AT,
    FLAG_FILMSTRIP,
    FLAG_SIZE,
    FLAG_FOLLOW,
    FLAG_VIEW_WIDTH,
    FLAG_OVERLAYS,
    FLAG_SCRIPT
};
enum { MAX_SECONDS = 86400, MAX_FRAMES = 400, MIN_PIXELS = 16, MAX_PIXELS = 8192 };
static const range ANY_SECOND = {0, MAX_SECONDS, false};

static bool read_request(const arguments *given, picture_request *request) {
    const range strip_limits[] = {ANY_SECOND, ANY_SECOND, {1, MAX_FRAMES, true}};
    const range size_limits[] = {{MIN_PIXELS, MAX_PIXELS, true}, {MIN_PIXELS, MAX_PIXELS, true}};
    double strip[] = {0, 0, 1};
    double size[] = {0, 0};
    double view_width = 0;
    if (!arguments_exclude(given, FLAG_AT, FLAG_FILMSTRIP) ||
        !arguments_number(given, FLAG_AT, ANY_SECOND, &strip[0]) ||
        !arguments_numbers(given, FLAG_FILMSTRIP, ':', 3, strip_limits, strip) ||
        !arguments_numbers(given, FLAG_SIZE, 'x', 2, size_limits, size) ||
        !arguments_number(given, FLAG_VIEW_WIDTH, (range){0.1, 4000, false}, &view_width)) {
        return false;
    }
    *request = (picture_request){.path = given->values[FLAG_OUTPUT],
                                 .width = (int)size[0],
                                 .height = (int)size[1],
                                 .from = strip[0],
                                 .to = strip[!given->values[FLAG_AT]],
                                 .frames = (int)strip[2],
                                 .follow = given->values[FLAG_FOLLOW],
                                 .view_width = (float)view_width,
                                 .scene_path = given->paths[0]};
    return arguments_overlays(given, FLAG_OVERLAYS, &request->overlays);
}

#ifdef STICKSTAGE_CAN_DRAW
#include <glib.h>

enum { USUAL_SECONDS = 10, MOST_ELONGATED = 10 };

// As in the sandbox's exports, a scene with no `aspect` of its own is composed for a narrow size.
static bool take_shape(stickstage *stage, const picture_request *request) {
    bool is_narrow = request->width && request->width <= request->height &&
                     request->height <= MOST_ELONGATED * request->width;
    if (!is_narrow || request->frames > 1 || request->follow || request->view_width > 0 ||
        stickstage_aspect(stage) > 0)
        return true;
    const char *scene = stickstage_save(stage);
    if (!scene) return false;
    char *shaped =
        g_strdup_printf("{\"aspect\":\"%d:%d\",%s", request->width, request->height, scene + 1);
    bool loaded = stickstage_load(stage, shaped, strlen(shaped));
    g_free(shaped);
    return loaded;
}

static bool open_scene(stickstage *stage, const arguments *given, const picture_request *request) {
    const char *path = given->paths[0];
    if (!load_or_list_errors(stage, path)) return false;
    if (!take_shape(stage, request)) {
        report_error(path, stage);
        return false;
    }
    if (!feed_script(stage, path, given->values[FLAG_SCRIPT])) return false;
    warn_of_notes(stage, path, request->follow || request->view_width > 0);
    return true;
}

// The name of the first of a run of flags that is given, or NULL.
static const char *given_among(const arguments *given, int first, int last) {
    for (int i = first; i <= last; i++) {
        if (given->values[i]) return given->called->flags[i].name;
    }
    return NULL;
}

static exit_status render_picture(stickstage *stage, const arguments *given,
                                  const picture_request *request) {
    static const char *const OTHER_FILMS[] = {".mov", ".m4v", ".mkv", ".avi", ".mpg", ".ogv", NULL};
    const char *ending = strrchr(request->path, '.');
    const char *stray = given_among(given, FLAG_FROM, FLAG_FPS);
    if (stray) return complain("%s is for a film, whose name ends in .mp4, .webm or .gif", stray);
    if (ending && word_index(ending, OTHER_FILMS) >= 0)
        return complain("cannot make a %s file; a film's name ends in .mp4, .webm or .gif", ending);
    if (strcmp(request->path, "-") == 0 && isatty(STDOUT_FILENO))
        return complain("-o - would write a PNG to the terminal; send it to a file or a program");
    if (!open_scene(stage, given, request)) return EXIT_TROUBLE;
    const char *failure = picture_write(stage, request);
    return failure ? complain("%s", failure) : EXIT_FINE;
}

static exit_status render_movie(stickstage *stage, const arguments *given, picture_request *request,
                                const movie_format *format) {
    const char *stray = given_among(given, FLAG_AT, FLAG_FILMSTRIP);
    if (stray) return complain("%s is for a PNG; a film takes --from and --to", stray);
    stray = format->has_picture ? NULL : given_among(given, FLAG_FPS, FLAG_OVERLAYS);
    if (stray) return complain("%s means nothing to a %s file", stray, format->ending);
    if (!format->has_palette && (request->width % 2 || request->height % 2))
        return complain("--size: a video's width and height must be even numbers");
    double fps = format->usual_fps;
    if (!arguments_number(given, FLAG_FPS, (range){1, format->most_fps, false}, &fps) ||
        !arguments_number(given, FLAG_FROM, ANY_SECOND, &request->from) ||
        !arguments_number(given, FLAG_TO, ANY_SECOND, &request->to) ||
        !open_scene(stage, given, request))
        return EXIT_TROUBLE;
    if (!given->values[FLAG_TO]) request->to = stickstage_duration(stage);
    if (!given->values[FLAG_TO] && request->to == 0) {
        request->to = request->from + USUAL_SECONDS;
        complain("the scene has no \"duration\", so this is %d s long; --to says otherwise",
                 USUAL_SECONDS);
    }
    if (request->to <= request->from)
        return complain("--from %g is not before the end, at %g s", request->from, request->to);
    return movie_write(stage, request, format, fps) ? EXIT_FINE : EXIT_TROUBLE;
}
#endif

static exit_status render(stickstage *stage, const arguments *given) {
    picture_request request;
    if (!read_request(given, &request)) return EXIT_TROUBLE;
    if (!request.path) return complain("render needs -o OUT.mp4, or -o OUT.png");
    if (request.to < request.from) return complain("--filmstrip: TO is earlier than FROM");
#ifdef STICKSTAGE_CAN_DRAW
    const movie_format *format = movie_format_of(request.path);
    return format ? render_movie(stage, given, &request, format)
                  : render_picture(stage, given, &request);
#else
    (void)stage;
    return complain(CANNOT_DRAW);
#endif
}

const subcommand RENDER_SUBCOMMAND = {
    .name = "render",
    .usage = "render SCENE -o OUT [--from S] [--to S] [--at S | --filmstrip FROM:TO:FRAMES]",
    .help = "Makes a film with its sound, or draws a still or a contact sheet.",
    .flags = {[FLAG_OUTPUT] = {"-o", "OUT",
                               "By its ending: .mp4, .webm, .gif, .wav, .vtt (subtitles) or .png. "
                               "- is a PNG on standard output."},
              [FLAG_FROM] = {"--from", "S", "When the film starts, in seconds; else 0."},
              [FLAG_TO] = {"--to", "S", "When it ends; else at the scene's duration."},
              [FLAG_FPS] = {"--fps", "N", "Its frames a second; else 30, or 25 for a GIF."},
              [FLAG_AT] = {"--at", "S", "The time of the still, in seconds; else 0."},
              [FLAG_FILMSTRIP] = {"--filmstrip", "FROM:TO:FRAMES",
                                  "A sheet of evenly spaced frames between two times."},
              [FLAG_SIZE] = {"--size", "WxH", "The whole picture, in pixels."},
              [FLAG_FOLLOW] = {"--follow", "ID", "Frame this stickman or prop closely."},
              [FLAG_VIEW_WIDTH] = {"--view-width", "METRES", "How much a frame shows across."},
              [FLAG_OVERLAYS] = OVERLAYS_FLAG,
              [FLAG_SCRIPT] = SCRIPT_FLAG},
    .paths = 1,
    .replays = true,
    .run = render,
};
