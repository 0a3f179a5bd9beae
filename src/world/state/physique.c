#include "world/state/physique.h"

#include "world/state/shapes.h"

#include <string.h>

static const float MOST_SLOUCH = 30 * DEGREES;

const figure_def *physique_find(def_list figures, const char *name) {
    const named_def *all = figures.items;
    for (int i = 0; name && i < figures.count; i++) {
        if (strcmp(all[i].name, name) == 0) return all[i].def;
    }
    return NULL;
}

void physique_complete(def_list figures, int own) {
    const named_def *all = figures.items;
    for (int i = 0; i < own; i++) {
        figure_def *def = (figure_def *)all[i].def;
        const figure_def *base =
            physique_find((def_list){all + own, figures.count - own}, def->base);
        if (base) definition_inherit(def, base);
    }
}

static skeleton measured(const rest_pose_def *rest) {
    vec2 joints[JOINT_COUNT];
    memcpy(joints, rest->joints, sizeof joints);
    for (int bone = 0; bone < BONE_COUNT; bone++) joints[bone] = rest->joints[BONES[bone].twin];
    skeleton bones = skeleton_measured(joints);
    if (GIVEN(rest, head_radius)) bones.head_radius = rest->head_radius;
    if (GIVEN(rest, limb_radius)) bones.limb_radius = rest->limb_radius;
    return bones;
}

float physique_height(const figure_def *def) {
    if (!def || !def->rest_pose) return PLAIN_HEIGHT;
    skeleton bones = measured(def->rest_pose);
    return skeleton_height(&bones);
}

skeleton physique_skeleton(const figure_def *def, float height) {
    if (!def || !def->rest_pose) return skeleton_of_height(height);
    return skeleton_resized(measured(def->rest_pose), height);
}

static float top_of(def_list shapes) {
    float top = 0;
    for (int i = 0; i < shapes.count; i++) {
        hull outline = shape_hull((const shape_def *)shapes.items + i);
        top = greater(top, hull_bounds(&outline).high.y);
    }
    return top;
}

float physique_headgear(const figure_def *def, float height) {
    if (!def) return 0;
    float top = top_of(def->parts.shapes[BONE_HEAD]);
    for (int i = 0; i < def->wear.count; i++) {
        const garment_def *worn = (const garment_def *)def->wear.items + i;
        if (worn->on == BONE_HEAD) top = greater(top, top_of(worn->shapes));
    }
    return top * height / physique_height(def);
}

complaint rest_pose_check(const void *def) {
    skeleton bones = measured(def);
    const float *length = bones.length;
    float leg = limb_length(&bones, JOINT_KNEE_R);
    float arm = limb_length(&bones, JOINT_ELBOW_R);
    float standing = leg + length[BONE_TORSO];
    const struct {
        float ratio, low, high;
        const char *key, *message;
    } BOUNDS[] = {
        {skeleton_height(&bones), 0.3F, 10, NULL, "the figure must be 0.3 to 10 m tall"},
        {length[JOINT_KNEE_R] / leg, 0.4F, 0.56F, "knee",
         "the thigh must be 40% to 56% of the leg"},
        {length[JOINT_ELBOW_R] / arm, 0.4F, 0.6F, "elbow",
         "the upper arm must be 40% to 60% of the arm"},
        {length[BONE_TORSO] / leg, 0.35F, 1.6F, "neck",
         "the torso must be 35% to 160% as long as a leg"},
        {bones.slouch, -0.01F, MOST_SLOUCH, "neck",
         "the torso must be upright, or lean up to 30° to the right"},
        {arm / standing, 0.4F, 0.85F, "hand",
         "an arm must be 40% to 85% as long as the torso and a leg together"},
        {bones.head_radius / standing, 0.04F, 0.3F, "head_radius",
         "the head's radius must be 4% to 30% of the torso and a leg together"},
        {length[BONE_HEAD] / bones.head_radius, 0.9F, 2, "head",
         "the head's centre must be 0.9 to 2 of its radii from the neck"},
        {bones.limb_radius / leg, 0.01F, 0.12F, "limb_radius",
         "a limb's radius must be 1% to 12% of a leg's length"},
    };
    for (int i = 0; i < COUNT_OF(BOUNDS); i++) {
        // Written so that 0 / 0 is out of bounds too.
        if (!(BOUNDS[i].ratio >= BOUNDS[i].low && BOUNDS[i].ratio <= BOUNDS[i].high))
            return (complaint){BOUNDS[i].key, BOUNDS[i].message};
    }
    return (complaint){0};
}
