#include "format/values/read_formula.h"

#include "format/values/parse_formula.h"

#include <math.h>
#include <string.h>

// Formulas in a scene may lean on each other, but not in a circle.
enum { MAX_FORMULA_CHAIN = 16 };

bool is_formula(const cJSON *node) {
    return cJSON_IsString(node) && word_after(word_trim(node->valuestring).start, "$(");
}

static void check_thing(reader *r, cJSON *node, const formula_step *step) {
    suggestion search = {.typed = step->name};
    if (*step->name == '$') {
        bool of_event = strcmp(step->name, "$source") == 0 || strcmp(step->name, "$target") == 0;
        if (of_event ? r->scope.in_rule
                     : strcmp(step->name, "$spawned") == 0 && r->scope.in_sequence)
            return;
        refuse_formula(r, node, step->offset, "unknown_id", "%s stands for nothing here",
                       QUOTED(step->name));
    }
    if (word_is(step->name, "pointer") && step->operation <= FORMULA_Y) return;
    r->saw_names = true;
    // A take may name what only running the scene brings about.
    if (!r->names || r->takes_made_up_ids) return;
    if (directory_find(r->names, NAMES_THINGS, step->name).sorts & REFER_THING) return;
    directory_offer(r->names, NAMES_THINGS, REFER_THING, &search);
    refuse_formula(r, node, step->offset, "unknown_id", "no thing %s%s", QUOTED(step->name),
                   suggestion_hint(&search));
}

static double work_out(reader *r, cJSON *node, const formula *sum, formula_inputs from) {
    const formula_step *failed = NULL;
    double number = formula_evaluate(sum, from, &failed);
    if (!failed) return number;
    if (failed->name) {
        refuse_formula(r, node, failed->offset, "unknown_id",
                       "this is worked out as it is read, when %s has no number",
                       QUOTED(failed->name));
    }
    bool divides = failed->operation == FORMULA_DIVIDE || failed->operation == FORMULA_REMAINDER;
    refuse_formula(r, node, failed->offset, "not_finite", "%s",
                   divides ? "a division by zero" : "this number is too large to be finite");
}

const formula *read_formula(reader *r, cJSON *node) {
    const formula *sum = parse_formula(r, node);
    bool is_constant = true;
    for (const formula_step *step = sum->steps; step < sum->steps + sum->count; step++) {
        if (step->name && step->operation != FORMULA_VARIABLE) check_thing(r, node, step);
        is_constant &= !step->name && step->operation != FORMULA_RANDOM;
    }
    if (is_constant) work_out(r, node, sum, (formula_inputs){0});
    return sum;
}

static cJSON *member_alike(const cJSON *object, const char *name) {
    cJSON *alike = NULL;
    for (cJSON *item = cJSON_IsObject(object) ? object->child : NULL; item; item = item->next) {
        if (strcmp(item->string, name) == 0) return item;
        if (names_alike(item->string, name)) alike = item;
    }
    return alike;
}

static const cJSON *thing_written(const cJSON *scene, const char *name) {
    for (const cJSON *things = scene->child; things; things = things->next) {
        for (const cJSON *item = cJSON_IsArray(things) ? things->child : NULL; item;
             item = item->next) {
            const char *id = cJSON_GetStringValue(json_member(item, "id"));
            if (id && names_alike(id, name) && json_member(item, "position")) return item;
        }
    }
    return NULL;
}

static double number_written(reader *r, cJSON *node) {
    double number = NAN;
    if (is_formula(node)) fold_formula(r, node);
    if (cJSON_IsString(node)) json_number_in(word_trim(node->valuestring), &number);
    if (cJSON_IsBool(node)) return cJSON_IsTrue(node);
    return node && cJSON_IsNumber(node) ? node->valuedouble : number;
}

// Inside a rule or a command, a name would be taken to mean its value at that moment.
static double look_up_written(const void *context, const formula_step *step) {
    reader *r = (reader *)context;
    if (!r->root_is_scene || r->scope.in_rule || r->scope.in_sequence) return NAN;
    if (step->operation == FORMULA_VARIABLE) {
        return number_written(r, member_alike(json_member(r->root, "variables"), step->name));
    }
    const cJSON *item = thing_written(r->root, step->name);
    const cJSON *point = json_member(item, step->operation <= FORMULA_Y ? "position" : "velocity");
    if (!point) return item ? 0 : NAN;
    int axis = step->operation == FORMULA_Y || step->operation == FORMULA_VY;
    return number_written(r, cJSON_IsArray(point) ? cJSON_GetArrayItem(point, axis)
                                                  : json_member(point, axis ? "y" : "x"));
}

void fold_formula(reader *r, cJSON *node) {
    const formula *sum = parse_formula(r, node);
    if (r->formula_chain == MAX_FORMULA_CHAIN) {
        refuse_formula(r, node, 0, "too_deep",
                       "this leans on itself, or on a chain of over %d formulas",
                       MAX_FORMULA_CHAIN);
    }
    bool is_of_scene = r->root_is_scene && !r->scope.in_rule && !r->scope.in_sequence;
    for (const formula_step *step = sum->steps; step < sum->steps + sum->count; step++) {
        if (step->operation != FORMULA_RANDOM || is_of_scene) continue;
        refuse_formula(r, node, step->offset, "invalid",
                       "this is worked out as it is read, so it cannot be random");
    }
    r->formula_chain++;
    double number = work_out(r, node, sum, (formula_inputs){look_up_written, r, &r->rng});
    r->formula_chain--;
    json_set_number(node, number);
}
