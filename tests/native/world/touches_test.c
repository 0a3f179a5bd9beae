// `touched`, and a stage where the pointer drags nothing.
#include "support/rehearsal.h"

#define ANN "{'id':'ann','position':[0,0]}"
#define COIN(id, x, y)                                                                             \
    "{'id':'" id "','position':[" x "," y "],'shapes':[{'circle':0.08}],'pivot':{'stand':false}}"

static void any_part_of_the_body_touches_and_only_once_in_passing(void **state) {
    for (int speed = 1; speed <= 6; speed++) {
        rehearsal *r =
            rehearse(state, "{'stickmen':[" ANN "],'props':[" COIN("ankle", "2", "0.09") "," COIN(
                                "brow", "3", "1.6") "," COIN("high", "4", "2.1") "]}");
        give_script(r, "ann: walk %d", speed);
        play_seconds(r, 6);
        CHECK_TEXT(r, fields_of(r, "touched ann", "target"), "ankle brow");
    }
}

static void a_fixed_prop_is_touched_too_standing_or_fallen(void **state) {
    rehearsal *r = rehearse(
        state, "{'kinds':{'coin':{'shapes':[{'circle':0.08}],'fixed':true}},'stickmen':[" ANN
               "],'props':[{'id':'ankle','kind':'coin','position':[2,0.09]},"
               "{'id':'gone','kind':'coin','position':[2.5,1]},"
               "{'id':'high','kind':'coin','position':[3,2.1]},"
               "{'id':'later','kind':'ball','position':[4,1.6]}]}");
    perform(r, "later: set fixed true\nlater: set mass 2\nremove gone\nann: walk_to 8 run");
    CHECK_TEXT(r, fields_of(r, "touched ann", "target"), "ankle later");
    perform(r, "ann: ragdoll\nwait 1.5\nhigh: teleport ($(ann.x), 0.1)");
    play_ticks(r, 2);
    CHECK_EQUAL(r, count_of(r, "touched ann high"), 1);
}

static void two_figures_each_touch_the_other_every_time_they_meet(void **state) {
    rehearsal *r =
        rehearse(state, "{'stickmen':[" ANN
                        ",{'id':'bob','position':[2,0]}],'props':[" COIN("near", "0", "1") "]}");
    play_seconds(r, 1);
    CHECK_EQUAL(r, count_of(r, "touched"), 0);
    perform(r, "near: remove\nann: walk_to 4\nann: walk_to 0");
    CHECK_EQUAL(r, count_of(r, "touched ann bob"), 2);
    CHECK_EQUAL(r, count_of(r, "touched bob ann"), 2);
}

static void a_fast_prop_touches_and_so_does_a_fallen_figure(void **state) {
    rehearsal *r = rehearse(state, "{'stickmen':[" ANN
                                   "],'props':[{'id':'shot','shapes':[{'circle':0.02}],'mass':0.01,"
                                   "'position':[-5.3,1.3],'velocity':[60,0]}]}");
    play_until(r, "touched ann shot", 1);
    perform(r,
            "ann: ragdoll\nwait 1.5\nspawn {'id':'ball','kind':'ball','position':['$(ann.x)',1]}");
    play_until(r, "touched ann ball", 1);
}

static void where_nothing_is_draggable_the_pointer_still_clicks(void **state) {
    rehearsal *r = rehearse(state, "{'world':{'draggable':false},'stickmen':[" ANN "]}");
    static const char DRAG[] =
        "pointer (0, 1.2) true\nwait 0.1\npointer (0.5, 1.5)\nwait 0.3\npointer down=false";
    perform(r, "%s\npointer (0, 1.2) true\npointer down=false", DRAG);
    CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
    CHECK_EQUAL(r, count_of(r, "clicked * ann"), 1);
    perform(r, "world: set draggable true\n%s", DRAG);
    CHECK_EQUAL(r, count_of(r, "ragdolled"), 1);
}

static void one_who_runs_by_touches_and_is_touched(void **state) {
    for (int i = 0; i < 3; i++) {
        rehearsal *r = rehearse(state, "{'stickmen':[" ANN ",{'id':'bob','position':[9,0]}]}");
        give_script(r, "wait %g\nann: walk 7", i / 60.0);
        play_seconds(r, 4);
        CHECK_EQUAL(r, count_of(r, "touched ann bob"), 1);
        CHECK_EQUAL(r, count_of(r, "touched bob ann"), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(any_part_of_the_body_touches_and_only_once_in_passing),
        REHEARSAL_TEST(a_fixed_prop_is_touched_too_standing_or_fallen),
        REHEARSAL_TEST(two_figures_each_touch_the_other_every_time_they_meet),
        REHEARSAL_TEST(a_fast_prop_touches_and_so_does_a_fallen_figure),
        REHEARSAL_TEST(where_nothing_is_draggable_the_pointer_still_clicks),
        REHEARSAL_TEST(one_who_runs_by_touches_and_is_touched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
