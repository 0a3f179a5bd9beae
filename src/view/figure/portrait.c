#include "view/figure/portrait.h"

#include "figure/figure.h"
#include "world/state/shapes.h"
#include "world/things/outfit.h"

// In pixels.
static const float THINNEST_RADIUS = 0.55F;
static const float SMALLEST_DETAIL = 1.6F;
static const float UNSEEN_BEND = 0.1F;

static bool is_painted(const stickman *man) {
    return man->looks && man->looks->parts.shapes[BONE_HEAD].count;
}

portrait portrait_of(const layer *drawn) {
    const sketch *page = drawn->page;
    const stickman *man = drawn->man;
    float radius = figure_bones(man->body)->head_radius;
    // On a small head the features are larger, and nearer the middle, so that they still read.
    float smallness = is_painted(man) ? 0 : progress_between(16, 9, radius / sketch_hairline(page));
    float zoom = lerp(1, 1.12F, smallness);
    radius *= zoom;
    placement head = {drawn->joints[JOINT_HEAD], drawn->posed.angle[BONE_HEAD]};
    // It comes round every ten minutes, before a float would get coarse.
    uint32_t clock = (page->world->tick + 97 * man->base.serial) % (600 * TICKS_PER_SECOND);
    return (portrait){drawn,
                      figure_expression(man->body, page->between),
                      art_frame_at(head, v2(radius, radius)),
                      radius,
                      sketch_hairline(page) / radius,
                      (is_painted(man) ? 0.38F : lerp(0.33F, 0.2F, smallness)) * drawn->look,
                      1 / zoom,
                      ((float)clock + page->between) * TICK};
}

// `point` is in the shapes' own metres.
static rgba painted_over(rgba skin, def_list shapes, vec2 point, rgba own) {
    hull spot = hull_disc(point, 0);
    for (int i = 0; i < shapes.count; i++) {
        const shape_def *shape = (const shape_def *)shapes.items + i;
        hull outline = shape_hull(shape);
        rgba color = GIVEN(shape, color) ? shape->color : own;
        if (hull_gap(&outline, &spot).distance <= 0)
            skin = color_mix(skin, color, color_opacity(color));
    }
    return skin;
}

rgba portrait_skin(const portrait *face, vec2 point, bool dressed) {
    const stickman *man = face->drawn->man;
    rgba skin = man->def.color;
    point = v2_scale(v2(point.x * sign_of(face->drawn->look), point.y), face->radius);
    if (is_painted(man)) {
        skin = painted_over(skin, man->looks->parts.shapes[BONE_HEAD],
                            v2_scale(point, physique_height(man->looks) / man->def.height), skin);
    }
    for (int i = 0; dressed && man->outfit && i < man->outfit->count; i++) {
        const worn_piece *piece = &man->outfit->pieces[i];
        if (piece->garment->on != BONE_HEAD || piece->garment->behind) continue;
        skin = painted_over(skin, piece->garment->shapes,
                            v2(point.x / piece->scale.x, point.y / piece->scale.y),
                            piece->color & 0xffU ? piece->color : man->def.color);
    }
    return skin;
}

rgba portrait_ink_on(rgba skin) {
    float lightness = 0.3F * (float)(skin >> 24) + 0.59F * (float)(skin >> 16 & 0xffU) +
                      0.11F * (float)(skin >> 8 & 0xffU);
    return lightness < 100 ? FACE_WHITE : FACE_INK;
}

float portrait_line(const portrait *face, float radius) {
    return greater(radius, THINNEST_RADIUS * face->pixel);
}

bool portrait_shows(const portrait *face, float size) {
    return size > SMALLEST_DETAIL * face->pixel;
}

// On a small face, most bends in a line are too slight to see, and each piece costs as a limb does.
static bool is_on_the_way(const portrait *face, vec2 from, vec2 point, vec2 to) {
    vec2 along = v2_direction(v2_sub(to, from), v2(0, 0));
    return fabsf(v2_cross(along, v2_sub(point, from))) < UNSEEN_BEND * face->pixel &&
           v2_dot(along, v2_sub(to, point)) > 0;
}

void portrait_stroke(const portrait *face, const vec2 *points, int count, float radius,
                     rgba color) {
    vec2 from = points[0];
    for (int i = count > 1; i < count; i++) {
        if (i + 1 < count && is_on_the_way(face, from, points[i], points[i + 1])) continue;
        draw_capsule(face->drawn->page->list, art_point(face->frame, from),
                     art_point(face->frame, points[i]), radius * face->radius,
                     color_fade(color, face->drawn->opacity));
        from = points[i];
    }
}

// As a fan of pieces that overlap, so that no seam shows.
void portrait_fill(const portrait *face, const patch *shape, float round, rgba color) {
    for (int first = 1; first + 1 < shape->count; first += DRAW_MAX_CORNERS - 3) {
        vec2 corners[DRAW_MAX_CORNERS] = {art_point(face->frame, shape->corners[0])};
        int count = 1;
        for (int i = first; i < shape->count && count < DRAW_MAX_CORNERS; i++)
            corners[count++] = art_point(face->frame, shape->corners[i]);
        draw_rounded(face->drawn->page->list, corners, count, round * face->radius,
                     color_fade(color, face->drawn->opacity));
        if (first + count - 1 == shape->count) return;
    }
}

patch patch_oval(const portrait *face, vec2 center, vec2 radii) {
    enum { CUTS = 4 };
    patch oval = {(int)clamp(6 + radii.y / face->pixel, 8, PATCH_MOST_CORNERS - CUTS)};
    vec2 turn = v2_heading(2 * PI / (float)oval.count);
    vec2 spoke = v2(1, 0);
    for (int i = 0; i < oval.count; i++) {
        oval.corners[i] = v2_add(center, v2(spoke.x * radii.x, spoke.y * radii.y));
        spoke = v2_add_scaled(v2_scale(spoke, turn.x), v2_left(spoke), turn.y);
    }
    return oval;
}

void patch_cut(patch *shape, vec2 point, vec2 outward) {
    const patch whole = *shape;
    shape->count = 0;
    for (int i = 0; i < whole.count && shape->count + 1 < PATCH_MOST_CORNERS; i++) {
        vec2 here = whole.corners[i];
        vec2 next = whole.corners[(i + 1) % whole.count];
        float over = v2_dot(v2_sub(here, point), outward);
        float next_over = v2_dot(v2_sub(next, point), outward);
        if (over <= 0) shape->corners[shape->count++] = here;
        if (over * next_over < 0)
            shape->corners[shape->count++] = v2_lerp(here, next, over / (over - next_over));
    }
}
