// Rigid bodies, behind a small C interface. Everything lives in the current arena. Bodies belong to
// objects (a prop has one, a ragdoll ten), and an object never collides with itself.
#pragma once

#include "base/hull.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct physics physics;
typedef struct physics_object physics_object;
typedef struct physics_body physics_body;
typedef struct physics_hinge physics_hinge;

// What an object is decides what it collides with. Queries take a mask of these.
typedef enum physics_role {
    ROLE_SOLID = 1 << 0,    // fixed
    ROLE_OBSTACLE = 1 << 1, // a prop that stops walkers
    ROLE_PROP = 1 << 2,
    ROLE_RAGDOLL = 1 << 3,
    ROLE_WALKER = 1 << 4, // a standing figure: upright, and stopped only by solids and obstacles
    ROLES_FIRM = ROLE_SOLID | ROLE_OBSTACLE,
    ROLES_LOOSE = ROLE_OBSTACLE | ROLE_PROP | ROLE_RAGDOLL,
} physics_role;

// Two objects that began to touch during the last step.
typedef struct physics_touch {
    physics_object *objects[2];
    vec2 position;
    float speed;       // at which they closed
    float approach[2]; // each one's own share of that
    bool is_passing;   // they are passing through each other
} physics_touch;

typedef struct physics_hit {
    physics_object *object; // NULL for a miss
    physics_body *body;
    vec2 position, normal;
} physics_hit;

// What the last step gave up, to stay within its allowance of work.
typedef struct physics_strain {
    physics_object *thinned; // the first that it let pass through a crush; NULL for none
    bool slowed;             // some bodies moved for less than the whole tick
} physics_strain;

physics *physics_create(void);
// Its objects must have been destroyed.
void physics_destroy(physics *space);
void physics_set_gravity(physics *space, float gravity);
int physics_body_count(const physics *space);
// Advances one tick.
void physics_step(physics *space);
physics_strain physics_strain_of(const physics *space);
// The last step's. Those of an object that has since been destroyed have NULL objects.
int physics_touch_count(const physics *space);
const physics_touch *physics_touch_at(const physics *space, int index);
void physics_forget_touches(physics *space);

// ---- Objects

physics_object *object_create(physics *space, physics_role role, void *owner);
// Wakes what rested on it.
void object_destroy(physics_object *object);
void *object_owner(const physics_object *object);
physics_role object_role(const physics_object *object);
// Lets it pass through the moving objects that it now overlaps, until it is clear of each.
void object_ignore_overlaps(physics_object *object);
// Whether it touches an object with one of these roles.
bool object_touches(const physics_object *object, unsigned roles);
// The mean velocity of what held it up in its last step. False where nothing did.
bool object_support_velocity(const physics_object *object, vec2 *velocity);

// ---- Bodies

physics_body *body_create(physics_object *object, placement at);
// For a solid that goes wherever its velocity takes it, and pushes all else aside.
physics_body *body_create_moving(physics_object *object, placement at);
void body_add_hull(physics_body *body, const hull *outline, float friction, float bounce);
void body_remove_hulls(physics_body *body);
void body_set_friction(physics_body *body, float friction);
// Spreads `mass` evenly over its hulls.
void body_set_mass(physics_body *body, float mass);
// For a round one. The resistance is the share of its weight that holds it back on the level.
void body_set_rolling(physics_body *body, float radius, float resistance);
float body_mass(const physics_body *body);

vec2 body_local_center(const physics_body *body);
vec2 body_center(const physics_body *body);
placement body_placement(const physics_body *body);
void body_place(physics_body *body, placement at);
// Of its centre of mass.
vec2 body_velocity(const physics_body *body);
vec2 body_velocity_at(const physics_body *body, vec2 point);
float body_spin(const physics_body *body);
void body_set_velocity(physics_body *body, vec2 velocity, float spin);
void body_apply_impulse(physics_body *body, vec2 impulse, vec2 point);
// Acts throughout the next step.
void body_apply_force(physics_body *body, vec2 force, vec2 point);
bool body_is_awake(const physics_body *body);
void body_wake(physics_body *body);
// A body that is not simulated neither moves by itself nor collides, and queries miss it.
void body_set_simulated(physics_body *body, bool simulated);
// Has the next step stop it at its first touch, however fast it goes.
void body_set_swept(physics_body *body, bool swept);
// Has the next step move it, and what it could touch, in at least so many parts. Ragdolls, a
// dragged body and what bears a heavy one get theirs without asking.
void body_want_substeps(physics_body *body, int substeps);

// A ghost collides with nothing, but queries still find it.
void body_set_ghost(physics_body *body, bool ghost);
// Of a solid that is about to change its velocity by so much: does the same to what rides on it.
void body_jolt_riders(physics_body *body, vec2 change);
// Puts it on `support`, at `local` there, to move with it or to sleep with it.
void body_rest_on(physics_body *body, const physics_body *support, placement local);
// Has it bear `mass` at the point `at` through the next step, before which it must not be
// destroyed. `velocity` is that of the mass against it.
void body_load(physics_body *body, float mass, vec2 at, vec2 velocity);

// ---- Ties between objects

typedef enum tie_type { TIE_ROD, TIE_ROPE, TIE_HINGE } tie_type;

// With no body, `at` is a fixed point in the world; else it is in the body's own coordinates.
typedef struct tie_end {
    physics_body *body;
    vec2 at;
} tie_end;

// A zeroed one is untied, as it becomes when either body is destroyed. It must stay where it is in
// memory while tied.
typedef struct physics_tie {
    void *joint;
    physics_body *bodies[2];
} physics_tie;

// Ties it, or moves its ends. False, and untied, where both are on one body. Only a rope's two
// bodies collide with each other.
bool tie_fasten(physics *space, physics_tie *tie, tie_type type, const tie_end ends[2]);
void tie_cut(physics *space, physics_tie *tie);
// The force on its first end in the last step.
vec2 tie_pull(const physics_tie *tie);
bool body_is_tied(const physics_body *body);
// The rest need one that is tied.
void tie_wake(const physics_tie *tie);
// For a rod or a rope.
void tie_set_length(const physics_tie *tie, float shortest, float longest);
// After that: draws the ends together through the next step, with no more than `force`.
void tie_winch(const physics_tie *tie, float speed, float force);
// For a hinge: of the second body's angle less the first's. At no speed, the torque is friction.
void tie_drive(const physics_tie *tie, float speed, float torque);
void tie_limit(const physics_tie *tie, float low, float high);

// ---- Hinges within an object

// Joins two bodies of one object. The limits bound the child's angle less the parent's.
physics_hinge *hinge_create(physics_body *parent, physics_body *child, vec2 at, float low,
                            float high);
// Turns it at `speed` with up to `torque`; at no speed, that is friction.
void hinge_drive(physics_hinge *hinge, float speed, float torque);

// ---- The grab: one spring from a point of a body to a point in the world

// Replaces any earlier grab. It is as strong as a body of `mass` needs, and ends with its body.
void physics_grab(physics_body *body, vec2 at, float mass);
void physics_grab_move(physics *space, vec2 to);
void physics_grab_release(physics *space);
// NULL where there is no grab.
physics_object *physics_grabbed(const physics *space);
// Where the grabbed point of the body is now. There is a grab.
vec2 physics_grab_point(const physics *space);

// ---- Queries

// The first surface that the ray enters.
physics_hit physics_ray(const physics *space, vec2 from, vec2 to, unsigned roles);
// The same, more slowly, but remembering nothing: for drawing, which must not write to the arena.
physics_hit physics_peek(const physics *space, vec2 from, vec2 to, unsigned roles);
// Calls `visit` for each object with a hull whose box meets `area`, perhaps more than once.
void physics_each_in(const physics *space, bounds area, unsigned roles,
                     void (*visit)(physics_object *object, void *context), void *context);
// Calls `visit` for each object once for each of its bodies that is awake.
void physics_each_awake(const physics *space, unsigned roles,
                        void (*visit)(physics_object *object, void *context), void *context);

// What `outline`, in world coordinates, is nearest to or deepest in. NULL where nothing is within
// the distance asked; else `found` is the gap from that object to the outline.
physics_object *physics_nearest(const physics *space, const hull *outline, float within,
                                unsigned roles, gap *found);
// The shift that takes these hulls out of whatever they are well inside: the shortest way where
// that works, else upward.
vec2 physics_way_out(const physics *space, const hull *outlines, int count, unsigned roles);

#ifdef __cplusplus
}
#endif
