#include "figure/moves/set/crawl.h"

#include "figure/body/ground_walk.h"
#include "figure/body/headroom.h"
#include "figure/body/standing_room.h"
#include "figure/gait/gait.h"
#include "figure/move.h"
#include "figure/moves/set/crawling_limbs.h"
#include "figure/pose/all_fours.h"

// All for a figure of 1.8 m. It keeps this far under a roof, since its head bobs.
static const float HEAD_CLEARANCE = 0.07F;
static const float DEEPEST_SQUAT = 0.68F;
static const float KNEELING_SECONDS = 0.7F;
// In m/s: barely ducked, and bent double.
static const float DUCKED_SPEEDS[] = {1.8F, 0.8F};
static const float HURRY = 1.7F;
static const float FARTHEST_WAY_OUT = 40;
static const float NEAR_THE_MOUTH = 1.4F;
// Between two crawls it stays down.
enum { LINGER_TICKS = 6 };

typedef struct keeping_low {
    crawl_wish wish; // on this tick
    int linger_ticks;
    float headroom;    // that it is making ready for
    bool is_inside;    // it could not stand up just where it is
    int idle_ticks;    // for which it has been going nowhere
    bool is_roofed;    // or its head or its hips are under a roof
    bool kneels;       // it is to be on all fours
    bool is_too_near;  // the roof, to bend any further without hitting its head
    bool is_cornered;  // it cannot back off far enough to bow
    spring squat;      // how much of its bow it leaves to its knees, as it then has to
    spring duck;       // from 0 upright to 1 bent double
    float down;        // from 0 on its feet to 1 on all fours
    vec2 offset;       // of its pelvis from where this would have it, as it began to kneel
    float lean_offset; // likewise
    spring lean, head; // on all fours, which follow the roof and the ground at leisure
    float way_out_x;   // NaN unless it is crawling out by itself
    crawling_limbs limbs;
} keeping_low;

static const move_type CRAWL_MOVE;

static posture ducked(const skeleton *bones, float depth) {
    float bow = depth * (1.6F - 0.6F * depth);
    return (posture){0.3F * depth * bones->scale, -0.13F * bow * bones->scale,
                     lerp(bones->slouch, 62 * DEGREES, bow),
                     lerp(-HEAD_SHARE * bones->slouch, 0.35F, clamp01(3 * depth))};
}

// The top and the front of its head, from its feet.
static vec2 head_corner(const skeleton *bones, posture held) {
    vec2 head = v2_add_scaled(posture_neck(held, bones, v2(0, 0), 1),
                              bone_direction(BONE_HEAD, -HEAD_SHARE * held.lean - held.nod),
                              bones->length[BONE_HEAD]);
    return v2(head.x + bones->head_radius, head.y + bones->head_radius);
}

// With its head as low, or as nearly as its knees allow, but `share` of its bow left out.
static posture squatted(const skeleton *bones, posture bowed, float share) {
    posture held = {bowed.crouch, bowed.shift, (1 - share) * bowed.lean, (1 - share) * bowed.nod};
    float higher = head_corner(bones, held).y - head_corner(bones, bowed).y;
    held.crouch = lesser(held.crouch + higher, DEEPEST_SQUAT * bones->scale);
    return held;
}

static bool ducks_under(const skeleton *bones, float depth, float headroom) {
    return head_corner(bones, ducked(bones, depth)).y + HEAD_CLEARANCE * bones->scale <= headroom;
}

static float depth_for(const figure *body, float headroom) {
    if (headroom == terrain_upright(&body->root.land).top) return 0;
    float depth = 0;
    while (depth < 1 && !ducks_under(&body->bones, depth, headroom)) depth += 1.0F / 32;
    return depth;
}

static vec2 corner_at(const figure *body, float depth, float down) {
    const skeleton *bones = &body->bones;
    vec2 kneeling =
        v2(limb_length(bones, BONE_TORSO) + bones->head_radius, body->root.land.lowest_top);
    vec2 corner = head_corner(bones, ducked(bones, depth));
    return v2(lerp(corner.x, kneeling.x, ease_in_out(1.5F * down)),
              lerp(corner.y, kneeling.y, ease_in_out(down)));
}

static bool is_low(const figure *body) {
    return body->root.land.top == body->root.land.lowest_top;
}

static vec2 ground_under(const walker *root) {
    return root->grounded ? v2(root->position.x, root->ground.position.y) : root->position;
}

// Stairs, kerbs and ramps are walked.
static bool is_even_ahead(const figure *body) {
    const walker *root = &body->root;
    vec2 feet = ground_under(root);
    float spacing = 0.2F * body->bones.scale * body->puppet.facing;
    float last = 0;
    for (int i = -3; i <= 6; i++) {
        float y = terrain_height(&root->land, feet, feet.x + spacing * (float)i);
        if (i > -3 && fabsf(y - last) > 0.2F * fabsf(spacing)) return false;
        last = y;
    }
    return true;
}

// Decides how low it has to be.
static void look_about(figure *body, keeping_low *low, float velocity) {
    const walker *root = &body->root;
    float scale = body->bones.scale;
    float facing = body->puppet.facing;
    vec2 feet = ground_under(root);
    float upright = terrain_upright(&root->land).top;
    float front = corner_at(body, low->duck.value, low->down).x - STANDING_HALF_WIDTH * scale;
    float over_head =
        is_low(body) ? headroom_along(&root->land, feet, feet.x + facing * front) : upright;
    float over_hips =
        is_low(body) ? headroom_along(&root->land, feet, feet.x - facing * 0.2F * scale) : upright;
    float here = lesser(over_head, over_hips);
    low->is_inside = here < upright && headroom_along(&root->land, feet, feet.x) < upright;
    // At the very mouth, it shuffles clear to stand up.
    if (here < upright && !low->is_inside && low->idle_ticks == LINGER_TICKS &&
        !low->wish.on_all_fours)
        low->way_out_x =
            feet.x + facing * (over_head < upright ? -front - 0.05F * scale : 0.3F * scale);
    low->is_roofed = here < upright;
    low->headroom = here;
    if (velocity != 0 && (low->wish.goes_under || is_low(body))) {
        float sight = (velocity * facing > 0 ? corner_at(body, 1, 1).x : 0.3F * scale) +
                      0.3F * scale + 0.4F * fabsf(walker_speed(root));
        float x = feet.x + sign_of(velocity) * sight;
        if ((x - body->steer_stop) * velocity > 0) x = body->steer_stop;
        float coming = headroom_along(&root->land, feet, x);
        if (low->is_roofed || low->wish.goes_under == ROOFS_ANY || low->down > 0 ||
            ducks_under(&body->bones, 1, coming))
            low->headroom = lesser(here, coming);
    }
    bool must_turn = velocity * facing < 0 || puppet_is_turning(&body->puppet);
    // In the open it turns first, for which it has to stand.
    if (must_turn && !low->is_roofed) low->headroom = upright;
    low->linger_ticks = low->wish.on_all_fours ? LINGER_TICKS : low->linger_ticks - 1;
    low->kneels = (low->headroom < upright && !ducks_under(&body->bones, 1, low->headroom)) ||
                  (low->linger_ticks > 0 && !must_turn && root->grounded && is_even_ahead(body));
}

// It slows, and if need be backs off, until its head is low enough for what is coming.
static float wait_for_its_head(const figure *body, keeping_low *low, float velocity) {
    const walker *root = &body->root;
    float scale = body->bones.scale;
    float direction = sign_of(velocity);
    terrain now = root->land;
    now.top = corner_at(body, low->duck.value, low->down).y - 0.02F * scale;
    low->is_too_near = low->is_cornered = false;
    if (now.top <= low->headroom || velocity == 0) return velocity;
    vec2 feet = ground_under(root);
    // It was put there, and no step would make more room.
    if (headroom_along(&root->land, feet, feet.x) < now.top) return 0;
    float room = (ground_walk(&now, feet, feet.x + 3 * direction * scale).x - feet.x) * direction;
    if (direction == body->puppet.facing) {
        float next = corner_at(body, lesser(low->duck.value + 0.3F, depth_for(body, low->headroom)),
                               low->kneels ? low->down + 0.15F : 0)
                         .x;
        float behind = ground_room(&root->land, feet, -direction, scale, true);
        float last = corner_at(body, depth_for(body, low->headroom), low->kneels).x;
        float ahead = room + STANDING_HALF_WIDTH * scale;
        low->is_cornered = ahead + greater(behind - 0.1F * scale, 0) < last && low->down == 0;
        low->is_too_near =
            ahead < next && behind > 0.1F * scale && !low->is_cornered && low->squat.value < 0.5F;
        room -= last - 0.1F * scale;
    }
    return direction * clamp(room / 0.3F, -sqrtf(scale), fabsf(velocity));
}

static void steer(figure *body, void *state) {
    keeping_low *low = state;
    struct puppet *puppet = &body->puppet;
    float to_go = low->way_out_x - body->root.position.x;
    if (body->steer_velocity != 0 || !(fabsf(to_go) > 0.03F) || body->root.at_wall) {
        low->way_out_x = NAN;
    } else {
        body->steer_velocity = sign_of(to_go);
        body->steer_stop = low->way_out_x;
    }
    float velocity = body->steer_velocity;
    low->idle_ticks = velocity == 0 || !isnan(low->way_out_x) ? low->idle_ticks + 1 : 0;
    look_about(body, low, velocity);
    bool must_be_low = low->kneels || low->headroom < terrain_upright(&body->root.land).top;
    if (must_be_low && !is_low(body)) walker_set_top(&body->root, body->root.land.lowest_top);
    if (!is_low(body)) return;

    if (low->is_roofed) puppet->wished_facing = puppet->facing;
    float most = lerp(lerp(DUCKED_SPEEDS[0], DUCKED_SPEEDS[1], clamp01(low->duck.value)),
                      CRAWLING_SPEED, clamp01(3 * low->down)) *
                 (low->wish.hurries ? HURRY : 1) * sqrtf(body->bones.scale);
    body->steer_velocity = wait_for_its_head(body, low, clamp(velocity, -most, most));
    if (low->squat.value > 0.6F && low->down == 0) body->steer_velocity = 0;
    bool backs_off = body->steer_velocity * velocity < 0;
    if (backs_off) body->steer_stop = NAN;
    puppet->asked.backs_up |= low->is_roofed || backs_off;
    puppet->asked.hustles = true;
    puppet->asked.nimble = false;
    puppet->asked.gait = NULL;
    float front = corner_at(body, low->duck.value, low->down).x;
    body->root.land.lead = greater(front - 0.3F * body->bones.scale, body->root.land.slouch_lead);
}

static void pose_on_all_fours(figure *body, keeping_low *low, posture standing, float rate) {
    struct puppet *puppet = &body->puppet;
    const walker *root = &body->root;
    const skeleton *bones = &body->bones;
    all_fours rest =
        all_fours_at(&root->land, bones, root->position, puppet->facing, low->headroom);
    if (low->lean.value == 0) {
        low->lean.value = rest.lean;
        low->head.value = rest.head;
    }
    spring_toward(&low->lean, rest.lean, 0.12F);
    spring_toward(&low->head, rest.head, 0.12F);
    // From a squat, its hips come up only once its head is in.
    float hips_down = lerp(low->down, 2 * low->down - 1, low->squat.value);
    crawling_limbs_advance(&low->limbs, body, &rest, low->down, hips_down, rate);
    float bowed = ease_in_out(1.15F * low->down);
    vec2 pelvis = v2_lerp(posture_pelvis(standing, bones, root->position, puppet->facing),
                          rest.pelvis, ease_in_out(hips_down));
    low->offset = v2_scale(low->offset, 0.85F);
    low->lean_offset *= 0.85F;
    pelvis = v2_add(pelvis, low->offset);
    for (side which = 0; which < SIDE_COUNT; which++) {
        vec2 sole = low->limbs.soles[which];
        pelvis.y = lesser(pelvis.y, greater(sole.y + pelvis_height_over(bones, sole.x - pelvis.x),
                                            rest.pelvis.y - 0.1F * bones->scale));
    }
    // With its feet up a slope, its hips rise to keep the knees out of that.
    float uphill = greater(low->limbs.soles[0].y, low->limbs.soles[1].y) - root->position.y;
    pelvis.y += 0.5F * bowed * greater(uphill - 0.15F * bones->scale, 0);
    // The shoulders dip with each step.
    float t = low->limbs.progress;
    float lean =
        low->lean_offset + lerp(standing.lean, low->lean.value + 0.16F * t * (1 - t), bowed);
    float head = lerp(HEAD_SHARE * standing.lean + standing.nod, low->head.value, bowed);
    // What the walk would add to these is taken off.
    float own =
        lean - puppet->slouch.value - bowed * (puppet->urge.value + puppet->gait_lean.value);
    puppet_pin(puppet, root, bones, pelvis, own,
               head - HEAD_SHARE * own -
                   bowed * (HEAD_SHARE * puppet->urge.value + puppet->gait_head.value));
    puppet->asked.posture.bend = -0.8F * bowed * bend_with_lean(lean);
}

// An action may have it lower still.
static void pose_ducked(struct puppet *puppet, const skeleton *bones, posture wanted, float depth) {
    // A directed posture takes over its slouch.
    posture now = puppet_posture(puppet);
    puppet->lean.value = now.lean;
    puppet->nod.value = now.nod;
    puppet->slouch = (spring){0};
    posture *asked = &puppet->asked.posture;
    if (puppet->asked.directed) {
        float too_high = head_corner(bones, *asked).y - head_corner(bones, wanted).y;
        *asked = posture_lerp(*asked, wanted,
                              clamp01(too_high / (0.1F * bones->scale)) * clamp01(6 * depth));
    } else {
        puppet_direct(puppet, posture_lerp(now, wanted, 0.25F), false);
    }
    // Its hands are ready for the ground.
    for (side which = 0; which < SIDE_COUNT; which++) {
        vec2 bearing = v2((which == SIDE_LEFT ? 30 : 14) * DEGREES, 0.85F);
        if (puppet_arm_is_free(puppet, which) && depth > 0.05F)
            puppet->asked.arms[which] =
                (arm_request){0.7F * depth, bearing_offset(bearing, bones), .from_neck = true};
    }
}

// Cornered, it goes straight down until its head is under the edge, and only then bows.
static posture bend_down(keeping_low *low, const skeleton *bones, float depth) {
    bool squats = (low->is_cornered || low->squat.value > 0.5F) && low->duck.value < 0.93F * depth;
    if (squats && low->duck.value < 0.05F) low->squat.value = 1;
    bool kneels_from_it = low->kneels && low->squat.value > 0.5F && low->down < 1;
    spring_toward(&low->squat, squats || kneels_from_it ? 1 : 0, squats ? 0.03F : 0.1F);
    spring_toward(&low->duck, depth, depth > low->duck.value ? 0.1F : 0.15F);
    return squatted(bones, ducked(bones, clamp01(low->duck.value)), clamp01(low->squat.value));
}

static bool advance(figure *body, void *state) {
    keeping_low *low = state;
    struct puppet *puppet = &body->puppet;
    const skeleton *bones = &body->bones;
    bool is_wished = low->wish.goes_under || low->wish.on_all_fours;
    low->wish = (crawl_wish){0};
    if (!is_low(body) || body->root.guided) return is_wished;

    float depth = low->is_too_near ? low->duck.value : depth_for(body, low->headroom);
    posture standing = bend_down(low, bones, depth);
    float was_down = low->down;
    float rate = (low->kneels ? 1.0F : -1.0F) / (KNEELING_SECONDS * sqrtf(bones->scale));
    if (low->is_too_near || (low->squat.value > 0.5F && low->duck.value < 0.9F * depth)) rate = 0;
    low->down = clamp01(low->down + rate * TICK);
    if (was_down == 0 && low->down > 0) {
        low->limbs = crawling_limbs_begin(body);
        low->lean = low->head = (spring){0};
        low->lean_offset = puppet_posture(puppet).lean - standing.lean;
        low->offset = v2_sub(v2_add_scaled(body->now.pelvis, body->root.velocity, TICK),
                             posture_pelvis(standing, bones, body->root.position, puppet->facing));
    }
    if (low->down > 0) {
        pose_on_all_fours(body, low, standing, low->down < 1 ? rate : 0);
    } else {
        pose_ducked(puppet, bones, standing, clamp01(low->duck.value));
    }
    puppet->asked.moves_head |= low->is_roofed;
    puppet->asked.gaze.may_turn = puppet->asked.gaze.reaches = false;
    return low->down > 0 || low->kneels || low->duck.value > 0.03F ||
           low->headroom < terrain_upright(&body->root.land).top;
}

static void begin(figure *body, void *state, const void *plan) {
    (void)plan;
    *(keeping_low *)state =
        (keeping_low){.headroom = terrain_upright(&body->root.land).top, .way_out_x = NAN};
}

static void end(figure *body, void *state) {
    (void)state;
    terrain upright = terrain_upright(&body->root.land);
    body->root.land.lead = upright.lead;
    if (is_low(body)) walker_set_top(&body->root, upright.top);
}

static const move_type CRAWL_MOVE = {MOVE_CRAWL, sizeof(keeping_low), 0, begin, advance,
                                     end,        .steer = steer};

void crawl_ask(figure *body, crawl_wish wish) {
    if (!move_state(body, &CRAWL_MOVE)) move_begin(body, &CRAWL_MOVE, NULL);
    crawl_wish *all = &((keeping_low *)move_state(body, &CRAWL_MOVE))->wish;
    if (wish.goes_under > all->goes_under) all->goes_under = wish.goes_under;
    all->on_all_fours |= wish.on_all_fours;
    all->hurries |= wish.hurries;
}

// Backward, its head has further to come.
static float way_out(const figure *body, float direction) {
    const terrain *land = &body->root.land;
    terrain low = terrain_lowered(land);
    vec2 end;
    if (!headroom_way_out(land, body->root.position,
                          body->root.position.x + direction * FARTHEST_WAY_OUT, &end))
        return INFINITY;
    float beyond = direction == body->puppet.facing ? 0.3F * land->scale : corner_at(body, 1, 1).x;
    return ground_walk(&low, end, end.x + direction * beyond).x - body->root.position.x;
}

void crawl_out_if_low(figure *body) {
    if (!is_low(body)) return;
    move_begin(body, &CRAWL_MOVE, NULL);
    keeping_low *low = move_state(body, &CRAWL_MOVE);
    float ahead = way_out(body, body->puppet.facing);
    float back = way_out(body, -body->puppet.facing);
    float chosen = fabsf(ahead) < 1.5F * fabsf(back) ? ahead : back;
    *low = (keeping_low){.headroom = body->root.land.lowest_top,
                         .is_inside = true,
                         .is_roofed = true,
                         .kneels = true,
                         .duck = {1},
                         .down = 1,
                         .lean = {body->puppet.back.lean},
                         .head = {-angle_wrap(body->now.angle[BONE_HEAD]) * body->puppet.facing},
                         .way_out_x = isinf(chosen) ? NAN : body->root.position.x + chosen,
                         .limbs = crawling_limbs_begin(body)};
}

bool crawl_come_out(figure *body) {
    if (!crawl_is_under_roof(body)) return false;
    keeping_low *low = move_state(body, &CRAWL_MOVE);
    if (!isnan(low->way_out_x)) return true;
    float ahead = way_out(body, body->puppet.facing);
    float back = way_out(body, -body->puppet.facing);
    float chosen = fabsf(ahead) < fabsf(back) ? ahead : back;
    if (fabsf(chosen) > NEAR_THE_MOUTH * body->bones.scale) return false;
    low->way_out_x = body->root.position.x + chosen;
    return true;
}

bool crawl_is_low(const figure *body) {
    return move_state(body, &CRAWL_MOVE) && is_low(body);
}

bool crawl_is_under_roof(const figure *body) {
    return crawl_is_low(body) && ((const keeping_low *)move_state(body, &CRAWL_MOVE))->is_inside;
}

bool crawl_is_getting_down(const figure *body) {
    const keeping_low *low = move_state(body, &CRAWL_MOVE);
    return crawl_is_low(body) &&
           (low->duck.rate > 0.1F || low->squat.rate < -0.1F || (low->down > 0 && low->down < 1));
}

bool crawl_is_coming_out(const figure *body) {
    const keeping_low *low = move_state(body, &CRAWL_MOVE);
    return crawl_is_low(body) && !isnan(low->way_out_x);
}

bool crawl_is_ending(const figure *body) {
    const keeping_low *low = move_state(body, &CRAWL_MOVE);
    return crawl_is_low(body) && (!low->is_roofed || !isnan(low->way_out_x) ||
                                  (!low->is_inside && low->idle_ticks <= LINGER_TICKS));
}

bool crawl_straighten_up(figure *body) {
    const keeping_low *low = move_state(body, &CRAWL_MOVE);
    if (low && !low->is_inside && low->down == 0 && (!low->is_roofed || low->duck.value < 0.3F))
        move_end(body, &CRAWL_MOVE);
    return !crawl_is_low(body);
}
