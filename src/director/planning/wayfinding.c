#include "director/planning/wayfinding.h"

#include "base/arena.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/things/stickman.h"

#include <string.h>

// Looks at the ground in a tick: about 60 landings' worth.
enum { PROBES = 16000, GLANCING_PROBES = PROBES / 2 };

static int search_on(struct world *world, const stickman *man, route_search *search, int allowed,
                     passage *passages, int most) {
    int left = allowed - world->route_probes;

    terrain land = *figure_terrain(man->body);
    // Nobody is carried under a low roof.
    if (man->pair.carries) land.lowest_top = terrain_upright(&land).top;
    int count =
        route_continue(search, &land, has_a_free_hand(man) ? world->ladders : (ladder_list){0},
                       world->def.gravity, &left, passages, most);
    world->route_probes = allowed - left;
    return count;
}

int way_glance(struct world *world, const stickman *man, vec2 goal, passage *passages, int most) {
    route_search search;
    route_begin(&search, figure_feet(man->body), goal);
    return search_on(world, man, &search, GLANCING_PROBES, passages, most);
}

int way_find(struct world *world, stickman *man, vec2 goal, bool resumes, passage *passages,
             int most) {
    route_search fresh;
    route_search *search = resumes && man->route ? man->route : &fresh;
    if (search == &fresh) route_begin(search, figure_feet(man->body), goal);
    int count = search_on(world, man, search, PROBES, passages, most);
    if (count != ROUTE_UNDECIDED || !search->landings[0].visited) {
        mem_free(man->route);
        man->route = NULL;
    } else if (search == &fresh) {
        if (!man->route) man->route = MEM_NEW(route_search);
        // The landings past its count were never written.
        memcpy(man->route, &fresh,
               offsetof(route_search, landings) + fresh.count * sizeof *fresh.landings);
    }
    return count;
}
