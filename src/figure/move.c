#include "figure/move.h"

#include "base/arena.h"

void move_begin(figure *body, const move_type *type, const void *plan) {
    move_end(body, type);
    body->moves[type->slot].type = type;
    body->moves[type->slot].state = mem_alloc(type->size);
    if (type->begin) type->begin(body, move_state(body, type), plan);
}

void *move_state(const figure *body, const move_type *type) {
    return body->moves[type->slot].state;
}

void move_end(figure *body, const move_type *type) {
    void *state = move_state(body, type);
    if (!state) return;
    if (type->end) type->end(body, state);
    mem_free(state);
    body->moves[type->slot].type = NULL;
    body->moves[type->slot].state = NULL;
}

void moves_end(figure *body) {
    for (int slot = 0; slot < MOVE_COUNT; slot++) {
        const move_type *type = body->moves[slot].type;
        if (type) move_end(body, type);
    }
}

unsigned moves_in_use(const figure *body) {
    return moves_in_use_besides(body, NULL);
}

unsigned moves_in_use_besides(const figure *body, const move_type *except) {
    unsigned in_use = 0;
    for (int slot = 0; slot < MOVE_COUNT; slot++) {
        const move_type *type = body->moves[slot].type;
        if (type && type != except)
            in_use |= type->uses_now ? type->uses_now(move_state(body, type)) : type->uses;
    }
    return in_use;
}

void moves_steer(figure *body) {
    for (int slot = 0; slot < MOVE_COUNT; slot++) {
        const move_type *type = body->moves[slot].type;
        if (type && type->steer) type->steer(body, move_state(body, type));
    }
}

void moves_before_physics(figure *body) {
    for (int slot = 0; slot < MOVE_COUNT; slot++) {
        const move_type *type = body->moves[slot].type;
        if (type && type->before_physics) type->before_physics(body, move_state(body, type));
    }
}

void moves_advance(figure *body) {
    for (int slot = 0; slot < MOVE_COUNT; slot++) {
        const move_type *type = body->moves[slot].type;
        if (type && !type->advance(body, move_state(body, type))) move_end(body, type);
    }
}

void moves_after_pose(figure *body) {
    for (int slot = 0; slot < MOVE_COUNT; slot++) {
        const move_type *type = body->moves[slot].type;
        if (type && type->after_pose) type->after_pose(body, move_state(body, type));
    }
}
