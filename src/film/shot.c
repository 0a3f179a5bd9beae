#include "film/shot.h"

#include "figure/figure.h"
#include "world/state/art.h"
#include "world/things/measure.h"
#include "world/things/outfit.h"

// Room is in shares of a subject's size: a figure's height (its head's, for a close shot), or
// another thing's longer side.
static const struct {
    float beside, below, above;
    float least_height; // metres, for what is not a figure
    float lift, half_life;
} SIZES[] = {
    [SHOT_WIDE] = {1.1F, 0.5F, 1.5F, 5, 0.3F, 0.4F},
    [SHOT_FULL] = {0.22F, 0.17F, 0.34F, 1.6F, 0.27F, 0.22F},
    [SHOT_MEDIUM] = {0.12F, 0.02F, 0.17F, 0.9F, -0.1F, 0.16F},
    [SHOT_CLOSE] = {0.45F, 0.65F, 0.42F, 0.4F, -0.15F, 0.1F},
};
// Of its height, to each side. A standing figure counts as this wide and as tall as it is, so that
// the picture does not breathe with its pose.
static const float FIGURE_HALF_WIDTH = 0.17F;

// Returns the length that its room is measured by.
static float measure_figure(const stickman *man, shot_size size, bounds *box) {
    const figure *body = man->body;
    float radius = figure_bones(body)->head_radius;
    vec2 head = figure_joint(body, JOINT_HEAD);
    *box = bounds_around(head, radius);
    box->high.y = head.y + stickman_crown(man);
    if (size == SHOT_CLOSE) return 2 * radius;
    float height = man->def.height;
    vec2 pelvis = figure_joint(body, JOINT_PELVIS);
    bounds trunk =
        bounds_around(pelvis, FIGURE_HALF_WIDTH * height * (size == SHOT_MEDIUM ? 0.7F : 1));
    trunk.low.y = pelvis.y - radius / 2;
    if (size != SHOT_MEDIUM) {
        trunk.low.y = figure_position(body).y;
        trunk.high.y = trunk.low.y + height;
        if (figure_state_of(body) != FIGURE_ANIMATED) trunk = figure_bounds(body);
    }
    *box = bounds_union(*box, trunk);
    return height;
}

// A tall frame gives up room at the sides, or a medium shot would reach down to the feet.
static bounds with_room(bounds box, float length, shot_size size, float aspect) {
    float beside = SIZES[size].beside * (size >= SHOT_MEDIUM ? lesser(aspect, 1) : 1);
    return (bounds){v2_add_scaled(box.low, v2(beside, SIZES[size].below), -length),
                    v2_add_scaled(box.high, v2(beside, SIZES[size].above), length)};
}

// Anything but a figure has no face to come close to, and so is seen whole.
static bounds frame_object(bounds box, shot_size size) {
    vec2 own = bounds_size(box);
    float length = greater(own.x, own.y);
    float least = SIZES[size].least_height;
    float margin = length * (size == SHOT_FULL ? 0.25F : size == SHOT_MEDIUM ? 0.15F : 0.08F);
    if (size == SHOT_WIDE) margin = 0.6F * length;
    return bounds_union(bounds_widened(box, margin), bounds_around(bounds_center(box), least / 2));
}

bool shot_compose(const shot_order *order, const struct world *world, composition *made) {
    shot_size size = order->size;
    *made = (composition){.half_life = SIZES[size].half_life};
    int count = 0;
    for (int i = 0; i < order->targets.count; i++) {
        const thing *item = world_find(world, order->targets.items[i]);
        if (!item) continue;
        bounds box = thing_bounds(item);
        bounds frame = frame_object(box, size);
        if (item->kind == THING_STICKMAN) {
            const stickman *man = (const stickman *)item;
            float length = measure_figure(man, size, &box);
            frame = with_room(box, length, size, world_aspect(world));
            made->lift = SIZES[size].lift;
            // Its gaze has a side only once it has looked at something.
            gaze_report gaze = figure_gaze(man->body);
            bool looks = gaze.followed.mode != GAZE_AHEAD && gaze.side != 0;
            made->looking += looks ? gaze.side : figure_facing(man->body);
        }
        made->subjects = count ? bounds_union(made->subjects, box) : box;
        made->frame = count++ ? bounds_union(made->frame, frame) : frame;
    }
    if (count) made->looking /= (float)count;
    if (order->targets.count) return count > 0;
    vec2 at = order->position;
    if (isnan(at.y)) at.y = 0.33F * SIZES[size].least_height;
    made->subjects = bounds_around(at, 0);
    made->frame = frame_object(made->subjects, size);
    return true;
}

shot shot_lerp(shot from, shot to, float share) {
    return (shot){v2_lerp(from.center, to.center, share), v2_lerp(from.size, to.size, share),
                  lerp(from.lift, to.lift, share)};
}

bounds shot_fitted(shot taken, float aspect) {
    float width = greater(taken.size.x, taken.size.y * aspect);
    vec2 half = v2(width / 2, width / aspect / 2);
    vec2 center = v2(taken.center.x, taken.center.y + taken.lift * (2 * half.y - taken.size.y));
    return (bounds){v2_sub(center, half), v2_add(center, half)};
}

float world_aspect(const struct world *world) {
    return world->def.art->aspect > 0 ? world->def.art->aspect : USUAL_ASPECT;
}
