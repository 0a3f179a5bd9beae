#include "hosts/wasm/sdl_platform.h"

#include "hosts/wasm/imports.h"

// The signatures are SDL's, so they cannot be tightened.
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter)

// SDL declares these two in headers of its own.
int SDL_RecreateWindow(SDL_Window *window, Uint32 flags);
int SDL_GL_SwapWindowWithResult(SDL_Window *window);

struct SDL_Window {
    int width, height;
    SDL_GLContext context;
};

static SDL_Window canvas;

SDL_Window *canvas_window(int width, int height) {
    canvas.width = width;
    canvas.height = height;
    return &canvas;
}

// ---- The window

void SDL_GetWindowSize(SDL_Window *window, int *w, int *h) {
    if (w) *w = canvas.width;
    if (h) *h = canvas.height;
}

Uint32 SDL_GetWindowFlags(SDL_Window *window) {
    return SDL_WINDOW_OPENGL;
}

SDL_bool SDL_HasWindowSurface(SDL_Window *window) {
    return SDL_FALSE;
}

int SDL_RecreateWindow(SDL_Window *window, Uint32 flags) {
    return -1;
}

// The renderer keeps only itself here, for SDL_GetRenderer, which nothing calls.
void *SDL_SetWindowData(SDL_Window *window, const char *name, void *userdata) {
    return NULL;
}

void *SDL_GetWindowData(SDL_Window *window, const char *name) {
    return NULL;
}

// ---- Its WebGL context

SDL_GLContext SDL_GL_CreateContext(SDL_Window *window) {
    page_bind_gl();
    canvas.context = &canvas;
    return canvas.context;
}

void SDL_GL_DeleteContext(SDL_GLContext context) {
    page_unbind_gl();
    canvas.context = NULL;
}

SDL_GLContext SDL_GL_GetCurrentContext(void) {
    return canvas.context;
}

int SDL_GL_MakeCurrent(SDL_Window *window, SDL_GLContext context) {
    return 0;
}

void SDL_GL_GetDrawableSize(SDL_Window *window, int *w, int *h) {
    SDL_GetWindowSize(window, w, h);
}

int SDL_GL_GetAttribute(SDL_GLattr attr, int *value) {
    *value = 0;
    if (attr == SDL_GL_CONTEXT_PROFILE_MASK) *value = SDL_GL_CONTEXT_PROFILE_ES;
    if (attr == SDL_GL_CONTEXT_MAJOR_VERSION) *value = 2;
    return 0;
}

int SDL_GL_SetAttribute(SDL_GLattr attr, int value) {
    return -1;
}

SDL_bool SDL_GL_ExtensionSupported(const char *extension) {
    return SDL_FALSE;
}

// ---- Presenting and pacing frames, which the browser does

int SDL_GL_SwapWindowWithResult(SDL_Window *window) {
    return 0;
}

int SDL_GL_SetSwapInterval(int interval) {
    return 0;
}

int SDL_GL_GetSwapInterval(void) {
    return 0;
}

int SDL_GetWindowDisplayIndex(SDL_Window *window) {
    return -1;
}

int SDL_GetDesktopDisplayMode(int displayIndex, SDL_DisplayMode *mode) {
    return -1;
}

Uint32 SDL_GetTicks(void) {
    return 0;
}

void SDL_Delay(Uint32 ms) {}

// ---- Settings are constants, so that the linker drops the code of every other choice

const char *SDL_GetHint(const char *name) {
    return NULL;
}

SDL_bool SDL_GetHintBoolean(const char *name, SDL_bool default_value) {
    return default_value;
}

// The painter's textures are already in a format that the renderer takes.
int SDL_ConvertPixels(int width, int height, Uint32 src_format, const void *src, int src_pitch,
                      Uint32 dst_format, void *dst, int dst_pitch) {
    return SDL_Unsupported();
}

// ---- There are no events, threads, surfaces or log

SDL_mutex *SDL_CreateMutex(void) {
    return NULL;
}

void SDL_DestroyMutex(SDL_mutex *mutex) {}

int SDL_LockMutex(SDL_mutex *mutex) {
    return 0;
}

int SDL_UnlockMutex(SDL_mutex *mutex) {
    return 0;
}

void SDL_FreeSurface(SDL_Surface *surface) {}

void SDL_AddEventWatch(SDL_EventFilter filter, void *userdata) {}

void SDL_DelEventWatch(SDL_EventFilter filter, void *userdata) {}

SDL_LogPriority SDL_LogGetPriority(int category) {
    return SDL_LOG_PRIORITY_CRITICAL;
}

void SDL_LogInfo(int category, const char *fmt, ...) {}

// NOLINTEND(misc-unused-parameters,readability-non-const-parameter)
