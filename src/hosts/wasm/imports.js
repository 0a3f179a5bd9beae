// The functions of imports.h. web/player supplies `gl`, `lettering` and `canvas2d`.
addToLibrary({
  page_measure_line__deps: ["$UTF8ToString"],
  page_measure_line: (_context, line, size) =>
    Module["lettering"].measure(UTF8ToString(line), size),

  page_upload_line__deps: ["$UTF8ToString", "$GL"],
  page_upload_line: (line, size, color, x, y, width, height) => {
    const job = { line: UTF8ToString(line), size, color, x, y, width, height };
    Module["lettering"].upload(GLctx, job);
  },

  page_read_number__deps: ["$UTF8ToString"],
  page_read_number: (start, end) => Number(UTF8ToString(start, end - start)),

  page_bind_gl__deps: ["$GL"],
  page_bind_gl: () => GL.makeContextCurrent(GL.registerContext(Module["gl"], { majorVersion: 1 })),

  page_unbind_gl__deps: ["$GL"],
  page_unbind_gl: () => {
    GL.deleteContext(GL.currentContext.handle);
    GL.makeContextCurrent(0);
  },

  page_clear: (color) => Module["canvas2d"].clear(color),

  page_capsule: (color, fromX, fromY, toX, toY, radius) =>
    Module["canvas2d"].capsule(color, fromX, fromY, toX, toY, radius),

  page_polygon: (color, corners, count) =>
    Module["canvas2d"].polygon(color, new Float32Array(HEAPU8.buffer, corners, 2 * count)),

  page_text__deps: ["$UTF8ToString"],
  page_text: (color, line, size, x, y) =>
    Module["canvas2d"].text(color, UTF8ToString(line), size, x, y),
});
