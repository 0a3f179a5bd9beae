// Finds what a close frame is centred on.
#include "format/json/words.h"
#include "stage/drawing.h"
#include "stage/stage.h"
#include "world/things/measure.h"
#include "world/things/stickman.h"

// Of a figure's height, above its feet. Following the pelvis's height instead would hide its bob.
static const float FRAME_LEVEL = 1.05F / 1.8F;

// As in a scene: the exact id, else the only one that fits in another case.
static const thing *find_mover(const struct world *now, const char *id) {
    const thing *found = world_find(now, id);
    if (found) return found->kind <= THING_PROP ? found : NULL;
    int fits = 0;
    for (int kind = THING_STICKMAN; kind <= THING_PROP; kind++) {
        for (int i = 0; i < now->things[kind].count; i++) {
            const thing *item = now->things[kind].items[i];
            if (word_is(id, item->id) && !fits++) found = item;
        }
    }
    return fits == 1 ? found : NULL;
}

bool stickstage_locate(const stickstage *stage, const char *id, vec2 *center, float *height) {
    const thing *item = find_mover(director_world(stage->simulation->director), id);
    if (!item) return false;
    *height = item->kind == THING_STICKMAN ? ((const stickman *)item)->def.height : 0;
    *center = thing_center(item);
    if (item->kind == THING_STICKMAN) center->y = thing_position(item).y + FRAME_LEVEL * *height;
    return true;
}
