// A scene's speech and captions as WebVTT. src/hosts/movie/subtitles.c gives the same text.
import { TICKS_PER_SECOND } from "stickstage";
import { playThrough, screenTimeOf } from "./frames.js";
import type { Job } from "./settings.js";

interface Cue {
  speaker?: string;
  text: string;
  /** On the screen's clock. */
  start: number;
  end: number;
}

const SIGNS: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** An empty line would end the cue. */
function escaped(text: string, lineEnd: string): string {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return lines
    .filter(Boolean)
    .join(lineEnd)
    .replace(/[&<>]/g, (sign) => SIGNS[sign]!);
}

function clockTime(ms: number): string {
  const hours = String(Math.floor(ms / 3_600_000)).padStart(2, "0");
  return hours + new Date(ms).toISOString().slice(13, 23);
}

function written(cue: Cue, from: number, to: number): string {
  const start = Math.round(1000 * (Math.max(cue.start, from) - from));
  const end = Math.round(1000 * (Math.min(cue.end, to) - from));
  const text = escaped(cue.text, "\n");
  const voice = cue.speaker ? `<v ${escaped(cue.speaker, " ")}>` : "";
  return start < end && text
    ? `\n${clockTime(start)} --> ${clockTime(end)}\n${voice}${text}\n`
    : "";
}

export async function makeSubtitles(job: Job): Promise<Blob> {
  const cues: Cue[] = [];
  let open = new Map<string, Cue>();
  let [from, to] = [0, 0];
  for await (const { stage, start } of playThrough(job)) {
    const [was, now] = [open, stage.screenTime];
    const note = (slot: string, text: string | null, speaker?: string) => {
      let cue = was.get(slot);
      // A balloon leaves the state during its last tick.
      if (cue && (text === null || text === cue.text)) cue.end = now;
      if (text === null) return;
      if (cue?.text !== text)
        cues.push((cue = { speaker, text, start: now - stage.screenTick, end: now }));
      open.set(slot, cue);
    };
    open = new Map();
    const { captions, stickmen } = stage.state();
    for (const [style, text] of Object.entries(captions)) note(style, text);
    for (const { id, speech } of stickmen) note(`said ${id}`, speech, id);
    [from, to] = [start ?? 0, screenTimeOf(stage, job.to)];
    job.onProgress(stage.tick / TICKS_PER_SECOND / job.to);
  }
  const text = cues.map((cue) => written(cue, from, to));
  return new Blob(["WEBVTT\n", ...text], { type: "text/vtt" });
}
