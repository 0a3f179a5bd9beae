#include "world/things/stickman.h"

#include "base/arena.h"
#include "base/work.h"
#include "figure/figure.h"
#include "world/things/prop.h"

static figure_settings settings_of(const stickman_def *def, const clip_library *clips) {
    return (figure_settings){clips,
                             def->mass,
                             def->transition_duration,
                             def->rest_timeout,
                             def->auto_recover,
                             def->reflexes,
                             (face_role)def->mood};
}

float stickman_variety(int index) {
    // Multiples of the golden ratio are spread evenly, however many there are.
    float turns = (float)index * 0.618F;
    return turns - floorf(turns);
}

void stickman_create(struct world *world, stickman *man) {
    const stickman_def *def = &man->def;
    float variety = stickman_variety(world->things[THING_STICKMAN].count);
    man->looks = physique_find(world->def.figures, def->figure);
    skeleton bones = physique_skeleton(man->looks, def->height);
    man->body = figure_create(world->physics, man, settings_of(def, world->def.clips), bones,
                              def->thing.position, facing_sign(def->facing), variety);
    man->put_at_x = NAN;
    world->largest_scale = greater(world->largest_scale, greater(bones.stature, arm_scale(&bones)));
}

void stickman_destroy(struct world *world, stickman *man) {
    // A prop stays among these while it is passing anyone.
    const list *props = &world->awake_props;
    work_spend(WORK_LOOK * (uint64_t)props->count);
    for (int i = 0; i < props->count; i++) list_remove(&((prop *)props->items[i])->passing, man);
    figure_destroy(man->body);
    list_free(&man->tasks);
    mem_free(man->route);
}

bool stickman_waits_to_catch(const struct world *world, const stickman *man) {
    return man->catching_at && world->tick - man->catching_at <= 1;
}

void stickman_configure(stickman *man) {
    figure_configure(man->body, settings_of(&man->def, figure_clips(man->body)));
}

threat stickman_threat(const struct world *world, const stickman *man) {
    threat coming = man->threatened;
    uint32_t since = world->tick - man->threatened_at;
    coming.ticks -= (int)(since == 1);
    return since <= 1 && coming.ticks > 0 ? coming : (threat){0};
}

void stickman_threaten(const struct world *world, stickman *man, threat coming) {
    threat known = stickman_threat(world, man);
    if (known.kind && known.source != coming.source && known.ticks < coming.ticks) return;
    man->threatened = coming;
    man->threatened_at = world->tick;
}
