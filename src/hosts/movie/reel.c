#include "hosts/movie/reel.h"

// In seconds: more than the rounding of either clock.
static const double SAME_MOMENT = 1e-6;

const char *reel_open(reel *frames, stickstage *stage, const picture_request *request, int width,
                      int height) {
    *frames = (reel){stage, request};
    const char *fault = cairo_painter_open(&frames->brush);
    if (fault) return fault;
    image_shelf_load(&frames->brush.images, stage, request->scene_path);
    cairo_surface_t *pixels = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    frames->pen = cairo_create(pixels);
    cairo_surface_destroy(pixels);
    return NULL;
}

// A film has nothing behind it: white shows through the frame, and black lies round it.
static void back(cairo_t *pen, bounds frame) {
    cairo_save(pen);
    cairo_set_operator(pen, CAIRO_OPERATOR_DEST_OVER);
    cairo_set_source_rgb(pen, 1, 1, 1);
    cairo_rectangle(pen, ceilf(frame.low.x), ceilf(frame.low.y),
                    floorf(frame.high.x) - ceilf(frame.low.x),
                    floorf(frame.high.y) - ceilf(frame.low.y));
    cairo_fill(pen);
    cairo_set_source_rgb(pen, 0, 0, 0);
    cairo_paint(pen);
    cairo_restore(pen);
}

const char *reel_draw(reel *frames, double seconds) {
    stickstage *stage = frames->stage;
    while (stickstage_screen_time(stage) < seconds - SAME_MOMENT) {
        if (!stickstage_step(stage)) return stickstage_last_error(stage)->message;
    }
    cairo_surface_t *pixels = cairo_get_target(frames->pen);
    viewport port = cairo_painter_viewport(&frames->brush, cairo_image_surface_get_width(pixels),
                                           cairo_image_surface_get_height(pixels));
    double early = fmax(stickstage_screen_time(stage) - seconds - SAME_MOMENT, 0);
    port.between = (float)(1 - early / stickstage_screen_tick(stage));
    picture_aim_at(&frames->aim, stage, frames->request, &port);
    const draw_list *list = stickstage_draw(stage, &port);
    cairo_painter_paint(&frames->brush, frames->pen, list);
    if ((list->background & 0xffU) != 0xffU) back(frames->pen, list->visible);
    cairo_surface_flush(pixels);
    return cairo_status(frames->pen) ? cairo_status_to_string(cairo_status(frames->pen)) : NULL;
}

const unsigned char *reel_pixels(const reel *frames, size_t *size) {
    cairo_surface_t *pixels = cairo_get_target(frames->pen);
    *size = (size_t)cairo_image_surface_get_stride(pixels) *
            (size_t)cairo_image_surface_get_height(pixels);
    return cairo_image_surface_get_data(pixels);
}

void reel_close(reel *frames) {
    cairo_destroy(frames->pen);
    cairo_painter_close(&frames->brush);
}
