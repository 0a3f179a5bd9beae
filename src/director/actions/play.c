// Playing a pose or a clip.
#include "director/actions/actions.h"
#include "director/run/rows.h"
#include "director/run/task.h"
#include "figure/figure.h"
#include "figure/moves/clip_player.h"
#include "world/things/stickman.h"

static const float GAIT_SECONDS = 2;

typedef struct playing {
    int ticks_left; // 0 until it has begun
    float facing;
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
    figure_begin_move(body, &CLIP_MOVE, &(clip_plan){motion, seconds});
    return clip_player_seconds(body);
}

static status play_step(task *job) {
    figure *body = job->man->body;
    const clip *motion = clip_of(job);
    playing *state = task_memory(job, sizeof *state);
    if (state->ticks_left == 0) {
        bool must_stand = clip_needs_legs(motion) && !clip_is_gait(motion);
        bool stands =
            figure_is_settled(body) && !figure_is_turning(body) && figure_speed(body) == 0;
        if (clip_player_has_legs(body) || (must_stand && !stands)) {
            return job->ticks > FOOTING_TICKS ? task_fail(job, REASON_BLOCKED) : STATUS_RUNNING;
        }
        *state = (playing){ticks_in(greater(begin(job, motion), TICK)), figure_wished_facing(body)};
    }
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
    clip_player_wind_up(job->man->body);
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
