#include "director/rules/conditions.h"

#include "base/work.h"
#include "director/run/binding.h"
#include "director/run/command.h"
#include "director/run/definitions.h"
#include "director/run/rows.h"
#include "figure/figure.h"
#include "world/input.h"
#include "world/state/variables.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"
#include "world/things/zones.h"

#include <string.h>

typedef struct question {
    const struct world *world;
    condition asked; // with variables and stand-ins resolved
    const thing *actor;
    random_source *rng;
} question;

typedef struct condition_type {
    record record;
    bool (*holds)(const question *q);
} condition_type;

// Whether `holds` is true of any thing that `target_id` means.
static bool any_target(const question *q, bool (*holds)(const question *q, const thing *target)) {
    if (!q->actor) return false;
    const thing *named = world_find(q->world, q->asked.target_id);
    if (named) return holds(q, named);
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < q->world->things[kind].count; i++) {
            const thing *item = q->world->things[kind].items[i];
            if (item != q->actor && thing_is(item, q->asked.target_id) && holds(q, item))
                return true;
        }
    }
    return false;
}

static const stickman *asked_stickman(const question *q) {
    return q->actor && q->actor->kind == THING_STICKMAN ? (const stickman *)q->actor : NULL;
}

static bool is_holding(const question *q) {
    const stickman *man = asked_stickman(q);
    for (side hand = 0; man && hand < SIDE_COUNT; hand++) {
        const prop *held = man->hands[hand].item;
        if (held && (!q->asked.target_id || thing_is(&held->base, q->asked.target_id))) return true;
    }
    return false;
}

static bool is_in_state(const question *q) {
    const stickman *man = asked_stickman(q);
    return man && (int)figure_state_of(man->body) == q->asked.state;
}

static bool within_distance(const question *q, const thing *target) {
    return v2_distance(thing_position(q->actor), thing_position(target)) <= q->asked.distance;
}

static bool is_near(const question *q) {
    return any_target(q, within_distance);
}

static bool within_zone(const question *q, const thing *target) {
    return target->kind == THING_ZONE &&
           zone_contains((const zone *)target, thing_center(q->actor));
}

static bool is_in_zone(const question *q) {
    return any_target(q, within_zone);
}

enum { EQUAL, UNEQUAL, LESS, AT_MOST, MORE, AT_LEAST };
static const char *const COMPARISONS[] = {"==", "!=", "<", "<=", ">", ">=", NULL};

// A variable that is not set counts as 0, or false.
static bool compares(const question *q) {
    value found = variable_value(q->world, q->asked.name);
    value wanted = q->asked.value;
    if (wanted.kind == VALUE_NONE) wanted.kind = VALUE_NUMBER;
    if (found.kind == VALUE_NONE)
        found.kind = wanted.kind == VALUE_FLAG ? VALUE_FLAG : VALUE_NUMBER;
    int comparison = q->asked.comparison;
    if (comparison <= UNEQUAL) return values_equal(found, wanted) == (comparison == EQUAL);
    if (found.kind != VALUE_NUMBER || wanted.kind != VALUE_NUMBER) return false;
    if (found.number == wanted.number) return comparison == AT_MOST || comparison == AT_LEAST;
    return (found.number < wanted.number) == (comparison <= AT_MOST);
}

static bool is_key_down(const question *q) {
    return input_key_is_down(q->world, q->asked.key);
}

static bool is_lucky(const question *q) {
    return random_between(q->rng, 0, 1) < q->asked.probability;
}

#define ASKS(member, key, kind, about) MEMBER(condition, member, key, kind), .help = (about)
#define ACTOR(what)                                                                                \
    {                                                                                              \
        ASKS(actor, "actor", REFERENCE, "Who it is about."), .accepts = (what),                    \
                                                             .flags = FIELD_REQUIRED               \
    }
#define TARGET(what, about)                                                                        \
    {                                                                                              \
        ASKS(target_id, "target_id", REFERENCE, about), .accepts = (what) | REFER_GROUP,           \
                                                        .flags = FIELD_REQUIRED                    \
    }

static const field HOLDING[] = {
    ACTOR(REFER_STICKMAN),
    {ASKS(target_id, "target_id", REFERENCE, "The prop; left out, any."),
     .accepts = REFER_PROP | REFER_GROUP, .flags = FIELD_OPTIONAL, .left_out = "anything"}};
static const field STATE[] = {
    ACTOR(REFER_STICKMAN),
    {ASKS(state, "state", CHOICE, "The state."), .choices = STATE_NAMES, .flags = FIELD_REQUIRED}};
static const field NEAR[] = {
    ACTOR(REFER_MOVER),
    TARGET(REFER_THING, "What it is near."),
    {ASKS(distance, "distance", NUMBER, "The most between their positions."),
     RANGE(0, 4 * WORLD_RADIUS, "m"), .initial = 1}};
static const field IN_ZONE[] = {ACTOR(REFER_MOVER), TARGET(REFER_ZONE, "The zone.")};
static const field VARIABLE[] = {
    {ASKS(name, "name", NAME, "The variable."), .flags = FIELD_REQUIRED},
    {ASKS(comparison, "op", CHOICE, "How to compare."), .choices = COMPARISONS},
    {ASKS(value, "value", VALUE, "What to compare it with."), .flags = FIELD_REQUIRED}};
static const field KEY_DOWN[] = {{ASKS(key, "key", KEY, "The key."), .flags = FIELD_REQUIRED}};
static const field CHANCE[] = {{ASKS(probability, "probability", NUMBER, "How often it holds."),
                                RANGE(0, 1, NULL), .initial = 0.5}};

#define CONDITION(key, sentence, about, members, test)                                             \
    (const record *)&(const condition_type) {                                                      \
        {.name = (key),                                                                            \
         .phrase = (sentence),                                                                     \
         .help = (about),                                                                          \
         .size = sizeof(condition),                                                                \
         FIELDS(members)},                                                                         \
            test                                                                                   \
    }

static const record *const MEMBERS[] = {
    CONDITION("holding", "{actor} holds {target_id}", "A stickman holds a prop.", HOLDING,
              is_holding),
    CONDITION("state", "{actor} is {state}", "A stickman is up, down or getting up.", STATE,
              is_in_state),
    CONDITION("near", "{actor} is within {distance} of {target_id}", "Two things are close.", NEAR,
              is_near),
    CONDITION("in_zone", "{actor} is in {target_id}", "A stickman or a prop is in a zone.", IN_ZONE,
              is_in_zone),
    CONDITION("variable", "{name} {op} {value}", "A variable compares so with a value.", VARIABLE,
              compares),
    CONDITION("key_down", "{key} is held down", "A key is down.", KEY_DOWN, is_key_down),
    CONDITION("chance", "a chance of {probability} comes up",
              "Holds at random, by the scene's seed.", CHANCE, is_lucky),
};

static const field COMMON_FIELDS[] = {{ASKS(negated, "not", FLAG, "Ask for the opposite.")}};
static const record COMMON = {.name = "condition",
                              .help = "What every condition may carry.",
                              .size = sizeof(condition),
                              FIELDS(COMMON_FIELDS)};

const family CONDITIONS = {"condition", MEMBERS, COUNT_OF(MEMBERS), &COMMON};

bool conditions_hold(const struct world *world, def_list conditions, const event *cause,
                     random_source *rng) {
    const char *names[STAND_IN_COUNT] = {cause ? cause->source : NULL,
                                         cause ? cause->target : NULL};
    uint64_t until = work_done() + WORK_PILE;
    for (int i = 0; i < conditions.count; i++) {
        work_spend(WORK_COLLIDE);
        if (work_done() >= until) return false;
        question q = {world, *((const condition *const *)conditions.items)[i], NULL, rng};
        q.asked.target_id = bind_reference(q.asked.target_id, names);
        q.actor = world_find(q.world, bind_reference(q.asked.actor, names));
        binder from = {world, names, rng};
        q.asked.value = bind_value(from, q.asked.value);
        bool holds = !isnan(q.asked.value.number) && bind_numbers(from, &q.asked) &&
                     ((const condition_type *)q.asked.head.record)->holds(&q);
        if (holds == q.asked.negated) return false;
    }
    return true;
}
