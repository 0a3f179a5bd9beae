#include "base/arena.h"

#include "base/work.h"

#include <setjmp.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ARENA_POISONS
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(ARENA_POISONS)
#include <sanitizer/asan_interface.h>
#define POISON(at, size) __asan_poison_memory_region(at, size)
#define UNPOISON(at, size) __asan_unpoison_memory_region(at, size)
static const bool POISONING = true;
#else
#define POISON(at, size) ((void)(at), (void)(size))
#define UNPOISON(at, size) ((void)(at), (void)(size))
static const bool POISONING = false;
#endif

enum { CLASS_COUNT = 100, MAX_CHUNKS = 128, FIRST_CHUNK_BYTES = 64 * 1024, ALIGNMENT = 16 };

typedef struct block {
    _Alignas(ALIGNMENT) struct block *next_free;
    uint32_t size; // as asked for; 0 while free
    uint32_t size_class;
} block;

// The allocator's part of an image.
typedef struct ledger {
    block *free_blocks[CLASS_COUNT];
    size_t used[MAX_CHUNKS];
    size_t bytes_in_use;
} ledger;

struct arena {
    ledger books;
    char *chunks[MAX_CHUNKS];
    size_t capacities[MAX_CHUNKS];
    int chunk_count;
    size_t reserved, limit;
};

typedef struct visit {
    arena *memory;
    jmp_buf exhausted;
} visit;

static _Thread_local visit *current;

// Four classes to each doubling, so that at most a fifth of a block is wasted.
static size_t class_bytes(uint32_t size_class) {
    return (size_t)(4 + size_class % 4) * ALIGNMENT << (size_class / 4);
}

static uint32_t class_for(size_t size) {
    if (size > class_bytes(CLASS_COUNT - 1) - sizeof(block)) longjmp(current->exhausted, 1);
    uint32_t size_class = 0;
    while (class_bytes(size_class) < size + sizeof(block)) size_class++;
    return size_class;
}

arena *arena_create(size_t limit) {
    arena *memory = calloc(1, sizeof *memory);
    if (memory) memory->limit = limit;
    return memory;
}

void arena_destroy(arena *memory) {
    if (!memory) return;
    for (int i = 0; i < memory->chunk_count; i++) {
        UNPOISON(memory->chunks[i], memory->capacities[i]);
        free(memory->chunks[i]);
    }
    free(memory);
}

bool arena_run(arena *memory, void (*work)(void *context), void *context) {
    visit *outer = current;
    visit here = {.memory = memory};
    if (setjmp(here.exhausted)) {
        current = outer;
        return false;
    }
    current = &here;
    if (!outer) work_begin();
    work(context);
    current = outer;
    return true;
}

static void add_chunk(arena *memory, size_t at_least) {
    size_t room = memory->limit - memory->reserved;
    size_t capacity = FIRST_CHUNK_BYTES + memory->reserved / 4;
    if (capacity > room) capacity = room;
    if (capacity < at_least) capacity = at_least;
    capacity -= capacity % ALIGNMENT;
    bool allowed = capacity <= room && memory->chunk_count < MAX_CHUNKS;
    char *chunk = allowed ? aligned_alloc(ALIGNMENT, capacity) : NULL;
    if (!chunk) longjmp(current->exhausted, 1);
    POISON(chunk, capacity);
    memory->chunks[memory->chunk_count] = chunk;
    memory->capacities[memory->chunk_count++] = capacity;
    memory->reserved += capacity;
}

static block *carve(arena *memory, size_t bytes) {
    size_t *used = memory->books.used;
    int chunk = 0;
    while (chunk < memory->chunk_count && memory->capacities[chunk] - used[chunk] < bytes) chunk++;
    if (chunk == memory->chunk_count) add_chunk(memory, bytes);
    block *fresh = (block *)(memory->chunks[chunk] + used[chunk]);
    used[chunk] += bytes;
    UNPOISON(fresh, sizeof *fresh);
    return fresh;
}

void *mem_alloc_uncleared(size_t size) {
    ledger *books = &current->memory->books;
    uint32_t size_class = class_for(size);
    block *found = books->free_blocks[size_class];
    if (found) {
        books->free_blocks[size_class] = found->next_free;
    } else {
        found = carve(current->memory, class_bytes(size_class));
    }
    *found = (block){.size = (uint32_t)size, .size_class = size_class};
    books->bytes_in_use += class_bytes(size_class);
    UNPOISON(found + 1, size);
    return found + 1;
}

void *mem_alloc(size_t size) {
    return memset(mem_alloc_uncleared(size), 0, size);
}

void mem_free(const void *memory) {
    if (!memory) return;
    ledger *books = &current->memory->books;
    block *freed = (block *)memory - 1;
    POISON(freed + 1, class_bytes(freed->size_class) - sizeof *freed);
    freed->size = 0;
    freed->next_free = books->free_blocks[freed->size_class];
    books->free_blocks[freed->size_class] = freed;
    books->bytes_in_use -= class_bytes(freed->size_class);
}

void *mem_resize(void *memory, size_t size) {
    void *resized = mem_alloc(size);
    if (!memory) return resized;
    size_t old_size = ((block *)memory - 1)->size;
    memcpy(resized, memory, old_size < size ? old_size : size);
    mem_free(memory);
    return resized;
}

char *mem_copy_text(const char *text) {
    if (!text) return NULL;
    size_t size = strlen(text) + 1;
    return memcpy(mem_alloc(size), text, size);
}

void mem_replace_text(const char **owned, const char *text) {
    const char *old = *owned;
    *owned = mem_copy_text(text);
    mem_free(old);
}

size_t arena_bytes_in_use(const arena *memory) {
    return memory->books.bytes_in_use;
}

void arena_each_block(const arena *memory,
                      void (*look)(void *context, const void *start, size_t size), void *context) {
    for (int i = 0; i < memory->chunk_count; i++) {
        for (size_t at = 0; at < memory->books.used[i];) {
            const block *header = (block *)(memory->chunks[i] + at);
            if (header->size) look(context, header + 1, header->size);
            at += class_bytes(header->size_class);
        }
    }
}

size_t arena_image_size(const arena *memory) {
    size_t size = sizeof(ledger);
    for (int i = 0; i < memory->chunk_count; i++) size += memory->books.used[i];
    return size;
}

// After a copy, makes all but the headers and the bytes in use inaccessible again.
static void poison_unused(arena *memory, int chunk) {
    if (!POISONING) return;
    char *at = memory->chunks[chunk];
    char *end = at + memory->books.used[chunk];
    POISON(end, memory->capacities[chunk] - memory->books.used[chunk]);
    while (at < end) {
        const block *header = (block *)at;
        size_t live = sizeof *header + header->size;
        POISON(at + live, class_bytes(header->size_class) - live);
        at += class_bytes(header->size_class);
    }
}

void arena_save(arena *memory, void *image) {
    char *to = (char *)memcpy(image, &memory->books, sizeof(ledger)) + sizeof(ledger);
    for (int i = 0; i < memory->chunk_count; i++) {
        UNPOISON(memory->chunks[i], memory->books.used[i]);
        memcpy(to, memory->chunks[i], memory->books.used[i]);
        to += memory->books.used[i];
        poison_unused(memory, i);
    }
}

void arena_restore(arena *memory, const void *image) {
    memcpy(&memory->books, image, sizeof(ledger));
    const char *from = (const char *)image + sizeof(ledger);
    for (int i = 0; i < memory->chunk_count; i++) {
        UNPOISON(memory->chunks[i], memory->books.used[i]);
        memcpy(memory->chunks[i], from, memory->books.used[i]);
        from += memory->books.used[i];
        poison_unused(memory, i);
    }
}
