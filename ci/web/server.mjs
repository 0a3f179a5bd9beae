// A static file server for dist/, on loopback only.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const HOST = "127.0.0.1";
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".map": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};
// A page on another origin may load the player, as it may from GitHub Pages.
const USUAL_HEADERS = { "cache-control": "no-cache", "access-control-allow-origin": "*" };

async function find(address, base) {
  const path = decodeURIComponent(new URL(address, `http://${HOST}`).pathname);
  const file = join(DIST, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
  if (!path.startsWith(base) || !file.startsWith(DIST + sep)) throw new Error("outside dist/");
  return { type: TYPES[extname(file)] ?? "application/octet-stream", body: await readFile(file) };
}

function listen(server, port) {
  return new Promise((resolve, reject) => server.once("error", reject).listen(port, HOST, resolve));
}

/** Serves dist/ at the path `base`, adding `headers`. A `port` of 0, or in use, means a free one. */
export async function serveDist({ port = 0, base = "/", headers = {} } = {}) {
  const server = createServer((request, response) => {
    find(request.url, base).then(
      ({ type, body }) =>
        response.writeHead(200, { "content-type": type, ...USUAL_HEADERS, ...headers }).end(body),
      () => response.writeHead(404, { "content-type": TYPES[".txt"] }).end("Not found\n"),
    );
  });
  await listen(server, port).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    return listen(server, 0);
  });
  return {
    url: `http://${HOST}:${server.address().port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
