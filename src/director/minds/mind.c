#include "director/minds/mind.h"

#include "base/arena.h"
#include "base/hash.h"
#include "figure/figure.h"
#include "world/things/stickman.h"

const char *const BEHAVIOR_NAMES[] = {"wander",   "fetch", "follow", "flee", "rest", "play",
                                      "approach", "fight", "freeze", "pain", "order"};

// The speed, in m/s, that a blow would give the whole body: under this it does not hurt.
static const float PAIN_THRESHOLD = 0.015F;
enum { SHORTEST_RECOIL = 14, LONGEST_RECOIL = 24 };
static const float MOST_RESERVE = 1.1F;

complaint behavior_check(const void *def) {
    const behavior_def *listed = def;
    if (!listed->target) return (complaint){0};
    if (listed->target[0] == '$')
        return (complaint){"target", "must be an id, kind:NAME or tag:NAME"};
    if (listed->type == BEHAVIOR_FREEZE) return (complaint){"target", "freeze takes no target"};
    bool takes_pointer = listed->type == BEHAVIOR_FOLLOW || listed->type == BEHAVIOR_FLEE ||
                         listed->type == BEHAVIOR_APPROACH;
    if (takes_pointer || strcmp(listed->target, "pointer") != 0) return (complaint){0};
    return (complaint){"target", "only follow, approach and flee can take the pointer"};
}

lore *lore_of(const thing *item) {
    if (!item->lore) ((thing *)item)->lore = MEM_NEW(lore);
    return item->lore;
}

void mind_create(stickman *man, int index) {
    man->mind = MEM_NEW(mind);
    man->mind->reserve = MOST_RESERVE * stickman_variety(index);
    mind_adopt(man);
}

void mind_destroy(stickman *man) {
    mind_clear(man);
    mem_free(man->mind);
    pool_release(man->controls_source);
}

void mind_adopt(stickman *man) {
    static const behavior_type INBORN[BID_LISTED] = {BEHAVIOR_FREEZE, BEHAVIOR_PAIN, BEHAVIOR_ORDER,
                                                     BEHAVIOR_APPROACH};
    mind *own = man->mind;
    def_list given = man->def.behaviors;
    behavior_def *listed = given.count ? mem_alloc((size_t)given.count * sizeof *listed) : NULL;
    own->bid_count = BID_LISTED + given.count;
    own->bids = mem_alloc((size_t)own->bid_count * sizeof *own->bids);
    for (int i = 0; i < BID_LISTED; i++) own->bids[i].type = INBORN[i];
    for (int i = 0; i < given.count; i++) {
        listed[i] = ((const behavior_def *)given.items)[i];
        listed[i].target = mem_copy_text(listed[i].target);
        own->bids[BID_LISTED + i].type = (behavior_type)listed[i].type;
    }
    man->def.behaviors.items = listed;
    own->winner = BID_FREEZE;
    own->home = figure_position(man->body).x;
    man->put_at_x = NAN;
    own->low = -INFINITY;
    own->high = INFINITY;
    own->tiredness = 1;
}

void mind_clear(stickman *man) {
    const behavior_def *listed = man->def.behaviors.items;
    for (int i = 0; i < man->def.behaviors.count; i++) mem_free(listed[i].target);
    mem_free(listed);
    mem_free(man->mind->bids);
}

void mind_hurt(stickman *man, float momentum, float direction) {
    float jolt = momentum / man->def.mass;
    // Stopping a pass is part of the game.
    bool is_playing = man->mind->bids[man->mind->winner].type == BEHAVIOR_PLAY;
    if (jolt < (is_playing ? 10.0F : 1.0F) * PAIN_THRESHOLD) return;
    man->mind->recoil_ticks =
        (int)lerp(SHORTEST_RECOIL, LONGEST_RECOIL,
                  progress_between(PAIN_THRESHOLD, 10 * PAIN_THRESHOLD, jolt));
    man->mind->recoil_side = direction;
}

void mind_hash(const struct world *world, const stickman *man, uint64_t *hash) {
    const mind *own = man->mind;
    hash_number(hash, own->salience);
    hash_number(hash, own->tiredness);
    hash_byte(hash, (unsigned char)own->watching.what);
    hash_byte(hash, own->watching.tracks);
    hash_point(hash, own->watching.point);
    hash_byte(hash, (unsigned char)own->winner);
    hash_byte(hash, (unsigned char)own->recoil_ticks);
    for (int i = BID_APPROACH; i < own->bid_count; i++) {
        hash_byte(hash, (unsigned char)own->bids[i].type);
        hash_number(hash, own->bids[i].activation);
    }
    for (int i = 0; i < ATTENTION_SPAN; i++) {
        const thing *noticed = world_thing(world, own->attention[i]);
        if (noticed) hash_text(hash, noticed->id);
    }
}
