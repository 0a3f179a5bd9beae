// A scene's own keys: the world, the camera, rules and expectations.
#include "catalogue/catalogue.h"
#include "director/rules/conditions.h"
#include "director/run/rows.h"
#include "figure/clips/clip_definitions.h"
#include "figure/clips/expression.h"

static const field WORLD_FIELDS[] = {
    {MEMBER(world_def, gravity, "gravity", NUMBER), RANGE(0, 100, "m/s²"), .initial = 9.81,
     .flags = FIELD_CHANGES, .help = "The downward pull."},
    {MEMBER(world_def, floor, "floor", FLAG), .initial = 1, .flags = FIELD_CHANGES,
     .help = "Whether there is a floor at y = 0."},
    {MEMBER(world_def, background, "background", COLOR), .initial = 0xfaf8f3ffU,
     .flags = FIELD_CHANGES, .help = "A colour, or \"transparent\"."},
    {MEMBER(world_def, stickman_defaults, "stickman_defaults", OBJECT),
     .of = &STICKMAN_DEFAULTS_RECORD, .flags = FIELD_OPTIONAL,
     .help = "Properties for each stickman that gives none."},
    {MEMBER(world_def, draggable, "draggable", FLAG), .initial = 1, .flags = FIELD_CHANGES,
     .help = "Whether the pointer drags figures and props. It can click them either way."},
    {MEMBER(world_def, backdrop, "backdrop", ENTRY), .shelf = "backdrops",
     .flags = FIELD_OPTIONAL | FIELD_CHANGES,
     .help = "A set from the library or `backdrops`, or an image; left out, the background."},
    {MEMBER(world_def, effects, "effects", FLAG), .flags = FIELD_CHANGES,
     .help = "Adds dust, flashes, sparks, trails and stars to what happens."},
    {MEMBER(world_def, sounds, "sounds", FLAG), .flags = FIELD_CHANGES,
     .help = "Adds footsteps, thuds and swishes to what happens."},
};
static const record WORLD_RECORD = {.name = "world",
                                    .help = "Settings for the whole stage.",
                                    .size = sizeof(world_def),
                                    FIELDS(WORLD_FIELDS)};

static const field CAMERA_FIELDS[] = {
    {MEMBER(camera_def, center, "center", POINT), ON_STAGE, .flags = FIELD_OPTIONAL | FIELD_CHANGES,
     .help = "The point in the middle of the picture."},
    {MEMBER(camera_def, width, "width", NUMBER), RANGE(0.1, 2 * WORLD_RADIUS, "m"),
     .flags = FIELD_OPTIONAL | FIELD_CHANGES, .help = "How much is in view, side to side."},
    {MEMBER(camera_def, follow, "follow", REFERENCE), .accepts = REFER_THING,
     .flags = FIELD_OPTIONAL | FIELD_CHANGES, .help = "What it keeps in the middle."},
};
static const record CAMERA_RECORD = {.name = "camera",
                                     .help = "What is in view. Left alone, it frames the action.",
                                     .size = sizeof(camera_def),
                                     FIELDS(CAMERA_FIELDS)};

const record *const SUBJECT_RECORDS[SUBJECT_COUNT] = {
    &STICKMAN_RECORD, &PROP_RECORD,    &SOLID_RECORD, &ZONE_RECORD,
    &LABEL_RECORD,    &SCENERY_RECORD, &WORLD_RECORD, &CAMERA_RECORD};

static const char *const ONCE_NAMES[] = {"false", "true", "per_source", NULL};

static complaint check_rule(const void *def) {
    const event *when = ((const rule_def *)def)->when;
    if (when->head.record->tag != EVENT_TIMER || GIVEN(when, after) || GIVEN(when, every)) {
        return ACCEPTED;
    }
    return (complaint){"when", "a timer needs \"after\" or \"every\", in seconds"};
}

static const field RULE_FIELDS[] = {
    {MEMBER(rule_def, id, "id", NAME), .flags = FIELD_OPTIONAL, .help = "Its unique name."},
    {MEMBER(rule_def, when, "when", OBJECT), .family = &EVENTS, .flags = FIELD_REQUIRED,
     .help = "The event that fires it. A field left out matches anything."},
    {MEMBER(rule_def, conditions, "if", LIST), .family = &CONDITIONS, .flags = FIELD_OPTIONAL,
     .help = "What must all hold at that moment."},
    {MEMBER(rule_def, then, "then", LIST), .family = &COMMANDS, .flags = FIELD_OPTIONAL,
     .help = "What happens, in order, from the next tick: commands, or script lines."},
    {MEMBER(rule_def, once, "once", CHOICE), .choices = ONCE_NAMES,
     .help = "Fire only once, or once for each source."},
    {MEMBER(rule_def, cooldown, "cooldown", NUMBER), ANY_TIME,
     .help = "How long it rests after firing."},
    {MEMBER(rule_def, enabled, "enabled", FLAG), .initial = 1, .help = "Whether it can fire."},
};
const record RULE_RECORD = {.name = "rule",
                            .help = "When something happens, then do something.",
                            .size = sizeof(rule_def),
                            FIELDS(RULE_FIELDS),
                            .check = check_rule};

static complaint check_expectation(const void *def) {
    const expectation *wanted = def;
    if (GIVEN(wanted, event) + GIVEN(wanted, never) + GIVEN(wanted, at) != 1) {
        return (complaint){NULL, "needs exactly one of \"event\", \"never\" and \"at\""};
    }
    if (GIVEN(wanted, at) != (wanted->conditions.count > 0)) {
        return (complaint){NULL, "\"at\" and a list of conditions in \"if\" go together"};
    }
    if (GIVEN(wanted, count) && !wanted->event) {
        return (complaint){"count", "goes only with \"event\""};
    }
    if (GIVEN(wanted, at) && (GIVEN(wanted, within) || GIVEN(wanted, after))) {
        return (complaint){"at", "takes no \"within\" or \"after\""};
    }
    if (GIVEN(wanted, within) && wanted->after > wanted->within) {
        return (complaint){"after", "is later than \"within\"; both count from the start"};
    }
    return ACCEPTED;
}

static const field EXPECTATION_FIELDS[] = {
    {MEMBER(expectation, event, "event", OBJECT), .family = &EVENTS, .flags = FIELD_OPTIONAL,
     .help = "An event that must happen."},
    {MEMBER(expectation, never, "never", OBJECT), .family = &EVENTS, .flags = FIELD_OPTIONAL,
     .help = "An event that must not."},
    {MEMBER(expectation, after, "after", NUMBER), ANY_TIME, .flags = FIELD_OPTIONAL,
     .help = "Events count from this time."},
    {MEMBER(expectation, within, "within", NUMBER), ANY_TIME, .flags = FIELD_OPTIONAL,
     .help = "Events count up to this time."},
    {MEMBER(expectation, count, "count", INTEGER), RANGE(0, 1e9, NULL), .flags = FIELD_OPTIONAL,
     .help = "Exactly how often it must happen."},
    {MEMBER(expectation, at, "at", NUMBER), ANY_TIME, .flags = FIELD_OPTIONAL,
     .help = "When the conditions must hold."},
    {MEMBER(expectation, conditions, "if", LIST), .family = &CONDITIONS, .flags = FIELD_OPTIONAL,
     .help = "The conditions."},
};
static const record EXPECTATION_RECORD = {.name = "expectation",
                                          .help = "What a test run must show.",
                                          .size = sizeof(expectation),
                                          FIELDS(EXPECTATION_FIELDS),
                                          .check = check_expectation};

#define THINGS_FIELD(kind, key, type, limit, about)                                                \
    {                                                                                              \
        MEMBER(scene_def, things[kind], key, LIST), .of = &(type), .most = (limit),                \
                                                    .flags = FIELD_OPTIONAL, .help = (about)       \
    }

#define ART_FIELD(key, type, limit, about)                                                         \
    {                                                                                              \
        MEMBER(scene_def, art.key, #key, MAP), .of = &(type), .most = (limit),                     \
                                               .flags = FIELD_OPTIONAL, .help = (about)            \
    }

static complaint check_scene(const void *def) {
    const char *aspect = ((const scene_def *)def)->aspect;
    if (!aspect || aspect_parse(aspect) > 0) return ACCEPTED;
    return (complaint){"aspect", "must be a width and a height, as in \"16:9\", from 1:10 to 10:1"};
}

static const field SCENE_FIELDS[] = {
    {MEMBER(scene_def, version, "version", INTEGER), RANGE(1, SCENE_VERSION, NULL), .initial = 1,
     .help = "The version of the scene format."},
    {MEMBER(scene_def, title, "title", TEXT), .max = MAX_TEXT_CHARACTERS, .flags = FIELD_OPTIONAL,
     .help = "Its name."},
    {MEMBER(scene_def, seed, "seed", INTEGER), ANY_SEED, .help = "The seed of its random numbers."},
    {MEMBER(scene_def, duration, "duration", NUMBER), ANY_TIME, .flags = FIELD_OPTIONAL,
     .help = "When playback ends or loops."},
    {MEMBER(scene_def, aspect, "aspect", TEXT), .max = 20, .flags = FIELD_OPTIONAL,
     .help = "The shape of the picture, such as \"16:9\" or \"9:16\"; left out, the host's."},
    {MEMBER(scene_def, world, "world", EMBEDDED), .of = &WORLD_RECORD,
     .help = "Settings for the whole stage."},
    {MEMBER(scene_def, camera, "camera", OBJECT), .of = &CAMERA_RECORD, .flags = FIELD_OPTIONAL,
     .help = "What is in view."},
    {MEMBER(scene_def, kinds, "kinds", MAP), .of = &KIND_RECORD, .most = MAX_KINDS,
     .flags = FIELD_OPTIONAL, .help = "The scene's own prop kinds, by name."},
    {MEMBER(scene_def, poses, "poses", MAP), .of = &POSE_RECORD, .most = MAX_CLIPS,
     .flags = FIELD_OPTIONAL, .help = "The scene's own poses, by name."},
    {MEMBER(scene_def, clips, "clips", MAP), .of = &CLIP_RECORD, .most = MAX_CLIPS,
     .flags = FIELD_OPTIONAL, .help = "The scene's own clips, by name."},
    {MEMBER(scene_def, faces, "faces", MAP), .of = &FACE_RECORD, .most = MAX_FACES,
     .flags = FIELD_OPTIONAL, .help = "The scene's own expressions, by name."},
    {MEMBER(scene_def, figures, "figures", MAP), .of = &FIGURE_RECORD, .most = MAX_FIGURES,
     .flags = FIELD_OPTIONAL, .help = "The scene's own figures, by name."},
    ART_FIELD(backdrops, BACKDROP_RECORD, MAX_ART, "The scene's own sets, by name."),
    ART_FIELD(scenery_kinds, SCENERY_KIND_RECORD, MAX_ART, "Its own kinds of scenery, by name."),
    ART_FIELD(garments, CLOTHING_RECORD, MAX_ART, "Its own clothes, by name."),
    ART_FIELD(assets, ASSET_RECORD, MAX_ASSETS, "Its images and sounds, by name."),
    THINGS_FIELD(THING_SCENERY, "scenery", SCENERY_RECORD, MAX_SCENERY, "What is only seen."),
    THINGS_FIELD(THING_SOLID, "solids", SOLID_RECORD, MAX_SOLIDS, "Walls, ledges and ramps."),
    THINGS_FIELD(THING_ZONE, "zones", ZONE_RECORD, MAX_ZONES, "Areas that rules can watch."),
    THINGS_FIELD(THING_LABEL, "labels", LABEL_RECORD, MAX_LABELS, "Text on the stage."),
    THINGS_FIELD(THING_STICKMAN, "stickmen", STICKMAN_RECORD, MAX_STICKMEN, "The figures."),
    THINGS_FIELD(THING_PROP, "props", PROP_RECORD, MAX_PROPS, "Loose objects."),
    {MEMBER(scene_def, links, "links", LIST), .of = &LINK_RECORD, .most = MAX_LINKS,
     .flags = FIELD_OPTIONAL, .help = "Rods, ropes and hinges between things."},
    {MEMBER(scene_def, variables, "variables", VARIABLES), .most = MAX_VARIABLES,
     .flags = FIELD_OPTIONAL, .help = "Starting values, by name."},
    {MEMBER(scene_def, rules, "rules", LIST), .of = &RULE_RECORD, .most = MAX_RULES,
     .flags = FIELD_OPTIONAL, .help = "When→Then rules, which fire in this order."},
    {MEMBER(scene_def, script, "script", SCRIPT), .flags = FIELD_OPTIONAL,
     .help = "A script that runs from the start."},
    {MEMBER(scene_def, expect, "expect", LIST), .of = &EXPECTATION_RECORD, .flags = FIELD_OPTIONAL,
     .help = "What a test run must show."},
    {MEMBER(scene_def, engine, "engine", TEXT), .max = 100, .flags = FIELD_OPTIONAL,
     .help = "The engine version that recorded `inputs`."},
    {.name = "inputs",
     .type = FIELD_LIST,
     .family = &COMMANDS,
     .flags = FIELD_OPTIONAL,
     .help = "A recorded take: commands, each with its `tick`."},
};
const record SCENE_RECORD = {.name = "scene",
                             .help = "A whole scene file.",
                             .size = sizeof(scene_def),
                             FIELDS(SCENE_FIELDS),
                             .check = check_scene};
