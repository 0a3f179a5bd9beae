// The element's inside: the canvas, and a notice for errors.

// The canvas takes no pointer events, so that they all land on the element.
const STYLE = `
:host { display: block; position: relative; aspect-ratio: 16 / 9; }
:host([hidden]) { display: none; }
:host([interactive]) { touch-action: none; user-select: none; -webkit-user-select: none; }
canvas { position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none; }
p {
  position: absolute; inset: auto 0 0; box-sizing: border-box; max-height: 100%; overflow: auto;
  margin: 0; padding: 0.75em 1em; font: 14px/1.4 system-ui, sans-serif; overflow-wrap: anywhere;
  color: #7a1410; background: #fdecea; user-select: text; -webkit-user-select: text;
}
p:empty { display: none; }
`;

/** Returns the notice, which shows while it has text. */
export function buildShadow(host: HTMLElement, canvas: HTMLCanvasElement): HTMLElement {
  // Unlike a <style>, a constructed sheet needs no leave from the page's content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.setAttribute("part", "error");
  canvas.setAttribute("role", "img");

  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  root.append(canvas, notice);
  return notice;
}
