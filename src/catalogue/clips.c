// The keys of poses and clips.
#include "catalogue/catalogue.h"
#include "director/run/rows.h"
#include "figure/clips/clip_library.h"

#define TARGET(member, key, about)                                                                 \
    {                                                                                              \
        MEMBER(pose_def, member, key, POINT), RANGE(-3, 3, "m"), .flags = FIELD_OPTIONAL,          \
                                                                 .help = (about)                   \
    }
#define BOW(member, about)                                                                         \
    {                                                                                              \
        MEMBER(pose_def, member, #member, NUMBER), RANGE(-180, 180, "deg"),                        \
            .flags = FIELD_OPTIONAL, .help = (about)                                               \
    }
#define CLIP_TIME RANGE(0, 600, "s")

static const char *const STRIKE_NAMES[] = {"none", "hand_l", "hand_r", "foot_l", "foot_r", NULL};
static const char *const PROFILE_NAMES[] = {"gesture", "idle", "stride", "hop", "rise", NULL};

enum { KEY_ONLY_FIELD_COUNT = 5 };

// A pose takes all but the first few.
static const field KEY_FIELDS[] = {
    {MEMBER(pose_def, at, "at", NUMBER), CLIP_TIME, .flags = FIELD_REQUIRED,
     .help = "When the clip is in this pose."},
    {MEMBER(pose_def, pose, "pose", POSE), .flags = FIELD_OPTIONAL,
     .help = "The pose that gives what this key leaves out."},
    {MEMBER(pose_def, strike, "strike", CHOICE), .choices = STRIKE_NAMES,
     .help = "What lands a hit on its way to this key."},
    {MEMBER(pose_def, travel, "travel", NUMBER), RANGE(-20, 20, "m"), .flags = FIELD_OPTIONAL,
     .help = "How far forward the figure has really moved by then. Its targets go with it."},
    {MEMBER(pose_def, spin_deg, "spin_deg", NUMBER), RANGE(-3600, 3600, "deg"),
     .flags = FIELD_OPTIONAL,
     .help = "How far forward the whole pose has turned about the pelvis: -360 is a backflip."},
    TARGET(pelvis, "pelvis", "Where the pelvis is; at rest, [0, 0.889]."),
    BOW(lean_deg, "How far forward the torso leans."),
    {MEMBER(pose_def, bend_deg, "bend_deg", NUMBER), RANGE(-90, 110, "deg"),
     .flags = FIELD_OPTIONAL,
     .help = "How far the spine curves forward between pelvis and neck. Left out, it goes with the "
             "lean."},
    BOW(head_deg, "How far forward the head tilts, from upright."),
    {MEMBER(pose_def, look, "look", NUMBER), RANGE(-1, 1, NULL), .flags = FIELD_OPTIONAL,
     .help = "Where the face points: 1 ahead, 0 at the viewer, -1 behind."},
    {MEMBER(pose_def, frontal, "frontal", FLAG),
     .help = "Seen from the front: the left elbow bends as a mirror of the right, all through the "
             "clip."},
    {MEMBER(pose_def, face, "face", ENTRY), .shelf = "faces", .flags = FIELD_OPTIONAL,
     .help = "A mood's face, or another, for as long as this key lasts."},
    TARGET(hands[SIDE_LEFT], "hand_l", "Where the left hand reaches."),
    TARGET(hands[SIDE_RIGHT], "hand_r", "Where the right hand reaches."),
    TARGET(feet[SIDE_LEFT], "foot_l", "Where the left foot is; at rest, [0.11, 0]."),
    TARGET(feet[SIDE_RIGHT], "foot_r", "Where the right foot is; at rest, [-0.11, 0]."),
};
static const record KEY_RECORD = {.name = "key",
                                  .help = "A pose at a moment of a clip.",
                                  .size = sizeof(pose_def),
                                  FIELDS(KEY_FIELDS)};
const record POSE_RECORD = {
    .name = "pose",
    .help = "Targets from the point between the feet, for a figure of 1.8 m that faces right.",
    .size = sizeof(pose_def),
    .fields = KEY_FIELDS + KEY_ONLY_FIELD_COUNT,
    .field_count = COUNT_OF(KEY_FIELDS) - KEY_ONLY_FIELD_COUNT};

static const field CLIP_FIELDS[] = {
    {MEMBER(clip_def, profile, "profile", CHOICE), .choices = PROFILE_NAMES,
     .help = "What kind of motion its keys make."},
    {MEMBER(clip_def, duration, "duration", NUMBER), RANGE(0.1, 600, "s"), .flags = FIELD_OPTIONAL,
     .help = "How long a gesture plays, or one step or cycle lasts."},
    {MEMBER(clip_def, repeat, "repeat", POINT), CLIP_TIME, .flags = FIELD_OPTIONAL,
     .help = "The times, from and to, of the stretch that repeats to fill a gesture's duration."},
    {MEMBER(clip_def, over_walking, "over_walking", FLAG),
     .help = "A gesture never stops the figure: its pelvis and feet move only while that stands."},
    {MEMBER(clip_def, speed, "speed", NUMBER), RANGE(0.05, 7, "m/s"), .initial = 1.4,
     .help = "A gait's natural speed."},
    {MEMBER(clip_def, stance, "stance", NUMBER), RANGE(0.2, 1.5, NULL), .initial = 1.05,
     .help = "For how many steps' time a gait keeps each foot down."},
    {MEMBER(clip_def, keys, "keys", LIST), .of = &KEY_RECORD, .most = MAX_CLIP_KEYS,
     .flags = FIELD_REQUIRED, .help = "Its poses, in order of time."},
};
const record CLIP_RECORD = {.name = "clip",
                            .help = "A motion made from poses.",
                            .size = sizeof(clip_def),
                            FIELDS(CLIP_FIELDS),
                            .check = clip_check};

#define FEATURE(which, key, low, high, usual, about)                                               \
    {                                                                                              \
        MEMBER(face_def, shows.of[FEATURE_##which], key, NUMBER), RANGE(low, high, NULL),          \
            .initial = (usual), .help = (about)                                                    \
    }

static const field FACE_FIELDS[] = {
    FEATURE(BROWS, "brows", -1, 1, 0, "How far the brows are raised."),
    FEATURE(WORRY, "worry", -1, 1, 0, "The slant of brows and lids: 1 worried, -1 angry."),
    FEATURE(SKEW, "skew", -1, 1, 0,
            "How much higher the front brow is, and that end of the mouth."),
    FEATURE(LIDS, "lids", 0, 1, 0, "How far the upper lids are down; 1 is shut."),
    FEATURE(CHEEKS, "cheeks", 0, 1, 0,
            "How far the lower lids are up. Shut eyes sleep at 0, are screwed up at 0.5 and laugh "
            "at 1."),
    FEATURE(EYE_SIZE, "eye_size", 0.5, 1.3, 1, "The size of the eyes."),
    FEATURE(PUPIL_SIZE, "pupil_size", 0.3, 1.5, 1, "The size of the pupils."),
    FEATURE(LOOK_UP, "look_up", -1, 1, 0, "Where the pupils rest: 1 up, -1 down."),
    FEATURE(SMILE, "smile", -1, 1, 0, "The curve of the mouth; -1 is turned down."),
    FEATURE(OPEN, "open", 0, 1, 0, "How far the mouth is open."),
    FEATURE(MOUTH_WIDTH, "mouth_width", 0.2, 1.5, 1, "The width of the mouth."),
    FEATURE(TEETH, "teeth", 0, 1, 0, "The share of an open mouth that is teeth."),
    FEATURE(TEARS, "tears", 0, 1, 0, "The size of the tears that it sheds."),
    FEATURE(DIZZY, "dizzy", 0, 1, 0, "How far the pupils roll."),
    FEATURE(SNORE, "snore", 0, 1, 0, "The size of the Zs that rise from it."),
};
const record FACE_RECORD = {
    .name = "face", .help = "An expression.", .size = sizeof(face_def), FIELDS(FACE_FIELDS)};
