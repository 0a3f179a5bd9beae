// The scenes that are measured.

export const PILE_TICKS = 300;
const ROWS = 4;
const COLUMN_SPACING = 1.5;
// A figure is 1.8 m tall.
const ROW_SPACING = 2;
const DROP = 0.5;

const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * Where the feet of each ragdoll start.
 * @param {number} count
 * @returns {[number, number][]}
 */
export function pilePlaces(count) {
  const left = (-COLUMN_SPACING * count) / ROWS / 2;
  return each(count, (i) => [
    left + COLUMN_SPACING * Math.floor(i / ROWS),
    DROP + ROW_SPACING * (i % ROWS),
  ]);
}

/** @param {number} count */
export function pileScene(count) {
  const limp = { auto_recover: false, actions: [{ type: "ragdoll" }] };
  return { stickmen: pilePlaces(count).map((position, i) => ({ id: `m${i}`, position, ...limp })) };
}

/**
 * Two streams that walk through each other for longer than any measurement lasts.
 * @param {number} count
 */
export function crowdScene(count) {
  const stickmen = each(count, (i) => {
    const x = COLUMN_SPACING * (i - count / 2);
    const actions = [{ type: "walk_to", target_position: x + (i % 2 ? -30 : 30) }];
    return { id: `m${i}`, position: [x, 0], facing: i % 2 ? "left" : "right", actions };
  });
  return { stickmen };
}

/**
 * A quarter of them wait for `noticed`, which a crowd sends all the time, but from another source
 * or about another target.
 * @param {number} count
 */
export function idleRules(count) {
  const triggers = (i) => [
    { type: "noticed", source: `m${i % 100}`, target: "kind:sword" },
    { type: "signal", name: `s${i}` },
    { type: "prop_picked_up", source: `m${i % 100}` },
    { type: "timer", after: 1000 + i },
  ];
  const then = [{ type: "add_variable", name: "fired", value: 1 }];
  return each(count, (i) => ({ id: `r${i}`, when: triggers(i)[i % 4], then }));
}

/**
 * Crates in a line on the floor, which runs through the crowd.
 * @param {number} count
 */
export function restingProps(count) {
  return each(count, (i) => ({
    id: `p${i}`,
    kind: "crate",
    position: [0.7 * (i - count / 2), 0.255],
  }));
}

/**
 * A scene with some of everything, in proportion to `size`.
 * @param {number} size At most 1,000.
 */
export function mixedScene(size) {
  const at = (i, y) => [3 * (i - size / 2), y];
  return {
    ...crowdScene(size),
    props: restingProps(5 * size),
    solids: each(size, (i) => ({ id: `s${i}`, position: at(i, 6), size: [1, 0.2] })),
    zones: each(size / 10, (i) => ({ id: `z${i}`, position: at(i, 1), size: [1, 2] })),
    rules: idleRules(2 * size),
    script: each(size, (i) => `m${i}: say "Line ${i}" &`),
  };
}
