// Autosaved scenes. Each has a record of its own, so that opening one never touches another, and
// its assets are written once, apart from it. A deleted one waits in the bin for a while.
import { dataAt, sourcesIn, withAddresses, withSources } from "./assets.js";
import { type Autosaved, database, isFull, newId, tellOtherTabs } from "./database.js";
import { dropWaiting, follows, listWaiting, readWaiting } from "./waiting.js";

const MS_A_DAY = 86_400_000;

export const DAYS_IN_THE_BIN = 30;
export const STORAGE_CAUTION =
  "Scenes are kept only in this browser, and Safari may clear them after a week away. Save a file of any that matter.";

const assetsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);
const latestFirst = (a: Autosaved, b: Autosaved) => b.savedAt - a.savedAt;
const allRecords = async () => (await database()).getAll("scenes");

/** One transaction, so that what is given up to make room goes only if that has helped. */
async function putInPlaceOf(ours: Autosaved, givenUp: string[]): Promise<Autosaved> {
  const transaction = (await database()).transaction(["scenes", "assets"], "readwrite");
  const [scenes, assets] = [transaction.objectStore("scenes"), transaction.objectStore("assets")];
  const work = async () => {
    for (const id of givenUp) await Promise.all([scenes.delete(id), assets.delete(assetsOf(id))]);
    const theirs = await scenes.get(ours.id);
    if (theirs?.writer === ours.writer && theirs.savedAt > ours.savedAt) return theirs;
    const record = !theirs || follows(ours, theirs) ? ours : { ...ours, id: newId() };
    const wanted = sourcesIn(record.scene).filter((src) => src.startsWith("blob:"));
    const there = (await assets.getAllKeys(assetsOf(record.id))).map(([, src]) => src);
    for (const src of there) if (!wanted.includes(src)) await assets.delete([record.id, src]);
    for (const src of new Set(wanted.filter((each) => !there.includes(each)))) {
      const data = dataAt(src) ?? (await assets.get([ours.id, src]));
      if (data) await assets.put(data, [record.id, src]);
    }
    await scenes.put(record);
    return record;
  };
  const working = work();
  // A request that fails has aborted it already, and a call that throws has not.
  working.catch(() => transaction.abort()).catch(() => undefined);
  await Promise.allSettled([working, transaction.done]);
  if (transaction.error) throw transaction.error;
  return (await Promise.all([working, transaction.done]))[0];
}

/**
 * Returns what is stored. Where another tab has written the scene since, both versions stay, and
 * this one has a new id. Rejects where storage is blocked, or full even with the bin emptied.
 */
export async function putAutosaved(record: Autosaved, givenUp: string[] = []): Promise<Autosaved> {
  try {
    const stored = await putInPlaceOf(record, givenUp);
    dropWaiting(record.id, stored);
    tellOtherTabs();
    return stored;
  } catch (error) {
    const isSpare = ({ id, isDeleted }: Autosaved) =>
      isDeleted && id !== record.id && !givenUp.includes(id);
    const oldest = isFull(error) && (await allRecords()).sort(latestFirst).findLast(isSpare);
    if (!oldest) throw error;
    return putAutosaved(record, [...givenUp, oldest.id]);
  }
}

/** What the database will not take stays where it is, and still opens from there. */
async function carryOver(): Promise<void> {
  for (const record of listWaiting()) await putAutosaved(record).catch(() => undefined);
}

/** The latest first, those in the bin too. Their assets are not read. */
export async function listAutosaved(): Promise<Autosaved[]> {
  await carryOver();
  const all = [...(await allRecords().catch(() => [])), ...listWaiting()];
  const isStale = ({ isDeleted, savedAt }: Autosaved) =>
    isDeleted && Date.now() - savedAt > DAYS_IN_THE_BIN * MS_A_DAY;
  for (const { id } of all.filter(isStale)) await deleteForGood(id).catch(() => undefined);
  const byId = new Map(all.filter((each) => !isStale(each)).map((each) => [each.id, each]));
  return [...byId.values()].sort(latestFirst);
}

/** Without its assets. Rejects where storage is blocked. */
export async function findAutosaved(id: string): Promise<Autosaved | undefined> {
  return readWaiting(id) ?? (await database()).get("scenes", id);
}

export async function withAssets(record: Autosaved): Promise<Autosaved> {
  const data = new Map<string, string | undefined>();
  for (const src of sourcesIn(record.scene).filter((each) => each.startsWith("blob:"))) {
    data.set(src, dataAt(src) ?? (await (await database()).get("assets", [record.id, src])));
  }
  const scene = await withAddresses(withSources(record.scene, (src) => data.get(src)));
  return { ...record, scene };
}

export async function deleteForGood(id: string): Promise<void> {
  const transaction = (await database()).transaction(["scenes", "assets"], "readwrite");
  await Promise.all([
    transaction.objectStore("scenes").delete(id),
    transaction.objectStore("assets").delete(assetsOf(id)),
    transaction.done,
  ]);
  tellOtherTabs();
}

export const setDeleted = (record: Autosaved, isDeleted: boolean) =>
  putAutosaved({ ...record, isDeleted, savedAt: Date.now() });
