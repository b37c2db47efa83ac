// @ts-check
// The teacher's things, in IndexedDB. The tutor cannot wait for a read, so they are all held in memory too.

const NAME = "chess-tutor";
const STORE = "files";
const RETRY_AFTER = 5000;

/** @type {Map<string, string>} */
const records = new Map();
/** The keys whose records the database does not have yet. */
const unsaved = new Set();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {unknown} Why the database cannot be opened or written, while that is so. */
let failure;
let isSaving = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {unknown} cause Nothing, once all is well again. */
function report(cause) {
  failure = cause;
  document.getElementById("unsaved")?.toggleAttribute("hidden", !cause);
}

/** To be called before the tutor starts. */
export async function openDatabase() {
  try {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = await result(opening);
    const store = database.transaction(STORE).objectStore(STORE);
    const [keys, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    keys.forEach((key, index) => records.set(String(key), texts[index]));
  } catch (cause) {
    database = undefined;
    return report(cause);
  }
  otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = ({ data: [key, text] }) => remember(key, text);
  addEventListener("beforeunload", (event) => (unsaved.size > 0 || isSaving) && event.preventDefault());
}

/**
 * @param {string} key
 * @param {string | undefined} text
 */
function remember(key, text) {
  if (text === undefined) records.delete(key);
  else records.set(key, text);
}

/** Writes all that is unsaved in one transaction, so that a change is kept whole or not at all. */
async function save() {
  if (isSaving || !database || unsaved.size === 0) return;
  const keys = [...unsaved];
  unsaved.clear();
  isSaving = true;
  try {
    const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(STORE);
    keys.forEach((key) => (records.has(key) ? store.put(records.get(key), key) : store.delete(key)));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("aborted", "AbortError"));
    });
    report(undefined);
  } catch (cause) {
    keys.forEach((key) => unsaved.add(key));
    report(cause);
  }
  isSaving = false;
  setTimeout(save, failure ? RETRY_AFTER : 0);
}

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function getRecord(key) {
  return records.get(key);
}

/**
 * Throws while the database is failing, except to remove a record, which may make room.
 * @param {string} key
 * @param {string | undefined} text
 */
export function setRecord(key, text) {
  if (failure && text !== undefined) throw failure;
  remember(key, text);
  otherTabs?.postMessage([key, text]);
  unsaved.add(key);
  queueMicrotask(save);
}

/** @returns {string[]} */
export function recordKeys() {
  return [...records.keys()];
}
