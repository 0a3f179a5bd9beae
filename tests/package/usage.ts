// Compiled against the installed package. Each marked line must be an error, and no other.
import { type Command, createStage, type Scene } from "stickstage";
import "stickstage/element";
import { encodeShare } from "stickstage/share";
import imported from "./scene.json" with { type: "json" };

const stage = await createStage({ scene: imported as Scene });
await encodeShare(stage.save());

stage.enqueue("ann", { type: "walk_to", target_position: [3, 0], gait: "run", parallel: true });
stage.enqueue("ann", { type: "walk_to", target_position: "$goal", note: "from a variable" });
stage.enqueue("ann", { type: "play", clip: "one of my own" });
stage.enqueue("ann", { type: "attack", target_id: "bob", move: "one of my own" });
// @ts-expect-error: no such action
stage.enqueue("ann", { type: "wlak_to", target_position: 3 });
// @ts-expect-error: no such gait
stage.enqueue("ann", { type: "walk_to", gait: "swim" });
// @ts-expect-error: another action's parameter
stage.enqueue("ann", { type: "walk_to", force: 3 });
// @ts-expect-error: no text
stage.enqueue("ann", { type: "say" });

stage.command({ type: "spawn", prop: { kind: "ball", position: { x: "$x", y: 2 } } });
stage.command({ actor: "ann", type: "ragdoll" } satisfies Command);
// @ts-expect-error: no actor
stage.command({ type: "ragdoll" });

stage.previewThrow("ann", { target_position: 5 }).points[0]?.[1].toFixed();
// @ts-expect-error: no such reason
void ((await stage.runScript("")).reason === "unreachible");

stage.on("prop_thrown", ({ tick, velocity }) => tick + (velocity?.[0] ?? 0));
stage.on("*", (event) => (event.type === "said" ? event.text?.length : event.source));
// @ts-expect-error: no such event
stage.on("prop_throwen", () => {});
// @ts-expect-error: another event's field
stage.on("recovered", (event) => event.velocity);

stage.addRule({
  when: { type: "action_finished", action: "throw_prop" },
  if: [{ type: "chance", probability: 0.5, not: true }],
  then: [{ actor: "$source", type: "say", text: "Done" }],
  once: "per_source",
});
// @ts-expect-error: no such trigger
stage.addRule({ when: { type: "picked_up" } });

stage.load({ stickmen: [{ id: "ann", position: [0, 0], behaviors: ["wander"] }] });
// @ts-expect-error: no such action, inside a scene
stage.load({ stickmen: [{ id: "ann", position: [0, 0], actions: [{ type: "fly" }] }] });

const player = document.createElement("stick-stage");
player.addEventListener("error", ({ detail }) => detail.message);
player.addEventListener("click", (event) => player.toWorld(event));
// @ts-expect-error: no such event
document.body.addEventListener("stage-event", ({ detail }) => detail.type === "sayd");
