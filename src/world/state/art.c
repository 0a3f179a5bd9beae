#include "world/state/art.h"

#include "base/decimal.h"
#include "world/state/shapes.h"

#include <string.h>
#include <strings.h>

static const float MOST_ELONGATED = 10;

void scenery_complete(const art_library *art, scenery_def *def) {
    const named_def *kind = def_list_find(art->scenery_kinds, def->kind);
    if (kind) definition_inherit(def, kind->def);
    def->extent = bounds_around(v2(0, 0), 0.5F);
    for (int i = 0; i < def->shapes.count; i++) {
        const paint_def *paint = (const paint_def *)def->shapes.items + i;
        hull outline = shape_hull(&paint->shape);
        bounds box = bounds_widened(hull_bounds(&outline), paint->round);
        vec2 last = v2(paint->step.x * floorf(paint->copies.x - 1),
                       paint->step.y * floorf(paint->copies.y - 1));
        box = bounds_union(box, bounds_moved(box, last));
        def->extent = i ? bounds_union(def->extent, box) : box;
    }
}

// The reader has made these, and nothing else has seen them yet.
static void complete_layer(const art_library *art, const layer_def *layer) {
    for (int i = 0; i < layer->pieces.count; i++)
        scenery_complete(art, (scenery_def *)layer->pieces.items + i);
}

void art_complete(art_library *art) {
    for (int i = 0; i < art->backdrops.count; i++) {
        const backdrop_def *set = ((const named_def *)art->backdrops.items)[i].def;
        complete_layer(art, &set->ground);
        for (int k = 0; k < set->layers.count; k++)
            complete_layer(art, (const layer_def *)set->layers.items + k);
    }
}

vec2 scenery_scale(const scenery_def *def, bounds extent) {
    vec2 own = bounds_size(extent);
    vec2 scale = v2(1, 1);
    if (GIVEN(def, size)) {
        scale.x = def->size.x / own.x;
        scale.y = isnan(def->size.y) ? scale.x : def->size.y / own.y;
    }
    if (def->mirrored) scale.x = -scale.x;
    return scale;
}

bool asset_is_sound(const asset_def *def) {
    static const char *const ENDINGS[] = {".wav", ".mp3", ".ogg", ".oga", ".opus", ".m4a"};
    const char *ending = strrchr(def->src, '.');
    for (int i = 0; ending && i < COUNT_OF(ENDINGS); i++) {
        if (strcasecmp(ending, ENDINGS[i]) == 0) return true;
    }
    return GIVEN(def, duration) || strncasecmp(def->src, "data:audio/", 11) == 0;
}

float aspect_parse(const char *text) {
    if (!text) return 0;
    double width = decimal_read(&text);
    if (*text++ != ':') return 0;
    double height = decimal_read(&text);
    if (*text || height <= 0) return 0;
    float ratio = (float)(width / height);
    return ratio <= MOST_ELONGATED && ratio >= 1 / MOST_ELONGATED ? ratio : 0;
}
