// The draw list, and the camera that frames it.
#include "stage/drawing.h"
#include "stage/stage.h"
#include "support/cast.h"
#include "support/rehearsal.h"

#include <stdlib.h>
#include <string.h>

static const rgba RED = 0xff0000ffU;
static const rgba BLUE = 0x0000ffffU;

// 100 pixels a metre, with the origin at the middle.
static const draw_list *picture_at(rehearsal *r, float between) {
    return stickstage_draw(stage_of(r), &(viewport){2000, 2000, between, {{0, 0}, 100}});
}

static vec2 in_world(vec2 pixel) {
    return v2((pixel.x - 1000) / 100, (1000 - pixel.y) / 100);
}

typedef struct span {
    int first, last;
} span;

static span drawn_in(const draw_list *picture, rgba color) {
    span found = {-1, -1};
    for (int i = 0; i < (int)picture->count; i++) {
        if (picture->commands[i].color != color) continue;
        if (found.first < 0) found.first = i;
        found.last = i;
    }
    assert_true(found.first >= 0);
    return found;
}

static vec2 red_disc_at(rehearsal *r, float between) {
    const draw_list *picture = picture_at(r, between);
    return in_world(picture->commands[drawn_in(picture, RED).first].points[0]);
}

#define RED_DISC "'shapes': [{'circle': 0.1}], 'color': 'red'"

static void z_index_offset_orders_a_held_prop_against_its_holder(void **state) {
    for (int z = -1; z <= 1; z++) {
        rehearsal *r = rehearse_holding(
            state, host_format(RED_DISC ", 'grip': {'z_index_offset': %d}", z), "");
        perform(r, "ann: set color blue");
        const draw_list *picture = picture_at(r, 1);
        span ann = drawn_in(picture, BLUE);
        span it = drawn_in(picture, RED);
        CHECK_EQUAL(r, it.first, it.last);
        CHECK_EQUAL(r, (it.first > ann.last) - (it.first < ann.first), z);
    }
}

static void a_frame_between_ticks_is_interpolated(void **state) {
    rehearsal *r = rehearse(state, "{'world': {'gravity': 0}, 'props': [{'id': 'it', " RED_DISC
                                   ", 'position': [0, 2], 'velocity': [6, 0]}]}");
    play_ticks(r, 10);
    CHECK_AT(r, red_disc_at(r, 0), v2(0.9F, 2), 0.001);
    CHECK_AT(r, red_disc_at(r, 0.25F), v2(0.925F, 2), 0.001);
    CHECK_AT(r, red_disc_at(r, 1), v2(1, 2), 0.001);
    perform(r, "it: teleport (-5, 2)");
    CHECK_AT(r, red_disc_at(r, 0.5F), v2(-5, 2), 0.001);
}

static void a_held_prop_is_drawn_at_the_hand_between_ticks(void **state) {
    rehearsal *r = rehearse_holding(state, RED_DISC, "");
    perform(r, "ann: walk 3\nwait 1");
    vec2 from = figure_named(r, "ann").joints[JOINT_HAND_R];
    play_ticks(r, 1);
    vec2 to = figure_named(r, "ann").joints[JOINT_HAND_R];
    CHECK_AT(r, red_disc_at(r, 0.5F), v2_lerp(from, to, 0.5F), 0.003);
}

static const char *text_drawn(rehearsal *r) {
    const draw_list *picture = picture_at(r, 1);
    const char *all = "";
    for (size_t i = 0; i < picture->count; i++) {
        const draw_command *drawn = &picture->commands[i];
        if (drawn->shape == DRAW_TEXT)
            all = host_format("%s[%s]", all, picture->text + drawn->text);
    }
    return all;
}

static void a_label_shows_its_variables_as_they_change(void **state) {
    rehearsal *r =
        rehearse(state, "{'variables': {'score': 0.1, 'who': 'Ann'}, 'labels': [{'id': 'sign',"
                        " 'position': [0, 2], 'text': '{who}: {score}\\n{won} {'}]}");
    CHECK_TEXT(r, text_drawn(r), "[Ann: 0.1][{won} {]");
    perform(r, "add_variable score 0.2\nset_variable won true");
    CHECK_TEXT(r, text_drawn(r), "[Ann: 0.3][true {]");
    perform(r, "sign: set text null");
    CHECK_TEXT(r, text_drawn(r), "");
}

static void *image_of(const rehearsal *r, size_t *size) {
    arena *memory = stage_of(r)->simulation->memory;
    *size = arena_image_size(memory);
    void *image = calloc(1, *size);
    arena_save(memory, image);
    return image;
}

// A slack rope and a pivot's stand are drawn down to the ground, which takes a look at the physics.
static void drawing_changes_nothing(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'props': [{'id': 'sword', 'kind': 'sword', 'position': [0.5, 0.1]},"
               " {'id': 'plank', 'kind': 'pole', 'position': [-6, 1], 'pivot': {'motor_deg': 20}},"
               " {'id': 'crate', 'kind': 'crate', 'position': [8, 0.3]}],"
               " 'links': [{'type': 'rope', 'a': 'crate', 'b': [6, 0.5], 'length': 4}]}");
    give_script(r, "ann: pick_up_prop sword\nann: throw_prop 3\nann: say Oh &\nann: ragdoll");
    for (int tick = 0; tick < 200; tick++) {
        play_ticks(r, 1);
        size_t sizes[2];
        void *before = image_of(r, &sizes[0]);
        stickstage_draw(stage_of(r), &(viewport){2000, 2000, 0.5F, {{0, 0}, 100}, .overlays = ~0U});
        void *after = image_of(r, &sizes[1]);
        bool is_same = sizes[0] == sizes[1] && memcmp(before, after, sizes[0]) == 0;
        free(before);
        free(after);
        CHECK(r, is_same);
    }
    CHECK_EQUAL(r, count_of(r, "ragdolled ann"), 1);
}

static framing framed(rehearsal *r) {
    return stickstage_framing(stage_of(r), &(viewport){1600, 900, 1});
}

static bool is_in_view(rehearsal *r, vec2 point) {
    framing frame = framed(r);
    vec2 offset = v2_scale(v2_sub(point, frame.center), frame.pixels_per_metre);
    return fabsf(offset.x) < 800 && fabsf(offset.y) < 450;
}

static void left_alone_the_camera_keeps_the_action_in_frame(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
    give_script(r, "ann: throw_prop 12 arc=high\nann: walk_to -8 gait=run");
    for (int tick = 0; tick < 240; tick++) {
        play_ticks(r, 1);
        CHECK(r, is_in_view(r, figure_named(r, "ann").joints[JOINT_HEAD]));
        CHECK(r, is_in_view(r, prop_named(r, "it").center));
    }
    perform(r, "remove it\nwait 4");
    CHECK_BETWEEN(r, 1600 / framed(r).pixels_per_metre, 5, 12);
}

static void a_placed_camera_shows_what_it_is_told_to(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", 'camera': {'center': [3, 2], 'width': 8}}");
    CHECK_AT(r, framed(r).center, v2(3, 2), 0.001);
    CHECK_NEAR(r, framed(r).pixels_per_metre, 200, 0.01);
    perform(r, "set camera follow ann\nann: walk_to -6\nwait 3");
    CHECK_NEAR(r, framed(r).center.x, -6, 0.1);
    perform(r, "remove ann\nwait 4");
    CHECK_AT(r, framed(r).center, v2(3, 2), 0.01);
    perform(r, "spawn {'kind': 'crate', 'position': [20, 0]}\nset camera follow $spawned\nwait 4");
    CHECK_NEAR(r, framed(r).center.x, 20, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(z_index_offset_orders_a_held_prop_against_its_holder),
        REHEARSAL_TEST(a_frame_between_ticks_is_interpolated),
        REHEARSAL_TEST(a_held_prop_is_drawn_at_the_hand_between_ticks),
        REHEARSAL_TEST(a_label_shows_its_variables_as_they_change),
        REHEARSAL_TEST(drawing_changes_nothing),
        REHEARSAL_TEST(left_alone_the_camera_keeps_the_action_in_frame),
        REHEARSAL_TEST(a_placed_camera_shows_what_it_is_told_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
