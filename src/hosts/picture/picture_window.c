#include "hosts/picture/picture_window.h"

#include "format/write/writer.h"
#include "hosts/console/stopwatch.h"
#include "hosts/picture/picture_keys.h"
#include "hosts/picture/window_sound.h"
#include "hosts/picture/window_textures.h"
#include "hosts/sdl/painter.h"
#include "stage/drawing.h"

#include <stdio.h>

// Without a display to wait for, frames come no faster than this.
static const double FRAME_SECONDS = 1.0 / 60;

// Function keys, so that a scene can have all the others. F1 to F6 go by the overlays' bits.
static const char HOST_KEYS[] = "F1\tthese keys\nF2\tbodies and joints\nF3\tIK targets\n"
                                "F4\tattention\nF5\tbehaviour bids\nF6\ttick time\n"
                                "F7\tpause or play\nF8\tone tick\nF9\treload\nEsc\tquit";

typedef struct theatre {
    live_stage *show;
    SDL_Window *window;
    SDL_Renderer *renderer;
    painter *brush;
    cairo_painter rasters;
    window_sound speaker;
    viewport port;  // of the last frame, which is what the pointer points at
    uint64_t scene; // whose images it has
    bool pressed, closed;
} theatre;

static void send_input(theatre *house, buffer *command, bool down) {
    put_flag(command, "down", down);
    close_object(command);
    // A point beyond the edge of the world is refused, and nothing is lost by that.
    if (!command->failed)
        stickstage_command(house->show->server.stage, command->bytes, command->size);
    buffer_free(command);
}

static void send_pointer(theatre *house, int x, int y) {
    const viewport *port = &house->port;
    framing frame = stickstage_framing(house->show->server.stage, port);
    vec2 offset = v2((float)x - port->width / 2, port->height / 2 - (float)y);
    buffer command = {0};
    open_object(&command, NULL);
    put_text(&command, "type", "pointer");
    put_point(&command, "position",
              v2_add_scaled(frame.center, offset, 1 / frame.pixels_per_metre));
    send_input(house, &command, house->pressed);
}

static void send_key(theatre *house, SDL_Scancode key, bool down) {
    key_name name = picture_key_name(key);
    if (!*name.text) return;
    buffer command = {0};
    open_object(&command, NULL);
    put_text(&command, "type", "key");
    put_text(&command, "key", name.text);
    send_input(house, &command, down);
}

static void reload(live_stage *show) {
    const char *script = show->script_path ? show->script_path : "";
    if (strcmp(show->server.scene_path, "-") != 0 && strcmp(script, "-") != 0) {
        if (live_load(show)) show->paused = false;
    } else if (stickstage_seek(show->server.stage, 0)) {
        rpc_cancel_commands(&show->server);
        show->paused = false;
    }
}

static void take_key(theatre *house, const SDL_KeyboardEvent *press) {
    SDL_Scancode key = press->keysym.scancode;
    live_stage *show = house->show;
    bool down = press->state == SDL_PRESSED;
    if (press->repeat && key != SDL_SCANCODE_F8) return;
    if (key != SDL_SCANCODE_ESCAPE && (key < SDL_SCANCODE_F1 || key > SDL_SCANCODE_F9)) {
        send_key(house, key, down);
    } else if (!down) {
        return;
    } else if (key == SDL_SCANCODE_ESCAPE) {
        house->closed = true;
    } else if (key <= SDL_SCANCODE_F6) {
        house->port.overlays ^= 1U << (key - SDL_SCANCODE_F1);
    } else if (key == SDL_SCANCODE_F7) {
        show->paused = !show->paused;
    } else if (key == SDL_SCANCODE_F9) {
        reload(show);
    } else if (!show->server.lockstep) {
        show->paused = true;
        rpc_step(&show->server);
    }
}

static void take_events(theatre *house) {
    for (SDL_Event next; SDL_PollEvent(&next);) {
        if (next.type == SDL_QUIT) house->closed = true;
        if (next.type == SDL_KEYDOWN || next.type == SDL_KEYUP) take_key(house, &next.key);
        if (next.type == SDL_MOUSEMOTION) send_pointer(house, next.motion.x, next.motion.y);
        if ((next.type == SDL_MOUSEBUTTONDOWN || next.type == SDL_MOUSEBUTTONUP) &&
            next.button.button == SDL_BUTTON_LEFT) {
            house->pressed = next.type == SDL_MOUSEBUTTONDOWN;
            SDL_CaptureMouse(house->pressed ? SDL_TRUE : SDL_FALSE);
            send_pointer(house, next.button.x, next.button.y);
        }
    }
}

static void update_title(const theatre *house) {
    char title[128];
    (void)snprintf(title, sizeof title, "Stickstage%s - F1 lists the keys",
                   house->show->paused ? " (paused: F7 plays on, F9 starts again)" : "");
    if (strcmp(title, SDL_GetWindowTitle(house->window)) != 0)
        SDL_SetWindowTitle(house->window, title);
}

static bool draw_frame(theatre *house) {
    int width = 0;
    int height = 0;
    int pixels_across = 0;
    SDL_GetWindowSize(house->window, &width, &height);
    if (SDL_GetRendererOutputSize(house->renderer, &pixels_across, NULL) != 0) return false;
    const rpc_server *server = &house->show->server;
    if (house->scene != stickstage_scene_identity(server->stage)) {
        house->scene = stickstage_scene_identity(server->stage);
        image_shelf_load(&house->rasters.images, server->stage, server->scene_path);
    }
    window_sound_load(&house->speaker, server->stage, server->scene_path);
    if (house->show->paused) window_sound_hush(&house->speaker);
    viewport *port = &house->port;
    port->width = (float)SDL_max(width, 1);
    port->height = (float)SDL_max(height, 1);
    port->between = live_between(house->show);
    port->tick_ms = house->show->server.tick_ms;
    draw_list picture = *stickstage_draw(house->show->server.stage, port);
    // A window has nothing behind it, and the view takes a clear background to be white.
    float opacity = (float)(picture.background & 0xffU) / 255;
    picture.background = color_mix(0xffffffffU, picture.background, opacity);
    if (picture.is_cropped) picture.background = 0x000000ffU;
    if (!painter_paint(house->brush, &picture, (float)pixels_across / port->width)) return false;
    SDL_RenderPresent(house->renderer);
    update_title(house);
    return true;
}

static bool open_window(theatre *house, int width, int height) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    // SDL falls back on a driver that shows nothing, which only one who asked for it can want.
    if (!SDL_getenv("SDL_VIDEODRIVER") && strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        SDL_SetError("there is no display; `stickstage serve` needs none");
        return false;
    }
    SDL_StopTextInput();
    house->window =
        SDL_CreateWindow("Stickstage", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                         height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (house->window)
        house->renderer = SDL_CreateRenderer(house->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!house->renderer) return false;
    const char *fault = cairo_painter_open(&house->rasters);
    if (fault) return SDL_SetError("%s", fault) == 0;
    house->brush = painter_create(house->renderer, window_rasteriser(&house->rasters));
    if (!house->brush) SDL_OutOfMemory();
    return house->brush != NULL;
}

static void play_sound(void *context) {
    theatre *house = context;
    window_sound_play(&house->speaker, house->show->server.stage);
}

static bool run_frames(theatre *house) {
    if (!draw_frame(house)) return false;
    live_start(house->show);
    for (double next = 0; !house->closed && live_turn(house->show, next - stopwatch_seconds());) {
        if (stopwatch_seconds() < next) continue;
        // A little early, so that a display that is waited for sets the pace.
        next = stopwatch_seconds() + 0.9 * FRAME_SECONDS;
        take_events(house);
        if (!draw_frame(house)) return false;
    }
    return true;
}

const char *picture_window_play(live_stage *show, int width, int height, unsigned overlays) {
    static char failure[512];
    theatre house = {show};
    house.port = cairo_painter_viewport(&house.rasters, width, height);
    house.port.overlays = overlays;
    house.port.host_keys = HOST_KEYS;
    show->after_tick = play_sound;
    show->context = &house;
    bool played = open_window(&house, width, height) && run_frames(&house);
    SDL_GetErrorMsg(failure, sizeof failure);
    show->context = NULL;
    show->after_tick = NULL;
    window_sound_close(&house.speaker);
    painter_destroy(house.brush);
    if (house.renderer) SDL_DestroyRenderer(house.renderer);
    if (house.window) SDL_DestroyWindow(house.window);
    cairo_painter_close(&house.rasters);
    SDL_Quit();
    return played ? NULL : failure;
}
