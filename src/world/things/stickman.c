#include "world/things/stickman.h"

#include "figure/figure.h"
#include "figure/moves/sit.h"
#include "world/attachments/holding.h"
#include "world/attachments/seat.h"
#include "world/hits/hit_missile.h"
#include "world/report.h"
#include "world/things/prop.h"

// A body bends about a blow rather than whirl any faster, in radians a second.
static const float FASTEST_SPIN = 5;
static const float MOST_RESERVE = 1.1F;

static figure_settings settings_of(const stickman_def *def, const clip_library *clips) {
    return (figure_settings){clips, def->mass, def->transition_duration, def->rest_timeout,
                             def->auto_recover};
}

void stickman_create(struct world *world, stickman *man) {
    const stickman_def *def = &man->def;
    // Multiples of the golden ratio are spread evenly, however many there are.
    float variety = (float)world->things[THING_STICKMAN].count * 0.618F;
    man->looks = physique_find(world->def.figures, def->figure);
    skeleton bones = physique_skeleton(man->looks, def->height);
    man->body =
        figure_create(world->physics, man, settings_of(def, world->def.clips), bones,
                      def->thing.position, facing_sign(def->facing), variety - floorf(variety));
    mind_adopt(man);
    man->mind.reserve = MOST_RESERVE * (variety - floorf(variety));
    world->largest_scale = greater(world->largest_scale, greater(bones.stature, arm_scale(&bones)));
}

void stickman_destroy(struct world *world, stickman *man) {
    hands_disarm(world, man);
    seat_untie(man);
    const list *props = &world->things[THING_PROP];
    for (int i = 0; i < props->count; i++) list_remove(&((prop *)props->items[i])->passing, man);
    figure_destroy(man->body);
    list_free(&man->tasks);
    mind_clear(man);
}

void stickman_configure(stickman *man) {
    figure_configure(man->body, settings_of(&man->def, figure_clips(man->body)));
}

void stickman_fall(struct world *world, stickman *man, fall_cause cause) {
    bool was_down = figure_state_of(man->body) == FIGURE_RAGDOLL;
    hands_disarm(world, man);
    rope_let_go(world, man);
    seat_untie(man);
    figure_go_limp(man->body, was_down ? 0 : random_between(&world->rng, -1, 1));
    if (was_down) return;
    world_emit(world,
               &(event){.type = EVENT_RAGDOLLED, .source = man->base.id, .cause = (int)cause});
}

void stickman_receive(struct world *world, stickman *man, float momentum, vec2 impulse, vec2 at) {
    figure *body = man->body;
    if (momentum <= man->def.toughness && figure_state_of(body) == FIGURE_ANIMATED) {
        float jolt = 0.45F + 0.55F * momentum / greater(man->def.toughness, 1);
        figure_flinch(body, jolt * sign_of(impulse.x));
        mind_hurt(man, momentum, sign_of(impulse.x));
        return;
    }
    stickman_fall(world, man, FALL_IMPACT);
    // Stiff as it still is, it takes the blow as one body, turning about its middle.
    vec2 middle = figure_joint(body, JOINT_PELVIS);
    float inertia = man->def.mass * square(0.45F * figure_stature(body));
    float spin = v2_cross(v2_sub(at, middle), impulse) / inertia;
    spin = clamp(spin, -FASTEST_SPIN, FASTEST_SPIN);
    figure_throw_ragdoll(body, v2_scale(impulse, 1 / man->def.mass), spin, middle);
}

void stickman_teleport(struct world *world, stickman *man, vec2 feet) {
    if (figure_state_of(man->body) == FIGURE_RECOVERING) stickman_fall(world, man, FALL_COMMAND);
    rope_let_go(world, man);
    seat_untie(man);
    figure_teleport(man->body, feet);
    man->mind.home = feet.x;
    hands_bring_along(world, man);
}

void stickman_before_physics(struct world *world, stickman *man) {
    if (figure_drive(man->body, world->def.gravity)) stickman_fall(world, man, FALL_LANDING);
    if (man->seat.item) seat_before_physics(man);
}

void stickman_follow_physics(struct world *world, stickman *man) {
    if (man->seat.item) seat_after_physics(world, man);
    figure_follow(man->body, world->def.gravity);
}

void stickman_after_physics(struct world *world, stickman *man) {
    figure *body = man->body;
    figure_state was = figure_state_of(body);

    figure_pose(body);
    hands_carry(world, man);
    if (figure_state_of(body) == was) return;
    if (figure_state_of(body) == FIGURE_RECOVERING) strikes_excuse_props_on(world, man);
    event_type type =
        figure_state_of(body) == FIGURE_RECOVERING ? EVENT_RECOVERY_STARTED : EVENT_RECOVERED;
    world_emit(world, &(event){.type = type, .source = man->base.id});
}

stickman_report stickman_describe(const stickman *man) {
    const figure *body = man->body;
    stickman_report report = {.state = (int)figure_state_of(body),
                              .facing = figure_shows_left(body) ? FACING_LEFT : FACING_RIGHT,
                              .blend = figure_blend(body),
                              .position = figure_position(body),
                              .velocity = figure_velocity(body),
                              .speech = man->voice.text,
                              .mind = &man->mind,
                              .roped = man->rope.phase == ROPE_HELD,
                              .rope_anchor = man->rope.hook,
                              .rope_length = man->rope.length};
    if (man->seat.item && sit_phase_of(body) == SIT_SEATED) report.seat = man->seat.item->base.id;
    for (int i = 0; i < JOINT_COUNT; i++) report.joints[i] = figure_joint(body, i);
    for (side which = 0; which < SIDE_COUNT; which++) {
        const prop *held = man->hands[which].item;
        report.holding[which] = held ? held->base.id : NULL;
        foot_report own = figure_foot(body, which);
        report.planted[which] =
            figure_state_of(body) == FIGURE_ANIMATED && own.planted && !own.lags;
    }
    return report;
}
