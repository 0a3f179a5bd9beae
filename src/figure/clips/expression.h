// What a face shows, as a scene or the library defines it.
#pragma once

#include "base/schema.h"
#include "base/vec2.h"

enum { MAX_FACES = 200 };

// The moods come first. The rest are what a figure shows without being told.
typedef enum face_role {
    FACE_NEUTRAL,
    FACE_HAPPY,
    FACE_SAD,
    FACE_ANGRY,
    FACE_AFRAID,
    FACE_SURPRISED,
    FACE_TIRED,
    FACE_PROUD,
    FACE_WINCE,
    FACE_ALARMED,
    FACE_STRAIN,
    FACE_DAZED,
    FACE_ASLEEP,
    FACE_SMILE,
    FACE_CONTENT,

    FACE_ROLE_COUNT,
    MOOD_COUNT = FACE_WINCE,
} face_role;

typedef enum speech_style {
    SPEECH_PLAIN,
    SPEECH_SHOUT,
    SPEECH_WHISPER,
    SPEECH_THOUGHT,
    SPEECH_STYLE_COUNT
} speech_style;

// As users spell them. Each ends with NULL.
extern const char *const MOOD_NAMES[MOOD_COUNT + 1];
extern const char *const SPEECH_STYLE_NAMES[SPEECH_STYLE_COUNT + 1];

// The catalogue says what each means.
typedef enum face_feature {
    FEATURE_BROWS,
    FEATURE_WORRY,
    FEATURE_SKEW,
    FEATURE_LIDS,
    FEATURE_CHEEKS,
    FEATURE_EYE_SIZE,
    FEATURE_PUPIL_SIZE,
    FEATURE_LOOK_UP,
    FEATURE_SMILE,
    FEATURE_OPEN,
    FEATURE_MOUTH_WIDTH,
    FEATURE_TEETH,
    FEATURE_TEARS,
    FEATURE_DIZZY,
    FEATURE_SNORE,
    FEATURE_COUNT,
} face_feature;

typedef struct expression {
    float of[FEATURE_COUNT];
} expression;

typedef struct face_def {
    definition head;
    expression shows;
} face_def;

expression expression_lerp(const expression *from, const expression *to, float t);
// Its name in the library.
const char *face_role_name(face_role role);
