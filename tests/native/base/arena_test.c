// The arena: allocation, reuse, images and exhaustion.
#include "base/random.h"
#include "support/in_arena.h"

#include <stdlib.h>
#include <string.h>

static void assert_filled(const unsigned char *bytes, size_t size, int with) {
    for (size_t i = 0; i < size; i++) assert_int_equal(bytes[i], with);
}

static void blocks_are_zeroed_aligned_and_apart(void **state) {
    (void)state;
    enum { SLOTS = 200 };
    unsigned char *blocks[SLOTS] = {0};
    size_t sizes[SLOTS] = {0};
    random_source rng = {1};
    for (int i = 0; i < 3000; i++) {
        int slot = (int)(random_bits(&rng) % SLOTS);
        assert_filled(blocks[slot], sizes[slot], slot + 1);
        mem_free(blocks[slot]);
        sizes[slot] = random_bits(&rng) % (i % 200 ? 300 : 100000);
        blocks[slot] = mem_alloc(sizes[slot]);
        assert_int_equal((uintptr_t)blocks[slot] % 16, 0);
        assert_filled(blocks[slot], sizes[slot], 0);
        memset(blocks[slot], slot + 1, sizes[slot]);
    }
    for (int slot = 0; slot < SLOTS; slot++) mem_free(blocks[slot]);
}

static void freed_blocks_are_reused(void **state) {
    mem_free(mem_alloc(1000));
    size_t size = arena_image_size(*state);
    for (int i = 0; i < 1000; i++) mem_free(mem_alloc(1000));
    assert_int_equal(arena_image_size(*state), size);
}

static void resizing_keeps_what_fits(void **state) {
    (void)state;
    unsigned char *bytes = memset(mem_resize(NULL, 100), 7, 100);
    bytes = mem_resize(bytes, 5000);
    assert_filled(bytes, 100, 7);
    assert_filled(bytes + 100, 4900, 0);
    bytes = mem_resize(bytes, 10);
    assert_filled(bytes, 10, 7);
    mem_free(bytes);
}

static void text_can_be_replaced_by_a_part_of_itself(void **state) {
    (void)state;
    const char *text = mem_copy_text("stickstage");
    mem_replace_text(&text, text + 5);
    assert_string_equal(text, "stage");
    mem_replace_text(&text, NULL);
    assert_null(text);
}

static void *image_of(arena *memory) {
    void *image = malloc(arena_image_size(memory));
    arena_save(memory, image);
    return image;
}

static void an_image_restores_backward_and_forward_in_place(void **state) {
    enum { LARGE = 300000 };
    unsigned char *early = memset(mem_alloc(64), 1, 64);
    size_t early_use = arena_bytes_in_use(*state);
    void *first = image_of(*state);
    mem_free(early);
    unsigned char *late = memset(mem_alloc(LARGE), 2, LARGE);
    void *second = image_of(*state);

    arena_restore(*state, first);
    assert_filled(early, 64, 1);
    assert_int_equal(arena_bytes_in_use(*state), early_use);
    memset(mem_alloc(LARGE), 3, LARGE);

    arena_restore(*state, second);
    assert_filled(late, LARGE, 2);
    assert_ptr_equal(mem_alloc(64), early);
    mem_free(early);
    mem_free(late);
    free(first);
    free(second);
}

static void hoard(void *count) {
    for (; *(int *)count < 1000000; ++*(int *)count) mem_alloc(1000);
}

static void ask_too_much(void *context) {
    (void)context;
    mem_alloc(SIZE_MAX - 4);
}

static void exhaustion_jumps_out_and_an_image_recovers(void **state) {
    arena *small = arena_create(1000000);
    void *empty = image_of(small);
    int counts[2] = {0};
    for (int i = 0; i < 2; i++) {
        assert_false(arena_run(small, hoard, &counts[i]));
        assert_in_range(counts[i], 800, 1000);
        arena_restore(small, empty);
        assert_int_equal(arena_bytes_in_use(small), 0);
    }
    assert_int_equal(counts[0], counts[1]);
    assert_false(arena_run(small, ask_too_much, NULL));

    // The outer arena is the current one again.
    void *block = mem_alloc(10);
    assert_int_not_equal(arena_bytes_in_use(*state), 0);
    mem_free(block);
    free(empty);
    arena_destroy(small);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(blocks_are_zeroed_aligned_and_apart),
        ARENA_TEST(freed_blocks_are_reused),
        ARENA_TEST(resizing_keeps_what_fits),
        ARENA_TEST(text_can_be_replaced_by_a_part_of_itself),
        ARENA_TEST(an_image_restores_backward_and_forward_in_place),
        ARENA_TEST(exhaustion_jumps_out_and_an_image_recovers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
