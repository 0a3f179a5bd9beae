// Cuts from a scene all that it can lose while `audit` still stops for the same cause, and prints it.
// Usage: shrink.mjs AUDIT SCENE
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const [audit, path] = process.argv.slice(2);
const scene = JSON.parse(readFileSync(path, "utf8"));

function play() {
  const input = JSON.stringify(scene);
  const env = { ...process.env, ASAN_OPTIONS: "symbolize=0" };
  const { stdout, stderr } = spawnSync(audit, ["-"], { input, env, encoding: "utf8" });
  const cause = /breach: [^:]*|Assertion .*|Sanitizer: [\w-]+|\S+ runtime error/.exec(stderr)?.[0];
  return { cause, ticks: stdout.split("\n").length };
}

const { cause, ticks } = play();
if (!cause) throw new Error(`${path} passes the audit, or does not load`);
scene.duration = ticks / 60;

function stillFails() {
  const result = play();
  if (result.cause === cause) scene.duration = result.ticks / 60;
  return result.cause === cause;
}

function shrinkList(list) {
  for (let size = list.length; size > 0; size = size > 1 ? Math.ceil(size / 2) : 0) {
    for (let at = 0; at < list.length;) {
      const cut = list.splice(at, size);
      if (stillFails()) continue;
      list.splice(at, 0, ...cut);
      at += size;
    }
  }
}

function shrink(part) {
  if (typeof part !== "object" || !part || typeof part[0] === "number") return;
  if (Array.isArray(part)) {
    shrinkList(part);
    return part.forEach(shrink);
  }
  // Last first, since later keys tend to refer to earlier ones.
  for (const [key, value] of Object.entries(part).reverse()) {
    if (["type", "tick", "position"].includes(key)) continue;
    if (part === scene && key === "duration") continue;
    delete part[key];
    if (!stillFails()) shrink((part[key] = value));
  }
}

shrink(scene.inputs);
shrink(scene);
console.log(JSON.stringify(scene));
