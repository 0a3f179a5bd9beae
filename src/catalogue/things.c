// The properties of each kind of thing on stage.
#include "catalogue/catalogue.h"
#include "catalogue/thing_fields.h"
#include "director/minds/mind.h"
#include "figure/clips/expression.h"
#include "world/state/physique.h"

#define APPEAL_FIELDS                                                                              \
    {MEMBER(thing_def, valence, "valence", NUMBER), RANGE(-1, 1, NULL), .flags = FIELD_CHANGES,    \
     .help = "How much figures like it; below 0 they avoid it."},                                  \
    {                                                                                              \
        MEMBER(thing_def, priority, "priority", NUMBER), RANGE(0, 100, NULL),                      \
            .flags = FIELD_CHANGES, .help = "How much more it draws the eye; speaking adds 4."     \
    }

static const char *const LISTED_NAMES[] = {"wander", "fetch",    "follow", "flee",   "rest",
                                           "play",   "approach", "fight",  "freeze", NULL};

static const field BEHAVIOR_FIELDS[] = {
    {MEMBER(behavior_def, type, "type", CHOICE), .choices = LISTED_NAMES, .flags = FIELD_REQUIRED,
     .help = "What it is inclined to do."},
    {MEMBER(behavior_def, target, "target", REFERENCE),
     .accepts = REFER_THING | REFER_GROUP | REFER_POINTER, .flags = FIELD_OPTIONAL,
     .help = "What it is drawn to, flees or fights; left out, whatever suits."},
};
const record BEHAVIOR_RECORD = {.name = "behavior",
                                .help = "Something that a figure does unasked.",
                                .size = sizeof(behavior_def),
                                FIELDS(BEHAVIOR_FIELDS),
                                .check = behavior_check};

#define CONTROL_FIELD(index, key, about)                                                           \
    { MEMBER(controls_def, keys[index], key, KEY), .flags = FIELD_OPTIONAL, .help = (about) }

static const field CONTROLS_FIELDS[] = {
    {MEMBER(controls_def, enabled, "enabled", FLAG), .initial = 1,
     .help = "Whether the keys move it."},
    CONTROL_FIELD(CONTROL_LEFT, "left", "The key to run left; left out, the left arrow or A."),
    CONTROL_FIELD(CONTROL_RIGHT, "right", "The key to run right; left out, the right arrow or D."),
    CONTROL_FIELD(CONTROL_JUMP, "jump", "The key to jump; left out, Space or the up arrow."),
    {MEMBER(controls_def, speed, "speed", NUMBER), RANGE(0.1, 12, "m/s"), .initial = 4,
     .help = "How fast it runs."},
    {MEMBER(controls_def, jump_height, "jump_height", NUMBER), RANGE(0, 20, "m"), .initial = 1.2,
     .help = "How high it jumps with the key held; 0 for not at all."},
    CONTROL_FIELD(CONTROL_UP, "up", "The key to go up a ladder; left out, the up arrow or W."),
    CONTROL_FIELD(CONTROL_DOWN, "down",
                  "The key to go down a ladder, or to crawl; left out, the down arrow or S."),
};
static const record CONTROLS_RECORD = {
    .name = "controls",
    .help = "The keys that play a figure. `true` gives the usual ones.",
    .size = sizeof(controls_def),
    FIELDS(CONTROLS_FIELDS)};

static const char *const TRANSITION_NAMES[] = {"crossfade", "pose", NULL};

// The first two and the last are a stickman's own; `stickman_defaults` takes those between.
static const field STICKMAN_FIELDS[] = {
    ID_FIELD,
    POSITION_FIELD("The point between its feet."),
    {MEMBER(stickman_def, facing, "facing", CHOICE), .choices = FACING_NAMES,
     .flags = FIELD_CHANGES, .help = "The way it looks."},
    {MEMBER(stickman_def, figure, "figure", FIGURE), .flags = FIELD_OPTIONAL,
     .help = "Its proportions and art, with a height, mass and colour; left out, a plain figure."},
    {MEMBER(stickman_def, height, "height", NUMBER), RANGE(0.3, 10, "m"), .initial = 1.8,
     .help = "From the soles to the top of the head."},
    {MEMBER(stickman_def, mass, "mass", NUMBER), RANGE(0.5, 10000, "kg"), .initial = 70,
     .flags = FIELD_CHANGES, .help = "The mass of the whole body."},
    COLOR_FIELD(stickman_def, 0x232a36ffU),
    {MEMBER(stickman_def, reach_radius, "reach_radius", NUMBER), RANGE(0, 100, "m"), .initial = 0.6,
     .flags = FIELD_CHANGES, .help = "It picks up a prop this near without taking a step."},
    {MEMBER(stickman_def, toughness, "toughness", NUMBER), RANGE(0, 1e9, "kg·m/s"), .initial = 12,
     .flags = FIELD_CHANGES,
     .help =
         "A hit with more momentum knocks it down, and one with over half as much staggers it."},
    {MEMBER(stickman_def, auto_recover, "auto_recover", FLAG), .initial = 1, .flags = FIELD_CHANGES,
     .help = "Whether it gets up unasked."},
    {MEMBER(stickman_def, reflexes, "reflexes", FLAG), .initial = 1, .flags = FIELD_CHANGES,
     .help = "Whether it tries to save itself as it falls."},
    {MEMBER(stickman_def, rest_timeout, "rest_timeout", NUMBER), RANGE(0, 3600, "s"), .initial = 2,
     .flags = FIELD_CHANGES, .help = "How long it lies still before it gets up."},
    {MEMBER(stickman_def, transition_duration, "transition_duration", NUMBER), RANGE(0, 60, "s"),
     .initial = 0.6, .flags = FIELD_CHANGES, .help = "How long it takes to go limp."},
    {MEMBER(stickman_def, transition_style, "transition_style", CHOICE),
     .choices = TRANSITION_NAMES, .flags = FIELD_CHANGES,
     .help = "Whether going limp fades between two bodies or draws one."},
    {MEMBER(stickman_def, behaviors, "behaviors", LIST), .of = &BEHAVIOR_RECORD,
     .most = MAX_BEHAVIORS, .flags = FIELD_OPTIONAL | FIELD_CHANGES,
     .help = "What it does when it has no orders."},
    {MEMBER(stickman_def, controls, "controls", EMBEDDED), .of = &CONTROLS_RECORD,
     .flags = FIELD_OPTIONAL | FIELD_CHANGES, .help = "Makes it playable from the keyboard."},
    APPEAL_FIELDS,
    {MEMBER(stickman_def, wear, "wear", LIST), .of = &GARMENT_RECORD, .most = MAX_GARMENTS,
     .flags = FIELD_OPTIONAL | FIELD_CHANGES,
     .help = "Hats, hair and clothes, back to front, over what its figure wears."},
    TAGS_FIELD,
    {MEMBER(stickman_def, mood, "mood", CHOICE), .choices = MOOD_NAMES, .flags = FIELD_CHANGES,
     .help = "Shapes its face, stance and gait, but not its speed."},
    {MEMBER(stickman_def, actions, "actions", LIST), .family = &COMMANDS, .flags = FIELD_OPTIONAL,
     .help = "What it does from the start, in order: commands, or script lines."},
};
const record STICKMAN_RECORD = {.name = "stickman",
                                .help = "A figure that takes orders.",
                                .size = sizeof(stickman_def),
                                FIELDS(STICKMAN_FIELDS)};
const record STICKMAN_DEFAULTS_RECORD = {.name = "stickman_defaults",
                                         .help = "Properties for each stickman that gives none.",
                                         .size = sizeof(stickman_def),
                                         .fields = STICKMAN_FIELDS + 2,
                                         .field_count = COUNT_OF(STICKMAN_FIELDS) - 3};

static const field GRIP_FIELDS[] = {
    {MEMBER(grip_def, at.x, "x", NUMBER), ON_PROP, .help = "Along the prop, from its origin."},
    {MEMBER(grip_def, at.y, "y", NUMBER), ON_PROP, .help = "Up the prop, from its origin."},
    {MEMBER(grip_def, rotation_deg, "rotation_deg", NUMBER), ANY_ANGLE,
     .help = "From the forearm's direction to the prop's x axis, for a figure facing right."},
    {MEMBER(grip_def, z_index_offset, "z_index_offset", NUMBER), RANGE(-1000, 1000, NULL),
     .help = "Below 0 draws it behind the holder, above 0 in front, and 0 just under the hand."},
};
static const record GRIP_RECORD = {.name = "grip",
                                   .help = "Where and how a hand holds a prop.",
                                   .size = sizeof(grip_def),
                                   FIELDS(GRIP_FIELDS)};

static complaint check_pivot(const void *def) {
    const pivot_def *pivot = def;
    if (!GIVEN(pivot, min_deg) || !GIVEN(pivot, max_deg) || pivot->min_deg <= pivot->max_deg)
        return ACCEPTED;
    return (complaint){"min_deg", "is more than \"max_deg\""};
}

static const field PIVOT_FIELDS[] = {
    {MEMBER(pivot_def, at, "at", POINT), ON_PROP, .help = "The point of the prop that is pinned."},
    {MEMBER(pivot_def, motor_deg, "motor_deg", NUMBER), RANGE(-3600, 3600, "deg/s"),
     .flags = FIELD_OPTIONAL,
     .help = "A motor's speed, counter-clockwise; left out, it turns freely."},
    {MEMBER(pivot_def, min_deg, "min_deg", NUMBER), ANY_ANGLE, .flags = FIELD_OPTIONAL,
     .help = "The least rotation; left out, no limit."},
    {MEMBER(pivot_def, max_deg, "max_deg", NUMBER), ANY_ANGLE, .flags = FIELD_OPTIONAL,
     .help = "The greatest rotation; left out, no limit."},
    {MEMBER(pivot_def, stand, "stand", FLAG), .initial = 1,
     .help = "Whether a stand is drawn from it down to the ground."},
};
static const record PIVOT_RECORD = {.name = "pivot",
                                    .help = "A fixed pin that a prop turns on.",
                                    .size = sizeof(pivot_def),
                                    FIELDS(PIVOT_FIELDS),
                                    .check = check_pivot};

static const char *const SEAT_FACING_NAMES[] = {"any", "right", "left", "inward", NULL};

static complaint check_has_a_form(const void *def) {
    const prop_def *item = def;
    if (item->shapes.count > 0 || (item->kind && !GIVEN(item, shapes))) return ACCEPTED;
    if (GIVEN(item, shapes)) return (complaint){"shapes", "needs at least one shape"};
    return (complaint){NULL, "needs a \"kind\", such as \"ball\", or its own \"shapes\""};
}

static const char *const MATERIAL_NAMES[] = {"soft",  "wood",  "metal", "rubber",
                                             "glass", "stone", NULL};

enum { PLACING_FIELD_COUNT = 4 };

// A kind takes all but the first few, which place one prop.
static const field PROP_FIELDS[] = {
    ID_FIELD,
    POSITION_FIELD("Where its origin is."),
    ROTATION_FIELD(prop_def),
    {MEMBER(prop_def, velocity, "velocity", POINT), ANY_VELOCITY, .flags = FIELD_CHANGES,
     .help = "How fast it moves."},
    {MEMBER(prop_def, kind, "kind", KIND), .flags = FIELD_OPTIONAL,
     .help = "The kind that gives it whatever it leaves out."},
    {MEMBER(prop_def, shapes, "shapes", LIST), .of = &SHAPE_RECORD, .most = MAX_SHAPES,
     .flags = FIELD_OPTIONAL, .help = "Its pieces, back to front."},
    COLOR_FIELD(prop_def, 0x5b8defffU),
    {MEMBER(prop_def, mass, "mass", NUMBER), RANGE(0.001, 100000, "kg"), .initial = 1,
     .flags = FIELD_CHANGES, .help = "Its mass."},
    FRICTION_FIELD(prop_def),
    {MEMBER(prop_def, bounce, "bounce", NUMBER), RANGE(0, 1, NULL), .initial = 0.1,
     .flags = FIELD_CHANGES, .help = "The share of its speed that it keeps in a bounce."},
    {MEMBER(prop_def, grip, "grip", EMBEDDED), .of = &GRIP_RECORD, .flags = FIELD_CHANGES,
     .help = "Where and how a hand holds it."},
    {MEMBER(prop_def, use_grip, "use_grip", EMBEDDED), .of = &GRIP_RECORD,
     .flags = FIELD_OPTIONAL | FIELD_CHANGES,
     .help =
         "The grip for swinging it; left out, the same point, with the prop extending the arm."},
    {MEMBER(prop_def, hand, "hand", CHOICE), .choices = HAND_NAMES, .initial = HAND_AUTO,
     .flags = FIELD_CHANGES, .help = "The hand that `auto` prefers for it."},
    {MEMBER(prop_def, grabbable, "grabbable", FLAG), .initial = 1, .flags = FIELD_CHANGES,
     .help = "Whether it can be picked up."},
    {MEMBER(prop_def, obstacle, "obstacle", FLAG), .flags = FIELD_CHANGES,
     .help = "Whether it stops walkers, who otherwise pass in front of it."},
    APPEAL_FIELDS,
    {MEMBER(prop_def, surface, "surface", FLAG), .flags = FIELD_CHANGES,
     .help = "Whether it keeps what is placed on it perfectly still, as a table does."},
    {MEMBER(prop_def, seat, "seat", POINT), ON_PROP, .flags = FIELD_OPTIONAL,
     .help = "Where on it a sitter's pelvis goes."},
    {MEMBER(prop_def, seats, "seats", POINTS), ON_PROP, .most = MAX_SEATS, .flags = FIELD_OPTIONAL,
     .help = "Further such points."},
    {MEMBER(prop_def, seat_facing, "seat_facing", CHOICE), .choices = SEAT_FACING_NAMES,
     .flags = FIELD_CHANGES, .help = "The way that a sitter faces."},
    {MEMBER(prop_def, seat_shapes, "seat_shapes", LIST), .of = &SHAPE_RECORD, .most = MAX_SHAPES,
     .flags = FIELD_OPTIONAL,
     .help = "Paint that hangs upright from each seat, however the prop turns."},
    {MEMBER(prop_def, pivot, "pivot", EMBEDDED), .of = &PIVOT_RECORD,
     .flags = FIELD_OPTIONAL | FIELD_CHANGES,
     .help = "Pins it in place, to turn freely or by motor."},
    {MEMBER(prop_def, mirrored, "mirrored", FLAG),
     .help = "Flips its shapes, grips, seats and pivot from left to right."},
    TAGS_FIELD,
    {MEMBER(prop_def, rolling_resistance, "rolling_resistance", NUMBER), RANGE(0, 10, NULL),
     .initial = 0.115, .flags = FIELD_CHANGES,
     .help = "If it is round: the share of its weight that slows it. At 0 it rolls for ever."},
    {MEMBER(prop_def, material, "material", CHOICE), .choices = MATERIAL_NAMES,
     .flags = FIELD_OPTIONAL | FIELD_CHANGES,
     .help = "What it sounds like; left out, rubber if it bounces well, and else soft."},
    {MEMBER(prop_def, climbable, "climbable", FLAG), .flags = FIELD_CHANGES,
     .help = "Whether figures go up and down it, as they do a ladder."},
    {MEMBER(prop_def, fixed, "fixed", FLAG), .flags = FIELD_CHANGES,
     .help = "Whether it stays where it is put, with everything passing in front of it."},
};
const record PROP_RECORD = {.name = "prop",
                            .help = "A loose object.",
                            .size = sizeof(prop_def),
                            FIELDS(PROP_FIELDS),
                            .check = check_has_a_form};
const record KIND_RECORD = {.name = "kind",
                            .help = "A model for props.",
                            .size = sizeof(prop_def),
                            .fields = PROP_FIELDS + PLACING_FIELD_COUNT,
                            .field_count = COUNT_OF(PROP_FIELDS) - PLACING_FIELD_COUNT,
                            .check = check_has_a_form};

static const char *const LOOK_NAMES[] = {"plain", "grass", "brick", "wood", "metal", NULL};

static const field SOLID_FIELDS[] = {
    ID_FIELD,
    POSITION_FIELD("Its centre."),
    SIZE_FIELD(solid_def),
    ROTATION_FIELD(solid_def),
    COLOR_FIELD(solid_def, 0xb4b0a5ffU),
    FRICTION_FIELD(solid_def),
    {MEMBER(solid_def, look, "look", CHOICE), .choices = LOOK_NAMES, .flags = FIELD_CHANGES,
     .help = "What it seems made of. Each has its own colour, unless `color` is given."},
    TAGS_FIELD,
};
const record SOLID_RECORD = {.name = "solid",
                             .help = "A fixed box: a wall, a ledge or a ramp.",
                             .size = sizeof(solid_def),
                             FIELDS(SOLID_FIELDS)};

static const field ZONE_FIELDS[] = {
    ID_FIELD,
    POSITION_FIELD("Its centre."),
    SIZE_FIELD(zone_def),
    COLOR_FIELD(zone_def, 0x2fa37a26U),
    TAGS_FIELD,
};
const record ZONE_RECORD = {.name = "zone",
                            .help = "An area that notices a pelvis or a prop's centre.",
                            .size = sizeof(zone_def),
                            FIELDS(ZONE_FIELDS)};
