// Runs a test's work inside a fresh arena, which it must leave empty.
#pragma once

#include "base/arena.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

typedef struct arena_test {
    void (*work)(void **state);
    arena *memory;
} arena_test;

static inline void arena_test_enter(void *context) {
    arena_test *test = context;
    void *state = test->memory;
    test->work(&state);
}

static inline void arena_test_run(void **state) {
    arena_test *test = *state;
    test->memory = arena_create((size_t)64 << 20);
    assert_true(arena_run(test->memory, arena_test_enter, test));
    assert_int_equal(arena_bytes_in_use(test->memory), 0);
    arena_destroy(test->memory);
}

// Its `*state` is the arena.
#define ARENA_TEST(test)                                                                           \
    {                                                                                              \
#test, arena_test_run, NULL, NULL, &(arena_test) {                                         \
            test                                                                                   \
        }                                                                                          \
    }
