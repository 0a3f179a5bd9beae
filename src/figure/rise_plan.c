// Chooses how a figure will get up, and fits that to the ground and walls around it.
#include "figure/rise.h"

#include "figure/walker.h"

// The stretch of unbroken, unwalled ground that a figure lies on, sampled along x.
enum { PATCH_HALF = 24, PATCH_SAMPLES = 2 * PATCH_HALF + 1 };
static const float SAMPLE_SPACING = 0.06F;

typedef struct patch {
    float middle, spacing;
    float heights[PATCH_SAMPLES];
    int first, last;
} patch;

static int extend(patch *ground, const terrain *land, int direction) {
    int index = PATCH_HALF;
    for (; index + direction >= 0 && index + direction < PATCH_SAMPLES; index += direction) {
        vec2 here = v2(ground->middle + (float)(index - PATCH_HALF) * ground->spacing,
                       ground->heights[index]);
        vec2 next = v2(here.x + (float)direction * ground->spacing, here.y);
        vec2 knee_high = v2(here.x, here.y + 0.3F * land->scale);
        float ahead = 1.6F * ground->spacing;
        physics_hit found = terrain_ground(land, next, 0.3F * land->scale);
        if (!found.object || terrain_room(land, knee_high, (float)direction, ahead) < ahead) break;
        ground->heights[index + direction] = found.position.y;
    }
    return index;
}

static bool survey(patch *ground, const terrain *land, vec2 above) {
    // The ground is sought from just above the point, not from a step above it.
    vec2 from = v2(above.x, above.y + (0.01F - STEP_HEIGHT) * land->scale);
    physics_hit found = terrain_ground(land, from, 0.7F * land->scale);
    terrain props_only = *land;
    props_only.on_prop = false;
    physics_hit higher = terrain_ground(&props_only, above, 1.1F * land->scale);
    if (higher.object && higher.position.y <= above.y) found = higher;
    if (!found.object) return false;
    *ground = (patch){.middle = above.x, .spacing = SAMPLE_SPACING * land->scale};
    ground->heights[PATCH_HALF] = found.position.y;
    terrain around = *land;
    around.on_prop = object_role(found.object) == ROLE_PROP;
    ground->first = extend(ground, &around, -1);
    ground->last = extend(ground, &around, 1);
    return true;
}

// The point of the ground that is nearest to `x`.
static vec2 patch_point(const patch *ground, float x) {
    float place = clamp((x - ground->middle) / ground->spacing + PATCH_HALF, (float)ground->first,
                        (float)ground->last);
    int index = (int)place;
    int next = index < ground->last ? index + 1 : index;
    return v2(ground->middle + (place - PATCH_HALF) * ground->spacing,
              lerp(ground->heights[index], ground->heights[next], place - (float)index));
}

static bool find_spot(const patch *ground, const terrain *land, float wished_x, vec2 *spot) {
    float margin = 0.13F * land->scale;
    float low = patch_point(ground, -INFINITY).x + margin;
    float high = patch_point(ground, INFINITY).x - margin;
    for (int i = 0; i < 25; i++) {
        int steps = (i + 1) / 2;
        float x = wished_x + (float)(i % 2 ? steps : -steps) * ground->spacing;
        *spot = patch_point(ground, low < high ? clamp(x, low, high) : (low + high) / 2);
        if (walker_fits(land, *spot)) return true;
    }
    return false;
}

typedef struct lie {
    vec2 joints[JOINT_COUNT];
    float lean, head; // degrees forward
    float height;     // of the pelvis, for a figure of 1.8 m
} lie;

// It goes by the face-up route whenever its feet are in front of it.
static const rise_route *choose_route(const lie *body, float facing, float scale) {
    float feet = (body->joints[JOINT_FOOT_L].x + body->joints[JOINT_FOOT_R].x) / 2;
    float ahead = (feet - body->joints[JOINT_PELVIS].x) * facing / scale;
    return body->lean < -35 || ahead > (body->lean > 60 ? 0.3F : -0.05F) ? &RISE_FACE_UP
                                                                         : &RISE_FACE_DOWN;
}

// Skips the keys that the body is already past.
static int first_key(const rise_route *route, const lie *body) {
    int first = 0;
    if (route == &RISE_FACE_UP && body->lean > -40) first = 1;
    if (fabsf(body->lean) > 100) return first;
    while (first < route->count - 1 &&
           route->keys[first].channels[KEY_PELVIS].y < body->height - 0.08F) {
        first++;
    }
    // Upside down or on all fours, a high pelvis is not yet a body on its feet.
    if (fabsf(body->lean) > 50 && first > 2) first = route == &RISE_FACE_UP ? 0 : 2;
    return first;
}

static rise_key fit_key(const rise_key *key, const patch *ground, const skeleton *bones, vec2 spot,
                        float facing, float anchor_x) {
    rise_key fitted = *key;
    for (int i = 0; i < KEY_BOW; i++) {
        vec2 under = patch_point(ground, anchor_x + key->channels[i].x * facing * bones->scale);
        under.y += key->channels[i].y * bones->scale + bones->limb_radius;
        fitted.channels[i] = v2_sub(under, spot);
    }
    // Low down, the torso lies along the slope.
    float x = spot.x + fitted.channels[KEY_PELVIS].x;
    vec2 toward_head =
        patch_point(ground, x + sign_of(key->channels[KEY_BOW].x) * facing * 0.4F * bones->scale);
    vec2 along = v2_sub(toward_head, patch_point(ground, x));
    float slope = v2_angle(v2(fabsf(along.x), along.y * sign_of(along.x) * facing)) / DEGREES;
    float share = 1 - progress_between(0.3F, 0.75F, key->channels[KEY_PELVIS].y);
    fitted.channels[KEY_BOW] = v2_sub(key->channels[KEY_BOW], v2(slope * share, slope * share));
    return fitted;
}

// The first key takes longer for a body that has far to unfold.
static float unfolding_time(const rise *getting_up, const skeleton *bones) {
    const vec2 *from = getting_up->keys[0].channels;
    const vec2 *to = getting_up->keys[1].channels;
    float turn = fabsf(to[KEY_BOW].x - from[KEY_BOW].x) / 180;
    float travel = v2_distance(to[KEY_PELVIS], from[KEY_PELVIS]) / bones->scale;
    return lesser(0.42F + 0.4F * greater(turn, travel), 0.8F);
}

bool rise_plan(rise *getting_up, const terrain *land, const skeleton *bones, const pose *lying,
               float facing, vec2 *spot) {
    lie body = {.lean = -angle_wrap(lying->angle[BONE_TORSO]) * facing / DEGREES};
    body.head = body.lean -
                angle_wrap(lying->angle[BONE_HEAD] - lying->angle[BONE_TORSO]) * facing / DEGREES;
    pose_joints(lying, bones, body.joints);
    patch ground;
    if (!survey(&ground, land, lying->pelvis) && !survey(&ground, land, body.joints[JOINT_NECK]))
        return false;
    body.height =
        (lying->pelvis.y - ground.heights[PATCH_HALF] - bones->limb_radius) / bones->scale;

    const rise_route *route = choose_route(&body, facing, bones->scale);
    int first = first_key(route, &body);
    float anchor_x =
        lying->pelvis.x - route->keys[first].channels[KEY_PELVIS].x * facing * bones->scale;
    if (!find_spot(&ground, land, anchor_x, spot)) return false;

    bool left_leads = (body.joints[JOINT_FOOT_L].x - body.joints[JOINT_FOOT_R].x) * facing > 0;
    *getting_up = (rise){.captured = *lying,
                         .facing = facing,
                         .lead = left_leads ? SIDE_LEFT : SIDE_RIGHT,
                         .key_count = route->count - first + 1};
    getting_up->captured.pelvis = v2_sub(lying->pelvis, *spot);
    rise_key *keys = getting_up->keys;
    for (int i = 1; i < getting_up->key_count; i++) {
        // Where it cannot stand just where it lies, it works its way across as it rises.
        float across = getting_up->key_count == 2 ? 1 : clamp01((float)i / 3);
        keys[i] = fit_key(&route->keys[first + i - 1], &ground, bones, *spot, facing,
                          lerp(anchor_x, spot->x, i == getting_up->key_count - 1 ? 1 : across));
    }
    keys[0] = keys[1];
    keys[0].time = 0;
    keys[0].channels[KEY_PELVIS] = getting_up->captured.pelvis;
    keys[0].channels[KEY_BOW] = v2(body.lean, body.head);
    keys[1].time = unfolding_time(getting_up, bones);
    for (int i = 2; i < getting_up->key_count; i++) keys[i].time += keys[i - 1].time;
    // Even a short way up is not hurried.
    float stretch = greater(1.02F / keys[getting_up->key_count - 1].time, 1);
    for (int i = 1; i < getting_up->key_count; i++) keys[i].time *= stretch;
    return true;
}
