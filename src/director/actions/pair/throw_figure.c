// Heaving a carried figure off the shoulder.
#include "base/arena.h"
#include "base/ballistics.h"
#include "director/actions/actions.h"
#include "director/run/rows.h"
#include "director/run/task.h"
#include "figure/figure.h"
#include "world/attachments/carrying.h"
#include "world/attachments/knock_down.h"
#include "world/things/measure.h"

static const float WINDING_SECONDS = 0.45F;
static const float HEAVING_SECONDS = 0.2F;
static const float RECOVERING_SECONDS = 0.45F;
// In m/s, for a figure of its own weight; and for any.
static const float STRENGTH = 8;
static const float FASTEST = 13;
// A body slides and tumbles on, so it is aimed this share of the way.
static const float SHORT_OF = 0.92F;
// How far it turns over in the air, to come down on its back.
static const float TUMBLE = 2.9F;

typedef struct throw_figure_command {
    command base;
    vec2 target_position;
} throw_figure_command;

typedef struct heaving {
    int ticks; // since it began to wind up
    vec2 target;
    posture start;
    bool has_thrown;
} heaving;

static bool find_target(const task *job, vec2 *point) {
    const thing *item = job->order->target_id ? task_target(job, REFER_THING) : NULL;
    *point = item ? thing_center(item)
                  : ((const throw_figure_command *)task_order(job))->target_position;
    if (!isnan(point->y)) return item || !job->order->target_id;
    const figure *body = job->man->body;
    float level = figure_feet(body).y;
    physics_hit ground = terrain_between(figure_terrain(body), v2(point->x, level), 3, 100);
    point->y = ground.object ? ground.position.y : level;
    return true;
}

static void release(task *job, const heaving *heave, stickman *load) {
    figure *body = load->body;
    float gravity = job->world->def.gravity;
    vec2 from = v2_lerp(figure_joint(body, JOINT_PELVIS), figure_joint(body, JOINT_NECK), 0.4F);
    vec2 offset = v2_sub(heave->target, from);
    if (!job->order->target_id)
        offset = v2(SHORT_OF * offset.x, offset.y + 0.4F * figure_scale(body));
    float strongest = lesser(
        STRENGTH * sqrtf(figure_scale(job->man->body) / carrying_burden(job->man, load)), FASTEST);
    // At a thing it is hurled, and to a spot it is tossed.
    bool hurls = job->order->target_id;
    float speed =
        clamp((hurls ? 1.2F : 1.02F) * launch_least_speed(offset, gravity), 1.5F, strongest);
    vec2 velocity = launch_at_speed(offset, speed, gravity, !hurls).velocity;
    float seconds = greater(fabsf(offset.x) / greater(fabsf(velocity.x), 0.5F), 0.7F);
    stickman_fall(job->world, load, FALL_THROWN);
    figure_throw_ragdoll(body, v2(0, 0), -figure_facing(job->man->body) * TUMBLE / seconds, from);
    figure_throw_ragdoll(body, v2_sub(velocity, figure_velocity(body)), 0, from);
}

static posture posture_at(const heaving *heave, const skeleton *bones, float time) {
    posture wound = {0.26F * bones->scale, -0.14F * bones->scale, bones->slouch + 6 * DEGREES,
                     -10 * DEGREES, -8 * DEGREES};
    posture thrown = {0.05F * bones->scale, 0.12F * bones->scale, bones->slouch + 20 * DEGREES,
                      -22 * DEGREES, -14 * DEGREES};
    posture spent = {0.1F * bones->scale, 0.1F * bones->scale, bones->slouch + 34 * DEGREES,
                     -20 * DEGREES, 10 * DEGREES};
    if (time < WINDING_SECONDS)
        return posture_lerp(heave->start, wound, ease_in_out(time / WINDING_SECONDS));
    time -= WINDING_SECONDS;
    if (time < HEAVING_SECONDS)
        return posture_lerp(wound, thrown, ease_in_out(time / HEAVING_SECONDS));
    return posture_lerp(thrown, spent,
                        ease_in_out(2 * (time - HEAVING_SECONDS) / RECOVERING_SECONDS));
}

static status take_aim(task *job, heaving *heave) {
    figure *body = job->man->body;
    if (!find_target(job, &heave->target)) return task_fail(job, REASON_TARGET_GONE);
    if (job->ticks > FOOTING_TICKS) return task_fail(job, REASON_BLOCKED);
    if (!figure_face(body, sign_of(heave->target.x - figure_feet(body).x)) ||
        !figure_is_settled(body))
        return STATUS_RUNNING;
    heave->ticks = 1;
    heave->start = figure_posture(body);
    task_enter(job, "wind_up");
    return STATUS_RUNNING;
}

static status throw_figure_step(task *job) {
    heaving *heave = task_memory(job, sizeof *heave);
    stickman *man = job->man;
    stickman *load = pairing_load(man);
    if (!load && !heave->has_thrown)
        return task_fail(job, job->ticks == 1 ? REASON_NOT_HOLDING : REASON_INTERRUPTED);
    if (load && !job->subject) job->subject = mem_copy_text(load->base.id);
    if (!heave->ticks) return take_aim(job, heave);
    float time = (float)heave->ticks++ * TICK / sqrtf(greater(figure_scale(man->body), 1));
    float heaved = (time - WINDING_SECONDS) / HEAVING_SECONDS;
    figure_direct(man->body, posture_at(heave, figure_bones(man->body), time), true);
    figure_request(man->body)->face = figure_clips(man->body)->faces[FACE_STRAIN];
    if (heaved < 1) {
        man->pair.heave = v2_scale(v2(0.4F, 0.5F), square(clamp01(heaved)));
        return STATUS_RUNNING;
    }
    if (load) release(job, heave, load);
    heave->has_thrown = true;
    // The arms go on after it.
    float after = (time - WINDING_SECONDS - HEAVING_SECONDS) / RECOVERING_SECONDS;
    for (side hand = 0; hand < SIDE_COUNT; hand++) {
        vec2 out = v2_scale(v2_heading((hand == SIDE_LEFT ? 0.65F : 0.35F) - 0.9F * square(after)),
                            0.97F * figure_arm_length(man->body));
        figure_request(man->body)->arms[hand] = (arm_request){1, out, .from_neck = true};
    }
    return after < 1 ? STATUS_RUNNING : STATUS_SUCCEEDED;
}

static const field THROW_FIGURE_FIELDS[] = {
    {PARAMETER(throw_figure_command, target_position, PLACE), ON_STAGE, .flags = FIELD_OPTIONAL,
     .help = "A point, or just x for the ground there."},
    {TARGET_PARAMETER("target_id"), .accepts = REFER_THING,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A thing to throw it at."},
};
const command_type THROW_FIGURE_COMMAND = {
    {COMMAND(
         throw_figure_command, "throw_figure", "throws whom it carries at {target_position}",
         "Throws the figure that it carries. Out of range, it throws as far that way as it can."),
     FIELDS(THROW_FIGURE_FIELDS), .check = check_one_target},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .minds_figures = true,
    .step = throw_figure_step};
