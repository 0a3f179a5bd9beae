#include "view/scene/sketch_label.h"

#include "world/state/wording.h"

#include <string.h>

static const float LINE_SPACING = 1.25F;

void sketch_label(const sketch *page, const label *sign) {
    wording out;
    wording_fill(&out, page->world, sign->def.text);
    float spacing = sign->def.size * LINE_SPACING;
    vec2 at = sign->def.thing.position;
    for (size_t i = 0; i < out.length; i++) at.y += out.text[i] == '\n' ? spacing / 2 : 0;
    for (size_t start = 0; start < out.length; start += strcspn(out.text + start, "\n") + 1) {
        draw_text(page->list, at, sign->def.size, out.text + start,
                  strcspn(out.text + start, "\r\n"), sign->def.color);
        at.y -= spacing;
    }
}
