// A move is a motion that a figure keeps up by itself, from tick to tick, until it is through.
// Going limp and being teleported end them all.
#pragma once

#include "figure/figure_internal.h"

struct move_type {
    move_slot slot;
    size_t size;   // of its state, which starts zeroed
    unsigned uses; // body_part_flag. With its legs in use, a figure does not walk.
    void (*begin)(figure *body, void *state, const void *plan); // optional
    // After the physics: writes this tick's pose request. Returns whether the move goes on.
    bool (*advance)(figure *body, void *state);
    // The rest are optional. This one runs once, however the move ends.
    void (*end)(figure *body, void *state);
    unsigned (*uses_now)(const void *state); // in place of `uses`
    void (*before_physics)(figure *body, void *state);
    void (*after_pose)(figure *body, void *state);
    void (*steer)(figure *body,
                  void *state); // may amend its steering, before the walker goes by that
};

// It replaces one that is under way.
void move_begin(figure *body, const move_type *type, const void *plan);
// NULL unless it is under way.
void *move_state(const figure *body, const move_type *type);
void move_end(figure *body, const move_type *type);

void moves_end(figure *body);
// The body_part_flags of those under way.
unsigned moves_in_use(const figure *body);
void moves_steer(figure *body);
unsigned moves_in_use_besides(const figure *body, const move_type *except);
void moves_before_physics(figure *body);
void moves_advance(figure *body);
void moves_after_pose(figure *body);
