// The dialog's look. Its colours and sizes are the variables of the sandbox's theme.
import { css } from "lit";

export const DIALOG_STYLE = css`
  * {
    box-sizing: border-box;
  }
  :focus-visible,
  .kinds label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  dialog {
    width: min(520px, 100vw - 20px);
    max-width: none;
    max-height: calc(100dvh - 20px);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 12px;
    color: var(--ink);
    background: var(--card);
    box-shadow: var(--shadow);
  }
  dialog::backdrop {
    background: #0006;
  }
  form,
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
  form {
    padding: 16px 18px 0;
  }
  fieldset,
  figure,
  h2,
  p {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  h2 {
    font-size: 16px;
    font-weight: 650;
  }
  small {
    font-size: 12px;
    color: var(--soft);
  }

  .kinds {
    display: grid;
    grid-template-columns: repeat(5, auto);
    gap: 8px;
  }
  .kinds label {
    position: relative;
    display: grid;
    padding: 7px 10px;
    border: 1px solid var(--edge);
    border-radius: 8px;
  }
  .kinds label:has(:checked) {
    border-color: var(--accent);
    color: var(--accent);
    background: var(--tint);
  }
  .kinds b {
    font-weight: 600;
  }
  .kinds input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  @media (max-width: 480px) {
    .kinds {
      grid-template-columns: repeat(3, auto);
    }
  }

  figure {
    display: flex;
    align-items: center;
    justify-content: center;
    height: min(250px, 50vw, 34dvh);
    padding: 10px;
    border-radius: 8px;
    background: var(--well);
  }
  canvas {
    max-width: 100%;
    max-height: 100%;
    background: #fff;
    box-shadow: 0 0 0 1px var(--line);
  }
  canvas.see-through {
    background: repeating-conic-gradient(#e4e4e7 0 25%, #fff 0 50%) 0 0 / 16px 16px;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 10px 8px;
    font-size: 13px;
  }
  .fields label {
    display: grid;
    gap: 3px;
    align-content: end;
  }
  .fields .check {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 7px;
    min-height: 24px;
  }
  select,
  button,
  [type="number"] {
    min-width: 0;
    height: var(--control);
    padding: 0 8px;
    border: 1px solid var(--edge);
    border-radius: 8px;
    font: inherit;
    color: inherit;
    background: var(--card);
  }
  /* Phones zoom in on a field whose text is any smaller. */
  @media (pointer: coarse) {
    select,
    [type="number"] {
      font-size: 16px;
    }
  }
  fieldset:disabled :is(.kinds, .fields) {
    opacity: 0.55;
  }

  [role="alert"],
  [role="note"] {
    padding: 6px 10px;
    border-radius: 6px;
    font-size: 13px;
    overflow-wrap: anywhere;
    color: var(--danger);
    background: var(--danger-tint);
  }
  [role="note"] {
    color: inherit;
    background: var(--tint);
  }
  footer {
    position: sticky;
    bottom: 0;
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 0 -18px;
    padding: 12px 18px;
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  progress {
    flex: 100;
    min-width: 0;
  }
  [role="status"] {
    flex: 1;
    font-size: 13px;
    overflow-wrap: anywhere;
    color: var(--soft);
  }
  button {
    flex: none;
    min-width: 76px;
    font-size: 13px;
    cursor: pointer;
  }
  .primary {
    border-color: transparent;
    font-weight: 600;
    color: var(--on-accent);
    background: var(--accent);
  }
  [aria-disabled="true"] {
    opacity: 0.4;
    cursor: default;
  }
`;
