// Records a line with the microphone: for a figure to say, for a card that it says already, or as narration.
import { html, nothing } from "lit";
import { Mic, Square } from "lucide";
import { icon } from "../buttons.js";
import { Dialog } from "../dialogs/dialog.js";
import { dropdown, textBox } from "../forms/controls.js";
import { faultNote } from "../forms/form.js";
import { row } from "../forms/rows.js";
import { addAsset } from "../model/files.js";
import { type Json, textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { addCard } from "../story/new-cards.js";
import { soundAsset } from "./sounds.js";

const LONGEST_SECONDS = 120;
const BITS_A_SECOND = 48_000;
const REFUSALS: Record<string, string> = {
  NotAllowedError: "The microphone is blocked. Allow it for this page, and try again.",
  NotFoundError: "No microphone was found.",
  TypeError: "A browser gives the microphone only to a page on https or on localhost.",
};

class RecordDialog extends Dialog {
  protected readonly heading = "Record a line";
  /** The `say` card that it is for. */
  #card: number | undefined;
  /** Empty for a narrator. */
  #actor = "";
  #words = "";
  #recorder: MediaRecorder | "asking" | undefined;
  #began = 0;
  /** The latest recording, which waits here until it is kept. */
  #asset: Json | undefined;
  #fault: string | undefined;

  protected override get isAtRisk(): boolean {
    return this.#asset !== undefined || this.#recorder instanceof MediaRecorder;
  }

  override open(card?: number): void {
    const { directing, player, story } = this.studio!;
    const order = story.cards[card ?? -1]?.main.order;
    player.pause();
    [this.#card, this.#fault] = [card, undefined];
    this.#actor = order?.actor ?? directing.selected?.id ?? "";
    this.#words = textOf(order?.text) || directing.speech || this.#words;
    super.open();
  }

  protected override closed(): void {
    super.closed();
    this.#stop();
  }

  protected content(studio: Studio) {
    const isOn = this.#recorder instanceof MediaRecorder;
    const cast = studio.building.things.filter(({ sort }) => sort === "stickman");
    const voices = [
      ...cast.map(({ id }) => ({ value: id, label: id })),
      { value: "", label: "A narrator" },
    ];
    const choose = (actor: string) => {
      this.#actor = actor;
      this.requestUpdate();
    };
    const words = textBox(
      { label: "Words", placeholder: "For the balloon" },
      this.#words,
      (text) => (this.#words = text),
    );
    const seconds = Math.floor((performance.now() - this.#began) / 1000);
    return html`<div class="body scrolls">
        ${this.#card === undefined ? row("Who", "", dropdown({ label: "Who speaks" }, voices, this.#actor, choose)) : nothing}
        ${this.#actor ? row("Words", "", words) : nothing}
        <div class="actions recording">
          <button
            class=${isOn ? "on" : ""}
            autofocus
            @click=${() => (this.#recorder ? this.#stop() : this.#record())}
          >
            ${icon(isOn ? Square : Mic)}${isOn ? "Stop" : this.#asset ? "Record again" : "Record"}
          </button>
          ${isOn ? html`<span class="clock" role="timer">Recording, ${seconds} s</span>` : nothing}
          ${this.#asset && !isOn ? html`<audio controls aria-label="The recording" src=${textOf(this.#asset.src)}></audio>` : nothing}
        </div>
        ${faultNote(this.#fault)}
      </div>
      <div class="actions footer">
        <span class="spring help">It stays in the scene, and nothing is uploaded.</span>
        <button
          class="primary"
          aria-disabled=${!this.#asset || isOn}
          @click=${() => isOn || this.#keep(studio)}
        >
          Keep the line
        </button>
      </div>`;
  }

  async #record(): Promise<void> {
    [this.#recorder, this.#fault] = ["asking", undefined];
    let stream: MediaStream | undefined;
    try {
      stream = await navigator.mediaDevices.getUserMedia({ audio: true });
      // The dialog may have closed while the browser asked.
      if (this.#recorder === "asking") this.#asset = (await this.#listen(stream)) ?? this.#asset;
    } catch (error) {
      const { name, message } = error as Error;
      this.#fault = REFUSALS[name] ?? `The microphone cannot be used: ${message}`;
    }
    for (const track of stream?.getTracks() ?? []) track.stop();
    this.#recorder = undefined;
    this.requestUpdate();
  }

  async #listen(stream: MediaStream): Promise<Json | undefined> {
    const recorder = (this.#recorder = new MediaRecorder(stream, {
      audioBitsPerSecond: BITS_A_SECOND,
    }));
    const recorded = new Promise<BlobEvent>((resolve) => (recorder.ondataavailable = resolve));
    const clock = setInterval(() => this.requestUpdate(), 500);
    const limit = setTimeout(() => this.#stop(), 1000 * LONGEST_SECONDS);
    this.#began = performance.now();
    recorder.start();
    this.requestUpdate();
    const { data } = await recorded;
    clearInterval(clock);
    clearTimeout(limit);
    const asset = await soundAsset(new Blob([data], { type: data.type.split(";")[0] }));
    if (!asset) this.#fault = "Nothing was recorded. Try again.";
    return asset;
  }

  #stop(): void {
    if (this.#recorder instanceof MediaRecorder) this.#recorder.stop();
    else this.#recorder = undefined;
  }

  #keep(studio: Studio): void {
    if (!this.#asset) return;
    const [actor, text, card, gesture] = [
      this.#actor,
      this.#words.trim() || "…",
      this.#card,
      Symbol(),
    ];
    const name = addAsset(studio, `${actor || "narrator"} line`, this.#asset, gesture);
    this.close();
    if (!name) return;
    [this.#asset, this.#words] = [undefined, ""];
    if (studio.directing.speech.trim() === text) studio.directing.change({ speech: "" });
    if (card !== undefined) {
      studio.attempt(() =>
        studio.story.change(card, "main", { text, sound: name, duration: undefined }, { gesture }),
      );
    } else {
      const order = actor
        ? { actor, type: "say", text, sound: name }
        : { type: "sound", name, narration: true };
      addCard(studio, "Record a line", order, gesture);
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "record-dialog": RecordDialog;
  }
}

customElements.define("record-dialog", RecordDialog);
