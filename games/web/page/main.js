// Connects the parts, and starts.

/**
 * @param {string} id
 * @param {string} type
 * @param {(event: Event) => void} listener
 */
function on(id, type, listener) {
  element(id).addEventListener(type, listener);
}

/** @param {File | undefined} file */
async function openFile(file) {
  // One byte past the limit of the largest file, so that the engine can say so.
  if (file) send({ verb: "file" }, new Uint8Array(await file.slice(0, 64 * 2 ** 20 + 1).arrayBuffer()));
}

addEventListener("keydown", takeKey);
addEventListener("pointerdown", touch);
addEventListener("pointermove", drag);
addEventListener("pointerup", (event) => fingers.delete(event.pointerId));
addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
for (const type of ["keydown", "pointerup"]) addEventListener(type, wakeAudio);
// A finger has steered already. This is for a keyboard or a screen reader.
on("pad", "click", (event) => {
  if (event instanceof MouseEvent && event.detail === 0 && event.target instanceof HTMLButtonElement) {
    send({ verb: "steer", id: event.target.value });
  }
});

on("back", "click", () => send({ verb: "back" }));
on("help", "click", () => send({ verb: "help" }));
on("stop", "click", restartEngine);
on("sound", "click", () => {
  setSound(!isSoundOn);
  remember("sound", isSoundOn ? "on" : "off");
  wakeAudio();
  if (shown?.players) element("board").focus();
});
on("paste", "submit", (event) => {
  event.preventDefault();
  send({ verb: "open", text: element("code", "input").value });
  element("code", "input").value = "";
});
on("name", "input", () => send({ verb: "share", text: element("name", "input").value }));
on("copy", "click", async () => {
  const link = element("link", "textarea");
  link.select();
  const isCopied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  element("copy").textContent = isCopied ? "Copied" : "Now copy the marked text";
});

for (const id of ["source", "legend"]) {
  on(id, "input", () => {
    isCheckSuspended = false;
    remember("draft", source.value);
    numberLines();
    send(edit());
  });
}
on("source", "scroll", () => (element("numbers").scrollTop = source.scrollTop));
on("choose", "click", () => element("upload").click());
on("upload", "change", () => openFile(element("upload", "input").files?.[0]).then(() => (element("upload", "input").value = "")));
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  void openFile(event.dataTransfer?.files[0]);
});
addEventListener("paste", (event) => openFile(event.clipboardData?.files[0]));

addEventListener("hashchange", () => location.hash.length > 1 && send({ verb: "open", text: location.hash }));
addEventListener("storage", ({ key, newValue }) => {
  if (!key?.startsWith(PREFIX)) return;
  pendingChanges.set(key.slice(PREFIX.length), newValue);
  if (shown?.screen === "menu" && !document.hidden) tick();
});
addEventListener("blur", () => shown?.screen === "play" && send({ verb: "halt" }));
document.addEventListener("visibilitychange", () => send({ verb: "halt" }));
for (const preference of [isLight, prefersReducedMotion]) preference.addEventListener("change", tick);

const sizes = new ResizeObserver(([{ devicePixelContentBoxSize, contentRect }]) => {
  const [width, height] = [contentRect.width, contentRect.height].map((side) => Math.round(side * devicePixelRatio));
  const exact = devicePixelContentBoxSize?.[0];
  // The device's own count makes the picture sharp, but not every browser has it, or gets it right.
  const isExact = exact && Math.abs(exact.inlineSize - width) <= 1;
  Object.assign(canvasSize, isExact ? { width: exact.inlineSize, height: exact.blockSize } : { width, height });
  tick();
});
sizes.observe(canvas);

source.value = recall("draft");
setSound(isSoundOn);
startEngine(location.hash.length > 1 ? location.hash : element("own-code", "meta").content);
