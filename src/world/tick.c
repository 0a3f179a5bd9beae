#include "world/tick.h"

#include "base/work.h"
#include "figure/figure.h"
#include "figure/moves/set/crawl.h"
#include "figure/stance/instinct.h"
#include "world/attachments/carrying.h"
#include "world/attachments/holding.h"
#include "world/attachments/knock_down.h"
#include "world/attachments/link.h"
#include "world/attachments/rope.h"
#include "world/attachments/seat.h"
#include "world/attachments/surface.h"
#include "world/hits/hit_contact.h"
#include "world/hits/hit_limb.h"
#include "world/hits/hit_missile.h"
#include "world/hits/hit_weapon.h"
#include "world/moving_solids.h"
#include "world/things/awake_props.h"
#include "world/things/pass_through.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"
#include "world/things/touches.h"
#include "world/things/zones.h"

static void stickman_before_physics(struct world *world, stickman *man) {
    carrying_notice_drop(world, man);
    if (man->pair.carries) carrying_before_physics(man);
    if (figure_drive(man->body, world->def.gravity)) stickman_fall(world, man, FALL_LANDING);
    if (man->seat.item) seat_before_physics(man);
    // Counted ahead, so that the physics leaves room for it.
    if (figure_state_of(man->body) != FIGURE_RAGDOLL) work_spend(WORK_POSE);
}

static void stickman_follow_physics(struct world *world, stickman *man) {
    if (man->seat.item && seat_after_physics(man)) stickman_fall(world, man, FALL_LANDING);
    figure_follow(man->body, world->def.gravity);
    if (solids_squeeze(world, man->body)) stickman_fall(world, man, FALL_IMPACT);
}

static void stickman_after_physics(struct world *world, stickman *man) {
    figure *body = man->body;
    figure_state was = figure_state_of(body);

    instinct_watch(body);
    figure_pose(body);
    hands_carry(world, man);
    if (figure_state_of(body) == was) return;
    if (figure_state_of(body) == FIGURE_ANIMATED) crawl_out_if_low(body);
    if (figure_state_of(body) == FIGURE_RECOVERING) pass_through_props_on(world, man);
    event_type type =
        figure_state_of(body) == FIGURE_RECOVERING ? EVENT_RECOVERY_STARTED : EVENT_RECOVERED;
    world_emit(world, &(event){.type = type, .source = man->base.id});
}

static void detect_missile(void *item, int index, void *world) {
    (void)index;
    hit_missile_detect(world, item);
}

static void detect_blows(void *man, int index, void *world) {
    (void)index;
    hit_flying_body_detect(world, man);
    hit_limb_detect(world, man);
    hit_weapon_detect(world, man);
}

// One that is carried is posed with its carrier, just after it.
static void pose_with_load(struct world *world, stickman *man) {
    if (pairing_follows(man) && man->pair.partner->pair.carries) return;
    stickman_after_physics(world, man);
    stickman *load = pairing_load(man);
    if (!load) return;
    carrying_place(load);
    stickman_after_physics(world, load);
    carrying_hold(load);
}

static void detect_hits(struct world *world) {
    // A hit may wake props, which were not moving in this tick.
    list props = list_copy(&world->awake_props);
    bool saw_all =
        list_visit_in_turns(&props, &world->turns.missiles, WORK_PILE, detect_missile, world);
    list_free(&props);
    saw_all &= list_visit_in_turns(&world->things[THING_STICKMAN], &world->turns.blows, WORK_PILE,
                                   detect_blows, world);
    if (!saw_all) world_warn_of(world, OVERLOAD_HITS, NULL);
    hit_contacts_detect(world);
}

static void warn_of_strain(struct world *world) {
    physics_strain strain = physics_strain_of(world->physics);
    if (strain.thinned)
        world_warn_of(world, OVERLOAD_OVERLAP, ((const thing *)object_owner(strain.thinned))->id);
    if (strain.slowed) world_warn_of(world, OVERLOAD_PHYSICS, NULL);
}

void world_move(struct world *world) {
    const list *stickmen = &world->things[THING_STICKMAN];
    const list *props = &world->awake_props;
    solids_before_physics(world);
    for (int i = 0; i < stickmen->count; i++) stickman_before_physics(world, stickmen->items[i]);
    ropes_before_physics(world);
    links_before_physics(world);
    awake_props_gather(world);
    for (int i = 0; i < props->count; i++) prop_before_physics(props->items[i]);
    awake_props_retire(world);
    physics_step(world->physics);
    warn_of_strain(world);
    awake_props_gather(world);
    for (int i = 0; i < props->count; i++) {
        prop *item = props->items[i];
        if (item->resting_on) surface_steady(world, item);
    }
    for (int i = 0; i < stickmen->count; i++) stickman_follow_physics(world, stickmen->items[i]);
    links_after_physics(world);
    ropes_after_physics(world);
    work_allow_care(4ULL * WORK_PILE);
    for (int i = 0; i < stickmen->count; i++) pose_with_load(world, stickmen->items[i]);
    if (!work_may_take_care()) world_warn_of(world, OVERLOAD_POSES, NULL);
    detect_hits(world);
}

void world_end_tick(struct world *world) {
    awake_props_gather(world);
    zones_update(world);
    touches_update(world, true);
}
