// A handshake, a high five or a hug, in which both take part.
#include "director/actions/actions.h"
#include "director/actions/pair/clasp.h"
#include "director/actions/pair/rendezvous.h"
#include "director/run/rows.h"
#include "figure/body/ground_walk.h"
#include "figure/figure.h"
#include "film/foley.h"

#include <string.h>

typedef enum greeting_style { GREET_HANDSHAKE, GREET_HIGH_FIVE, GREET_HUG } greeting_style;
static const char *const STYLE_NAMES[] = {"handshake", "high_five", "hug", NULL};

// Lengths are shares of their two arms together.
typedef struct greeting_row {
    float seconds;
    float coming, going; // seconds for the hands
    float apart;         // their necks
    float uneven;        // the taller stoops until they differ by no more
    float lean, most_lean;
    face_role face;
} greeting_row;

static const greeting_row GREETINGS[] = {
    [GREET_HANDSHAKE] = {1.9F, 0.45F, 0.35F, 0.66F, 0.36F, 8 * DEGREES, 55 * DEGREES, FACE_SMILE},
    [GREET_HIGH_FIVE] = {1.35F, 0.35F, 0.4F, 0.63F, 0.2F, 4 * DEGREES, 35 * DEGREES, FACE_HAPPY},
    [GREET_HUG] = {2.6F, 0.7F, 0.5F, 0.19F, 0.06F, 9 * DEGREES, 32 * DEGREES, FACE_CONTENT}};
// When the palms meet, and for how long.
static const float SLAP_AT = 0.62F;
static const float SLAP_SECONDS = 0.1F;
static const float TOUCHING = 0.05F;

typedef struct greet_command {
    command base;
    int style;
} greet_command;

typedef struct greeter {
    figure *body;
    side hand;
    posture start, bent;
} greeter;

static const float PARTING = 0.55F;
enum { LONGEST_PARTING_TICKS = 2 * TICKS_PER_SECOND };

typedef struct greeting {
    rendezvous meeting;
    greeter two[2]; // the actor, and the other
    int ticks;      // since they met
    bool has_touched;
    bool is_answering; // the other has had the same order, and leads
    int parting_ticks;
    float parts_to;
} greeting;

// A sitter stays as it is.
static vec2 neck_in(const figure *body, posture held) {
    if (!figure_is_guided(body))
        return posture_neck(held, figure_bones(body), v2(0, figure_feet(body).y), 1);
    vec2 neck = figure_joint(body, JOINT_NECK);
    return v2((neck.x - figure_joint(body, JOINT_PELVIS).x) * figure_facing(body), neck.y);
}

// Chooses their postures, and returns how far apart they are to stand. `level` takes the ground to
// be.
static float fit(greeter two[2], const greeting_row *row, bool level) {
    float arms = figure_arm_length(two[0].body) + figure_arm_length(two[1].body);
    float drop = level && !figure_is_guided(two[1].body)
                     ? figure_feet(two[0].body).y - figure_feet(two[1].body).y
                     : 0;
    vec2 necks[2];
    for (int pass = 0; pass < 2; pass++) {
        float highest = pass ? lesser(necks[0].y, necks[1].y) + row->uneven * arms : INFINITY;
        for (int i = 0; i < 2; i++) {
            const skeleton *bones = figure_bones(two[i].body);
            float ground = figure_feet(two[i].body).y - (i ? 0 : drop);
            two[i].bent = clasp_stoop(
                bones, clasp_depth_for(bones, highest - ground, row->most_lean), row->most_lean);
            two[i].bent.lean += row->lean;
            necks[i] = v2_sub(neck_in(two[i].body, two[i].bent), v2(0, i ? 0 : drop));
        }
    }
    float across = safe_sqrt(square(row->apart * arms) - square(necks[0].y - necks[1].y));
    return greater(across, 0.7F * row->apart * arms) + necks[0].x + necks[1].x;
}

static void shake_hands(const greeter *own, vec2 point, float time, float weight) {
    float pumping = progress_between(0.5F, 0.65F, time) * progress_between(1.55F, 1.3F, time);
    point.y += 0.05F * pumping * scalar_sin(19 * (time - 0.5F));
    figure_request(own->body)->arms[own->hand] = (arm_request){weight, point};
}

// The hand is drawn back beside the head, swings through, and springs off.
static void slap(const greeter *own, vec2 point, float time, float weight, posture *held) {
    float facing = figure_facing(own->body);
    vec2 cocked = v2_add_scaled(figure_joint(own->body, JOINT_NECK), v2(0.12F * facing, 0.8F),
                                figure_arm_length(own->body));
    float swing = square(progress_between(SLAP_AT - 0.16F, SLAP_AT, time));
    swing -= 0.8F * ease_in_out(progress_between(SLAP_AT + SLAP_SECONDS, SLAP_AT + 0.3F, time));
    held->lean -= 13 * DEGREES * (1 - swing);
    held->nod -= 14 * DEGREES;
    figure_request(own->body)->arms[own->hand] =
        (arm_request){weight, v2_lerp(cocked, point, swing)};
}

// On the other's back: one hand high and one low, or as near to that as it reaches.
static vec2 place_on_back(const figure *body, const figure *other, side hand) {
    vec2 point = v2(0, 0);
    for (int i = 0; i < 5; i++) {
        float along = (hand == SIDE_RIGHT ? 0.72F : 0.4F) + (float)(i % 2 ? -i - 1 : i) * 0.12F;
        point = v2_lerp(figure_joint(other, JOINT_PELVIS), figure_joint(other, JOINT_NECK),
                        clamp01(along));
        point.x += 0.04F * figure_facing(body);
        if (v2_distance(point, figure_joint(body, JOINT_NECK)) < figure_arm_length(body)) break;
    }
    return point;
}

// The arms open wide first. The two rock together.
static void hug(const greeter *own, const stickman *man, const figure *other, float time,
                float weight, posture *held) {
    float facing = figure_facing(own->body);
    float closed = ease_in_out(progress_between(0.3F, 0.75F, time));
    held->lean += facing * 4 * DEGREES * closed * scalar_sin(5 * (time - 0.75F)) -
                  12 * DEGREES * (1 - closed);
    held->bend += 14 * DEGREES * closed;
    held->nod -= 16 * DEGREES * closed;
    for (side hand = 0; hand < SIDE_COUNT; hand++) {
        if (man->hands[hand].item && hand != own->hand) continue;
        vec2 open = v2_add_scaled(figure_joint(own->body, JOINT_NECK),
                                  v2(0.7F * facing, hand == SIDE_RIGHT ? 0.35F : -0.4F),
                                  figure_arm_length(own->body));
        figure_request(own->body)->arms[hand] =
            (arm_request){weight, v2_lerp(open, place_on_back(own->body, other, hand), closed)};
    }
}

static void act(greeting *greet, greeting_style style, stickman *const men[2]) {
    const greeting_row *row = &GREETINGS[style];
    float time = (float)greet->ticks * TICK;
    float coming = ease_in_out(time / row->coming);
    float staying = ease_in_out((row->seconds - time) / row->going);
    vec2 point = clasp_point(men[0]->body, men[1]->body, style == GREET_HIGH_FIVE ? 0.9F : 0.8F,
                             style == GREET_HIGH_FIVE);
    for (int i = 0; i < 2; i++) {
        const greeter *own = &greet->two[i];
        posture held = own->bent;
        if (style == GREET_HANDSHAKE) shake_hands(own, point, time, coming * staying);
        if (style == GREET_HIGH_FIVE) slap(own, point, time, coming * staying, &held);
        if (style == GREET_HUG) hug(own, men[i], men[!i]->body, time, coming * staying, &held);
        if (men[i]->def.mood == FACE_NEUTRAL || style != GREET_HANDSHAKE)
            figure_request(own->body)->face = figure_clips(own->body)->faces[row->face];
        if (figure_is_guided(own->body)) continue;
        held = posture_lerp(clasp_stoop(figure_bones(own->body), 0, 0),
                            posture_lerp(own->start, held, coming), staying);
        figure_direct(own->body, held, true);
    }
}

// The other's running action, where that is to greet this one.
static greeting *return_greeting(const stickman *man, const stickman *other) {
    for (int i = 0; i < other->tasks.count; i++) {
        const task *job = other->tasks.items[i];
        if (job->ticks == 0) break;
        if (command_type_of(job->order) == &GREET_COMMAND &&
            strcmp(job->order->target_id, man->base.id) == 0)
            return job->memory;
    }
    return NULL;
}

// Told to greet each other, they do it once: this one waits, and ends as the other's action does.
static status answer(task *job, greeting *greet, const stickman *other) {
    const greeting *theirs = return_greeting(job->man, other);
    if (theirs) {
        greet->has_touched = theirs->has_touched;
        greet->ticks = theirs->ticks;
        return STATUS_RUNNING;
    }
    if (greet->ticks)
        return task_result(job, greet->has_touched ? REASON_NONE : REASON_INTERRUPTED);
    greet->is_answering = false;
    return STATUS_RUNNING;
}

static status go_over(task *job, greeting *greet, stickman *other) {
    const greeting_row *row = &GREETINGS[((const greet_command *)task_order(job))->style];
    figure *body = job->man->body;
    const greeting *theirs = return_greeting(job->man, other);
    if (theirs && !theirs->is_answering && !greet->meeting.has_joined) greet->is_answering = true;
    if (greet->is_answering) return answer(job, greet, other);
    greet->two[0] = (greeter){body, clasp_free_hand(job->man), figure_posture(body)};
    greet->two[1] = (greeter){other->body, clasp_free_hand(other), figure_posture(other->body)};
    bool is_ready = theirs ? figure_is_grounded(other->body) && !other->pair.partner
                           : rendezvous_is_free(other);
    // What the other is busy with may yet free a hand.
    if (greet->two[0].hand == SIDE_COUNT ||
        (greet->two[1].hand == SIDE_COUNT && (is_ready || greet->meeting.has_joined)))
        return task_fail(job, REASON_HANDS_FULL);
    float offset = figure_feet(body).x - figure_position(other->body).x;
    float which_side =
        greet->meeting.planned_at && fabsf(offset) < 1 ? greet->meeting.side : sign_of(offset);
    if (other->seat.item) which_side = figure_facing(other->body);
    status going = rendezvous_step(job, &greet->meeting, other,
                                   (standpoint){which_side, fit(greet->two, row, true), is_ready});
    if (going != STATUS_SUCCEEDED) return going;
    fit(greet->two, row, false);
    greet->ticks = 1;
    task_enter(job, "greet");
    return STATUS_RUNNING;
}

// A hug leaves them chest to chest, with no room to talk. Returns whether it has stepped back.
static bool step_back(figure *body, greeting *greet) {
    float away = -figure_facing(body);
    if (greet->parting_ticks++ == 0)
        greet->parts_to =
            figure_feet(body).x + away * ground_room(figure_terrain(body), figure_feet(body), away,
                                                     PARTING * figure_scale(body), true);
    if ((greet->parts_to - figure_feet(body).x) * away < 0.05F ||
        greet->parting_ticks > LONGEST_PARTING_TICKS)
        return true;
    figure_request(body)->backs_up = true;
    figure_steer(body, away * sqrtf(figure_scale(body)), greet->parts_to);
    return false;
}

static status greet_step(task *job) {
    greeting *greet = task_memory(job, sizeof *greet);
    greeting_style style = (greeting_style)((const greet_command *)task_order(job))->style;
    stickman *other = rendezvous_partner(job, &greet->meeting);
    if (!other) return STATUS_FAILED;
    if (greet->is_answering) return answer(job, greet, other);
    if (!greet->ticks) return go_over(job, greet, other);
    if (greet->ticks > ticks_in(GREETINGS[style].seconds)) {
        if (style == GREET_HUG && !step_back(job->man->body, greet)) return STATUS_RUNNING;
        return task_result(job, greet->has_touched ? REASON_NONE : REASON_UNREACHABLE);
    }
    act(greet, style, (stickman *[]){job->man, other});
    if (style == GREET_HIGH_FIVE && greet->ticks == ticks_in(SLAP_AT))
        foley_slap(job->world, job->man);
    greet->ticks++;
    return STATUS_RUNNING;
}

static status feel_for_touch(task *job) {
    greeting *greet = job->memory;
    if (!greet->ticks || greet->is_answering || !job->man->pair.partner) return STATUS_RUNNING;
    const greeter *two = greet->two;
    hull hand = hull_disc(figure_joint(two[0].body, hand_of(two[0].hand)), 0);
    bool hugs = ((const greet_command *)task_order(job))->style == GREET_HUG;
    float apart =
        hugs ? figure_gap(two[1].body, &hand, NULL).distance
             : v2_distance(hand.points[0], figure_joint(two[1].body, hand_of(two[1].hand)));
    greet->has_touched |= apart < TOUCHING;
    return STATUS_RUNNING;
}

static void part(task *job) {
    rendezvous_end(job, &((const greeting *)job->memory)->meeting);
}

static const field GREET_FIELDS[] = {
    {TARGET_PARAMETER("target_id"), .accepts = REFER_STICKMAN, .flags = FIELD_REQUIRED,
     .help = "Whom to greet."},
    {PARAMETER(greet_command, style, CHOICE), .choices = STYLE_NAMES, .help = "How."},
};
const command_type GREET_COMMAND = {
    {COMMAND(greet_command, "greet", "greets {target_id}",
             "Walks over for a handshake, a high five or a hug. Both take part."),
     FIELDS(GREET_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = greet_step,
    .after_pose = feel_for_touch,
    .clean_up = part};
