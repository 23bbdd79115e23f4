// What is too large or too rich for localStorage. Storage can be full or switched off, and then these reject.

// A database with one store, which keeps the latest records.
export function shelf(database, name, mostKept = 30) {
  // Resolves to the result of the request that `use` makes.
  const transact = (mode, use) =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open(database);
      opening.onupgradeneeded = () => opening.result.createObjectStore(name).createIndex("time", "time");
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        const transaction = opening.result.transaction(name, mode);
        const request = use(transaction.objectStore(name));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
        opening.result.close();
      };
    });
  return {
    find: (key) => transact("readonly", (store) => store.get(key)),
    keep: (key, record) =>
      transact("readwrite", (store) => {
        const request = store.put({ ...record, time: Date.now() }, key);
        store.index("time").getAllKeys().onsuccess = ({ target }) => target.result.slice(0, -mostKept).forEach((old) => store.delete(old));
        return request;
      }),
  };
}
