// The functions of imports.h. web/player supplies `gl`, `rasteriser`, `images` and `canvas2d`.
addToLibrary({
  page_measure_line__deps: ["$UTF8ToString"],
  page_measure_line: (_context, line, size, bold) =>
    Module["rasteriser"].measure(UTF8ToString(line), size, bold),

  $floatsAt: (address, count) => new Float32Array(HEAPU8.buffer, address, count),

  page_find_image__deps: ["$UTF8ToString", "$floatsAt"],
  page_find_image: (_context, name, shape) =>
    Module["images"].find(UTF8ToString(name), floatsAt(shape, 1)),

  page_upload__deps: ["$UTF8ToString", "$GL"],
  page_upload: (handle, round, line, size, bold, color, x, y, width, height) => {
    const image = Module["images"].get(handle);
    const job = { image, round, line: UTF8ToString(line), size, bold, color, x, y, width, height };
    Module["rasteriser"].upload(GLctx, job);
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

  page_clear__deps: ["$floatsAt"],
  page_clear: (color, crop) => Module["canvas2d"].clear(color, crop && floatsAt(crop, 4)),

  page_capsule: (color, fromX, fromY, toX, toY, radius) =>
    Module["canvas2d"].capsule(color, fromX, fromY, toX, toY, radius),

  page_polygon__deps: ["$floatsAt"],
  page_polygon: (color, corners, count) =>
    Module["canvas2d"].polygon(color, floatsAt(corners, 2 * count)),

  page_text__deps: ["$UTF8ToString"],
  page_text: (color, line, size, bold, x, y, angle) =>
    Module["canvas2d"].text(color, UTF8ToString(line), size, bold, x, y, angle),

  page_gradient__deps: ["$floatsAt"],
  page_gradient: (above, below, corners) =>
    Module["canvas2d"].gradient(above, below, floatsAt(corners, 4)),

  page_patch__deps: ["$floatsAt"],
  page_patch: (color, handle, round, points) =>
    Module["canvas2d"].patch(color, Module["images"].get(handle), round, floatsAt(points, 6)),
});
