// `stickstage render`: a still or a contact sheet, with no display.
#include "hosts/cli/arguments.h"
#include "hosts/picture/picture.h"

enum {
    FLAG_OUTPUT,
    FLAG_AT,
    FLAG_FILMSTRIP,
    FLAG_SIZE,
    FLAG_FOLLOW,
    FLAG_VIEW_WIDTH,
    FLAG_OVERLAYS,
    FLAG_SCRIPT
};
enum { MAX_SECONDS = 86400, MAX_FRAMES = 400, MIN_PIXELS = 16, MAX_PIXELS = 8192 };

static bool read_request(const arguments *given, picture_request *request) {
    const range time = {0, MAX_SECONDS, false};
    const range strip_limits[] = {time, time, {1, MAX_FRAMES, true}};
    const range size_limits[] = {{MIN_PIXELS, MAX_PIXELS, true}, {MIN_PIXELS, MAX_PIXELS, true}};
    double strip[] = {0, 0, 1};
    double size[] = {0, 0};
    double view_width = 0;
    if (!arguments_exclude(given, FLAG_AT, FLAG_FILMSTRIP) ||
        !arguments_number(given, FLAG_AT, time, &strip[0]) ||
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

static exit_status render(stickstage *stage, const arguments *given) {
    picture_request request;
    if (!read_request(given, &request)) return EXIT_TROUBLE;
    if (!request.path) return complain("render needs -o OUT.png");
    if (request.to < request.from) return complain("--filmstrip: TO is earlier than FROM");
    if (!feed_scene(stage, given->paths[0], given->values[FLAG_SCRIPT])) return EXIT_TROUBLE;
#ifdef STICKSTAGE_CAN_DRAW
    const char *failure = picture_write(stage, &request);
    return failure ? complain("%s", failure) : EXIT_FINE;
#else
    return complain(CANNOT_DRAW);
#endif
}

const subcommand RENDER_SUBCOMMAND = {
    .name = "render",
    .usage = "render SCENE -o OUT.png [--at S | --filmstrip FROM:TO:FRAMES]",
    .help = "Draws a still or a contact sheet as a PNG file.",
    .flags = {[FLAG_OUTPUT] = {"-o", "OUT.png", "The file to write."},
              [FLAG_AT] = {"--at", "S", "The time of the still, in seconds; else 0."},
              [FLAG_FILMSTRIP] = {"--filmstrip", "FROM:TO:FRAMES",
                                  "A sheet of evenly spaced frames between two times."},
              [FLAG_SIZE] = {"--size", "WxH", "The whole picture, in pixels."},
              [FLAG_FOLLOW] = {"--follow", "ID", "Frame this stickman or prop closely."},
              [FLAG_VIEW_WIDTH] = {"--view-width", "METRES", "How much a frame shows across."},
              [FLAG_OVERLAYS] = OVERLAYS_FLAG,
              [FLAG_SCRIPT] = SCRIPT_FLAG},
    .paths = 1,
    .run = render,
};
