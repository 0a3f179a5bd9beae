// Fingers on a page, several at once, which Playwright's own touch screen cannot do.
export const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

/** `hold(...locators)` leaves exactly those under a finger each. */
export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const ids = new Map();
  let down = [];
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  async function pointOf(locator) {
    if (!ids.has(locator)) {
      const { x, y, width, height } = await locator.boundingBox();
      ids.set(locator, { id: ids.size, x: x + width / 2, y: y + height / 2 });
    }
    return ids.get(locator);
  }
  return async function hold(...locators) {
    const points = [];
    for (const locator of locators) points.push(await pointOf(locator));
    const lifted = down.filter((point) => !points.includes(point));
    if (lifted.length > 0) await send("touchEnd", lifted);
    if (points.some((point) => !down.includes(point))) await send("touchStart", points);
    down = points;
  };
}
