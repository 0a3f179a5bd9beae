#include "director/actions/fight/attack_choice.h"

#include "figure/figure.h"
#include "figure/stance/strike.h"
#include "world/things/measure.h"
#include "world/things/stickman.h"

#include <string.h>

const char *const ATTACK_NAMES[] = {"auto", "jab",       "cross", "uppercut",    "body_blow",
                                    "kick", "high_kick", "sweep", "flying_kick", NULL};
// How often each is chosen: light, and heavy.
static const float ODDS[][2] = {{0, 0},    {4, 0}, {3, 2},    {1, 3},   {2, 0.5F},
                                {2, 1.5F}, {1, 2}, {0.7F, 1}, {0.3F, 2}};
// Of its own height: only a foot goes to what is lower. And the run that a leap needs, in strides.
static const float LOW = 0.35F;
static const float RUN_UP = 1.9F;

// The library's `kick` is for a ball, and too slow and open for a fight.
static const clip *clip_named(const clip_library *clips, const char *name) {
    const clip *found = clip_library_find(clips, name);
    bool is_for_a_ball = found >= clips->clips + clips->own_count && strcmp(name, "kick") == 0;
    return is_for_a_ball ? clip_library_find(clips, "front_kick") : found;
}

static bool suits(const struct world *world, const stickman *man, const thing *target,
                  const clip *motion) {
    const figure *body = man->body;
    if (!clip_strikes(motion) || motion == man->last_attack) return false;
    strike blow = strike_of(motion);
    if (!blow.kicks && man->hands[blow.channel - CHANNEL_HAND].item) return false;
    float top = (thing_bounds(target).high.y - thing_ground(world, target)) /
                (PLAIN_HEIGHT * figure_stature(body));
    if (top < LOW) return blow.kicks && blow.height < 1.2F && blow.travel < 1;
    return blow.travel < 1 ||
           fabsf(thing_center(target).x - figure_feet(body).x) > RUN_UP * figure_scale(body);
}

const clip *attack_choose(struct world *world, stickman *man, const thing *target,
                          const attack_command *order) {
    const clip_library *clips = world->def.clips;
    if (order->move && strcmp(order->move, ATTACK_NAMES[0]) != 0)
        return clip_named(clips, order->move);
    const clip *chosen = clip_library_find(clips, "front_kick");
    float so_far = 0;
    for (int i = 1; ATTACK_NAMES[i]; i++) {
        const clip *motion = clip_named(clips, ATTACK_NAMES[i]);
        float odds = ODDS[i][order->power];
        if (odds == 0 || !suits(world, man, target, motion)) continue;
        so_far += odds;
        if (random_between(&world->rng, 0, so_far) <= odds) chosen = motion;
    }
    return chosen;
}
