// Makes a pair of each two shapes whose boxes have come to meet, short of a crush.
#include "physics/step/stepper.h"

#include <algorithm>

// A shape with so many neighbours is thinned out if it is deep in so many of them.
static const int MANY_NEIGHBOURS = 64;
static const int CRUSH = 24;
static const int MOST_SOLIDS = 256; // that a shape is paired with
// With more pairs or touches than this in all, or well past the allowance, it takes far fewer.
static const int MOST_PAIRS = 150000;
static const int MOST_TOUCHES = 35000;
static const int FEW_NEIGHBOURS = 12;
static const int FEW_SOLIDS = 4;

static bool is_younger(b2Fixture *first, b2Fixture *second) {
    return first->GetUserData().serial > second->GetUserData().serial;
}

static bool is_solid(b2Fixture *fixture) {
    return !stepper::is_dynamic(fixture->GetBody());
}

bool stepper::is_overfull() const {
    return contacts.m_contactCount > MOST_PAIRS ||
           space.touch_count + space.fresh_overlaps > MOST_TOUCHES ||
           spent() > allowance + allowance / 3;
}

namespace {
struct neighbour_search {
    stepper &step;
    b2Fixture *of;
    bool is_overfull = step.is_overfull();
    int solids = 0, others = 0, deep = 0, judged = 0;
    bool is_crushed = false, was_cut = false;

    bool has_room_for_others() {
        if (is_overfull) return others <= FEW_NEIGHBOURS;
        if (others % MANY_NEIGHBOURS != 0) return true;
        for (; judged < step.found.count; judged++) {
            b2Fixture *other = step.found.items[judged];
            deep += !is_solid(other) && is_deep_in(of, other) ? 1 : 0;
        }
        return deep < CRUSH;
    }

    bool QueryCallback(int32 proxy) {
        b2Fixture *other = fixture_of(step.boxes, proxy);
        step.work += WORK_LOOK;
        if (object_of(other) == object_of(of) ||
            (other->GetFilterData().maskBits & of->GetFilterData().categoryBits) == 0)
            return true;
        step.found.Add(other);
        if (is_solid(of)) return true;
        if (is_solid(other)) {
            was_cut = ++solids >= (is_overfull ? FEW_SOLIDS : MOST_SOLIDS);
        } else {
            others++;
            was_cut = is_crushed = !has_room_for_others();
        }
        return !was_cut;
    }
};
} // namespace

void stepper::find_neighbours(b2Fixture *fixture) {
    const b2AABB &box = boxes.GetFatAABB(fixture->m_proxies->proxyId);
    found.count = 0;
    neighbour_search search{*this, fixture};
    int visited = boxes.GetTree().Query(&search, box, fixture->m_filter.maskBits);
    work += 2 * WORK_SEARCH + work_of_nodes(visited);
    if (!search.is_crushed) return;
    // The ground must not be among what the search did not get to.
    found.count = 0;
    neighbour_search again{*this, fixture};
    boxes.GetTree().Query(&again, box, colliding(ROLE_SOLID));
    if (object_of(fixture)->role != ROLE_WALKER) thin_out(object_of(fixture));
}

// New pairs are made in the order of their shapes' ages, since the tree's depends on all the world.
void stepper::pair_up(b2Fixture *fixture) {
    find_neighbours(fixture);
    if (found.count == 0) return;
    uint64_t paired = ++space.clock;
    int solids = 0;
    for (b2ContactEdge *edge = fixture->m_body->m_contactList; edge != nullptr; edge = edge->next) {
        b2Contact *known = edge->contact;
        work += 2 * WORK_LOOK;
        if (known->m_fixtureA != fixture && known->m_fixtureB != fixture) continue;
        b2Fixture *other = known->m_fixtureA == fixture ? known->m_fixtureB : known->m_fixtureA;
        other->m_userData.paired = paired;
        solids += is_dynamic(edge->other) ? 0 : 1;
    }
    b2Fixture **end = std::remove_if(found.begin(), found.end(), [paired](b2Fixture *other) {
        return other->GetUserData().paired == paired;
    });
    int most_solids = is_overfull() ? FEW_SOLIDS : MOST_SOLIDS;
    std::make_heap(found.begin(), end, is_younger);
    for (; end > found.begin(); end--) {
        std::pop_heap(found.begin(), end, is_younger);
        b2Fixture *other = end[-1];
        // It is for what moves to count the solids that it has.
        if (is_solid(fixture)) boxes.TouchProxy(other->m_proxies->proxyId);
        if (is_solid(fixture) || (is_solid(other) && solids++ >= most_solids)) continue;
        b2Fixture *younger = is_younger(other, fixture) ? other : fixture;
        contacts.AddPair((younger == fixture ? other : fixture)->m_proxies, younger->m_proxies);
        space.fresh_overlaps +=
            b2TestOverlap(fixture->m_proxies->aabb, other->m_proxies->aabb) ? 1 : 0;
        work += WORK_NEW_PAIR;
    }
}

// A destroyed shape's entry stays in the list, and may have come to mean a new one. Only each
// shape's last entry is sure to be its own. Returns whether it got to the end.
bool stepper::find_pairs(uint64_t until) {
    uint64_t search = ++space.clock;
    while (boxes.m_moveCount > 0) {
        if (spent() >= until) return false;
        int32 proxy = boxes.m_moveBuffer[--boxes.m_moveCount];
        if (!boxes.GetTree().IsProxy(proxy)) continue;
        b2Fixture *fixture = fixture_of(boxes, proxy);
        if (fixture->m_userData.searched == search) continue;
        fixture->m_userData.searched = search;
        pair_up(fixture);
    }
    return true;
}
