#include "invariants.h"

#include "figure/figure.h"
#include "figure/moves/borne.h"
#include "format/json/json.h"
#include "format/json/text.h"
#include "stage/drawing.h"
#include "stage/stage.h"
#include "world/attachments/anchor.h"
#include "world/attachments/link.h"
#include "world/report.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Things are removed a little past the edge.
static const float FURTHEST = WORLD_RADIUS + 100;

void breach(const char *claim, const char *about) {
    (void)fflush(stdout);
    (void)fprintf(stderr, "breach: %s: %.300s\n", claim, about);
    abort();
}

void check_json_lines(const char *text) {
    MUST(text, "a reply");
    while (*text) {
        const char *end = NULL;
        cJSON *line = cJSON_ParseWithLengthOpts(text, strcspn(text, "\n"), &end, false);
        MUST(line && (*end == '\n' || !*end), text);
        cJSON_Delete(line);
        for (uint32_t code = 0; text < end; text += utf8_read(text, &code)) {
            MUST(utf8_read(text, &code) && code >= ' ', text);
        }
        text += *text == '\n';
    }
}

void check_refusal(const stickstage *stage) {
    const stickstage_error *error = stickstage_last_error(stage);
    MUST(*error->code && *error->message, error->path);
    const char *texts[] = {error->message, error->path};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        uint32_t code = 0;
        for (const char *at = texts[i]; *at; at += utf8_read(at, &code)) {
            MUST(utf8_read(at, &code) && code >= ' ', texts[i]);
        }
    }
}

static bool is_finite(vec2 point) {
    return isfinite(point.x) && isfinite(point.y);
}

static bool is_in_world(vec2 point) {
    return fabsf(point.x) < FURTHEST && fabsf(point.y) < FURTHEST;
}

static bool is_on_stage(const struct world *now, const thing *item) {
    return world_thing(now, item->serial) == item && world_find(now, item->id) == item;
}

static void check_stickman(const struct world *now, const stickman *man) {
    const char *id = man->base.id;
    stickman_report report = stickman_describe(man);
    MUST(is_in_world(report.position) && is_finite(report.velocity), id);
    MUST(report.blend >= 0 && report.blend <= 1, id);
    for (int i = 0; i < JOINT_COUNT; i++) MUST(is_finite(report.joints[i]), id);
    for (side which = 0; which < SIDE_COUNT; which++) {
        const prop *held = man->hands[which].item;
        if (!held) continue;
        MUST(is_on_stage(now, &held->base), id);
        MUST(held->holder == man, id);
        MUST(held->hand == which || prop_is_heavy(held), id);
    }
    const stickman *partner = man->pair.partner;
    MUST(!partner || (is_on_stage(now, &partner->base) && partner->pair.partner == man &&
                      partner->pair.leads != man->pair.leads),
         id);
    MUST(!man->pair.carries || figure_is_in_move(partner->body, &BORNE_MOVE), id);
    const prop *seat = man->seat.item;
    MUST(!seat || (is_on_stage(now, &seat->base) && list_index(&seat->sitters, man) >= 0), id);
    MUST((man->rope.phase != ROPE_NONE) == (list_index(&now->ropers, man) >= 0), id);
    MUST(!report.roped || (is_finite(report.rope_anchor) && isfinite(report.rope_length)), id);
    MUST(man->rope.phase != ROPE_HELD || anchor_exists(now, man->rope.end), id);
}

static void check_prop(const struct world *now, const prop *item) {
    const char *id = item->base.id;
    prop_report report = prop_describe(item);
    MUST(is_in_world(report.position), id);
    MUST(is_finite(report.center) && is_finite(report.grip) && is_finite(report.velocity), id);
    MUST(isfinite(report.rotation_deg) && isfinite(report.spin_deg), id);
    for (int i = 0; i < item->sitters.count; i++) {
        const stickman *sitter = item->sitters.items[i];
        MUST(is_on_stage(now, &sitter->base) && sitter->seat.item == item, id);
    }
    if (!item->holder) return;
    MUST(is_on_stage(now, &item->holder->base), id);
    MUST(item->holder->hands[item->hand].item == item, id);
}

static void check_owner(physics_object *object, void *now) {
    const thing *owner = object_owner(object);
    MUST(!owner || is_on_stage(now, owner), "a body");
}

void check_world(const stickstage *stage) {
    struct world *now = director_world(stage->simulation->director);
    for (thing_kind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < now->things[kind].count; i++) {
            const thing *item = now->things[kind].items[i];
            MUST(is_on_stage(now, item), item->id);
            if (kind == THING_STICKMAN) check_stickman(now, (const stickman *)item);
            if (kind == THING_PROP) check_prop(now, (const prop *)item);
        }
    }
    for (int i = 0; i < now->links.count; i++) {
        const linkage *joining = now->links.items[i];
        for (int end = 0; end < 2; end++) MUST(anchor_exists(now, joining->ends[end]), "a link");
    }
    for (int i = 0; i < now->variables.count; i++) {
        const named_value *variable = now->variables.items[i];
        MUST(isfinite(variable->value.number), variable->name);
    }
    physics_each_in(now->physics, bounds_around(v2(0, 0), FURTHEST), ~0U, check_owner, now);
}

void check_outputs(stickstage *stage) {
    check_json_lines(stickstage_state(stage));
    viewport port = {.width = 640, .height = 360, .between = 0.5F, .overlays = ~0U};
    const draw_list *picture = stickstage_draw(stage, &port);
    MUST(is_finite(picture->frame.center), "the camera");
    MUST(isfinite(picture->frame.pixels_per_metre), "the camera");
    for (size_t i = 0; i < picture->count; i++) {
        const draw_command *mark = &picture->commands[i];
        MUST(isfinite(mark->size), "the picture");
        for (int k = 0; k < mark->point_count; k++) MUST(is_finite(mark->points[k]), "the picture");
    }
}
