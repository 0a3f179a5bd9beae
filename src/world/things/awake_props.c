#include "world/things/awake_props.h"

#include "world/things/prop.h"

static void wake(struct world *world, prop *item) {
    if (item->is_awake) return;
    item->is_awake = true;
    world->still_version++;
    list *all = &world->awake_props;
    int low = 0;
    for (int high = all->count; low < high;) {
        int middle = (low + high) / 2;
        if (((const thing *)all->items[middle])->serial < item->base.serial) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    list_add(all, item);
    list_move(all, all->count - 1, (unsigned)low);
}

void awake_props_note_change(struct world *world, thing *item) {
    if (item->kind == THING_PROP) wake(world, (prop *)item);
    if (item->kind > THING_PROP) world->still_version++;
}

void awake_props_forget(struct world *world, thing *item) {
    if (item->kind == THING_PROP && ((prop *)item)->is_awake) {
        list_remove(&world->awake_props, item);
    } else if (item->kind != THING_STICKMAN) {
        world->still_version++;
    }
}

static void note_awake(physics_object *object, void *world) {
    wake(world, object_owner(object));
}

void awake_props_gather(struct world *world) {
    physics_each_awake(world->physics, ROLE_PROP | ROLE_OBSTACLE, note_awake, world);
}

static bool has_settled(const prop *item) {
    return (item->def.fixed || !body_is_awake(item->body)) && !item->holder && !item->resting_on &&
           !item->let_go && !item->let_go_by && !item->passing.count;
}

void awake_props_retire(struct world *world) {
    list *all = &world->awake_props;
    int kept = 0;
    for (int i = 0; i < all->count; i++) {
        prop *item = all->items[i];
        item->is_awake = !has_settled(item);
        if (item->is_awake) all->items[kept++] = item;
    }
    if (kept < all->count) world->still_version++;
    all->count = kept;
}
