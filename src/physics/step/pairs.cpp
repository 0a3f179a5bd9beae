// Keeps shapes' boxes up to date, and tests the pairs that could be touching.
#include "physics/step/stepper.h"

// The broad phase multiplies this, and so makes room for two ticks' motion.
static const float LEAD = 2 * TICK / b2_aabbMultiplier;

// A limb's touch is taken to be as it was until the two have moved this far.
static const float LIMB_TOUCH_HOLDS = 0.002F;

static void move_box(b2BroadPhase &boxes, const b2FixtureProxy *proxy, const b2AABB &box,
                     b2Vec2 lead, uint64_t *work) {
    if (!boxes.MoveProxy(proxy->proxyId, box, lead)) return;
    boxes.m_changedCategories |= proxy->fixture->GetFilterData().categoryBits;
    *work += WORK_MOVE_BOX;
}

// Has the broad phase know where it is now, and with `from`, the way that it came.
void stepper::follow(b2Body *body, const b2Transform *from) {
    for (b2Fixture *f = body->m_fixtureList; f != nullptr; f = f->m_next) {
        b2FixtureProxy *proxy = f->m_proxies;
        work += WORK_SHAPE;
        f->m_shape->ComputeAABB(&proxy->aabb, body->m_xf, 0);
        proxy->TravelTo(body->m_xf);
        if (from != nullptr) {
            b2AABB before;
            f->m_shape->ComputeAABB(&before, *from, 0);
            proxy->aabb.Combine(before);
        }
        move_box(boxes, proxy, proxy->aabb, LEAD * body->m_linearVelocity, &work);
    }
}

// So that it is paired with whatever lies on its way through this tick.
void stepper::look_ahead(b2Body *body) {
    b2Vec2 way = TICK * body->m_linearVelocity;
    for (b2Fixture *f = body->m_fixtureList; f != nullptr; f = f->m_next) {
        const b2FixtureProxy *proxy = f->m_proxies;
        b2AABB path{proxy->aabb.lowerBound + way, proxy->aabb.upperBound + way};
        path.Combine(proxy->aabb);
        work += WORK_LOOK;
        if (!boxes.GetFatAABB(proxy->proxyId).Contains(path))
            move_box(boxes, proxy, path, LEAD * body->m_linearVelocity, &work);
    }
}

void stepper::take_pair(int index) {
    if (index < 0) return;
    uint32 &taken_by = contacts.m_watched.items[index].pass;
    if (taken_by != static_cast<uint32>(pass)) pairs.Add(index);
    taken_by = static_cast<uint32>(pass);
}

// Has the pass test all of its pairs in each round, and not only those that touch.
void stepper::keep_watch(b2Body *body) {
    if (data(body).watched_in == pass) return;
    data(body).watched_in = pass;
    for (b2ContactEdge *edge = body->m_contactList; edge != nullptr; edge = edge->next) {
        work += WORK_LOOK;
        take_pair(edge->contact->m_watchIndex);
    }
}

inline void stepper::test_pair(int index) {
    b2WatchedPair pair = contacts.m_watched.items[index];
    b2Contact *contact = pair.contact;
    if (contact == nullptr) return;
    double travel = pair.proxyA->travel + pair.proxyB->travel;
    if (travel < pair.due) return;

    // Their boxes will do, where the last look found them apart.
    work += WORK_LOOK;
    bool are_near = boxes.TestOverlap(pair.proxyA->proxyId, pair.proxyB->proxyId);
    float apart = gap_between(pair.proxyA->aabb, pair.proxyB->aabb);
    if (pair.due >= 0 && !pair.touched && apart > 0 && are_near) {
        contacts.m_watched.items[index].due = travel + apart;
        return;
    }
    b2Body *first = contact->m_fixtureA->m_body;
    b2Body *second = contact->m_fixtureB->m_body;
    bool is_barred = (contact->m_flags & b2Contact::e_filterFlag) != 0 &&
                     !(first->ShouldCollide(second) &&
                       space.ShouldCollide(contact->m_fixtureA, contact->m_fixtureB));
    contact->m_flags &= ~b2Contact::e_filterFlag;
    if (is_barred || !are_near) {
        contacts.Destroy(contact);
    } else if (!first->IsAwake() && !second->IsAwake()) {
        contacts.Unwatch(contact);
    } else {
        work += WORK_COLLIDE;
        contact->Update(&space);
        b2WatchedPair &tested = contacts.m_watched.items[index];
        tested.touched = contact->IsTouching();
        tested.due = travel + greater(contact->m_manifold.gap, 0);
        bool holds = contact->IsEnabled() && !is_prop(data(first).role | data(second).role);
        if (tested.touched) tested.due = holds ? travel + LIMB_TOUCH_HOLDS : -1;
    }
}

// A touch may wake a body, whose pairs then join the list.
void stepper::test_all_pairs() {
    space.fresh_overlaps = 0;
    for (watched_seen = 0; watched_seen < contacts.m_watched.count; watched_seen++)
        test_pair(watched_seen);
    work += WORK_GLANCE * static_cast<uint64_t>(watched_seen);
}

// Those of the pass, from `first` on, and any that are new.
void stepper::test_pairs(int first) {
    space.fresh_overlaps = 0;
    for (int i = first;; i++) {
        while (watched_seen < contacts.m_watched.count) take_pair(watched_seen++);
        if (i == pairs.count) break;
        work += WORK_GLANCE;
        test_pair(pairs.items[i]);
    }
}

// Closes the gaps in the list, keeping its order.
void stepper::tidy_pairs() {
    growing_array<b2WatchedPair> &watched = contacts.m_watched;
    if (contacts.m_unwatchedCount <= watched.count / 4) return;
    int kept = 0;
    for (const b2WatchedPair &pair : watched) {
        if (pair.contact == nullptr) continue;
        pair.contact->m_watchIndex = kept;
        watched.items[kept++] = pair;
    }
    watched.count = kept;
    contacts.m_unwatchedCount = 0;
}
