// The dialog's fields, and what they start from.
import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ExportRequest } from "./dialog.js";
import {
  aspectOf,
  type Format,
  isVideo,
  LATEST_SECOND,
  LONGEST_SIDE,
  type Settings,
  type VideoFormat,
} from "./settings.js";

type Change = (change: Partial<Settings>) => void;

const KINDS = [
  { format: "gif", name: "GIF", use: "Short loop" },
  { format: "mp4", name: "Video", use: "MP4 or WebM" },
  { format: "png", name: "PNG", use: "One frame" },
  { format: "html", name: "Web page", use: "Plays offline" },
  { format: "vtt", name: "Subtitles", use: "WebVTT" },
] as const;
const SIZES = [
  ["Small", 480, 270],
  ["Medium", 640, 360],
  ["HD", 1280, 720],
  ["Full HD", 1920, 1080],
  ["Square", 720, 720],
  ["Tall", 720, 1280],
] as const;
// A GIF's frames last whole hundredths of a second.
const GIF_RATES = [10, 20, 25, 50];
const VIDEO_RATES = [24, 30, 60];
const VIDEO_NAMES = { mp4: "MP4", webm: "WebM" };
const TAKES_INPUT = "Take the pointer and keys, and play on past the end";

const kindOf = (format: Format) => (isVideo(format) ? "mp4" : format);
const inHundredths = (seconds: number) => Math.round(Math.min(seconds, LATEST_SECOND) * 100) / 100;

/** A size with the same shorter side, in a scene's shape; as it is, for an aspect of 0. */
function shaped(width: number, height: number, aspect: number) {
  const side = Math.min(width, height);
  const even = (pixels: number) => 2 * Math.round(pixels / 2);
  const shorter = even(Math.min(side, (LONGEST_SIDE - 16) / Math.max(aspect, 1 / aspect)));
  if (!aspect) return { width, height };
  return aspect < 1
    ? { width: shorter, height: even(shorter / aspect) }
    : { width: even(shorter * aspect), height: shorter };
}

function usualFor(format: Format, aspect: number) {
  return format === "gif"
    ? { ...shaped(640, 360, aspect), framesPerSecond: 25 }
    : { ...shaped(1280, 720, aspect), framesPerSecond: 30 };
}

export function firstSettings(request: ExportRequest): Settings {
  const { scene, start = 0, seconds, interactive, format = "gif" } = request;
  const transparent = (scene.world as { background?: unknown })?.background === "transparent";
  const range = { from: inHundredths(start), to: inHundredths(seconds) };
  return {
    format,
    ...usualFor(format, aspectOf(scene)),
    ...range,
    interactive,
    transparent,
    replaysTake: false,
  };
}

/** Keeps a size or a start that the person has chosen, and otherwise takes the format's own. */
export function withFormat(
  old: Settings,
  format: Format,
  { playhead, scene, start = 0 }: ExportRequest,
): Settings {
  const usual = usualFor(old.format, aspectOf(scene));
  const { framesPerSecond, ...size } = usualFor(format, aspectOf(scene));
  const startOf = (kind: Format) => inHundredths(kind === "png" ? playhead : start);
  return {
    ...old,
    ...(old.width === usual.width && old.height === usual.height ? size : {}),
    from: old.from === startOf(old.format) ? startOf(format) : old.from,
    format,
    framesPerSecond,
  };
}

export function formatChoices(
  { format }: Settings,
  choose: (format: Format) => unknown,
): TemplateResult {
  return html`<div class="kinds" role="radiogroup" aria-label="Format">
    ${KINDS.map(
      (kind) =>
        html`<label>
          <input
            type="radio"
            name="format"
            .checked=${kind.format === kindOf(format)}
            @change=${() => choose(kind.format)}
          />
          <b>${kind.name}</b> <small>${kind.use}</small>
        </label>`,
    )}
  </div>`;
}

function numberField(
  label: string,
  unit: string,
  settings: Settings,
  key: "width" | "height" | "from" | "to",
  change: Change,
) {
  // A half-typed number is NaN, and must be left as it is.
  const shown = Number.isNaN(settings[key]) ? noChange : live(settings[key]);
  const fill = (event: Event) =>
    change({ [key]: (event.target as HTMLInputElement).valueAsNumber });
  return html`<label>
    <span>${label} <small>${unit}</small></span>
    <input
      type="number"
      min="0"
      step=${unit === "s" ? 0.1 : 2}
      .valueAsNumber=${shown}
      @input=${fill}
    />
  </label>`;
}

function choiceField(
  label: string,
  names: string[],
  chosen: number,
  choose: (index: number) => void,
) {
  return html`<label>
    <span>${label}</span>
    <select @change=${(event: Event) => choose((event.target as HTMLSelectElement).selectedIndex)}>
      ${names.map((name, i) => html`<option .selected=${live(i === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}

function sizeField(settings: Settings, aspect: number, change: Change) {
  // A scene with a shape of its own keeps it, so only the wide sizes differ.
  const sizes = SIZES.filter(([, width, height]) => !aspect || width > height).map(
    ([name, width, height]) => ({ name, size: shaped(width, height, aspect) }),
  );
  const chosen = sizes.findIndex(
    ({ size }) => size.width === settings.width && size.height === settings.height,
  );
  const names = [...sizes.map(({ name }) => name), ...(chosen < 0 ? ["Custom"] : [])];
  return choiceField("Size", names, chosen < 0 ? sizes.length : chosen, (index) =>
    change(sizes[index]?.size ?? {}),
  );
}

function rateField({ format, framesPerSecond }: Settings, change: Change) {
  const rates = format === "gif" ? GIF_RATES : VIDEO_RATES;
  return choiceField(
    "Frame rate",
    rates.map((rate) => `${rate} fps`),
    rates.indexOf(framesPerSecond),
    (index) => change({ framesPerSecond: rates[index]! }),
  );
}

function fileTypeField({ format }: Settings, formats: VideoFormat[], change: Change) {
  if (!isVideo(format) || formats.length === 0) return nothing;
  const names = formats.map((each) => VIDEO_NAMES[each]);
  return choiceField("File type", names, formats.indexOf(format), (index) =>
    change({ format: formats[index]! }),
  );
}

function checkField(
  label: string,
  settings: Settings,
  key: "interactive" | "transparent" | "replaysTake",
  change: Change,
) {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${settings[key]}
      @change=${() => change({ [key]: !settings[key] })}
    />
    ${label}
  </label>`;
}

export function settingRows(
  settings: Settings,
  formats: VideoFormat[],
  { scene, withoutTake }: ExportRequest,
  change: Change,
): TemplateResult {
  const { format } = settings;
  const offersTake = withoutTake && format === "html" && settings.interactive;
  const sizeFields = [
    sizeField(settings, aspectOf(scene), change),
    numberField("Width", "px", settings, "width", change),
    numberField("Height", "px", settings, "height", change),
  ];
  return html`<div class="fields">
    ${format === "vtt" ? nothing : sizeFields}
    ${numberField(format === "png" ? "At" : "From", "s", settings, "from", change)}
    ${format === "png" ? nothing : numberField("To", "s", settings, "to", change)}
    ${format === "gif" || isVideo(format) ? rateField(settings, change) : nothing}
    ${fileTypeField(settings, formats, change)}
    ${format === "png" ? checkField("Transparent background", settings, "transparent", change) : nothing}
    ${format === "html" ? checkField(TAKES_INPUT, settings, "interactive", change) : nothing}
    ${offersTake ? checkField("Include the take, which you have not kept", settings, "replaysTake", change) : nothing}
  </div>`;
}
