#include "hosts/picture/picture_keys.h"

#include <stdio.h>
#include <string.h>

// Scancodes are USB's usage numbers, so each run of them is a list of words.
static const struct {
    SDL_Scancode first;
    const char *names;
} RUNS[] = {
    {SDL_SCANCODE_A, "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO "
                     "KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ"},
    {SDL_SCANCODE_1, "Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0"},
    {SDL_SCANCODE_RETURN,
     "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash"},
    {SDL_SCANCODE_SEMICOLON, "Semicolon Quote Backquote Comma Period Slash CapsLock"},
    {SDL_SCANCODE_F1, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12"},
    {SDL_SCANCODE_PRINTSCREEN,
     "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown"},
    {SDL_SCANCODE_RIGHT, "ArrowRight ArrowLeft ArrowDown ArrowUp NumLock"},
    {SDL_SCANCODE_KP_DIVIDE, "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter"},
    {SDL_SCANCODE_KP_1, "Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 "
                        "Numpad0 NumpadDecimal"},
    {SDL_SCANCODE_NONUSBACKSLASH, "IntlBackslash ContextMenu"},
    {SDL_SCANCODE_LCTRL,
     "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight"},
};

key_name picture_key_name(SDL_Scancode key) {
    key_name name = {""};
    for (size_t i = 0; i < SDL_arraysize(RUNS); i++) {
        const char *word = RUNS[i].names;
        for (unsigned code = RUNS[i].first; *word; code++) {
            int length = (int)strcspn(word, " ");
            if (code == key) (void)snprintf(name.text, sizeof name.text, "%.*s", length, word);
            word += length + (word[length] == ' ');
        }
    }
    return name;
}
