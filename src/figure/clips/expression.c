#include "figure/clips/expression.h"

const char *const MOOD_NAMES[MOOD_COUNT + 1] = {"neutral",   "happy", "sad",   "angry", "afraid",
                                                "surprised", "tired", "proud", NULL};
const char *const SPEECH_STYLE_NAMES[SPEECH_STYLE_COUNT + 1] = {"speech", "shout", "whisper",
                                                                "thought", NULL};

expression expression_lerp(const expression *from, const expression *to, float t) {
    expression between;
    for (int i = 0; i < FEATURE_COUNT; i++) between.of[i] = lerp(from->of[i], to->of[i], t);
    return between;
}

const char *face_role_name(face_role role) {
    static const char *const OTHERS[FACE_ROLE_COUNT - MOOD_COUNT] = {
        "wince", "alarmed", "strain", "dazed", "asleep", "smile", "content"};
    return role < MOOD_COUNT ? MOOD_NAMES[role] : OTHERS[role - MOOD_COUNT];
}
