// The player's photos, as pixels in IndexedDB. A name is a hash of its pixels, so two tabs that write
// one name write the same thing.

import type { Picture } from "../../lib/puzzle/image/picture.ts";

const STORE = "photos";

/** Photos that the browser would not keep. They last for this visit. */
const unsaved = new Map<string, Picture>();

/** Runs one transaction. Where storage is full or blocked, the result is `undefined`. */
function transact<T>(
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T | undefined> {
  const opened = new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open("gridgames.puzzle", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  return opened.then((database) =>
    new Promise<T>((resolve, reject) => {
      const transaction = database.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
    }).finally(() => database.close())
  ).catch(() => undefined);
}

/** Keeps a photo unless it is already kept, and returns whether it will outlast a reload. */
export async function keepPhoto(name: string, picture: Picture): Promise<boolean> {
  unsaved.set(name, picture);
  const kept = await transact("readonly", (store) => store.getKey(name)) ??
    await transact("readwrite", (store) => store.put(picture, name));
  if (kept) unsaved.delete(name);
  return Boolean(kept);
}

export async function recallPhoto(name: string): Promise<Picture | undefined> {
  return unsaved.get(name) ?? await transact("readonly", (store) => store.get(name));
}

/** Drops every photo that is not in use. */
export function forgetPhotos(isInUse: (name: string) => boolean): void {
  for (const name of unsaved.keys()) if (!isInUse(name)) unsaved.delete(name);
  transact("readwrite", (store) => {
    const names = store.getAllKeys();
    names.onsuccess = () => {
      for (const name of names.result) if (!isInUse(String(name))) store.delete(name);
    };
    return names;
  });
}
