// The line to the engine. One request is out at a time, and nothing is asked while nothing moves.

const BUSY_AFTER_MS = 600;
const FRAME_MS = 17;

const isLight = matchMedia("(prefers-color-scheme: light)");
const prefersReducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const canvasSize = { width: 0, height: 0 };

/** @type {Worker} */
let worker;
/** @type {{ command: Command, file: Uint8Array }[]} */
let queue = [];
/** The size of the canvas in the request that is out. @type {typeof canvasSize | undefined} */
let pendingSize;
let busyTimer = 0;
let wakeTimer = 0;
let wakeFrame = 0;

/** Starts the engine anew, which ends whatever it was busy with. @param {string} code */
function startEngine(code) {
  worker?.terminate();
  worker = new Worker(URL.createObjectURL(new Blob([element("worker").textContent ?? ""], { type: "text/javascript" })));
  worker.addEventListener("message", ({ data }) => takeAnswer(data));
  worker.postMessage(element("wasm").textContent);
  [queue, pendingSize] = [[], undefined];
  readStorage();
  send({ verb: "start", text: code });
}

/**
 * @param {Command} command
 * @param {Uint8Array} file
 */
function send(command, file = new Uint8Array()) {
  // Only the newest of these matters.
  if (command.verb === "tick" || command.verb === "edit") queue = queue.filter((it) => it.command.verb !== command.verb);
  queue.push({ command, file });
  sendNext();
}

function sendNext() {
  const next = pendingSize ? undefined : queue.shift();
  if (!next) return;
  pendingSize = { ...canvasSize };
  const request = JSON.stringify({
    command: next.command,
    now: performance.now(),
    unix_ms: Date.now(),
    random: crypto.getRandomValues(new Uint32Array(1))[0],
    stored: [...pendingChanges],
    display: { ...pendingSize, ratio: devicePixelRatio, is_light: isLight.matches, prefers_reduced_motion: prefersReducedMotion.matches },
    sound: soundWanted(),
  });
  pendingChanges.clear();
  worker.postMessage({ request, file: next.file });
  clearTimeout(busyTimer);
  busyTimer = setTimeout(() => (element("busy").hidden = false), next.command.verb === "start" ? 4 * BUSY_AFTER_MS : BUSY_AFTER_MS);
}

function tick() {
  send({ verb: "tick" });
}

/** @param {Answer} answer */
function takeAnswer(answer) {
  const size = pendingSize ?? canvasSize;
  pendingSize = undefined;
  clearTimeout(busyTimer);
  clearTimeout(wakeTimer);
  cancelAnimationFrame(wakeFrame);
  element("busy").hidden = true;
  if ("failure" in answer) {
    showError(`The game has stopped, perhaps for lack of memory, or because this browser is too old. (${answer.failure})`);
    return element("error").addEventListener("close", restartEngine, { once: true });
  }
  const { view, patches, writes, wake, effect } = answer.reply;
  writeStorage(writes);
  playSamples(answer.samples);
  paint(patches, answer.pixels, size);
  if (effect) perform(effect);
  if (view) render(view);
  if (wake !== null && wake <= FRAME_MS && !document.hidden) wakeFrame = requestAnimationFrame(tick);
  else if (wake !== null) wakeTimer = setTimeout(tick, wake);
  sendNext();
}

/** Leaves the maze that is too much, and does not come back to it. */
function restartEngine() {
  element("busy").hidden = true;
  history.replaceState(null, "", location.href.split("#")[0]);
  isCheckSuspended = true;
  startEngine("");
}
