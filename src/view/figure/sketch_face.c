// Draws a face: eyes that show where it looks, and a mouth while it speaks. Lengths are in head
// radii.
#include "figure/figure.h"
#include "view/figure/sketch_figure.h"
#include "world/things/stickman.h"

static const rgba EYE_WHITE = 0xffffffffU;
static const rgba INK = 0x1c2029ffU;
// Under this many pixels of head radius, one dot says all that can be seen.
static const float LEAST_DETAILED = 5;
enum { BLINK_TICKS = 6, TICKS_BETWEEN_BLINKS = 263 };

// A capsule `half` to each side of `centre`.
static void sketch_feature(const layer *drawn, vec2 centre, vec2 half, float radius, rgba color) {
    float r = figure_bones(drawn->man->body)->head_radius;
    placement head = {drawn->joints[JOINT_HEAD], drawn->posed.angle[BONE_HEAD]};
    draw_capsule(drawn->page->list, placement_to_world(head, v2_scale(v2_sub(centre, half), r)),
                 placement_to_world(head, v2_scale(v2_add(centre, half), r)), radius * r,
                 color_fade(color, drawn->opacity));
}

void sketch_mouth(const layer *drawn, bool is_painted) {
    const speech *voice = &drawn->man->voice;
    if (!voice->text) return;
    float time = ((float)voice->ticks + drawn->page->between) * TICK;
    float open = clamp01(0.5F + 0.35F * scalar_sin(27 * time) + 0.3F * scalar_sin(11 * time));
    sketch_feature(drawn, v2((is_painted ? 0.55F : 0.36F) * drawn->look, -0.42F),
                   v2(0.15F - 0.1F * open, 0), 0.04F + 0.12F * open,
                   is_painted ? INK : drawn->page->paper);
}

void sketch_eyes(const layer *drawn, bool is_painted) {
    const figure *body = drawn->man->body;
    const sketch *page = drawn->page;
    rgba white = is_painted ? EYE_WHITE : page->paper;
    rgba line = is_painted ? INK : page->paper;
    if (figure_bones(body)->head_radius * page->list->frame.pixels_per_metre < LEAST_DETAILED) {
        sketch_feature(drawn, v2(0.5F * drawn->look, 0.14F), v2(0, 0), 0.16F, line);
        return;
    }
    uint32_t clock = page->world->tick + 97 * drawn->man->base.serial;
    bool shut = figure_blend(body) > 0.4F || clock % TICKS_BETWEEN_BLINKS < BLINK_TICKS;
    vec2 eyes = v2_rotate(figure_gaze(body).eyes, -drawn->posed.angle[BONE_HEAD]);
    eyes.x += 0.5F * drawn->look * (1 - v2_length(eyes));
    for (int which = -1; which <= 1; which += 2) {
        vec2 eye = v2((is_painted ? 0.42F : 0.33F) * drawn->look +
                          (float)which * (0.33F - 0.08F * fabsf(drawn->look)),
                      0.14F);
        if (shut) {
            sketch_feature(drawn, eye, v2(0.12F, 0), 0.045F, line);
            continue;
        }
        sketch_feature(drawn, eye, v2(0, 0.04F), 0.21F, white);
        sketch_feature(drawn, v2_add(eye, v2(0.075F * eyes.x, 0.115F * eyes.y)), v2(0, 0), 0.1F,
                       is_painted ? INK
                                  : color_mix(drawn->man->def.color, INK,
                                              (page->paper >> 16 & 0xffU) > 0x80 ? 0.7F : 0));
    }
}
