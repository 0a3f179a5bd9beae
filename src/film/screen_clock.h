// The screen's clock, which slow motion makes run longer than the stage's. Hosts step to it.
#pragma once

typedef struct screen_clock {
    double ticks;       // of the screen, since the stage was loaded
    float stretch;      // how many of them the last tick took
    float wanted, pace; // the stretch that it eases to, and by how much a tick
    int ticks_left;     // until it eases back; below 0, never
} screen_clock;

// Goes back to real time at once. The ticks count on.
void screen_clock_reset(screen_clock *clock);
void screen_clock_slow(screen_clock *clock, float factor, int ticks);
void screen_clock_step(screen_clock *clock);
