// Reads what is on screen: the camera from the state, and shapes from the draw list.
#pragma once

#include "stage/drawing.h"
#include "support/host.h"

#include <string.h>

#define assert_between(found, low, high) between_at(found, low, high, #found, __LINE__)
#define assert_near(found, wanted, slack)                                                          \
    assert_between(found, (wanted) - (slack), (wanted) + (slack))

static inline void between_at(double found, double low, double high, const char *what, int line) {
    if (!(found >= low && found <= high))
        fail_msg("line %d: %s is %g, not %g to %g", line, what, found, low, high);
}

static inline vec2 state_point(stickstage *stage, const char *path) {
    const char *state = stickstage_state(stage);
    return v2((float)host_number(state, host_format("%s.0", path)),
              (float)host_number(state, host_format("%s.1", path)));
}

static inline double state_number(stickstage *stage, const char *path) {
    return host_number(stickstage_state(stage), path);
}

// From (0, 0) at the frame's bottom left to (1, 1).
static inline vec2 in_frame(stickstage *stage, vec2 point) {
    vec2 from = v2_sub(point, state_point(stage, "camera.center"));
    return v2(0.5F + from.x / (float)state_number(stage, "camera.width"),
              0.5F + from.y / (float)state_number(stage, "camera.height"));
}

static inline const draw_list *picture_of(stickstage *stage, float width, float height) {
    return stickstage_draw(stage, &(viewport){width, height, 1});
}

// The first line that holds those words, or NULL.
static inline const draw_command *line_with(const draw_list *picture, const char *words) {
    for (const draw_command *it = picture->commands; it < picture->commands + picture->count;
         it++) {
        if (it->shape == DRAW_TEXT && strstr(picture->text + it->text, words)) return it;
    }
    return NULL;
}

// Alpha does not count.
static inline int shapes_in(const draw_list *picture, rgba color) {
    int count = 0;
    for (size_t i = 0; i < picture->count; i++)
        count += picture->commands[i].color >> 8 == color >> 8;
    return count;
}

// Differs between any two pictures.
static inline double fingerprint(const draw_list *picture) {
    double sum = 0;
    for (const draw_command *it = picture->commands; it < picture->commands + picture->count; it++)
        sum = 0.999 * sum + it->points[0].x + 3 * it->points[0].y + 7 * it->size + it->color % 251;
    return sum;
}
