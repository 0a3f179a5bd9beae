// Plays a planned rise.
#include "figure/fall/rise.h"

// The most that a bone turns in a tick, in radians, however far it is from where it should be.
static const float TORSO_SPEED = 0.07F;
static const float HEAD_SPEED = 0.12F;
static const float LIMB_SPEED = 0.17F;
// A limb gives way faster than that, or the bone above could drive it into the ground.
static const float YIELDING_SPEED = 0.22F;

// In metres a tick.
static const float NUDGING_SPEED = 0.04F;
static const float SHOVING_SPEED = 0.09F;

// In seconds past its last key. After that, it stands whatever is in the way.
static const float LONGEST_STRUGGLE = 1;

static const float GRAZING_DEPTH = 0.01F;
static const float HARMLESS_TRAVEL = 0.13F;
static const float HARMLESS_LAG = 0.6F;
static const float HARMLESS_DEPTH = 0.025F;

static void restrain(pose *posed, const pose *before, int bone, float limb_speed) {
    float speed = bone == BONE_TORSO ? TORSO_SPEED : bone == BONE_HEAD ? HEAD_SPEED : limb_speed;
    float from = before->angle[bone];
    posed->angle[bone] = move_toward(from, angle_near(posed->angle[bone], from), speed);
}

// At first the limb unfolds from how it lay, turning at its joints as a limb must.
static void pose_limb(const rise *getting_up, const skeleton *bones, pose *posed, int limb,
                      vec2 target) {
    float facing = getting_up->facing;
    vec2 start = pose_joint(posed, bones, BONES[limb].start);
    limb_angles keyed = limb_solve(bones, limb, v2_sub(target, start), facing);
    limb_angles lay = limb_read(&getting_up->captured, limb, facing);
    float torso = posed->angle[BONE_TORSO] * facing;
    float torso_then = angle_near(getting_up->captured.angle[BONE_TORSO] * facing, torso);
    keyed.upper = angle_near(keyed.upper, torso + 50 * DEGREES);
    lay.upper = angle_near(lay.upper, torso_then + 60 * DEGREES);
    float unfolded = ease_in_out(getting_up->seconds / getting_up->keys[1].time);
    // Under a roof an arm has no room to swing through, so the hand slides along the ground.
    if (getting_up->stays_low && BONES[limb].group == GROUP_ARM) unfolded = 1;
    limb_write(posed, limb, limb_lerp(lay, keyed, unfolded), facing);
}

// Holds a bone to a plausible speed and, given a `land`, out of solids. Returns how far that keeps
// it from its key.
static float keep_plausible(const terrain *land, const skeleton *bones, pose *posed,
                            const pose *before, int bone) {
    float wanted = posed->angle[bone];
    restrain(posed, before, bone, LIMB_SPEED);
    if (land) terrain_yield(land, bones, posed, before, bone, bone);
    restrain(posed, before, bone, YIELDING_SPEED);
    return fabsf(angle_wrap(wanted - posed->angle[bone]));
}

// The straight way between two keys may cut the corner of a step or a ledge.
static vec2 clear_of_solids(const terrain *land, const skeleton *bones, vec2 point) {
    hull part = hull_disc(point, 0.9F * bones->limb_radius);
    gap overlap;
    if (!physics_nearest(land->space, &part, 0, ROLES_FIRM, &overlap)) return point;
    return v2_add_scaled(point, overlap.normal, -overlap.distance);
}

// In a tight place, the trunk and the upper arms cannot always turn clear in time.
static float push_from_walls(const terrain *land, const skeleton *bones, const pose *posed) {
    static const joint PARTS[] = {JOINT_NECK, JOINT_HEAD, JOINT_ELBOW_L, JOINT_ELBOW_R};
    float push = 0;
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        vec2 part = pose_joint(posed, bones, PARTS[i]);
        float out = clear_of_solids(land, bones, part).x - part.x;
        if (fabsf(out) > fabsf(push)) push = out;
    }
    return clamp(push, -NUDGING_SPEED, NUDGING_SPEED);
}

static vec2 way_out(const terrain *land, const skeleton *bones, vec2 point) {
    hull dot = hull_disc(point, 0);
    gap overlap;
    if (!physics_nearest(land->space, &dot, -GRAZING_DEPTH * bones->scale, ROLES_FIRM, &overlap))
        return v2(0, 0);
    return v2_scale(overlap.normal, -overlap.distance);
}

// A hand or a foot that its own bone cannot turn clear is drawn out by the bone above, and so
// slides along the wall.
static void draw_out(const terrain *land, const skeleton *bones, pose *posed, const pose *before,
                     int limb) {
    for (int round = 0; round < 3; round++) {
        vec2 out = way_out(land, bones, pose_joint(posed, bones, limb + 1));
        if (out.x == 0 && out.y == 0) return;
        vec2 swing =
            v2_scale(v2_left(bone_direction(limb, posed->angle[limb])), bones->length[limb]);
        float gain = v2_dot(swing, out) / v2_length(out);
        posed->angle[limb] += clamp(v2_length(out) / gain, -LIMB_SPEED, LIMB_SPEED);
        restrain(posed, before, limb, YIELDING_SPEED);
    }
}

// Whatever is still in a solid pushes the whole body off it. Between two walls, they share it.
static vec2 shove_from_solids(const terrain *land, const skeleton *bones, const pose *posed) {
    vec2 joints[JOINT_COUNT];
    pose_joints(posed, bones, joints);
    bounds outs = bounds_around(v2(0, 0), 0);
    for (int i = 0; i < JOINT_COUNT; i++)
        outs = bounds_union(outs, bounds_around(way_out(land, bones, joints[i]), 0));
    float across = (outs.low.x + outs.high.x) / (outs.low.x * outs.high.x < 0 ? 2.0F : 1.0F);
    return v2(clamp(across, -SHOVING_SPEED, SHOVING_SPEED),
              clamp(outs.low.y + outs.high.y, 0, SHOVING_SPEED));
}

bool rise_pose(rise *getting_up, const terrain *land, const skeleton *bones, vec2 root,
               pose *posed) {
    const pose before = *posed;
    vec2 spot = v2_add(root, getting_up->drift);
    getting_up->seconds += TICK;
    clip_frame frame = keys_frame(getting_up->keys, getting_up->key_count, getting_up->seconds);
    getting_up->nudge = v2_scale(getting_up->nudge, 0.9F);
    getting_up->nudge.x += push_from_walls(land, bones, &before);
    frame.channels[CHANNEL_PELVIS] = v2_add(frame.channels[CHANNEL_PELVIS], getting_up->nudge);
    vec2 hips = v2_add(spot, frame.channels[CHANNEL_PELVIS]);
    posed->pelvis = clear_of_solids(land, bones, hips);
    // One wall does not nudge it ever deeper into the other.
    float held = posed->pelvis.x - hips.x;
    if (held * getting_up->nudge.x < 0)
        getting_up->nudge.x = move_toward(getting_up->nudge.x, 0, fabsf(held));
    posed->angle[BONE_TORSO] = -frame.channels[CHANNEL_BOW].x * getting_up->facing;
    posed->angle[BONE_HEAD] = -frame.channels[CHANNEL_BOW].y * getting_up->facing;
    posed->bend = lerp(before.bend, -frame.channels[CHANNEL_BEND].x * getting_up->facing, 0.25F);
    terrain_flatten_back(land, bones, posed);
    // A limb that is still caught at the end is pulled free, rather than hold the figure down for
    // ever.
    float overdue = getting_up->seconds - getting_up->keys[getting_up->key_count - 1].time;
    bool is_overdue = overdue >= 0;
    const terrain *walls = land;
    if (is_overdue) land = NULL;
    bool gives_way = !getting_up->is_in_the_open && overdue < LONGEST_STRUGGLE;
    float behind = keep_plausible(land, bones, posed, &before, BONE_TORSO);
    behind = greater(behind, keep_plausible(land, bones, posed, &before, BONE_HEAD));

    // In the order of the channels of the hands and feet.
    const int limbs[] = {arm_of(SIDE_LEFT), arm_of(SIDE_RIGHT), leg_of(SIDE_LEFT),
                         leg_of(SIDE_RIGHT)};
    for (int i = 0; i < COUNT_OF(limbs); i++) {
        int limb = limbs[i];
        pose_limb(getting_up, bones, posed, limb, v2_add(spot, frame.channels[CHANNEL_HAND + i]));
        float upper = keep_plausible(land, bones, posed, &before, limb);
        float wanted = posed->angle[limb + 1];
        float lower = keep_plausible(land, bones, posed, &before, limb + 1);
        // Where the lower bone cannot get out of the way in time, the upper one waits for it.
        pose cleared = *posed;
        if (land && terrain_yield(land, bones, &cleared, &before, limb + 1, limb + 1) &&
            fabsf(cleared.angle[limb + 1] - posed->angle[limb + 1]) > HARMLESS_DEPTH) {
            posed->angle[limb] = before.angle[limb];
            posed->angle[limb + 1] = wanted;
            keep_plausible(land, bones, posed, &before, limb);
            keep_plausible(land, bones, posed, &before, limb + 1);
        }
        if (gives_way) draw_out(walls, bones, posed, &before, limb);
        if (BONES[limb].group == GROUP_LEG) behind = greater(behind, greater(upper, lower));
    }
    vec2 shove = gives_way ? shove_from_solids(walls, bones, posed) : v2(0, 0);
    posed->pelvis = v2_add(posed->pelvis, shove);
    getting_up->nudge = v2_add(getting_up->nudge, shove);
    // That may have brought another limb up against the opposite wall.
    for (int i = 0; i < COUNT_OF(limbs) && shove.x != 0; i++)
        draw_out(walls, bones, posed, &before, limbs[i]);
    getting_up->behind = behind;
    return is_overdue && behind < 0.02F;
}

float rise_trouble(const rise *planned, const terrain *land, const skeleton *bones, vec2 spot) {
    rise imagined = *planned;
    pose posed = planned->captured;
    float planned_seconds = planned->keys[planned->key_count - 1].time;
    float trouble = 0;
    vec2 pelvis = posed.pelvis;
    while (!rise_pose(&imagined, land, bones, spot, &posed)) {
        // Hips whose way leads through a solid would jump from one side of it to the other.
        trouble +=
            1000 * greater(v2_distance(posed.pelvis, pelvis) - HARMLESS_TRAVEL * bones->scale, 0);
        pelvis = posed.pelvis;
        if (imagined.seconds > planned->keys[1].time)
            trouble += greater(imagined.behind - HARMLESS_LAG, 0);
        if (imagined.seconds > planned_seconds) trouble += 1;
        vec2 joints[JOINT_COUNT];
        pose_joints(&posed, bones, joints);
        for (int i = 0; i < JOINT_COUNT; i++) {
            hull point = hull_disc(joints[i], 0);
            gap overlap;
            if (physics_nearest(land->space, &point, -HARMLESS_DEPTH * bones->scale, ROLES_FIRM,
                                &overlap))
                trouble -= 100 * overlap.distance;
        }
    }
    return trouble;
}
