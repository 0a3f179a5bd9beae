// The pile in Box2D 3: its SIMD build, on one thread, with the four substeps that its manual advises.
import loadBox2D from "box2d3-wasm";
import { FLOOR_FRICTION, FRICTION, GRAVITY, HEAD_RADIUS } from "./doll.mjs";

const SUBSTEPS = 4;
const b2 = await loadBox2D({ pthreadCount: 0 });
const point = ({ x, y }) => new b2.b2Vec2(x, y);

function addFloor(world, halfWidth) {
  const body = b2.b2DefaultBodyDef();
  body.position = point({ x: 0, y: -5 });
  const shape = b2.b2DefaultShapeDef();
  shape.material.friction = FLOOR_FRICTION;
  b2.b2CreatePolygonShape(b2.b2CreateBody(world, body), shape, b2.b2MakeBox(halfWidth, 5));
}

function addPart(world, part, doll) {
  const def = b2.b2DefaultBodyDef();
  def.type = b2.b2BodyType.b2_dynamicBody;
  def.position = point(part.at);
  def.rotation = b2.b2MakeRot(part.angle);
  const body = b2.b2CreateBody(world, def);
  const shape = b2.b2DefaultShapeDef();
  shape.density = part.mass / part.area;
  shape.material.friction = FRICTION;
  shape.filter.groupIndex = -1 - doll;
  if (part.corners) {
    const polygon = b2.b2MakePolygon(b2.b2ComputeHull(part.corners.map(point)), 0);
    b2.b2CreatePolygonShape(body, shape, polygon);
  } else {
    const circle = Object.assign(new b2.b2Circle(), { center: point(part.tip) });
    b2.b2CreateCircleShape(body, shape, Object.assign(circle, { radius: HEAD_RADIUS }));
  }
  b2.b2Body_SetLinearVelocity(body, point(part.velocity));
  b2.b2Body_SetAngularVelocity(body, part.spin);
  return body;
}

function addHinge(world, parent, child, { anchor, low, high, friction }) {
  const def = b2.b2DefaultRevoluteJointDef();
  def.base.bodyIdA = parent;
  def.base.bodyIdB = child;
  def.base.localFrameA.p = point(anchor);
  Object.assign(def, { enableLimit: true, enableMotor: true, maxMotorTorque: friction });
  // It measures angles within half a turn either way.
  Object.assign(def, { lowerAngle: low, upperAngle: Math.min(high, 0.99 * Math.PI) });
  b2.b2CreateRevoluteJoint(world, def);
}

/** @type {import("./pile.mjs").Peer} */
export function box2d3(dolls) {
  const def = b2.b2DefaultWorldDef();
  def.gravity = point({ x: 0, y: -GRAVITY });
  const world = b2.b2CreateWorld(def);
  addFloor(world, dolls.length / 4 + 20);
  const bodies = dolls.flatMap((parts, doll) => {
    const made = parts.map((part) => addPart(world, part, doll));
    parts.forEach((part, bone) => {
      if (part.parent >= 0) addHinge(world, made[part.parent], made[bone], part);
    });
    return made;
  });
  return {
    step: () => b2.b2World_Step(world, 1 / 60, SUBSTEPS),
    read(poses) {
      bodies.forEach((body, i) => {
        const at = b2.b2Body_GetPosition(body);
        const turn = b2.b2Body_GetRotation(body);
        poses[3 * i] = at.x;
        poses[3 * i + 1] = at.y;
        poses[3 * i + 2] = turn.GetAngle();
        at.delete();
        turn.delete();
      });
    },
    destroy: () => b2.b2DestroyWorld(world),
  };
}
