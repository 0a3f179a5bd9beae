// Share links: a whole scene in a URL's fragment, as `#scene=VERSION.LENGTH.DATA`. DATA is the
// scene's JSON, deflated (with zlib's checksum) and in base64url; LENGTH counts its characters.
import { TOO_OLD_TO_PLAY } from "./browsers.js";
import { StageError } from "./error.js";
import { isRecord, jsonBytes } from "./input.js";
import { decodeText } from "./stickstage.js";
import type { SceneSource } from "./types.js";

const KEY = "scene";
const VERSION = 1;
/** The engine's own limit on a scene. */
const MOST_MEGABYTES = 16;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

function tooLarge(): StageError {
  return new StageError("too_large", `a link's scene is limited to ${MOST_MEGABYTES} MB`);
}

function cutOff(): StageError {
  return new StageError("link_cut_off", "this link is cut off; copy the whole of it again");
}

function damaged(): StageError {
  return new StageError("link_damaged", "this link is damaged; copy it again");
}

/** Stops as soon as the output passes the limit, so a small link cannot fill the memory. */
async function pump(bytes: Uint8Array, through: GenericTransformStream): Promise<Uint8Array> {
  // A browser inflates each chunk whole, and deflate packs at most about 1,000 bytes into one.
  const chunkSize = 1024;
  let sent = 0;
  const source = new ReadableStream<Uint8Array>({
    pull(controller) {
      if (sent < bytes.length) controller.enqueue(bytes.slice(sent, (sent += chunkSize)));
      else controller.close();
    },
  });
  const reader = source.pipeThrough<Uint8Array<ArrayBuffer>>(through).getReader();
  const chunks = [];
  for (let size = 0, next; !(next = await reader.read()).done;) {
    chunks.push(next.value);
    if ((size += next.value.length) > MOST_BYTES) {
      await reader.cancel();
      throw tooLarge();
    }
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** Empty for a link that was cut before its data began. */
function payloadOf(link: string | URL): string | null {
  const text = String(link);
  // Mail scanners and chat apps escape the "=", some of them twice.
  const fragment = text.slice(text.indexOf("#") + 1).replace(/%(25)*3D/i, "=");
  const isCutInKey = fragment !== "" && KEY.startsWith(fragment.replace(/%[235]*$/, ""));
  return isCutInKey ? "" : new URLSearchParams(fragment).get(KEY);
}

/** Returns a fragment, with its "#", to put after the address of the sandbox or of embed.html. */
export async function encodeShare(scene: SceneSource): Promise<string> {
  const given = jsonBytes(scene, "a scene");
  const isFile = typeof scene !== "string" && !isRecord(scene);
  const bytes = isFile ? new TextEncoder().encode(await decodeText(given)) : given;
  if (bytes.length > MOST_BYTES) throw tooLarge();
  const data = toBase64Url(await pump(bytes, new CompressionStream("deflate")));
  // Markdown and chat apps leave closing punctuation out of a link. Readers stop at LENGTH.
  const guard = /[-_]$/.test(data) ? "0" : "";
  return `#${KEY}=${VERSION}.${data.length}.${data}${guard}`;
}

/** Whether a link, or its fragment, claims to hold a scene. */
export function isShare(link: string | URL): boolean {
  return payloadOf(link) !== null;
}

/** Takes a link or its fragment. Returns the scene's JSON text, which a stage has yet to check. */
export async function decodeShare(link: string | URL): Promise<string> {
  const payload = payloadOf(link);
  if (payload === null && String(link).endsWith("#")) throw cutOff();
  if (payload === null) throw new StageError("no_scene", "this link holds no scene");
  if (Number.parseInt(payload) > VERSION) {
    throw new StageError("newer_version", "this link was made by a newer Stickstage");
  }
  // Mail wraps long lines, and a sentence's full stop may follow the data.
  const [, length, data] = /^1\.(\d+)\.(.*)/.exec(payload.replace(/\s/g, "")) ?? [];
  if (data === undefined) throw /^(1(\.\d*)?)?$/.test(payload) ? cutOff() : damaged();
  if (data.length < Number(length)) throw cutOff();
  if (!globalThis.DecompressionStream) throw new StageError("old_browser", TOO_OLD_TO_PLAY);
  try {
    const packed = fromBase64Url(data.slice(0, Number(length)));
    const bytes = await pump(packed, new DecompressionStream("deflate"));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof StageError ? error : damaged();
  }
}
