// The text of a standalone page. It needs no DOM, so the MCP server writes the same.
import type { Scene } from "stickstage";

/** What the page holds for standalone.ts. */
export interface Show {
  scene: Scene;
  /** Seconds. */
  start: number;
  interactive: boolean;
}

const asText = (text: string) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** `player` is the text of standalone.js. */
export function pageMarkup(
  show: Show,
  { width, height }: { width: number; height: number },
  player: string,
): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${asText(show.scene.title || "Stickstage")}</title>
<style>
  body { display: grid; place-items: center; min-height: 100dvh; margin: 0; }
  stick-stage {
    width: min(${width}px, 100vw, 100dvh * ${width} / ${height});
    aspect-ratio: ${width} / ${height};
    max-height: 100dvh;
    background: #fff;
  }
</style>
<body>
<noscript>This animation needs JavaScript.</noscript>
<script type="application/json" id="show">${JSON.stringify(show).replaceAll("<", "\\u003c")}</script>
<script type="module">${player}</script>
</html>
`;
}
