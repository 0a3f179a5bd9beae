// Commands that change what is on stage: spawn, remove and restart.
#include "base/arena.h"
#include "base/work.h"
#include "director/commands/cast.h"
#include "director/commands/commands.h"
#include "director/run/rows.h"
#include "director/run/sequence.h"
#include "world/attachments/link.h"

#include <stdio.h>
#include <string.h>

static const int LIMITS[THING_KIND_COUNT] = {MAX_STICKMEN, MAX_PROPS,  MAX_SOLIDS,
                                             MAX_ZONES,    MAX_LABELS, MAX_SCENERY};
enum { PROP_CROWD = 64, FIGURE_CROWD = 24 };

static bool is_taken(const struct world *world, const char *id) {
    return world_find(world, id) || link_find(world, id);
}

// Numbered through the run, so that an id is not taken over from a thing that has gone.
static char *unused_id(struct world *world, const char *stem) {
    size_t size = strlen(stem) + sizeof "_4294967295";
    char *id = mem_alloc(size);
    do {
        (void)snprintf(id, size, "%s_%u", stem, (unsigned)++world->made_up_ids);
    } while (is_taken(world, id));
    return id;
}

static void note_neighbour(physics_object *object, void *found) {
    list *near = found;
    if (near->count < PROP_CROWD && list_index(near, object) < 0) list_add(near, object);
}

// Things in one spot cost by the pair, so a runaway rule would stall the stage long before it met
// the limit on their number.
static bool is_crowded(const struct world *world, thing_kind kind, const any_thing_def *def) {
    if (kind > THING_PROP) return false;
    bool is_figure = kind == THING_STICKMAN;
    bounds spot = bounds_around(def->thing.position, is_figure ? def->stickman.height / 2 : 0.25F);
    list near = {0};
    physics_each_in(world->physics, spot, is_figure ? ROLE_RAGDOLL | ROLE_WALKER : ROLES_LOOSE,
                    note_neighbour, &near);
    bool crowded = near.count >= (is_figure ? FIGURE_CROWD : PROP_CROWD);
    list_free(&near);
    return crowded;
}

static status spawn_link(task *job) {
    const spawn_command *order = task_order(job);
    link_def def = *order->link;
    if (!bind_numbers(task_binder(job), &def)) return task_fail(job, REASON_BAD_VALUE);
    if (is_taken(job->world, def.id)) return task_fail(job, REASON_DUPLICATE_ID);
    if (job->world->links.count >= MAX_LINKS) return task_fail(job, REASON_OVER_LIMIT);
    for (int end = 0; end < 2; end++)
        def.ends[end] = bind_reference(def.ends[end], job->issuer->names);
    job->subject = def.id ? mem_copy_text(def.id) : unused_id(job->world, "link");
    def.id = job->subject;
    if (!link_add(job->world, &def)) return task_fail(job, REASON_TARGET_GONE);
    sequence_name(job->issuer, STAND_IN_SPAWNED, job->subject);
    return STATUS_SUCCEEDED;
}

status spawn_step(task *job) {
    const spawn_command *order = task_order(job);
    if (order->link) return spawn_link(job);
    thing_kind kind = 0;
    while (!order->things[kind]) kind++;
    any_thing_def def;
    memcpy(&def, order->things[kind], order->things[kind]->head.record->size);
    if (!bind_numbers(task_binder(job), &def)) return task_fail(job, REASON_BAD_VALUE);
    if (is_taken(job->world, def.thing.id)) return task_fail(job, REASON_DUPLICATE_ID);
    if (job->world->things[kind].count >= LIMITS[kind]) return task_fail(job, REASON_OVER_LIMIT);
    if (job->issuer->from_rule && is_crowded(job->world, kind, &def)) {
        return task_fail(job, REASON_BLOCKED);
    }

    bool has_kind = kind == THING_PROP && def.prop.kind;
    const char *stem = has_kind ? def.prop.kind : def.thing.head.record->name;
    job->subject = def.thing.id ? mem_copy_text(def.thing.id) : unused_id(job->world, stem);
    def.thing.id = job->subject;
    cast_add(job->director, kind, &def.thing, job->source);
    sequence_name(job->issuer, STAND_IN_SPAWNED, job->subject);
    return STATUS_SUCCEEDED;
}

static bool names_a_group(const char *reference) {
    return strncmp(reference, "kind:", 5) == 0 || strncmp(reference, "tag:", 4) == 0;
}

static status remove_step(task *job) {
    const char *selector = job->order->target_id;
    linkage *joining = link_find(job->world, selector);
    if (joining) {
        link_remove(job->world, joining);
        return STATUS_SUCCEEDED;
    }
    if (!names_a_group(selector)) {
        thing *item = task_target(job, REFER_THING);
        if (!item) return task_fail(job, REASON_TARGET_GONE);
        cast_remove(job->director, item);
        return STATUS_SUCCEEDED;
    }
    // Each parallel one gets less, or they would add up.
    uint64_t until =
        work_done() + 2ULL * WORK_PILE / (job->ticks > 1 ? job->director->stage_tasks.count : 1);
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        const list *things = &job->world->things[kind];
        for (int i = things->count - 1; i >= 0; i--) {
            if (!thing_is(things->items[i], selector)) continue;
            cast_remove(job->director, things->items[i]);
            if (work_done() >= until) return STATUS_RUNNING;
        }
    }
    return STATUS_SUCCEEDED;
}

static const field REMOVE_FIELDS[] = {
    {TARGET_PARAMETER("target_id"), .accepts = REFER_THING | REFER_GROUP | REFER_LINK,
     .flags = FIELD_REQUIRED, .help = "One thing or link, or all of a kind or a tag."}};
const command_type REMOVE_COMMAND = {
    {COMMAND(command, "remove", "remove {target_id}", "Takes things off the stage."),
     FIELDS(REMOVE_FIELDS)},
    .actor = ACTOR_AS_TARGET,
    .step = remove_step};

typedef struct restart_command {
    command base;
    uint32_t seed;
} restart_command;

// A large scene cannot be set up in parts, so it is given some ticks before the next time.
static status restart_step(task *job) {
    const restart_command *order = task_order(job);
    if (job->world->tick < job->director->next_restart && !job->issuer->from_host)
        return STATUS_RUNNING;
    uint64_t before = work_done();
    sequences_cancel(job->director, job);
    cast_set_up(job->director, GIVEN(order, seed) ? order->seed : job->director->scene->seed);
    job->director->next_restart = job->world->tick + (uint32_t)((work_done() - before) / WORK_PILE);
    return STATUS_SUCCEEDED;
}

static const field RESTART_FIELDS[] = {{PARAMETER(restart_command, seed, INTEGER), ANY_SEED,
                                        .flags = FIELD_OPTIONAL,
                                        .help = "A new seed; left out, the scene's."}};
const command_type RESTART_COMMAND = {
    {COMMAND(restart_command, "restart", "restart the scene",
             "Puts the scene back as loaded, and cancels all else under way. The ticks count on."),
     FIELDS(RESTART_FIELDS)},
    .step = restart_step};
