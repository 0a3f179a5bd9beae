#include "stage/pending_names.h"

#include "catalogue/catalogue.h"
#include "director/commands/commands.h"
#include "director/rules/rules.h"

#include <string.h>

typedef struct rule_listing {
    pending_names *ahead;
    const struct simulation *simulation;
} rule_listing;

int pending_names_rule_index(const pending_names *ahead, const char *id) {
    for (int i = 0; i < ahead->rules.count; i++) {
        if (strcmp(((const rule_def *)ahead->rules.items[i])->id, id) == 0) return i;
    }
    return -1;
}

static void note_live_rules(void *context) {
    const rule_listing *job = context;
    const struct director *director = job->simulation->director;
    for (int i = 0; i < rules_count(director); i++) {
        list_add(&job->ahead->rules, (void *)rules_at(director, i));
        directory_declare(&job->ahead->names, rules_at(director, i));
    }
}

static void note_command(void *context, const input *entry, const command *order, pool *source) {
    (void)entry;
    pending_names *ahead = context;
    directory_declare(&ahead->names, order);
    const command_type *type = command_type_of(order);
    if (type == &ADD_RULE_COMMAND || type == &UPDATE_RULE_COMMAND) {
        const rule_def *rule = ((const rule_command *)order)->rule;
        pool_retain(source);
        int index = pending_names_rule_index(ahead, rule->id);
        if (type == &ADD_RULE_COMMAND && index < 0) list_add(&ahead->rules, (void *)rule);
        if (type == &UPDATE_RULE_COMMAND && index >= 0) {
            ahead->rules.items[index] = (void *)rule;
        }
    } else if (type == &REMOVE_RULE_COMMAND || type == &MOVE_RULE_COMMAND) {
        const rule_id_command *edit = (const rule_id_command *)order;
        int index = pending_names_rule_index(ahead, edit->rule_id);
        if (index < 0) return;
        if (type == &MOVE_RULE_COMMAND) list_move(&ahead->rules, index, edit->index);
        if (type == &REMOVE_RULE_COMMAND) list_remove_at(&ahead->rules, index);
    }
}

static bool start(pending_names *ahead, const struct simulation *simulation) {
    ahead->memory = arena_create(simulation->options.memory_limit);
    ahead->names =
        (directory){.outer = &simulation->file.names, .live = director_world(simulation->director)};
    ahead->noted = take_after(&simulation->recorded, simulation_tick(simulation));
    return ahead->memory &&
           arena_run(ahead->memory, note_live_rules, &(rule_listing){ahead, simulation});
}

bool pending_names_update(pending_names *ahead, const struct simulation *simulation, refusal *why) {
    bool sound = ahead->memory || start(ahead, simulation) || refuse_for_memory(why);
    // After seeking back, a new command would replace the inputs ahead, so they do not count.
    size_t end = take_after(&simulation->recorded, simulation_tick(simulation) + 1);
    for (; sound && ahead->noted < end && !simulation_is_rewound(simulation); ahead->noted++) {
        const input *entry = &simulation->recorded.inputs[ahead->noted];
        sound = simulation_read_input(entry, ahead->memory, why, note_command, ahead);
    }
    if (!sound) pending_names_clear(ahead);
    return sound;
}

void pending_names_clear(pending_names *ahead) {
    arena_destroy(ahead->memory);
    *ahead = (pending_names){0};
}
