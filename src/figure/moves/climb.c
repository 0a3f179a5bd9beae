#include "figure/moves/climb.h"

#include "figure/move.h"

// Up to this height, it needs no hands.
static const float HIGH_STEP = 0.72F;
// Above this, it springs up to hang by them first.
static const float HIGH_MANTLE = 1.4F;

// A point is from the edge, for a figure of 1.8 m that faces right; these name other heights and
// places.
typedef enum landmark {
    FROM_EDGE,
    FROM_GROUND,
    AS_IT_BEGAN,
    FROM_THE_END,
    HANGING // from the edge, but no lower than it stands
} landmark;

typedef struct mark {
    float x, y;
    landmark from;
} mark;

typedef struct climb_key {
    float time;
    mark pelvis, lead, trail;
    float lean_deg;
    float hands; // from 0 to 1: how far they are on the top
} climb_key;

#define BEGAN                                                                                      \
    { 0, 0, AS_IT_BEGAN }
#define LEAD_ON_TOP                                                                                \
    { -0.11F, 0, FROM_THE_END }
#define TRAIL_ON_TOP                                                                               \
    { 0.11F, 0, FROM_THE_END }

static const climb_key STEPPING[] = {
    {0, BEGAN, BEGAN, BEGAN, 0, 0},
    {0.27F, {-0.4F, 0.89F, FROM_GROUND}, {-0.12F, 0.09F}, BEGAN, 10, 0},
    {0.44F, {-0.33F, 0.86F, FROM_GROUND}, LEAD_ON_TOP, BEGAN, 26, 0},
    {0.52F, {-0.28F, 0.87F, FROM_GROUND}, LEAD_ON_TOP, BEGAN, 38, 0},
    {0.76F, {-0.08F, 0.56F}, LEAD_ON_TOP, {-0.4F, -0.16F}, 40, 0},
    {0.94F, {-0.16F, 0.8F, FROM_THE_END}, LEAD_ON_TOP, {-0.1F, 0.14F}, 20, 0},
    {1.16F, {0, 0.91F, FROM_THE_END}, LEAD_ON_TOP, TRAIL_ON_TOP, 3, 0},
};

static const climb_key VAULTING[] = {
    {0, BEGAN, BEGAN, BEGAN, 0, 0},
    {0.3F, {-0.5F, 0.76F, FROM_GROUND}, BEGAN, BEGAN, 30, 0.9F},
    {0.42F, {-0.4F, 0.88F, FROM_GROUND}, BEGAN, BEGAN, 34, 1},
};

static const climb_key HAULING[] = {
    {0, BEGAN, BEGAN, BEGAN, 0, 0},
    {0.3F, {-0.52F, 0.68F, FROM_GROUND}, BEGAN, BEGAN, 16, 0.35F},
    {0.42F, {-0.42F, 0.88F, FROM_GROUND}, BEGAN, BEGAN, 6, 0.85F},
    {0.68F, {-0.36F, -0.72F, HANGING}, {-0.38F, -1.55F}, {-0.46F, -1.52F}, 2, 1},
    {0.86F, {-0.36F, -0.78F, HANGING}, {-0.3F, -1.58F}, {-0.42F, -1.62F}, 2, 1},
    {1.24F, {-0.4F, -0.3F}, {-0.24F, -1.02F}, {-0.44F, -1.14F}, 20, 1},
};

// It follows either of those two.
static const climb_key MANTLING[] = {
    {0.28F, {-0.25F, 0.2F}, {-0.42F, -0.56F}, {-0.38F, -0.66F}, 46, 1},
    {0.5F, {-0.3F, 0.38F}, {-0.46F, -0.06F}, {-0.4F, -0.46F}, 64, 1},
    {0.62F, {-0.3F, 0.46F}, {-0.12F, 0.09F}, {-0.42F, -0.38F}, 70, 1},
    {0.76F, {-0.26F, 0.42F}, LEAD_ON_TOP, {-0.44F, -0.4F}, 68, 1},
    {1, {-0.06F, 0.58F}, LEAD_ON_TOP, {-0.45F, -0.06F}, 48, 0.2F},
    {1.18F, {-0.15F, 0.8F, FROM_THE_END}, LEAD_ON_TOP, {-0.08F, 0.14F}, 22, 0},
    {1.42F, {0, 0.91F, FROM_THE_END}, LEAD_ON_TOP, TRAIL_ON_TOP, 3, 0},
};

enum { MOST_KEYS = COUNT_OF(HAULING) + COUNT_OF(MANTLING) };
// Of a climb, in which the walker goes over the edge.
static const float CROSSING_SECONDS = 0.6F;
// By now its hands are on the top.
static const float REACHING_SECONDS = 0.8F;

typedef struct climb_state {
    float time;
    vec2 from, edge, to;
    vec2 pelvis, feet[SIDE_COUNT], hands[SIDE_COUNT]; // as it began
    float lean;
    side leading;
} climb_state;

static void begin(figure *body, void *state, const void *plan) {
    const climb_plan *way = plan;
    const gait *legs = &body->puppet.legs;
    *(climb_state *)state =
        (climb_state){.from = body->root.position,
                      .edge = way->edge,
                      .to = way->to,
                      .pelvis = body->now.pelvis,
                      .feet = {legs->feet[0].position, legs->feet[1].position},
                      .hands = {body->joints[JOINT_HAND_L], body->joints[JOINT_HAND_R]},
                      .lean = puppet_posture(&body->puppet).lean,
                      .leading = other_side(gait_front_foot(legs, body->puppet.facing))};
}

static vec2 place_of(const climb_state *climbing, mark at, vec2 began, float facing, float scale) {
    if (at.from == AS_IT_BEGAN) return began;
    vec2 origin = at.from == FROM_THE_END ? climbing->to : climbing->edge;
    if (at.from == FROM_GROUND) origin.y = climbing->from.y;
    vec2 place = v2_add_scaled(origin, v2(at.x * facing, at.y), scale);
    if (at.from == HANGING) place.y = greater(place.y, climbing->from.y + 0.95F * scale);
    return place;
}

// On a narrow or a sloping top, a foot goes where there is ground for it.
static vec2 sole_of(const climb_state *climbing, const terrain *land, mark at, side which,
                    float facing) {
    vec2 sole = place_of(climbing, at, climbing->feet[which], facing, land->scale);
    if (at.from != FROM_THE_END)
        return v2(sole.x, at.from == AS_IT_BEGAN
                              ? sole.y
                              : greater(sole.y, climbing->from.y + 0.05F * land->scale));
    physics_hit top = terrain_between(land, sole, 0.2F * land->scale, 0.2F * land->scale);
    return top.object ? top.position : climbing->to;
}

// Adds them to the `known` keys, and returns how many there are then.
static int add_keys(const climb_state *climbing, const terrain *land, float facing,
                    const climb_key *from, int count, clip_key *keys, int known) {
    side trailing = other_side(climbing->leading);
    for (int i = 0; i < count; i++) {
        keys[known + i] = (clip_key){from[i].time + (known ? keys[known - 1].time : 0)};
        vec2 *channels = keys[known + i].frame.channels;
        channels[CHANNEL_PELVIS] =
            place_of(climbing, from[i].pelvis, climbing->pelvis, facing, land->scale);
        // A stooping figure needs more room from the wall.
        if (from[i].pelvis.from == FROM_GROUND)
            channels[CHANNEL_PELVIS].x -= 0.7F * facing * land->lead;
        channels[CHANNEL_FOOT + climbing->leading] =
            sole_of(climbing, land, from[i].lead, climbing->leading, facing);
        channels[CHANNEL_FOOT + trailing] =
            sole_of(climbing, land, from[i].trail, trailing, facing);
        float lean =
            from[i].pelvis.from == AS_IT_BEGAN ? climbing->lean : from[i].lean_deg * DEGREES;
        channels[CHANNEL_BOW] = v2(lean, from[i].hands);
    }
    return known + count;
}

static int fit_keys(const climb_state *climbing, const terrain *land, float facing,
                    clip_key keys[MOST_KEYS]) {
    float height = (climbing->edge.y - climbing->from.y) / land->scale;
    if (height <= HIGH_STEP)
        return add_keys(climbing, land, facing, STEPPING, COUNT_OF(STEPPING), keys, 0);
    int known = height > HIGH_MANTLE
                    ? add_keys(climbing, land, facing, HAULING, COUNT_OF(HAULING), keys, 0)
                    : add_keys(climbing, land, facing, VAULTING, COUNT_OF(VAULTING), keys, 0);
    return add_keys(climbing, land, facing, MANTLING, COUNT_OF(MANTLING), keys, known);
}

static void place_hands(const climb_state *climbing, struct puppet *puppet, const skeleton *bones,
                        float on_top) {
    float depth = lesser(fabsf(climbing->to.x - climbing->edge.x), 0.16F * bones->scale);
    puppet->asked.lifts_load = true;
    puppet->asked.load_above = climbing->edge.y;
    for (side which = 0; which < SIDE_COUNT && on_top > 0; which++) {
        vec2 top =
            v2(climbing->edge.x + puppet->facing * depth * (which == SIDE_LEFT ? 1.2F : 0.6F),
               climbing->edge.y + bones->limb_radius);
        arm_request asked = {on_top, top};
        if (on_top < 1 && climbing->time < REACHING_SECONDS) {
            // Each goes up in front of the edge, and comes down on to it from above.
            vec2 from = climbing->hands[which];
            float up = lerp(from.y, top.y, ease_in_out(on_top / 0.75F));
            asked = (arm_request){ease_in_out(5 * on_top),
                                  v2(lerp(from.x, top.x, square(square(on_top))),
                                     up + 0.4F * on_top * (1 - on_top) * bones->scale)};
        }
        if (!puppet->arms[which].carrying) puppet->asked.arms[which] = asked;
    }
}

static bool advance(figure *body, void *state) {
    climb_state *climbing = state;
    struct puppet *puppet = &body->puppet;
    walker *root = &body->root;
    const skeleton *bones = &body->bones;

    float scale = bones->scale;
    clip_key keys[MOST_KEYS];
    int count = fit_keys(climbing, &root->land, puppet->facing, keys);
    climbing->time += TICK / sqrtf(scale);
    float left = keys[count - 1].time - climbing->time;
    bool holds =
        terrain_between(&root->land, climbing->to, 0.1F * scale, 0.1F * scale).object != NULL;
    if (left < -0.03F || !holds) {
        root->velocity = v2(0, 0);
        return false;
    }

    clip_frame frame = keys_frame(keys, count, climbing->time);
    vec2 pelvis = frame.channels[CHANNEL_PELVIS];
    // The walker goes up before it goes over, so that it is in the clear if it has to let go.
    float up = progress_between(climbing->pelvis.y, climbing->to.y + 0.75F * scale, pelvis.y);
    walker_guide(
        root, v2(lerp(climbing->from.x, climbing->to.x, ease_in_out(1 - left / CROSSING_SECONDS)),
                 lerp(climbing->from.y, climbing->to.y, ease_in_out(up))));
    vec2 bow = frame.channels[CHANNEL_BOW];
    float lean = greater(bow.x - greater(bones->slouch, 0), 0);
    puppet_pin(puppet, root, bones, pelvis, lean, -0.2F * lean);
    for (side which = 0; which < SIDE_COUNT; which++)
        puppet->asked.feet[which] =
            (foot_request){FOOT_HELD, frame.channels[CHANNEL_FOOT + which], true};
    place_hands(climbing, puppet, bones, bow.y);
    return true;
}

static void end(figure *body, void *state) {
    (void)state;
    walker_let_go(&body->root);
}

const move_type CLIMB_MOVE = {
    MOVE_CLIMB, sizeof(climb_state), USES_LEGS | USES_ARMS, begin, advance, end};
