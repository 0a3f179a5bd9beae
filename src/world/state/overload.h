// What is said when a scene asks more of a tick than its allowances give: see base/work.h.
#pragma once

typedef enum overload {
    OVERLOAD_COMMANDS,
    OVERLOAD_FIGURES,
    OVERLOAD_OVERLAP,
    OVERLOAD_PHYSICS,
    OVERLOAD_CRUSH,
    OVERLOAD_POSES,
    OVERLOAD_HITS,
    OVERLOAD_ZONES,
    OVERLOAD_ZONE_MEMBERS,
    OVERLOAD_RULES_LATE,
    OVERLOAD_EVENTS_MISSED,
    OVERLOAD_COUNT,
} overload;

extern const char *const OVERLOAD_MESSAGES[OVERLOAD_COUNT];
