#include "director/planning/handover.h"

#include "figure/figure.h"
#include "figure/moves/stoop.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// Shares of the taker's arm: how far out it likes the meeting, and how near will do.
static const float OUT[] = {0.85F, 0.5F};
// For a figure of 1.8 m.
static const float EASY_HEIGHT = 1.16F;
static const float ELBOW_ROOM = 0.25F;
enum { HEIGHTS = 4 };

static bool is_on_its_feet(const figure *body) {
    return !figure_is_guided(body) && figure_state_of(body) == FIGURE_ANIMATED;
}

// In front of the taker, and toward the height that suits the giver. `bending`, from 0 to 1, is how
// much of the rest of the way to that height it goes.
static vec2 meeting_point(const figure *giver, const figure *taker, float which_side, float out,
                          float bending) {
    float arm_length = out * figure_arm_length(taker);
    vec2 neck = is_on_its_feet(taker)
                    ? posture_neck((posture){.lean = figure_bones(taker)->slouch},
                                   figure_bones(taker), figure_feet(taker), which_side)
                    : figure_joint(taker, JOINT_NECK);
    float easy = figure_position(taker).y + EASY_HEIGHT * figure_stature(giver);
    float up = clamp((easy - neck.y) / arm_length, -0.9F, 0.7F);
    vec2 point = v2_add_scaled(neck, v2(which_side * safe_sqrt(1 - up * up), up), arm_length);
    // Bending brings the taker's head forward, over the giver's place.
    return v2(point.x + which_side * 0.3F * bending * figure_scale(taker),
              lerp(point.y, easy, bending));
}

static bool suits_both(const task *job, const stickman *taker, side hand, vec2 point,
                       handover *plan) {
    const figure *body = taker->body;
    if (plan->stoops && !stoop_toward(figure_terrain(body), figure_bones(body), figure_feet(body),
                                      plan->side, point, NULL, &plan->stoop))
        return false;
    bool is_walled =
        physics_ray(figure_terrain(body)->space, figure_joint(body, JOINT_NECK), point, ROLES_FIRM)
            .object;
    // What is handed over hangs below the hands.
    float hang = lesser(prop_overhang(job->man->hands[hand].item), 0.55F);
    is_walled |=
        physics_ray(figure_terrain(body)->space, point, v2(point.x, point.y - hang), ROLES_FIRM)
            .object != NULL;
    // Over the edge of a ledge, the taker's elbow would catch.
    is_walled |= terrain_room(figure_terrain(body), v2(point.x, point.y - ELBOW_ROOM), plan->side,
                              ELBOW_ROOM) < ELBOW_ROOM;
    return !is_walled &&
           reach_has_spot(job, &(reach_goal){point, .hand = hand, .side = plan->side});
}

handover handover_plan(const task *job, const stickman *taker, float which_side, side hand,
                       int failed) {
    const figure *giver = job->man->body;
    const figure *body = taker->body;
    int sides = taker->seat.item ? 1 : 2;
    for (int height = 0; height < (is_on_its_feet(body) ? HEIGHTS : 1); height++) {
        for (int i = 0; i < sides * COUNT_OF(OUT); i++) {
            handover plan = {i < COUNT_OF(OUT) ? which_side : -which_side, .stoops = height > 0};
            vec2 point = meeting_point(giver, body, plan.side, OUT[i % COUNT_OF(OUT)],
                                       (float)height / (HEIGHTS - 1));
            plan.offset = v2_sub(point, figure_position(body));
            if (suits_both(job, taker, hand, point, &plan) && failed-- == 0) return plan;
        }
    }
    return (handover){which_side, v2_sub(meeting_point(giver, body, which_side, OUT[0], 0),
                                         figure_position(body))};
}
