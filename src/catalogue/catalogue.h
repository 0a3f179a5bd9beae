// The one list of everything that a scene or a host can say. Readers, writers and forms all come
// from these rows.
#pragma once

#include "director/run/command.h"
#include "director/run/definitions.h"

extern const family COMMANDS; // each member is a command_type
extern const family EVENTS;   // of `event`, indexed by event_type

extern const record SCENE_RECORD, RULE_RECORD, LINK_RECORD;
extern const record STICKMAN_RECORD, STICKMAN_DEFAULTS_RECORD, PROP_RECORD, SOLID_RECORD,
    ZONE_RECORD, LABEL_RECORD;
extern const record KIND_RECORD, SHAPE_RECORD, BEHAVIOR_RECORD, POSE_RECORD, CLIP_RECORD,
    FACE_RECORD, FIGURE_RECORD;
extern const record SCENERY_RECORD, SCENERY_KIND_RECORD, BACKDROP_RECORD, GARMENT_RECORD,
    CLOTHING_RECORD, ASSET_RECORD;
// Indexed by thing_kind, SUBJECT_WORLD and SUBJECT_CAMERA.
extern const record *const SUBJECT_RECORDS[SUBJECT_COUNT];

// The commands that hold part of a scene.
extern const command_type SPAWN_COMMAND, ADD_RULE_COMMAND, UPDATE_RULE_COMMAND, WAIT_FOR_COMMAND;
