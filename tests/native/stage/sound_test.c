// What is playing, and the mix of it. tests/cli/films.py decodes the files that are made from that.
#include "base/scalar.h"
#include "sound/sound_library.h"
#include "stage/hearing.h"
#include "support/screen.h"

#include <stdlib.h>
#include <string.h>

#define ASSETS                                                                                     \
    "'assets': {'tune': {'src': 'a.mp3', 'duration': 4}, 'line': {'src': 'b', 'duration': 1.5},"   \
    " 'logo': {'src': 'c.png'}, 'untimed': {'src': 'd.WAV'}},"                                     \
    "'stickmen': [{'id': 'ann', 'position': [0, 0]}]"

enum { MOST_STARTS = 4000, FRAMES_A_TICK = SAMPLE_RATE / 60 };

typedef struct start {
    int tick;
    char name[16];
    double gain, rate, pan;
} start;

typedef struct hearing {
    start starts[MOST_STARTS];
    int count, most_voices;
    float peak, loudest_rms; // the latter of a tenth of a second
    float sharpest_step;     // from one frame to the next
} hearing;

static double number_of(const cJSON *item, const char *key) {
    return cJSON_GetObjectItem(item, key)->valuedouble;
}

static void note_starts(hearing *heard, stickstage *stage) {
    cJSON *voices = cJSON_Parse(stickstage_sounds(stage));
    const cJSON *voice = NULL;
    cJSON_ArrayForEach(voice, voices) {
        if (number_of(voice, "id") <= heard->count) continue;
        start *it = &heard->starts[heard->count++];
        *it = (start){(int)stickstage_tick(stage), "", number_of(voice, "gain"),
                      number_of(voice, "rate"), number_of(voice, "pan")};
        strncpy(it->name, cJSON_GetObjectItem(voice, "name")->valuestring, sizeof it->name - 1);
    }
    if (cJSON_GetArraySize(voices) > heard->most_voices)
        heard->most_voices = cJSON_GetArraySize(voices);
    cJSON_Delete(voices);
}

// From the stage's start. The result lasts until the next call.
static const hearing *hear(stickstage *stage, int ticks) {
    static hearing heard;
    heard = (hearing){0};
    float last = 0;
    float energy = 0;
    for (int tick = 1; tick <= ticks; tick++) {
        assert_true(stickstage_step(stage));
        note_starts(&heard, stage);
        int frames = 0;
        const float *samples = stickstage_mix(stage, &frames);
        for (const float *left = samples; left < samples + 2 * frames; left += 2) {
            heard.peak = greater(heard.peak, greater(fabsf(left[0]), fabsf(left[1])));
            heard.sharpest_step = greater(heard.sharpest_step, fabsf(*left - last));
            last = *left;
            energy += square(*left);
        }
        if (tick % 6) continue;
        heard.loudest_rms = greater(heard.loudest_rms, sqrtf(energy / (6 * FRAMES_A_TICK)));
        energy = 0;
    }
    return &heard;
}

static int count_of(const hearing *heard, const char *name) {
    int count = 0;
    for (int i = 0; i < heard->count; i++) count += strcmp(heard->starts[i].name, name) == 0;
    return count;
}

static start first_of_a_drop(stickstage *stage, const char *prop, double x, double y) {
    host_load(stage, host_format("{'world': {'sounds': true}, 'camera': {'center': [0, 2], "
                                 "'width': 10}, 'props': [{'id': 'it', 'position': [%g, %g], %s}]}",
                                 x, y, prop));
    return hear(stage, 60)->starts[0];
}

static double playing(stickstage *stage, const char *path) {
    return host_number(stickstage_sounds(stage), path);
}

static void a_scene_is_silent_unless_it_asks_and_sound_changes_nothing(void **state) {
    uint64_t hashes[2];
    for (int on = 0; on < 2; on++) {
        host_load(*state, host_format("{%s 'stickmen': [{'id': 'ann', 'position': [0, 0]}],"
                                      "'props': [{'id': 'c', 'kind': 'crate', 'position': [5, 3]}],"
                                      "'script': ['ann: walk_to 2', 'ann: jump', 'ann: ragdoll']}",
                                      on ? "'world': {'sounds': true}," : ""));
        const hearing *heard = hear(*state, 400);
        assert_true(on ? heard->peak > 0.1F : heard->peak == 0 && heard->count == 0);
        assert_int_equal(count_of(heard, "land"), on);
        hashes[on] = stickstage_hash(*state);
    }
    assert_true(hashes[0] == hashes[1]);
}

static void a_knock_goes_by_material_mass_speed_and_place(void **state) {
    const char *kinds[][2] = {{"crate", "wood"},    {"anvil", "metal"}, {"ball", "bounce"},
                              {"boulder", "stone"}, {"gem", "glass"},   {"book", "thud"}};
    for (int i = 0; i < 6; i++) {
        start it = first_of_a_drop(*state, host_format("'kind': '%s'", kinds[i][0]), 0, 2);
        assert_string_equal(it.name, kinds[i][1]);
    }
    start plain = first_of_a_drop(*state, "'kind': 'crate'", 0, 2.25);
    // It falls 2 m in sqrt(2 * 2 / 9.81) = 0.639 s.
    assert_between(plain.tick, 38, 40);
    assert_between(plain.pan, -0.01, 0.01);
    start heavy = first_of_a_drop(*state, "'kind': 'crate', 'mass': 200", 0, 2.25);
    assert_true(heavy.gain > 1.3 * plain.gain && heavy.rate < 0.8 * plain.rate);
    assert_true(first_of_a_drop(*state, "'kind': 'crate'", 0, 0.45).gain < 0.75 * plain.gain);
    assert_true(first_of_a_drop(*state, "'kind': 'crate'", -4, 2.25).pan < -0.5);
    assert_true(first_of_a_drop(*state, "'kind': 'crate'", 4, 2.25).pan > 0.5);
    assert_true(first_of_a_drop(*state, "'kind': 'crate'", 15, 2.25).gain < 0.15 * plain.gain);
}

static void each_footfall_is_heard_and_no_two_alike(void **state) {
    const char *scene = "{'world': {'sounds': true}, 'stickmen': [{'id': 'ann', 'position': [0, 0],"
                        " 'actions': ['walk_to 6']}]}";
    host_load(*state, scene);
    const hearing *heard = hear(*state, 300);
    host_load(*state, scene);
    int steps = 0;
    bool was_down[] = {true, true};
    for (int tick = 1; tick <= 300; tick++) {
        stickstage_step(*state);
        for (int foot = 0; foot < 2; foot++) {
            const char *path = foot ? "stickmen.0.planted.right" : "stickmen.0.planted.left";
            bool is_down = *host_at(stickstage_state(*state), path) == 't';
            if (is_down && !was_down[foot]) assert_int_equal(heard->starts[steps++].tick, tick);
            was_down[foot] = is_down;
        }
    }
    assert_true(steps >= 8 && steps == heard->count && steps == count_of(heard, "step"));
    for (int i = 2; i < steps; i++) assert_true(heard->starts[i].rate != heard->starts[i - 2].rate);
}

static void blows_parries_and_the_winch_are_heard(void **state) {
    const char *cases[][3] = {
        {"", "'ann: play punch'", "punch"},
        {"", "'ann: attack bob kick'", "punch"},
        {"", "'ann: attack bob jab'", "swish"},
        {"", "'bob: block &', 'ann: attack bob cross'", "block"},
        {"", "'ann: greet bob high_five'", "block"},
        {"", "'bob: remove', 'ann: play backflip'", "land"},
        {"", "'bob: teleport (9, 0)', 'ann: play punch'", "swish"},
        {"'props': [{'id': 'a', 'kind': 'sword', 'position': [0.4, 0.1]},"
         " {'id': 'b', 'kind': 'sword', 'position': [3, 0.1]}],",
         "'bob: teleport (3.5, 0)', 'ann: pick_up_prop a &', 'bob: pick_up_prop b', 'join',"
         "'ann: swing_prop bob &', 'bob: swing_prop ann'",
         "clash"},
        {"'solids': [{'id': 'roof', 'position': [0, 6], 'size': [4, 1]}],",
         "'ann: fire_rope (0, 6)', 'ann: reel 2'", "winch"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        host_load(*state, host_format("{'world': {'sounds': true}, %s 'script': [%s], 'stickmen':"
                                      "[{'id': 'ann', 'position': [0, 0]},"
                                      " {'id': 'bob', 'position': [0.7, 0], 'facing': 'left'}]}",
                                      cases[i][0], cases[i][1]));
        if (!count_of(hear(*state, 360), cases[i][2])) fail_msg("no %s", cases[i][2]);
    }
}

static void a_crowd_is_no_roar_and_nothing_clips(void **state) {
    const char *head = "{'world': {'sounds': true}, 'camera': {'center': [6, 2], 'width': 30},"
                       "'stickmen': [";
    const char *runner = "{'id': 'm%1$d', 'position': [0.%1$d, 0], 'height': 1.%1$d,"
                         " 'actions': ['walk_to 12 gait=run']}";
    host_load(*state, host_repeat(head, runner, 1, "]}"));
    float alone = hear(*state, 150)->loudest_rms;
    host_load(*state, host_repeat(head, runner, 60, "]}"));
    const hearing *crowd = hear(*state, 150);
    assert_between(crowd->loudest_rms, 0.7F * alone, 2.5F * alone);
    assert_between(crowd->most_voices, 3, 16);

    host_load(*state, host_repeat("{'script': [", "'sound boom 4 id=%d'", 50, "]}"));
    const hearing *blast = hear(*state, 60);
    assert_between(blast->peak, 0.7F, 0.7901F);
    assert_int_equal(blast->most_voices, 32);
}

static void the_library_is_level_and_starts_and_ends_in_silence(void **state) {
    (void)state;
    for (int sound = 0; sound < LIBRARY_SOUNDS; sound++) {
        recording made = synthesise(sound);
        double energy = 0;
        double most = 0;
        double sum = 0;
        for (int i = 0; i < made.frames; i++) {
            energy += square((float)made.samples[i] / 32768);
            if (i >= 4800) energy -= square((float)made.samples[i - 4800] / 32768);
            most = fmax(most, energy);
            sum += made.samples[i];
        }
        double decibels = 10 * log10(most / 4800);
        if (decibels < -21 || decibels > -13)
            fail_msg("%s is at %.1f dB", SOUND_LIBRARY[sound].name, decibels);
        assert_int_equal(made.samples[0], 0);
        assert_in_range(abs(made.samples[made.frames - 1]), 0, 8);
        assert_true(fabs(sum / made.frames) < 330);
        free(made.samples);
    }
}

static void slow_motion_deepens_effects_and_leaves_music_and_speech(void **state) {
    host_load(*state, "{" ASSETS ", 'script': ['slow_motion 0.25', 'wait 0.5', 'sound gong',"
                      "'sound tune', 'ann: say Hello sound=line', 'signal said']}");
    host_play(*state, 40);
    assert_between(playing(*state, "0.rate"), 0.70, 0.71);
    assert_true(playing(*state, "1.rate") == 1 && playing(*state, "2.rate") == 1);
    double began = stickstage_screen_time(*state) - playing(*state, "2.offset");
    while (!strstr(host_play(*state, 1), "\"action\":\"say\""))
        assert_true(stickstage_tick(*state) < 99);
    assert_between(stickstage_screen_time(*state) - began, 1.46, 1.54);
}

static void a_line_lasts_as_long_as_its_sound_and_music_ducks(void **state) {
    host_load(*state, "{" ASSETS ", 'script': ['sound tune 0.8 loop=true', 'wait 1',"
                      "'ann: say Hi sound=line', 'wait 3', 'sound line narration=true']}");
    host_play(*state, 60);
    assert_between(playing(*state, "0.gain"), 0.799, 0.801);
    assert_null(strstr(host_play(*state, 89), "\"action\":\"say\""));
    assert_between(playing(*state, "0.gain"), 0.15, 0.3);
    host_assert_holds(host_play(*state, 1), "\"action\":\"say\"");
    host_play(*state, 120);
    assert_between(playing(*state, "0.gain"), 0.799, 0.801);
    assert_string_equal(host_at(stickstage_sounds(*state), "1"), "");
    host_play(*state, 90);
    assert_between(playing(*state, "0.gain"), 0.15, 0.3);
}

static void a_line_that_is_cut_short_stops_its_sound(void **state) {
    host_load(*state,
              "{" ASSETS ", 'script': ['ann: say Hi sound=line &', 'wait 0.5', 'ann: stop']}");
    host_play(*state, 30);
    assert_string_equal(host_at(stickstage_sounds(*state), "0.role"), "'speech'");
    host_play(*state, 5);
    assert_string_equal(stickstage_sounds(*state), "[]");
}

static void a_seek_lands_in_the_middle_of_the_music(void **state) {
    host_load(*state, "{" ASSETS ", 'script': ['wait 1', 'sound tune loop=true', 'wait 5',"
                      "'sound tune 0.5 loop=true', 'stop_sound tune 2']}");
    const double cases[][3] = {{420, 6, 0.125}, {90, 0.5, 1}, {330, 4.5, 1}};
    for (int i = 0; i < 3; i++) {
        assert_true(stickstage_seek(*state, (uint32_t)cases[i][0]));
        assert_between(playing(*state, "0.offset"), cases[i][1] - 1e-4, cases[i][1] + 1e-4);
        assert_between(playing(*state, "0.gain"), cases[i][2] - 1e-3, cases[i][2] + 1e-3);
        assert_string_equal(host_at(stickstage_state(*state), "sounds.1"), "");
    }
    assert_true(stickstage_seek(*state, 480));
    assert_string_equal(stickstage_sounds(*state), "[]");
}

static void stopping_looping_ducking_and_restarting_make_no_click(void **state) {
    static int16_t level[2 * SAMPLE_RATE];
    // A hum of 10 Hz, which moves by 0.0007 a frame at most.
    for (int i = 0; i < 2 * SAMPLE_RATE; i++)
        level[i] = (int16_t)(16384 * sinf(PI * 10 * (float)i / SAMPLE_RATE));
    host_load(*state, "{" ASSETS ", 'script': ['sound tune loop=true', 'wait 1.21',"
                      "'ann: say Hi 0.31 sound=line', 'slow_motion 0.3 0.2', 'wait 0.43',"
                      "'stop_sound', 'wait 0.1', 'sound tune', 'wait 0.12', 'restart']}");
    assert_true(stickstage_set_recording(*state, 0, level, SAMPLE_RATE));
    const hearing *heard = hear(*state, 200);
    assert_between(heard->peak, 0.49F, 0.79F);
    assert_between(heard->sharpest_step, 0.0005F, 0.003F);
}

static void sounds_and_images_are_told_apart_by_name(void **state) {
    host_load(*state, "{" ASSETS "}");
    host_script(*state, "sound untimed");
    assert_false(host_try_script(*state, "sound logo"));
    host_assert_error(*state, "unknown_name", "1:7", "no sound \"logo\"");
    assert_false(host_try_script(*state, "sound fanfair"));
    host_assert_error(*state, "unknown_name", "1:7", "did you mean \"fanfare\"");
    assert_false(host_try_script(*state, "world: set backdrop tune"));
    host_assert_error(*state, "unknown_name", "1:21", "no backdrop \"tune\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(a_scene_is_silent_unless_it_asks_and_sound_changes_nothing),
        HOST_TEST(a_knock_goes_by_material_mass_speed_and_place),
        HOST_TEST(each_footfall_is_heard_and_no_two_alike),
        HOST_TEST(blows_parries_and_the_winch_are_heard),
        HOST_TEST(a_crowd_is_no_roar_and_nothing_clips),
        cmocka_unit_test(the_library_is_level_and_starts_and_ends_in_silence),
        HOST_TEST(slow_motion_deepens_effects_and_leaves_music_and_speech),
        HOST_TEST(a_line_lasts_as_long_as_its_sound_and_music_ducks),
        HOST_TEST(a_line_that_is_cut_short_stops_its_sound),
        HOST_TEST(a_seek_lands_in_the_middle_of_the_music),
        HOST_TEST(stopping_looping_ducking_and_restarting_make_no_click),
        HOST_TEST(sounds_and_images_are_told_apart_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
