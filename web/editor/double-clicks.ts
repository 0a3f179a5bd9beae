// A double-click on a button is one press. The second click would act twice, or on whatever the
// first has moved under the pointer.
import { html } from "lit";

/** A pointer event counts no clicks, so these tell a second press. */
const DOUBLE_CLICK = { ms: 500, pixels: 4 };

/** Marks buttons that people do press quickly, such as Step and Undo. */
export function repeatable(...buttons: unknown[]) {
  return html`<span class="repeatable">${buttons}</span>`;
}

/** Once a dialog or a menu has closed, the second press would scrub or drag what lay under it. */
function ignorePressesThrough(): void {
  let first: { button: Element | null; press: PointerEvent } | undefined;
  const filter = (press: PointerEvent) => {
    const isThrough =
      first?.button?.getClientRects().length === 0 &&
      press.timeStamp - first.press.timeStamp < DOUBLE_CLICK.ms &&
      Math.hypot(press.x - first.press.x, press.y - first.press.y) < DOUBLE_CLICK.pixels;
    if (isThrough) press.stopPropagation();
    first = { button: (press.target as Element).closest("button"), press };
  };
  addEventListener("pointerdown", filter, { capture: true });
}

export function ignoreSecondClicks(): void {
  ignorePressesThrough();
  let wasRepeatable = false;
  const filter = (event: MouseEvent) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail <= 1) {
      wasRepeatable = Boolean(button?.closest(".repeatable"));
    } else if (button && !wasRepeatable) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", filter, { capture: true });
}
