// Describes plain definition structs, member by member, so that one table row serves the scene
// reader, the script parser, the writers and every form. The rows are in the catalogue.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Each comment starts with the C type of the member.
typedef enum field_type {
    FIELD_NUMBER,     // float, within min..max
    FIELD_INTEGER,    // uint32_t, within min..max
    FIELD_FLAG,       // bool
    FIELD_CHOICE,     // int: an index into `choices`. "true" and "false" there are JSON booleans
    FIELD_TEXT,       // const char *, kept as it is; at most `max` characters where that is not 0
    FIELD_NAME,       // const char *, trimmed and not empty: a signal's, a variable's, a rule's
    FIELD_ID,         // const char *: gives a thing its id
    FIELD_REFERENCE,  // const char *: one of what `accepts` allows, spelled as it was declared
    FIELD_KIND,       // const char *: a prop kind, spelled as it was declared
    FIELD_POSE,       // const char *: a pose, likewise
    FIELD_CLIP,       // const char *: a clip or a pose, likewise
    FIELD_FIGURE,     // const char *: a figure, likewise
    FIELD_KEY,        // const char *: a KeyboardEvent.code
    FIELD_COLOR,      // rgba
    FIELD_POINT,      // vec2, each part within min..max
    FIELD_PLACE,      // vec2: a point, or a bare x, which leaves y a NaN
    FIELD_POINTS,     // def_list of vec2, each part within min..max
    FIELD_NAMES,      // def_list of const char *
    FIELD_VALUE,      // value
    FIELD_VARIABLES,  // def_list of named_value, from an object
    FIELD_EMBEDDED,   // a struct of record `of`, in place
    FIELD_OBJECT,     // const void *: a struct of record `of`, or of a member of `family`
    FIELD_LIST,       // def_list of structs of `of`, side by side, or of pointers for a `family`
    FIELD_MAP,        // def_list of named_def, from an object of records `of`
    FIELD_SCRIPT,     // def_list of pointers to commands, from script text or an array of lines
    FIELD_CHANGE,     // const change *: the `value` of `set`, read as its `property` needs
    FIELD_ENTRY,      // const char *: a name on its `shelf`, spelled as it was declared
    FIELD_REFERENCES, // def_list of const char *: one reference, or a list of them
} field_type;

typedef enum field_flag {
    FIELD_REQUIRED = 1 << 0,
    FIELD_OPTIONAL = 1 << 1,    // has no default: leaving it out means something of its own
    FIELD_ALTERNATIVE = 1 << 2, // stands in for the field before it, and shares its script slot
    FIELD_CHANGES = 1 << 3,     // `set` may change it
} field_flag;

// What a reference may name. The first six are also the kinds of thing, as 1 << thing_kind.
typedef enum reference_flag {
    REFER_STICKMAN = 1 << 0,
    REFER_PROP = 1 << 1,
    REFER_SOLID = 1 << 2,
    REFER_ZONE = 1 << 3,
    REFER_LABEL = 1 << 4,
    REFER_SCENERY = 1 << 5,
    REFER_WORLD = 1 << 6,
    REFER_CAMERA = 1 << 7,
    REFER_FLOOR = 1 << 8,
    REFER_POINTER = 1 << 9,
    REFER_STAGE = 1 << 10,
    REFER_GROUP = 1 << 11, // "kind:NAME" and "tag:NAME"
    REFER_LINK = 1 << 12,
    REFER_MOVER = REFER_STICKMAN | REFER_PROP,
    REFER_THING = REFER_MOVER | REFER_SOLID | REFER_ZONE | REFER_LABEL | REFER_SCENERY,
} reference_flag;

typedef struct field {
    const char *name, *help, *unit;
    // Both are optional, and are for its record's `phrase`: the words that stand for it where it
    // is left out, such as "anyone", and a whole other phrase for where it is given.
    const char *left_out, *phrase;
    field_type type;
    unsigned flags, accepts;
    size_t offset;
    double min, max;
    // The default of a number, integer, flag, choice or colour, or of both parts of a point.
    double initial;
    int most;                   // the longest that a list may be, where that is not 0
    const char *const *choices; // ends with NULL
    const char *shelf;          // the scene's key that declares the names, besides the library's
    const struct record *of;
    const struct family *family;
} field;

// What is wrong with a definition as a whole; `key` is the field to blame, or NULL.
typedef struct complaint {
    const char *key, *message;
} complaint;

typedef struct record {
    const char *name, *help;
    const char *phrase; // how it reads in a sentence, such as "{source} picks up {target}"
    size_t size;
    const field *fields;
    int field_count;
    int tag; // its value in the enum of its family, where that has one
    // Optional; runs once the fields are read. A NULL message accepts the definition.
    complaint (*check)(const void *def);
} record;

// Records whose structs start alike, chosen between by the key "type".
typedef struct family {
    const char *name;
    const record *const *members;
    int member_count;
    const record *common; // fields that every member has besides its own; may be NULL
} family;

typedef struct def_list {
    const void *items;
    int count;
} def_list;

// A number given as "$name" or "$(formula)": the float at `offset` takes its value when it is used.
typedef struct binding {
    const field *field;
    size_t offset;
    const char *variable;          // all that follows the $
    const struct formula *formula; // or NULL
    const struct binding *next;
} binding;

enum { DEFINITION_MAX_BYTES = 640 };

// The first member of every struct that a record describes.
typedef struct definition {
    const record *record;
    const binding *bindings;
    uint8_t given[DEFINITION_MAX_BYTES / 8]; // a bit for each member's offset
} definition;

typedef enum value_kind {
    VALUE_NONE,
    VALUE_NUMBER,
    VALUE_FLAG, // `number` is 0 or 1
    VALUE_TEXT,
    VALUE_VARIABLE, // "$name" or "$(formula)": `text` is all that follows the $
} value_kind;

typedef struct value {
    value_kind kind;
    const char *text;
    double number;
    const struct formula *formula; // or NULL
} value;

typedef struct named_value {
    const char *name;
    value value;
} named_value;

typedef struct named_def {
    const char *name;
    const void *def;
} named_def;

// Zeroes `def`, then fills in the defaults of `type`, embedded records included.
void definition_init(void *def, const record *type);
bool definition_has(const void *def, size_t offset);
void definition_mark(void *def, size_t offset, bool given);
// Copies one member, and whether it was given, between structs of the same type.
void definition_copy_field(void *to, const void *from, const field *member);
// Whether it is a number, a point or a colour.
bool field_can_blend(const field *member);
// Takes such a member of `def` that share of the way back to its value in `from`.
void definition_blend_field(void *def, const void *from, const field *member, float share);
// Takes from `parent` each member that it gives and `def` does not.
void definition_inherit(void *def, const void *parent);
const field *record_field(const record *type, const char *name);
// Whether leaving it out gives its `initial`.
bool field_has_default(const field *member);
// In a list of structs that lie side by side.
const void *def_list_at(def_list items, int index);
// In a list of named_def: the first of that name, or NULL. `name` may be NULL.
const named_def *def_list_find(def_list entries, const char *name);
// In the list that a FIELD_LIST or a FIELD_SCRIPT holds.
const void *field_list_at(const field *member, def_list items, int index);

#define GIVEN(def, member)                                                                         \
    definition_has(def, (size_t)((const char *)&(def)->member - (const char *)(def)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define FIELDS(array) .fields = (array), .field_count = COUNT_OF(array)
