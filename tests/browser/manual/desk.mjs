// Where the reader of one page works: a scratch folder with the player, the program and the
// examples in it, the scene that the page last gave, and the web page that it last gave.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";

// Nothing listens there: the browser's requests are answered from the folder.
const SITE = "http://localhost/";

export class Desk {
  folder = mkdtempSync(join(tmpdir(), "stickstage-manual-"));
  scene;
  sceneFile;
  page;
  #browser;
  #servers = [];
  #options = {
    cwd: this.folder,
    env: {
      ...process.env,
      PATH: resolve("build/native") + delimiter + process.env.PATH,
      SDL_VIDEODRIVER: "dummy",
    },
  };

  constructor(browser) {
    this.#browser = browser;
    for (const place of [".", "dist"])
      cpSync("dist", join(this.folder, place), { recursive: true });
    for (const name of ["assets", "docs", "examples"].filter(existsSync)) {
      cpSync(name, join(this.folder, name), { recursive: true });
    }
    for (const [name, target] of [
      ["build/native/stickstage", "build/native/stickstage"],
      ["node_modules/stickstage", "."],
    ]) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      symlinkSync(resolve(target), join(this.folder, name));
    }
    this.forgetScene();
    this.save("scene.json", JSON.stringify(this.scene));
  }

  forgetScene() {
    this.sceneFile = undefined;
    this.scene = {
      stickmen: [
        { id: "ann", position: [0, 0] },
        { id: "bob", position: [4, 0] },
      ],
      props: [{ id: "ball", kind: "ball", position: [2, 0.12] }],
    };
  }

  save(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  /** `output` is standard output and standard error together. */
  shell(command) {
    const { status, stdout } = spawnSync("bash", ["-ec", `exec 2>&1\n${command}`], {
      ...this.#options,
      encoding: "utf8",
      timeout: 100_000,
    });
    return { status, output: stdout };
  }

  /** Starts a `stickstage serve` or `play` on a free port, and gives the line that it prints. */
  async serve(command) {
    const call = `exec ${command.replace(/ --port[ =]\d+| +#.*/g, "")} --port 0`;
    const server = spawn("bash", ["-c", call], this.#options);
    this.#servers.push(server);
    const [first] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
    return String(first);
  }

  /** The page's `faults` collects exceptions and missing files, and its `printed` what it logs. */
  async open(html) {
    await this.page?.close();
    const page = (this.page = await (await this.#browser()).newPage());
    Object.assign(page, { faults: [], printed: [] });
    page.on("pageerror", (error) => page.faults.push(error.message));
    page.on("console", (message) => page.printed.push(message.text()));
    await page.route("**/*", (route) => {
      const url = route.request().url();
      const path = join(this.folder, new URL(url).pathname);
      if (url.startsWith(SITE) && existsSync(path)) return route.fulfill({ path });
      if (!url.endsWith("/favicon.ico")) page.faults.push(`there is no ${url}`);
      return route.abort();
    });
    this.save("snippet.html", `<!doctype html><meta charset="utf-8">\n${html}`);
    await page.goto(`${SITE}snippet.html`);
    return page;
  }

  async clear() {
    await this.page?.close();
    for (const server of this.#servers) server.kill();
    rmSync(this.folder, { recursive: true });
  }
}
