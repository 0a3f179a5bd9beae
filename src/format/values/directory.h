// The names that input may refer to. A directory lives in an arena and owns copies of its names;
// looking names up needs no arena. A zeroed one is empty.
#pragma once

#include "base/name_table.h"
#include "director/run/command.h"
#include "format/json/words.h"
#include "world/state/world.h"

typedef enum name_space {
    NAMES_THINGS,
    NAMES_RULES,
    NAMES_KINDS,
    NAMES_POSES,
    NAMES_CLIPS,
    NAMES_FIGURES,
    NAMES_FACES,
    NAMES_BACKDROPS,
    NAMES_SCENERY,
    NAMES_GARMENTS,
    NAMES_ASSETS, // only the images
    NAMES_SOUNDS,
    NAME_SPACE_COUNT
} name_space;

enum { KIND_OF_SCENE = 1 << 0, KIND_OF_LIBRARY = 1 << 1, ANY_SORT = 0xffff };

typedef struct known_name {
    const char *name; // as declared; NULL where nothing is known
    unsigned sorts;   // reference_flag for a thing; where it comes from for a kind
} known_name;

typedef struct directory {
    name_table tables[NAME_SPACE_COUNT];
    const struct directory *outer; // more names; may be NULL
    const struct world *live;      // its things count too; may be NULL
} directory;

// These two allocate in the current arena.
void directory_add(directory *names, name_space space, const char *name, unsigned sorts);
// Adds each thing and rule that a definition gives an id to, however deep inside it.
void directory_declare(directory *names, const void *def);

// Exactly, else ignoring case where only one fits.
known_name directory_find(const directory *names, name_space space, const char *name);
void directory_offer(const directory *names, name_space space, unsigned sorts, suggestion *search);
