#include "view/scene/sketch_prop.h"

#include "view/draw/sketch_shape.h"
#include "view/scene/sketch_rigging.h"
#include "world/attachments/seat.h"
#include "world/things/prop.h"

static const rgba STAND_COLOR = 0x8d95a3ffU;

static void sketch_piece(const sketch *page, const prop *item, const shape_def *shape,
                         placement at) {
    sketch_shape(page, shape, art_frame_at(at, v2(item->def.mirrored ? -1 : 1, 1)), 0,
                 GIVEN(shape, color) ? shape->color : item->def.color);
}

static void sketch_seats(const sketch *page, const prop *item, placement at) {
    for (int seat = 0; seat < prop_seat_count(item); seat++) {
        placement upright = {placement_to_world(at, seat_local_point(item, seat)), 0};
        for (int i = 0; i < item->def.seat_shapes.count; i++)
            sketch_piece(page, item, (const shape_def *)item->def.seat_shapes.items + i, upright);
    }
}

void sketch_prop(const sketch *page, const prop *item, placement at) {
    for (int i = 0; i < item->hull_count; i++) {
        const shape_def *shape = (const shape_def *)item->def.shapes.items + i;
        if (shape->image) {
            sketch_piece(page, item, shape, at);
            continue;
        }
        hull placed = hull_placed(&item->hulls[i], at);
        sketch_hull(page, &placed, GIVEN(shape, color) ? shape->color : item->def.color);
    }
    if (item->def.seat_shapes.count) sketch_seats(page, item, at);
}

placement sketch_prop_placement(const sketch *page, const prop *item) {
    placement before = item->before;
    // `animate` has put it where it is, which leaves it no past.
    if (item->base.before && item->base.animated_at == page->world->tick) {
        const prop_def *was = &item->base.before->prop;
        before = (placement){was->thing.position, was->rotation_deg * DEGREES};
    }
    return placement_lerp(before, prop_placement(item), body_local_center(item->body),
                          page->between);
}

static void sketch_stand(const sketch *page, vec2 pin) {
    physics_hit ground = physics_peek(page->world->physics, pin, v2(pin.x, pin.y - 12), ROLE_SOLID);
    if (!ground.object) return;
    float spread = 0.12F + 0.3F * (pin.y - ground.position.y);
    float radius = 0.035F;
    vec2 feet[] = {v2(pin.x - spread, ground.position.y + radius),
                   v2(pin.x + spread, ground.position.y + radius)};
    for (int i = 0; i < 2; i++) draw_capsule(page->list, pin, feet[i], radius, STAND_COLOR);
    draw_capsule(page->list, feet[0], feet[1], radius, STAND_COLOR);
}

// Saves placing the shapes of thousands of props, only for the draw list to leave them out.
static bool is_still_and_unseen(const sketch *page, const prop *item) {
    if (item->is_awake || GIVEN(&item->def, pivot) || item->def.seat_shapes.count) return false;
    return !bounds_overlap(draw_list_view(page->list),
                           bounds_around(body_center(item->body), item->outer_radius));
}

void sketch_loose_prop(const sketch *page, const prop *item) {
    if (is_still_and_unseen(page, item)) return;
    const prop_def *def = &item->def;
    placement at = sketch_prop_placement(page, item);
    if (!GIVEN(def, pivot)) {
        sketch_prop(page, item, at);
        return;
    }
    vec2 pin = placement_to_world(at, prop_point(item, def->pivot.at));
    if (def->pivot.stand) sketch_stand(page, pin);
    sketch_prop(page, item, at);
    draw_capsule(page->list, pin, pin, lesser(0.04F, item->outer_radius / 4), METAL_COLOR);
}
