#include "hosts/cairo/cairo_painter.h"

#include "view/draw/outline.h"

// Shapes are cut this many pixels outside the picture, since Cairo's coordinates are fixed-point.
static const float CLIP_MARGIN = 4;
static const float LARGEST_TEXT_IN_PICTURES = 4;

const char *cairo_painter_open(cairo_painter *brush) {
    return typesetter_open(&brush->letters) ? NULL : "STICKSTAGE_FONT names no readable font";
}

void cairo_painter_close(cairo_painter *brush) {
    typesetter_close(&brush->letters);
    image_shelf_clear(&brush->images);
}

static float measure(void *brush, const char *line, float size, bool bold) {
    return typesetter_measure(&((cairo_painter *)brush)->letters, line, size, bold);
}

static image_handle find_image(void *brush, const char *name, float *shape) {
    return image_shelf_find(&((cairo_painter *)brush)->images, name, shape);
}

viewport cairo_painter_viewport(cairo_painter *brush, int width, int height) {
    return (viewport){
        (float)width,    (float)height, 1, .measure = measure, .find_image = find_image,
        .context = brush};
}

static double channel(rgba color, int index) {
    return (double)(color >> (24 - 8 * index) & 0xffU) / 255;
}

static void set_color(cairo_t *pen, rgba color) {
    cairo_set_source_rgba(pen, channel(color, 0), channel(color, 1), channel(color, 2),
                          channel(color, 3));
}

static void add_stop(cairo_pattern_t *gradient, double at, rgba color) {
    cairo_pattern_add_color_stop_rgba(gradient, at, channel(color, 0), channel(color, 1),
                                      channel(color, 2), channel(color, 3));
}

static void fill_with(cairo_t *pen, cairo_pattern_t *gradient) {
    cairo_set_source(pen, gradient);
    cairo_fill(pen);
    cairo_pattern_destroy(gradient);
}

static void paint_shape(cairo_t *pen, const draw_command *command, bounds visible) {
    outline edge;
    outline_of(&edge, command, 1, bounds_widened(visible, CLIP_MARGIN));
    for (int i = 0; i < edge.count; i++) cairo_line_to(pen, edge.corners[i].x, edge.corners[i].y);
    set_color(pen, color_fade(command->color, edge.opacity));
    cairo_fill(pen);
}

static void paint_text(cairo_painter *brush, cairo_t *pen, const draw_command *command,
                       const char *line) {
    float width = typesetter_measure(&brush->letters, line, command->size, command->bold);
    cairo_translate(pen, command->points[0].x, command->points[0].y);
    cairo_rotate(pen, command->angle);
    cairo_translate(pen, -width / 2, TEXT_BASELINE * command->size);
    set_color(pen, command->color);
    typesetter_draw(&brush->letters, pen, line, command->size, command->bold);
}

static void paint_gradient(cairo_t *pen, const draw_command *command) {
    const vec2 *corners = command->points;
    cairo_pattern_t *gradient = cairo_pattern_create_linear(0, corners[0].y, 0, corners[1].y);
    add_stop(gradient, 0, command->color);
    add_stop(gradient, 1, command->below);
    vec2 size = v2_sub(corners[1], corners[0]);
    cairo_rectangle(pen, corners[0].x, corners[0].y, size.x, size.y);
    fill_with(pen, gradient);
}

// An image or a glow.
static void paint_patch(const cairo_painter *brush, cairo_t *pen, const draw_command *command) {
    vec2 center = command->points[0];
    vec2 right = v2_sub(command->points[1], center);
    vec2 down = v2_sub(center, command->points[2]);
    if (v2_cross(right, down) == 0) return;
    cairo_transform(pen, &(cairo_matrix_t){right.x, right.y, down.x, down.y, center.x, center.y});
    if (command->image) {
        image_shelf_paint(&brush->images, pen, command->image, command->round,
                          color_opacity(command->color));
        return;
    }
    cairo_pattern_t *gradient = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    for (int i = 0; i <= GLOW_STEPS; i++)
        add_stop(gradient, (double)i / GLOW_STEPS, color_fade(command->color, GLOW_FALLOFF[i]));
    cairo_rectangle(pen, -1, -1, 2, 2);
    fill_with(pen, gradient);
}

static void paint_command(cairo_painter *brush, cairo_t *pen, const draw_list *list,
                          const draw_command *command) {
    if (command->shape <= DRAW_POLYGON) {
        paint_shape(pen, command, list->visible);
        return;
    }
    cairo_save(pen);
    if (command->shape == DRAW_GRADIENT) {
        paint_gradient(pen, command);
    } else if (command->shape != DRAW_TEXT) {
        paint_patch(brush, pen, command);
    } else if (command->size >= 1 &&
               command->size <= LARGEST_TEXT_IN_PICTURES * list->visible.high.y) {
        paint_text(brush, pen, command, list->text + command->text);
    }
    cairo_restore(pen);
}

void cairo_painter_paint(cairo_painter *brush, cairo_t *pen, const draw_list *list) {
    cairo_save(pen);
    cairo_set_operator(pen, CAIRO_OPERATOR_SOURCE);
    set_color(pen, list->background);
    cairo_paint(pen);
    cairo_set_operator(pen, CAIRO_OPERATOR_OVER);
    if (list->is_cropped) {
        vec2 size = v2_sub(list->visible.high, list->visible.low);
        cairo_rectangle(pen, list->visible.low.x, list->visible.low.y, size.x, size.y);
        cairo_clip(pen);
    }
    for (size_t i = 0; i < list->count; i++) paint_command(brush, pen, list, &list->commands[i]);
    cairo_restore(pen);
}
