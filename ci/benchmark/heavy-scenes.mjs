// Scenes within the limits that ask far more of a tick or a frame than it can give.
import { pileScene } from "./scenes.mjs";

const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const named = (stem, count, make) => each(count, (i) => ({ id: `${stem}${i}`, ...make(i) }));
const figures = (count, make) => named("m", count, make);
const props = (count, make) => named("p", count, make);
const rule = (type, ...then) => ({ when: { type }, then });
const grid = (i, columns, spacing, y) => [
  spacing * ((i % columns) - columns / 2),
  y + spacing * Math.floor(i / columns),
];

const LIMP = { auto_recover: false, actions: [{ type: "ragdoll" }] };
const STAR = { shapes: each(64, (i) => ({ box: [1, 0.05], rotation_deg: 2.8 * i })) };
const COMB = { shapes: each(64, (i) => ({ box: [0.02, 0.2], at: [0.03 * (i - 32), 0] })) };
const ECHO = { type: "signal", name: "a" };
const EVERY_TICK = { type: "timer", every: 0.01 };
const LONG_TEXT = "{a}".repeat(660);

/** Rules that do these as often as rules can. */
const runaway = (...then) => [rule("start", ECHO), rule("signal", ...then, ECHO, ECHO)];

const walls = (half) =>
  [-1, 1].map((side) => ({ id: `w${side}`, position: [side * half, 50], size: [1, 100] }));

/** @type {Record<string, () => object>} */
export const HEAVY_SCENES = {
  "4 props of 64 shapes in one spot": () => ({
    kinds: { star: STAR },
    props: props(4, () => ({ kind: "star", position: [0, 1] })),
  }),
  "300 chairs in one spot": () => ({
    props: props(300, () => ({ kind: "chair", position: [0, 0] })),
  }),
  "200 ragdolls in one spot": () => ({
    stickmen: figures(200, () => ({ position: [0, 0], actions: LIMP.actions })),
  }),
  "2,000 ragdolls and 10,000 balls in one spot": () => ({
    stickmen: figures(2000, () => ({ position: [0, 0], ...LIMP })),
    props: props(10000, () => ({ kind: "ball", position: [0, 1] })),
  }),
  "10,000 balls in spots of 50": () => ({
    props: props(10000, (i) => ({ kind: "ball", position: [3 * (i % 200), 0.12] })),
  }),
  "10,000 balls poured into a pit": () => ({
    solids: walls(16),
    props: props(10000, (i) => ({ kind: "ball", position: grid(i, 100, 0.3, 0.5) })),
  }),
  "10,000 pellets at 100 m/s": () => ({
    solids: walls(6),
    kinds: { pellet: { shapes: [{ circle: 0.02 }], bounce: 1 } },
    props: props(10000, (i) => ({
      kind: "pellet",
      position: grid(i, 100, 0.1, 0.5),
      velocity: [i % 2 ? 100 : -100, 0],
    })),
  }),
  "1,000 props of 64 shapes falling": () => ({
    kinds: { comb: COMB },
    props: props(1000, (i) => ({ kind: "comb", position: grid(i, 500, 2, 0.5) })),
  }),
  "2,000 ragdolls flung into a heap": () => ({
    stickmen: figures(2000, (i) => ({ position: grid(i, 200, 2, 0.5), auto_recover: false })),
    script: each(2000, (i) => `m${i}: push (${i % 200 < 100 ? 60 : -60}, -40)`),
  }),
  "A pile of 1,000 ragdolls": () => pileScene(1000),
  "A chain of 10,000 links": () => ({
    props: props(10000, (i) => ({ kind: "ball", position: [0.3 * (i - 5000), 9] })),
    links: each(10000, (i) => ({ type: "rod", a: i ? `p${i - 1}` : [-1501, 9], b: `p${i}` })),
  }),
  "2,000 figures on 10,000 solids in one spot": () => ({
    solids: named("s", 10000, () => ({ position: [0, 0.5], size: [40, 1] })),
    stickmen: figures(2000, (i) => ({ position: [i / 100 - 10, 1], behaviors: ["wander"] })),
    props: props(100, (i) => ({ kind: "crate", position: [i / 4 - 12, 0.5] })),
  }),
  "2,000 figures punch and catch among 10,000 balls": () => ({
    stickmen: figures(2000, (i) => ({
      position: [i - 1000, 0],
      actions: each(9, () => (i % 2 ? { type: "play", clip: "punch" } : { type: "catch_prop" })),
    })),
    props: props(10000, (i) => ({ kind: "ball", position: grid(i, 5000, 0.4, 3) })),
  }),
  "2,000 figures with minds in a crush": () => ({
    stickmen: figures(2000, (i) => ({
      position: [i / 200, 0],
      behaviors: ["play", "fetch", "flee", "rest", "wander"],
    })),
    props: props(2000, (i) => ({ kind: i % 2 ? "ball" : "chair", position: grid(i, 40, 1, 1) })),
  }),
  "2,000 hooks fired in a crush": () => ({
    stickmen: figures(2000, (i) => ({
      position: [i / 250, 0],
      actions: [{ type: "fire_rope", target_id: `m${i ^ 1}` }],
    })),
  }),
  "2,000 figures pick up props of 64 shapes": () => ({
    kinds: { comb: { ...COMB, mass: 1 } },
    props: props(2000, (i) => ({ kind: "comb", position: [i - 999.6, 0] })),
    stickmen: figures(2000, (i) => ({
      position: [i - 1000, 0],
      actions: [{ type: "pick_up_prop", target_prop_id: `p${i}` }],
    })),
  }),
  "10,000 solids in one spot rise under a crowd": () => ({
    solids: named("s", 10000, () => ({ position: [0, 0.5], size: [9, 1] })),
    stickmen: figures(500, (i) => ({ position: [i / 100 - 2, 1] })),
    props: props(500, (i) => ({ kind: "crate", position: [i / 100 - 2, 1.3] })),
    script: each(10000, (i) => `animate s${i} position (0, 3) 2 &`),
  }),
  "4,000 solids grow among 10,000 balls": () => ({
    solids: named("s", 4000, (i) => ({ position: [i / 2 - 1000, 4], size: [0.4, 0.4] })),
    props: props(10000, (i) => ({ kind: "ball", position: [0.3 * (i - 5000), 0.12] })),
    script: each(4000, (i) => `animate s${i} size (3, 9) 1 &`),
  }),
  "200 walks over 600 walls": () => ({
    solids: named("s", 600, (i) => ({ position: [3 * (i + 1), 0.4], size: [1, 0.8] })),
    stickmen: figures(200, (i) => ({
      position: [-i, 0],
      actions: [{ type: "walk_to", target_position: 1900 }],
    })),
  }),
  "2,000 walks over 2.7 km of steps": () => ({
    solids: named("s", 9000, (i) => ({
      position: [0.3 * i - 1350, 0],
      size: [0.3, 0.02 + 0.32 * Math.abs((i % 20) - 10)],
    })),
    stickmen: figures(2000, (i) => ({
      position: [6 * Math.floor(i / 5) - 1347, 0.01],
      actions: [{ type: "walk_to", target_position: 1300 }],
    })),
  }),
  "2,000 figures get up between walls": () => ({
    solids: named("s", 2000, (i) => ({ position: [i - 999.5, 2], size: [0.2, 4] })),
    stickmen: figures(2000, (i) => ({ position: [i - 1000, 0], ...LIMP })),
    script: ["wait 1", ...each(2000, (i) => `m${i}: recover &`)],
  }),
  "20 hopeless walks": () => ({
    solids: [
      ...named("s", 600, (i) => ({ position: [3 * (i + 1), 0.4], size: [1, 0.8] })),
      { id: "wall", position: [1850, 10], size: [1, 20] },
    ],
    stickmen: figures(20, (i) => ({
      position: [-i, 0],
      actions: [{ type: "walk_to", target_position: 1900 }],
    })),
  }),
  "A rule of 1,000 restarts": () => ({
    stickmen: figures(200, (i) => ({ position: [i, 0] })),
    rules: [rule("start", ...each(1000, () => ({ type: "restart" })))],
  }),
  "A chair for each hit": () => ({
    props: props(1, () => ({ kind: "ball", position: [0, 2] })),
    rules: [rule("hit", { type: "spawn", prop: { kind: "chair", position: [0, 3] } })],
  }),
  "Solids spawned without end": () => ({
    props: props(10, (i) => ({ kind: "ball", position: [i / 10, 2] })),
    rules: runaway({ type: "spawn", solid: { position: [0, 0.5] } }),
  }),
  "Zones and balls spawned without end": () => ({
    variables: { x: 0 },
    rules: runaway(
      { type: "spawn", zone: { position: [0, 0.5], size: [9, 9] } },
      { type: "spawn", prop: { kind: "ball", position: ["$x", 1] } },
      { type: "add_variable", name: "x", value: 0.001 },
    ),
  }),
  "500 balls enter 500 zones, for 50 rules": () => ({
    zones: named("z", 500, () => ({ position: [0, 0], size: [2000, 4] })),
    props: props(500, (i) => ({ kind: "ball", position: [i, 2.1] })),
    rules: each(50, () => ({
      ...rule("zone_entered"),
      if: [{ type: "near", actor: "$source", target_id: "kind:crate" }],
    })),
  }),
  "10,000 balls in 10,000 zones, then removed": () => ({
    zones: named("z", 10000, () => ({ position: [0, 0], size: [3900, 4] })),
    props: props(10000, (i) => ({ kind: "ball", position: [0.3 * (i - 5000), 0.12] })),
    script: ["wait 0.5", "remove kind:ball"],
  }),
  "2,000 timers on every tick": () => ({
    stickmen: figures(2000, (i) => ({ position: [i - 1000, 0] })),
    rules: each(2000, (i) => ({
      when: EVERY_TICK,
      then: [{ type: "set", target_id: "world", property: "gravity", value: 9 + (i % 2) }],
    })),
  }),
  "50,000 waits beside runaway signals": () => ({
    rules: runaway(),
    script: each(50000, (i) => `wait_for {"type": "signal", "name": "s${i}"} timeout=0.2 &`),
  }),
  "10,000 walls and as much scenery, all in view": () => ({
    camera: { center: [0, 5], width: 40 },
    solids: named("s", 10000, (i) => ({
      position: [0, 5 + i / 1000],
      size: [40, 20],
      look: i % 2 ? "brick" : "grass",
    })),
    scenery: named("c", 10000, () => ({
      position: [0, 0],
      shapes: [{ circle: 9, copies: [32, 32], step: [0.5, 0.5] }],
    })),
  }),
  "100 labels and 20 balloons of 2,000 letters": () => ({
    variables: { a: "W".repeat(2000) },
    labels: named("l", 100, () => ({ position: [0, 1], text: LONG_TEXT })),
    stickmen: figures(20, () => ({
      position: [0, 0],
      actions: [{ type: "say", text: LONG_TEXT }],
    })),
  }),
  "10,000 labels and 2,000 balloons that change": () => ({
    variables: { a: 0 },
    labels: named("l", 10000, (i) => ({
      position: grid(i, 100, 0.1, 0),
      text: `{a} ${i}\n`.repeat(100),
    })),
    stickmen: figures(2000, (i) => ({
      position: [i / 200, 0],
      actions: [{ type: "say", text: `Line ${i} `.repeat(100) }],
    })),
    rules: [{ when: EVERY_TICK, then: [{ type: "add_variable", name: "a" }] }],
  }),
};
