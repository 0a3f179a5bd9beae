#include "support/ordinary_scene.h"

#include "base/schema.h"
#include "figure/clips/expression.h"
#include "support/host.h"
#include "support/ordinary_set.h"

enum { MOST_FIGURES = 5, MOST_TAKEN = 40, MOST_TRIES = 60 };

static const char *const NAMES[MOST_FIGURES] = {"ann", "bob", "cat", "dan", "eve"};

typedef struct prop_kind {
    const char *name;
    float origin; // above the ground
    float half_width;
} prop_kind;

static const prop_kind PROPS[] = {
    {"ball", 0.12F, 0.12F},  {"apple", 0.075F, 0.08F}, {"can", 0.09F, 0.06F},
    {"gem", 0.12F, 0.16F},   {"pin", 0.24F, 0.08F},    {"sword", 0.07F, 0.45F},
    {"bat", 0.04F, 0.45F},   {"hammer", 0.11F, 0.35F}, {"crate", 0.25F, 0.25F},
    {"wheel", 0.25F, 0.25F}, {"axe", 0.18F, 0.37F},    {"pole", 0.03F, 0.75F}};
// The first few are fit for a game of catch, and for a table.
enum { SMALL_PROPS = 4 };
static const prop_kind SEATS[] = {{"chair", 0, 0.25F}, {"stool", 0, 0.22F}, {"bench", 0, 0.92F}};
static const prop_kind TABLE = {"table", 0, 0.6F};

typedef struct draft {
    random_source rng;
    ordinary_set set;
    buffer props, actions[MOST_FIGURES];
    ordinary_story story;
    int figure_count, prop_count, taken_count;
    vec2 taken[MOST_TAKEN]; // the middle and the half width of each thing that stands on the set
    vec2 places[MOST_FIGURES];
    const char *builds[MOST_FIGURES]; // NULL for any
} draft;

static int pick(draft *scene, int count) {
    return (int)random_between(&scene->rng, 0, (float)count);
}

#define PICK(scene, array) (array)[pick(scene, COUNT_OF(array))]
#define ORDER(scene, who, ...)                                                                     \
    ((scene)->story.orders++, add_item(&(scene)->actions[who], __VA_ARGS__))

static bool is_free(const draft *scene, float x, float half_width) {
    for (int i = 0; i < scene->taken_count; i++) {
        if (fabsf(scene->taken[i].x - x) < scene->taken[i].y + half_width + 0.1F) return false;
    }
    return true;
}

// Where the set is full, it goes on the floor beyond the left end.
static vec2 take_room(draft *scene, float half_width) {
    vec2 point = v2(NAN, 0);
    bool can_fit = false;
    for (int i = 0; i < scene->set.stretch_count; i++)
        can_fit |=
            scene->set.stretches[i].right - scene->set.stretches[i].left > 2 * half_width + 0.2F;
    for (int i = can_fit ? 0 : MOST_TRIES; isnan(point.x) || !is_free(scene, point.x, half_width);
         i++) {
        point = i < MOST_TRIES ? ordinary_set_point(&scene->set, &scene->rng, half_width + 0.08F)
                               : v2(-8 - 0.5F * (float)(i - MOST_TRIES), 0);
    }
    scene->taken[scene->taken_count++] = v2(point.x, half_width);
    return point;
}

static int add_prop_at(draft *scene, const prop_kind *kind, vec2 ground) {
    add_item(&scene->props, "{'id': 'p%d', 'kind': '%s', 'position': [%.3f, %.3f]}",
             scene->prop_count, kind->name, ground.x, ground.y + kind->origin);
    return scene->prop_count++;
}

static int add_prop(draft *scene, const prop_kind *kind) {
    return add_prop_at(scene, kind, take_room(scene, kind->half_width));
}

static void walk_to(draft *scene, int who, vec2 point) {
    static const char *const GAITS[] = {"walk", "walk",  "walk", "run",
                                        "run",  "sneak", "hop",  "crawl"};
    ORDER(scene, who, "{'type': 'walk_to', 'target_position': [%.2f, %.3f], 'gait': '%s'}", point.x,
          point.y, PICK(scene, GAITS));
}

static void walk_somewhere(draft *scene, int who) {
    walk_to(scene, who, ordinary_set_point(&scene->set, &scene->rng, 0.25F));
}

static void fetch(draft *scene, int who, int kinds) {
    int kind = pick(scene, kinds);
    int item = 0;
    if (kind < SMALL_PROPS && pick(scene, 3) == 0) {
        vec2 ground = take_room(scene, TABLE.half_width);
        add_prop_at(scene, &TABLE, ground);
        item = add_prop_at(scene, &PROPS[kind], v2(ground.x, ground.y + 0.755F));
    } else {
        item = add_prop(scene, &PROPS[kind]);
    }
    ORDER(scene, who, "{'type': 'pick_up_prop', 'target_prop_id': 'p%d'}", item);
}

// Each errand is for `who`. One for two also takes the next figure.

static void stroll(draft *scene, int who) {
    walk_somewhere(scene, who);
    if (pick(scene, 2)) ORDER(scene, who, "{'type': 'jump'}");
    walk_somewhere(scene, who);
}

static void carry_away(draft *scene, int who) {
    fetch(scene, who, COUNT_OF(PROPS));
    walk_somewhere(scene, who);
    ORDER(scene, who, "{'type': '%s'}", pick(scene, 4) ? "place_prop" : "drop_prop");
}

static void lay_the_table(draft *scene, int who) {
    fetch(scene, who, SMALL_PROPS);
    ORDER(scene, who, "{'type': 'place_prop', 'target_id': 'p%d'}", add_prop(scene, &TABLE));
}

static void take_a_seat(draft *scene, int who) {
    ORDER(scene, who, "{'type': 'sit_on', 'target_id': 'p%d'}",
          add_prop(scene, &PICK(scene, SEATS)));
    ORDER(scene, who, "{'type': 'wait', 'duration': 0.5}");
    if (pick(scene, 2)) ORDER(scene, who, "{'type': 'stand_up'}");
    walk_somewhere(scene, who);
}

static void perform(draft *scene, int who) {
    static const char *const CLIPS[] = {"wave",     "bow",      "cheer", "dance",      "kneel",
                                        "shrug",    "lie_down", "clap",  "point",      "sit_up",
                                        "laugh",    "stretch",  "sleep", "dance_kick", "roll",
                                        "backflip", "cartwheel"};
    if (pick(scene, 3)) walk_somewhere(scene, who);
    ORDER(scene, who, "{'type': 'play', 'clip': '%s'}", PICK(scene, CLIPS));
    walk_somewhere(scene, who);
}

// Away from what the others need, which a falling body would rightly knock over.
static void faint(draft *scene, int who) {
    walk_to(scene, who, take_room(scene, 1.8F));
    ORDER(scene, who, "{'type': 'ragdoll'}");
    walk_somewhere(scene, who);
}

// It has room of its own, as a faint has.
static void haul(draft *scene, int who) {
    static const prop_kind LOADS[] = {{"crate", 0.25F},   {"barrel", 0.38F}, {"anvil", 0.18F},
                                      {"boulder", 0.45F}, {"chair"},         {"table"}};
    vec2 middle = take_room(scene, 3);
    float way = random_between(&scene->rng, 0.3F, 0.7F) * (pick(scene, 2) ? 1.0F : -1.0F);
    int item = add_prop_at(scene, &PICK(scene, LOADS), v2(middle.x - way, middle.y));
    ORDER(scene, who, "{'type': '%s_prop', 'target_prop_id': 'p%d', 'target_position': %.2f}",
          pick(scene, 2) ? "push" : "pull", item, middle.x + way);
    walk_somewhere(scene, who);
}

static void hand_over(draft *scene, int who) {
    fetch(scene, who, COUNT_OF(PROPS));
    ORDER(scene, who, "{'type': 'give_prop', 'target_id': '%s'}", NAMES[who + 1]);
}

static void visit(draft *scene, int who) {
    ORDER(scene, who, "{'type': 'walk_to', 'target_id': '%s'}", NAMES[who + 1]);
    ORDER(scene, who, "{'type': 'play', 'clip': 'wave'}");
}

static void greet(draft *scene, int who) {
    static const char *const STYLES[] = {"handshake", "high_five", "hug"};
    ORDER(scene, who, "{'type': 'greet', 'target_id': '%s', 'style': '%s'}", NAMES[who + 1],
          PICK(scene, STYLES));
    walk_somewhere(scene, who);
}

// The first figure gives the orders, and so waits for the other to be in place.
static void send_other(draft *scene, int who, vec2 point) {
    ORDER(scene, who, "{'actor': '%s', 'type': 'walk_to', 'target_position': [%.2f, %.3f]}",
          NAMES[who + 1], point.x, point.y);
}

static void attack(draft *scene, int who, const char *more) {
    static const char *const MOVES[] = {"auto", "jab",       "cross", "uppercut",   "body_blow",
                                        "kick", "high_kick", "sweep", "flying_kick"};
    ORDER(scene, who, "{'type': 'attack', 'target_id': '%s', 'move': '%s'%s}", NAMES[who + 1],
          PICK(scene, MOVES), more);
}

static void spar(draft *scene, int who) {
    send_other(scene, who, take_room(scene, pick(scene, 2) ? 1.8F : 0.35F));
    for (int blows = 1 + pick(scene, 3); blows > 0; blows--) attack(scene, who, "");
}

// A blow is blocked or dodged. The next fells, unless there are others for the body to knock over.
static void fight(draft *scene, int who) {
    send_other(scene, who, take_room(scene, 3));
    ORDER(scene, who, "{'type': 'walk_to', 'target_id': '%s'}", NAMES[who + 1]);
    ORDER(scene, who, "{'actor': '%s', 'type': 'face', 'target_id': '%s'}", NAMES[who + 1],
          NAMES[who]);
    ORDER(scene, who, "{'actor': '%s', 'type': '%s', 'parallel': true}", NAMES[who + 1],
          pick(scene, 2) ? "block" : "dodge");
    attack(scene, who, ", 'id': 'foiled'");
    if (scene->figure_count > 2) return;
    attack(scene, who, ", 'power': 'heavy'");
    ORDER(scene, who, "{'type': 'help_up', 'target_id': '%s'}", NAMES[who + 1]);
    scene->story.knockdowns++;
}

// One that is light enough to fell nobody as it flies off.
static void strike_a_prop(draft *scene, int who) {
    ORDER(scene, who, "{'type': 'attack', 'target_id': 'p%d'}",
          add_prop(scene, &PROPS[pick(scene, 3)]));
}

static void have_faint(draft *scene, int who, vec2 point) {
    send_other(scene, who, point);
    ORDER(scene, who, "{'actor': '%s', 'type': 'ragdoll'}", NAMES[who + 1]);
}

static void help_up(draft *scene, int who) {
    have_faint(scene, who, take_room(scene, 1.8F));
    ORDER(scene, who, "{'type': 'help_up', 'target_id': '%s'}", NAMES[who + 1]);
}

static void carry_off(draft *scene, int who) {
    static const char *const CARRIERS[] = {"'height': 1.7",      "'height': 1.9",
                                           "'figure': 'giant'",  "'figure': 'robot'",
                                           "'figure': 'wizard'", "'figure': 'ape'"};
    static const char *const LOADS[] = {"'height': 1.6", "'height': 1.8", "'figure': 'child'",
                                        "'figure': 'wizard'"};
    vec2 from = take_room(scene, 1.8F);
    vec2 point = take_room(scene, 1.8F);
    // Nobody is carried up a ladder or under a roof.
    if (!ordinary_set_is_open_between(&scene->set, from.x, point.x)) point = v2(from.x - 1, from.y);
    scene->builds[who] = PICK(scene, CARRIERS);
    scene->builds[who + 1] = PICK(scene, LOADS);
    (pick(scene, 3) ? send_other : have_faint)(scene, who, from);
    ORDER(scene, who, "{'type': 'lift', 'target_id': '%s'}", NAMES[who + 1]);
    walk_to(scene, who, point);
    if (pick(scene, 4)) {
        ORDER(scene, who, "{'type': 'put_down'}");
    } else {
        ORDER(scene, who, "{'type': 'throw_figure', 'target_position': [%.2f, %.3f]}", point.x + 1,
              point.y);
    }
}

static void play_catch(draft *scene, int who) {
    vec2 from = ordinary_set_point(&scene->set, &scene->rng, 0.25F);
    for (int i = 0; i < MOST_TRIES; i++) {
        float apart = fabsf(from.x - scene->places[who + 1].x);
        if (apart > 2 && apart < 7) break;
        if (i == MOST_TRIES - 1) {
            hand_over(scene, who);
            return;
        }
        from = ordinary_set_point(&scene->set, &scene->rng, 0.25F);
    }
    fetch(scene, who, SMALL_PROPS);
    walk_to(scene, who, from);
    ORDER(scene, who, "{'type': 'throw_prop', 'target_id': '%s'}", NAMES[who + 1]);
    ORDER(scene, who + 1, "{'type': 'catch_prop', 'target_prop_id': 'p%d', 'timeout': 200}",
          scene->prop_count - 1);
}

static const char *any_build(draft *scene) {
    static const char *const FIGURES[] = {"child", "giant", "ape", "robot", "wizard"};
    if (pick(scene, 2)) return host_format("'figure': '%s'", PICK(scene, FIGURES));
    return host_format("'height': %.2f", random_between(&scene->rng, 1.5F, 2));
}

static const char *text_of(buffer *items) {
    const char *text = host_format("%s", buffer_text(items));
    buffer_free(items);
    return text;
}

ordinary_story ordinary_scene(int seed) {
    static const struct {
        void (*add)(draft *scene, int who);
        int figures;
    } ERRANDS[] = {{stroll, 1},       {carry_away, 1},  {carry_away, 1}, {lay_the_table, 1},
                   {perform, 1},      {take_a_seat, 1}, {faint, 1},      {hand_over, 2},
                   {visit, 2},        {play_catch, 2},  {greet, 2},      {help_up, 2},
                   {carry_off, 2},    {haul, 1},        {spar, 2},       {fight, 2},
                   {strike_a_prop, 1}};
    draft scene = {.rng = {(uint64_t)seed}};
    ordinary_set_make(&scene.set, &scene.rng);
    scene.props = scene.set.ladders;
    int count = scene.figure_count = 2 + pick(&scene, MOST_FIGURES - 1);
    for (int who = 0; who < count; who++) scene.places[who] = take_room(&scene, 0.25F);
    for (int who = 0; who < count;) {
        int errand = pick(&scene, COUNT_OF(ERRANDS));
        if (who + ERRANDS[errand].figures > count) continue;
        ERRANDS[errand].add(&scene, who);
        who += ERRANDS[errand].figures;
    }
    buffer cast = {0};
    for (int who = 0; who < count; who++) {
        const char *build = host_format("%s, 'mood': '%s'",
                                        scene.builds[who] ? scene.builds[who] : any_build(&scene),
                                        MOOD_NAMES[who % 2 ? (seed + who) % MOOD_COUNT : 0]);
        add_item(&cast,
                 "{'id': '%s', %s, 'position': [%.2f, %.3f], 'facing': '%s', 'actions': [%s]}",
                 NAMES[who], build, scene.places[who].x, scene.places[who].y,
                 pick(&scene, 2) ? "left" : "right", text_of(&scene.actions[who]));
    }
    scene.story.scene =
        host_format("{'seed': %d, 'solids': [%s], 'props': [%s], 'stickmen': [%s]}", seed,
                    text_of(&scene.set.solids), text_of(&scene.props), text_of(&cast));
    return scene.story;
}
