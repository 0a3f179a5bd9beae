// A figure on its toes: it plays clips from whatever pose it is in, over footwork that keeps up
// with wherever it goes. Between them it is on guard, if it has been put there, and else at ease.
#pragma once

#include "figure/stance/strike.h"

extern const move_type STANCE_MOVE;

// It is on its feet, and nothing but a stance or a clip has its legs.
bool stance_is_possible(const figure *body);
// For an action, on each tick: puts it on guard, which it keeps for a while afterwards.
void stance_guard(figure *body);
// The same between actions, when its limbs move no faster than usual.
void stance_square_up(figure *body);
// One that is on guard stays so for that while again.
void stance_stay_wary(figure *body);
// Something else wants the body. This does nothing to one that is reeling, or that an action has
// just put on guard.
void stance_give_way(figure *body);

// The rest need a stance. This takes the clip's `travel` too.
void stance_play(figure *body, const clip *motion, float rate);
// The same, but it moves what the figure holds too, which otherwise stays on guard.
void stance_parry(figure *body, const clip *motion, float rate, side hand);
// The same, bent toward the mark that it is then given on each tick until contact.
void stance_strike(figure *body, const strike *planned, float rate);
void stance_aim(figure *body, vec2 mark);
// Makes for `x` so as to be there in `seconds`, at no more than `speed`, short of any wall or edge.
void stance_go(figure *body, float x, float seconds, float speed);
// Slides it back a little, whatever it is playing.
void stance_shove(figure *body, float velocity);

// Begins a stance if need be. It plays the clip while it stumbles along at `velocity`, slowing.
void stance_reel(figure *body, const clip *motion, float velocity, bool minds_edges);

// ---- Reading, with or without one

bool stance_is_reeling(const figure *body);
// A foot is up in a kick or a hop.
bool stance_is_off_balance(const figure *body);
// How far it is into that clip, by its keys; -1 if it is not playing it.
float stance_time_in(const figure *body, const clip *motion);
// The hand or the foot that its strike is with.
joint stance_striking_joint(const figure *body);
