#include "director/minds/sightings.h"

#include "base/arena.h"
#include "figure/figure.h"
#include "world/things/awake_props.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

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
    return item->kind == THING_STICKMAN ? figure_joint(((const stickman *)item)->body, JOINT_HEAD)
                                        : thing_center(item);
}

sighting sighting_of(thing *item) {
    sighting seen = {item, thing_eye_point(item)};
    seen.pull = item->def->priority + FULL_VALENCE * fabsf(item->def->valence);
    seen.repels = item->def->valence < 0;
    if (item->kind == THING_STICKMAN) {
        const stickman *man = (const stickman *)item;
        seen.velocity = figure_velocity(man->body);
        seen.pull += A_FIGURE + (man->voice.text ? SPEAKING : 0) +
                     (figure_state_of(man->body) == FIGURE_RAGDOLL ? FALLEN : 0);
    } else {
        const prop *loose = (const prop *)item;
        if (!loose->holder) seen.velocity = body_velocity(loose->body);
        seen.pull += A_PROP + (loose->let_go && !loose->dropped ? THROWN : 0);
    }
    seen.pull += A_METRE_A_SECOND * lesser(v2_length(seen.velocity), FASTEST_THAT_COUNTS);
    return seen;
}

static int stretch_of(float x) {
    return (int)floorf(clamp(x, -2 * WORLD_RADIUS, 2 * WORLD_RADIUS) / SIGHTING_STRETCH);
}

static sightings begin(int most, const sightings *beneath) {
    return (sightings){mem_alloc((size_t)most * sizeof(sighting)), .beneath = beneath};
}

static sighting *stretch_at(const sightings *seen, int stretch) {
    if (!seen) return NULL;
    int index = stretch - seen->first;
    return index >= 0 && index < seen->count ? seen->stretches[index]
                                             : stretch_at(seen->beneath, stretch);
}

static void sort_into_stretches(sightings *seen) {
    if (!seen->sighting_count) return;
    sighting *end = seen->all + seen->sighting_count;
    float low = INFINITY;
    float high = -INFINITY;
    for (const sighting *each = seen->all; each < end; each++) {
        low = lesser(low, each->at.x);
        high = greater(high, each->at.x);
    }
    seen->first = stretch_of(low);
    seen->count = stretch_of(high) - seen->first + 1;
    seen->stretches = mem_alloc((size_t)seen->count * sizeof(sighting *));
    for (int i = 0; i < seen->count; i++)
        seen->stretches[i] = stretch_at(seen->beneath, seen->first + i);
    for (sighting *each = seen->all; each < end; each++) {
        sighting **place = &seen->stretches[stretch_of(each->at.x) - seen->first];
        for (int i = 0; i < SIGHTING_STANDOUTS && *place && (*place)->pull >= each->pull; i++)
            place = &(*place)->next;
        each->next = *place;
        each->link = place;
        *place = each;
    }
}

static void sight_sleepers(const struct world *world, sightings *sleepers) {
    const list *props = &world->things[THING_PROP];
    sightings_free(sleepers);
    *sleepers = begin(props->count - world->awake_props.count, NULL);
    sleepers->still_version = world->still_version;
    for (int i = 0; i < props->count; i++) {
        prop *item = props->items[i];
        if (!item->is_awake) sleepers->all[sleepers->sighting_count++] = sighting_of(&item->base);
    }
    sort_into_stretches(sleepers);
}

sightings sightings_take(struct world *world, sightings *sleepers) {
    awake_props_gather(world);
    if (sleepers->still_version != world->still_version) sight_sleepers(world, sleepers);
    const list *groups[] = {&world->things[THING_STICKMAN], &world->awake_props};
    sightings seen = begin(groups[0]->count + groups[1]->count, sleepers);
    for (int group = 0; group < COUNT_OF(groups); group++) {
        for (int i = 0; i < groups[group]->count; i++)
            seen.all[seen.sighting_count++] = sighting_of(groups[group]->items[i]);
    }
    sort_into_stretches(&seen);
    return seen;
}

void sightings_free(sightings *seen) {
    // Taken out in the reverse order, they leave the lists beneath as they were.
    for (int i = seen->sighting_count - 1; i >= 0; i--) *seen->all[i].link = seen->all[i].next;
    mem_free(seen->all);
    mem_free(seen->stretches);
}

const sighting *sightings_near(const sightings *seen, float x, int away) {
    return stretch_at(seen, stretch_of(x) + away);
}
