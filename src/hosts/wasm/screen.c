#include "hosts/wasm/screen.h"

#include "hosts/sdl/painter.h"
#include "hosts/wasm/imports.h"
#include "hosts/wasm/sdl_platform.h"

#include <stdlib.h>

struct screen {
    SDL_Renderer *renderer;
    painter *brush;
};

// A page never sees these pixels, since a browser may give it noise in their place.
static SDL_Texture *make_texture(void *context, SDL_Renderer *renderer, const raster_job *job) {
    (void)context;
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, job->width, job->height);
    if (!texture) return NULL;
    SDL_GL_BindTexture(texture, NULL, NULL);
    page_upload(job->image, job->round, job->line, job->size, job->bold, job->color, job->x, job->y,
                job->width, job->height);
    SDL_GL_UnbindTexture(texture);
    SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    SDL_SetTextureBlendMode(texture, premultiplied);
    return texture;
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
            painter_create(display->renderer,
                           (rasteriser){page_measure_line, make_texture, .premultiplies = true});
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
