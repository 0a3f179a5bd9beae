// The keys of what is only seen: shapes, labels, scenery, backdrops and assets.
#include "catalogue/catalogue.h"
#include "catalogue/thing_fields.h"
#include "world/state/shapes.h"

#define IMAGE_FIELD(owner, about)                                                                  \
    {                                                                                              \
        MEMBER(owner, image, "image", ENTRY), .shelf = "assets", .flags = FIELD_OPTIONAL,          \
                                              .help = (about)                                      \
    }

enum { PAINT_FIELD_COUNT = 5 };

// The last few are for scenery alone.
static const field SHAPE_FIELDS[] = {
    {MEMBER(shape_def, circle, "circle", NUMBER), RANGE(0.002, 50, "m"), .flags = FIELD_OPTIONAL,
     .help = "A disc of this radius."},
    {MEMBER(shape_def, box, "box", POINT), RANGE(0.005, 100, "m"),
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A box of this width and height."},
    {MEMBER(shape_def, capsule, "capsule", POINT), RANGE(0.003, 100, "m"),
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE,
     .help = "A rounded bar along x: its length from tip to tip, and its radius."},
    {MEMBER(shape_def, polygon, "polygon", POINTS), ON_PROP, .most = HULL_MAX_POINTS,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A convex outline of 3 to 8 corners."},
    {MEMBER(shape_def, at, "at", POINT), ON_PROP, .help = "Where it sits on the prop."},
    {MEMBER(shape_def, rotation_deg, "rotation_deg", NUMBER), ANY_ANGLE,
     .help = "How far it is turned on the prop."},
    {MEMBER(shape_def, color, "color", COLOR), .flags = FIELD_OPTIONAL,
     .help = "Its colour; left out, the prop's."},
    IMAGE_FIELD(shape_def, "An asset to draw in its place, over its box or its disc."),
    {PARAMETER(paint_def, round, NUMBER), RANGE(0, 50, "m"),
     .help = "Widens it by this much, with round corners."},
    {PARAMETER(paint_def, soft, FLAG), .help = "Draws a glow that fills its box."},
    {PARAMETER(paint_def, copies, POINT), RANGE(1, MAX_COPIES, NULL), .initial = 1,
     .help = "How many there are, across and up."},
    {PARAMETER(paint_def, step, POINT), ON_PROP, .help = "From one copy to the next."},
    {PARAMETER(paint_def, gaps, NUMBER), RANGE(0, 1, NULL),
     .help = "The share of the copies that are left out."},
};
const record SHAPE_RECORD = {.name = "shape",
                             .help = "One convex piece of a prop or a figure.",
                             .size = sizeof(shape_def),
                             .fields = SHAPE_FIELDS,
                             .field_count = COUNT_OF(SHAPE_FIELDS) - PAINT_FIELD_COUNT,
                             .check = shape_check};
static const record PAINT_RECORD = {.name = "paint",
                                    .help = "One convex piece of scenery.",
                                    .size = sizeof(paint_def),
                                    FIELDS(SHAPE_FIELDS),
                                    .check = shape_check};

static const char *const ANCHOR_NAMES[] = {"top_left",     "top",   "top_right",   "left",
                                           "center",       "right", "bottom_left", "bottom",
                                           "bottom_right", NULL};

#define PLACE_FIELD(about)                                                                         \
    {                                                                                              \
        MEMBER(thing_def, position, "position", POINT), ON_STAGE,                                  \
            .flags = FIELD_OPTIONAL | FIELD_CHANGES, .help = (about)                               \
    }
#define OPACITY_FIELD                                                                              \
    {                                                                                              \
        PARAMETER(pinnable_def, opacity, NUMBER), RANGE(0, 1, NULL),                               \
            .initial = 1, .flags = FIELD_CHANGES, .help = "0 hides it."                            \
    }
#define ANCHOR_FIELDS                                                                              \
    {PARAMETER(pinnable_def, anchor, CHOICE), .choices = ANCHOR_NAMES,                             \
     .flags = FIELD_OPTIONAL | FIELD_CHANGES,                                                      \
     .help = "Keeps it there in the picture, whose shorter side then counts as 6 m."},             \
    {                                                                                              \
        PARAMETER(pinnable_def, offset, POINT), ON_PROP, .flags = FIELD_CHANGES,                   \
                                                         .help = "How far it is from its anchor."  \
    }

static complaint check_placed(const void *def) {
    const pinnable_def *item = def;
    if (GIVEN(&item->thing, position) || GIVEN(item, anchor)) return ACCEPTED;
    return (complaint){NULL, "needs \"position\" or \"anchor\""};
}

static const field LABEL_FIELDS[] = {
    ID_FIELD,
    PLACE_FIELD("The middle of its text, unless it has an anchor."),
    {MEMBER(label_def, text, "text", TEXT), .max = MAX_TEXT_CHARACTERS,
     .flags = FIELD_OPTIONAL | FIELD_CHANGES, .help = "Its text; {name} shows that variable."},
    {MEMBER(label_def, size, "size", NUMBER), RANGE(0.01, 100, "m"), .initial = 0.3,
     .flags = FIELD_CHANGES, .help = "The size of its letters."},
    COLOR_FIELD(pinnable_def, 0x232a36ffU),
    {PARAMETER(label_def, bold, FLAG), .flags = FIELD_CHANGES, .help = "Heavy letters."},
    ROTATION_FIELD(pinnable_def),
    OPACITY_FIELD,
    ANCHOR_FIELDS,
    TAGS_FIELD,
};
const record LABEL_RECORD = {.name = "label",
                             .help = "Text on the stage, or in the picture.",
                             .size = sizeof(label_def),
                             FIELDS(LABEL_FIELDS),
                             .check = check_placed};

static complaint check_has_art(const void *def) {
    const scenery_def *item = def;
    if (item->kind || item->shapes.count || item->image) return ACCEPTED;
    return (complaint){NULL,
                       "needs a \"kind\", such as \"tree\", its own \"shapes\" or an \"image\""};
}

static complaint check_scenery(const void *def) {
    complaint fault = check_has_art(def);
    return fault.message ? fault : check_placed(def);
}

static const char *const LAYER_NAMES[] = {"back", "front", NULL};

// A backdrop's piece takes a run of these, and a kind a shorter one.
enum { FIRST_PIECE_FIELD = 1, PIECE_FIELD_COUNT = 9, FIRST_KIND_FIELD = 3, KIND_FIELD_COUNT = 4 };

static const field SCENERY_FIELDS[] = {
    ID_FIELD,
    PLACE_FIELD("Where its origin is: the foot of what stands, the middle of an image."),
    {PARAMETER(scenery_def, kind, ENTRY), .shelf = "scenery_kinds", .flags = FIELD_OPTIONAL,
     .help = "The kind that gives it whatever it leaves out."},
    {PARAMETER(scenery_def, shapes, LIST), .of = &PAINT_RECORD, .most = MAX_SHAPES,
     .flags = FIELD_OPTIONAL, .help = "Its pieces, back to front."},
    IMAGE_FIELD(scenery_def, "An asset to draw in place of shapes, 1 m wide unless it has a size."),
    {PARAMETER(scenery_def, size, PLACE), RANGE(0.01, 2 * WORLD_RADIUS, "m"),
     .flags = FIELD_OPTIONAL | FIELD_CHANGES,
     .help = "Its width and height, or just its width, which keeps its proportions."},
    COLOR_FIELD(pinnable_def, 0x8d95a3ffU),
    ROTATION_FIELD(pinnable_def),
    OPACITY_FIELD,
    {PARAMETER(scenery_def, mirrored, FLAG), .flags = FIELD_CHANGES,
     .help = "Flips it from left to right."},
    {PARAMETER(scenery_def, layer, CHOICE), .choices = LAYER_NAMES, .flags = FIELD_CHANGES,
     .help = "Behind all that is on stage, or in front of it."},
    {PARAMETER(scenery_def, parallax, NUMBER), RANGE(0, 4, NULL), .initial = 1,
     .flags = FIELD_CHANGES,
     .help = "How fast it goes by as the camera moves: below 1 is far off, above 1 near."},
    ANCHOR_FIELDS,
    TAGS_FIELD,
};
const record SCENERY_RECORD = {.name = "scenery",
                               .help = "A thing that is only seen.",
                               .size = sizeof(scenery_def),
                               FIELDS(SCENERY_FIELDS),
                               .check = check_scenery};
const record SCENERY_KIND_RECORD = {.name = "scenery_kind",
                                    .help = "A model for scenery.",
                                    .size = sizeof(scenery_def),
                                    .fields = SCENERY_FIELDS + FIRST_KIND_FIELD,
                                    .field_count = KIND_FIELD_COUNT};
static const record PIECE_RECORD = {.name = "piece",
                                    .help = "Scenery within a backdrop.",
                                    .size = sizeof(scenery_def),
                                    .fields = SCENERY_FIELDS + FIRST_PIECE_FIELD,
                                    .field_count = PIECE_FIELD_COUNT,
                                    .check = check_has_art};

static const field BAND_FIELDS[] = {
    {PARAMETER(band_def, top, NUMBER), ON_STAGE, .help = "Its upper edge."},
    {PARAMETER(band_def, bottom, NUMBER), ON_STAGE, .flags = FIELD_OPTIONAL,
     .help = "Its lower edge; left out, it has none."},
    {PARAMETER(band_def, color, COLOR), .flags = FIELD_REQUIRED, .help = "Its colour."},
};
static const record BAND_RECORD = {.name = "band",
                                   .help = "An endless level stripe.",
                                   .size = sizeof(band_def),
                                   FIELDS(BAND_FIELDS)};

static const field LAYER_FIELDS[] = {
    {PARAMETER(layer_def, parallax, NUMBER), RANGE(0, 1, NULL), .initial = 1,
     .help = "1 moves with the stage, and 0 is as far off as the sun."},
    {PARAMETER(layer_def, haze, NUMBER), RANGE(0, 1, NULL),
     .help = "How far its colours fade to the horizon's."},
    {PARAMETER(layer_def, every, PLACE), RANGE(0.5, WORLD_RADIUS, "m"), .flags = FIELD_OPTIONAL,
     .help = "How often its pieces repeat across, or across and up; left out, never."},
    {PARAMETER(layer_def, drift, POINT), ANY_VELOCITY, .help = "How fast its pieces move."},
    {PARAMETER(layer_def, pieces, LIST), .of = &PIECE_RECORD, .most = MAX_PIECES,
     .flags = FIELD_OPTIONAL, .help = "Its scenery, back to front."},
    {PARAMETER(layer_def, bands, LIST), .of = &BAND_RECORD, .most = MAX_PIECES,
     .flags = FIELD_OPTIONAL, .help = "Stripes behind its pieces."},
};
static const record LAYER_RECORD = {.name = "layer",
                                    .help = "What a backdrop has at one distance.",
                                    .size = sizeof(layer_def),
                                    FIELDS(LAYER_FIELDS)};

static const field BACKDROP_FIELDS[] = {
    {PARAMETER(backdrop_def, sky, COLOR), .initial = 0x9fd4f0ffU,
     .help = "At the top of the picture."},
    {PARAMETER(backdrop_def, horizon, COLOR), .initial = 0xeaf6f3ffU,
     .help = "Where the sky ends."},
    IMAGE_FIELD(backdrop_def, "An asset that covers the picture, behind the layers."),
    {PARAMETER(backdrop_def, layers, LIST), .of = &LAYER_RECORD, .most = MAX_LAYERS,
     .flags = FIELD_OPTIONAL, .help = "The farthest first."},
    {PARAMETER(backdrop_def, ground, EMBEDDED), .of = &LAYER_RECORD, .flags = FIELD_OPTIONAL,
     .help = "The layer that stands for the floor."},
    {PARAMETER(backdrop_def, depth, NUMBER), RANGE(0, 10, "m"), .initial = 0.3,
     .help = "How far above the floor the other layers stand."},
    {PARAMETER(backdrop_def, rim, COLOR), .flags = FIELD_OPTIONAL,
     .help = "For a dark set: a light edge to figures, and the colour of labels that give none."},
};
const record BACKDROP_RECORD = {.name = "backdrop",
                                .help = "A set: sky, distance and ground.",
                                .size = sizeof(backdrop_def),
                                FIELDS(BACKDROP_FIELDS)};

static const field ASSET_FIELDS[] = {
    {PARAMETER(asset_def, src, TEXT), .flags = FIELD_REQUIRED,
     .help = "A path from the scene's folder, or a data: URL."},
    {PARAMETER(asset_def, duration, NUMBER), RANGE(0.001, 86400, "s"), .flags = FIELD_OPTIONAL,
     .help = "How long a sound lasts."},
};
const record ASSET_RECORD = {.name = "asset",
                             .help = "A PNG, JPEG or SVG image, or a WAV, MP3, Ogg or M4A sound.",
                             .size = sizeof(asset_def),
                             FIELDS(ASSET_FIELDS)};
