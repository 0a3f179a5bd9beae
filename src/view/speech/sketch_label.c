#include "view/speech/sketch_label.h"

#include "view/speech/wrapping.h"
#include "world/state/wording.h"

#include <stdlib.h>
#include <string.h>

static const float LINE_SPACING = 1.25F;

// Ends the line in place, and returns the next.
static char *cut_line(char *line) {
    line += strcspn(line, "\n");
    *line = '\0';
    return line + 1;
}

void sketch_label(const sketch *page, const label_def *def) {
    const pinnable_def *pin = &def->pin;
    bool is_anchored = GIVEN(pin, anchor);
    wording filled;
    wording_fill(&filled, page->world, def->text);
    // No line is wider than an em a byte.
    bounds most = bounds_around(pin->thing.position, def->size * (float)filled.length);
    if (!is_anchored && !bounds_overlap(most, draw_list_view(page->list))) return;
    wrapped_text words = text_lines(filled.text);
    char *line = words.lines;
    for (int i = 0; i < words.count; i++) {
        char *next = cut_line(line);
        if (is_anchored && draw_list_has_room(page->list))
            words.width = greater(words.width, text_width_in(page->port, line, def->bold));
        line = next;
    }

    placement at = {pin->thing.position, pin->rotation_deg * DEGREES};
    float tall = LINE_SPACING * (float)(words.count - 1);
    framing scene = page->list->frame;
    if (is_anchored) {
        hull box = hull_box(v2_scale(v2(words.width, tall + 1), def->size));
        box = hull_placed(&box, at);
        sketch_at_anchor(page, pin, hull_bounds(&box));
    }
    rgba color =
        page->set && GIVEN(page->set, rim) && !GIVEN(pin, color) ? page->set->rim : pin->color;
    line = words.lines;
    for (int i = 0; i < words.count && draw_list_has_room(page->list);
         i++, line += strlen(line) + 1) {
        // Lines keep to the side that they are anchored at.
        float slack = is_anchored ? words.width - text_width_in(page->port, line, def->bold) : 0;
        vec2 local =
            v2((float)(pin->anchor % 3 - 1) * slack / 2, tall / 2 - LINE_SPACING * (float)i);
        draw_command *drawn =
            draw_text(page->list, placement_to_world(at, v2_scale(local, def->size)), def->size,
                      line, strlen(line), color_fade(color, pin->opacity));
        if (!drawn) continue;
        drawn->angle = -at.angle;
        drawn->bold = def->bold;
    }
    page->list->frame = scene;
    free(words.lines);
}
