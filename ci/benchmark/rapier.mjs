// The pile in Rapier, with its default solver settings. Its JavaScript API has no joint friction.
import RAPIER from "@dimforge/rapier2d-simd-compat";
import { FLOOR_FRICTION, FRICTION, GRAVITY, HEAD_RADIUS } from "./doll.mjs";

await RAPIER.init();
const { ColliderDesc, JointData, RigidBodyDesc, World } = RAPIER;

// There are only 16 groups, so a doll shares its own with those four columns away.
function groupsOf(doll) {
  const own = 1 << (doll % 16);
  return ((own << 16) | (0xffff ^ own)) >>> 0;
}

function addPart(world, part, doll) {
  const body = world.createRigidBody(
    RigidBodyDesc.dynamic()
      .setTranslation(part.at.x, part.at.y)
      .setRotation(part.angle)
      .setLinvel(part.velocity.x, part.velocity.y)
      .setAngvel(part.spin),
  );
  const shape = part.corners
    ? ColliderDesc.convexPolyline(new Float32Array(part.corners.flatMap(({ x, y }) => [x, y])))
    : ColliderDesc.ball(HEAD_RADIUS).setTranslation(part.tip.x, part.tip.y);
  shape.setMass(part.mass).setFriction(FRICTION).setCollisionGroups(groupsOf(doll));
  world.createCollider(shape, body);
  return body;
}

/** @type {import("./pile.mjs").Peer} */
export function rapier(dolls) {
  const world = new World({ x: 0, y: -GRAVITY });
  const floor = ColliderDesc.cuboid(dolls.length / 4 + 20, 5).setTranslation(0, -5);
  world.createCollider(floor.setFriction(FLOOR_FRICTION));
  const bodies = dolls.flatMap((parts, doll) => {
    const made = parts.map((part) => addPart(world, part, doll));
    parts.forEach(({ parent, anchor, low, high }, bone) => {
      if (parent < 0) return;
      const hinge = JointData.revolute(anchor, { x: 0, y: 0 });
      // It measures angles within half a turn either way.
      world
        .createImpulseJoint(hinge, made[parent], made[bone], true)
        .setLimits(low, Math.min(high, 0.99 * Math.PI));
    });
    return made;
  });
  return {
    step: () => world.step(),
    read(poses) {
      bodies.forEach((body, i) => {
        const { x, y } = body.translation();
        poses[3 * i] = x;
        poses[3 * i + 1] = y;
        poses[3 * i + 2] = body.rotation();
      });
    },
    destroy: () => world.free(),
  };
}
