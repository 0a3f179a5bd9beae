// Finds the pairs of shapes that are near each other, and tests those that could be touching.
#include "physics/step/stepper.h"

#include <algorithm>

// The broad phase multiplies this, and so makes room for two ticks' motion.
static const float LEAD = 2 * TICK / b2_aabbMultiplier;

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
        space.work += WORK_SHAPE;
        f->m_shape->ComputeAABB(&proxy->aabb, body->m_xf, 0);
        proxy->TravelTo(body->m_xf);
        if (from != nullptr) {
            b2AABB before;
            f->m_shape->ComputeAABB(&before, *from, 0);
            proxy->aabb.Combine(before);
        }
        move_box(boxes, proxy, proxy->aabb, LEAD * body->m_linearVelocity, &space.work);
    }
}

// So that it is paired with whatever lies on its way through this tick.
void stepper::look_ahead(b2Body *body) {
    b2Vec2 way = TICK * body->m_linearVelocity;
    for (b2Fixture *f = body->m_fixtureList; f != nullptr; f = f->m_next) {
        const b2FixtureProxy *proxy = f->m_proxies;
        b2AABB path{proxy->aabb.lowerBound + way, proxy->aabb.upperBound + way};
        path.Combine(proxy->aabb);
        space.work += WORK_LOOK;
        if (!boxes.GetFatAABB(proxy->proxyId).Contains(path))
            move_box(boxes, proxy, path, LEAD * body->m_linearVelocity, &space.work);
    }
}

static bool is_older(b2Fixture *first, b2Fixture *second) {
    return first->GetUserData().serial < second->GetUserData().serial;
}

namespace {
struct neighbour_search {
    stepper &step;
    b2Fixture *of;

    bool QueryCallback(int32 proxy) {
        b2Fixture *other = fixture_of(step.boxes, proxy);
        step.space.work += WORK_LOOK;
        if (object_of(other) != object_of(of) &&
            (other->GetFilterData().maskBits & of->GetFilterData().categoryBits) != 0)
            step.found.Add(other);
        return true;
    }
};
} // namespace

// New pairs are made in the order of their shapes' ages, since the tree's depends on all the world.
void stepper::pair_up(b2Fixture *fixture) {
    found.count = 0;
    neighbour_search search{*this, fixture};
    space.work += WORK_SEARCH;
    boxes.GetTree().Query(&search, boxes.GetFatAABB(fixture->m_proxies->proxyId),
                          fixture->m_filter.maskBits);
    if (found.count == 0) return;
    uint64_t paired = ++space.clock;
    for (b2ContactEdge *edge = fixture->m_body->m_contactList; edge != nullptr; edge = edge->next) {
        b2Contact *known = edge->contact;
        space.work += WORK_LOOK;
        if (known->m_fixtureA == fixture) known->m_fixtureB->m_userData.paired = paired;
        if (known->m_fixtureB == fixture) known->m_fixtureA->m_userData.paired = paired;
    }
    b2Fixture **end = std::remove_if(found.begin(), found.end(), [paired](b2Fixture *other) {
        return other->GetUserData().paired == paired;
    });
    std::make_heap(found.begin(), end, is_older);
    for (; end > found.begin(); end--) {
        std::pop_heap(found.begin(), end, is_older);
        b2Fixture *older = is_older(end[-1], fixture) ? end[-1] : fixture;
        contacts.AddPair(older->m_proxies, (older == fixture ? end[-1] : fixture)->m_proxies);
        space.work += WORK_NEW_PAIR;
    }
}

// A destroyed shape's entry stays in the list, and may have come to mean a new one. Only each
// shape's last entry is sure to be its own.
void stepper::find_pairs() {
    uint64_t search = ++space.clock;
    while (boxes.m_moveCount > 0) {
        int32 proxy = boxes.m_moveBuffer[--boxes.m_moveCount];
        if (!boxes.GetTree().IsProxy(proxy)) continue;
        b2Fixture *fixture = fixture_of(boxes, proxy);
        if (fixture->m_userData.searched == search) continue;
        fixture->m_userData.searched = search;
        pair_up(fixture);
    }
}

void stepper::take_pair(int index) {
    if (index < 0) return;
    uint32 &taken_by = contacts.m_watched.items[index].pass;
    if (taken_by != static_cast<uint32>(pass)) pairs.Add(index);
    taken_by = static_cast<uint32>(pass);
}

inline void stepper::test_pair(int index) {
    b2WatchedPair pair = contacts.m_watched.items[index];
    b2Contact *contact = pair.contact;
    if (contact == nullptr) return;
    double travel = pair.proxyA->travel + pair.proxyB->travel;
    if (travel < pair.due) return;

    // Their boxes will do, where the last look found them apart.
    space.work += WORK_LOOK;
    bool are_near = boxes.TestOverlap(pair.proxyA->proxyId, pair.proxyB->proxyId);
    float apart = gap_between(pair.proxyA->aabb, pair.proxyB->aabb);
    if (pair.due >= 0 && apart > 0 && are_near) {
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
        space.work += WORK_COLLIDE;
        contact->Update(&space);
        contacts.m_watched.items[index].due =
            contact->IsTouching() ? -1 : travel + greater(contact->m_manifold.gap, 0);
    }
}

// A touch may wake a body, whose pairs then join the list.
void stepper::test_pairs() {
    const growing_array<b2WatchedPair> &watched = contacts.m_watched;
    if (is_last_pass) {
        auto first = static_cast<uint32>(tick);
        auto passes = static_cast<uint32>(pass - tick);
        for (int i = 0; i < watched.count; i++) {
            if (watched.items[i].pass - first > passes) test_pair(i);
        }
    }
    for (int i = 0; !is_last_pass; i++) {
        while (watched_seen < watched.count) take_pair(watched_seen++);
        if (i == pairs.count) break;
        test_pair(pairs.items[i]);
    }
    space.work += WORK_GLANCE * static_cast<uint64_t>(is_last_pass ? watched.count : pairs.count);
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
