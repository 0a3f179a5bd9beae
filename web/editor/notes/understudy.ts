// A worker that rehearses each scene that it is sent, and answers with the notes.
import { createStage, type Scene } from "stickstage";

const ready = createStage({ record: false });

addEventListener("message", ({ data }: MessageEvent<Scene>) => {
  void ready
    .then((stage) => {
      stage.load(data);
      return stage.rehearse().notes;
    })
    // The page's own stage meets the same trouble, and shows it.
    .catch(() => [])
    .then((notes) => postMessage(notes));
});
