// Snapshots: a header, the take, an image of the arena, and a seal. The image is full of
// addresses, so the seal ties it to the load that made it, and shows any damage.
#include "base/hash.h"
#include "stage/stage.h"

#include <string.h>

typedef struct snapshot_header {
    uint32_t furthest, input_count;
} snapshot_header;

// Each is followed by its command's text and a NUL.
typedef struct packed_input {
    uint32_t tick, ticket, pending, hover;
} packed_input;

static uint64_t seal_of(const struct simulation *simulation, const char *bytes, size_t size) {
    uint64_t seal = simulation->identity;
    size_t at = 0;
    // A word at a time, since an image runs to megabytes.
    for (uint64_t word = 0; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        seal = (seal ^ word) * 0x9e3779b97f4a7c15U;
        seal ^= seal >> 32;
    }
    for (; at < size; at++) hash_byte(&seal, (unsigned char)bytes[at]);
    return seal;
}

static void pack_take(buffer *out, const struct simulation *simulation) {
    snapshot_header header = {simulation->furthest, (uint32_t)simulation->recorded.count};
    buffer_add(out, &header, sizeof header);
    for (size_t i = 0; i < simulation->recorded.count; i++) {
        const input *entry = &simulation->recorded.inputs[i];
        packed_input packed = {entry->tick, entry->ticket, entry->pending, entry->hover};
        buffer_add(out, &packed, sizeof packed);
        buffer_add(out, entry->json, strlen(entry->json) + 1);
    }
}

const void *stickstage_snapshot(stickstage *stage, size_t *size) {
    buffer *out = stage_begin_reply(stage, REPLY_SNAPSHOT);
    pack_take(out, stage->simulation);
    size_t image_size = arena_image_size(stage->simulation->memory);
    char *image = buffer_reserve(out, image_size + sizeof(uint64_t));
    if (image) {
        arena_save(stage->simulation->memory, image);
        out->size += image_size;
        uint64_t seal = seal_of(stage->simulation, out->bytes, out->size);
        buffer_add(out, &seal, sizeof seal);
    }
    *size = out->failed ? 0 : out->size;
    return stage_end_reply(stage, out);
}

static bool is_sealed(const struct simulation *simulation, const char *bytes, size_t size) {
    uint64_t seal = 0;
    if (size < sizeof(snapshot_header) + sizeof seal) return false;
    memcpy(&seal, bytes + size - sizeof seal, sizeof seal);
    return seal == seal_of(simulation, bytes, size - sizeof seal);
}

// Returns where the image starts, or NULL for lack of memory.
static const char *unpack_take(take *recorded, const char *at, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        packed_input packed;
        memcpy(&packed, at, sizeof packed);
        input entry = {.tick = packed.tick,
                       .ticket = packed.ticket,
                       .pending = packed.pending,
                       .hover = packed.hover,
                       .json = (char *)at + sizeof packed};
        if (!take_insert(recorded, i, entry)) return NULL;
        at = entry.json + strlen(entry.json) + 1;
    }
    return at;
}

// The last tick up to which two takes play alike.
static uint32_t last_shared_tick(const take *a, const take *b) {
    size_t i = 0;
    while (i < a->count && i < b->count && a->inputs[i].tick == b->inputs[i].tick &&
           !b->inputs[i].pending && strcmp(a->inputs[i].json, b->inputs[i].json) == 0) {
        i++;
    }
    uint32_t next_a = i < a->count ? a->inputs[i].tick : UINT32_MAX;
    uint32_t next_b = i < b->count ? b->inputs[i].tick : UINT32_MAX;
    return (next_a < next_b ? next_a : next_b) - 1;
}

bool stickstage_restore(stickstage *stage, const void *bytes, size_t size) {
    struct simulation *simulation = stage->simulation;
    if (!is_sealed(simulation, bytes, size)) {
        refuse(&stage->why, "bad_snapshot",
               "this snapshot is damaged, or was made by another stage or before the last load");
        return stage_fail(stage);
    }
    snapshot_header header;
    memcpy(&header, bytes, sizeof header);
    take recorded = {0};
    const char *image =
        unpack_take(&recorded, (const char *)bytes + sizeof header, header.input_count);
    if (!image) {
        take_free(&recorded);
        refuse_for_memory(&stage->why);
        return stage_fail(stage);
    }
    stage_note_jump(stage);
    checkpoints_drop_after(&simulation->saved, last_shared_tick(&simulation->recorded, &recorded));
    take_free(&simulation->recorded);
    simulation->recorded = recorded;
    simulation->furthest = header.furthest;
    arena_restore(simulation->memory, image);
    return true;
}
