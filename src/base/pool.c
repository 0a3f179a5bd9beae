#include "base/pool.h"

#include "base/arena.h"

#include <string.h>

enum { WORD = 8, SMALLEST_PAGE = 480, LARGEST_PAGE = 16000 };

typedef struct page {
    _Alignas(WORD) struct page *next;
} page;

struct pool {
    page *pages;
    char *free_from;
    size_t room, total;
    int users;
};

pool *pool_create(void) {
    return pool_retain(MEM_NEW(pool));
}

pool *pool_retain(pool *shared) {
    if (shared) shared->users++;
    return shared;
}

void pool_release(pool *shared) {
    if (!shared || --shared->users > 0) return;
    while (shared->pages) {
        page *freed = shared->pages;
        shared->pages = freed->next;
        mem_free(freed);
    }
    mem_free(shared);
}

static void add_page(pool *shared, size_t at_least) {
    size_t size = SMALLEST_PAGE + shared->total;
    if (size > LARGEST_PAGE) size = LARGEST_PAGE;
    if (size < at_least) size = at_least;
    page *added = mem_alloc(sizeof *added + size);
    added->next = shared->pages;
    shared->pages = added;
    shared->free_from = (char *)(added + 1);
    shared->room = size;
    shared->total += size;
}

void *pool_alloc(pool *shared, size_t size) {
    size = (size + WORD - 1) / WORD * WORD;
    if (size > shared->room || !shared->pages) add_page(shared, size);
    void *memory = shared->free_from;
    shared->free_from += size;
    shared->room -= size;
    return memory;
}

char *pool_copy_text(pool *shared, const char *text) {
    if (!text) return NULL;
    size_t size = strlen(text) + 1;
    return memcpy(pool_alloc(shared, size), text, size);
}
