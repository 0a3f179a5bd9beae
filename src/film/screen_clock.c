#include "film/screen_clock.h"

#include "base/scalar.h"

// An ease takes about a fifth of a second on screen, and at least a few ticks.
static const float EASE_SCREEN_TICKS = 12;
static const float FEWEST_EASE_TICKS = 3;

void screen_clock_reset(screen_clock *clock) {
    *clock = (screen_clock){clock->ticks, 1, 1};
}

// Easing back gains what easing in lost, so the whole takes just 1/factor as long.
void screen_clock_slow(screen_clock *clock, float factor, int ticks) {
    clock->wanted = 1 / factor;
    float mean = (clock->stretch + clock->wanted) / 2;
    float ease = greater(ceilf(EASE_SCREEN_TICKS / mean), FEWEST_EASE_TICKS);
    if (ticks > 0) ease = lesser(ease, (float)ticks);
    clock->pace = greater(fabsf(clock->wanted - clock->stretch), fabsf(clock->wanted - 1)) / ease;
    clock->ticks_left = ticks;
}

void screen_clock_step(screen_clock *clock) {
    if (clock->ticks_left == 0) clock->wanted = 1;
    if (clock->ticks_left > 0) clock->ticks_left--;
    clock->stretch = move_toward(clock->stretch, clock->wanted, clock->pace);
    clock->ticks += clock->stretch;
}
