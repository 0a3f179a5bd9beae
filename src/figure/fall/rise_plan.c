// Chooses how a figure will get up, and fits that to the ground and walls around it.
#include "figure/fall/rise.h"

#include "base/arena.h"
#include "figure/body/ground_patch.h"
#include "figure/body/headroom.h"
#include "figure/body/standing_room.h"
#include "figure/pose/all_fours.h"

static const float SHORTEST_SECONDS = 1.05F;
static const float LONGEST_SECONDS = 2.2F;

// How a body lies, as it would for a figure of 1.8 m facing right.
typedef struct lie {
    float lean, head; // radians forward
    float height;     // of the pelvis
    float feet_ahead; // of the pelvis
} lie;

// It goes by the face-up way whenever its feet are in front of it.
static bool is_face_up(const lie *body) {
    return body->lean < -35 * DEGREES ||
           body->feet_ahead > (body->lean > 60 * DEGREES ? 0.3F : -0.05F);
}

// Slumped, kneeling or all but standing, it starts from the key that it is most like.
static int first_key(const clip *way, const lie *body) {
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < way->key_count; i++) {
        const vec2 *channels = way->keys[i].frame.channels;
        float feet = (channels[CHANNEL_FOOT].x + channels[CHANNEL_FOOT + 1].x) / 2 -
                     channels[CHANNEL_PELVIS].x;
        float rising = channels[CHANNEL_PELVIS].y - body->height;
        float unlike = square(rising * (rising > 0 ? 5.0F : 3.0F)) +
                       square(channels[CHANNEL_BOW].x - body->lean) +
                       square(1.5F * (feet - body->feet_ahead));
        if (unlike >= least) continue;
        least = unlike;
        nearest = i;
    }
    return nearest;
}

typedef struct fitting {
    const ground_patch *ground;
    const skeleton *bones;
    vec2 spot;
    float facing;
} fitting;

// A hand in the air keeps its bearing from the neck, however long the torso and the arms are. One
// on the ground stays put, as much further out as the torso is longer.
static void fit_hands(clip_frame *frame, const skeleton *bones) {
    skeleton plain = skeleton_of_height(PLAIN_HEIGHT);
    float scale = template_scale(bones);
    float longer = bones->length[BONE_TORSO] / scale - plain.length[BONE_TORSO];
    pose trunk = {frame->channels[CHANNEL_PELVIS], {-frame->channels[CHANNEL_BOW].x}};
    vec2 neck = pose_neck(&trunk, &plain);
    vec2 own_neck = v2_add_scaled(neck, bone_direction(BONE_TORSO, trunk.angle[0]), longer);
    for (vec2 *hand = frame->channels + CHANNEL_HAND; hand < frame->channels + CHANNEL_FOOT;
         hand++) {
        vec2 borne = v2_add_scaled(own_neck, v2_sub(*hand, neck), arm_scale(bones) / scale);
        vec2 planted = v2(hand->x + sign_of(hand->x) * longer, hand->y);
        *hand = v2_lerp(planted, v2(borne.x, greater(borne.y, 0)), clamp01(hand->y / 0.4F));
    }
}

static clip_frame fit_frame(clip_frame frame, const fitting *fit, float anchor_x) {
    float scale = template_scale(fit->bones);
    fit_hands(&frame, fit->bones);
    float lowness = 1 - progress_between(0.3F, 0.75F, frame.channels[CHANNEL_PELVIS].y);
    for (int i = 0; i < CHANNEL_BOW; i++) {
        vec2 point = frame.channels[i];
        float x = anchor_x + point.x * fit->facing * scale;
        vec2 under = patch_point(fit->ground, x);
        // A hand in the air needs no ground under it.
        if (i >= CHANNEL_HAND && i < CHANNEL_FOOT && point.y > 0.3F) under = v2(x, fit->spot.y);
        frame.channels[i] =
            v2_sub(v2(under.x, under.y + point.y * scale + fit->bones->limb_radius), fit->spot);
    }
    // Low down, the torso lies along the slope.
    float x = fit->spot.x + frame.channels[CHANNEL_PELVIS].x;
    vec2 along = v2_sub(patch_point(fit->ground, x + 0.3F * scale),
                        patch_point(fit->ground, x - 0.3F * scale));
    float tilt = clamp(v2_angle(along), -0.6F, 0.6F) * fit->facing * lowness;
    frame.channels[CHANNEL_BOW] = v2_sub(frame.channels[CHANNEL_BOW], v2(tilt, tilt));
    return frame;
}

// The first key takes longer for a body that has far to unfold.
static void time_keys(rise *getting_up, const skeleton *bones) {
    clip_key *keys = getting_up->keys;
    const vec2 *from = keys[0].frame.channels;
    const vec2 *to = keys[1].frame.channels;
    float turn = fabsf(to[CHANNEL_BOW].x - from[CHANNEL_BOW].x) / PI;
    float travel = v2_distance(to[CHANNEL_PELVIS], from[CHANNEL_PELVIS]) / bones->scale;
    float delay = lesser(0.42F + 0.5F * greater(turn, travel), 0.85F) - keys[1].time;
    float whole = keys[getting_up->key_count - 1].time + delay;
    float stretch = clamp(whole, SHORTEST_SECONDS, LONGEST_SECONDS) / whole;
    for (int i = 1; i < getting_up->key_count; i++) keys[i].time = (keys[i].time + delay) * stretch;
}

typedef struct predicament {
    const terrain *land;
    const skeleton *bones;
    const pose *lying;
    float facing;
    bool right_leads;
    ground_patch ground;
    lie body;
} predicament;

// `aside` moves the spot from where the clip would have it.
static bool plan_one(rise *planned, const predicament *down, const clip *way, float aside,
                     vec2 *spot) {
    float scale = template_scale(down->bones);
    lie body = down->body;
    // Upside down, it unfolds toward the side that this way starts from.
    float unwrap = angle_near(body.lean, way->keys[0].frame.channels[CHANNEL_BOW].x) - body.lean;
    body.lean += unwrap;
    body.head += unwrap;
    int first = first_key(way, &body);
    float anchor_x = down->lying->pelvis.x -
                     way->keys[first].frame.channels[CHANNEL_PELVIS].x * down->facing * scale;
    if (!patch_find_spot(&down->ground, down->land, anchor_x + aside * down->facing * scale,
                         down->facing, spot))
        return false;

    int count = way->key_count - first + 1;
    clip_key *keys = mem_alloc((size_t)count * sizeof *keys);
    *planned = (rise){keys, count, *down->lying, down->facing};
    fitting fit = {&down->ground, down->bones, *spot, down->facing};
    for (int i = 1; i < count; i++) {
        keys[i] = way->keys[first + i - 1];
        if (down->right_leads) keys[i].frame = frame_with_sides_swapped(keys[i].frame);
        // Where it cannot stand just where it lies, it works its way across as it begins to rise.
        float across = i == count - 1 ? 1 : clamp01((float)i / 2);
        keys[i].frame = fit_frame(keys[i].frame, &fit, lerp(anchor_x, spot->x, across));
    }
    keys[0].frame = keys[1].frame;
    keys[0].frame.channels[CHANNEL_PELVIS] = v2_sub(down->lying->pelvis, *spot);
    keys[0].frame.channels[CHANNEL_BOW] = v2(body.lean, body.head);
    time_keys(planned, down->bones);
    return true;
}

// Returns the lesser trouble.
static float keep_if_better(rise *best, float least, rise *tried, float trouble, vec2 at,
                            vec2 *spot) {
    rise_end(trouble < least ? best : tried);
    if (trouble >= least) return least;
    *best = *tried;
    *spot = at;
    return trouble;
}

// Among walls and edges a limb can get caught, so it plays each way through in its mind, and takes
// the first that goes smoothly, or else the least bad.
static float plan_best(rise *best, float least, const predicament *down, const clip_library *clips,
                       vec2 *spot) {
    static const float ASIDES[] = {0, -0.25F, 0.25F, -0.5F, 0.5F};
    const clip *natural = is_face_up(&down->body) ? clips->face_up : clips->face_down;
    const clip *other = natural == clips->face_up ? clips->face_down : clips->face_up;
    // Only a torso near the vertical can go either way.
    int ways = fabsf(scalar_sin(down->body.lean)) < 0.85F ? 2 : 1;
    bool lies_in_the_open = down->body.height < 1 && down->body.height > -0.05F &&
                            patch_is_open(&down->ground, down->land);
    for (int i = 0; i < ways * COUNT_OF(ASIDES) && least > 0; i++) {
        rise tried;
        vec2 at;
        if (!plan_one(&tried, down, i < COUNT_OF(ASIDES) ? natural : other,
                      ASIDES[i % COUNT_OF(ASIDES)], &at))
            continue;
        tried.is_in_the_open = lies_in_the_open;
        float trouble = lies_in_the_open ? 0 : rise_trouble(&tried, down->land, down->bones, at);
        least = keep_if_better(best, least, &tried, trouble, at, spot);
    }
    return least;
}

// It rolls on to its front if need be, pushes its chest up, and draws its knees in.
static rise plan_all_fours(const predicament *down, vec2 spot, float facing) {
    const skeleton *bones = down->bones;
    all_fours held = all_fours_at(down->land, bones, spot, facing, down->land->lowest_top);
    clip_key *keys = mem_alloc(3 * sizeof *keys);
    vec2 *last = keys[2].frame.channels;
    last[CHANNEL_PELVIS] = v2_sub(held.pelvis, spot);
    last[CHANNEL_BOW] = v2(held.lean, held.head);
    for (side which = 0; which < SIDE_COUNT; which++) {
        vec2 up =
            v2((which == SIDE_LEFT ? 0.03F : -0.03F) * facing * bones->scale, bones->limb_radius);
        last[CHANNEL_HAND + which] = v2_add(v2_sub(held.hand, spot), up);
        last[CHANNEL_FOOT + which] = v2_add(v2_sub(held.sole, spot), up);
    }
    keys[0] = keys[1] = keys[2];
    const pose *lying = down->lying;
    vec2 *first = keys[0].frame.channels;
    first[CHANNEL_PELVIS] = v2_sub(lying->pelvis, spot);
    float lean = angle_near(-lying->angle[BONE_TORSO] * facing, held.lean);
    first[CHANNEL_BOW] = v2(lean, angle_near(-lying->angle[BONE_HEAD] * facing, lean));
    for (side which = 0; which < SIDE_COUNT; which++)
        first[CHANNEL_HAND + which] = v2_sub(pose_joint(lying, bones, hand_of(which)), spot);
    vec2 *middle = keys[1].frame.channels;
    middle[CHANNEL_PELVIS] = v2(0.85F * first[CHANNEL_PELVIS].x,
                                lerp(first[CHANNEL_PELVIS].y, last[CHANNEL_PELVIS].y, 0.55F));
    float short_by = greater(last[CHANNEL_PELVIS].y - middle[CHANNEL_PELVIS].y, 0);
    middle[CHANNEL_BOW].x -= 0.8F * short_by / bones->length[BONE_TORSO];
    for (side which = 0; which < SIDE_COUNT; which++)
        middle[CHANNEL_FOOT + which].x +=
            (0.85F * first[CHANNEL_PELVIS].x * facing - 1.6F * short_by) * facing;
    keys[2].time = clamp(1.25F * sqrtf(bones->scale), SHORTEST_SECONDS, LONGEST_SECONDS);
    keys[1].time = 0.62F * keys[2].time;
    return (rise){keys, 3, *lying, facing, .stays_low = true};
}

static float plan_under_roof(rise *best, float least, const predicament *down, vec2 *spot) {
    static const float ASIDES[] = {-0.25F, 0, -0.5F, 0.25F};
    terrain low = terrain_lowered(down->land);
    float along = -scalar_sin(down->lying->angle[BONE_TORSO]);
    float facing = fabsf(along) > 0.3F ? sign_of(along) : down->facing;
    for (int i = 0; i < COUNT_OF(ASIDES) && least > 0; i++) {
        vec2 at =
            patch_point(&down->ground, down->lying->pelvis.x + ASIDES[i] * facing * low.scale);
        float head_x = at.x + facing * limb_length(down->bones, BONE_TORSO);
        if (!standing_fits(&low, at) || headroom_along(&low, at, head_x) == down->land->top)
            continue;
        rise tried = plan_all_fours(down, at, facing);
        least = keep_if_better(best, least, &tried,
                               rise_trouble(&tried, down->land, down->bones, at), at, spot);
    }
    return least;
}

bool rise_plan(rise *getting_up, const clip_library *clips, const terrain *land,
               const skeleton *bones, const pose *lying, float facing, vec2 *spot) {
    vec2 joints[JOINT_COUNT];
    pose_joints(lying, bones, joints);
    float left = (joints[JOINT_FOOT_L].x - lying->pelvis.x) * facing;
    float right = (joints[JOINT_FOOT_R].x - lying->pelvis.x) * facing;
    predicament down = {land, bones, lying, facing, right > left};

    float scale = template_scale(bones);
    float lean = -angle_wrap(lying->angle[BONE_TORSO]) * facing;
    down.body = (lie){
        .lean = lean,
        .head = lean - angle_wrap(lying->angle[BONE_HEAD] - lying->angle[BONE_TORSO]) * facing,
        .feet_ahead = (left + right) / 2 / scale};
    // Draped over an edge, it has a choice of ground: that under its hips, or under another part.
    static const joint BEARERS[] = {JOINT_PELVIS, JOINT_NECK, JOINT_KNEE_L, JOINT_FOOT_R};
    float least = INFINITY;
    for (int i = 0; i < COUNT_OF(BEARERS) && least > 0; i++) {
        ground_patch ground;
        if (!patch_measure(&ground, land, joints[BEARERS[i]])) continue;
        vec2 under = patch_point(&ground, ground.middle);
        if (down.ground.spacing > 0 &&
            v2_distance(patch_point(&down.ground, under.x), under) < ground.spacing)
            continue;
        down.ground = ground;
        down.body.height =
            (lying->pelvis.y - patch_point(&ground, lying->pelvis.x).y - bones->limb_radius) /
            scale;
        least = plan_best(getting_up, least, &down, clips, spot);
        least = plan_under_roof(getting_up, least, &down, spot);
    }
    return least < INFINITY;
}

void rise_end(rise *getting_up) {
    mem_free(getting_up->keys);
    *getting_up = (rise){0};
}
