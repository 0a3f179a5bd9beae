// Sitting down on a point that may move, staying there, and standing up from it.
#pragma once

#include "figure/figure_types.h"

// How far in front of a seat it stands.
static const float SEAT_STAND_OFF = 0.36F;

// It neither hops on to a higher one nor steps down from it.
static const float HIGHEST_SEAT = 1.5F;

typedef enum sit_phase { SIT_NONE, SIT_LOWERING, SIT_SEATED, SIT_RISING } sit_phase;

// Its plan is the seat, a vec2.
extern const move_type SIT_MOVE;

sit_phase sit_phase_of(const figure *body);
// From 0, standing, to 1, seated.
float sit_progress(const figure *body);
// Whoever keeps the seat decides when it may.
void sit_ask_to_rise(figure *body);
// Whether it has been asked since the last call.
bool sit_take_wish_to_rise(figure *body);

// The rest are for a figure that sits.

// On each tick until it is rising.
void sit_follow_seat(figure *body, vec2 seat);
// Starts to stand up, if there is ground for that. Else it changes nothing.
bool sit_rise(figure *body);
// Leaves the seat as it moves, to come down wherever it may.
void sit_slip_off(figure *body);
