// Far enough ahead that a scene has loaded and drawn by the time that it is scrolled to.
const NEAR = "300px";

/** Whether an element is near the viewport, and whether anybody can see it. */
export class Presence {
  isNear = false;
  #isInView = false;

  get isSeen(): boolean {
    return this.#isInView && !document.hidden;
  }

  watch(element: Element, signal: AbortSignal, onChange: () => void): void {
    const observe = (options: IntersectionObserverInit, note: (inside: boolean) => void) => {
      const observer = new IntersectionObserver((entries) => {
        if (signal.aborted) return;
        note(entries.at(-1)!.isIntersecting);
        onChange();
      }, options);
      observer.observe(element);
      signal.addEventListener("abort", () => observer.disconnect());
    };
    // The second margin is for the scrolling boxes between the element and the viewport.
    const margins = { rootMargin: NEAR, scrollMargin: NEAR };
    observe(margins, (inside) => (this.isNear = inside));
    observe({}, (inside) => (this.#isInView = inside));
    document.addEventListener("visibilitychange", onChange, { signal });
    signal.addEventListener("abort", () => (this.isNear = this.#isInView = false));
  }
}
