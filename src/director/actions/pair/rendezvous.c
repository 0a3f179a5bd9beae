#include "director/actions/pair/rendezvous.h"

#include "director/run/queue.h"
#include "figure/body/ground_walk.h"
#include "figure/figure.h"
#include "figure/moves/set/crawl.h"

enum {
    PATIENCE_TICKS = 10 * TICKS_PER_SECOND,
    SETTLING_TICKS = 3 * TICKS_PER_SECOND,
    PLAN_TICKS = 12
};
// This near to its spot, the other takes notice. For a figure of 1.8 m.
static const float NEARLY_THERE = 0.7F;
static const float LONGEST_DROP = 50;

stickman *rendezvous_partner(task *job, const rendezvous *meeting) {
    stickman *other = (stickman *)task_target(job, REFER_STICKMAN);
    if (!other) {
        job->reason = REASON_TARGET_GONE;
    } else if (other == job->man) {
        job->reason = REASON_BAD_VALUE;
    } else if (meeting->has_joined && (job->man->pair.partner != other || !job->man->pair.leads)) {
        job->reason = REASON_INTERRUPTED;
    } else {
        return other;
    }
    return NULL;
}

bool rendezvous_is_free(const stickman *other) {
    if (figure_state_of(other->body) != FIGURE_ANIMATED || !figure_is_grounded(other->body) ||
        other->pair.partner)
        return false;
    // What a behaviour began gives way, once its feet are on the ground.
    if (!(queue_in_use(other) & (USES_ARMS | USES_LEGS))) return true;
    const task *first = other->tasks.items[0];
    return !first->issuer && !figure_legs_are_busy(other->body);
}

// One that is in the air will come down there. No route leads on to furniture, so for one that is
// on some, it is the ground under that.
static vec2 ground_under(const figure *body, const figure *other) {
    bool is_up = figure_state_of(other) == FIGURE_ANIMATED;
    terrain land = *figure_terrain(body);
    land.passes_props = !land.on_prop;
    bool stands = is_up && figure_is_grounded(other) && !figure_is_guided(other);
    if (stands && !figure_terrain(other)->on_prop) return figure_feet(other);
    vec2 from = figure_joint(other, is_up && !stands ? JOINT_FOOT_L : JOINT_PELVIS);
    physics_hit ground = terrain_between(&land, from, 0, LONGEST_DROP);
    return ground.object ? ground.position : figure_position(other);
}

static void plan(task *job, rendezvous *meeting, vec2 centre, standpoint wanted) {
    meeting->side = wanted.side;
    meeting->spot =
        ground_spot_beside(figure_terrain(job->man->body), centre, &meeting->side, wanted.distance);
    meeting->planned_for = centre;
    meeting->planned_at = job->ticks;
}

status rendezvous_step(task *job, rendezvous *meeting, stickman *other, standpoint wanted) {
    figure *body = job->man->body;
    vec2 centre = ground_under(body, other->body);
    if (other->seat.item) {
        float feet_ahead = fabsf(centre.x - figure_joint(other->body, JOINT_PELVIS).x);
        wanted.distance = greater(wanted.distance - feet_ahead, 0.15F * figure_scale(body));
    }
    bool is_due = job->ticks - meeting->planned_at >= PLAN_TICKS;
    if (!meeting->planned_at || (is_due && v2_distance(centre, meeting->planned_for) > 0.04F))
        plan(job, meeting, centre, wanted);
    bool walks = figure_state_of(other->body) == FIGURE_ANIMATED;
    float velocity = walks ? figure_velocity(other->body).x : 0;
    destination goal = {meeting->spot, velocity,
                        approach_speed(job->man, figure_clips(body)->walk)};
    goal.point.x += centre.x - meeting->planned_for.x;
    bool is_near = v2_distance(figure_feet(body), goal.point) < NEARLY_THERE * figure_scale(body);
    if (is_near && wanted.is_ready && !meeting->has_joined && !job->man->pair.partner) {
        pairing_join(job->man, other);
        meeting->has_joined = true;
    }
    // One that has tumbled away may be down a ladder, which takes a free hand.
    if (meeting->has_joined && !is_near && !walks) {
        pairing_part(job->man, false);
        meeting->has_joined = false;
    }
    // A body that still stirs is not followed inch by inch.
    bool is_there = fabsf(figure_feet(body).x - goal.point.x) < 0.06F * figure_scale(body) &&
                    is_near && fabsf(figure_speed(body)) < 0.05F;
    status going = is_there ? STATUS_SUCCEEDED : approach_step(job, &meeting->way, goal);
    // Held up by a low wall or the like, it makes do with where it has got to.
    if (going == STATUS_FAILED && is_near && !approach_is_overdue(job, &meeting->way)) {
        meeting->spot =
            v2(figure_feet(body).x - centre.x + meeting->planned_for.x, figure_feet(body).y);
        going = STATUS_SUCCEEDED;
    }
    // One that is still falling may yet come to rest within reach.
    if (going == STATUS_FAILED)
        return !walks && ++meeting->waited < SETTLING_TICKS ? STATUS_RUNNING : going;
    bool has_turned = !walks || figure_is_guided(other->body);
    if (meeting->has_joined && walks) crawl_come_out(other->body);
    if (meeting->has_joined && !has_turned)
        has_turned = figure_face(other->body, meeting->side) && figure_is_settled(other->body);
    if (going == STATUS_RUNNING) return going;
    if (figure_face(body, -meeting->side) && figure_is_settled(body) && meeting->has_joined &&
        has_turned)
        return STATUS_SUCCEEDED;
    meeting->way.deadline += meeting->way.deadline > 0;
    return ++meeting->waited > PATIENCE_TICKS ? task_fail(job, REASON_BLOCKED) : STATUS_RUNNING;
}

void rendezvous_end(task *job, const rendezvous *meeting) {
    if (meeting->has_joined && job->man->pair.leads) pairing_part(job->man, false);
}
