#include "film/foley.h"

#include "figure/figure.h"
#include "figure/moves/clip_player.h"
#include "figure/stance/stance.h"
#include "film/trace.h"
#include "sound/sound_library.h"
#include "world/hits/hit.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// In m/s: the gentlest knock that is heard; and the same for a prop that has just come on stage,
// and may have been put a little above the ground.
static const float KNOCK_SPEED = 0.45F;
static const float SETTLING_SPEED = 1.5F;
static const float QUIETEST = 0.02F;
static const float WIDEST_PAN = 0.75F;
// Metres of rope to each click of the winch.
static const float RATCHET_LENGTH = 0.11F;
// Of an attack's clip, before its contact.
static const float SWISH_SECONDS = 0.1F;
// A sound crowds out others of its sort for this long.
static const float FRESH_SECONDS = 0.12F;
enum { MOST_A_TICK = 3, MOST_OF_A_SORT = 3, MOST_VOICES = 16 };
// A prop's corners, and a body's limbs, arrive one after another.
enum { KNOCK_PAUSE_TICKS = 8, SETTLING_TICKS = 12 };

typedef struct noise {
    sound_id sound;
    float volume, pitch, pan;
} noise;

typedef struct listener {
    const struct world *world;
    bounds seen;
    noise loudest[MOST_A_TICK]; // of this tick, in order
} listener;

// What is outside the picture dies away with its distance.
static void hear(listener *ear, sound_id sound, vec2 place, float volume, float pitch) {
    vec2 half = v2_scale(bounds_size(ear->seen), 0.5F);
    vec2 from = v2_sub(place, bounds_center(ear->seen));
    float outside = greater(greater(fabsf(from.x) - half.x, fabsf(from.y) - half.y), 0);
    noise heard = {sound, volume / (1 + square(outside / 3)), pitch,
                   WIDEST_PAN * clamp(from.x / half.x, -1, 1)};
    for (noise *it = ear->loudest; it < ear->loudest + MOST_A_TICK; it++) {
        if (heard.volume <= it->volume) continue;
        noise displaced = *it;
        *it = heard;
        heard = displaced;
    }
}

static sound_id sound_of(const thing *item) {
    if (item->kind != THING_PROP) return SOUND_THUD;
    const prop_def *def = &((const prop *)item)->def;
    if (!GIVEN(def, material)) return def->bounce >= 0.4F ? SOUND_BOUNCE : SOUND_THUD;
    return SOUND_THUD + def->material;
}

static float mass_of(const thing *item) {
    return item->kind == THING_PROP ? ((const prop *)item)->def.mass
                                    : 0.3F * ((const stickman *)item)->def.mass;
}

// Louder by speed and by mass, and lower by mass. `item` is a prop or a stickman.
static void knock(listener *ear, thing *item, const thing *on, vec2 place, float speed) {
    struct trace *trace = trace_of(item);
    float heft = sqrtf(sqrtf(mass_of(item) / 4));
    float volume = lesser(sqrtf(heft) * speed / (speed + 3.5F) * 1.4F, 1.3F);
    bool is_echo = ear->world->tick < trace->knocked_at + KNOCK_PAUSE_TICKS &&
                   volume < 1.4F * trace->knock_volume;
    bool is_new = ear->world->tick < trace->first_tick + SETTLING_TICKS;
    if (speed < (is_new ? SETTLING_SPEED : KNOCK_SPEED) || is_echo) return;
    trace->knocked_at = ear->world->tick;
    trace->knock_volume = volume;
    float pitch = clamp(1 / sqrtf(heft), 0.65F, 1.5F);
    hear(ear, sound_of(item), place, volume, pitch);
    int look = on && on->kind == THING_SOLID ? ((const solid *)on)->def.look : LOOK_PLAIN;
    if (look == LOOK_WOOD || look == LOOK_METAL)
        hear(ear, look == LOOK_WOOD ? SOUND_WOOD : SOUND_METAL, place, 0.5F * volume, 0.7F);
}

static void hear_hits(listener *ear) {
    for (int i = 0; i < ear->world->hits.count; i++) {
        const struct hit *met = ear->world->hits.items[i];
        bool is_blow = met->means == HIT_BY_LIMB || met->outcome == HIT_FELL;
        if (met->outcome == HIT_BLOCKED) {
            bool rings =
                sound_of(met->source) == SOUND_METAL && sound_of(met->struck) == SOUND_METAL;
            hear(ear, rings ? SOUND_CLASH : SOUND_BLOCK, met->position, 0.9F, 1);
            continue;
        }
        if (met->struck->kind == THING_STICKMAN && met->speed >= HIT_SPEED) {
            float volume = met->outcome == HIT_FELL ? 1.2F : lesser(0.3F + met->speed / 12, 0.85F);
            hear(ear, is_blow ? SOUND_PUNCH : SOUND_THUD, met->position, volume,
                 met->outcome == HIT_FELL ? 0.9F : 1.15F);
        }
        if (met->source->kind == THING_PROP)
            knock(ear, met->source, NULL, met->position, met->speed / 2);
        if (met->struck->kind == THING_PROP)
            knock(ear, met->struck, NULL, met->position, met->speed);
    }
}

static void hear_touches(listener *ear) {
    const physics *space = ear->world->physics;
    for (int i = 0; i < physics_touch_count(space); i++) {
        const physics_touch *touch = physics_touch_at(space, i);
        if (!touch->objects[0] || touch->speed < KNOCK_SPEED) continue;
        for (int end = 0; end < 2; end++) {
            const physics_object *other = touch->objects[!end];
            if (!(object_role(touch->objects[end]) & ROLES_LOOSE) ||
                object_role(other) == ROLE_WALKER)
                continue;
            thing *item = object_owner(touch->objects[end]);
            float speed = touch->speed;
            // A pebble makes little noise with a boulder.
            if (object_role(other) & ROLES_LOOSE)
                speed *= sqrtf(lesser(mass_of(object_owner(other)) / mass_of(item), 1));
            knock(ear, item, object_owner(other), touch->position, speed);
        }
    }
}

static bool is_about_to_land(const stickman *man) {
    float time = man->last_attack ? stance_time_in(man->body, man->last_attack) : -1;
    return time >= 0 && time > strike_of(man->last_attack).time - SWISH_SECONDS;
}

// A blow swishes as it sets out, whether or not it lands.
static void hear_swish(listener *ear, stickman *man) {
    struct trace *trace = man->base.trace;
    int key = man->swinging.item ? -1 : clip_player_blow(man->body).key + is_about_to_land(man);
    if (key && key != trace->blow) {
        hear(ear, SOUND_SWISH, thing_center(&man->base), key < 0 ? 0.6F : 0.45F,
             (key < 0 ? 1 : 1.3F) / sqrtf(figure_stature(man->body)));
    }
    trace->blow = key;
}

// A clip poses the feet itself, so only their height tells when they come down. Returns how fast
// this one has just done so, or 0.
static float posed_footfall(const stickman *man, side which) {
    const struct trace *trace = man->base.trace;
    float ground = figure_feet(man->body).y + 0.09F * figure_scale(man->body);
    float now = trace->points[0][TRACE_FEET + which].y;
    float before = trace->points[1][TRACE_FEET + which].y;
    bool lands = now <= ground && before > ground && clip_player_has_legs(man->body);
    return lands ? (before - now) / TICK : 0;
}

static void hear_feet(listener *ear, stickman *man) {
    struct trace *trace = man->base.trace;
    const figure *body = man->body;
    float pitch = clamp(sqrtf(sqrtf(70 / man->def.mass)), 0.55F, 1.6F);
    for (side which = 0; which < SIDE_COUNT; which++) {
        foot_report foot = figure_foot(body, which);
        bool comes_down = foot.planted && trace->was_lifted[which] && trace->carries_on;
        trace->was_lifted[which] = !foot.planted;
        float volume = lesser(0.13F + 0.075F * fabsf(figure_speed(body)), 0.5F) / pitch;
        float stamp = posed_footfall(man, which);
        if (stamp > KNOCK_SPEED) trace->stamped_at = ear->world->tick;
        // The gait plants it a moment later.
        comes_down &=
            !trace->stamped_at || ear->world->tick > trace->stamped_at + KNOCK_PAUSE_TICKS;
        if (stamp > KNOCK_SPEED)
            hear(ear, stamp > 2 ? SOUND_LAND : SOUND_STEP, foot.sole,
                 lesser(0.1F + 0.08F * stamp, 0.5F), pitch);
        if (comes_down && trace->landing_speed < 1)
            hear(ear, SOUND_STEP, foot.sole, volume, pitch * (which ? 1.05F : 0.95F));
    }
    if (trace->landing_speed >= 1)
        hear(ear, SOUND_LAND, figure_feet(body), lesser(0.14F * trace->landing_speed, 1), pitch);
}

static void hear_winch(listener *ear, stickman *man) {
    struct trace *trace = man->base.trace;
    const rope *line = &man->rope;
    if (line->phase != ROPE_HELD || line->stalled_ticks > 1) return;
    // No faster than clicks can be told apart.
    trace->wound += lesser(fabsf(line->reeling) * TICK / RATCHET_LENGTH, 0.25F);
    if (trace->wound < 1) return;
    trace->wound -= 1;
    hear(ear, SOUND_WINCH, thing_center(&man->base), 0.35F, line->reeling < 0 ? 1 : 0.8F);
}

// What topples slaps down with no new touch.
static void hear_stop(listener *ear, prop *item) {
    float lost = v2_length(item->launch) - v2_length(body_velocity(item->body));
    if (!item->holder && !item->coasting && lost > KNOCK_SPEED && !body_is_tied(item->body))
        knock(ear, &item->base, NULL, body_center(item->body), lost);
}

static void hear_event(listener *ear, const event *happened) {
    event_type type = happened->type;
    thing *source = world_find(ear->world, happened->source);
    thing *target = world_find(ear->world, happened->target);
    if (!source) return;
    if (type == EVENT_PROP_THROWN) hear(ear, SOUND_SWISH, thing_center(source), 0.4F, 0.9F);
    if (type == EVENT_DODGED) hear(ear, SOUND_SWISH, thing_center(source), 0.5F, 0.7F);
    if (type == EVENT_ROPE_ATTACHED) hear(ear, SOUND_METAL, happened->position, 0.4F, 1.5F);
    if (type == EVENT_SAT_DOWN) hear(ear, SOUND_THUD, thing_center(source), 0.2F, 1);
    if (type == EVENT_PROP_DROPPED && happened->cause == DROP_PLACED && target)
        knock(ear, target, NULL, thing_center(target), 0.6F);
}

// The more that is already heard, the softer each new sound is, so that a crowd does not roar.
static void play(soundtrack *track, noise heard, uint32_t tick) {
    int voices = 0;
    int rivals = 0;
    float din = 0;
    for (const sound_voice *it = track->voices; it < track->voices + track->count; it++) {
        voices += it->is_automatic;
        if (!it->is_automatic || it->offset > FRESH_SECONDS) continue;
        din += square(it->volume);
        rivals += it->sound == (int)heard.sound && it->volume > 0.5F * heard.volume;
    }
    if (voices >= MOST_VOICES || rivals >= MOST_OF_A_SORT || track->count == MAX_VOICES) return;
    random_source rng = {(uint64_t)tick << 32U | track->last_id};
    float volume = heard.volume * random_between(&rng, 0.85F, 1.1F);
    sound_voice *voice =
        soundtrack_start(track, heard.sound, volume / sqrtf(1 + din + 0.5F * (float)rivals));
    voice->rate = voice->pitch = heard.pitch * random_between(&rng, 0.93F, 1.07F);
    voice->pan = heard.pan;
    voice->is_automatic = true;
}

void foley_slap(const struct world *world, stickman *man) {
    if (world->def.sounds) trace_of(&man->base)->slapped_at = world->tick;
}

void foley_step(soundtrack *track, const struct world *world, bounds seen) {
    listener ear = {world, seen};
    hear_hits(&ear);
    hear_touches(&ear);
    for (int i = 0; i < world->awake_props.count; i++) hear_stop(&ear, world->awake_props.items[i]);
    for (int i = 0; i < world->events.count; i++) hear_event(&ear, world->events.items[i]);
    for (int i = 0; i < world->things[THING_STICKMAN].count; i++) {
        stickman *man = world->things[THING_STICKMAN].items[i];
        hear_winch(&ear, man);
        if (figure_state_of(man->body) != FIGURE_ANIMATED) continue;
        hear_feet(&ear, man);
        hear_swish(&ear, man);
        if (man->base.trace->slapped_at == world->tick)
            hear(&ear, SOUND_BLOCK, thing_center(&man->base), 0.7F, 1.6F);
    }
    for (int i = 0; i < MOST_A_TICK && ear.loudest[i].volume >= QUIETEST; i++)
        play(track, ear.loudest[i], world->tick);
}
