// Being carried: from the ground, over another figure's shoulder, and down again.
#pragma once

#include "figure/figure_types.h"

typedef struct borne_hold {
    vec2 shoulder;
    float height; // of that over the ground, when the carrier stands
    float turn;   // the carrier's facing, as drawn
    float raised; // from 0, on the ground, to 1
    float tucked; // from 0 to 1: its legs are swung in along the carrier's back, clear of a wall
    bool is_airborne;
} borne_hold;

// It has no plan. Only `borne_begin` starts it.
extern const move_type BORNE_MOVE;

// From on its feet, or from lying as a ragdoll.
void borne_begin(figure *body, borne_hold hold);
// On each tick, once the carrier is posed.
void borne_follow(figure *body, borne_hold hold);
// Says where it is to be when it is no longer raised.
void borne_aim_at(figure *body, vec2 ground);
// It slides down there by itself or, where it `falls` or was lifted limp, is dropped.
void borne_let_go(figure *body, bool falls);
// It was lifted from lying, and goes back to that.
bool borne_is_limp(const figure *body);
// It has to go limp now.
bool borne_is_dropped(const figure *body);
float borne_raised(const figure *body);
