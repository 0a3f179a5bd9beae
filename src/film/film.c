#include "film/film.h"

#include "base/arena.h"
#include "film/foley.h"
#include "film/trace.h"

const char *const CAPTION_STYLE_NAMES[] = {"caption", "title", "lower_third", NULL};

void film_reset(struct film *film) {
    for (int i = 0; i < CAPTION_STYLE_COUNT; i++) mem_free(film->captions[i].text);
    *film = (struct film){film->clock, film->clock.ticks, .sound = film->sound};
    soundtrack_reset(&film->sound);
    screen_clock_reset(&film->clock);
}

void film_step(struct film *film, const struct world *world, bounds seen) {
    screen_clock_step(&film->clock);
    for (caption *it = film->captions; it < film->captions + CAPTION_STYLE_COUNT; it++) {
        if (it->text && interval_share(it->shown, world->tick, 0) >= 1)
            mem_replace_text(&it->text, NULL);
    }
    if (world->def.effects || world->def.sounds) traces_step(world);
    cues_step(&film->effects, world);
    soundtrack_step(&film->sound, film->clock.stretch);
    if (world->def.sounds) foley_step(&film->sound, world, seen);
}

float interval_share(interval span, uint32_t tick, float between) {
    return span.ticks ? clamp01(ticks_since(span.first, tick, between) / (float)span.ticks) : 1;
}

rgba film_fade(const struct film *film, uint32_t tick, float between) {
    return color_blend(film->fade_from, film->fade_to,
                       ease_in_out(interval_share(film->fading, tick, between)));
}
