// What the sound tests share: a tune that tells the time, and an ear on the page's loudspeaker.
import { execFileSync } from "node:child_process";

export const ffmpeg = (words, input) =>
  execFileSync("ffmpeg", ["-loglevel", "error", ...words], { input, maxBuffer: 2 ** 28 });

/** In its second n, from 0, it is a tone of 500 + 250 n hertz. */
export function tune(seconds, format = "wav") {
  const source = `aevalsrc=0.25*sin((500+250*floor(t))*2*PI*t):d=${seconds}:s=22050`;
  const bytes = ffmpeg(["-f", "lavfi", "-i", source, "-f", format, "-"]);
  return { src: `data:audio/${format};base64,${bytes.toString("base64")}`, duration: seconds };
}

/** For a page's `init`. There, `hear()` gives the peak and that second, and `starts` counts sounds. */
export function listen() {
  Object.assign(window, { contexts: 0, starts: 0 });
  let ear;
  for (const name of ["AudioContext", "OfflineAudioContext"]) {
    window[name] = new Proxy(window[name], {
      construct: (Context, options) => (window.contexts++, new Context(...options)),
    });
  }
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode)
      connect.call(this, (ear ??= new AnalyserNode(this.context, { smoothingTimeConstant: 0 })));
    return connect.call(this, to);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.starts++;
    start.apply(this, times);
  };
  window.hear = () => {
    if (!ear) return { peak: 0 };
    const [wave, bands] = [new Float32Array(2048), new Float32Array(1024)];
    ear.getFloatTimeDomainData(wave);
    ear.getFloatFrequencyData(bands);
    const hertz = (bands.indexOf(Math.max(...bands)) * ear.context.sampleRate) / 2048;
    const peak = Math.max(...wave.map(Math.abs));
    return { peak, second: peak > 0.1 ? Math.abs(Math.round((hertz - 500) / 250)) : undefined };
  };
}

export const untilHeard = (page, second) =>
  page.waitForFunction((second) => window.hear().second === second, second);
export const untilSilent = (page) => page.waitForFunction(() => window.hear().peak < 0.001);
