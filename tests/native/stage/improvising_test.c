// Seeded streams of arbitrary commands: whatever is asked, the stage stays sound and repeatable.
#include "support/rehearsal.h"

#include <string.h>

// In these, @m is a stickman, @p a prop, @t any thing, @x and @v numbers, and @y a height.
static const char *const LINES[] = {
    "@m: walk_to @x",
    "@m: walk_to @t gait=run &\n@m: wait 0.3",
    "@m: walk @v",
    "@m: face target_id=@t mode=now",
    "@m: pick_up_prop @p",
    "@m: pick_up_prop @p mode=now\n@m: throw_prop (@x, @y)",
    "@m: pick_up_prop @p\n@m: throw_prop @t force=25",
    "@m: drop_prop",
    "@m: ragdoll (@v, @y)",
    "@m: recover",
    "@m: stop",
    "@m: play wave &\n@m: walk_to @x gait=hop",
    "@m: push (@v, @y)",
    "@p: push (@v, @y)",
    "@t: teleport (@x, @y)",
    "@p: set mass 3\n@p: set obstacle true",
    "@p: set obstacle false\n@p: set rotation_deg 40",
    "wall: set rotation_deg 70\nwait 0.5\nwall: set rotation_deg 0",
    "remove @t",
    "spawn stickman={'id': '@m', 'position': [@x, @y]}",
    "spawn {'id': '@p', 'kind': 'chair', 'position': [@x, @y], 'velocity': [@v, 0]}",
    "pointer (@x, 0.1) true\npointer (@x, @y)\nwait 0.4\npointer down=false",
    "wait_for {'type': 'hit', 'source': '@p'} timeout=1 &\n@m: wait 0.5 &\njoin",
    "set world gravity @y\nwait 0.5\nset world gravity null",
    "set world floor false\nwait 0.2\nset world floor true",
};

static const char *one_of(random_source *rng, char sort) {
    static const char *const IDS[] = {"ann", "bob", "cy", "ball", "pole", "crate", "wall", "pit"};
    uint64_t pick = random_bits(rng);
    if (sort == 'm') return IDS[pick % 3];
    if (sort == 'p') return IDS[3 + pick % 3];
    if (sort == 't') return IDS[pick % 8];
    return host_format("%.2f",
                       sort == 'y' ? random_between(rng, 0, 3) : random_between(rng, -4, 4));
}

static stickstage_ticket improvise(rehearsal *r, random_source *rng) {
    if (random_bits(rng) % 40 == 0) return give_script(r, "restart");
    const char *line = LINES[random_bits(rng) % COUNT_OF(LINES)];
    for (const char *at = strchr(line, '@'); at; at = strchr(line, '@')) {
        line = host_format("%.*s%s%s", (int)(at - line), line, one_of(rng, at[1]), at + 2);
    }
    return give_script(r, "%s", line);
}

static void every_command_ends_and_a_replay_repeats_every_hash(void **state) {
    enum { COMMANDS_A_RUN = 50 };
    for (int seed = 0; seed < 12; seed++) {
        rehearsal *r = rehearse(
            state,
            "{'stickmen': [{'id': 'ann', 'position': [-2, 0]}, {'id': 'bob', 'position': [0, 0],"
            " 'height': 1.2}, {'id': 'cy', 'position': [2, 0], 'rest_timeout': 0}],"
            "'props': [{'id': 'ball', 'kind': 'ball', 'position': [-1, 0]},"
            " {'id': 'pole', 'kind': 'pole', 'position': [1, 0]},"
            " {'id': 'crate', 'kind': 'crate', 'position': [3, 0]}],"
            "'solids': [{'id': 'wall', 'position': [4, 1], 'size': [0.3, 2]}],"
            "'zones': [{'id': 'pit', 'position': [-4, 0]}],"
            "'rules': [{'when': {'type': 'zone_entered'}, 'cooldown': 2, 'then': ["
            " {'type': 'push', 'target_id': '$source', 'velocity': [4, 3]}]}]}");
        allow_any_motion(r);
        random_source rng = {(uint64_t)seed};
        stickstage_ticket tickets[COMMANDS_A_RUN];
        uint64_t hashes[COMMANDS_A_RUN];
        uint32_t ticks[COMMANDS_A_RUN];
        for (int i = 0; i < COMMANDS_A_RUN; i++) {
            tickets[i] = improvise(r, &rng);
            play_ticks(r, 1 + (int)(random_bits(&rng) % 50));
            hashes[i] = stickstage_hash(stage_of(r));
            ticks[i] = stickstage_tick(stage_of(r));
        }
        for (int i = 0; i < COMMANDS_A_RUN; i++) play_out(r, tickets[i]);
        for (int i = COMMANDS_A_RUN - 1; i >= 0; i--) {
            CHECK(r, stickstage_seek(stage_of(r), ticks[i]));
            CHECK(r, stickstage_hash(stage_of(r)) == hashes[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(every_command_ends_and_a_replay_repeats_every_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
