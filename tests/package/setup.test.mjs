// The set-up's choices on machines unlike this one, whose programs are stand-ins on a bare PATH.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as files from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const BASICS = ["bash", "cat", "chmod", "dirname", "env", "ln", "mkdir", "mktemp", "rm", "touch"];
const NOBODY = 65534;
const which = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

/** `programs` are shell scripts by name. Each call of one goes in the log. */
function machine(t, programs) {
  const home = files.mkdtempSync(join(tmpdir(), "stickstage-setup-"));
  t.after(() => files.rmSync(home, { recursive: true }));
  files.chmodSync(home, 0o777);
  files.cpSync("ci/setup", join(home, "ci/setup"), { recursive: true });
  files.mkdirSync(join(home, "bin"));
  for (const name of BASICS) files.symlinkSync(which(name), join(home, "bin", name));
  for (const [name, body] of Object.entries(programs)) {
    const script = `#!/usr/bin/env bash\necho "${name} $*" >>"$HOME/log"\n${body}\n`;
    files.writeFileSync(join(home, "bin", name), script, { mode: 0o755 });
  }
  const log = join(home, "log");
  const settings = {
    cwd: home,
    env: { HOME: home, PATH: join(home, "bin"), SHELL: which("bash") },
    encoding: "utf8",
    ...(process.getuid() === 0 && { uid: NOBODY, gid: NOBODY }),
  };
  return {
    home,
    log: () => (files.existsSync(log) ? files.readFileSync(log, "utf8") : ""),
    /** With `typed`, it runs at a terminal. */
    run(command, typed) {
      const line = `source ci/setup/builds.sh; ${command}`;
      return typed === undefined
        ? spawnSync(which("bash"), ["-c", line], settings)
        : spawnSync(which("script"), ["-qec", line, "/dev/null"], { ...settings, input: typed });
    },
  };
}

const OLD_NODE = "[[ $1 == --version ]] && echo v18.19.0";
const leavesNodeIn = (folder) =>
  `mkdir -p "${folder}"; echo 'echo v22' >"${folder}/node"; chmod +x "${folder}/node"`;

for (const [installer, body] of [
  ["npm", leavesNodeIn("$3/node_modules/.bin")],
  ["micromamba", leavesNodeIn("$7/bin")],
]) {
  test(`where Node.js is too old, ${installer} fetches a newer one, once`, (t) => {
    const { run, log } = machine(t, { node: OLD_NODE, npm: "", [installer]: body });
    for (let i = 0; i < 2; i++) assert.equal(run("use_node; node --version").stdout, "v22\n");
    assert.equal(log().match(new RegExp(`^${installer} .*node(js=|@)22$`, "gm")).length, 1);
  });
}

test("a Node.js that is new enough is used as it is", (t) => {
  const { run, log } = machine(t, { node: "", npm: "", micromamba: "" });
  assert.equal(run("use_node").status, 0);
  assert.doesNotMatch(log(), /^(npm|micromamba)/m);
});

test("a user who is not root is offered sudo at a terminal, and nowhere else", (t) => {
  const { run, log } = machine(t, { "apt-get": "", sudo: "" });
  const unattended = run("need_packages cmake");
  assert.equal(unattended.status, 1);
  assert.match(unattended.stderr, /sudo apt-get install cmake/);
  assert.equal(run("need_packages cmake", "n\n").status, 1);
  assert.equal(log(), "");
  assert.equal(run("need_packages cmake", "\n").status, 0);
  assert.match(log(), /^sudo .*apt-get install .* cmake$/m);
});

test("`prepare` builds for npm's and Yarn's installs from git, and not for the checkout's own", (t) => {
  const { run, home } = machine(t, {});
  files.cpSync("ci/prepare", join(home, "ci/prepare"));
  files.writeFileSync(join(home, "ci/build"), "echo built", { mode: 0o755 });
  const prepare = (settings) => run(`${settings} ci/prepare`).stderr;
  assert.equal(prepare("npm_config_local_prefix=/ INIT_CWD=."), "built\n");
  assert.equal(prepare("INIT_CWD=/"), "built\n");
  assert.equal(prepare("npm_config_local_prefix=. INIT_CWD=/"), "");
  assert.equal(prepare("INIT_CWD=."), "");
});
