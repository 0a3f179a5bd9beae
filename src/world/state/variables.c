#include "world/state/variables.h"

#include "base/arena.h"

#include <string.h>

value variable_value(const struct world *world, const char *name) {
    const named_value *found = name_table_find(&world->variable_names, name);
    return found ? found->value : (value){0};
}

bool values_equal(value a, value b) {
    if (a.kind != b.kind) return false;
    return a.text ? strcmp(a.text, b.text) == 0 : a.number == b.number;
}

static bool store_in(struct world *world, named_value *variable, const char *name, value next) {
    if (!variable) {
        if (world->variables.count >= MAX_VARIABLES) return false;
        variable = MEM_NEW(named_value);
        variable->name = mem_copy_text(name);
        list_add(&world->variables, variable);
        name_table_add(&world->variable_names, variable->name, variable);
    }
    variable->value.kind = next.kind;
    variable->value.number = next.number;
    mem_replace_text(&variable->value.text, next.text);
    return true;
}

bool variable_store(struct world *world, const char *name, value next) {
    return store_in(world, name_table_exact(&world->variable_names, name), name, next);
}

bool variable_change(struct world *world, const char *name, value next) {
    named_value *variable = name_table_find(&world->variable_names, name);
    if (variable && values_equal(variable->value, next)) return true;
    if (!store_in(world, variable, name, next)) return false;
    world_emit(world, &(event){.type = EVENT_VARIABLE_CHANGED,
                               .name = variable ? variable->name : name,
                               .value = next});
    return true;
}

void variables_clear(struct world *world) {
    name_table_free(&world->variable_names);
    for (int i = 0; i < world->variables.count; i++) {
        named_value *variable = world->variables.items[i];
        mem_free(variable->name);
        mem_free(variable->value.text);
        mem_free(variable);
    }
    list_free(&world->variables);
}
