// Play, pause, step, loop and speed, and what to do with a take.
import { html, nothing } from "lit";
import { Pause, Play, Repeat, SkipBack, StepBack, StepForward, Volume2, VolumeX } from "lucide";
import { TICKS_PER_SECOND } from "stickstage";
import { icon, iconButton, iconToggle } from "../buttons.js";
import { repeatable } from "../double-clicks.js";
import { dropdown } from "../forms/controls.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4].map((speed) => ({
  value: String(speed),
  label: `${speed}×`,
}));

function takeControls(studio: Studio) {
  const { document, performance } = studio;
  if (!performance.take) return nothing;
  const discard = () => {
    studio.recorder.read();
    const { take } = performance;
    document.record("Discard the take", { take: undefined });
    const run = () => document.record("Bring back the take", { take });
    const action = { label: "Bring it back", run };
    studio.notify({ text: "The take was discarded.", action });
  };
  return html`<div class="take" role="group" aria-label="Take">
    <span title="What you dragged, pressed and ordered while the scene played">Take</span>
    <button @click=${() => performance.keepTake()}>Keep</button>
    <button class="quiet" @click=${discard}>Discard</button>
  </div>`;
}

class TransportBar extends Panel {
  protected readonly topics = ["time", "playback", "take", "document"] as const;

  protected view(studio: Studio) {
    const { player, stage, transport } = studio;
    const label = player.paused ? "Play" : "Pause";
    return html`
      ${iconButton(SkipBack, "Restart", () => transport.restart())}
      <span class="wide-only"
        >${repeatable(iconButton(StepBack, "Step back", () => transport.step(-1)))}</span
      >
      <button
        class="primary play"
        aria-label=${label}
        title="${label} (Space)"
        @click=${() => transport.togglePlay()}
      >
        ${icon(player.paused ? Play : Pause)}
      </button>
      ${repeatable(iconButton(StepForward, "Step", () => transport.step(1)))}
      ${iconToggle(Repeat, "Loop", transport.isLooping, () => transport.toggleLoop())}
      ${iconToggle(player.muted ? VolumeX : Volume2, "Mute", player.muted, () => transport.toggleMute())}
      ${dropdown({ label: "Speed" }, SPEEDS, String(player.speed), (speed) => transport.setSpeed(Number(speed)))}
      <span class="clock" title="Tick ${stage.tick}"
        >${(stage.tick / TICKS_PER_SECOND).toFixed(2)} s</span
      >
      <span class="spring"></span>
      ${takeControls(studio)}
    `;
  }
}

customElements.define("transport-bar", TransportBar);
