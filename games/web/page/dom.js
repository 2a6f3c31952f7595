// Finding and making elements. Text always goes in as text.

/** The page as it was loaded, to be saved with a maze. */
const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/**
 * @template {keyof HTMLElementTagNameMap} [T="div"]
 * @param {string} id
 * @param {T} [_tag]
 */
function element(id, _tag) {
  return /** @type {HTMLElementTagNameMap[T]} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[T]>>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} id */
function openDialog(id) {
  const dialog = element(id, "dialog");
  if (!dialog.open) dialog.showModal();
}

/** @param {string} cause */
function showError(cause) {
  element("cause").textContent = cause;
  openDialog("error");
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
