// A figure with time on its hands does not spend it on top of another.
#include "director/minds/behaviors.h"
#include "director/planning/free_spot.h"
#include "figure/figure.h"
#include "figure/moves/hang.h"
#include "world/things/measure.h"
#include "world/things/stickman.h"

// Among more than this it is in a crush, and stays where it is.
enum { MOST_NEIGHBOURS = 24, MOST_PLACES_ASIDE = 4 };

static bool find_room(const musing *m, bool is_cornered, float *x) {
    vec2 here = figure_feet(m->man->body);
    spot_search search;
    spot_search_begin(&search, m->world, m->man, here);
    if (!is_cornered) {
        search.low = m->man->mind->low;
        search.high = m->man->mind->high;
    }
    float from_nearest = INFINITY;
    int examined = 0;
    for (int away = -1; away <= 1; away++) {
        for (const sighting *each = sightings_near(m->seen, here.x, away); each;
             each = each->next) {
            if (++examined > MOST_NEIGHBOURS) return false;
            if (each->item->kind != THING_STICKMAN || each->item == &m->man->base) continue;
            spot_search_avoid(&search, (const stickman *)each->item);
            float offset = here.x - thing_position(each->item).x;
            if (fabsf(offset) < fabsf(from_nearest)) from_nearest = offset;
        }
    }
    float shift = spot_search_shift(&search, sign_of(from_nearest), true, MOST_PLACES_ASIDE);
    *x = here.x + shift;
    return shift != 0;
}

wish make_room(const musing *m, wish idle) {
    mind *wits = m->man->mind;
    const figure *body = m->man->body;
    bool is_on_its_feet = !figure_is_guided(body) && !hang_holds(body);
    wits->makes_room &= wits->errand != NULL;
    if (!wits->makes_room && m->seen && figure_means_to_stay(body) && is_on_its_feet &&
        find_room(m, idle.activation >= ACTIVATION_AVOID, &wits->aside)) {
        wits->makes_room = true;
        m->man->bound_for = (booking){v2(wits->aside, figure_feet(body).y), m->world->tick};
        wits->leeway += fabsf(wits->aside - figure_feet(body).x);
    }
    return wits->makes_room ? musing_go(m, idle.activation, wits->aside, 0) : idle;
}
