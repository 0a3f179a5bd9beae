// Each event, and the fields that it carries and can be matched by.
#include "catalogue/catalogue.h"
#include "director/run/rows.h"

#define DETAIL(member, kind, about)                                                                \
    MEMBER(event, member, #member, kind), .flags = FIELD_OPTIONAL, .help = (about)
#define PARTY(member, what, any, about)                                                            \
    { DETAIL(member, REFERENCE, about), .accepts = (what) | REFER_GROUP, .left_out = (any) }
#define WHO(what, about) PARTY(source, what, "anyone", about)
#define SOURCE(what, about) PARTY(source, what, "anything", about)
#define TARGET(what, about) PARTY(target, what, "anything", about)
#define POSITION(about)                                                                            \
    { DETAIL(position, POINT, about), ON_STAGE }
#define TOUCHABLE (REFER_MOVER | REFER_SOLID | REFER_FLOOR)
// These match in either order, so either end may name either kind.
#define HANDLING WHO(REFER_MOVER, "The stickman."), TARGET(REFER_MOVER, "The prop.")

static const char *const SIDE_NAMES[] = {"left", "right", NULL};
static const char *const DROP_CAUSES[] = {"manual", "disarm", "snagged", "placed", "given", NULL};
static const char *const FALL_CAUSES[] = {"command", "impact", "fall", "drag", "thrown", NULL};

static const field PICKED_UP[] = {
    HANDLING, {DETAIL(hand, CHOICE, "The hand that holds it."), .choices = SIDE_NAMES}};
static const field DROPPED[] = {
    HANDLING, {DETAIL(cause, CHOICE, "Why it was let go."), .choices = DROP_CAUSES}};
static const field THROWN[] = {
    HANDLING,
    POSITION("Its centre of mass at release."),
    {DETAIL(velocity, POINT, "Its velocity at release."), ANY_VELOCITY},
    {DETAIL(in_range, FLAG, "Whether the throw can reach its target.")},
};
static const field CONTACT[] = {
    SOURCE(REFER_MOVER, "What moved."),
    TARGET(TOUCHABLE, "What it touched."),
    POSITION("Where they touched."),
    {DETAIL(speed, NUMBER, "How fast they met."), RANGE(0, 1000, "m/s")},
};
static const field STAGGERED[] = {WHO(REFER_STICKMAN, "The stickman."),
                                  TARGET(REFER_MOVER, "What hit it; nothing for a `push`.")};
static const field DEFENDED[] = {WHO(REFER_STICKMAN, "The defender."),
                                 TARGET(REFER_MOVER, "The attacker, or the missile."),
                                 POSITION("Where the blow was stopped, or would have landed.")};
static const field RAGDOLLED[] = {
    WHO(REFER_STICKMAN, "The stickman."),
    {DETAIL(cause, CHOICE, "What brought it down."), .choices = FALL_CAUSES}};
static const field OWN[] = {WHO(REFER_STICKMAN, "The stickman.")};
static const field ARRIVED[] = {WHO(REFER_STICKMAN, "The stickman."),
                                TARGET(REFER_THING, "What it walked to, if not a point.")};
static const field SAID[] = {WHO(REFER_STICKMAN, "The speaker."),
                             {MEMBER(event, text, "text", TEXT), .flags = FIELD_OPTIONAL,
                              .left_out = "anything", .help = "The words, as shown."}};
static const field NOTICED[] = {WHO(REFER_STICKMAN, "The stickman."),
                                TARGET(REFER_MOVER, "Its new focus.")};
static const field SAT_DOWN[] = {WHO(REFER_STICKMAN, "The stickman."),
                                 TARGET(REFER_PROP, "The seat.")};
static const field ROPING[] = {WHO(REFER_STICKMAN, "The stickman with the rope."),
                               TARGET(TOUCHABLE, "What the hook holds.")};
static const field TOUCH[] = {WHO(REFER_STICKMAN, "The stickman."),
                              TARGET(REFER_MOVER, "The stickman or prop.")};
static const field CROSSING[] = {SOURCE(REFER_MOVER, "The stickman or prop."),
                                 TARGET(REFER_ZONE, "The zone.")};
static const field TIMER[] = {
    {DETAIL(after, NUMBER, "Fire this long after the rule was added."), ANY_TIME},
    {DETAIL(every, NUMBER, "Fire again and again, this far apart."), RANGE(0.001, 86400, "s")},
    {DETAIL(rule_id, NAME, "The rule whose timer it is.")},
};
static const field SIGNAL[] = {
    {DETAIL(name, NAME, "The signal's name."), .phrase = "signal {name} is sent"}};
static const field VARIABLE[] = {
    {DETAIL(name, NAME, "The variable's name."), .left_out = "any variable"},
    {DETAIL(value, VALUE, "Its new value.")}};
static const field KEY[] = {{DETAIL(key, KEY, "The key."), .left_out = "any key"}};
static const field CLICKED[] = {TARGET(TOUCHABLE | REFER_ZONE, "What was under the pointer."),
                                POSITION("Where the pointer was.")};
static const field FINISHED[] = {
    WHO(REFER_STICKMAN | REFER_STAGE, "The actor."),
    TARGET(REFER_THING, "The action's prop or target."),
    {DETAIL(action, NAME, "The command's type."), .left_out = "any action"},
    {DETAIL(id, VALUE, "The command's id.")},
    {DETAIL(status, CHOICE, "How it ended."), .choices = STATUS_NAMES},
    {DETAIL(reason, CHOICE, "Why it failed."), .choices = REASON_NAMES},
};
static const field WARNING[] = {
    SOURCE(REFER_MOVER, "What it is about, if a thing."),
    {DETAIL(message, TEXT, "What went wrong.")},
    {DETAIL(rule_id, NAME, "The rule that it is about, if one.")},
};

#define EVENT(type, key, sentence, about, ...)                                                     \
    [type] = &(const record) {                                                                     \
        .name = (key), .phrase = (sentence), .help = (about), .size = sizeof(event),               \
        .tag = (type), __VA_ARGS__                                                                 \
    }

static const record *const MEMBERS[EVENT_TYPE_COUNT] = {
    EVENT(EVENT_PROP_PICKED_UP, "prop_picked_up", "{source} picks up {target}",
          "A hand has locked on to a prop.", FIELDS(PICKED_UP)),
    EVENT(EVENT_PROP_DROPPED, "prop_dropped", "{source} drops {target}",
          "A hand has let go of a prop.", FIELDS(DROPPED)),
    EVENT(EVENT_PROP_THROWN, "prop_thrown", "{source} throws {target}",
          "A thrown prop has left the hand.", FIELDS(THROWN)),
    EVENT(EVENT_PROP_LANDED, "prop_landed", "{source} lands on {target}",
          "A prop's first touch after a throw or a drop.", FIELDS(CONTACT)),
    EVENT(EVENT_HIT, "hit", "{source} hits {target}",
          "A prop, a ragdoll, a fist or a foot has struck something at 1 m/s or more.",
          FIELDS(CONTACT)),
    EVENT(EVENT_STAGGERED, "staggered", "{source} staggers", "A figure has had to step to stay up.",
          FIELDS(STAGGERED)),
    EVENT(EVENT_BLOCKED, "blocked", "{source} blocks {target}",
          "A figure has stopped a blow, a swing or a missile.", FIELDS(DEFENDED)),
    EVENT(EVENT_DODGED, "dodged", "{source} dodges {target}",
          "A figure has got out of the way of one.", FIELDS(DEFENDED)),
    EVENT(EVENT_RAGDOLLED, "ragdolled", "{source} goes limp", "A figure has become a ragdoll.",
          FIELDS(RAGDOLLED)),
    EVENT(EVENT_RECOVERY_STARTED, "recovery_started", "{source} starts to get up",
          "A ragdoll has begun to rise.", FIELDS(OWN)),
    EVENT(EVENT_RECOVERED, "recovered", "{source} is back on its feet", "A figure stands again.",
          FIELDS(OWN)),
    EVENT(EVENT_ARRIVED, "arrived", "{source} arrives at {target}", "A `walk_to` has succeeded.",
          FIELDS(ARRIVED)),
    EVENT(EVENT_SAID, "said", "{source} says {text}", "A speech balloon has appeared.",
          FIELDS(SAID)),
    EVENT(EVENT_NOTICED, "noticed", "{source} notices {target}",
          "Something has become a figure's focus.", FIELDS(NOTICED)),
    EVENT(EVENT_SAT_DOWN, "sat_down", "{source} sits down on {target}",
          "A figure has settled on a seat.", FIELDS(SAT_DOWN)),
    EVENT(EVENT_ROPE_ATTACHED, "rope_attached", "{source} hooks {target}", "A hook has taken hold.",
          FIELDS(ROPING)),
    EVENT(EVENT_ROPE_STALLED, "rope_stalled", "the rope from {source} to {target} stalls",
          "A winch has jammed, and given up.", FIELDS(ROPING)),
    EVENT(EVENT_ROPE_RELEASED, "rope_released", "{source} unhooks {target}",
          "A rope has let go, on command or not.", FIELDS(ROPING)),
    EVENT(EVENT_TOUCHED, "touched", "{source} touches {target}",
          "Any part of a figure has come to overlap a figure or a prop.", FIELDS(TOUCH)),
    EVENT(EVENT_ZONE_ENTERED, "zone_entered", "{source} enters {target}",
          "A pelvis or a prop's centre has come into a zone.", FIELDS(CROSSING)),
    EVENT(EVENT_ZONE_LEFT, "zone_left", "{source} leaves {target}",
          "A pelvis or a prop's centre has gone out of a zone.", FIELDS(CROSSING)),
    EVENT(EVENT_START, "start", "the scene starts", "The first tick, also after a restart.",
          .fields = NULL),
    EVENT(EVENT_TIMER, "timer", "a timer rings", "A rule's own clock.", FIELDS(TIMER)),
    EVENT(EVENT_SIGNAL, "signal", "any signal is sent", "A `signal` command has run.",
          FIELDS(SIGNAL)),
    EVENT(EVENT_VARIABLE_CHANGED, "variable_changed", "{name} changes",
          "A variable has taken another value.", FIELDS(VARIABLE)),
    EVENT(EVENT_KEY_PRESSED, "key_pressed", "{key} is pressed", "A key has gone down.",
          FIELDS(KEY)),
    EVENT(EVENT_KEY_RELEASED, "key_released", "{key} is released", "A key has come up.",
          FIELDS(KEY)),
    EVENT(EVENT_CLICKED, "clicked", "{target} is clicked",
          "The pointer was pressed and released in place.", FIELDS(CLICKED)),
    EVENT(EVENT_ACTION_FINISHED, "action_finished", "{source} finishes {action}",
          "A stickman's action has ended, or a stage command that has an id or failed.",
          FIELDS(FINISHED)),
    EVENT(EVENT_WARNING, "warning", "there is a warning",
          "Something was skipped or removed, or a script has a doubtful word.", FIELDS(WARNING)),
};

const family EVENTS = {"trigger", MEMBERS, EVENT_TYPE_COUNT, NULL};
