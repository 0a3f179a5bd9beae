// Playing a pose or a clip.
#include "director/actions/actions.h"
#include "director/planning/approach.h"
#include "director/run/rows.h"
#include "director/run/sequence.h"
#include "director/run/task.h"
#include "figure/figure.h"
#include "figure/moves/clip_player.h"
#include "world/things/stickman.h"

static const float GAIT_SECONDS = 2;
// How far it goes to find room for a clip, and how far from its feet one must reach to need any.
static const float FARTHEST_ROOM = 4;
static const float STANDING_SPAN = 0.25F;

typedef struct playing {
    int ticks_left; // 0 until it has begun
    float facing;
    bool has_looked, has_room;
    bool knows_next; // it has seen what comes after it
    vec2 spot;
    approach way;
} playing;

static const clip *clip_of(const task *job) {
    const play_command *order = task_order(job);
    return clip_library_find(job->world->def.clips, order->clip);
}

static unsigned play_uses(const task *job) {
    return clip_needs_legs(clip_of(job)) ? USES_ARMS | USES_LEGS : USES_ARMS;
}

static float begin(task *job, const clip *motion) {
    const play_command *order = task_order(job);
    figure *body = job->man->body;
    float seconds = order->duration;
    if (clip_is_gait(motion)) return seconds > 0 ? seconds : GAIT_SECONDS;
    if (motion->profile == PROFILE_IDLE) return seconds > 0 ? seconds : motion->duration;
    clip_player_play(body, motion, seconds);
    return clip_player_seconds(body);
}

// Where it has even ground for the clip. A blow is aimed from where it is.
static vec2 spot_for(const figure *body, const clip *motion) {
    vec2 span = clip_ground_span(motion, figure_bones(body));
    if (greater(-span.x, span.y) <= STANDING_SPAN * figure_scale(body) || clip_strikes(motion))
        return figure_feet(body);
    return ground_even_spot(figure_terrain(body), figure_feet(body),
                            figure_wished_facing(body) > 0 ? span : v2(-span.y, -span.x),
                            motion->spins, FARTHEST_ROOM);
}

// A clip for the arms alone is played standing, and one for the legs only once it has stopped.
static bool can_follow(const figure *body, const clip *motion, const clip *next) {
    if (motion->profile != PROFILE_GESTURE || next->profile != PROFILE_GESTURE) return false;
    if (!clip_needs_legs(next)) return !clip_needs_legs(motion);
    return (clip_needs_legs(motion) || figure_is_settled(body)) &&
           spot_for(body, next).x == figure_feet(body).x;
}

static void look_ahead(task *job, playing *state) {
    const command *next = sequence_next_order(job);
    if (!next) return;
    state->knows_next = true;
    if (command_type_of(next) != &PLAY_COMMAND) return;
    figure *body = job->man->body;
    const clip *motion =
        clip_library_find(job->world->def.clips, ((const play_command *)next)->clip);
    if (can_follow(body, clip_of(job), motion) && clip_player_lead_into(body, motion))
        state->ticks_left = ticks_in(greater(clip_player_seconds(body), TICK));
}

// Rather than kneel over an edge or lie down on stairs, it moves.
static bool find_room(task *job, playing *state, const clip *motion) {
    figure *body = job->man->body;
    if (state->has_room) return figure_face(body, state->facing);
    if (!state->has_looked) {
        state->has_looked = true;
        state->spot = spot_for(body, motion);
        state->facing = figure_wished_facing(body);
        if (state->spot.x == figure_feet(body).x) return state->has_room = true;
    }
    destination goal = {state->spot, 0, approach_speed(job->man, figure_clips(body)->walk)};
    state->has_room = approach_step(job, &state->way, goal) != STATUS_RUNNING;
    return false;
}

static status play_step(task *job) {
    figure *body = job->man->body;
    const clip *motion = clip_of(job);
    playing *state = task_memory(job, sizeof *state);
    if (state->ticks_left == 0) {
        bool flows = clip_player_has_legs(body) && clip_player_awaits_next(body) &&
                     motion->profile == PROFILE_GESTURE && clip_needs_legs(motion);
        bool must_stand = clip_needs_legs(motion) && !clip_is_gait(motion) && !flows;
        bool stands =
            figure_is_settled(body) && !figure_is_turning(body) && figure_speed(body) == 0;
        bool is_free = flows || !clip_player_has_legs(body);
        if (must_stand && is_free && (stands || state->has_looked))
            stands &= find_room(job, state, motion);
        if (!is_free || (must_stand && !stands)) {
            return job->ticks > FOOTING_TICKS + state->way.deadline ? task_fail(job, REASON_BLOCKED)
                                                                    : STATUS_RUNNING;
        }
        state->ticks_left = ticks_in(greater(begin(job, motion), TICK));
        state->facing = figure_wished_facing(body);
    }
    if (!state->knows_next) look_ahead(job, state);
    if (motion->profile == PROFILE_IDLE && motion != figure_clips(body)->idle)
        figure_request(body)->cycle = motion;
    if (clip_is_gait(motion)) {
        figure_request(body)->gait = motion;
        figure_steer(body, state->facing * motion->speed * sqrtf(figure_scale(body)), NAN);
    }
    return STATUS_RUNNING;
}

static status count_down(task *job) {
    playing *state = job->memory;
    return state->ticks_left > 0 && --state->ticks_left == 0 ? STATUS_SUCCEEDED : STATUS_RUNNING;
}

static void wind_up(task *job) {
    if (!clip_player_awaits_next(job->man->body)) clip_player_wind_up(job->man->body);
}

static const field PLAY_FIELDS[] = {
    {PARAMETER(play_command, clip, CLIP), .flags = FIELD_REQUIRED,
     .help = "A clip's or a pose's name."},
    {PARAMETER(play_command, duration, NUMBER), RANGE(0.05, 86400, "s"), .flags = FIELD_OPTIONAL,
     .help = "How long; left out, the clip's own time."},
};
const command_type PLAY_COMMAND = {
    {COMMAND(play_command, "play", "plays {clip}",
             "Plays a pose or a clip. One that leaves the legs alone plays over walking."),
     FIELDS(PLAY_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses_now = play_uses,
    .step = play_step,
    .after_pose = count_down,
    .clean_up = wind_up};
