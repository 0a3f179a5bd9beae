// Draws the soft shadows of figures and props on whatever solid is under them.
#include "figure/figure.h"
#include "view/scene/sketch_prop.h"
#include "view/set/sketch_set.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static const rgba SHADOW = 0x14182e62U;
// In metres: a thing this far up casts none.
static const float HIGHEST = 3;
static const float FEWEST_PIXELS = 4;

static void sketch_shadow(const sketch *page, const thing *item, vec2 center, float radius) {
    bounds box = bounds_moved(thing_bounds(item), v2_sub(center, thing_center(item)));
    float half = 0.55F * bounds_size(box).x + radius;
    center.x = bounds_center(box).x;
    physics_hit ground =
        physics_peek(page->world->physics, center, v2(center.x, box.low.y - HIGHEST), ROLE_SOLID);
    if (!ground.object) return;
    float nearness = 1 - clamp01((box.low.y - ground.position.y) / HIGHEST);
    half *= lerp(1.3F, 1, nearness);
    float depth = 0.035F + 0.13F * lesser(half, 0.7F);
    vec2 at = ground.position;
    const thing *under = object_owner(ground.object);
    if (under) {
        // A solid is seen edge on, so the shadow keeps to its face.
        bounds face = thing_bounds(under);
        float left = greater(at.x - half, face.low.x);
        float right = lesser(at.x + half, face.high.x);
        depth = lesser(0.7F * depth, bounds_size(face).y / 2);
        half = (right - left) / 2;
        at = v2_add_scaled(v2(left + half, at.y), ground.normal, -0.5F * depth);
    }
    draw_glow(page->list, at, v2_scale(v2_left(ground.normal), -half),
              v2_scale(ground.normal, depth), color_fade(SHADOW, square(nearness)));
}

void sketch_shadows(const sketch *page) {
    bounds view = draw_list_view(page->list);
    view.high.y += HIGHEST;
    for (thing_kind kind = THING_STICKMAN; kind <= THING_PROP; kind++) {
        for (int i = 0; i < page->world->things[kind].count; i++) {
            const thing *item = page->world->things[kind].items[i];
            const prop *loose = kind == THING_PROP ? (const prop *)item : NULL;
            const figure *body = kind == THING_PROP ? NULL : ((const stickman *)item)->body;
            float size = loose ? loose->outer_radius : figure_stature(body);
            vec2 center = thing_center(item);
            if (size < FEWEST_PIXELS * sketch_hairline(page) || (loose && loose->holder) ||
                !bounds_overlap(view, bounds_around(center, 2 * size))) {
                continue;
            }
            if (!draw_list_can_spare(page->list, 0)) return;
            center = loose ? placement_to_world(sketch_prop_placement(page, loose),
                                                body_local_center(loose->body))
                           : v2_lerp(figure_pose_before(body)->pelvis, center, page->between);
            sketch_shadow(page, item, center,
                          loose ? 0.04F + 0.25F * lesser(size, 0.6F) : 0.27F * size);
        }
    }
}
