#include "figure/face.h"

#include "figure/figure_internal.h"

// How long a change takes, in seconds: to a mood, to a clip's face, and to a reaction.
static const float DRIFTING = 0.35F;
static const float ACTING = 0.16F;
static const float REACTING = 0.06F;
// In m/s. An ordinary jump comes down more slowly than the first.
static const float ALARMING_DROP = 5.5F;
static const float TUMBLING = 0.9F;
static const float PAINFUL_STOP = 0.8F;
// Of its own weight.
static const float STRAINING_PULL = 0.3F;
static const float STRAINING_BURDEN = 0.5F;

void face_flash(face_state *own, face_role role, float seconds) {
    own->passing = role;
    own->passing_ticks = ticks_in(seconds);
}

expression face_shown(const face_state *own, float between) {
    if (own->progress >= 1 + own->rate) return *own->to;
    return expression_lerp(&own->from, own->to,
                           ease_in_out(own->progress - (1 - between) * own->rate));
}

static face_role while_limp(figure *body) {
    face_state *own = &body->features;
    float speed = v2_length(ragdoll_velocity(&body->limp));
    bool has_struck = own->limp_speed - speed > PAINFUL_STOP;
    own->limp_speed = speed;
    if (own->has_fainted) return FACE_ASLEEP;
    if (has_struck) face_flash(own, FACE_WINCE, 0.45F);
    bool is_falling = body->collapsing.ticks_left > 0;
    return speed > TUMBLING || is_falling || body->gripped ? FACE_ALARMED : FACE_DAZED;
}

// FACE_NEUTRAL where nothing is happening to it.
static face_role reaction(figure *body) {
    const walker *root = &body->root;
    if (body->state == FIGURE_RAGDOLL) return while_limp(body);
    body->features.limp_speed = 0;
    if (body->state == FIGURE_RECOVERING) {
        if (body->features.has_fainted) return FACE_TIRED;
        return body->now.pelvis.y - root->position.y < 0.6F * body->bones.scale ? FACE_DAZED
                                                                                : FACE_NEUTRAL;
    }
    bool hangs = body->moves[MOVE_HANG].type;
    if (!root->grounded && !hangs && root->velocity.y < -ALARMING_DROP * sqrtf(body->bones.scale))
        return FACE_ALARMED;
    bool hauls = fabsf(root->pull.x) > STRAINING_PULL * body->settings.mass * body->gravity;
    bool climbs = body->moves[MOVE_CLIMB].type;
    return body->puppet.laden || body->puppet.asked.burden > STRAINING_BURDEN || hauls || climbs
               ? FACE_STRAIN
               : FACE_NEUTRAL;
}

void face_advance(figure *body) {
    face_state *own = &body->features;
    const expression *const *faces = body->settings.clips->faces;
    const pose_request *asked = &body->puppet.asked;
    const manner *bearing = &body->puppet.legs.blend.manner;
    face_role felt = reaction(body);
    const expression *wanted = faces[body->settings.mood];
    float seconds = DRIFTING;
    if (own->passing_ticks > 0) {
        own->passing_ticks--;
        wanted = faces[own->passing];
        seconds = REACTING;
    } else if (asked->face && body->state == FIGURE_ANIMATED && felt != FACE_ALARMED) {
        wanted = asked->face;
        seconds = ACTING;
    } else if (felt != FACE_NEUTRAL) {
        wanted = faces[felt];
        seconds = felt == FACE_ALARMED ? REACTING : ACTING;
    } else if (asked->cycle && body->settings.mood == FACE_NEUTRAL && manner_face(bearing)) {
        wanted = manner_face(bearing);
        seconds = ACTING;
    }
    if (wanted != own->to) {
        own->from = face_shown(own, 1);
        own->to = wanted;
        own->progress = 0;
        own->rate = TICK / seconds;
    }
    own->progress = lesser(own->progress + own->rate, 2);
}
