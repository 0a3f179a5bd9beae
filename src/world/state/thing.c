#include "world/state/thing.h"

#include "base/name_table.h"
#include "base/work.h"

#include <string.h>

static bool has_tag(const thing *item, const char *tag) {
    for (int i = 0; i < item->def->tags.count; i++) {
        work_spend(WORK_LOOK);
        if (names_alike(((const char *const *)item->def->tags.items)[i], tag)) return true;
    }
    return false;
}

const char *thing_kind_name(const thing *item) {
    if (item->kind == THING_STICKMAN) return "stickman";
    return item->kind == THING_PROP ? ((const prop_def *)item->def)->kind : NULL;
}

bool thing_is(const thing *item, const char *selector) {
    work_spend(WORK_LOOK);
    if (strncmp(selector, "tag:", 4) == 0) return has_tag(item, selector + 4);
    if (strncmp(selector, "kind:", 5) != 0) return strcmp(selector, item->id) == 0;
    const char *kind = thing_kind_name(item);
    return kind && strcmp(selector + 5, kind) == 0;
}
