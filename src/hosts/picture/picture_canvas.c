#include "hosts/picture/picture_canvas.h"

enum { MOST_SAMPLES = 4, MOST_SURFACE_PIXELS = 20 << 20 };

bool picture_canvas_open(picture_canvas *canvas, int width, int height, lettering letters) {
    int samples = MOST_SAMPLES;
    while (samples > 1 && width * height > MOST_SURFACE_PIXELS / (samples * samples)) samples--;
    *canvas = (picture_canvas){width, height, samples};
    canvas->surface = SDL_CreateRGBSurfaceWithFormat(0, width * samples, height * samples, 32,
                                                     SDL_PIXELFORMAT_ARGB8888);
    if (canvas->surface) canvas->renderer = SDL_CreateSoftwareRenderer(canvas->surface);
    if (!canvas->renderer) return false;
    canvas->brush = painter_create(canvas->renderer, letters);
    if (!canvas->brush) SDL_OutOfMemory();
    return canvas->brush != NULL;
}

void picture_canvas_close(picture_canvas *canvas) {
    painter_destroy(canvas->brush);
    if (canvas->renderer) SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->surface);
    *canvas = (picture_canvas){0};
}

// The samples are multiplied by their alpha, which is the right form to average; PNG's is not.
static void average(const picture_canvas *canvas, int x, int y, uint8_t *pixel) {
    int samples = canvas->samples;
    size_t stride = (size_t)canvas->surface->pitch / sizeof(uint32_t);
    const uint32_t *row = canvas->surface->pixels;
    row += ((size_t)y * stride + (size_t)x) * (size_t)samples;
    unsigned sums[3] = {0};
    unsigned alpha = 0;
    for (int down = 0; down < samples; down++, row += stride) {
        for (int across = 0; across < samples; across++) {
            alpha += row[across] >> 24;
            sums[0] += (row[across] >> 16) & 0xffU;
            sums[1] += (row[across] >> 8) & 0xffU;
            sums[2] += row[across] & 0xffU;
        }
    }
    for (int i = 0; i < 3; i++) {
        pixel[i] = alpha ? (uint8_t)SDL_min((sums[i] * 255 + alpha / 2) / alpha, 255) : 0;
    }
    pixel[3] = (uint8_t)lroundf((float)alpha / (float)(samples * samples));
}

bool picture_canvas_paint(picture_canvas *canvas, const draw_list *list, picture_pixels *out,
                          int left, int top) {
    if (!painter_paint(canvas->brush, list, (float)canvas->samples)) return false;
    if (SDL_RenderFlush(canvas->renderer) != 0) return false;
    // SDL's blending rounds down, which would leave an opaque picture faintly see-through.
    bool opaque = (list->background & 0xffU) == 0xff;
    for (int y = 0; y < canvas->height; y++) {
        uint8_t *pixel = out->bytes + 4 * ((size_t)(top + y) * out->width + left);
        for (int x = 0; x < canvas->width; x++, pixel += 4) {
            average(canvas, x, y, pixel);
            if (opaque) pixel[3] = 0xff;
        }
    }
    return true;
}
