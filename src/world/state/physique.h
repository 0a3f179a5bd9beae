// What a scene or the library says about a figure: its proportions, its art and what it wears.
// Lengths are in metres at its own height, facing right.
#pragma once

#include "base/color.h"
#include "base/schema.h"
#include "figure/body/skeleton.h"

enum { MAX_GARMENTS = 16 };

// The joints of the right side stand for both.
typedef struct rest_pose_def {
    definition head;
    vec2 joints[JOINT_COUNT];
    float head_radius, limb_radius;
} rest_pose_def;

typedef struct parts_def {
    definition head;
    def_list shapes[BONE_COUNT]; // of shape_def
    def_list foot;
} parts_def;

typedef struct garment_def {
    definition head;
    const char *type; // names a whole clothing_def, in place of shapes
    rgba color;
    int on; // a bone
    bool behind, gives_way;
    def_list shapes;
} garment_def;

typedef struct figure_def {
    definition head;
    const char *base;
    const rest_pose_def *rest_pose;
    float mass;
    rgba color;
    parts_def parts;
    def_list wear; // of garment_def
} figure_def;

_Static_assert(sizeof(figure_def) <= DEFINITION_MAX_BYTES, "the `given` bits must cover it");

// The first of that name among `figures`. NULL for NULL.
const figure_def *physique_find(def_list figures, const char *name);
// Fills in what the first `own` of them leave out from those of the rest that they build on.
void physique_complete(def_list figures, int own);
// In metres, as it is drawn. `def` may be NULL, for the plain figure; so too below.
float physique_height(const figure_def *def);
skeleton physique_skeleton(const figure_def *def, float height);
// How far the art on its head, and what is worn there, rises above the head's centre; or 0.
float physique_headgear(const figure_def *def, float height);
// Refuses proportions with which a body could not get about.
complaint rest_pose_check(const void *def);
