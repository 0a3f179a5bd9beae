// Canvases for Node that show nothing, so that the player can be timed without a browser.

const nothing = () => {};

// Whatever else is asked of it is a function that does nothing, or a constant.
const lenient = (known) =>
  new Proxy(known, { get: (own, key) => (own[key] ??= /^[A-Z]/.test(String(key)) ? 0 : nothing) });

function webgl(canvas) {
  const made = () => ({});
  const count = () => canvas.drawCalls++;
  return lenient({
    canvas,
    createBuffer: made,
    createProgram: made,
    createShader: made,
    createTexture: made,
    getUniformLocation: made,
    getError: () => 0,
    getParameter: () => 4096,
    getProgramParameter: (_program, name) => Number(name === 0x8b82), // LINK_STATUS
    getShaderParameter: () => 1,
    getSupportedExtensions: () => [],
    drawArrays: count,
    drawElements: count,
  });
}

function flat(canvas) {
  return lenient({
    canvas,
    measureText: (line) => ({ width: 8 * line.length }),
    getImageData: (_x, _y, width, height) => ({ data: new Uint8ClampedArray(4 * width * height) }),
  });
}

/** It counts its WebGL draw calls. */
export function blindCanvas() {
  const canvas = { width: 1, height: 1, drawCalls: 0 };
  const contexts = { webgl: webgl(canvas), "2d": flat(canvas) };
  return Object.assign(canvas, { getContext: (type) => contexts[type] });
}

globalThis.OffscreenCanvas ??= function () {
  return blindCanvas();
};
