#include "view/figure/sketch_face.h"

#include "figure/figure.h"
#include "view/figure/portrait.h"
#include "world/things/stickman.h"

static const rgba THROAT = 0x6b1f2bffU;
static const rgba TONGUE = 0xe8707affU;
static const rgba TEAR = 0x62bdf5ffU;
// Under this many pixels of head radius, one dot says all that can be seen.
static const float LEAST_DETAILED = 5;
static const float EYE_LEVEL = 0.12F;
static const vec2 EYE_RADII = {0.225F, 0.275F};
static const float MOUTH_LEVEL = -0.45F;
static const float SHUT = 0.88F;
static const float BLINK_SECONDS = 0.14F;
static const float BETWEEN_BLINKS = 4.38F;
enum { LIP_STEPS = 12 };

static bool is_tiny(const layer *drawn) {
    return figure_bones(drawn->man->body)->head_radius <
           LEAST_DETAILED * sketch_hairline(drawn->page);
}

// `which` is -1 for the eye on the picture's left, and 1 for the other.
static vec2 eye_at(const portrait *face, float which) {
    float size = greater(face->shows.of[FEATURE_EYE_SIZE], 1);
    float apart = (0.32F - 0.05F * fabsf(face->drawn->look)) * sqrtf(size);
    return v2(face->middle / sqrtf(size) + which * apart, EYE_LEVEL);
}

static void sketch_shut_eye(const portrait *face, float which) {
    vec2 eye = eye_at(face, which);
    float cheeks = face->shows.of[FEATURE_CHEEKS];
    float radius = portrait_line(face, 0.042F);
    rgba ink = portrait_ink_on(portrait_skin(face, eye, false));
    if (fabsf(cheeks - 0.5F) < 0.15F) {
        vec2 screwed[] = {v2_add(eye, v2(0.17F * which, 0.12F)),
                          v2_add(eye, v2(-0.14F * which, -0.02F)),
                          v2_add(eye, v2(0.17F * which, -0.12F))};
        portrait_stroke(face, screwed, COUNT_OF(screwed), radius, ink);
        return;
    }
    vec2 lash[7];
    float arch = lerp(-0.1F, 0.16F, cheeks);
    for (int i = 0; i < COUNT_OF(lash); i++) {
        float x = (float)i / 3 - 1;
        lash[i] = v2_add(eye, v2(0.17F * x, arch * (1 - x * x) - 0.05F));
    }
    portrait_stroke(face, lash, COUNT_OF(lash), radius, ink);
}

// From -1 to 1 each way, within the white.
static vec2 pupil_place(const portrait *face, float which) {
    const layer *drawn = face->drawn;
    const float *shows = face->shows.of;
    vec2 sight = v2_rotate(figure_gaze(drawn->man->body).eyes, -drawn->posed.angle[BONE_HEAD]);
    vec2 resting = v2(0.55F * drawn->look, 0.85F * shows[FEATURE_LOOK_UP]);
    vec2 place = v2_limit(v2_add_scaled(sight, resting, 1 - v2_length(sight)), 1);
    if (shows[FEATURE_DIZZY] == 0) return place;
    return v2_lerp(place, v2_heading(which * 7 * face->seconds + 1.2F * (which + 1)),
                   shows[FEATURE_DIZZY]);
}

static void sketch_eye(const portrait *face, float which, float lids) {
    const float *shows = face->shows.of;
    vec2 eye = eye_at(face, which);
    vec2 radii = v2_scale(EYE_RADII, shows[FEATURE_EYE_SIZE]);
    // A lid that is up has no slant to show.
    float slant = 0.5F * shows[FEATURE_WORRY] * which * clamp01(5 * lids);
    vec2 upper = v2(eye.x, eye.y + radii.y * (1 - 2 * lids));
    vec2 lower = v2(eye.x, eye.y - radii.y * (1 - 1.1F * shows[FEATURE_CHEEKS] * (1 - lids)));
    float pupil = greater(0.115F * shows[FEATURE_PUPIL_SIZE], lesser(0.9F * face->pixel, 0.12F));
    // At the very edge, a pupil would run into a dark head.
    vec2 place = v2_scale(pupil_place(face, which), 0.8F);
    vec2 center = v2_add(eye, v2(place.x * (radii.x - pupil), place.y * (radii.y - pupil)));
    center.y = lesser(center.y, greater(upper.y - 0.3F * pupil, eye.y - radii.y + pupil));
    patch parts[] = {patch_oval(face, eye, radii), patch_oval(face, center, v2(pupil, pupil))};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        patch_cut(&parts[i], upper, v2(slant, 1));
        patch_cut(&parts[i], lower, v2(0, -1));
    }
    bool is_pale = portrait_ink_on(portrait_skin(face, eye, false)) == FACE_INK;
    if (is_pale && portrait_shows(face, 0.1F)) portrait_fill(face, &parts[0], 0.028F, FACE_INK);
    portrait_fill(face, &parts[0], 0, FACE_WHITE);
    portrait_fill(face, &parts[1], 0, FACE_INK);
    vec2 glint = v2_add(center, v2_scale(v2(0.35F, 0.3F), pupil));
    if (portrait_shows(face, 0.4F * pupil) && glint.y + 0.5F * pupil < upper.y)
        portrait_stroke(face, &glint, 1, 0.25F * pupil, FACE_WHITE);
}

void sketch_eyes(const layer *drawn) {
    portrait face = portrait_of(drawn);
    if (is_tiny(drawn)) {
        vec2 dot = v2(0.5F * drawn->look, EYE_LEVEL);
        portrait_stroke(&face, &dot, 1, 0.16F, portrait_ink_on(portrait_skin(&face, dot, false)));
        return;
    }
    float since = face.seconds - BETWEEN_BLINKS * floorf(face.seconds / BETWEEN_BLINKS);
    float blink = clamp01(1.6F * (1 - fabsf(2 * since / BLINK_SECONDS - 1)));
    // Wide eyes do not blink.
    float lids =
        lerp(face.shows.of[FEATURE_LIDS], 1, face.shows.of[FEATURE_EYE_SIZE] > 1.1F ? 0 : blink);
    for (int which = -1; which <= 1; which += 2) {
        if (lids > SHUT) {
            sketch_shut_eye(&face, (float)which);
        } else {
            sketch_eye(&face, (float)which, lids);
        }
    }
}

static void sketch_brow(const portrait *face, float which) {
    const float *shows = face->shows.of;
    vec2 eye = eye_at(face, which);
    float raised = shows[FEATURE_BROWS] + 0.6F * shows[FEATURE_SKEW] * which * face->drawn->look;
    float slant = 0.105F * shows[FEATURE_WORRY];
    float level = eye.y + EYE_RADII.y * shows[FEATURE_EYE_SIZE] + 0.12F + 0.1F * raised -
                  0.16F * lesser(shows[FEATURE_LIDS], 0.6F) + 0.35F * face->pixel;
    vec2 brow[5];
    for (int i = 0; i < COUNT_OF(brow); i++) {
        float out = (float)i / 2 - 1;
        float arch = (0.035F + 0.035F * raised - 0.035F * greater(shows[FEATURE_WORRY], 0)) *
                     (1 - out * out);
        // The brows keep to the head, which is narrower up there.
        brow[i] = v2_limit(
            v2(eye.x - 0.12F * face->middle + 0.165F * out * which, level + arch - slant * out),
            0.9F * face->rim);
    }
    float boldness = greater(fabsf(shows[FEATURE_WORRY]), fabsf(raised));
    rgba ink = portrait_ink_on(portrait_skin(face, brow[2], true));
    // On a small face, brows with nothing to say would only blur it.
    if (!portrait_shows(face, 0.12F) && boldness < 0.55F) return;
    portrait_stroke(face, brow, COUNT_OF(brow),
                    portrait_line(face, 0.03F + 0.018F * clamp01(boldness)), ink);
}

static void sketch_tears(const portrait *face, float which) {
    float size = face->shows.of[FEATURE_TEARS];
    vec2 eye = v2_add(eye_at(face, which), v2(0.2F * which, -0.12F));
    for (int i = 0; size > 0 && i < 3; i++) {
        float age = 1.7F * face->seconds + (float)i / 3 + 0.2F * which;
        age -= floorf(age);
        vec2 fall = v2_rotate(v2(0, -1.5F * square(age)), -face->drawn->posed.angle[BONE_HEAD]);
        vec2 drop = v2_add(v2_add(eye, v2(0.9F * which * age, 0.3F * age)), fall);
        portrait_stroke(face, &drop, 1,
                        size * portrait_line(face, 0.11F) * sqrtf(4 * age * (1 - age)), TEAR);
    }
}

static void sketch_snores(const portrait *face) {
    static const vec2 LETTER[] = {{-1, 1}, {1, 1}, {-1, -1}, {1, -1}};
    float size = face->shows.of[FEATURE_SNORE];
    for (int i = 0; size > 0 && i < 3; i++) {
        float age = 0.35F * face->seconds + (float)i / 3;
        age -= floorf(age);
        float half = size * lerp(0.16F, 0.42F, age) * clamp01(8 * lesser(age, 1 - age));
        vec2 middle = v2(0.5F + 1.3F * age, 1.4F + 3.2F * age);
        vec2 points[COUNT_OF(LETTER)];
        for (int k = 0; k < COUNT_OF(LETTER); k++)
            points[k] = v2_rotate(v2_add_scaled(middle, LETTER[k], half),
                                  -face->drawn->posed.angle[BONE_HEAD]);
        portrait_stroke(face, points, COUNT_OF(points), 0.22F * half, face->drawn->man->def.color);
    }
}

// Shapes the mouth for the syllable that it is on.
static void speak(portrait *face) {
    static const float LOUDNESS[SPEECH_STYLE_COUNT] = {0.6F, 1, 0.3F, 0};
    const speech *voice = &face->drawn->man->voice;
    if (!voice->text || voice->style == SPEECH_THOUGHT) return;
    float *shows = face->shows.of;
    float time = ((float)voice->ticks + face->drawn->page->between) * TICK;
    float share = clamp01(lesser(time, (float)voice->total_ticks * TICK - time) / 0.1F);
    float open = clamp01(0.5F + 0.35F * scalar_sin(27 * time) + 0.3F * scalar_sin(11 * time));
    if (voice->style == SPEECH_SHOUT) open = lerp(0.55F, 1, open);
    float width = voice->style == SPEECH_WHISPER ? 0.55F : 1 + 0.2F * scalar_sin(17 * time);
    shows[FEATURE_OPEN] = lerp(shows[FEATURE_OPEN], LOUDNESS[voice->style] * open, share);
    shows[FEATURE_MOUTH_WIDTH] =
        lerp(shows[FEATURE_MOUTH_WIDTH], (shows[FEATURE_MOUTH_WIDTH] + width) / 2, share);
    shows[FEATURE_TEETH] = lerp(shows[FEATURE_TEETH], 0.25F, share);
}

typedef struct lips {
    int count;
    vec2 upper[LIP_STEPS + 1], lower[LIP_STEPS + 1];
} lips;

static lips lips_of(const portrait *face) {
    const float *shows = face->shows.of;
    float smile = shows[FEATURE_SMILE];
    float open = 0.4F * shows[FEATURE_OPEN];
    // A grin opens downward, and a wail upward.
    float above = 0.5F - 0.5F * smile;
    float curve = 0.15F * smile * (1 - 0.7F * clamp01(2 * shows[FEATURE_OPEN]));
    float level = MOUTH_LEVEL + 0.08F * smile * clamp01(2 * shows[FEATURE_OPEN]) -
                  0.12F * open * above - 0.03F * (smile < 0);
    lips mouth = {portrait_shows(face, 0.1F) ? LIP_STEPS + 1 : 5};
    for (int i = 0; i < mouth.count; i++) {
        vec2 round = v2_heading(PI * (float)i / (float)(mouth.count - 1));
        float x = 0.25F * shows[FEATURE_MOUTH_WIDTH] * round.x;
        float y = level + curve * (square(round.x) - 0.5F) +
                  0.05F * shows[FEATURE_SKEW] * round.x * face->drawn->look;
        mouth.upper[i] = v2(0.95F * face->middle + x, y + above * open * round.y);
        mouth.lower[i] = v2(0.95F * face->middle + x, y - (1 - above) * open * round.y);
    }
    return mouth;
}

// Between two shares of the way from the upper lip to the lower. Strips overlap, to hide the seams.
static void fill_mouth(const portrait *face, const lips *mouth, vec2 shares, rgba color) {
    for (int i = 1; i < mouth->count; i++) {
        patch strip = {4,
                       {v2_lerp(mouth->upper[i - 1], mouth->lower[i - 1], shares.x),
                        v2_lerp(mouth->upper[i], mouth->lower[i], shares.x),
                        v2_lerp(mouth->upper[i], mouth->lower[i], shares.y),
                        v2_lerp(mouth->upper[i - 1], mouth->lower[i - 1], shares.y)}};
        portrait_fill(face, &strip, 0.5F * face->pixel, color);
    }
}

static void sketch_mouth(const portrait *face) {
    const float *shows = face->shows.of;
    lips mouth = lips_of(face);
    int middle = mouth.count / 2;
    float parting = mouth.upper[middle].y - mouth.lower[middle].y;
    rgba ink = portrait_ink_on(portrait_skin(face, mouth.lower[middle], true));
    bool has_inside = portrait_shows(face, 0.8F * parting) && portrait_shows(face, 0.15F);
    float radius = portrait_line(face, has_inside ? 0.028F : 0.038F);
    // On a dark head, a pale outline round a red inside would read as painted lips.
    if (has_inside && ink == FACE_INK) {
        fill_mouth(face, &mouth, v2(0, 1), THROAT);
        if (shows[FEATURE_TEETH] < 0.6F) {
            patch tongue = patch_oval(face, mouth.lower[middle],
                                      v2(0.15F * shows[FEATURE_MOUTH_WIDTH], 0.42F * parting));
            patch_cut(&tongue, mouth.lower[middle],
                      v2_left(v2_sub(mouth.lower[middle + 2], mouth.lower[middle])));
            patch_cut(&tongue, mouth.lower[middle],
                      v2_left(v2_sub(mouth.lower[middle], mouth.lower[middle - 2])));
            portrait_fill(face, &tongue, 0, TONGUE);
        }
        if (shows[FEATURE_TEETH] > 0.05F)
            fill_mouth(face, &mouth, v2(0, shows[FEATURE_TEETH]), FACE_WHITE);
    } else if (parting > radius) {
        // Under wide eyes, a third white patch would make a football of the head.
        float gape = progress_between(1.02F, 1.12F, shows[FEATURE_EYE_SIZE]);
        fill_mouth(face, &mouth, v2(0, ink == FACE_INK ? 1 : lerp(1, shows[FEATURE_TEETH], gape)),
                   ink);
    }
    portrait_stroke(face, mouth.upper, mouth.count, radius, ink);
    if (parting > 0) portrait_stroke(face, mouth.lower, mouth.count, radius, ink);
    if (!has_inside || shows[FEATURE_TEETH] < 0.8F) return;
    // Clenched teeth.
    for (int i = middle - 2; i <= middle + 2; i += 2)
        portrait_stroke(face, (vec2[]){mouth.upper[i], mouth.lower[i]}, 2, 0.012F, FACE_INK);
}

void sketch_brows_and_mouth(const layer *drawn) {
    if (is_tiny(drawn) && !drawn->man->voice.text) return;
    portrait face = portrait_of(drawn);
    // On a small face, teeth would be a blot that hid the curve of the lips.
    if (!portrait_shows(&face, 0.15F)) {
        face.shows.of[FEATURE_OPEN] *= 0.75F * square(1 - face.shows.of[FEATURE_TEETH]);
        face.shows.of[FEATURE_SMILE] *= 1.4F;
    }
    speak(&face);
    sketch_mouth(&face);
    sketch_snores(&face);
    for (int which = -1; which <= 1 && !is_tiny(drawn); which += 2) {
        sketch_brow(&face, (float)which);
        sketch_tears(&face, (float)which);
    }
}
