// LeakSanitizer sees an arena as a few big blocks, so this does its work within one: it marks what
// can be reached from the director, taking any word that could be a pointer for one.
#include "invariants.h"
#include "stage/stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct span {
    const char *start;
    size_t size;
    bool reached;
} span;

typedef struct block_list {
    span *blocks; // in order of address
    size_t count;
    size_t *unread; // the indices of those that are reached, and have yet to be searched
    size_t unread_count;
} block_list;

static void note_block(void *context, const void *start, size_t size) {
    block_list *all = context;
    if (all->blocks) all->blocks[all->count] = (span){start, size};
    all->count++;
}

// Where an address lies, from a block: before it, within it or after it.
static int compare_address(const void *address, const void *block) {
    uintptr_t at = (uintptr_t)((const span *)address)->start;
    uintptr_t start = (uintptr_t)((const span *)block)->start;
    return at < start ? -1 : at > start + ((const span *)block)->size;
}

static void reach(block_list *all, const void *address) {
    span *found = bsearch(&(span){address}, all->blocks, all->count, sizeof(span), compare_address);
    if (!found || found->reached) return;
    found->reached = true;
    all->unread[all->unread_count++] = (size_t)(found - all->blocks);
}

void check_no_leaks(const stickstage *stage) {
    block_list all = {0};
    arena_each_block(stage->simulation->memory, note_block, &all);
    all = (block_list){.blocks = calloc(all.count, sizeof(span)),
                       .unread = calloc(all.count, sizeof(size_t))};
    MUST(all.blocks && all.unread, "memory for the search");
    arena_each_block(stage->simulation->memory, note_block, &all);
    qsort(all.blocks, all.count, sizeof(span), compare_address);

    reach(&all, stage->simulation->director);
    while (all.unread_count) {
        const span *block = &all.blocks[all.unread[--all.unread_count]];
        for (size_t at = 0; at + sizeof(void *) <= block->size; at += sizeof(void *)) {
            const void *word = NULL;
            memcpy(&word, block->start + at, sizeof word);
            reach(&all, word);
        }
    }
    for (size_t i = 0; i < all.count; i++) {
        if (all.blocks[i].reached) continue;
        char about[64];
        (void)snprintf(about, sizeof about, "a block of %zu bytes", all.blocks[i].size);
        breach("nothing leaks", about);
    }
    free(all.blocks);
    free(all.unread);
}
