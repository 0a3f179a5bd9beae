// Runs before the sandbox, as a plain script that an old browser can still parse.
import { tooOld } from "../player/browsers.js";

// The newest features that the sandbox cannot do without.
const isRecent = "popover" in document.body && CSS.supports("color", "light-dark(red, red)");

if (!isRecent) {
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.style.cssText = "margin: 2em; font: 18px/1.5 sans-serif";
  notice.textContent = tooOld("Chrome or Edge 123, Firefox 125 or Safari 17.5");
  document.body.textContent = "";
  document.body.appendChild(notice);
}
