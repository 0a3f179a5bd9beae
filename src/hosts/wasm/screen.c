#include "hosts/wasm/screen.h"

#include "hosts/sdl/painter.h"
#include "hosts/wasm/imports.h"
#include "hosts/wasm/sdl_platform.h"

#include <stdlib.h>

struct screen {
    SDL_Renderer *renderer;
    painter *brush;
};

static void rasterise(void *context, const raster_job *job) {
    (void)context;
    page_rasterise(job->image, job->line, job->size, job->bold, job->color, job->x, job->y,
                   job->pixels, job->width, job->height);
}

screen *screen_open(void) {
    screen *display = calloc(1, sizeof *display);
    if (!display) {
        SDL_OutOfMemory();
        return NULL;
    }
    display->renderer = SDL_CreateRenderer(canvas_window(1, 1), -1, 0);
    if (display->renderer) {
        display->brush =
            painter_create(display->renderer, (rasteriser){page_measure_line, rasterise});
    }
    if (display->brush) return display;
    screen_close(display);
    return NULL;
}

void screen_close(screen *display) {
    painter_destroy(display->brush);
    if (display->renderer) SDL_DestroyRenderer(display->renderer);
    free(display);
}

bool screen_draw(screen *display, const draw_list *list, int width, int height, float scale) {
    canvas_window(width, height);
    SDL_RenderSetViewport(display->renderer, NULL);
    bool painted = painter_paint(display->brush, list, scale);
    return SDL_RenderFlush(display->renderer) == 0 && painted;
}
