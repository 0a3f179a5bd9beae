#include "view/speech/balloons.h"

#include "base/hash.h"
#include "figure/figure.h"
#include "world/things/outfit.h"

#include <stdlib.h>
#include <string.h>

// In ems.
static const float LINE_LIMIT = 13;
static const float TAIL_LENGTH = 0.75F;
static const float GAP = 0.4F;
static const float CLOSE_HEAD_ROOM = 4;
// A goal that moves further than this in a tick has jumped, and the balloon glides after it.
static const float JUMP = 0.7F;
// What a move costs, against 1 for being as far from the speaker. It stops a balloon dithering.
static const float RELUCTANCE = 0.4F;
// Pictures more ticks apart than this are not of one motion.
static const float LONGEST_FRAME = 9;

const lettering LETTERINGS[SPEECH_STYLE_COUNT] = {[SPEECH_PLAIN] = {1},
                                                  [SPEECH_SHOUT] = {1.25F, 0.7F, true},
                                                  [SPEECH_WHISPER] = {0.88F},
                                                  [SPEECH_THOUGHT] = {1, 0.4F}};

typedef struct layout {
    balloons *all;
    vec2 size;
    float em;
    float ticks; // since the last picture
    float ceiling;
} layout;

static vec2 head_of(const stickman *man, float between) {
    const figure *body = man->body;
    return v2_lerp(pose_joint(figure_pose_before(body), figure_bones(body), JOINT_HEAD),
                   figure_joint(body, JOINT_HEAD), between);
}

// Speakers in the picture come before those outside it.
static float rank_of(const sketch *page, const stickman *man) {
    bounds head = bounds_around(sketch_pixel(page, figure_joint(man->body, JOINT_HEAD)), 0);
    bool seen = bounds_overlap(head, (bounds){v2(0, 0), page->list->size});
    return (float)man->voice.ticks + (seen ? 1e6F : 0);
}

static void choose_speakers(balloons *next, const sketch *page) {
    const list *men = &page->world->things[THING_STICKMAN];
    for (int i = 0; i < men->count; i++) {
        const stickman *man = men->items[i];
        const char *text = man->voice.text;
        if (!text || !text[strspn(text, " \t\r\n")]) continue;
        int at = next->count;
        for (; at > 0 && rank_of(page, next->shown[at - 1].speaker) < rank_of(page, man); at--) {
            if (at < MAX_BALLOONS) next->shown[at] = next->shown[at - 1];
        }
        if (at < MAX_BALLOONS) next->shown[at] = (balloon){man, man->base.serial};
        next->count += next->count < MAX_BALLOONS;
    }
}

// Takes over the speaker's last balloon, if it had these words. Returns whether it did.
static bool carry_on(balloon *it, balloons *last) {
    it->text_hash = HASH_START;
    hash_text(&it->text_hash, it->speaker->voice.text);
    hash_integer(&it->text_hash, it->speaker->voice.style);
    for (balloon *old = last->shown; old < last->shown + last->count; old++) {
        if (old->serial != it->serial || old->text_hash != it->text_hash) continue;
        old->speaker = it->speaker;
        *it = *old;
        old->words.lines = NULL;
        return true;
    }
    return false;
}

static void letter(balloon *it, const layout *plan, const viewport *port) {
    const lettering *style = &LETTERINGS[it->speaker->voice.style];
    float em = style->size * plan->em;
    vec2 room = v2_scale(plan->size, 1 / em);
    const char *text = it->speaker->voice.text;
    // A text that is too long for the picture gets smaller letters, and so more to a line.
    float crowding =
        sqrtf(text_width(port, text) * BALLOON_LINE_SPACING / (0.5F * room.x * room.y));
    it->words = text_wrap(port, text, LINE_LIMIT, greater(room.x * greater(crowding, 1) - 3, 1));
    float widening =
        style->bold ? text_width_in(port, text, true) / greater(text_width(port, text), 0.01F) : 1;
    vec2 ems = v2(greater(widening * it->words.width, 1) + 3 * BALLOON_PADDING,
                  (float)it->words.count * BALLOON_LINE_SPACING + 2 * BALLOON_PADDING);
    ems = v2_add(ems, v2(2 * style->fringe, 2 * style->fringe));
    float fit = lesser((room.x - 2 * GAP) / ems.x, (room.y - 2 * GAP) / ems.y);
    it->font_size = em * clamp(fit, 0.01F, 1);
    it->half = v2_scale(ems, it->font_size / 2);
}

static vec2 kept_in_view(const layout *plan, const balloon *it, vec2 center) {
    vec2 least = v2(it->half.x + GAP * plan->em, it->half.y + GAP * plan->em);
    return v2(clamp(center.x, least.x, plan->size.x - least.x),
              greater(lesser(center.y, plan->ceiling - least.y), least.y));
}

// A thought needs room for its trail of puffs.
static float tail_length(const layout *plan, const balloon *it) {
    return (it->speaker->voice.style == SPEECH_THOUGHT ? 2 : 1) * TAIL_LENGTH * plan->em;
}

// Where the centre of `it` must not be. The first obstacles are the speakers' heads; then come the
// balloons before it, at their goals or, if `as_drawn`, where they are.
static bounds obstacle(const layout *plan, const balloon *it, int index, bool as_drawn) {
    int count = plan->all->count;
    const balloon *other = &plan->all->shown[index % count];
    float room = other->head_room + (other == it ? tail_length(plan, it) : 0);
    vec2 center = other->head;
    vec2 half = v2(room, room);
    if (index >= count) {
        center = as_drawn ? other->center : other->goal;
        float space = (as_drawn ? GAP / 2 : GAP) * plan->em;
        half = v2_add(other->half, v2(space, space));
    }
    half = v2_add(half, it->half);
    return (bounds){v2_sub(center, half), v2_add(center, half)};
}

static int obstacle_count(const layout *plan, const balloon *it) {
    return plan->all->count + (int)(it - plan->all->shown);
}

// How deep it would be in the obstacles. Hiding words counts for more than hiding a face.
static float overlap_at(const layout *plan, const balloon *it, vec2 at) {
    int heads = plan->all->count;
    float total = 0;
    for (int i = 0; i < obstacle_count(plan, it); i++) {
        bounds box = obstacle(plan, it, i, false);
        float depth = lesser(lesser(at.x - box.low.x, box.high.x - at.x),
                             lesser(at.y - box.low.y, box.high.y - at.y));
        total += greater(depth, 0) * (i < heads ? 8.0F : 60.0F);
    }
    return total;
}

// Tries `home`, `held`, and the four ways out of each obstacle from those and from the best so far.
static vec2 find_goal(const layout *plan, const balloon *it, vec2 home, vec2 held) {
    vec2 best = home;
    float least = INFINITY;
    for (int round = 0; round < 3; round++) {
        vec2 from = round == 0 ? home : round == 1 ? held : best;
        for (int i = -1; i < 4 * obstacle_count(plan, it); i++) {
            bounds box = obstacle(plan, it, i / 4, false);
            vec2 ways[] = {from, v2(from.x, box.high.y), v2(box.high.x, from.y),
                           v2(box.low.x, from.y), v2(from.x, box.low.y)};
            vec2 at = kept_in_view(plan, it, ways[i % 4 + 1]);
            // Lower down, it would cover the action.
            float cost = v2_distance(at, home) + 4 * greater(home.y - at.y, 0) +
                         RELUCTANCE * v2_distance(at, held);
            if (cost < least) cost += overlap_at(plan, it, at);
            if (cost >= least) continue;
            least = cost;
            best = at;
        }
    }
    return best;
}

// The share of a distance that is left after this frame.
static float share_left(const layout *plan, float half_life_ticks) {
    return half_life_ticks / (half_life_ticks + plan->ticks);
}

// Where to make for next: the goal, or the top corner of a balloon that is in the way.
static vec2 waypoint(const layout *plan, const balloon *it, vec2 at) {
    for (int i = plan->all->count; i < obstacle_count(plan, it); i++) {
        bounds box = obstacle(plan, it, i, true);
        float top = box.high.y + GAP / 2 * plan->em;
        if (top + it->half.y > plan->ceiling || greater(at.y, it->goal.y) < box.low.y) continue;
        float way = sign_of(2 * at.x - box.low.x - box.high.x);
        float edge = way > 0 ? box.high.x : box.low.x;
        float beside = (at.x - edge) * way;
        bool crosses = (it->goal.x - edge) * way < 0;
        if (at.y < box.high.y && beside > at.y - box.high.y && crosses) return v2(edge, top);
        bool descends = at.y > box.high.y - plan->em && it->goal.y < box.high.y;
        if (descends && (crosses || beside < 0)) return v2(it->goal.x, top);
    }
    return it->goal;
}

static void glide(const layout *plan, balloon *it) {
    vec2 at = v2_add(it->goal, it->lag);
    float stride =
        lesser(v2_length(it->lag) * (1 - share_left(plan, 4)), JUMP * plan->em * plan->ticks);
    vec2 step = v2_sub(waypoint(plan, it, at), at);
    // Each axis by itself, so that it can back away from a balloon while it climbs.
    step = v2(clamp(step.x, -stride, stride), clamp(step.y, -stride, stride));
    it->lag = v2_add(it->lag, v2_limit(step, 1.1F * stride));
}

// Above the head or, with a `way` of 1 or -1, beside it.
static vec2 home_at(const layout *plan, const balloon *it, float way) {
    float reach = it->head_room + tail_length(plan, it);
    return v2_add(it->head, way == 0 ? v2(0, reach + it->half.y)
                                     : v2(way * (reach + it->half.x), 0.3F * it->head_room));
}

// A close shot has no room above the head, but leaves some to look into.
static float side_to_take(const layout *plan, const balloon *it) {
    if (it->head_room < CLOSE_HEAD_ROOM * plan->em) return 0;
    float sides[] = {0, figure_facing(it->speaker->body)};
    for (int i = 0; i < 2; i++) {
        vec2 home = home_at(plan, it, sides[i]);
        if (v2_distance(home, kept_in_view(plan, it, home)) < 0.2F * plan->em) return sides[i];
    }
    return 0;
}

static void place(const layout *plan, balloon *it, bool afresh) {
    if (afresh) it->beside = side_to_take(plan, it);
    vec2 home = kept_in_view(plan, it, home_at(plan, it, it->beside));
    vec2 held = afresh ? home : v2_add(home, it->offset);
    it->goal = find_goal(plan, it, home, held);
    it->offset = v2_sub(it->goal, home);
    vec2 moved = v2_sub(held, it->goal);
    if (afresh) {
        it->lag = v2(0, 0);
    } else if (v2_length(moved) > JUMP * plan->em * greater(plan->ticks, 1)) {
        it->lag = v2_add(it->lag, moved);
    }
    glide(plan, it);
    it->center = kept_in_view(plan, it, v2_add(it->goal, it->lag));
}

// A head bobs and nods, which would shake the words.
static void follow_head(const layout *plan, balloon *it, const sketch *page, bool afresh) {
    vec2 head = head_of(it->speaker, page->between);
    if (afresh) it->steady_head = head;
    float radius = figure_bones(it->speaker->body)->head_radius;
    float scale = page->list->frame.pixels_per_metre;
    // In a close shot, half a head would be the whole length of the tail and more.
    float slack = lesser(radius / 2, plan->em / 2 / scale);
    head.y = clamp(it->steady_head.y, head.y - slack, head.y + slack);
    it->steady_head = v2(lerp(head.x, it->steady_head.x, share_left(plan, 3)),
                         lerp(head.y, it->steady_head.y, share_left(plan, 8)));
    it->steady_head.y = greater(it->steady_head.y, head.y - 2 * slack);
    it->head = sketch_pixel(page, it->steady_head);
    // In a close shot, the tail still comes up to the head.
    float space = lesser(0.7F * radius * scale, plan->em);
    it->head_room = greater(radius * scale + space, stickman_crown(it->speaker) * scale);
}

static void forget(balloons *all) {
    while (all->count) free(all->shown[--all->count].words.lines);
}

void balloons_arrange(balloons *all, const sketch *page, float ceiling) {
    balloons next = {.tick = page->world->tick + (double)page->between,
                     .picture_size = page->list->size};
    float ticks = (float)(next.tick - all->tick);
    // Playing on from a pause draws part of the last tick again.
    bool jumped = ticks < -1 || ticks > LONGEST_FRAME;
    layout plan = {&next, next.picture_size, page->em, greater(ticks, 0), ceiling};
    if (v2_distance(next.picture_size, all->picture_size) > 0) forget(all);
    choose_speakers(&next, page);
    bool afresh[MAX_BALLOONS];
    for (int i = 0; i < next.count; i++) {
        balloon *it = &next.shown[i];
        bool is_new = !carry_on(it, all);
        if (is_new && !draw_list_has_room(page->list)) {
            next.count = i; // the rest are lettered in later pictures
            break;
        }
        if (is_new) letter(it, &plan, page->port);
        afresh[i] = is_new || jumped;
        float head_room = it->head_room;
        follow_head(&plan, it, page, afresh[i]);
        // The camera has cut.
        afresh[i] |= fabsf(it->head_room - head_room) > head_room / 4;
    }
    for (int i = 0; i < next.count; i++) place(&plan, &next.shown[i], afresh[i]);
    forget(all);
    *all = next;
}

void balloons_destroy(balloons *all) {
    if (all) forget(all);
    free(all);
}
