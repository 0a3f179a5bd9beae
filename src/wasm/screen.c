#include "wasm/screen.h"

#include "sdl/painter.h"
#include "wasm/imports.h"

#include <stdlib.h>

struct screen {
    SDL_Window *window;
    SDL_Renderer *renderer;
    painter *brush;
};

static void draw_line(void *context, const lettering_job *job) {
    (void)context;
    page_draw_line(job->line, job->size, job->color, job->x, job->y, job->pixels, job->width,
                   job->height);
}

static SDL_Window *open_window(void) {
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#stickstage-takes-no-keys");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_VideoInit(NULL) != 0) return NULL;
    // With any other profile the renderer would make the window again, and lose the alpha.
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 2);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    // A title would become the page's.
    return SDL_CreateWindow(NULL, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
}

screen *screen_open(void) {
    screen *display = calloc(1, sizeof *display);
    if (!display) {
        SDL_OutOfMemory();
        return NULL;
    }
    display->window = open_window();
    if (display->window) display->renderer = SDL_CreateRenderer(display->window, -1, 0);
    if (display->renderer) {
        display->brush =
            painter_create(display->renderer, (lettering){page_measure_line, draw_line});
    }
    if (display->brush) return display;
    screen_close(display);
    return NULL;
}

void screen_close(screen *display) {
    painter_destroy(display->brush);
    if (display->renderer) SDL_DestroyRenderer(display->renderer);
    if (display->window) SDL_DestroyWindow(display->window);
    SDL_VideoQuit();
    free(display);
}

bool screen_draw(screen *display, const draw_list *list, int width, int height, float scale) {
    int old_width = 0;
    int old_height = 0;
    SDL_GetWindowSize(display->window, &old_width, &old_height);
    if (width != old_width || height != old_height) {
        SDL_SetWindowSize(display->window, width, height);
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    }
    bool painted = painter_paint(display->brush, list, scale);
    SDL_RenderPresent(display->renderer);
    return painted;
}
