#include "director/survey.h"

#include "base/arena.h"
#include "world/prop.h"

// What makes a thing stand out.
static const float A_PROP = 0.3F;
static const float A_FIGURE = 0.5F;
static const float FULL_VALENCE = 2;
static const float A_METRE_A_SECOND = 0.35F;
static const float FASTEST_THAT_COUNTS = 8;
static const float THROWN = 3;
static const float SPEAKING = 4;
static const float FALLEN = 1.5F;

vec2 thing_eye_point(const thing *item) {
    return item->kind == THING_STICKMAN ? ((const stickman *)item)->body.joints[JOINT_HEAD]
                                        : thing_center(item);
}

sighting sighting_of(thing *item) {
    sighting seen = {item, thing_eye_point(item)};
    seen.pull = item->def->priority + FULL_VALENCE * fabsf(item->def->valence);
    if (item->kind == THING_STICKMAN) {
        const stickman *man = (const stickman *)item;
        seen.velocity = figure_velocity(&man->body);
        seen.pull += A_FIGURE + (man->voice.text ? SPEAKING : 0) +
                     (man->body.state == FIGURE_RAGDOLL ? FALLEN : 0);
    } else {
        const prop *loose = (const prop *)item;
        if (!loose->holder) seen.velocity = body_velocity(loose->body);
        seen.pull += A_PROP + (loose->let_go && !loose->dropped ? THROWN : 0);
    }
    seen.pull += A_METRE_A_SECOND * lesser(v2_length(seen.velocity), FASTEST_THAT_COUNTS);
    return seen;
}

static int stretch_of(float x) {
    return (int)floorf(clamp(x, -2 * WORLD_RADIUS, 2 * WORLD_RADIUS) / SURVEY_STRETCH);
}

survey survey_take(world *stage) {
    int count = stage->things[THING_STICKMAN].count + stage->things[THING_PROP].count;
    survey seen = {mem_alloc((size_t)count * sizeof(sighting))};
    sighting *end = seen.all;
    float low = INFINITY;
    float high = -INFINITY;
    for (thing_kind kind = THING_STICKMAN; kind <= THING_PROP; kind++) {
        for (int i = 0; i < stage->things[kind].count; i++, end++) {
            *end = sighting_of(stage->things[kind].items[i]);
            low = lesser(low, end->at.x);
            high = greater(high, end->at.x);
        }
    }
    seen.first = stretch_of(low);
    seen.count = stretch_of(high) - seen.first + 1;
    seen.stretches = mem_alloc((size_t)seen.count * sizeof(sighting *));
    for (sighting *each = seen.all; each < end; each++) {
        sighting **place = &seen.stretches[stretch_of(each->at.x) - seen.first];
        for (int i = 0; i < SURVEY_STANDOUTS && *place && (*place)->pull >= each->pull; i++)
            place = &(*place)->next;
        each->next = *place;
        *place = each;
    }
    return seen;
}

void survey_free(survey *seen) {
    mem_free(seen->all);
    mem_free(seen->stretches);
}

const sighting *survey_near(const survey *seen, float x, int away) {
    int index = stretch_of(x) + away - seen->first;
    return index >= 0 && index < seen->count ? seen->stretches[index] : NULL;
}
