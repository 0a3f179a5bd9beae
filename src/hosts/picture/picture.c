#include "hosts/picture/picture.h"

#include "hosts/cairo/cairo_painter.h"
#include "hosts/console/stopwatch.h"
#include "hosts/picture/picture_aim.h"
#include "hosts/picture/picture_layout.h"
#include "hosts/picture/picture_png.h"
#include "stage/drawing.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_SIDE = 16, LARGEST_SIDE = 8192, MOST_FRAMES = 400, LATEST_SECOND = 86400 };
static const float NARROWEST_METRES = 0.1F;
static const float WIDEST_METRES = 4000;
static const rgba CAPTION_INK = 0xf2f2f2ffU;
static const rgba SHEET_GREY = 0x303030ffU;

// All that is held while a picture is made.
typedef struct darkroom {
    stickstage *stage;
    const picture_request *request;
    picture_layout layout;
    cairo_painter brush;
    cairo_t *pen;
    picture_aim aim;
    float tick_ms;
} darkroom;

__attribute__((format(printf, 1, 2))) static const char *failure(const char *format, ...) {
    static char message[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return message;
}

static bool is_side(int pixels) {
    return pixels >= SMALLEST_SIDE && pixels <= LARGEST_SIDE;
}
static bool is_time(double seconds) {
    return seconds >= 0 && seconds <= LATEST_SECOND;
}

static const char *check_request(const picture_request *request) {
    if (request->frames < 1 || request->frames > MOST_FRAMES) {
        return failure("a picture takes 1 to %d frames, not %d", MOST_FRAMES, request->frames);
    }
    if ((request->width && !is_side(request->width)) ||
        (request->height && !is_side(request->height))) {
        return failure("a picture's sides take %d to %d pixels", SMALLEST_SIDE, LARGEST_SIDE);
    }
    if (!is_time(request->from) || (request->frames > 1 && !is_time(request->to))) {
        return failure("a picture's times run from 0 to %d seconds", LATEST_SECOND);
    }
    if (request->frames > 1 && request->to < request->from) {
        return failure("the filmstrip ends at %g s, before it starts", request->to);
    }
    float metres = request->view_width;
    if (metres != 0 && !(metres >= NARROWEST_METRES && metres <= WIDEST_METRES)) {
        return failure("a frame shows %g to %g metres, not %g", NARROWEST_METRES, WIDEST_METRES,
                       metres);
    }
    return NULL;
}

static bool go_to_frame(darkroom *room, int frame) {
    const picture_request *request = room->request;
    double seconds = request->from;
    if (frame > 0) seconds += (request->to - request->from) * frame / (request->frames - 1);
    uint32_t tick = (uint32_t)lround(seconds * STICKSTAGE_TICKS_PER_SECOND);
    if (tick < stickstage_tick(room->stage)) return stickstage_seek(room->stage, tick);
    while (stickstage_tick(room->stage) < tick) {
        if (!stopwatch_step(room->stage, &room->tick_ms)) return false;
    }
    return true;
}

static void paint_cell(darkroom *room, const draw_list *list, int left, int top, int height) {
    cairo_save(room->pen);
    cairo_translate(room->pen, left, top);
    cairo_rectangle(room->pen, 0, 0, room->layout.frame_width, height);
    cairo_clip(room->pen);
    cairo_painter_paint(&room->brush, room->pen, list);
    cairo_restore(room->pen);
}

static void paint_caption(darkroom *room, int left, int top) {
    unsigned tick = stickstage_tick(room->stage);
    char text[48];
    int length = snprintf(text, sizeof text, "%.2f s  ·  tick %u",
                          (double)tick / STICKSTAGE_TICKS_PER_SECOND, tick);
    vec2 size = v2((float)room->layout.frame_width, (float)room->layout.caption_height);
    draw_command line = {DRAW_TEXT, CAPTION_INK, lesser(0.6F * size.y, 2 * size.x / (float)length),
                         .point_count = 1, .points = {v2_scale(size, 0.5F)}};
    draw_list list = {.background = SHEET_GREY,
                      .visible.high = size,
                      .commands = &line,
                      .count = 1,
                      .text = text};
    paint_cell(room, &list, left, top, room->layout.caption_height);
}

static void paint_frame(darkroom *room, int frame) {
    const picture_layout *grid = &room->layout;
    int cell_height = grid->frame_height + grid->caption_height;
    int left = grid->left + frame % grid->columns * (grid->frame_width + grid->gap);
    int top = grid->top + frame / grid->columns * (cell_height + grid->gap);
    viewport port = cairo_painter_viewport(&room->brush, grid->frame_width, grid->frame_height);
    port.tick_ms = room->tick_ms;
    picture_aim_at(&room->aim, room->stage, room->request, &port);
    paint_cell(room, stickstage_draw(room->stage, &port), left, top, grid->frame_height);
    if (grid->caption_height) paint_caption(room, left, top + grid->frame_height);
}

static const char *set_up(darkroom *room) {
    const char *fault = cairo_painter_open(&room->brush);
    if (fault) return fault;
    image_shelf_load(&room->brush.images, room->stage, room->request->scene_path);
    cairo_surface_t *sheet =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, room->layout.width, room->layout.height);
    room->pen = cairo_create(sheet);
    cairo_surface_destroy(sheet);
    cairo_painter_paint(&room->brush, room->pen, &(draw_list){.background = SHEET_GREY});
    return NULL;
}

static const char *develop(darkroom *room) {
    const picture_request *request = room->request;
    const picture_layout *grid = &room->layout;
    if (request->frames > 1 && (!is_side(grid->frame_width) || !is_side(grid->frame_height))) {
        return failure("%d frames do not fit in %d by %d pixels; ask for fewer, or a larger size",
                       request->frames, grid->width, grid->height);
    }
    const char *fault = set_up(room);
    if (fault) return failure("cannot draw: %s", fault);
    for (int frame = 0; frame < request->frames; frame++) {
        if (!go_to_frame(room, frame)) {
            return failure("%s", stickstage_last_error(room->stage)->message);
        }
        paint_frame(room, frame);
    }
    if (cairo_status(room->pen))
        return failure("cannot draw: %s", cairo_status_to_string(cairo_status(room->pen)));
    if (request->follow && !room->aim.found_followed) {
        return failure("no stickman or prop \"%s\" to follow is on stage then", request->follow);
    }
    int error = picture_png_save(cairo_get_target(room->pen), request->path);
    return error ? failure("cannot write %s: %s", request->path, strerror(error)) : NULL;
}

const char *picture_write(stickstage *stage, const picture_request *request) {
    const char *message = check_request(request);
    if (message) return message;
    darkroom room = {stage, request, picture_lay_out(request, stickstage_aspect(stage))};
    message = develop(&room);
    cairo_destroy(room.pen);
    cairo_painter_close(&room.brush);
    return message;
}
