// Reads one JSON document into definitions, as the catalogue's records direct. As it reads, it
// puts the document itself into canonical spelling. A refusal jumps straight out of reader_run,
// so the reader owns all the heap memory in use.
#pragma once

#include "base/arena.h"
#include "base/pool.h"
#include "base/random.h"
#include "format/json/json.h"
#include "format/values/directory.h"

#include <setjmp.h>

enum { MAX_SCRIPT_NESTING = 3 };

// A script under way. The `valueint` of each node of `line` is its offset in `text`.
typedef struct script_frame {
    cJSON *origin, *line;
    buffer text, word, pinned;
} script_frame;

// What the part being read may say.
typedef struct reading_scope {
    bool in_rule;      // "$source" and "$target"
    bool in_sequence;  // "$spawned"
    bool in_kind;      // only the library's kinds and figures
    const char *owner; // the stickman whose `actions` these are
} reading_scope;

// Start from a zeroed one with `why` set.
typedef struct reader {
    refusal *why;
    cJSON *root;
    pool *memory;           // what is read goes here
    const directory *names; // NULL takes every name as it is spelled
    const directory *hints; // without `names`, the clips that a refusal may suggest; may be NULL
    bool for_take;          // the document must come to mean the same without `names`
    bool takes_made_up_ids; // such as "ball_3", which only running the scene brings about
    bool root_is_script;    // faults are placed by the script's line and column alone
    bool root_is_scene;     // formulas may lean on its variables and positions
    bool saw_names;         // something was read that `names` would have a say in

    reading_scope scope;
    int respellings, last_made_up_rule;
    int formula_chain; // how many formulas are being folded, one for the sake of another
    random_source rng; // for those
    script_frame scripts[MAX_SCRIPT_NESTING];
    int script_depth;
    buffer scratch;
    jmp_buf *escape;
    const cJSON *blamed;
} reader;

// Decodes and parses the document, which counts as nested `depth` deep already.
bool reader_open(reader *r, const void *bytes, size_t size, int depth);
// Makes a document that is just this text.
bool reader_open_text(reader *r, const void *bytes, size_t size);
// Runs `work` in `memory`. Returns false, with `why` filled in, if it refused or memory ran out.
bool reader_run(reader *r, arena *memory, void (*work)(reader *r, void *context), void *context);
void reader_close(reader *r);

// Lengthens its path by a key, or where that is NULL by an index.
void path_add_step(refusal *why, const char *key, int index);

// The rest is for use inside reader_run.

PRINTF_LIKE(4, 5)
_Noreturn void reader_refuse(reader *r, const cJSON *node, const char *code, const char *format,
                             ...);
_Noreturn void reader_refuse_type(reader *r, const cJSON *node, const char *wanted);
// Refuses for lack of memory unless `allocated`.
void reader_need(reader *r, bool allocated);
// Returns false, and lets reading go on, if `work` refuses.
bool reader_attempt(reader *r, void (*work)(reader *r, void *context), void *context);

// Trims the node's text, which must not be empty; a number stands for its digits. The result is
// the node's own.
const char *reader_word(reader *r, cJSON *node, const char *wanted);
void reader_set_text(reader *r, cJSON *node, const char *text);
// Sets the node's text to the name as it was declared.
void reader_respell(reader *r, cJSON *node, const char *name);
// The node on one line; it lasts until `scratch` is next used.
const char *reader_print(reader *r, cJSON *node);
