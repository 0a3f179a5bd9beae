// Both painters, Cairo's and SDL's on its software renderer, against areas and colours worked out
// by hand.
#include "hosts/cairo/cairo_painter.h"
#include "hosts/sdl/painter.h"
#include "hosts/sdl/texture_cache.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

// SDL's software renderer snaps vertices to whole pixels, so both paint larger, to be averaged.
enum { SIDE = 64, SAMPLES = 4, LARGE = SIDE * SAMPLES };
static const rgba BLACK = 0x000000ffU;

typedef struct easel {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    painter *brush; // NULL for Cairo
    uint8_t bytes[SIDE][SIDE][4];
    int lines_rasterised;
} easel;

// A font in which every byte is a solid block, an em wide and half an em high.
static float measure_blocks(void *context, const char *line, float size, bool bold) {
    (void)context;
    (void)bold;
    return (float)strlen(line) * size;
}

static SDL_Texture *draw_blocks(void *context, SDL_Renderer *renderer, const raster_job *job) {
    ((easel *)context)->lines_rasterised++;
    SDL_Surface *pixels =
        SDL_CreateRGBSurfaceWithFormat(0, job->width, job->height, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Rect blocks = {(int)job->x, (int)(job->y - job->size / 2),
                       (int)measure_blocks(context, job->line, job->size, false),
                       (int)job->size / 2};
    SDL_FillRect(pixels, &blocks, 0xff000000U);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, pixels);
    SDL_FreeSurface(pixels);
    return texture;
}

static int set_up_cairo(void **state) {
    easel *paper = *state = test_calloc(1, sizeof(easel));
    paper->surface = SDL_CreateRGBSurfaceWithFormat(0, LARGE, LARGE, 32, SDL_PIXELFORMAT_ARGB8888);
    return paper->surface ? 0 : -1;
}

static int set_up_sdl(void **state) {
    if (set_up_cairo(state)) return -1;
    easel *paper = *state;
    paper->renderer = SDL_CreateSoftwareRenderer(paper->surface);
    paper->brush =
        painter_create(paper->renderer, (rasteriser){measure_blocks, draw_blocks, paper});
    return paper->brush ? 0 : -1;
}

static int tear_down(void **state) {
    easel *paper = *state;
    painter_destroy(paper->brush);
    if (paper->renderer) SDL_DestroyRenderer(paper->renderer);
    SDL_FreeSurface(paper->surface);
    test_free(paper);
    return 0;
}

static void paint_with_cairo(easel *paper, const draw_list *list) {
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        paper->surface->pixels, CAIRO_FORMAT_ARGB32, LARGE, LARGE, 4 * LARGE);
    cairo_t *pen = cairo_create(surface);
    cairo_scale(pen, SAMPLES, SAMPLES);
    cairo_painter_paint(&(cairo_painter){0}, pen, list);
    assert_int_equal(cairo_status(pen), CAIRO_STATUS_SUCCESS);
    cairo_destroy(pen);
    cairo_surface_destroy(surface);
}

// Leaves straight alpha.
static void average(easel *paper, int x, int y) {
    unsigned sums[4] = {0};
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        int at = (y * SAMPLES + i / SAMPLES) * LARGE + x * SAMPLES + i % SAMPLES;
        uint32_t pixel = ((const uint32_t *)paper->surface->pixels)[at];
        for (int k = 0; k < 4; k++) sums[k] += pixel >> (k < 3 ? 16 - 8 * k : 24) & 0xffU;
    }
    for (int k = 0; k < 3; k++)
        paper->bytes[y][x][k] = sums[3] ? (uint8_t)SDL_min(sums[k] * 255 / sums[3], 255) : 0;
    paper->bytes[y][x][3] = (uint8_t)lroundf((float)sums[3] / SAMPLES / SAMPLES);
}

// Paints on a clear background, and returns how many pixels' worth were covered.
static float paint_list(easel *paper, draw_list *list) {
    if (!list->is_cropped) list->visible.high = v2(SIDE, SIDE);
    if (paper->brush) {
        assert_true(painter_paint(paper->brush, list, SAMPLES));
        assert_int_equal(SDL_RenderFlush(paper->renderer), 0);
    } else {
        paint_with_cairo(paper, list);
    }
    float area = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        average(paper, i % SIDE, i / SIDE);
        area += (float)(&paper->bytes[0][0][0])[4 * i + 3] / 255;
    }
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

static void polygon_widens_with_round_corners(void **state) {
    draw_command plate = {DRAW_POLYGON, BLACK, 10, 4, {{22, 22}, {42, 22}, {42, 42}, {22, 42}}};
    assert_float_equal(paint(*state, plate), 400 + 4 * 200 + PI * 100, 16);
}

static void gradient_runs_down_its_box(void **state) {
    easel *paper = *state;
    paint(paper, (draw_command){
                     DRAW_GRADIENT, 0xff0000ffU, 0, 2, {{0, 0}, {64, 64}}, .below = 0x0000ffffU});
    assert_in_range(paper->bytes[16][9][0], 186, 193);
    assert_in_range(paper->bytes[16][50][2], 62, 69);
}

static void glow_fades_toward_its_edge(void **state) {
    easel *paper = *state;
    paint(paper, (draw_command){DRAW_GLOW, BLACK, 0, 3, {{32, 32}, {62, 32}, {32, 12}}});
    assert_in_range(paper->bytes[32][32][3], 240, 255);
    assert_in_range(paper->bytes[32][47][3], 112, 135);
    assert_in_range(paper->bytes[22][32][3], 120, 145);
    assert_int_equal(paper->bytes[8][32][3], 0);
}

static void nothing_is_painted_outside_the_crop(void **state) {
    draw_command disc = {DRAW_CAPSULE, BLACK, 99, 2, {{32, 32}, {32, 32}}};
    draw_list list = {
        .visible = {{12, 0}, {52, 64}}, .is_cropped = true, .commands = &disc, .count = 1};
    assert_float_equal(paint_list(*state, &list), 40 * 64, 1);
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
    assert_in_range((int)paint(*state, thread), 4, 50);
    assert_in_range((int)paint(*state, sliver), 4, 50);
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
    for (int number = 1; number <= TEXTURE_CACHE_ENTRIES; number++) {
        paint_number(paper, 0, 2);
        paint_number(paper, number, 2);
    }
    assert_int_equal(paper->lines_rasterised, TEXTURE_CACHE_ENTRIES + 1);
    paint_number(paper, 1, 2);
    assert_int_equal(paper->lines_rasterised, TEXTURE_CACHE_ENTRIES + 2);
}

#define BY_SDL(test) cmocka_unit_test_setup_teardown(test, set_up_sdl, tear_down)
#define PAINTING(test) BY_SDL(test), cmocka_unit_test_setup_teardown(test, set_up_cairo, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        PAINTING(capsule_has_round_caps),
        PAINTING(polygon_fills_in_either_winding),
        PAINTING(polygon_widens_with_round_corners),
        PAINTING(gradient_runs_down_its_box),
        PAINTING(glow_fades_toward_its_edge),
        PAINTING(nothing_is_painted_outside_the_crop),
        PAINTING(translucent_shape_keeps_its_colour_and_has_no_seams),
        PAINTING(thin_shapes_stay_visible),
        PAINTING(endless_floor_fills_just_the_lower_half),
        PAINTING(more_shapes_than_one_batch_are_all_drawn),
        BY_SDL(text_is_centred_at_its_size),
        BY_SDL(text_is_rasterised_once_until_it_is_crowded_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
