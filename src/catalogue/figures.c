// The keys of a figure: its rest pose, its art and what it wears.
#include "catalogue/catalogue.h"
#include "director/run/rows.h"
#include "world/state/physique.h"

#define JOINT(which, key, about)                                                                   \
    {                                                                                              \
        MEMBER(rest_pose_def, joints[which], key, POINT), RANGE(-100, 100, "m"),                   \
            .flags = FIELD_REQUIRED, .help = (about)                                               \
    }

static const field REST_POSE_FIELDS[] = {
    JOINT(JOINT_PELVIS, "pelvis", "Where the legs hang from."),
    JOINT(JOINT_NECK, "neck", "Where the arms hang from."),
    JOINT(JOINT_HEAD, "head", "The head's centre."),
    JOINT(JOINT_ELBOW_R, "elbow", "Either elbow."),
    JOINT(JOINT_HAND_R, "hand", "That arm's hand."),
    JOINT(JOINT_KNEE_R, "knee", "Either knee."),
    JOINT(JOINT_FOOT_R, "foot", "That leg's foot."),
    {MEMBER(rest_pose_def, head_radius, "head_radius", NUMBER), RANGE(0.01, 2, "m"),
     .flags = FIELD_OPTIONAL, .help = "The head's size; left out, in proportion."},
    {MEMBER(rest_pose_def, limb_radius, "limb_radius", NUMBER), RANGE(0.002, 1, "m"),
     .flags = FIELD_OPTIONAL, .help = "Half a limb's thickness; left out, in proportion."},
};
static const record REST_POSE_RECORD = {.name = "rest_pose",
                                        .help = "A figure at ease, facing right, to measure it by.",
                                        .size = sizeof(rest_pose_def),
                                        FIELDS(REST_POSE_FIELDS),
                                        .check = rest_pose_check};

#define PART(bone, key, about)                                                                     \
    {                                                                                              \
        MEMBER(parts_def, shapes[bone], key, LIST), .of = &SHAPE_RECORD, .most = MAX_SHAPES,       \
                                                    .flags = FIELD_OPTIONAL, .help = (about)       \
    }
#define LEFT_PART(bone, key) PART(bone, key, "Left out, as the right one.")

static const field PARTS_FIELDS[] = {
    PART(BONE_TORSO, "torso", "Shapes, up from the pelvis."),
    PART(BONE_HEAD, "head", "Shapes about its centre, in place of the disc."),
    PART(JOINT_ELBOW_R, "upper_arm_r", "Shapes, down from the neck."),
    PART(JOINT_HAND_R, "forearm_r", "Shapes, down from the elbow."),
    PART(JOINT_KNEE_R, "thigh_r", "Shapes, down from the pelvis."),
    PART(JOINT_FOOT_R, "shin_r", "Shapes, down from the knee."),
    {MEMBER(parts_def, foot, "foot", LIST), .of = &SHAPE_RECORD, .most = MAX_SHAPES,
     .flags = FIELD_OPTIONAL,
     .help = "Shapes about the end of each shin, which stay level underfoot."},
    LEFT_PART(JOINT_ELBOW_L, "upper_arm_l"),
    LEFT_PART(JOINT_HAND_L, "forearm_l"),
    LEFT_PART(JOINT_KNEE_L, "thigh_l"),
    LEFT_PART(JOINT_FOOT_L, "shin_l"),
};
static const record PARTS_RECORD = {.name = "parts",
                                    .help = "Art for each part, drawn over its bone.",
                                    .size = sizeof(parts_def),
                                    FIELDS(PARTS_FIELDS)};

static complaint check_garment(const void *def) {
    const garment_def *worn = def;
    if (GIVEN(worn, type) != GIVEN(worn, shapes)) return ACCEPTED;
    return (complaint){NULL, "needs either a \"type\", such as \"cap\", or its own \"shapes\""};
}

static const field GARMENT_FIELDS[] = {
    {PARAMETER(garment_def, type, ENTRY), .shelf = "garments", .flags = FIELD_OPTIONAL,
     .help = "Clothes by name, which fit any figure."},
    {PARAMETER(garment_def, color, COLOR), .flags = FIELD_OPTIONAL,
     .help = "For its shapes that give none."},
    {PARAMETER(garment_def, gives_way, FLAG),
     .help = "A figure's own is left off for a stickman's hat or hair by name."},
    {MEMBER(garment_def, on, "on", CHOICE), .choices = BONE_NAMES, .initial = BONE_HEAD,
     .help = "The part that it moves with."},
    {MEMBER(garment_def, shapes, "shapes", LIST), .of = &SHAPE_RECORD, .most = MAX_SHAPES,
     .flags = FIELD_OPTIONAL, .help = "Its pieces, placed as that part's are."},
    {MEMBER(garment_def, behind, "behind", FLAG), .help = "Draw it behind the whole body."},
};
const record GARMENT_RECORD = {.name = "garment",
                               .help = "Something that a figure wears.",
                               .size = sizeof(garment_def),
                               FIELDS(GARMENT_FIELDS),
                               .check = check_garment};
static const record CLOTH_RECORD = {.name = "cloth",
                                    .help = "What clothing has on one part of the body.",
                                    .size = sizeof(garment_def),
                                    .fields = GARMENT_FIELDS + 3,
                                    .field_count = COUNT_OF(GARMENT_FIELDS) - 3};

static const field CLOTHING_FIELDS[] = {
    {PARAMETER(clothing_def, color, COLOR), .flags = FIELD_OPTIONAL,
     .help = "For its shapes that give none; left out, the wearer's."},
    {PARAMETER(clothing_def, pieces, LIST), .of = &CLOTH_RECORD, .most = MAX_GARMENTS,
     .flags = FIELD_REQUIRED, .help = "Cut for the plain figure."},
};
const record CLOTHING_RECORD = {.name = "clothing",
                                .help = "A hat, hair or clothes to wear by name.",
                                .size = sizeof(clothing_def),
                                FIELDS(CLOTHING_FIELDS)};

static const field FIGURE_FIELDS[] = {
    {MEMBER(figure_def, base, "figure", FIGURE), .flags = FIELD_OPTIONAL,
     .help = "The library figure that gives it whatever it leaves out."},
    {MEMBER(figure_def, rest_pose, "rest_pose", OBJECT), .of = &REST_POSE_RECORD,
     .flags = FIELD_OPTIONAL, .help = "Its proportions; left out, the plain figure's."},
    {MEMBER(figure_def, mass, "mass", NUMBER), RANGE(0.5, 10000, "kg"), .flags = FIELD_OPTIONAL,
     .help = "For a stickman that gives none."},
    {MEMBER(figure_def, color, "color", COLOR), .flags = FIELD_OPTIONAL,
     .help = "For a stickman that gives none."},
    {MEMBER(figure_def, parts, "parts", EMBEDDED), .of = &PARTS_RECORD,
     .help = "Art for each part."},
    {MEMBER(figure_def, wear, "wear", LIST), .of = &GARMENT_RECORD, .most = MAX_GARMENTS,
     .flags = FIELD_OPTIONAL, .help = "What it wears, back to front."},
};
const record FIGURE_RECORD = {.name = "figure",
                              .help = "A body for stickmen.",
                              .size = sizeof(figure_def),
                              FIELDS(FIGURE_FIELDS)};
