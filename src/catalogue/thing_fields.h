// Rows that several kinds of thing share.
#pragma once

#include "director/run/rows.h"

#define ON_PROP RANGE(-100, 100, "m")

#define ID_FIELD                                                                                   \
    { MEMBER(thing_def, id, "id", ID), .flags = FIELD_REQUIRED, .help = "Its unique name." }
#define POSITION_FIELD(about)                                                                      \
    {                                                                                              \
        MEMBER(thing_def, position, "position", POINT), ON_STAGE,                                  \
            .flags = FIELD_REQUIRED | FIELD_CHANGES, .help = (about)                               \
    }
#define TAGS_FIELD                                                                                 \
    {                                                                                              \
        MEMBER(thing_def, tags, "tags", NAMES),                                                    \
            .flags = FIELD_OPTIONAL, .help = "Names by which rules can mean it, as tag:NAME."      \
    }
#define COLOR_FIELD(owner, rgba_default)                                                           \
    {                                                                                              \
        MEMBER(owner, color, "color", COLOR), .initial = (rgba_default), .flags = FIELD_CHANGES,   \
                                              .help = "Its colour."                                \
    }
#define ROTATION_FIELD(owner)                                                                      \
    {                                                                                              \
        MEMBER(owner, rotation_deg, "rotation_deg", NUMBER), ANY_ANGLE,                            \
            .flags = FIELD_CHANGES, .help = "How far it is turned, counter-clockwise."             \
    }
#define FRICTION_FIELD(owner)                                                                      \
    {                                                                                              \
        MEMBER(owner, friction, "friction", NUMBER), RANGE(0, 10, NULL),                           \
            .initial = 0.6, .flags = FIELD_CHANGES, .help = "How much it resists sliding."         \
    }
#define SIZE_FIELD(owner)                                                                          \
    {                                                                                              \
        MEMBER(owner, size, "size", POINT), RANGE(0.01, 2 * WORLD_RADIUS, "m"),                    \
            .initial = 1, .flags = FIELD_CHANGES, .help = "Its width and height."                  \
    }
