// The list of commands, and the fields that all of them have.
#include "director/commands/commands.h"
#include "catalogue/catalogue.h"
#include "director/actions/actions.h"
#include "director/actions/fight/fight.h"
#include "director/commands/filming.h"
#include "director/commands/sounds.h"
#include "director/minds/minds.h"
#include "director/run/rows.h"

static const char *const MODE_NAMES[] = {"queue", "now", NULL};

static const field COMMON_FIELDS[] = {
    {PARAMETER(command, actor, REFERENCE), .accepts = REFER_STICKMAN | REFER_STAGE,
     .flags = FIELD_OPTIONAL, .help = "Who does it."},
    {PARAMETER(command, id, VALUE), .flags = FIELD_OPTIONAL, .help = "Echoed when it ends."},
    {PARAMETER(command, parallel, FLAG), .help = "Go on without waiting for it to end."},
    {PARAMETER(command, mode, CHOICE), .choices = MODE_NAMES,
     .help = "`now` first cancels the actor's running and waiting actions."},
};
static const record COMMON = {COMMAND(command, "command", NULL, "What every command may carry."),
                              FIELDS(COMMON_FIELDS)};

static const record *const MEMBERS[] = {
    &WALK_TO_COMMAND.record,    &WALK_COMMAND.record,         &JUMP_COMMAND.record,
    &FACE_COMMAND.record,       &PICK_UP_PROP_COMMAND.record, &DROP_PROP_COMMAND.record,
    &THROW_PROP_COMMAND.record, &PLACE_PROP_COMMAND.record,   &GIVE_PROP_COMMAND.record,
    &CATCH_PROP_COMMAND.record, &SWING_PROP_COMMAND.record,   &ATTACK_COMMAND.record,
    &BLOCK_COMMAND.record,      &DODGE_COMMAND.record,        &PUSH_PROP_COMMAND.record,
    &PULL_PROP_COMMAND.record,  &SIT_ON_COMMAND.record,       &STAND_UP_COMMAND.record,
    &FIRE_ROPE_COMMAND.record,  &REEL_COMMAND.record,         &RELEASE_ROPE_COMMAND.record,
    &GREET_COMMAND.record,      &HELP_UP_COMMAND.record,      &LIFT_COMMAND.record,
    &PUT_DOWN_COMMAND.record,   &THROW_FIGURE_COMMAND.record, &PLAY_COMMAND.record,
    &SAY_COMMAND.record,        &LOOK_AT_COMMAND.record,      &TRACK_COMMAND.record,
    &RAGDOLL_COMMAND.record,    &RECOVER_COMMAND.record,      &STOP_COMMAND.record,
    &WAIT_COMMAND.record,       &WAIT_FOR_COMMAND.record,     &JOIN_COMMAND.record,
    &SPAWN_COMMAND.record,      &REMOVE_COMMAND.record,       &RESTART_COMMAND.record,
    &SET_COMMAND.record,        &TELEPORT_COMMAND.record,     &PUSH_COMMAND.record,
    &SIGNAL_COMMAND.record,     &SET_VARIABLE_COMMAND.record, &ADD_VARIABLE_COMMAND.record,
    &ADD_RULE_COMMAND.record,   &UPDATE_RULE_COMMAND.record,  &REMOVE_RULE_COMMAND.record,
    &MOVE_RULE_COMMAND.record,  &POINTER_COMMAND.record,      &KEY_COMMAND.record,
    &RUN_SCRIPT_COMMAND.record, &SHOT_COMMAND.record,         &SHAKE_COMMAND.record,
    &FADE_COMMAND.record,       &SLOW_MOTION_COMMAND.record,  &CAPTION_COMMAND.record,
    &EFFECT_COMMAND.record,     &ANIMATE_COMMAND.record,      &WAIT_UNTIL_COMMAND.record,
    &SOUND_COMMAND.record,      &STOP_SOUND_COMMAND.record,
};

const family COMMANDS = {"command", MEMBERS, COUNT_OF(MEMBERS), &COMMON};
