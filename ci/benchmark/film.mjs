// What `stickstage render` spends on drawing a frame, against what x264 spends on encoding it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { alternate, heading, ms, row, verdict } from "./measure.mjs";

const FRAMES = 120;
const SCENE = {
  duration: FRAMES / 30,
  world: { backdrop: "street", effects: true, sounds: true },
  stickmen: Array.from({ length: 10 }, (_, i) => ({
    id: `m${i}`,
    position: [1.2 * i, 0],
    wear: ["cap", "shirt"],
    actions: [`walk_to ${1.2 * i + (i % 2 ? 9 : -3)}`],
  })),
  script: ["m4: say Hello &", "caption Saturday"],
};

/**
 * Milliseconds of CPU time a frame, for a program and its children.
 * @param {string[]} words
 */
function cost(words, env = process.env) {
  const timing = 'TIMEFORMAT="%3U %3S"; time "$@" 2>/dev/null';
  const { status, stderr } = spawnSync("bash", ["-c", timing, "bash", ...words], { env });
  if (status !== 0) throw new Error(`${words.join(" ")} failed`);
  const [user, system] = String(stderr).split(" ").map(Number);
  return (1000 * (user + system)) / FRAMES;
}

/** @param {import("./measure.mjs").Settings} settings */
export async function film({ rounds }) {
  heading("A film of ten figures on a set, at 1920 × 1080");
  const folder = mkdtempSync(join(tmpdir(), "stickstage-"));
  const [scene, made] = [join(folder, "scene.json"), join(folder, "film.mp4")];
  writeFileSync(scene, JSON.stringify(SCENE));
  // In ffmpeg's place, this throws the frames away.
  writeFileSync(join(folder, "ffmpeg"), "#!/bin/sh\nexec cat >/dev/null\n", { mode: 0o755 });
  const drained = { ...process.env, PATH: `${folder}:${process.env.PATH}` };
  const render = ["build/native/stickstage", "render", scene, "--size", "1920x1080", "-o"];
  const decode = ["ffmpeg", "-nostdin", "-i", made, "-an"];
  const x264 = ["-c:v", "libx264", "-preset", "veryfast"];
  const nowhere = ["-f", "null", "-"];
  const trial = () => ({
    whole: cost([...render, made]),
    drawing: cost([...render, join(folder, "empty.mp4")], drained),
    encoding: cost([...decode, ...x264, ...nowhere]) - cost([...decode, ...nowhere]),
  });
  const { frame } = await alternate(rounds, { frame: () => Promise.resolve(trial()) });
  rmSync(folder, { recursive: true });
  row("Playing, drawing and piping a frame", ms(frame.drawing));
  row("Encoding it with libx264 -preset veryfast", ms(frame.encoding));
  row("All of `render`, with ffmpeg", ms(frame.whole));
  verdict("Drawing against encoding", frame.drawing / frame.encoding, 1);
}
