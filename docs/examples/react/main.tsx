import { StrictMode, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import type { Scene } from "stickstage";
import type { StickStageElement } from "stickstage/element";
import "stickstage/react";

// Outside the component, since each new object would load the scene again.
const scene: Scene = {
  stickmen: [{ id: "ann", position: [0, 0], actions: [{ type: "say", text: "Hello, React" }] }],
};

function App() {
  const player = useRef<StickStageElement>(null);
  const [falls, setFalls] = useState(0);
  const trip = () => void player.current?.stage?.enqueue("ann", { type: "ragdoll" });
  return (
    <>
      <stick-stage
        ref={player}
        scene={scene}
        autoplay
        alt="Ann"
        onstage-event={({ detail }) => detail.type === "ragdolled" && setFalls((n) => n + 1)}
      />
      <p>
        <button onClick={trip}>Trip Ann</button> Falls: {falls}
      </p>
    </>
  );
}

createRoot(document.querySelector("main")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
