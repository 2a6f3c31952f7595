// The browser's storage, which may be full or forbidden. The engine keeps a copy, so play goes on without it.

const PREFIX = "grid-arcade/1/";

/** The newest value of each key that the engine has yet to be sent. @type {Map<string, string | null>} */
let pendingChanges = new Map();

/**
 * @template T
 * @param {() => T} use
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    element("notice").textContent =
      "This browser's storage is full or turned off. You can play, but scores and saved games last only until you leave.";
    element("notice").hidden = false;
    return undefined;
  }
}

function readStorage() {
  const keys = withStorage(() => Object.keys(localStorage)) ?? [];
  const ours = keys.filter((key) => key.startsWith(PREFIX));
  pendingChanges = new Map(ours.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]));
}

/** Stops at the first that fails, since a later one may remove what that was to replace. @param {Change[]} changes */
function writeStorage(changes) {
  withStorage(() => {
    for (const [key, value] of changes) {
      if (value === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, value);
    }
  });
}

/** This tab's own value or, in a new tab, the last of any. @param {string} key */
function recall(key) {
  return withStorage(() => sessionStorage.getItem(PREFIX + key) ?? localStorage.getItem(PREFIX + key)) ?? "";
}

/**
 * @param {string} key
 * @param {string} value
 */
function remember(key, value) {
  withStorage(() => [sessionStorage, localStorage].forEach((storage) => storage.setItem(PREFIX + key, value)));
}
