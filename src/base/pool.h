// Memory that is freed all at once, when its last user lets go. What one scene or one command
// was read into shares a pool, so whoever keeps a pointer into it retains the pool.
#pragma once

#include <stddef.h>

typedef struct pool pool;

// In the current arena, retained once.
pool *pool_create(void);
// Both accept NULL.
pool *pool_retain(pool *shared);
void pool_release(pool *shared);

// Zeroed, and never NULL.
void *pool_alloc(pool *shared, size_t size);
// NULL for NULL.
char *pool_copy_text(pool *shared, const char *text);
