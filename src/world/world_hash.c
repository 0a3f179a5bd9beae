#include "world/world_hash.h"

#include "base/hash.h"
#include "figure/figure.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static void hash_stickman(const stickman *man, uint64_t *hash) {
    const figure *body = man->body;
    hash_byte(hash, (unsigned char)figure_state_of(body));
    hash_point(hash, figure_joint(body, JOINT_PELVIS));
    for (int bone = 0; bone < BONE_COUNT; bone++)
        hash_number(hash, figure_pose_now(body)->angle[bone]);
    hash_point(hash, figure_velocity(body));
    hash_number(hash, figure_limpness(body));
    hash_number(hash, man->walk_velocity);
    hash_text(hash, man->voice.text);
    hash_text(hash, man->seat.item ? man->seat.item->base.id : NULL);
    hash_number(hash, man->rope.length);
}

static void hash_prop(const prop *item, uint64_t *hash) {
    hash_number(hash, prop_placement(item).angle);
    hash_point(hash, body_velocity(item->body));
    hash_number(hash, body_spin(item->body));
    hash_text(hash, item->holder ? item->holder->base.id : NULL);
}

void world_hash(const struct world *world, stickman_hasher *hash_more, uint64_t *hash) {
    hash_integer(hash, world->tick);
    hash_integer(hash, world->rng.state);
    hash_number(hash, world->def.gravity);
    hash_integer(hash, (uint64_t)world->links.count);
    // Scenery is only seen.
    for (int kind = 0; kind < THING_SCENERY; kind++) {
        for (int i = 0; i < world->things[kind].count; i++) {
            const thing *item = world->things[kind].items[i];
            hash_text(hash, item->id);
            hash_point(hash, thing_position(item));
            if (kind == THING_STICKMAN) {
                hash_stickman((const stickman *)item, hash);
                hash_more(world, (const stickman *)item, hash);
            }
            if (kind == THING_PROP) hash_prop((const prop *)item, hash);
        }
    }
    for (int i = 0; i < world->variables.count; i++) {
        const named_value *variable = world->variables.items[i];
        hash_text(hash, variable->name);
        hash_number(hash, variable->value.number);
        hash_text(hash, variable->value.text);
    }
    for (int i = 0; i < world->keys_down.count; i++) hash_text(hash, world->keys_down.items[i]);
}
