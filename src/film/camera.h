// Where the camera looks. It follows the simulation and never affects it; the view fits its shot
// to the canvas.
#pragma once

#include "base/spring.h"
#include "film/shot.h"

typedef struct extent {
    bounds box;
    bool has_any;
} extent;

struct camera {
    camera_def def; // owns `follow`
    shot now, before;
    bounds wanted;
    spring edges[4]; // left, bottom, right, top
    float lift;
    // The last `shot`, which overrules `def` while `is_aimed`.
    shot_order order;
    bool is_aimed;
    spring look_room;
    shot moving_from;
    int move_ticks, moved_ticks;
    bool is_new;     // the next step starts from what is wanted, with no lag
    bool is_steered; // the same, but it is no cut
    // What it follows, to notice a teleport by.
    thing_serial subject;
    vec2 subject_at;
    // The room that what lies still needs, and what that was worked out from.
    extent still;
    bounds still_interest;
    uint32_t still_version;
};

// Starts afresh, and frames the stage as it is, at once. `def` may be NULL.
void camera_reset(struct camera *camera, const camera_def *def, const struct world *world);
void camera_step(struct camera *camera, const struct world *world);
// Moves to a shot over so many ticks, or cuts to it. It takes over the order's ids. With NULL, it
// frames the action again.
void camera_aim(struct camera *camera, const shot_order *order, int ticks);
// Hands it back to `def`.
void camera_drop_aim(struct camera *camera);
