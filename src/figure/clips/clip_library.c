#include "figure/clips/clip_library.h"

#include "base/name_table.h"

#include <stdio.h>
#include <string.h>

// A cycle is stored with this many of its keys repeated at each end, so that it joins smoothly.
enum { OVERLAP = 2 };
static const float POSE_SECONDS = 2.2F;
static const float SHORTEST_GAP = 0.001F;

complaint clip_check(const void *def) {
    const clip_def *motion = def;
    const pose_def *keys = motion->keys.items;
    int count = motion->keys.count;
    if (count == 0) return (complaint){"keys", "needs at least one key"};
    for (int i = 1; i < count; i++) {
        if (keys[i].at - keys[i - 1].at < SHORTEST_GAP)
            return (complaint){"keys", "each key's \"at\" must be later than the last"};
    }
    bool cycles = motion->profile != PROFILE_GESTURE && motion->profile != PROFILE_RISE;
    if (cycles && motion->duration - keys[count - 1].at < SHORTEST_GAP) {
        return (complaint){"duration",
                           "a cycle needs a \"duration\" that is later than its last key"};
    }
    if (motion->profile == PROFILE_HOP && motion->stance > 0.9F) {
        return (complaint){"stance",
                           "a hop needs a \"stance\" of at most 0.9, to have time in the air"};
    }
    for (int i = 0; i < count && motion->profile != PROFILE_GESTURE; i++) {
        if (GIVEN(&keys[i], travel) || GIVEN(&keys[i], spin_deg))
            return (complaint){"keys", "only a gesture's keys may have \"travel\" or \"spin_deg\""};
    }
    vec2 repeat = motion->repeat;
    if (GIVEN(motion, repeat) && !(keys[0].at <= repeat.x && repeat.y - repeat.x >= 0.05F &&
                                   repeat.y <= keys[count - 1].at)) {
        return (complaint){"repeat",
                           "must be two times among its keys', at least 0.05 s apart and in order"};
    }
    return (complaint){NULL, NULL};
}

static const pose_def *find_pose(def_list poses, const char *name) {
    for (int i = 0; name && i < poses.count; i++) {
        const named_def *entry = (const named_def *)poses.items + i;
        if (strcmp(entry->name, name) == 0) return entry->def;
    }
    return NULL;
}

static const expression *find_face(def_list faces, const char *name) {
    return &((const face_def *)def_list_find(faces, name)->def)->shows;
}

// Overwrites what the pose gives, and returns those channels.
static unsigned apply_pose(clip_frame *frame, const pose_def *def) {
    if (!def) return 0;
    const vec2 *points[] = {&def->pelvis, &def->hands[0], &def->hands[1], &def->feet[0],
                            &def->feet[1]};
    unsigned channels = 0;
    for (int i = 0; i < CHANNEL_BOW; i++) {
        if (!definition_has(def, (size_t)((const char *)points[i] - (const char *)def))) continue;
        frame->channels[i] = *points[i];
        channels |= 1U << i;
    }
    // Left to itself, the head goes part of the way with the torso.
    if (GIVEN(def, lean_deg))
        frame->channels[CHANNEL_BOW] = v2_scale(v2(1, 0.6F), def->lean_deg * DEGREES);
    if (GIVEN(def, head_deg)) frame->channels[CHANNEL_BOW].y = def->head_deg * DEGREES;
    // So does the spine, unless the figure lies on the ground.
    float is_up = progress_between(0.05F, 0.3F, frame->channels[CHANNEL_PELVIS].y);
    is_up = greater(is_up, progress_between(75, 50, def->lean_deg) * (def->lean_deg > 0));
    if (GIVEN(def, lean_deg))
        frame->channels[CHANNEL_BEND].x = bend_with_lean(def->lean_deg * DEGREES) * is_up;
    if (GIVEN(def, bend_deg)) frame->channels[CHANNEL_BEND].x = def->bend_deg * DEGREES;
    if (GIVEN(def, look)) frame->channels[CHANNEL_GLANCE].x = 1 - def->look;
    channels |= (unsigned)GIVEN(def, look) << CHANNEL_GLANCE;
    if (GIVEN(def, travel)) frame->channels[CHANNEL_WHOLE].x = def->travel;
    if (GIVEN(def, spin_deg)) frame->channels[CHANNEL_WHOLE].y = def->spin_deg * DEGREES;
    channels |= (unsigned)(def->travel != 0 || def->spin_deg != 0) << CHANNEL_WHOLE;
    bool bows = GIVEN(def, lean_deg) || GIVEN(def, head_deg) || GIVEN(def, bend_deg);
    return channels | (unsigned)bows << CHANNEL_BOW;
}

// What a key leaves out stays as it was in the key before; a hand stays so from the neck.
static unsigned read_keys(clip_key *keys, const clip_def *def, const clip_shelves *shelves) {
    unsigned all = 0;
    clip_frame points = REST_FRAME;
    clip_frame last = frame_with_bearings(REST_FRAME);
    for (int i = 0; i < def->keys.count; i++) {
        const pose_def *key = (const pose_def *)def->keys.items + i;
        const pose_def *named = find_pose(shelves->poses, key->pose);
        const char *face_name = key->face || !named ? key->face : named->face;
        const expression *face = face_name ? find_face(shelves->faces, face_name) : NULL;
        unsigned given = apply_pose(&points, named);
        given |= apply_pose(&points, key);
        all |= given;
        clip_frame frame = frame_with_bearings(points);
        for (int hand = CHANNEL_HAND; hand < CHANNEL_FOOT; hand++) {
            if (!(given & 1U << hand)) frame.channels[hand] = last.channels[hand];
            if (i > 0)
                frame.channels[hand].x = angle_near(frame.channels[hand].x, last.channels[hand].x);
        }
        last = frame;
        keys[i] = (clip_key){key->at, def->profile == PROFILE_RISE ? points : frame,
                             (strike_choice)key->strike, face};
    }
    return all;
}

// `keys` has room before and after.
static int close_cycle(clip_key *keys, int count, const clip_def *def) {
    float period = def->duration;
    if (def->profile == PROFILE_STRIDE) {
        for (int i = 0; i < count; i++) {
            keys[count + i] =
                (clip_key){keys[i].time + period, frame_with_sides_swapped(keys[i].frame)};
        }
        count *= 2;
        period *= 2;
    }
    for (int i = 0; i < OVERLAP; i++) {
        keys[count + i] = keys[i];
        keys[count + i].time += period;
        keys[-1 - i] = keys[count - 1 - i];
        keys[-1 - i].time -= period;
    }
    return count + 2 * OVERLAP;
}

static bool is_frontal(const clip_def *def, def_list poses) {
    for (int i = 0; i < def->keys.count; i++) {
        const pose_def *key = (const pose_def *)def->keys.items + i;
        const pose_def *named = find_pose(poses, key->pose);
        if (key->frontal || (named && named->frontal)) return true;
    }
    return false;
}

// Taken against the ground, so that the foot leaves it and meets it with no speed.
static void trace_swing(pool *memory, clip *gait) {
    enum { FOOT = CHANNEL_FOOT + SIDE_RIGHT };
    float seconds = ((gait->profile == PROFILE_HOP ? 1.0F : 2.0F) - gait->stance) * gait->duration;
    vec2 lifted = keys_sample(gait->keys, gait->key_count, FOOT, 0);
    vec2 landed = keys_sample(gait->keys, gait->key_count, FOOT, seconds);
    float whole = landed.x - lifted.x + gait->speed * seconds;
    clip_key *swing = pool_alloc(memory, (size_t)(gait->key_count + 2) * sizeof *swing);
    int count = 0;
    swing[count++] = (clip_key){0};
    for (int i = 0; i < gait->key_count; i++) {
        float t = gait->keys[i].time / seconds;
        if (t < 0.03F || t > 0.97F) continue;
        vec2 sole = gait->keys[i].frame.channels[FOOT];
        float share = whole > 0.01F ? (sole.x - lifted.x + gait->speed * seconds * t) / whole : t;
        swing[count++] =
            (clip_key){t, {{{share, greater(sole.y - lerp(lifted.y, landed.y, t), 0)}}}};
    }
    swing[count++] = (clip_key){1, {{{1, 0}}}};
    gait->swing = swing;
    gait->swing_count = count;
}

static void note_whole_body(clip *gesture) {
    static const float ON_TIPTOE = 0.93F;
    bool leaps = false;
    for (int i = 0; i < gesture->key_count; i++) {
        const vec2 *channels = gesture->keys[i].frame.channels;
        gesture->travels |= channels[CHANNEL_WHOLE].x != 0;
        gesture->spins |= channels[CHANNEL_WHOLE].y != 0;
        leaps |= channels[CHANNEL_PELVIS].y > ON_TIPTOE;
    }
    gesture->walks =
        gesture->travels && !gesture->spins && !leaps && !(gesture->channels & 3U << CHANNEL_FOOT);
    // Left to themselves, the arms would hang down all the way round.
    if (gesture->spins) gesture->channels |= 3U << CHANNEL_HAND | 1U << CHANNEL_BOW;
}

static clip build_clip(pool *memory, const char *name, const clip_def *def,
                       const clip_shelves *shelves) {
    bool cycles = def->profile != PROFILE_GESTURE && def->profile != PROFILE_RISE;
    int count = def->keys.count;
    clip_key *keys =
        pool_alloc(memory, (size_t)(cycles ? 2 * (count + OVERLAP) : count) * sizeof *keys);
    clip_key *first = cycles ? keys + OVERLAP : keys;
    unsigned channels = read_keys(first, def, shelves);
    if (cycles) count = close_cycle(first, count, def);
    clip built = {name,        (clip_profile)def->profile,
                  channels,    def->duration,
                  def->speed,  def->stance,
                  def->repeat, keys,
                  count,       is_frontal(def, shelves->poses)};
    if (clip_is_gait(&built)) trace_swing(memory, &built);
    if (built.profile == PROFILE_GESTURE) note_whole_body(&built);
    built.over_walking = def->over_walking && !built.travels && !built.spins;
    return built;
}

static clip hold_pose(pool *memory, const named_def *entry, const clip_shelves *shelves) {
    static const float HOLD_SECONDS = 0.1F;
    pose_def keys[2] = {*(const pose_def *)entry->def, *(const pose_def *)entry->def};
    keys[1].at = HOLD_SECONDS;
    clip_def def = {.duration = POSE_SECONDS, .repeat = {0, HOLD_SECONDS}, .keys = {keys, 2}};
    return build_clip(memory, entry->name, &def, shelves);
}

// A scene restyles a built-in motion with a clip of the same name and profile.
static const clip *find_role(const clip_library *all, const char *name, clip_profile profile) {
    const clip *found = all->clips;
    while (found->profile != profile || strcmp(found->name, name) != 0) found++;
    return found;
}

// The first of the variants has the plain name, and the others are such as `walk_sad`.
static void find_variants(const clip_library *all, const char *plain, const char *const *variants,
                          clip_profile profile, const clip **found) {
    found[0] = find_role(all, plain, profile);
    for (int i = 1; variants[i]; i++) {
        char name[32];
        (void)snprintf(name, sizeof name, "%s_%s", plain, variants[i]);
        found[i] = find_role(all, name, profile);
    }
}

static void find_reactions(clip_library *all) {
    static const char *const STAGGERS[STRUCK_PART_COUNT][2] = {
        {"stagger_head", "stagger_nape"},
        {"stagger_belly", "stagger_back"},
        {"stagger_shin", "stagger_calf"},
        {"stumble_backward", "stumble_forward"}};
    static const char *const INSTINCTS[INSTINCT_COUNT] = {
        "flail", "brace", "teeter", "teeter_backward", "clear_head", "landing_roll"};
    all->guards[0] = find_role(all, "on_guard", PROFILE_IDLE);
    all->guards[1] = find_role(all, "on_guard_armed", PROFILE_IDLE);
    for (int i = 0; i < 2 * STRUCK_PART_COUNT; i++)
        all->staggers[i / 2][i % 2] = find_role(all, STAGGERS[i / 2][i % 2], PROFILE_GESTURE);
    for (instinct_role role = 0; role < INSTINCT_COUNT; role++)
        all->instincts[role] = find_role(all, INSTINCTS[role],
                                         role == INSTINCT_FLAIL ? PROFILE_IDLE : PROFILE_GESTURE);
}

// A stride that gives no feet moves them as the walk does.
static void borrow_swings(clip *clips, int count, const clip *walk) {
    for (clip *gait = clips; gait < clips + count; gait++) {
        if (gait->profile != PROFILE_STRIDE || gait->channels & 3U << CHANNEL_FOOT) continue;
        gait->swing = walk->swing;
        gait->swing_count = walk->swing_count;
    }
}

const clip_library *clip_library_build(pool *memory, const clip_shelves *shelves) {
    def_list poses = shelves->poses;
    def_list clips = shelves->clips;
    int own_poses = shelves->own_poses;
    int own_clips = shelves->own_clips;
    clip_library *all = pool_alloc(memory, sizeof *all);
    clip *built = pool_alloc(memory, (size_t)(poses.count + clips.count) * sizeof *built);
    // Of two with one name the first is played: the scene's before the library's, a clip before a
    // pose.
    for (int is_library = 0; is_library < 2; is_library++) {
        for (int i = is_library ? own_clips : 0; i < (is_library ? clips.count : own_clips); i++) {
            const named_def *entry = (const named_def *)clips.items + i;
            built[all->count++] = build_clip(memory, entry->name, entry->def, shelves);
        }
        for (int i = is_library ? own_poses : 0; i < (is_library ? poses.count : own_poses); i++) {
            built[all->count++] = hold_pose(memory, (const named_def *)poses.items + i, shelves);
        }
    }
    all->clips = built;
    all->own_count = own_clips + own_poses;
    all->idle = find_role(all, "idle", PROFILE_IDLE);
    all->walk = find_role(all, "walk", PROFILE_STRIDE);
    all->run = find_role(all, "run", PROFILE_STRIDE);
    all->sneak = find_role(all, "sneak", PROFILE_STRIDE);
    all->hop = find_role(all, "hop", PROFILE_HOP);
    all->face_down = find_role(all, "stand_up_face_down", PROFILE_RISE);
    all->face_up = find_role(all, "stand_up_face_up", PROFILE_RISE);
    find_variants(all, "idle", MOOD_NAMES, PROFILE_IDLE, all->idles);
    find_variants(all, "walk", MOOD_NAMES, PROFILE_STRIDE, all->walks);
    find_variants(all, "talk", SPEECH_STYLE_NAMES, PROFILE_IDLE, all->talks);
    find_reactions(all);
    borrow_swings(built, all->count, all->walk);
    for (face_role role = 0; role < FACE_ROLE_COUNT; role++)
        all->faces[role] = find_face(shelves->faces, face_role_name(role));
    return all;
}

// A scene's own "Salute" is what it means by "salute", whatever the library has.
const clip *clip_library_find(const clip_library *all, const char *name) {
    const clip *alike = NULL;
    for (int i = 0; i < all->count; i++) {
        const clip *each = &all->clips[i];
        if (i == all->own_count && alike) return alike;
        if (strcmp(each->name, name) == 0) return each;
        if (i < all->own_count && !alike && names_alike(each->name, name)) alike = each;
    }
    return NULL;
}
