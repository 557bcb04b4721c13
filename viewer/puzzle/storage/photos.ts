// The player's photos, as pixels in IndexedDB. A name is a hash of its pixels, so two tabs that write
// one name write the same thing.

import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import { isPhoto } from "../../../lib/puzzle/stored/link.ts";
import { askToPersist } from "../../shared/storage.ts";
import { transact } from "./database.ts";

/** Photos that the browser would not keep. They last for this visit. */
const unsaved = new Map<string, Picture>();

/** Keeps a photo unless it is already kept, and returns whether it will outlast a reload. */
export async function keepPhoto(name: string, picture: Picture): Promise<boolean> {
  unsaved.set(name, picture);
  const kept = await transact("readonly", (store) => store.getKey(name)) ??
    await transact("readwrite", (store) => store.put(picture, name));
  if (kept) unsaved.delete(name);
  askToPersist();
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
      for (const name of names.result.map(String).filter(isPhoto)) {
        if (!isInUse(name)) store.delete(name);
      }
    };
    return names;
  });
}
