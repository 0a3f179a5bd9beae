// The properties of a link.
#include "catalogue/catalogue.h"
#include "director/run/rows.h"
#include "world/attachments/link.h"

#include <string.h>

static const char *const TYPE_NAMES[] = {"rod", "rope", "hinge", NULL};

static complaint check_link(const void *def) {
    const link_def *joining = def;
    bool fixed[] = {link_end_is_fixed(joining, 0), link_end_is_fixed(joining, 1)};
    if (fixed[0] && fixed[1]) return (complaint){NULL, "needs a thing in \"a\" or \"b\""};
    if (!fixed[0] && !fixed[1] && strcmp(joining->ends[0], joining->ends[1]) == 0)
        return (complaint){"b", "is the same thing as \"a\""};
    if (joining->type == TIE_HINGE)
        return GIVEN(joining, length) ? (complaint){"length", "a hinge has no length"} : ACCEPTED;
    if (GIVEN(joining, motor_deg)) return (complaint){"motor_deg", "only a hinge has a motor"};
    for (int end = 0; end < 2; end++) {
        if (fixed[end] && !GIVEN(joining, anchors[end]))
            return (complaint){NULL, "needs two ends: give \"a\" and \"b\", each an id or a point"};
    }
    return ACCEPTED;
}

#define END_FIELDS(end, key)                                                                       \
    {MEMBER(link_def, ends[end], key, REFERENCE),                                                  \
     .accepts = REFER_MOVER | REFER_SOLID | REFER_WORLD | REFER_FLOOR, .flags = FIELD_OPTIONAL,    \
     .help = "What one end is on; left out, a fixed point."},                                      \
    {                                                                                              \
        MEMBER(link_def, anchors[end], "anchor_" key, POINT), ON_STAGE,                            \
            .flags = FIELD_OPTIONAL,                                                               \
            .help = "Where on that, in its own coordinates; for a fixed end, on the stage."        \
    }

static const field LINK_FIELDS[] = {
    {MEMBER(link_def, id, "id", ID), .flags = FIELD_OPTIONAL, .help = "A name to remove it by."},
    {MEMBER(link_def, type, "type", CHOICE), .choices = TYPE_NAMES, .flags = FIELD_REQUIRED,
     .help = "A rod keeps its length, a rope only pulls, and a hinge shares a point."},
    END_FIELDS(0, "a"),
    END_FIELDS(1, "b"),
    {MEMBER(link_def, length, "length", NUMBER), RANGE(0.01, 2 * WORLD_RADIUS, "m"),
     .flags = FIELD_OPTIONAL, .help = "Its length; left out, the distance at the start."},
    {MEMBER(link_def, motor_deg, "motor_deg", NUMBER), RANGE(-3600, 3600, "deg/s"),
     .flags = FIELD_OPTIONAL,
     .help = "How fast a hinge turns b against a; left out, it turns freely."},
    {MEMBER(link_def, color, "color", COLOR), .initial = 0x8a7a62ffU, .help = "Its colour."},
};
const record LINK_RECORD = {.name = "link",
                            .help = "Joins two things, or one and a fixed point.",
                            .size = sizeof(link_def),
                            FIELDS(LINK_FIELDS),
                            .check = check_link};
