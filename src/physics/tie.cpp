// Rods, ropes and hinges between objects.
#include "physics/engine.h"

static b2Joint *joint_of(const physics_tie *tie) {
    return static_cast<b2Joint *>(tie->joint);
}

static b2DistanceJoint *line_of(const physics_tie *tie) {
    return static_cast<b2DistanceJoint *>(joint_of(tie));
}

static b2RevoluteJoint *pin_of(const physics_tie *tie) {
    return static_cast<b2RevoluteJoint *>(joint_of(tie));
}

void physics::SayGoodbye(b2Joint *joint) {
    if (joint->GetUserData().tie != nullptr) *joint->GetUserData().tie = {};
}

void tie_cut(physics *space, physics_tie *tie) {
    if (tie->joint != nullptr) space->world.DestroyJoint(joint_of(tie));
    *tie = {};
}

static void create_joint(physics *space, physics_tie *tie, tie_type type, const tie_end ends[2]) {
    b2RevoluteJointDef pin;
    b2DistanceJointDef line;
    b2JointDef *def = type == TIE_HINGE ? static_cast<b2JointDef *>(&pin) : &line;
    def->bodyA = ends[0].body != nullptr ? unwrap(ends[0].body) : fixed_body(space);
    def->bodyB = ends[1].body != nullptr ? unwrap(ends[1].body) : fixed_body(space);
    def->collideConnected = type == TIE_ROPE;
    def->userData.tie = tie;
    *tie = {space->world.CreateJoint(def), {ends[0].body, ends[1].body}};
    tie_wake(tie);
}

// Box2D has no setter for anchors, but reads them afresh in each step.
template <typename Joint> static void move_anchors(Joint *joint, const tie_end ends[2]) {
    const_cast<b2Vec2 &>(joint->GetLocalAnchorA()) = to_box2d(ends[0].at);
    const_cast<b2Vec2 &>(joint->GetLocalAnchorB()) = to_box2d(ends[1].at);
}

bool tie_fasten(physics *space, physics_tie *tie, tie_type type, const tie_end ends[2]) {
    if (tie->bodies[0] != ends[0].body || tie->bodies[1] != ends[1].body) tie_cut(space, tie);
    if (ends[0].body == ends[1].body) return false;
    if (tie->joint == nullptr) create_joint(space, tie, type, ends);
    if (type == TIE_HINGE) {
        move_anchors(pin_of(tie), ends);
    } else {
        move_anchors(line_of(tie), ends);
    }
    return true;
}

void tie_wake(const physics_tie *tie) {
    joint_of(tie)->GetBodyA()->SetAwake(true);
    joint_of(tie)->GetBodyB()->SetAwake(true);
}

void tie_set_length(const physics_tie *tie, float shortest, float longest) {
    b2DistanceJoint *line = line_of(tie);
    line->SetMinLength(0);
    line->SetMaxLength(longest);
    line->SetMinLength(shortest);
}

void tie_winch(const physics_tie *tie, float speed, float force) {
    b2DistanceJoint::Winch &winch = line_of(tie)->m_winch;
    winch.length = line_of(tie)->GetMaxLength();
    winch.speed = speed;
    winch.force = speed > 0 ? force : 0;
}

vec2 tie_pull(const physics_tie *tie) {
    if (tie->joint == nullptr) return v2(0, 0);
    b2Joint *joint = joint_of(tie);
    return from_box2d(-joint->GetReactionForce(1 / joint->GetUserData().last_round));
}

bool is_motor(b2Joint *joint) {
    return joint->GetUserData().tie != nullptr && joint->GetType() == e_revoluteJoint &&
           static_cast<b2RevoluteJoint *>(joint)->GetMotorSpeed() != 0;
}

void tie_drive(const physics_tie *tie, float speed, float torque) {
    pin_of(tie)->EnableMotor(true);
    pin_of(tie)->SetMotorSpeed(speed);
    pin_of(tie)->SetMaxMotorTorque(torque);
    if (speed != 0) tie_wake(tie);
}

void tie_limit(const physics_tie *tie, float low, float high) {
    pin_of(tie)->EnableLimit(true);
    pin_of(tie)->SetLimits(low, high);
}

bool body_is_tied(const physics_body *body) {
    for (const b2JointEdge *edge = unwrap(body)->GetJointList(); edge != nullptr;
         edge = edge->next) {
        if (edge->joint->GetUserData().tie != nullptr) return true;
    }
    return false;
}
