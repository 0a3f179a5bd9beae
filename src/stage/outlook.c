#include "stage/outlook.h"

#include <string.h>

typedef struct survey {
    outlook *ahead;
    const performance *show;
} survey;

int outlook_rule_index(const outlook *ahead, const char *id) {
    for (int i = 0; i < ahead->rules.count; i++) {
        if (strcmp(((const rule_def *)ahead->rules.items[i])->id, id) == 0) return i;
    }
    return -1;
}

static void note_live_rules(void *context) {
    const survey *job = context;
    const director *boss = job->show->boss;
    for (int i = 0; i < director_rule_count(boss); i++) {
        list_add(&job->ahead->rules, (void *)director_rule(boss, i));
        directory_declare(&job->ahead->names, director_rule(boss, i));
    }
}

static void note_command(void *context, const input *entry, const command *order, pool *source) {
    (void)entry;
    outlook *ahead = context;
    directory_declare(&ahead->names, order);
    const command_type *type = command_type_of(order);
    if (order->rule) {
        pool_retain(source);
        int index = outlook_rule_index(ahead, order->rule->id);
        if (type == &ADD_RULE_COMMAND && index < 0) list_add(&ahead->rules, (void *)order->rule);
        if (type == &UPDATE_RULE_COMMAND && index >= 0) {
            ahead->rules.items[index] = (void *)order->rule;
        }
    } else if (type == &REMOVE_RULE_COMMAND || type == &MOVE_RULE_COMMAND) {
        int index = outlook_rule_index(ahead, order->name);
        if (index < 0) return;
        if (type == &MOVE_RULE_COMMAND) list_move(&ahead->rules, index, order->index);
        if (type == &REMOVE_RULE_COMMAND) list_remove_at(&ahead->rules, index);
    }
}

static bool start(outlook *ahead, const performance *show) {
    ahead->memory = arena_create(show->options.memory_limit);
    ahead->names = (directory){.outer = &show->file.names, .live = director_world(show->boss)};
    ahead->noted = take_after(&show->recorded, performance_tick(show));
    return ahead->memory && arena_run(ahead->memory, note_live_rules, &(survey){ahead, show});
}

bool outlook_update(outlook *ahead, const performance *show, refusal *why) {
    bool sound = ahead->memory || start(ahead, show) || refuse_for_memory(why);
    // After seeking back, a new command would replace the inputs ahead, so they do not count.
    size_t end = take_after(&show->recorded, performance_tick(show) + 1);
    for (; sound && ahead->noted < end && !performance_is_rewound(show); ahead->noted++) {
        const input *entry = &show->recorded.inputs[ahead->noted];
        sound = performance_read_input(entry, ahead->memory, why, note_command, ahead);
    }
    if (!sound) outlook_clear(ahead);
    return sound;
}

void outlook_clear(outlook *ahead) {
    arena_destroy(ahead->memory);
    *ahead = (outlook){0};
}
