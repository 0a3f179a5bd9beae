#include "format/write/write_uses.h"

#include "base/name_table.h"
#include "catalogue/catalogue.h"
#include "director/commands/cast.h"
#include "director/commands/commands.h"
#include "director/commands/filming.h"
#include "director/minds/controls.h"
#include "format/write/writer.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

#include <string.h>

typedef struct uses {
    const struct director *director;
    buffer *out; // has the list of keys open
    name_table keys, buttoned;
    list buttons;
    bool any_key, clicks, pointer, behaviors, shots, sounds;
} uses;

static void note_definition(uses *found, const void *def);

static void note_key(uses *found, const char *key, bool needs_button) {
    found->any_key |= !key;
    if (!key) return;
    if (needs_button && !name_table_exact(&found->buttoned, key)) {
        name_table_add(&found->buttoned, key, found);
        list_add(&found->buttons, (void *)key);
    }
    if (name_table_exact(&found->keys, key)) return;
    name_table_add(&found->keys, key, found);
    put_text(found->out, NULL, key);
}

static void note_controls(uses *found, const stickman_def *def) {
    for (control which = 0; which < CONTROL_COUNT; which++) {
        const char *named = def->controls.keys[which];
        if (!controls_offer(def, which)) continue;
        // Crawling needs no key, so these two are shown only where there is a ladder.
        bool is_shown =
            which < CONTROL_UP || named || director_world(found->director)->ladders.count;
        note_key(found, controls_main_key(def, which), is_shown);
        if (!named) note_key(found, USUAL_KEYS[which][1], false);
    }
}

static void note_change(uses *found, const change *changes) {
    for (int i = 0; i < SUBJECT_COUNT; i++) {
        if (changes->subjects[i].def) note_definition(found, changes->subjects[i].def);
    }
}

static void note_field(uses *found, const void *def, const field *member) {
    const void *at = (const char *)def + member->offset;
    const record *type = ((const definition *)def)->record;
    // The `key` command presses one, where a pattern or a condition asks about one.
    if (member->type == FIELD_KEY && type != &KEY_COMMAND.record) {
        note_key(found, *(const char *const *)at, true);
    }
    if (!definition_has(def, member->offset)) return;
    found->sounds |= member->shelf && strcmp(member->shelf, "sounds") == 0;
    if (type == SUBJECT_RECORDS[SUBJECT_WORLD]) found->sounds |= ((const world_def *)def)->sounds;
    if (member->type == FIELD_REFERENCE && *(const char *const *)at) {
        found->pointer |= strcmp(*(const char *const *)at, "pointer") == 0;
    }
    if (member->type == FIELD_OBJECT) note_definition(found, *(const void *const *)at);
    if (member->type == FIELD_CHANGE) note_change(found, *(const change *const *)at);
    if (member->type != FIELD_LIST && member->type != FIELD_SCRIPT) return;
    const def_list *items = at;
    for (int i = 0; i < items->count; i++) note_definition(found, field_list_at(member, *items, i));
}

static void note_definition(uses *found, const void *def) {
    const record *type = ((const definition *)def)->record;
    if (type == &RULE_RECORD && !((const rule_def *)def)->enabled) return;
    found->clicks |= type == EVENTS.members[EVENT_CLICKED];
    found->behaviors |= type == &BEHAVIOR_RECORD;
    found->shots |= type == &SHOT_COMMAND.record || type == &FADE_COMMAND.record ||
                    type == &SHAKE_COMMAND.record;
    any_thing_def complete;
    if (type == &STICKMAN_RECORD || type == &PROP_RECORD) {
        def = memcpy(&complete, def, type->size);
        cast_complete(found->director, type == &PROP_RECORD ? THING_PROP : THING_STICKMAN,
                      &complete);
    }
    if (type == &STICKMAN_RECORD) note_controls(found, def);
    for (int i = 0; i < type->field_count; i++) note_field(found, def, &type->fields[i]);
}

// A host may have spawned or changed them.
static void note_live_things(uses *found) {
    const list *things = director_world(found->director)->things;
    for (int i = 0; i < things[THING_STICKMAN].count; i++) {
        note_definition(found, &((const stickman *)things[THING_STICKMAN].items[i])->def);
    }
    for (int i = 0; i < things[THING_PROP].count; i++) {
        note_definition(found, &((const prop *)things[THING_PROP].items[i])->def);
    }
}

void write_uses(buffer *out, const struct director *director, const scene_def *scene,
                const list *rules) {
    uses found = {director, out};
    open_object(out, NULL);
    open_list(out, "keys");
    note_field(&found, scene, record_field(&SCENE_RECORD, "stickmen"));
    note_field(&found, scene, record_field(&SCENE_RECORD, "props"));
    note_field(&found, scene, record_field(&SCENE_RECORD, "script"));
    for (int i = 0; i < rules->count; i++) note_definition(&found, rules->items[i]);
    note_live_things(&found);
    close_list(out);
    open_list(out, "buttons");
    for (int i = 0; i < found.buttons.count; i++) put_text(out, NULL, found.buttons.items[i]);
    close_list(out);
    put_flag(out, "any_key", found.any_key);
    put_flag(out, "clicks", found.clicks);
    put_flag(out, "pointer", found.pointer);
    put_flag(out, "draggable", director_world(director)->def.draggable);
    put_flag(out, "behaviors", found.behaviors);
    put_flag(out, "shots", found.shots);
    put_flag(out, "sounds", found.sounds || director_world(director)->def.sounds);
    close_object(out);
}
