#include "format/write/write_state.h"

#include "catalogue/catalogue.h"
#include "director/minds/mind.h"
#include "format/write/write_definition.h"
#include "format/write/writer.h"
#include "sound/sound_library.h"
#include "world/report.h"
#include "world/state/wording.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

enum { QUEUE_ENTRIES_SHOWN = 32 };

static void write_holding(buffer *out, const stickman_report *report) {
    open_object(out, "holding");
    for (int hand = 0; hand < SIDE_COUNT; hand++) {
        put_text(out, HAND_NAMES[hand], report->holding[hand]);
    }
    close_object(out);
}

static void write_limbs(buffer *out, const stickman_report *report) {
    open_object(out, "planted");
    for (int which = 0; which < SIDE_COUNT; which++) {
        put_flag(out, HAND_NAMES[which], report->planted[which]);
    }
    close_object(out);
    open_object(out, "joints");
    for (int i = 0; i < JOINT_COUNT; i++) put_point(out, JOINT_NAMES[i], report->joints[i]);
    put_point(out, "chest", report->chest);
    close_object(out);
    write_holding(out, report);
}

static void write_work(buffer *out, const struct director *director, const stickman *man) {
    queue_entry entries[QUEUE_ENTRIES_SHOWN];
    int count = director_queue(director, man, entries, QUEUE_ENTRIES_SHOWN);
    int first = 0;
    while (first < count && !entries[first].running) first++;
    put_text(out, "action", first < count ? entries[first].order->head.record->name : NULL);
    put_text(out, "phase", first < count ? entries[first].phase : NULL);
    open_list(out, "queue");
    for (int i = 0; i < count; i++) {
        open_object(out, NULL);
        write_members(out, entries[i].order, &COMMANDS);
        put_flag(out, "running", entries[i].running);
        close_object(out);
    }
    close_list(out);
}

static void write_mind(buffer *out, const struct world *world, const mind *own) {
    const thing *focus = world_thing(world, own->focus);
    put_text(out, "focus", focus ? focus->id : NULL);
    open_list(out, "attention");
    for (int i = 0; i < ATTENTION_SPAN; i++) {
        const thing *noticed = world_thing(world, own->attention[i]);
        if (noticed) put_text(out, NULL, noticed->id);
    }
    close_list(out);
    put_text(out, "behavior", BEHAVIOR_NAMES[own->bids[own->winner].type]);
}

static void write_rope(buffer *out, const stickman_report *report) {
    if (!report->roped) {
        put_null(out, "rope");
        return;
    }
    open_object(out, "rope");
    put_point(out, "anchor", report->rope_anchor);
    put_number(out, "length", report->rope_length);
    close_object(out);
}

static void write_stickman(buffer *out, const struct director *director, const thing *item) {
    stickman_report report = stickman_describe((const stickman *)item);
    open_object(out, NULL);
    put_text(out, "id", item->id);
    put_text(out, "state", STATE_NAMES[report.state]);
    put_number(out, "blend", report.blend);
    put_point(out, "position", report.position);
    put_point(out, "velocity", report.velocity);
    put_text(out, "facing", FACING_NAMES[report.facing]);
    write_work(out, director, (const stickman *)item);
    write_limbs(out, &report);
    put_text(out, "carrying", report.carrying);
    put_text(out, "seat", report.seat);
    put_text(out, "speech", report.speech);
    put_text(out, "mood", MOOD_NAMES[report.mood]);
    write_mind(out, director_world(director), report.mind);
    write_rope(out, &report);
    close_object(out);
}

static void write_prop(buffer *out, const thing *item) {
    prop_report report = prop_describe((const prop *)item);
    open_object(out, NULL);
    put_text(out, "id", item->id);
    put_point(out, "position", report.position);
    put_number(out, "rotation_deg", report.rotation_deg);
    put_point(out, "center", report.center);
    put_point(out, "grip", report.grip);
    put_point(out, "velocity", report.velocity);
    put_number(out, "spin_deg", report.spin_deg);
    put_text(out, "held_by", report.held_by);
    close_object(out);
}

static void write_variables(buffer *out, const list *variables) {
    open_object(out, "variables");
    for (int i = 0; i < variables->count; i++) {
        const named_value *variable = variables->items[i];
        put_key(out, variable->name);
        write_value(out, NULL, variable->value);
    }
    close_object(out);
}

static void write_text(buffer *out, const struct world *world, const char *text) {
    wording words;
    wording_fill(&words, world, text);
    put_text(out, "text", words.text);
}

static void write_picture(buffer *out, const struct director *director) {
    const struct world *world = director_world(director);
    const struct film *film = director_film(director);
    put_number(out, "screen_time", film->clock.ticks / TICKS_PER_SECOND);
    bounds seen = shot_fitted(director_camera(director)->now, world_aspect(world));
    open_object(out, "camera");
    put_point(out, "center", bounds_center(seen));
    put_number(out, "width", bounds_size(seen).x);
    put_number(out, "height", bounds_size(seen).y);
    close_object(out);
    open_list(out, "labels");
    for (int i = 0; i < world->things[THING_LABEL].count; i++) {
        const label *sign = world->things[THING_LABEL].items[i];
        open_object(out, NULL);
        put_text(out, "id", sign->base.id);
        write_text(out, world, sign->def.text);
        put_point(out, "position", sign->base.def->position);
        if (thing_is_pinned(&sign->base))
            write_field(out, "anchor", record_field(&LABEL_RECORD, "anchor"), &sign->def);
        close_object(out);
    }
    close_list(out);
    open_object(out, "captions");
    for (int i = 0; i < CAPTION_STYLE_COUNT; i++) {
        if (film->captions[i].text) put_text(out, CAPTION_STYLE_NAMES[i], film->captions[i].text);
    }
    close_object(out);
}

void write_sounds(buffer *out, const char *key, const struct director *director) {
    static const char *const ROLE_NAMES[] = {"effect", "music", "speech"};
    const soundtrack *track = &director_film(director)->sound;
    open_list(out, key);
    for (const sound_voice *it = track->voices; it < track->voices + track->count; it++) {
        if (it->fade == 0) continue;
        open_object(out, NULL);
        put_number(out, "id", it->id);
        put_text(out, "name", it->name);
        put_text(out, "role", ROLE_NAMES[it->role]);
        put_flag(out, "asset", it->sound >= LIBRARY_SOUNDS);
        put_flag(out, "automatic", it->is_automatic);
        put_flag(out, "loop", it->loops);
        put_number(out, "offset", it->offset);
        put_number(out, "duration", it->duration);
        put_number(out, "rate", it->rate);
        put_number(out, "gain", it->gain);
        put_number(out, "pan", it->pan);
        close_object(out);
    }
    close_list(out);
}

void write_state(buffer *out, const struct director *director) {
    const struct world *world = director_world(director);
    open_object(out, NULL);
    put_text(out, "type", "state");
    put_number(out, "tick", world->tick);
    put_hex(out, "hash", "", director_hash(director), 16);
    write_variables(out, &world->variables);
    open_list(out, "stickmen");
    const list *stickmen = &world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) write_stickman(out, director, stickmen->items[i]);
    close_list(out);
    open_list(out, "props");
    const list *props = &world->things[THING_PROP];
    for (int i = 0; i < props->count; i++) write_prop(out, props->items[i]);
    close_list(out);
    write_picture(out, director);
    write_sounds(out, "sounds", director);
    close_object(out);
}

void write_preview(buffer *out, const path_preview *preview, const char *verdict) {
    open_object(out, NULL);
    open_list(out, "points");
    for (int i = 0; i < preview->count; i++) put_point(out, NULL, preview->points[i]);
    close_list(out);
    put_flag(out, verdict, preview->reaches);
    close_object(out);
}

void write_thing_briefly(buffer *out, const thing *item) {
    open_object(out, NULL);
    put_text(out, "id", item->id);
    put_point(out, "position", thing_position(item));
    if (item->kind == THING_STICKMAN) {
        stickman_report report = stickman_describe((const stickman *)item);
        put_text(out, "state", STATE_NAMES[report.state]);
        write_holding(out, &report);
    }
    close_object(out);
}
