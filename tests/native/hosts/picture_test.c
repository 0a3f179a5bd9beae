// Pictures of a real stage, read back from their files.
#include "hosts/picture/picture.h"

#include <cairo.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

// A black puck glides right at 1 m/s, over a white stage that is 4 m across.
static const char SCENE[] =
    "{\"world\": {\"gravity\": 0, \"floor\": false, \"background\": \"#fff\"},"
    " \"camera\": {\"center\": [0, 5], \"width\": 4},"
    " \"props\": [{\"id\": \"puck\", \"position\": [0, 5], \"velocity\": [1, 0],"
    "              \"shapes\": [{\"circle\": 0.25, \"color\": \"#000\"}]}]}";

typedef struct studio {
    stickstage *stage;
    char folder[32];
    char path[48];
    cairo_surface_t *pixels;
    int width, height;
} studio;

static int set_up(void **state) {
    studio *shoot = *state = test_calloc(1, sizeof(studio));
    snprintf(shoot->folder, sizeof shoot->folder, "/tmp/stickstage-XXXXXX");
    snprintf(shoot->path, sizeof shoot->path, "%s/out.png", mkdtemp(shoot->folder));
    unsetenv("STICKSTAGE_FONT");
    shoot->stage = stickstage_create(NULL);
    return stickstage_load(shoot->stage, SCENE, strlen(SCENE)) ? 0 : -1;
}

// The folder can be removed only if no draft was left in it.
static int tear_down(void **state) {
    studio *shoot = *state;
    stickstage_destroy(shoot->stage);
    cairo_surface_destroy(shoot->pixels);
    remove(shoot->path);
    int status = rmdir(shoot->folder);
    test_free(shoot);
    return status;
}

static void read_back(studio *shoot) {
    cairo_surface_destroy(shoot->pixels);
    shoot->pixels = cairo_image_surface_create_from_png(shoot->path);
    assert_int_equal(cairo_surface_status(shoot->pixels), CAIRO_STATUS_SUCCESS);
    shoot->width = cairo_image_surface_get_width(shoot->pixels);
    shoot->height = cairo_image_surface_get_height(shoot->pixels);
}

static void take(studio *shoot, picture_request request) {
    request.path = shoot->path;
    const char *message = picture_write(shoot->stage, &request);
    if (message) fail_msg("%s", message);
    read_back(shoot);
}

static void assert_refused(studio *shoot, picture_request request, const char *cause) {
    if (!request.path) request.path = shoot->path;
    const char *message = picture_write(shoot->stage, &request);
    if (!message || !strstr(message, cause))
        fail_msg("\"%s\" is not in: %s", cause, message ? message : "success");
}

static int grey_at(const studio *shoot, int x, int y) {
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(shoot->pixels);
    return (int)(pixels[y * shoot->width + x] >> 8 & 0xffU);
}

static void still_shows_the_time_asked_for(void **state) {
    studio *shoot = *state;
    take(shoot, (picture_request){.width = 160, .height = 90, .from = 1, .frames = 1});
    assert_int_equal(shoot->width, 160);
    assert_int_equal(shoot->height, 90);
    assert_int_equal(grey_at(shoot, 120, 45), 0);
    assert_int_equal(grey_at(shoot, 80, 45), 255);
    take(shoot, (picture_request){.width = 160, .from = 0, .frames = 1});
    assert_int_equal(grey_at(shoot, 80, 45), 0);
}

static void follow_centres_on_the_thing_at_the_width_asked_for(void **state) {
    studio *shoot = *state;
    take(shoot, (picture_request){NULL, 100, 100, 9, 0, 1, .follow = "Puck", .view_width = 1});
    assert_int_equal(grey_at(shoot, 32, 50) + grey_at(shoot, 68, 50), 0);
    assert_int_equal(grey_at(shoot, 20, 50) + grey_at(shoot, 80, 50), 2 * 255);
}

static void follow_shows_a_whole_figure_of_any_height_in_any_frame(void **state) {
    studio *shoot = *state;
    static const char CAST[] =
        "{\"world\": {\"floor\": false, \"gravity\": 0, \"background\": \"#fff\"},"
        " \"stickmen\": [{\"id\": \"ann\", \"position\": [0, 0]},"
        "                {\"id\": \"hulk\", \"position\": [30, 0], \"height\": 4}]}";
    assert_true(stickstage_load(shoot->stage, CAST, strlen(CAST)));
    for (int i = 0; i < 4; i++) {
        take(shoot, (picture_request){NULL, i / 2 ? 160 : 90, i / 2 ? 90 : 160, 0, 0, 1,
                                      .follow = i % 2 ? "hulk" : "ann"});
        int top = shoot->height;
        int bottom = 0;
        for (int at = 0; at < shoot->width * shoot->height; at++) {
            int y = at / shoot->width;
            if (grey_at(shoot, at % shoot->width, y) > 128) continue;
            if (y < top) top = y;
            bottom = y;
        }
        assert_in_range(top, 3, shoot->height / 2 - 20);
        assert_in_range(bottom, shoot->height / 2 + 20, shoot->height - 4);
    }
}

static void sheet_spaces_its_frames_evenly(void **state) {
    studio *shoot = *state;
    // Three frames of 160 by 90, with gaps of 6 and captions of 24.
    take(shoot, (picture_request){.width = 504, .height = 126, .from = 0, .to = 1.5, .frames = 3});
    for (int frame = 0; frame < 3; frame++) {
        int middle = 6 + frame * 166 + 80;
        assert_int_equal(grey_at(shoot, middle + frame * 30, 51), 0);
        assert_int_equal(grey_at(shoot, middle + frame * 30 - 15, 51), 255);
        int caption_ink = 0;
        for (int x = middle - 60; x < middle + 60; x++) caption_ink += grey_at(shoot, x, 108) > 128;
        assert_in_range(caption_ink, 5, 80);
    }
}

static void failures_say_why_and_keep_the_old_file(void **state) {
    studio *shoot = *state;
    take(shoot, (picture_request){.width = 32, .frames = 1});
    assert_refused(shoot, (picture_request){.width = 64, .frames = 1, .follow = "ghost"},
                   "\"ghost\"");
    assert_refused(shoot, (picture_request){.frames = 0}, "1 to 400 frames");
    assert_refused(shoot, (picture_request){.width = 9000, .frames = 1}, "16 to 8192");
    assert_refused(shoot, (picture_request){.from = -1, .frames = 1}, "times");
    assert_refused(shoot, (picture_request){.from = 2, .to = 1, .frames = 2}, "before it starts");
    assert_refused(shoot, (picture_request){.width = 64, .to = 1, .frames = 99}, "do not fit");
    assert_refused(shoot, (picture_request){"/no/such/folder.png", 32, .frames = 1},
                   "cannot write");
    setenv("STICKSTAGE_FONT", SOURCE_DIR "/CMakeLists.txt", 1);
    assert_refused(shoot, (picture_request){.width = 200, .to = 1, .frames = 2}, "STICKSTAGE_FONT");
    read_back(shoot);
    assert_int_equal(shoot->width, 32);
}

#define SHOOTING(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        SHOOTING(still_shows_the_time_asked_for),
        SHOOTING(follow_centres_on_the_thing_at_the_width_asked_for),
        SHOOTING(follow_shows_a_whole_figure_of_any_height_in_any_frame),
        SHOOTING(sheet_spaces_its_frames_evenly),
        SHOOTING(failures_say_why_and_keep_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
