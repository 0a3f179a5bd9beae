// A figure with time on its hands does not spend it on top of another.
#include "director/minds/behaviors.h"
#include "figure/figure.h"
#include "figure/moves/hang.h"
#include "world/things/stickman.h"

// That each of two figures needs, in statures.
static const float ELBOW_ROOM = 0.22F;
// Among more than this it is in a crush, and stays where it is.
enum { MOST_NEIGHBOURS = 24, SPOTS_TRIED = 6 };

typedef struct neighbours {
    struct {
        float x, room;
    } all[MOST_NEIGHBOURS];
    int count;
} neighbours;

static bool find_neighbours(const musing *m, neighbours *found) {
    const figure *body = m->man->body;
    int examined = 0;
    for (int away = -1; away <= 1; away++) {
        const sighting *each = sightings_near(m->seen, figure_feet(body).x, away);
        for (; each; each = each->next) {
            if (++examined > MOST_NEIGHBOURS) return false;
            if (each->item->kind != THING_STICKMAN || each->item == &m->man->base) continue;
            const stickman *other = (const stickman *)each->item;
            vec2 at = figure_position(other->body);
            if (fabsf(at.y - figure_feet(body).y) > figure_scale(body)) continue;
            if (!other->mind->makes_room && !figure_means_to_stay(other->body)) continue;
            found->all[found->count].x = other->mind->makes_room ? other->mind->aside : at.x;
            found->all[found->count++].room =
                ELBOW_ROOM * (figure_stature(other->body) + figure_stature(body));
        }
    }
    return true;
}

// From the one whose room `x` is in, or 0.
static float offset_from_crowder(const neighbours *near, float x, float share) {
    for (int i = 0; i < near->count; i++) {
        float offset = x - near->all[i].x;
        if (fabsf(offset) < share * near->all[i].room) return offset == 0 ? 0.01F : offset;
    }
    return 0;
}

static bool find_room(const musing *m, bool is_cornered, float *spot) {
    const mind *wits = m->man->mind;
    float here = figure_feet(m->man->body).x;
    neighbours near = {.count = 0};
    if (!find_neighbours(m, &near)) return false;
    float offset = offset_from_crowder(&near, here, 1);
    for (int i = 1; offset != 0 && i <= SPOTS_TRIED; i++) {
        float stride = 2.6F * ELBOW_ROOM * figure_stature(m->man->body);
        *spot = here + sign_of(offset) * nearest_first(i) * stride;
        bool is_clear = is_cornered || (*spot > wits->low && *spot < wits->high);
        if (is_clear && offset_from_crowder(&near, *spot, 1.15F) == 0 &&
            musing_safe_x(m, *spot) == *spot)
            return true;
    }
    return false;
}

wish make_room(const musing *m, wish idle) {
    mind *wits = m->man->mind;
    const figure *body = m->man->body;
    bool is_on_its_feet = !figure_is_guided(body) && !hang_holds(body);
    wits->makes_room &= wits->errand != NULL;
    if (!wits->makes_room && m->seen && figure_means_to_stay(body) && is_on_its_feet &&
        find_room(m, idle.activation >= ACTIVATION_AVOID, &wits->aside)) {
        wits->makes_room = true;
        wits->leeway += fabsf(wits->aside - figure_feet(body).x);
    }
    return wits->makes_room ? musing_go(m, idle.activation, wits->aside, 0) : idle;
}
