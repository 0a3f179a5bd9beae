#include "director/minds/attention.h"

#include "director/minds/mind.h"
#include "director/run/task.h"
#include "figure/figure.h"
#include "figure/moves/hang.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

#include <string.h>

// In stretches of the sightings, to each side.
enum { SIGHT = 10 };
// Salience has halved at this distance, in metres.
static const float HALVING_DISTANCE = 3;
// Nothing less salient is noticed.
static const float THRESHOLD = 0.08F;
// What is behind its back counts for this much less.
static const float UNSEEN = 0.45F;
// It looks over its shoulder only for something this salient, or twice that while it walks.
static const float WORTH_A_LOOK_BACK = 0.3F;
static const float ITS_BUSINESS = 3;
static const float COMING_AT_IT = 8;
static const float COMING_SPEED = 2;
static const float WATCHED = 1e4F;
// A rival must be this many times as salient as the focus, and more while that is new.
static const float TO_BEAT = 1.25F;
static const float TO_BEAT_A_NEW_ONE = 2;
enum { NEW_FOR = 4 };
// It keeps this far from a thing that it dislikes, and as far again for a valence of -1.
static const float BERTH = 1.2F;

typedef struct observer {
    const stickman *man;
    const thing *business; // what its action or its behaviour is about
    float gravity;
} observer;

// Whether it will pass within a body's length in the next second or so.
static bool is_coming_at(const observer *self, const sighting *seen) {
    vec2 to_go = v2_sub(figure_joint(self->man->body, JOINT_NECK), seen->at);
    if (seen->item->kind != THING_PROP || fabsf(seen->velocity.x) < COMING_SPEED) return false;
    float seconds = to_go.x / seen->velocity.x;
    float climb = (seen->velocity.y - self->gravity * seconds / 2) * seconds;
    return seconds > 0 && seconds < 1.5F &&
           fabsf(climb - to_go.y + 0.4F) < 1.1F * figure_stature(self->man->body);
}

static float salience_of(const observer *self, const sighting *seen) {
    const stickman *man = self->man;
    const thing *item = seen->item;
    if (item == &man->base) return 0;
    if (man->mind->watching.what == WATCH_THING && man->mind->watching.item == item->serial)
        return WATCHED;
    if (item->kind == THING_PROP && ((const prop *)item)->holder == man) return 0;
    if ((const prop *)item == man->seat.item) return 0;
    vec2 offset = v2_sub(seen->at, figure_joint(man->body, JOINT_NECK));
    float pull = seen->pull + (item == self->business ? ITS_BUSINESS : 0) +
                 (is_coming_at(self, seen) ? COMING_AT_IT : 0);
    if (offset.x * figure_wished_facing(man->body) < -0.3F)
        pull = greater(pull - UNSEEN, 0.3F * pull);
    return pull / (1 + v2_length(offset) / HALVING_DISTANCE);
}

static const thing *business_of(const struct world *world, const stickman *man) {
    for (int i = 0; i < man->tasks.count && i < 3; i++) {
        const task *job = man->tasks.items[i];
        if (job->ticks > 0 && job->order->target_id)
            return world_find(world, job->order->target_id);
    }
    return world_thing(world, man->mind->bids[man->mind->winner].goal);
}

static void notice(struct world *world, stickman *man, const thing *item) {
    mind *own = man->mind;
    int place = 0;
    while (place < ATTENTION_SPAN - 1 && own->attention[place] != item->serial) place++;
    memmove(own->attention + 1, own->attention, (size_t)place * sizeof *own->attention);
    own->focus = own->attention[0] = item->serial;
    own->focus_age = 0;
    world_emit(world, &(event){.type = EVENT_NOTICED, .source = man->base.id, .target = item->id});
}

static void forget_the_departed(const struct world *world, mind *own) {
    int kept = 0;
    for (int i = 0; i < ATTENTION_SPAN; i++) {
        if (world_thing(world, own->attention[i])) own->attention[kept++] = own->attention[i];
    }
    while (kept < ATTENTION_SPAN) own->attention[kept++] = 0;
    if (own->focus != own->attention[0]) own->focus = 0;
}

static void keep_clear(stickman *man, const sighting *seen) {
    const thing *item = seen->item;
    if (!seen->repels || item == &man->base) return;
    if (item->kind == THING_PROP && ((const prop *)item)->holder == man) return;
    vec2 at = thing_center(item);
    vec2 offset = v2_sub(at, figure_joint(man->body, JOINT_PELVIS));
    float berth = BERTH * (1 - item->def->valence) + man->mind->reserve;
    if (fabsf(offset.y) > berth + figure_stature(man->body)) return;
    if (offset.x >= 0) man->mind->high = lesser(man->mind->high, at.x - berth);
    if (offset.x < 0) man->mind->low = greater(man->mind->low, at.x + berth);
}

typedef struct contest {
    const thing *leader;
    float salience;
} contest;

static float enter(contest *best, const observer *self, const sighting *seen) {
    float salience = salience_of(self, seen);
    if (salience > best->salience) *best = (contest){seen->item, salience};
    return salience;
}

// Rules most of a crowd out unread. What the observer has in mind has been entered already.
static bool may_lead(const contest *best, const observer *self, const sighting *seen) {
    float across = fabsf(seen->at.x - figure_joint(self->man->body, JOINT_NECK).x);
    return fabsf(seen->velocity.x) >= COMING_SPEED ||
           seen->pull / (1 + across / HALVING_DISTANCE) > best->salience;
}

// For what it has in mind, however far away or lost in a crowd that is.
static float enter_known(contest *best, const observer *self, const thing *item) {
    if (!item || item->kind > THING_PROP) return 0;
    sighting seen = sighting_of((thing *)item);
    return enter(best, self, &seen);
}

void attention_appraise(struct world *world, stickman *man, const sightings *seen) {
    mind *own = man->mind;
    forget_the_departed(world, own);
    if (figure_state_of(man->body) == FIGURE_RAGDOLL) return;
    observer self = {man, business_of(world, man), world->def.gravity};
    contest best = {NULL, THRESHOLD};
    own->salience = enter_known(&best, &self, world_thing(world, own->focus));
    enter_known(&best, &self, self.business);
    enter_known(&best, &self, world_thing(world, own->watching.item));
    own->low = -INFINITY;
    own->high = INFINITY;
    for (int away = -SIGHT; away <= SIGHT; away++) {
        const sighting *each = sightings_near(seen, figure_joint(man->body, JOINT_PELVIS).x, away);
        for (int i = 0; each && i < SIGHTING_STANDOUTS; i++, each = each->next) {
            if (may_lead(&best, &self, each)) enter(&best, &self, each);
            keep_clear(man, each);
        }
    }
    if (own->focus_age < NEW_FOR) own->focus_age++;
    float margin = own->focus_age < NEW_FOR ? TO_BEAT_A_NEW_ONE : TO_BEAT;
    if (!best.leader || best.salience <= margin * own->salience) return;
    own->salience = best.salience;
    notice(world, man, best.leader);
}

// Returns whether a `look_at` or a `track` has something to look at.
static bool find_watched(const struct world *world, gaze_order *order, vec2 *target) {
    const thing *item = world_thing(world, order->item);
    if (order->what == WATCH_THING && !item) *order = (gaze_order){0};
    *target = item ? thing_eye_point(item) : order->point;
    if (order->what != WATCH_POINTER) return order->what != WATCH_NOTHING;
    *target = world->pointer.position;
    return world->pointer.has_come;
}

void attention_gaze(const struct world *world, stickman *man, unsigned in_use) {
    mind *own = man->mind;
    figure *body = man->body;
    gaze_request *asked = &figure_request(body)->gaze;
    bool stands = !(in_use & USES_LEGS) && figure_steering(body) == 0;
    stands &= figure_is_grounded(body) && !figure_is_guided(body) && !hang_holds(body);
    *asked = (gaze_request){.may_turn = stands && man->def.behaviors.count > 0};
    if (find_watched(world, &own->watching, &asked->target)) {
        asked->mode = own->watching.tracks ? GAZE_FOLLOW : GAZE_GLANCE;
        asked->reaches = own->watching.tracks && !(in_use & USES_ARMS);
        asked->may_turn |= stands && own->watching.tracks;
        return;
    }
    const thing *focus = world_thing(world, own->focus);
    if (!focus || own->salience < THRESHOLD / 2) return;
    // With its hands busy, it has eyes for nothing else.
    if (in_use & USES_ARMS && figure_request(body)->directed && focus != business_of(world, man))
        return;
    asked->target = thing_eye_point(focus);
    bool is_behind = (asked->target.x - figure_feet(body).x) * figure_wished_facing(body) < 0;
    float needed = asked->may_turn ? 0 : stands ? WORTH_A_LOOK_BACK : 2 * WORTH_A_LOOK_BACK;
    // Once it has looked round, it takes less to keep it looking.
    if (figure_gaze(body).side != figure_wished_facing(body)) needed *= 0.7F;
    if (!is_behind || own->salience > needed) asked->mode = GAZE_GLANCE;
}
