// Rolling resistance: at each touch, a force on the centre in proportion to the weight that it
// bears.
#include "physics/step/stepper.h"

// People expect a ball to stop within a few metres on the level, and yet to roll down a slope that
// so much resistance would hold it on. So it eases down a gentle slope. These are sines.
static const float LEVEL = 0.017F;
static const float GENTLE = 0.05F;
static const float STEEP = 0.25F;

static float share_downhill(float slope) {
    return lerp(1, lesser(slope / STEEP, 1), progress_between(LEVEL, GENTLE, slope));
}

void stepper::find_drags(const b2ContactSolver &solver) {
    drags.count = 0;
    for (int i = 0; i < 2 * touches.count; i++) {
        const b2ContactVelocityConstraint &touch = solver.m_velocityConstraints[i / 2];
        bool is_second = i % 2 != 0;
        int place = is_second ? touch.indexB : touch.indexA;
        b2Body *ball = bodies.items[place];
        if (data(ball).rolling == 0) continue;
        int other = is_second ? touch.indexA : touch.indexB;
        b2Vec2 along = b2Cross(touch.normal, 1.0F);
        float arm = b2Cross(positions.items[place].c - positions.items[other].c, along);
        float downhill = along.y * sign_of(world.m_gravity.y);
        // Nothing slows a puck on ice.
        float full = lesser(data(ball).rolling, touch.friction);
        float eased = full * share_downhill(fabsf(downhill));
        drags.Add(
            {&touch, place, other, along, arm,
             1 / (touch.invMassA + touch.invMassB + bodies.items[other]->m_invI * square(arm)),
             ball->m_mass * gravity_on(ball).Length() * h, downhill > 0 ? eased : full,
             downhill < 0 ? eased : full});
    }
}

void stepper::apply_drags() {
    for (rolling_drag &drag : drags) {
        float pressed = 0;
        for (int k = 0; k < drag.on->pointCount; k++) pressed += drag.on->points[k].normalImpulse;
        // A bounce presses far harder, but only for a moment.
        pressed = lesser(pressed, drag.weight);
        b2Velocity &ball = velocities.items[drag.ball];
        b2Velocity &other = velocities.items[drag.other];
        float speed = b2Dot(ball.v - other.v, drag.along) - other.w * drag.arm;
        float total = clamp(drag.impulse - drag.mass * speed, -drag.forward * pressed,
                            drag.backward * pressed);
        float change = total - drag.impulse;
        drag.impulse = total;
        ball.v += change * bodies.items[drag.ball]->m_invMass * drag.along;
        other.v -= change * bodies.items[drag.other]->m_invMass * drag.along;
        other.w -= change * bodies.items[drag.other]->m_invI * drag.arm;
    }
}
