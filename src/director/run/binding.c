#include "director/run/binding.h"

#include "base/formula.h"
#include "world/state/variables.h"
#include "world/things/measure.h"

#include <string.h>

const char *bind_reference(const char *reference, const char *const names[STAND_IN_COUNT]) {
    static const char *const SPELLINGS[STAND_IN_COUNT] = {"$source", "$target", "$spawned",
                                                          "$self"};
    for (int i = 0; reference && reference[0] == '$' && i < STAND_IN_COUNT; i++) {
        if (names[i] && strcmp(reference, SPELLINGS[i]) == 0) return names[i];
    }
    return reference;
}

static double look_up(const void *context, const formula_step *step) {
    const binder *from = context;
    const struct world *world = from->world;
    if (step->operation == FORMULA_VARIABLE) {
        value found = variable_value(world, step->name);
        return found.kind == VALUE_NUMBER || found.kind == VALUE_FLAG ? found.number : NAN;
    }
    const char *id = from->names ? bind_reference(step->name, from->names) : step->name;
    const thing *item = name_table_find(&world->names, id);
    vec2 point = world->pointer.position;
    if (item) {
        point = step->operation <= FORMULA_Y ? thing_position(item) : thing_velocity(item);
    } else if (!names_alike(id, "pointer") || !world->pointer.has_come) {
        return NAN;
    }
    return step->operation == FORMULA_X || step->operation == FORMULA_VX ? point.x : point.y;
}

value bind_value(binder from, value given) {
    if (given.kind != VALUE_VARIABLE) return given;
    if (!given.formula) return variable_value(from.world, given.text);
    formula_inputs inputs = {look_up, &from, from.rng};
    return (value){VALUE_NUMBER, .number = formula_evaluate(given.formula, inputs, NULL)};
}

bool bind_numbers(binder from, void *def) {
    definition *head = def;
    for (const binding *bound = head->bindings; bound; bound = bound->next) {
        value found =
            bind_value(from, (value){VALUE_VARIABLE, bound->variable, .formula = bound->formula});
        if (found.kind != VALUE_NUMBER || isnan(found.number)) return false;
        if (found.number < bound->field->min || found.number > bound->field->max) return false;
        *(float *)((char *)def + bound->offset) = (float)found.number;
    }
    head->bindings = NULL;
    return true;
}
