#include "format/write/write_catalogue.h"

#include "catalogue/catalogue.h"
#include "director/rules/conditions.h"
#include "figure/clips/clip_definitions.h"
#include "figure/clips/expression.h"
#include "format/json/json_syntax.h"
#include "format/json/text.h"
#include "format/values/read_name.h"
#include "format/write/write_definition.h"
#include "format/write/writer.h"
#include "sound/sound_library.h"

enum { MAX_OBJECT_RECORDS = 64 };

static const char *const TYPE_NAMES[] = {
    [FIELD_NUMBER] = "number",
    [FIELD_INTEGER] = "integer",
    [FIELD_FLAG] = "flag",
    [FIELD_CHOICE] = "choice",
    [FIELD_TEXT] = "text",
    [FIELD_NAME] = "name",
    [FIELD_ID] = "id",
    [FIELD_REFERENCE] = "reference",
    [FIELD_KIND] = "kind",
    [FIELD_KEY] = "key",
    [FIELD_COLOR] = "color",
    [FIELD_POINT] = "point",
    [FIELD_PLACE] = "place",
    [FIELD_POINTS] = "points",
    [FIELD_NAMES] = "names",
    [FIELD_VALUE] = "value",
    [FIELD_VARIABLES] = "variables",
    [FIELD_EMBEDDED] = "object",
    [FIELD_OBJECT] = "object",
    [FIELD_LIST] = "list",
    [FIELD_MAP] = "map",
    [FIELD_SCRIPT] = "script",
    [FIELD_CHANGE] = "change",
    [FIELD_POSE] = "pose",
    [FIELD_CLIP] = "clip",
    [FIELD_FIGURE] = "figure",
    [FIELD_ENTRY] = "entry",
    [FIELD_REFERENCES] = "reference",
};

static const char *const ACTOR_NAMES[] = {[ACTOR_NONE] = "none",
                                          [ACTOR_STICKMAN] = "stickman",
                                          [ACTOR_OPTIONAL] = "optional",
                                          [ACTOR_AS_TARGET] = "target"};

static const struct {
    const char *name;
    int most;
} LIMITS[] = {
    {"scene_bytes", MAX_INPUT_BYTES},
    {"nesting", MAX_NESTING},
    {"stickmen", MAX_STICKMEN},
    {"props", MAX_PROPS},
    {"solids", MAX_SOLIDS},
    {"zones", MAX_ZONES},
    {"labels", MAX_LABELS},
    {"scenery", MAX_SCENERY},
    {"links", MAX_LINKS},
    {"variables", MAX_VARIABLES},
    {"rules", MAX_RULES},
    {"kinds", MAX_KINDS},
    {"poses", MAX_CLIPS},
    {"clips", MAX_CLIPS},
    {"figures", MAX_FIGURES},
    {"backdrops", MAX_ART},
    {"scenery_kinds", MAX_ART},
    {"faces", MAX_FACES},
    {"garments", MAX_ART},
    {"assets", MAX_ASSETS},
    {"metres_from_origin", WORLD_RADIUS},
    {"text_characters", MAX_TEXT_CHARACTERS},
    {"waiting_actions", MAX_WAITING_ACTIONS},
    {"rule_sequences", MAX_RULE_SEQUENCES},
};

typedef union any_definition {
    definition head;
    double alignment;
    char bytes[DEFINITION_MAX_BYTES];
} any_definition;

typedef struct record_set {
    const record *records[MAX_OBJECT_RECORDS];
    int count;
} record_set;

static void describe_options(buffer *out, const field *member) {
    if (member->choices) {
        open_list(out, "choices");
        for (int i = 0; member->choices[i]; i++) put_text(out, NULL, member->choices[i]);
        close_list(out);
    }
    if (member->accepts) {
        open_list(out, "accepts");
        for (unsigned bit = 0; REFERENCE_NAMES[bit]; bit++) {
            if (member->accepts & 1U << bit) put_text(out, NULL, REFERENCE_NAMES[bit]);
        }
        close_list(out);
    }
    if (member->type == FIELD_REFERENCES) put_flag(out, "several", true);
    if (member->shelf) put_text(out, "shelf", member->shelf);
    if (member->of) put_text(out, "of", member->of->name);
    if (member->family) put_text(out, "family", member->family->name);
}

static void describe_field(buffer *out, const field *member, const any_definition *defaults) {
    open_object(out, NULL);
    put_text(out, "name", member->name);
    put_text(out, "type", TYPE_NAMES[member->type]);
    if (member->unit) put_text(out, "unit", member->unit);
    bool ranged = member->min != 0 || member->max != 0;
    if (ranged) put_number(out, "min", member->min);
    if (ranged || member->most) put_number(out, "max", ranged ? member->max : member->most);
    if (field_has_default(member)) write_field(out, "default", member, defaults);
    put_flag(out, "required", member->flags & FIELD_REQUIRED);
    put_flag(out, "alternative", member->flags & FIELD_ALTERNATIVE);
    put_flag(out, "changes", member->flags & FIELD_CHANGES);
    describe_options(out, member);
    if (member->left_out) put_text(out, "left_out", member->left_out);
    if (member->phrase) put_text(out, "phrase", member->phrase);
    put_text(out, "help", member->help);
    close_object(out);
}

static void describe_fields(buffer *out, const char *key, const record *type) {
    any_definition defaults = {.bytes = ""};
    definition_init(&defaults, type);
    open_list(out, key);
    for (int i = 0; i < type->field_count; i++) describe_field(out, &type->fields[i], &defaults);
    close_list(out);
}

static void describe_records(buffer *out, const char *key, const family *group) {
    open_list(out, key);
    for (int i = 0; i < group->member_count; i++) {
        const record *type = group->members[i];
        open_object(out, NULL);
        put_text(out, "name", type->name);
        put_text(out, "help", type->help);
        if (type->phrase) put_text(out, "phrase", type->phrase);
        if (group == &COMMANDS) {
            put_text(out, "actor", ACTOR_NAMES[((const command_type *)type)->actor]);
            put_flag(out, "queued", ((const command_type *)type)->queued);
        }
        describe_fields(out, "fields", type);
        close_object(out);
    }
    close_list(out);
}

static void gather_records(record_set *found, const record *type) {
    for (int i = 0; i < found->count; i++) {
        if (found->records[i] == type) return;
    }
    if (!type || found->count == MAX_OBJECT_RECORDS) return;
    found->records[found->count++] = type;
    for (int i = 0; i < type->field_count; i++) gather_records(found, type->fields[i].of);
}

static void describe_named(buffer *out, const char *key, def_list entries) {
    open_list(out, key);
    for (int i = 0; i < entries.count; i++) {
        const named_def *entry = (const named_def *)entries.items + i;
        open_object(out, NULL);
        put_text(out, "name", entry->name);
        write_members(out, entry->def, NULL);
        close_object(out);
    }
    close_list(out);
}

// The sets' art would be most of the catalogue.
static void describe_names(buffer *out, const char *key, def_list entries) {
    open_list(out, key);
    for (int i = 0; i < entries.count; i++) {
        open_object(out, NULL);
        put_text(out, "name", ((const named_def *)entries.items)[i].name);
        close_object(out);
    }
    close_list(out);
}

static void describe_sound(buffer *out, const char *name, float duration) {
    open_object(out, NULL);
    put_text(out, "name", name);
    put_number(out, "duration", duration);
    close_object(out);
}

static void describe_sounds(buffer *out, def_list assets) {
    open_list(out, "sounds");
    for (int i = 0; i < assets.count; i++) {
        const named_def *entry = (const named_def *)assets.items + i;
        const asset_def *def = entry->def;
        if (asset_is_sound(def)) describe_sound(out, entry->name, def->duration);
    }
    for (int i = 0; i < LIBRARY_SOUNDS; i++)
        describe_sound(out, SOUND_LIBRARY[i].name, library_sound_duration(i));
    close_list(out);
}

void write_catalogue(buffer *out, const scene_def *scene, const char *engine) {
    record_set objects = {0};
    gather_records(&objects, &SCENE_RECORD);
    open_object(out, NULL);
    put_number(out, "version", SCENE_VERSION);
    put_text(out, "engine", engine);
    describe_records(out, "commands", &COMMANDS);
    describe_fields(out, "command_fields", COMMANDS.common);
    describe_records(out, "triggers", &EVENTS);
    describe_records(out, "conditions", &CONDITIONS);
    describe_fields(out, "condition_fields", CONDITIONS.common);
    describe_records(out, "objects",
                     &(family){.members = objects.records, .member_count = objects.count});
    describe_named(out, "kinds", scene->kinds);
    describe_named(out, "poses", scene->poses);
    describe_named(out, "clips", scene->clips);
    describe_named(out, "faces", scene->faces);
    describe_named(out, "figures", scene->figures);
    describe_names(out, "backdrops", scene->art.backdrops);
    describe_names(out, "scenery_kinds", scene->art.scenery_kinds);
    describe_named(out, "garments", scene->art.garments);
    describe_names(out, "assets", scene->art.assets);
    describe_sounds(out, scene->art.assets);
    open_object(out, "limits");
    for (int i = 0; i < COUNT_OF(LIMITS); i++) put_number(out, LIMITS[i].name, LIMITS[i].most);
    close_object(out);
    close_object(out);
}
