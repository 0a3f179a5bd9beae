#include "format/values/keys.h"

#include "base/schema.h"

#include <stdio.h>
#include <string.h>

// Each code, then the other names that it goes by. The strings lie end to end to save pointers.
static const char CODES[] =
    "Space\0=spacebar\0Enter\0=return\0Escape\0=esc\0Tab\0Backspace\0Delete\0=del\0Insert\0Home\0"
    "End\0PageUp\0PageDown\0ArrowLeft\0=left\0ArrowRight\0=right\0ArrowUp\0=up\0ArrowDown\0=down\0"
    "ShiftLeft\0=shift\0ShiftRight\0ControlLeft\0=control\0=ctrl\0ControlRight\0AltLeft\0=alt\0"
    "AltRight\0MetaLeft\0=meta\0MetaRight\0CapsLock\0NumLock\0ScrollLock\0PrintScreen\0Pause\0"
    "ContextMenu\0Backquote\0=`\0Minus\0=-\0Equal\0==\0BracketLeft\0=[\0BracketRight\0=]\0"
    "Backslash\0=\\\0Semicolon\0=;\0Quote\0='\0Comma\0=,\0Period\0=.\0Slash\0=/\0IntlBackslash\0"
    "IntlRo\0IntlYen\0NumpadAdd\0NumpadSubtract\0NumpadMultiply\0NumpadDivide\0NumpadDecimal\0"
    "NumpadComma\0NumpadEnter\0NumpadEqual\0Convert\0NonConvert\0KanaMode\0Fn\0Help\0Eject\0"
    "AudioVolumeUp\0AudioVolumeDown\0AudioVolumeMute\0MediaPlayPause\0MediaStop\0MediaTrackNext\0"
    "MediaTrackPrevious\0BrowserBack\0BrowserForward\0";

static const struct {
    const char *prefix;
    int first, last;
} NUMBERED[] = {{"Digit", 0, 9}, {"Numpad", 0, 9}, {"F", 1, 24}, {"Lang", 1, 5}};

static bool parse_named(text_span word, key_code *code) {
    const char *owner = CODES;
    for (const char *name = CODES; *name; name += strlen(name) + 1) {
        if (*name != '=') owner = name;
        if (!span_is(word, name + (*name == '='))) continue;
        memcpy(code->text, owner, strlen(owner) + 1);
        return true;
    }
    return false;
}

static bool parse_numbered(text_span word, key_code *code) {
    for (int row = 0; row < COUNT_OF(NUMBERED); row++) {
        for (int number = NUMBERED[row].first; number <= NUMBERED[row].last; number++) {
            (void)snprintf(code->text, sizeof code->text, "%s%d", NUMBERED[row].prefix, number);
            if (span_is(word, code->text)) return true;
        }
    }
    return false;
}

bool key_parse(const char *typed, key_code *code) {
    text_span word = word_trim(strcmp(typed, " ") == 0 ? "Space" : typed);
    if (!word.length) return false;
    char last = ascii_lower(word.start[word.length - 1]);
    bool single = word.length == 1;
    if (last >= 'a' && last <= 'z' &&
        (single || (word.length == 4 && word_after(word.start, "key")))) {
        *code = (key_code){{'K', 'e', 'y', (char)(last - 'a' + 'A')}};
        return true;
    }
    if (single && is_digit(last)) {
        *code = (key_code){{'D', 'i', 'g', 'i', 't', last}};
        return true;
    }
    return parse_named(word, code) || parse_numbered(word, code);
}

void key_offer_names(suggestion *search) {
    suggestion_offer(search, "KeyA");
    suggestion_offer(search, "Digit1");
    for (const char *name = CODES; *name; name += strlen(name) + 1) {
        if (*name != '=') suggestion_offer(search, name);
    }
}
