// Buttons for the keys that the scene uses, so that a game can be played by touch.
import { html, nothing } from "lit";
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type IconNode } from "lucide";
import { icon } from "../buttons.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";
import { keyInWords } from "../words/glossary.js";
import { IS_TOUCH } from "./targets.js";

const ARROWS: Record<string, IconNode> = { ArrowLeft, ArrowRight, ArrowUp, ArrowDown };

class KeyPad extends Panel {
  protected readonly topics = ["document", "rules", "workspace"] as const;

  protected view({ player, recorder, stage, workspace }: Studio) {
    const keys = IS_TOUCH && workspace.mode === "direct" ? stage.uses().buttons : [];
    if (keys.length === 0) return nothing;
    const button = (key: string) => {
      const press = ({ currentTarget, pointerId }: PointerEvent) => {
        (currentTarget as Element).setPointerCapture(pointerId);
        player.play();
        recorder.press({ type: "key", key });
      };
      const release = () => recorder.release({ type: "key", key });
      return html`<button
        aria-label="${keyInWords(key)} key"
        @pointerdown=${press}
        @pointerup=${release}
        @pointercancel=${release}
        @contextmenu=${(event: Event) => event.preventDefault()}
      >
        ${ARROWS[key] ? icon(ARROWS[key]) : keyInWords(key)}
      </button>`;
    };
    return html`<div role="group" aria-label="The scene’s keys">${keys.map(button)}</div>`;
  }
}

customElements.define("key-pad", KeyPad);
