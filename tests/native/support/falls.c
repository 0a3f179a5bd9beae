#include "support/falls.h"

typedef struct setting {
    float height; // that she stands at
    const char *solids, *props, *others;
} setting;

static const char *side_of(random_source *rng) {
    return random_bits(rng) % 2 ? "left" : "right";
}

static const char *wall_at(const char *id, float x, float thickness) {
    return host_format("{'id': '%s', 'position': [%g, 100], 'size': [%g, 200]}", id, x, thickness);
}

static const char *heap_of(random_source *rng) {
    const char *others = "";
    for (int i = 0; i < 3; i++) {
        float x = random_between(rng, -0.9F, 0.9F);
        others =
            host_format("%s, {'id': 'other%d', 'position': [%g, 0], 'facing': '%s', 'actions': "
                        "[{'type': 'wait', 'duration': %g}, {'type': 'ragdoll'}]}",
                        others, i, x, side_of(rng), 0.3 * i);
    }
    return others;
}

static setting setting_for(fall_terrain where, random_source *rng) {
    setting set = {0, "", "", ""};
    float a = random_between(rng, 0, 1);
    float b = random_between(rng, 0, 1);
    if (where == ON_SLOPE) {
        // Its top passes through the origin, and runs on well past any flight.
        set.solids = host_format(
            "{'id': 'slope', 'position': [0, %g], 'size': [3000, 10], 'rotation_deg': %d}",
            -5 / cosf(25 * DEGREES), a < 0.5F ? 25 : -25);
    } else if (where == BETWEEN_WALLS) {
        set.solids =
            host_format("%s, %s", wall_at("west", -1 - a, 0.04F), wall_at("east", 1.2F + b, 1));
    } else if (where == ON_LEDGE) {
        set.height = 1.2F;
        set.solids = host_format("{'id': 'ledge', 'position': [%g, 0.6], 'size': [%g, 1.2]}",
                                 a - 0.5F, 2 + 3 * b);
    } else if (where == ON_CRATE) {
        float width = a < 0.5F ? 0.5F : 3;
        set.height = 0.505F;
        set.props =
            host_format("{'id': 'crate', 'kind': 'crate', 'position': [0, 0.255], 'mass': %g, "
                        "'shapes': [{'box': [%g, 0.5]}]}",
                        5 + 40 * b, width);
    } else if (where == IN_HEAP) {
        set.others = heap_of(rng);
    }
    return set;
}

rehearsal *rehearse_before_a_fall(void **state, fall_terrain where, random_source *rng) {
    setting set = setting_for(where, rng);
    unsigned doing = (unsigned)(random_bits(rng) % 3);
    bool throws = doing == 2 && where != ON_SLOPE && where != ON_CRATE && where != IN_HEAP;
    if (throws)
        set.props =
            host_format("{'id': 'bat', 'kind': 'bat', 'position': [0.3, %g]}", set.height + 0.05F);
    unsigned seed = (unsigned)(random_bits(rng) % 10000);
    float transition = random_bits(rng) % 4 ? 0.6F : random_between(rng, 0, 1);
    rehearsal *r =
        rehearse(state,
                 "{'seed': %u, 'world': {'floor': %s, 'stickman_defaults': {'rest_timeout': %g, "
                 "'transition_duration': %g}},"
                 " 'solids': [%s], 'props': [%s], 'stickmen': [{'id': 'ann', 'position': [0, %g], "
                 "'facing': '%s'}%s]}",
                 seed, where == ON_SLOPE ? "false" : "true", FALL_REST_TIMEOUT, transition,
                 set.solids, set.props, set.height, side_of(rng), set.others);
    if (throws) {
        perform(r, "ann: pick_up_prop bat");
        give_script(r, "ann: throw_prop (6, 2)");
    } else if (doing > 0 && where != ON_CRATE) {
        give_script(r, "ann: walk %g",
                    random_between(rng, -4, 4) * (where == ON_LEDGE ? 0.25F : 1));
    }
    play_ticks(r, 1 + (int)(random_bits(rng) % 60));
    return r;
}
