// Pieces of scenes that many rehearsals share.
#pragma once

#include "support/rehearsal.h"

#define ANN "'stickmen': [{'id': 'ann', 'position': [0, 0]}]"
#define ANN_AND_BOB                                                                                \
    "'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'bob', 'position': [4, 0]}]"
#define BALL_AT(x) "'props': [{'id': 'ball', 'kind': 'ball', 'position': [" #x ", 0.12]}]"

static const float GRAVITY = 9.81F;
static const char *const HANDY_KINDS[] = {"ball", "sword", "bat", "pole", "crate", "chair"};

// Ann at the origin, facing right and at ease, with a prop called "it" in her right hand. `keys`
// are that prop's, and `more` is the rest of the scene, starting with a comma.
static inline rehearsal *rehearse_holding(void **state, const char *keys, const char *more) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'props': [{'id': 'it', 'position': [0.45, 0], %s}]%s}", keys, more);
    perform(r, "ann: pick_up_prop it hand=right\nann: walk_to 0\nann: face right\nann: wait 0.3");
    return r;
}

// Plays a script out, and returns its `outcome_of`.
static inline const char *attempt(rehearsal *r, const char *lines) {
    return play_out(r, give_script(r, "%s", lines));
}

static inline const char *of_kind(const char *kind) {
    return host_format("'kind': '%s'", kind);
}

// Ann's.
static inline vec2 joint_of(rehearsal *r, joint which) {
    return figure_named(r, "ann").joints[which];
}
