#include "world/report.h"

#include "figure/figure.h"
#include "figure/moves/sit.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

stickman_report stickman_describe(const stickman *man) {
    const figure *body = man->body;
    stickman_report report = {.state = (int)figure_state_of(body),
                              .facing = figure_shows_left(body) ? FACING_LEFT : FACING_RIGHT,
                              .mood = man->def.mood,
                              .blend = figure_blend(body),
                              .position = figure_position(body),
                              .velocity = figure_velocity(body),
                              .chest = figure_chest(body),
                              .speech = man->voice.text,
                              .mind = man->mind,
                              .roped = man->rope.phase == ROPE_HELD,
                              .rope_anchor = man->rope.hook,
                              .rope_length = man->rope.length};
    if (man->pair.carries) report.carrying = man->pair.partner->base.id;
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

prop_report prop_describe(const prop *item) {
    placement at = prop_placement(item);
    return (prop_report){.position = at.position,
                         .center = body_center(item->body),
                         .grip = prop_grip(item),
                         .velocity = body_velocity(item->body),
                         .rotation_deg = angle_wrap(at.angle) / DEGREES,
                         .spin_deg = body_spin(item->body) / DEGREES,
                         .held_by = item->holder ? item->holder->base.id : NULL};
}
