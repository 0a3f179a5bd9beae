// A drag along a strip of time.
const SLACK = { mouse: 4, other: 8 };

export interface TimeDrag {
  /** `by` is in pixels. */
  move(by: number, event: PointerEvent): void;
  /** It ends with just one of these. */
  drop?(): void;
  cancel?(): void;
  click?(): void;
}

/** It listens on the window, since what was pressed may be drawn anew meanwhile. Esc cancels it. */
export function dragAlong(press: PointerEvent, drag: TimeDrag): void {
  if (press.button !== 0) return;
  press.stopPropagation();
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let hasMoved = false;
  const end = (how: "drop" | "cancel" | "click") => {
    listening.abort();
    drag[how]?.();
  };
  const move = (event: PointerEvent) => {
    if (event.pointerId !== press.pointerId) return;
    const by = event.clientX - press.clientX;
    hasMoved ||= Math.abs(by) > (press.pointerType === "mouse" ? SLACK.mouse : SLACK.other);
    if (hasMoved) drag.move(by, event);
  };
  const escape = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    end("cancel");
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", () => end(hasMoved ? "drop" : "click"), options);
  addEventListener("pointercancel", () => end("cancel"), options);
  addEventListener("keydown", escape, options);
}

/** As a CSS length. */
export const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(3)}%`;
