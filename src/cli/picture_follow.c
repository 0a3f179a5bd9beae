#include "cli/picture_follow.h"

#include <cJSON.h>
#include <string.h>
#include <strings.h>

// Metres above a figure's feet. Following the pelvis's height instead would hide its bob.
static const float EYE_LEVEL = 1.05F;

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static float coordinate(const cJSON *point, int axis) {
    return (float)cJSON_GetNumberValue(cJSON_GetArrayItem(point, axis));
}

// As in a scene: the exact id, else the only one that fits in another case.
static const cJSON *find_thing(const cJSON *state, const char *id) {
    const cJSON *lists[] = {member(state, "stickmen"), member(state, "props")};
    const cJSON *alike = NULL;
    int alike_count = 0;
    for (int i = 0; i < 2; i++) {
        for (const cJSON *thing = lists[i] ? lists[i]->child : NULL; thing; thing = thing->next) {
            const char *name = cJSON_GetStringValue(member(thing, "id"));
            if (!name || strcasecmp(name, id) != 0) continue;
            if (strcmp(name, id) == 0) return thing;
            alike = thing;
            alike_count++;
        }
    }
    return alike_count == 1 ? alike : NULL;
}

bool picture_follow(stickstage *stage, const char *id, vec2 *center) {
    cJSON *state = cJSON_Parse(stickstage_state(stage));
    const cJSON *thing = find_thing(state, id);
    const cJSON *pelvis = member(member(thing, "joints"), "pelvis");
    if (pelvis) {
        *center = v2(coordinate(pelvis, 0), coordinate(member(thing, "position"), 1) + EYE_LEVEL);
    } else if (thing) {
        const cJSON *middle = member(thing, "center");
        *center = v2(coordinate(middle, 0), coordinate(middle, 1));
    }
    bool found = thing != NULL;
    cJSON_Delete(state);
    return found;
}
