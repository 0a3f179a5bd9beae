// Runs a scene with no display, as fast as it will go.
import { createStage } from "stickstage";

const stage = await createStage({
  scene: {
    stickmen: [{ id: "ann", position: [0, 0] }],
    props: [{ id: "ball", kind: "ball", position: [2, 0.12] }],
  },
});
stage.on("prop_landed", ({ source, position }) => {
  console.log(`${source} landed at x = ${position?.[0].toFixed(0)}`);
});

stage.enqueue("ann", { type: "pick_up_prop", target_prop_id: "ball" });
const thrown = stage.enqueue("ann", { type: "throw_prop", target_position: 8 });
stage.step(600); // ten seconds
console.log(`the throw ${(await thrown).status}`);
stage.destroy();
