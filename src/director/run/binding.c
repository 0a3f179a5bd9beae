#include "director/run/binding.h"

#include "world/state/variables.h"

#include <string.h>

const char *bind_reference(const char *reference, const char *const names[STAND_IN_COUNT]) {
    static const char *const SPELLINGS[STAND_IN_COUNT] = {"$source", "$target", "$spawned",
                                                          "$self"};
    for (int i = 0; reference && reference[0] == '$' && i < STAND_IN_COUNT; i++) {
        if (names[i] && strcmp(reference, SPELLINGS[i]) == 0) return names[i];
    }
    return reference;
}

bool bind_numbers(const struct world *world, void *def) {
    definition *head = def;
    for (const binding *bound = head->bindings; bound; bound = bound->next) {
        value found = variable_value(world, bound->variable);
        if (found.kind != VALUE_NUMBER) return false;
        if (found.number < bound->field->min || found.number > bound->field->max) return false;
        *(float *)((char *)def + bound->offset) = (float)found.number;
    }
    head->bindings = NULL;
    return true;
}

value bind_value(const struct world *world, value given) {
    return given.kind == VALUE_VARIABLE ? variable_value(world, given.text) : given;
}
