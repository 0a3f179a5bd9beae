// Puts each popover by the button that opens it. CSS anchors would, but not in every browser.
import { clamp } from "./model/geometry.js";

const GAP = 6;

function place(menu: HTMLElement): void {
  const button = document.querySelector(`[popovertarget="${menu.id}"]`)?.getBoundingClientRect();
  if (!button) return;
  const { offsetWidth: width, offsetHeight: height } = menu;
  const fitsBelow = button.bottom + height + 2 * GAP < innerHeight;
  const top = fitsBelow ? button.bottom + GAP : button.top - GAP - height;
  menu.style.left = `${clamp(button.right - width, GAP, innerWidth - width - GAP)}px`;
  menu.style.top = `${Math.max(GAP, top)}px`;
}

export function placeMenus(): void {
  const placeSoon = ({ target }: Event) => {
    // It has no size until it shows.
    if (target instanceof HTMLElement && target.popover) requestAnimationFrame(() => place(target));
  };
  addEventListener("beforetoggle", placeSoon, { capture: true });
}
