// The oldest browsers that the player works in. docs/embedding.md has the reasons.

export const tooOld = (oldest: string) =>
  `This browser is too old for Stickstage, which needs ${oldest}, or later.`;

export const TOO_OLD_TO_PLAY = tooOld("Chrome or Edge 105, Firefox 121 or Safari 16.4");

/** It asks only for what nothing can be drawn without. */
export function canPlay(): boolean {
  return (
    "OffscreenCanvasRenderingContext2D" in globalThis &&
    "attachInternals" in HTMLElement.prototype &&
    "adoptedStyleSheets" in ShadowRoot.prototype
  );
}
