// What a figure is inside, for this room alone.
#pragma once

#include "figure/fall/collapse.h"
#include "figure/fall/reflex.h"
#include "figure/fall/rest_timer.h"
#include "figure/fall/rise.h"
#include "figure/fall/settle.h"
#include "figure/figure_types.h"
#include "figure/puppet/face_state.h"
#include "figure/puppet/puppet.h"

// The moves, in order of precedence: each writes the pose request after those before it.
typedef enum move_slot {
    MOVE_CLIMB,
    MOVE_LADDER,
    MOVE_LEAP,
    MOVE_NIMBLE,
    MOVE_CLIP,
    MOVE_SIT,
    MOVE_HANG,
    MOVE_CRAWL,
    MOVE_BORNE,
    MOVE_STANCE,
    MOVE_INSTINCT,
    MOVE_COUNT
} move_slot;

struct figure {
    figure_state state;
    physics *space;
    void *owner; // of its physics objects
    figure_settings settings;
    skeleton bones;
    pose now, before;
    vec2 joints[JOINT_COUNT]; // of `now`
    float look_before;
    float limpness; // rises and falls steadily between 0 and 1; the blend eases it

    float steer_velocity, steer_stop;
    float gravity;
    walker root; // exists unless it is a ragdoll
    struct puppet puppet;
    face_state features;
    struct {
        const move_type *type; // NULL for none
        void *state;
    } moves[MOVE_COUNT];
    ragdoll limp;
    float going;       // the way that it last went briskly, until it has stopped
    bool is_dazed;     // it was knocked down, and has not cleared its head since
    int ticks_to_roll; // after a high drop
    bool has_just_fallen;
    bool fell_while_rising;
    collapse collapsing;
    reflex saving;
    settling resting;
    rest_timer timer;
    bool asked_to_rise;
    bool gripped; // the pointer holds it, so that it cannot get up
    rise getting_up;
};
