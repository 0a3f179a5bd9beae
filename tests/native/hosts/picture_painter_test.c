// The painter, on SDL's software renderer, against areas and colours worked out by hand.
#include "hosts/picture/picture_canvas.h"
#include "hosts/sdl/text_cache.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

enum { SIDE = 64 };
static const rgba BLACK = 0x000000ffU;

typedef struct easel {
    picture_canvas canvas;
    uint8_t bytes[SIDE][SIDE][4];
    int lines_rasterised;
} easel;

// A font in which every byte is a solid block, an em wide and half an em high.
static float measure_blocks(void *context, const char *line, float size) {
    (void)context;
    return (float)strlen(line) * size;
}

static void draw_blocks(void *context, const lettering_job *job) {
    ((easel *)context)->lines_rasterised++;
    int right = (int)(job->x + measure_blocks(context, job->line, job->size));
    for (int y = (int)(job->y - job->size / 2); y < (int)job->y; y++) {
        for (int x = (int)job->x; x < right; x++) job->pixels[4 * (y * job->width + x) + 3] = 0xff;
    }
}

static int set_up(void **state) {
    easel *paper = *state = test_calloc(1, sizeof(easel));
    lettering blocks = {measure_blocks, draw_blocks, paper};
    return picture_canvas_open(&paper->canvas, SIDE, SIDE, blocks) ? 0 : -1;
}

static int tear_down(void **state) {
    picture_canvas_close(&((easel *)*state)->canvas);
    test_free(*state);
    return 0;
}

// Paints on a clear background, and returns how many pixels' worth were covered.
static float paint_list(easel *paper, const draw_list *list) {
    picture_pixels out = {&paper->bytes[0][0][0], SIDE, SIDE};
    assert_true(picture_canvas_paint(&paper->canvas, list, &out, 0, 0));
    float area = 0;
    for (int i = 0; i < SIDE * SIDE; i++) area += (float)out.bytes[4 * i + 3] / 255;
    return area;
}

static float paint(easel *paper, draw_command command) {
    return paint_list(paper, &(draw_list){.commands = &command, .count = 1});
}

static float paint_number(easel *paper, int number, float size) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    draw_command line = {DRAW_TEXT, BLACK, size, 1, {{32, 32}}};
    return paint_list(paper, &(draw_list){.commands = &line, .count = 1, .text = text});
}

static void capsule_has_round_caps(void **state) {
    float area = paint(*state, (draw_command){DRAW_CAPSULE, BLACK, 8, 2, {{16, 12}, {40, 44}}});
    assert_float_equal(area, 40 * 16 + PI * 64, 12);
}

static void polygon_fills_in_either_winding(void **state) {
    draw_command one_way = {DRAW_POLYGON, BLACK, 0, 3, {{10, 10}, {50, 10}, {10, 40}}};
    draw_command other_way = {DRAW_POLYGON, BLACK, 0, 3, {{10, 40}, {50, 10}, {10, 10}}};
    assert_float_equal(paint(*state, one_way), 600, 10);
    assert_float_equal(paint(*state, other_way), 600, 10);
}

static void translucent_shape_keeps_its_colour_and_has_no_seams(void **state) {
    easel *paper = *state;
    paint(paper, (draw_command){DRAW_CAPSULE, 0xff800080U, 25, 2, {{32, 32}, {32, 32}}});
    for (int y = 16; y < 48; y++) {
        for (int x = 16; x < 48; x++) {
            assert_in_range(paper->bytes[y][x][0], 251, 255);
            assert_in_range(paper->bytes[y][x][1], 124, 132);
            assert_in_range(paper->bytes[y][x][3], 126, 130);
        }
    }
}

static void thin_shapes_stay_visible(void **state) {
    draw_command thread = {DRAW_CAPSULE, BLACK, 0.001F, 2, {{5, 20}, {55, 20}}};
    draw_command sliver = {DRAW_POLYGON, BLACK, 0, 3, {{5, 20}, {55, 20}, {55, 20.001F}}};
    assert_in_range((int)paint(*state, thread), 10, 50);
    assert_in_range((int)paint(*state, sliver), 10, 50);
}

static void endless_floor_fills_just_the_lower_half(void **state) {
    draw_command ground = {
        DRAW_POLYGON, BLACK, 0, 4, {{-4e5F, 32}, {4e5F, 32}, {4e5F, 4e5F}, {-4e5F, 4e5F}}};
    assert_float_equal(paint(*state, ground), SIDE * 32, 16);
}

static void more_shapes_than_one_batch_are_all_drawn(void **state) {
    static draw_command tiles[SIDE * SIDE / 2];
    size_t count = 0;
    for (int row = 0; row < SIDE; row += 2) {
        for (int column = 0; column < SIDE; column++) {
            float x = (float)column;
            float y = (float)row;
            tiles[count++] =
                (draw_command){DRAW_POLYGON,
                               BLACK,
                               0,
                               4,
                               {{x - 1, y - 1}, {x + 2, y - 1}, {x + 2, y + 3}, {x - 1, y + 3}}};
        }
    }
    assert_float_equal(paint_list(*state, &(draw_list){.commands = tiles, .count = count}),
                       SIDE * SIDE, 16);
}

static void text_is_centred_at_its_size(void **state) {
    easel *paper = *state;
    assert_float_equal(paint_number(paper, 123, 16), 48 * 8, 16);
    assert_in_range(paper->bytes[33][9][3], 250, 255);
    assert_in_range(paper->bytes[33][54][3], 250, 255);
    assert_int_equal(paper->bytes[33][6][3] + paper->bytes[33][57][3], 0);
}

static void text_is_rasterised_once_until_it_is_crowded_out(void **state) {
    easel *paper = *state;
    for (int number = 1; number <= TEXT_CACHE_LINES; number++) {
        paint_number(paper, 0, 2);
        paint_number(paper, number, 2);
    }
    assert_int_equal(paper->lines_rasterised, TEXT_CACHE_LINES + 1);
    paint_number(paper, 1, 2);
    assert_int_equal(paper->lines_rasterised, TEXT_CACHE_LINES + 2);
}

#define PAINTING(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        PAINTING(capsule_has_round_caps),
        PAINTING(polygon_fills_in_either_winding),
        PAINTING(translucent_shape_keeps_its_colour_and_has_no_seams),
        PAINTING(thin_shapes_stay_visible),
        PAINTING(endless_floor_fills_just_the_lower_half),
        PAINTING(more_shapes_than_one_batch_are_all_drawn),
        PAINTING(text_is_centred_at_its_size),
        PAINTING(text_is_rasterised_once_until_it_is_crowded_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
