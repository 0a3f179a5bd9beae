// The platform under SDL's renderer: one window, which is the page's canvas. SDL's own platform
// layer is not linked, since it weighs twice the renderer and hangs listeners all over the page.
#pragma once

#include <SDL.h>

// Its WebGL context is `Module.gl`. JavaScript sizes the canvas, and tells it the size here.
SDL_Window *canvas_window(int width, int height);
