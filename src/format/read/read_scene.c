#include "format/read/read_scene.h"

#include "catalogue/catalogue.h"
#include "format/read/library.h"
#include "format/read/read_collection.h"
#include "format/read/read_command.h"

#include <string.h>

typedef struct loading {
    scene_file *file;
    const scene_destination *to;
    library stock;
    const scene_def *draft;
    directory input_names, clips;
} loading;

static void check_version(reader *r) {
    const cJSON *node = json_member(r->root, "version");
    double version = cJSON_IsNumber(node) ? node->valuedouble : 0;
    if (cJSON_IsString(node)) json_number_in(word_trim(node->valuestring), &version);
    if (version <= SCENE_VERSION) return;
    reader_refuse(r, node, "newer_version",
                  "this scene is of a newer version, %s, and this Stickstage reads up to %d; "
                  "update Stickstage",
                  NUMERAL(version), SCENE_VERSION);
}

static void check_ids_in(reader *r, name_table *seen, const cJSON *items) {
    for (cJSON *item = items->child; item; item = item->next) {
        cJSON *id = json_member(item, "id");
        if (!id) continue;
        if (name_table_exact(seen, id->valuestring)) {
            reader_refuse(r, id, "duplicate_id", "duplicate id %s; each needs its own",
                          QUOTED(id->valuestring));
        }
        name_table_add(seen, id->valuestring, id);
    }
}

static void check_unique_ids(reader *r) {
    name_table things = {0};
    name_table rules = {0};
    for (const cJSON *item = r->root->child; item; item = item->next) {
        const field *member = record_field(&SCENE_RECORD, item->string);
        if (!member || member->type != FIELD_LIST || !member->of) continue;
        check_ids_in(r, member->of == &RULE_RECORD ? &rules : &things, item);
    }
}

static void declare_names(void *context) {
    loading *job = context;
    directory *names = &job->file->names;
    directory_declare(names, job->draft);
    library_declare(&job->stock, job->draft, names);
}

// Leaves a plain command, with the tick in its `valuedouble`.
static void lift_tick(reader *r, cJSON *input) {
    static const field TICK_FIELD = {.name = "tick", .max = MAX_TICK};
    if (!cJSON_IsObject(input)) reader_refuse_type(r, input, "an object in { }");
    cJSON *tick = json_member(input, "tick");
    if (!tick) reader_refuse(r, input, "missing_key", "each input needs its \"tick\"");
    input->valuedouble = read_integer(r, tick, &TICK_FIELD);
    cJSON_Delete(cJSON_DetachItemViaPointer(input, tick));
    if (json_member(input, "tick")) refuse_duplicate_key(r, json_member(input, "tick"));
}

static cJSON *first_input(reader *r) {
    const cJSON *inputs = json_member(r->root, "inputs");
    if (inputs && !cJSON_IsArray(inputs)) reader_refuse_type(r, inputs, "a list in [ ]");
    return inputs ? inputs->child : NULL;
}

static scene_def *read_whole(reader *r) {
    r->memory = pool_create();
    scene_def *scene = pool_alloc(r->memory, sizeof *scene);
    read_record(r, r->root, scene, &SCENE_RECORD, false);
    return scene;
}

static void learn_names(reader *r, void *context) {
    loading *job = context;
    check_version(r);
    library_declare_clips(&job->stock, r->root, &job->clips);
    r->hints = &job->clips;
    r->root_is_scene = true;
    const cJSON *seed = json_member(r->root, "seed");
    // Apart from the simulation's own numbers, which start from the seed itself.
    r->rng.state = ~(uint64_t)(cJSON_IsNumber(seed) && seed->valuedouble >= 0 &&
                                       seed->valuedouble <= UINT32_MAX
                                   ? seed->valuedouble
                                   : 0);
    job->draft = read_whole(r);
    r->root_is_scene = false;
    check_unique_ids(r);
    reader_need(r, arena_run(job->to->memory, declare_names, job));
    for (cJSON *input = first_input(r); input; input = input->next) {
        lift_tick(r, input);
        pool_release(r->memory);
        r->memory = pool_create();
        directory_declare(&job->input_names, read_command(r, input));
    }
}

static void read_in_earnest(reader *r, void *context) {
    loading *job = context;
    // Leaves out the rules in `inputs`, so that made-up rule ids are the same with any take.
    directory visible = {.tables[NAMES_THINGS] = job->input_names.tables[NAMES_THINGS],
                         .outer = &job->file->names};
    r->names = &visible;
    scene_def *scene = read_whole(r);
    job->draft = scene;
    reader_need(r, arena_run(job->to->memory, declare_names, job));
    library_add(&job->stock, r, scene);
    job->file->scene = scene;
}

static void read_inputs(reader *r, void *context) {
    loading *job = context;
    r->names = &job->input_names;
    r->for_take = r->takes_made_up_ids = true;
    for (cJSON *input = first_input(r); input; input = input->next) {
        r->memory = pool_create();
        read_command(r, input);
        pool_release(r->memory);
        uint32_t tick = input->valuedouble < 1 ? 1 : (uint32_t)input->valuedouble;
        reader_need(r, job->to->add_input(job->to->context, tick, reader_print(r, input)));
    }
    cJSON_DeleteItemFromObjectCaseSensitive(r->root, "inputs");
    cJSON_DeleteItemFromObjectCaseSensitive(r->root, "engine");
    json_print(&job->file->text, r->root);
    reader_need(r, !job->file->text.failed);
}

bool read_scene(scene_file *file, const scene_destination *to, const void *bytes, size_t size,
                refusal *why) {
    loading job = {.file = file, .to = to, .input_names.outer = &file->names};
    reader r = {.why = why};
    arena *scratch = arena_create(to->scratch_limit);
    bool accepted = library_open(&job.stock, why) && reader_open(&r, bytes, size, 0) &&
                    reader_run(&r, scratch, learn_names, &job) &&
                    reader_run(&r, to->memory, read_in_earnest, &job) &&
                    reader_run(&r, scratch, read_inputs, &job);
    reader_close(&r);
    library_close(&job.stock);
    arena_destroy(scratch);
    return accepted;
}
