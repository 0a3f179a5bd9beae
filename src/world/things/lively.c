#include "world/things/lively.h"

#include "world/things/prop.h"

static void enliven(world *stage, prop *item) {
    if (item->lively) return;
    item->lively = true;
    stage->still_version++;
    list *all = &stage->lively;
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

void lively_note_change(world *stage, thing *item) {
    if (item->kind == THING_PROP) enliven(stage, (prop *)item);
    if (item->kind > THING_PROP) stage->still_version++;
}

void lively_forget(world *stage, thing *item) {
    if (item->kind == THING_PROP && ((prop *)item)->lively) {
        list_remove(&stage->lively, item);
    } else if (item->kind != THING_STICKMAN) {
        stage->still_version++;
    }
}

static void note_awake(physics_object *object, void *stage) {
    enliven(stage, object_owner(object));
}

void lively_gather(world *stage) {
    physics_each_awake(stage->physics, ROLE_PROP | ROLE_OBSTACLE, note_awake, stage);
}

static bool has_settled(const prop *item) {
    return !body_is_awake(item->body) && !item->holder && !item->resting_on && !item->let_go &&
           !item->let_go_by && !item->passing.count;
}

void lively_retire(world *stage) {
    list *all = &stage->lively;
    int kept = 0;
    for (int i = 0; i < all->count; i++) {
        prop *item = all->items[i];
        item->lively = !has_settled(item);
        if (item->lively) all->items[kept++] = item;
    }
    if (kept < all->count) stage->still_version++;
    all->count = kept;
}
