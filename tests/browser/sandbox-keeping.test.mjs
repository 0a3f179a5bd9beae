// Nothing is lost: autosave, other tabs, failing storage and bad links.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { encodeShare } from "../../dist/share.js";
import { limitStorage, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();
const retitle = (box, title) => box.page.getByLabel("Scene title").fill(title);
const follow = (box, fragment) => box.page.evaluate((hash) => (location.hash = hash), fragment);

async function ownScenes(box) {
  await box.button("Scenes").click();
  const titles = box.page.getByRole("list", { name: "Your scenes" }).locator("b");
  await titles.first().waitFor();
  return (await titles.allInnerTexts()).sort();
}

test("work is stored as it is done, and a link, an example or a file leaves it be", async (t) => {
  const box = await openSandbox(t, YARD);
  await box.tab("Rules");
  await box.button("Add rule").click();
  await box.field("Text").fill("Half written");
  await retitle(box, "Mine");
  await box.hasStored("Mine");

  // As after a crash: only what is in storage now, with no chance to save on the way out.
  const storageState = await box.page.context().storageState({ indexedDB: true });
  const revived = await openSandbox(t, undefined, { storageState });
  await revived.isTitled("Mine");
  assert.equal(await revived.field("Text").inputValue(), "Half written");
  await revived.page.close();

  await follow(box, await encodeShare({ title: "Theirs" }));
  await box.isTitled("Theirs");
  await box.openExample("Mascot");
  await box.drop("bare.json", '{"title": "Bare"}');
  await box.isTitled("Bare");
  await box.reload();
  await box.isTitled("Bare");
  assert.deepEqual(await ownScenes(box), ["Bare", "Mine"]);
  await box.button("Delete Mine").click();
  await box.button("Bring back “Mine”").click();
  await box.button("Mine").click();
  await box.isTitled("Mine");
});

test("two tabs that change one scene both keep their work", async (t) => {
  const first = await openSandbox(t, YARD);
  await retitle(first, "Shared");
  await first.hasStored("Shared");
  const second = await first.newTab();
  await second.isTitled("Shared");
  await retitle(second, "Second");
  await first.hasStored("Second");
  await retitle(first, "First");
  await first.reads(".notice p", "Another tab changed this scene, so yours goes on as a copy.");
  await second.reload();
  await second.isTitled("Second");
  assert.deepEqual(await ownScenes(first), ["First", "Second"]);
});

function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get });
}

for (const [init, words] of [
  [limitStorage, /storage is full/],
  [blockStorage, /blocks storage/],
]) {
  test(`the page says "${words.source}", and asks before it leaves the scene`, async (t) => {
    const box = await openSandbox(t, YARD, { init });
    await retitle(box, "Precious");
    assert.match(await box.page.locator(".notice p").innerText(), words);
    await box.button("Not autosaved").waitFor();
    await box.button("New").click();
    await box.button("Keep editing").click();
    await box.isTitled("Precious");

    await box.button("New").click();
    const download = box.page.waitForEvent("download");
    await box.button("Save a file first").click();
    assert.equal((await download).suggestedFilename(), "precious.json");
    await box.isTitled("");
  });
}

test("a link that is cut off or inflates too far says so, and the open scene stays", async (t) => {
  const path = (await encodeShare(YARD)).slice(0, -20);
  const box = await openSandbox(t, undefined, { path });
  await box.reads(
    ".notice p",
    "Cannot open the link: this link is cut off; copy the whole of it again",
  );
  await retitle(box, "Mine");
  const bomb = deflateSync(Buffer.alloc(17 * 2 ** 20, " ")).toString("base64url");
  await follow(box, `#scene=1.${bomb.length}.${bomb}`);
  await box.reads(".notice p", "Cannot open the link: a link's scene is limited to 16 MB");
  await box.isTitled("Mine");
});

test("the link is copied, and each snippet plays the scene in a page", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const box = await openSandbox(t, YARD, { permissions });
  const { page } = box;
  const copy = async (label) => {
    await box.button(label).click();
    await box.button("Copied").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await box.button("Share").click();
  assert.equal(await copy("Copy link"), await box.field("Link", page).inputValue());
  const frame = await copy("Copy snippet");
  await box.button("Element").click();
  const element = await copy("Copy snippet");

  await page.route("**/guest.html", (route) =>
    route.fulfill({ contentType: "text/html", body: frame + element }),
  );
  await page.goto(new URL("guest.html", page.url()).href);
  for (const holder of [page, page.frameLocator("iframe")]) {
    const title = await holder
      .locator("stick-stage")
      .evaluate(async ({ ready }) => (await ready).save().title);
    assert.equal(title, "Yard");
  }
});
