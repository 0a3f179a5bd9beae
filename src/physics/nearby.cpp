#include "physics/engine.h"

static const uint32 FEWEST_CELLS = 16;
static const uint32 CELLS_A_WALKER = 2;
static const float CELL_HEIGHT = 4;
// Cells are counted from here, well outside the world. One row is centred on figures on the floor.
static const vec2 CORNER = {-4096, -4097};

void nearby_make_room(physics *space, int walkers) {
    for (nearby_table &table : space->nearby) {
        uint32 size = b2Max(table.size, FEWEST_CELLS);
        while (size < CELLS_A_WALKER * walkers) size *= 2;
        if (size == table.size) continue;
        mem_free(table.cells);
        table.cells = static_cast<nearby_cell *>(mem_alloc(size * sizeof(nearby_cell)));
        table.size = size;
    }
}

void nearby_free(physics *space) {
    for (nearby_table &table : space->nearby) mem_free(table.cells);
}

namespace {
struct cell_filler {
    int count = 0;
    int32 proxies[nearby_cell::CAPACITY + 1]{};

    bool QueryCallback(int32 proxy) {
        int place = count++;
        for (; place > 0 && proxies[place - 1] > proxy; place--)
            proxies[place] = proxies[place - 1];
        proxies[place] = proxy;
        return count <= nearby_cell::CAPACITY;
    }
};
} // namespace

static void fill(nearby_cell *cell, const b2BroadPhase &boxes, const b2AABB &area, unsigned roles) {
    cell_filler filler;
    boxes.GetTree().Query(&filler, area, roles);
    cell->count = filler.count;
    for (int i = 0; i < filler.count && i < nearby_cell::CAPACITY; i++) {
        cell->found[i] = {boxes.GetFatAABB(filler.proxies[i]),
                          fixture_of(boxes, filler.proxies[i])};
    }
}

static const nearby_cell *find_in(const nearby_table &table, const b2BroadPhase &boxes,
                                  const b2AABB &area) {
    b2Vec2 offset = area.GetCenter() - to_box2d(CORNER);
    if (!(offset.x > 0 && offset.y > 0 && offset.x + offset.y < -4 * CORNER.x)) return nullptr;
    auto x = static_cast<int32>(offset.x * table.cells_a_metre);
    auto y = static_cast<int32>(offset.y / CELL_HEIGHT);
    b2Vec2 low(CORNER.x + static_cast<float>(x) * table.width,
               CORNER.y + static_cast<float>(y) * CELL_HEIGHT);
    b2AABB whole{low - table.overlap, low + b2Vec2(table.width, CELL_HEIGHT) + table.overlap};
    if (!whole.Contains(area)) return nullptr;

    uint32 place = static_cast<uint32>(x) + static_cast<uint32>(y) * 0x9e3779b9U;
    nearby_cell *cell = &table.cells[place & (table.size - 1)];
    if (cell->version != table.version || cell->x != x || cell->y != y) {
        cell->x = x;
        cell->y = y;
        cell->version = table.version;
        fill(cell, boxes, whole, table.roles);
    }
    return cell->count <= nearby_cell::CAPACITY ? cell : nullptr;
}

const nearby_cell *nearby_find(const physics *space, const b2AABB &area, unsigned roles) {
    const b2BroadPhase &boxes = boxes_of(space);
    if (boxes.m_changedCategories != 0) {
        for (nearby_table &table : space->nearby) {
            if ((boxes.m_changedCategories & table.roles) != 0) table.version++;
        }
        boxes.m_changedCategories = 0;
    }
    for (const nearby_table &table : space->nearby) {
        if ((roles & ~table.roles) == 0) return find_in(table, boxes, area);
    }
    return nullptr;
}
