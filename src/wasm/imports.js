// What screen.c asks of the page. web/player/view.ts supplies `Module.lettering`.
addToLibrary({
  page_measure_line__deps: ["$UTF8ToString"],
  page_measure_line: (line, size) => Module["lettering"].measure(UTF8ToString(line), size),

  page_draw_line__deps: ["$UTF8ToString"],
  page_draw_line: (line, size, color, x, y, pixels, width, height) => {
    const job = { line: UTF8ToString(line), size, color: color >>> 0, x, y, width, height };
    HEAPU8.set(Module["lettering"].draw(job), pixels);
  },
});
