// The memory that a stage's whole simulation lives in. Addresses never move, so an image of an
// arena is a checkpoint. Allocation goes to the arena that this thread has entered, because
// Box2D's allocator takes no context.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct arena arena;

// NULL when memory is short. It never grows past `limit` bytes.
arena *arena_create(size_t limit);
void arena_destroy(arena *memory);

// Runs `work` with `memory` as the current arena; calls may nest. Returns false if memory ran
// out: `work` was then abandoned midway, and the arena must be restored or destroyed.
bool arena_run(arena *memory, void (*work)(void *context), void *context);

// Bytes in blocks that are allocated now.
size_t arena_bytes_in_use(const arena *memory);
// Calls `look` with each of those blocks, for tests that search for leaks.
void arena_each_block(const arena *memory,
                      void (*look)(void *context, const void *start, size_t size), void *context);

size_t arena_image_size(const arena *memory);
void arena_save(arena *memory, void *image);
// Takes any image that this arena saved, earlier or later than its present state.
void arena_restore(arena *memory, const void *image);

// These use the current arena. New memory is zeroed and never NULL.
void *mem_alloc(size_t size);
// The same, but holding whatever was there before.
void *mem_alloc_uncleared(size_t size);
void mem_free(const void *memory);
// Keeps the contents, as far as they fit.
void *mem_resize(void *memory, size_t size);
// NULL for NULL.
char *mem_copy_text(const char *text);
// Frees `*owned` and puts a copy of `text` there.
void mem_replace_text(const char **owned, const char *text);

#define MEM_NEW(type) ((type *)mem_alloc(sizeof(type)))

#ifdef __cplusplus
}
#endif
