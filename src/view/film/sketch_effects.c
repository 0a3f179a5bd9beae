// Draws effects. Each particle's place is worked out from its cue's age and from chance, so none is
// ever stored. Lengths are metres, for a cue of size 1.
#include "figure/figure.h"
#include "view/draw/sketch_shape.h"
#include "view/film/sketch_film.h"
#include "world/things/measure.h"
#include "world/things/outfit.h"

typedef enum glyph {
    GLYPH_PUFF,
    GLYPH_STREAK,
    GLYPH_SLIP,
    GLYPH_HEART,
    GLYPH_DROP,
    GLYPH_STAR,
    GLYPH_BURST,
    GLYPH_BADGE,
    GLYPH_LETTER
} glyph;

static const struct effect_row {
    uint8_t glyph, count;
    float spell;       // the share of the cue's life over which they come out
    float fan_deg;     // about straight up
    float reach, drag; // how far they are thrown, and how early on they get there
    vec2 drift;        // how much further they go in their life, gathering speed
    float size;
    rgba color;
    char letter;
} EFFECTS[EFFECT_KIND_COUNT] = {
    [EFFECT_DUST] = {GLYPH_PUFF, 8, 0, 180, 0.6F, 5, {0, 0.12F}, 0.115F, 0xd9cdbaffU},
    [EFFECT_FLASH] = {GLYPH_BURST, 1, .size = 0.42F, .color = 0xffc93cffU},
    [EFFECT_SPARKS] = {GLYPH_STREAK, 14, 0, 360, 0.85F, 3, {0, -0.25F}, 0.018F, 0xffb020ffU},
    [EFFECT_CONFETTI] = {GLYPH_SLIP, 70, 0.06F, 100, 2.9F, 14, {0, -2.3F}, 0.05F},
    [EFFECT_SMOKE] = {GLYPH_PUFF, 22, 0.08F, 360, 0.85F, 25, {0.1F, 0.7F}, 0.38F, 0xc9ced8ffU},
    [EFFECT_STARS] = {GLYPH_STAR, 3, .size = 0.095F, .color = 0xffc21fffU},
    [EFFECT_HEARTS] = {GLYPH_HEART, 5, 0.45F, 90, 0.5F, 3, {0, 0.35F}, 0.1F, 0xf0506effU},
    [EFFECT_SWEAT] = {GLYPH_DROP, 9, 0.6F, 190, 0.48F, 2, {0, -0.3F}, 0.042F, 0x4db2f0ffU},
    [EFFECT_EXCLAMATION] = {GLYPH_BADGE, 1, 0, 0, 0.26F, 30, .size = 0.17F, 0xef4b3fffU, '!'},
    [EFFECT_QUESTION] = {GLYPH_BADGE, 1, 0, 0, 0.26F, 30, .size = 0.17F, 0x3f7fe0ffU, '?'},
    [EFFECT_SLEEP] = {GLYPH_LETTER, 4, 0.55F, 0, 0.7F, 0, {0.5F, 0.1F}, 0.26F, 0x6f83e0ffU, 'Z'},
};
static const rgba CONFETTI[] = {0xf0506effU, 0xffc21fffU, 0x3f9fe8ffU, 0x4cc38affU, 0xa678f0ffU};
static const float STARS_TOP = 0.2F;
static const rgba WHITE = 0xffffffffU;

typedef struct particle {
    vec2 at, heading;
    float size, life; // the second from 0 to 1
    float chance;
    rgba color;
} particle;

static void sketch_star(draw_list *picture, const particle *it, int points, float waist, float size,
                        rgba color) {
    for (int i = 0; i < points; i++) {
        float angle = 2 * PI * (it->chance + (float)i / (float)points);
        vec2 out = v2_scale(v2_heading(angle), size * (points > 5 && i % 2 ? 0.68F : 1));
        vec2 across = v2_scale(v2_left(v2_heading(angle)), size * waist);
        vec2 corners[] = {v2_add(it->at, out), v2_add(it->at, across), v2_sub(it->at, across)};
        draw_rounded(picture, corners, 3, 0.05F * size, color);
    }
}

static void sketch_letter(draw_list *picture, const particle *it, const char *letter, float size,
                          rgba color) {
    draw_command *drawn = draw_text(picture, it->at, size, letter, 1, color);
    if (drawn) drawn->bold = true;
}

// A disc with a point, as half a heart or a drop.
static void sketch_pointed(draw_list *picture, vec2 center, float radius, vec2 tip, rgba color) {
    vec2 along = v2_sub(tip, center);
    float near = square(radius) / v2_dot(along, along);
    vec2 foot = v2_add_scaled(center, along, near);
    vec2 across = v2_scale(v2_left(along), safe_sqrt(near * (1 - near)));
    draw_capsule(picture, center, center, radius, color);
    draw_polygon(picture, (vec2[]){v2_add(foot, across), tip, v2_sub(foot, across)}, 3, color);
}

static void sketch_glyph(draw_list *picture, const struct effect_row *row, const particle *it) {
    vec2 at = it->at;
    float size = it->size;
    switch (row->glyph) {
    case GLYPH_PUFF:
        draw_capsule(picture, at, at, size * (0.65F + 0.5F * it->chance),
                     color_mix(it->color, WHITE, 0.6F * it->chance));
        break;
    case GLYPH_STREAK:
        draw_capsule(picture, at, v2_add_scaled(at, it->heading, -14 * size * (1 - it->life)), size,
                     it->color);
        break;
    case GLYPH_SLIP: {
        float spin = 40 * it->chance + 25 * it->life;
        art_frame slip =
            art_frame_at((placement){at, 0.4F * spin}, v2(size, 0.6F * size * scalar_cos(spin)));
        vec2 corners[] = {v2(-1, -1), v2(1, -1), v2(1, 1), v2(-1, 1)};
        for (int i = 0; i < 4; i++) corners[i] = art_point(slip, corners[i]);
        draw_polygon(picture, corners, 4, it->color);
        break;
    }
    case GLYPH_HEART:
        for (int way = -1; way <= 1; way += 2) {
            sketch_pointed(picture, v2(at.x + 0.45F * size * (float)way, at.y + 0.3F * size),
                           0.55F * size, v2(at.x, at.y - 0.95F * size), it->color);
        }
        draw_capsule(picture, at, at, 0.4F * size, it->color);
        break;
    case GLYPH_DROP:
        sketch_pointed(picture, at, size, v2_add_scaled(at, it->heading, -2.4F * size), it->color);
        break;
    case GLYPH_STAR:
        sketch_star(picture, it, 5, 0.33F, size, it->color);
        break;
    case GLYPH_BURST:
        sketch_star(picture, it, 10, 0.26F, size, it->color);
        sketch_star(picture, it, 10, 0.16F, 0.62F * size, WHITE);
        break;
    case GLYPH_BADGE:
        draw_capsule(picture, at, at, 1.12F * size, WHITE);
        draw_capsule(picture, at, at, size, it->color);
        sketch_letter(picture, it, &row->letter, 1.55F * size, WHITE);
        break;
    default:
        sketch_letter(picture, it, &row->letter, size * (0.5F + it->life), it->color);
    }
}

// The top of its head, or of the thing.
static vec2 place_of(const sketch *page, const effect_cue *it) {
    const thing *on = world_thing(page->world, it->on);
    if (!on) return it->place;
    if (on->kind != THING_STICKMAN) {
        bounds box = thing_bounds(on);
        return v2(bounds_center(box).x, box.high.y);
    }
    const stickman *man = (const stickman *)on;
    vec2 head =
        v2_lerp(pose_joint(figure_pose_before(man->body), figure_bones(man->body), JOINT_HEAD),
                figure_joint(man->body, JOINT_HEAD), page->between);
    if (it->kind == EFFECT_SWEAT) return v2(head.x, head.y + 0.08F * it->size);
    vec2 above = v2(head.x, head.y + stickman_crown(man));
    if (!man->voice.text || it->kind <= EFFECT_STARS) return above;
    // A balloon takes the room above a speaker, so the effect slides down behind its head.
    float spoken = (float)man->voice.ticks + page->between - 1;
    float share = ease_in_out(lesser(spoken, (float)man->voice.total_ticks - spoken) / 8);
    float back = figure_bones(man->body)->head_radius + 0.24F * it->size;
    return v2_lerp(above, v2(head.x - figure_facing(man->body) * back, head.y - 0.26F * it->size),
                   share);
}

// However close the shot, a flash lights only a small part of the frame.
static float largest_flash(const sketch *page) {
    return 0.28F * lesser(page->list->size.x, page->list->size.y) * sketch_hairline(page);
}

// What rises over a head is made smaller where a close shot leaves it little room.
static float fitted_size(const sketch *page, const effect_cue *it, vec2 place) {
    if (it->kind < EFFECT_STARS || it->kind == EFFECT_SWEAT) return it->size;
    const struct effect_row *row = &EFFECTS[it->kind];
    float height = greater(row->reach + row->drift.y, STARS_TOP) + 1.4F * row->size;
    float top = page->list->frame.center.y + page->list->size.y / 2 * sketch_hairline(page);
    return clamp((top - place.y) / height, 0.15F * it->size, it->size);
}

static void sketch_cue(const sketch *page, const effect_cue *it) {
    const struct effect_row *row = &EFFECTS[it->kind];
    float seconds = (float)(it->end - it->tick) * TICK;
    float age = sketch_age(page, it->tick);
    // For reduced motion it holds still, where it would be a third of the way through.
    bool calm = page->port->calm;
    if (calm) age = 0.3F * seconds;
    if (calm && it->kind <= EFFECT_SPARKS) return;
    vec2 place = place_of(page, it);
    float size = fitted_size(page, it, place);
    uint32_t seed = it->tick + (uint32_t)it->kind;
    for (int i = 0; i < row->count; i++) {
        float order = (float)i / (float)row->count;
        float life = (age / seconds - row->spell * order) / (1 - row->spell);
        if (life <= 0 || life >= 1) continue;
        float chance = sketch_chance(seed, i, 0);
        vec2 out = v2_heading(PI / 2 + row->fan_deg * DEGREES * (stickman_variety(i + 1) - 0.5F));
        if (it->kind == EFFECT_DUST) out.y *= 0.2F;
        float reach = row->reach * (row->count > 5 ? lerp(it->kind == EFFECT_SWEAT ? 0.8F : 0.25F,
                                                          1, sketch_chance(seed, i, 1))
                                                   : 1);
        float thrown = (1 + row->drag) * life / (1 + row->drag * life);
        vec2 offset = v2_add_scaled(v2_scale(out, reach * thrown), row->drift, square(life));
        if (it->kind == EFFECT_STARS) {
            vec2 round = v2_heading(2 * PI * (order + 0.9F * age));
            offset =
                v2(0.27F * round.x * sqrtf(it->size / size), STARS_TOP + 0.07F * (round.y - 1));
            chance = 0.05F + 0.3F * age;
        }
        // They swell as they come and shrink as they go, so that none need be see-through.
        float lasts = seconds * (1 - row->spell);
        float going = row->glyph <= GLYPH_STREAK || row->glyph == GLYPH_BURST ? 0.7F * lasts : 0.2F;
        float swell = sqrtf(clamp01(life * lasts / lesser(0.1F, lasts / 6))) *
                      ease_in_out((1 - life) * lasts / going);
        particle drawn = {
            v2_add_scaled(place, offset, size),
            v2_direction(v2_add_scaled(v2_scale(out, reach * (1 - life)), row->drift, 2 * life),
                         out),
            row->size * size * swell,
            life,
            chance,
            row->color ? row->color : CONFETTI[i % COUNT_OF(CONFETTI)]};
        if (it->kind == EFFECT_FLASH) drawn.size = lesser(drawn.size, swell * largest_flash(page));
        if (drawn.size > 0.2F * sketch_hairline(page)) sketch_glyph(page->list, row, &drawn);
    }
}

void sketch_effects(const sketch *page) {
    const cue_sheet *sheet = &page->film->effects;
    for (int i = 0; i < sheet->count; i++) sketch_cue(page, &sheet->cues[i]);
}
