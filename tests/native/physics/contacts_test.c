// The step skips pairs of shapes that are far apart or asleep, and queries remember what is near a
// place. Neither may miss anything by that.
#include "base/random.h"
#include "physics/physics.h"
#include "support/in_arena.h"

enum { PIECES = 24, TICKS = 400 };
static const float CLEARLY = 0.02F;
// A prop that is struck is swept, and a fast limb gets substeps. Either finds touches later in the
// step too.
static const physics_role LOOSE = ROLE_RAGDOLL;

typedef struct piece {
    physics_object *object;
    physics_body *body;
    hull outline;
} piece;

static piece add_piece(physics *space, physics_role role, hull outline, placement at) {
    piece made = {object_create(space, role, NULL), NULL, outline};
    made.body = body_create(made.object, at);
    body_add_hull(made.body, &outline, 0.5F, 0.3F);
    if (role != ROLE_SOLID) body_set_mass(made.body, 1);
    return made;
}

static hull placed(const piece *item) {
    return hull_placed(&item->outline, body_placement(item->body));
}

static float gap_to_others(const piece *all, int index) {
    hull own = placed(&all[index]);
    float least = INFINITY;
    for (int i = 0; i < PIECES; i++) {
        hull other = placed(&all[i]);
        if (i != index) least = lesser(least, hull_gap(&own, &other).distance);
    }
    return least;
}

static placement anywhere(random_source *rng) {
    float x = random_between(rng, -4, 4);
    float y = random_between(rng, -4, 4);
    return (placement){v2(x, y), random_between(rng, -PI, PI)};
}

// Stops it, so that it soon sleeps; or spins it on the spot; or throws it; or moves it elsewhere.
static void disturb(const piece *item, random_source *rng) {
    uint64_t choice = random_bits(rng) % 8;
    vec2 inward = v2_limit(v2_scale(body_center(item->body), -1), 1.5F);
    if (choice < 5) body_set_velocity(item->body, v2(0, 0), 0);
    if (choice == 5) body_set_velocity(item->body, v2(0, 0), 1.5F);
    if (choice == 6) body_set_velocity(item->body, inward, 0);
    if (choice == 7) body_place(item->body, anywhere(rng));
}

static void whatever_overlaps_touches_and_whatever_is_clear_does_not(void **state) {
    (void)state;
    random_source rng = {5};
    physics *space = physics_create();
    piece all[PIECES];
    for (int i = 0; i < PIECES; i++) {
        hull outline = i % 3 ? hull_box(v2(2, 0.1F)) : hull_disc(v2(0.5F, 0), 0.2F);
        all[i] = add_piece(space, LOOSE, outline, anywhere(&rng));
    }
    int overlaps = 0;
    int sleepers = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        disturb(&all[random_bits(&rng) % PIECES], &rng);
        // A step finds its touches before it moves anything.
        float gaps[PIECES];
        for (int i = 0; i < PIECES; i++) gaps[i] = gap_to_others(all, i);
        physics_step(space);
        for (int i = 0; i < PIECES; i++) {
            bool touches = object_touches(all[i].object, LOOSE);
            if (gaps[i] < 0) assert_true(touches);
            if (gaps[i] > CLEARLY) assert_false(touches);
            overlaps += gaps[i] < 0;
            sleepers += !body_is_awake(all[i].body);
        }
    }
    assert_in_range(overlaps, 100, PIECES * TICKS);
    assert_in_range(sleepers, 100, PIECES * TICKS);
    for (int i = 0; i < PIECES; i++) object_destroy(all[i].object);
    physics_destroy(space);
}

static void a_sleeping_stack_falls_when_its_foot_is_taken_away(void **state) {
    (void)state;
    physics *space = physics_create();
    physics_set_gravity(space, 10);
    piece all[4];
    all[0] = add_piece(space, ROLE_SOLID, hull_box(v2(9, 1)), (placement){v2(0, 0), 0});
    for (int i = 1; i < 4; i++)
        all[i] = add_piece(space, LOOSE, hull_box(v2(1, 1)), (placement){v2(0, (float)i), 0});
    for (int tick = 0; tick < 400; tick++) physics_step(space);
    assert_false(body_is_awake(all[3].body));
    object_destroy(all[1].object);
    for (int tick = 0; tick < 400; tick++) physics_step(space);
    assert_float_equal(body_center(all[3].body).y, 2, CLEARLY);
    assert_false(body_is_awake(all[3].body));
    for (int i = 0; i < 4; i++) {
        if (i != 1) object_destroy(all[i].object);
    }
    physics_destroy(space);
}

static const physics_object *any_met(const piece *all, vec2 from, vec2 to, float girth) {
    hull line = hull_capsule(from, to, girth);
    for (int i = 0; i < PIECES; i++) {
        hull other = placed(&all[i]);
        if (hull_gap(&line, &other).distance < 0) return all[i].object;
    }
    return NULL;
}

static void rays_find_what_is_there_now(void **state) {
    (void)state;
    random_source rng = {8};
    physics *space = physics_create();
    hull outline = hull_box(v2(0.6F, 0.3F));
    piece all[PIECES];
    for (int i = 0; i < PIECES; i++)
        all[i] = add_piece(space, i % 2 ? ROLE_PROP : ROLE_OBSTACLE, outline, anywhere(&rng));
    int hits = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        piece *changed = &all[random_bits(&rng) % PIECES];
        physics_role role = object_role(changed->object);
        if (tick % 4 == 0) {
            object_destroy(changed->object);
            *changed = add_piece(space, role, outline, anywhere(&rng));
        }
        if (tick % 4 == 1) disturb(changed, &rng);
        if (tick % 4 == 2) physics_step(space);
        for (int i = 0; i < 20; i++) {
            vec2 from = anywhere(&rng).position;
            vec2 to = v2(from.x, from.y - 0.8F);
            if (any_met(all, from, from, CLEARLY)) continue;
            bool hit = physics_ray(space, from, to, ROLE_PROP).object ||
                       physics_ray(space, from, to, ROLES_FIRM).object;
            if (hit) assert_non_null(any_met(all, from, to, 0.001F));
            if (!hit) assert_null(any_met(all, from, to, -0.001F));
            hits += hit;
        }
    }
    assert_in_range(hits, 500, 20 * TICKS);
    for (int i = 0; i < PIECES; i++) object_destroy(all[i].object);
    physics_destroy(space);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(whatever_overlaps_touches_and_whatever_is_clear_does_not),
        ARENA_TEST(a_sleeping_stack_falls_when_its_foot_is_taken_away),
        ARENA_TEST(rays_find_what_is_there_now),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
