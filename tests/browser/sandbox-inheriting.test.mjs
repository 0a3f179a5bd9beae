// The sandbox takes a thing's size from the engine, whatever it is inherited through.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSandbox } from "./sandbox.mjs";

const openSandbox = useSandbox();

const stickmen = (figure) => [{ id: "ann", position: [0, 0], figure }];
const GIANTS = {
  "a figure that builds on the giant": {
    figures: { ogre: { figure: "giant" } },
    stickmen: stickmen("ogre"),
  },
  "the defaults' figure": {
    world: { stickman_defaults: { figure: "giant" } },
    stickmen: stickmen(null),
  },
};

for (const [name, scene] of Object.entries(GIANTS)) {
  test(`${name} is as tall in Build as it plays`, async (t) => {
    const box = await openSandbox(t, { ...scene, camera: { center: [0, 2], width: 12 } });
    const { head } = (await box.thing("ann")).joints;
    assert.ok(head[1] > 2.8);
    await box.button("Build").click();
    await box.clickAt([4, 3]);
    await box.drag(head, [head[0] + 2, head[1]]);
    assert.ok((await box.scene()).stickmen[0].position[0] > 1.5, "it was dragged by its head");
    const height = box.field("Height", box.page.locator("inspector-panel"));
    assert.match(await height.getAttribute("placeholder"), /^3\.\d{1,3}$/);
  });
}
