#include "sound/synthesiser.h"

#include "base/random.h"
#include "base/scalar.h"
#include "sound/sound_library.h"

#include <stdbool.h>
#include <stdlib.h>

enum { FRAMES_A_MS = SAMPLE_RATE / 1000, ROLL_MS = 48, MEAN_SCATTER_MS = 26 };
// The ear sums a short sound over about this long.
enum { LOUDNESS_FRAMES = SAMPLE_RATE / 10 };
// Of full scale: the root mean square over a sound's loudest stretch, and its highest peak.
static const float LOUDNESS = 0.12F;
static const float HIGHEST_PEAK = 0.8F;
// A knock is nearly all peak, and is only as loud as the rest if that is rounded off from this
// high.
static const float HARDEST_DRIVE = 1.3F;
static const float TURN_A_HERTZ = 2 * PI / SAMPLE_RATE;

// It starts from nothing and comes to nothing, so that neither end clicks.
static float envelope(const partial *part, int frame) {
    float attack = (float)(part->attack_ms * FRAMES_A_MS);
    float left = 1 - progress_between(attack, (float)(part->length_ms * FRAMES_A_MS), (float)frame);
    float decay = part->flags & PARTIAL_HELD ? (0.7F + 0.3F * left) * ease_in_out(4 * left)
                                             : square(square(left));
    return ease_in_out((float)frame / attack) * decay;
}

static float pitch(const partial *part, int frame) {
    float share = (float)frame / (float)(part->length_ms * FRAMES_A_MS);
    float hertz = lerp(part->from_hz, part->to_hz ? part->to_hz : part->from_hz,
                       part->flags & PARTIAL_HELD ? share : 1 - square(1 - share));
    float turn = TURN_A_HERTZ * (float)frame;
    if (part->flags & PARTIAL_WOBBLES) hertz *= 1 + 0.3F * (1 - share) * scalar_sin(15 * turn);
    if (part->flags & PARTIAL_QUAVERS) hertz *= 1 + 0.02F * share * scalar_sin(6 * turn);
    return hertz;
}

// One stage of a state-variable filter.
typedef struct band_filter {
    float low, band;
} band_filter;

static float band_pass(band_filter *filter, float sample, float turn, float width) {
    filter->low += turn * filter->band;
    filter->band += turn * (sample - filter->low - width * filter->band);
    return width * filter->band;
}

static void add_partial(float *out, const partial *part, float level, float tuning,
                        random_source *rng) {
    band_filter filters[2] = {0};
    float phase = 0;
    float edge = (float)part->edge / 10;
    for (int frame = 0; frame < part->length_ms * FRAMES_A_MS; frame++) {
        float turn = TURN_A_HERTZ * tuning * pitch(part, frame);
        float shape = envelope(part, frame);
        float sample;
        if (part->flags & PARTIAL_NOISE) {
            // Twice, since one stage leaves a hiss; and as strong as a tone, however narrow.
            sample = random_between(rng, -1, 1) * sqrtf(4 * edge / turn);
            for (int i = 0; i < 2; i++) sample = band_pass(&filters[i], sample, turn, 1 / edge);
        } else {
            // A tone that bends its own phase gains overtones, which fade as it does.
            phase = angle_wrap(phase + turn);
            sample = scalar_sin(phase + edge * shape * scalar_sin(phase));
        }
        out[frame] += level * shape * sample;
    }
}

static void add_repeats(float *out, const partial *part, random_source *rng) {
    bool rolls = part->flags & PARTIAL_ROLLS;
    for (int ms = 0; ms <= part->start_ms;) {
        float share = (float)ms / (float)part->start_ms;
        float swell = rolls ? 0.35F + 0.65F * share : lesser(0.3F + 5 * share, 2 - 2 * share);
        float level = part->level * lesser(swell, 1) * random_between(rng, 0.6F, 1);
        float tuning = rolls ? 1 : random_between(rng, 0.75F, 1.3F);
        add_partial(out + ms * FRAMES_A_MS, part, level, tuning, rng);
        ms += rolls ? ROLL_MS : (int)random_between(rng, 1, 2 * MEAN_SCATTER_MS);
    }
}

// The ear makes little of what is below about 150 Hz, so that counts for less.
static float levelling_gain(const float *wave, int frames) {
    float rumble = 0;
    float power = 0;
    float most_power = 0;
    float peak = 0;
    for (int i = 0; i < frames; i++) {
        rumble += 150 * TURN_A_HERTZ * (wave[i] - rumble);
        power += (square(wave[i] - rumble) - power) / LOUDNESS_FRAMES;
        most_power = greater(most_power, power);
        peak = greater(peak, fabsf(wave[i]));
    }
    return lesser(LOUDNESS / sqrtf(most_power), HARDEST_DRIVE / peak);
}

static float rounded_off(float sample) {
    return sample / sqrtf(sqrtf(1 + square(square(sample / HIGHEST_PEAK))));
}

recording synthesise(int sound) {
    const sound_recipe *recipe = &SOUND_LIBRARY[sound];
    int frames = (int)(library_sound_duration(sound) * SAMPLE_RATE + 0.5F);
    float *wave = calloc((size_t)frames, sizeof *wave);
    int16_t *samples = wave ? malloc((size_t)frames * sizeof *samples) : NULL;
    random_source rng = {(uint64_t)sound};
    for (int i = 0; samples && i < recipe->partial_count; i++) {
        const partial *part = &recipe->partials[i];
        if (part->flags & (PARTIAL_ROLLS | PARTIAL_SCATTERS)) {
            add_repeats(wave, part, &rng);
        } else {
            add_partial(wave + part->start_ms * FRAMES_A_MS, part, part->level, 1, &rng);
        }
    }
    float gain = samples ? levelling_gain(wave, frames) : 0;
    for (int i = 0; samples && i < frames; i++)
        samples[i] = (int16_t)(INT16_MAX * rounded_off(gain * wave[i]));
    free(wave);
    return (recording){samples, frames, 1};
}
