// What is too large for localStorage is kept in one store of an IndexedDB database.

const STORE = "photos";

/** Runs one transaction. Where storage is full or blocked, the result is `undefined`. */
export function transact<T>(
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
