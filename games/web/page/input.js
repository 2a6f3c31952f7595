// Keys, swipes and the pad become commands.

/** By the key's place, so that they serve every layout. Each is a direction, and whose it is. @type {Record<string, [string, number]>} */
const STEERING = {
  KeyW: ["U", 0], KeyA: ["L", 0], KeyS: ["D", 0], KeyD: ["R", 0],
  KeyK: ["U", 0], KeyH: ["L", 0], KeyJ: ["D", 0], KeyL: ["R", 0],
  ArrowUp: ["U", 1], ArrowLeft: ["L", 1], ArrowDown: ["D", 1], ArrowRight: ["R", 1],
};
/** @type {Record<string, string>} */
const VERBS = {
  " ": "pause", p: "pause", r: "restart", u: "undo", z: "undo", backspace: "undo",
  i: "hint", t: "overlay", "?": "help", enter: "next", escape: "back",
};
const SWIPE_PIXELS = 14;
const LONG_SWIPE_PIXELS = 130;

/** @param {KeyboardEvent} event */
function takeKey(event) {
  // A quick hand steers before the engine has answered the button that starts the game.
  const isStarting = pendingSize && event.target instanceof HTMLButtonElement && event.code in STEERING;
  const isInGame = isStarting || shown?.screen === "play" || shown?.screen === "watch";
  if (!isInGame || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const [steering, verb] = [STEERING[event.code], VERBS[event.key.toLowerCase()]];
  if (event.target instanceof HTMLButtonElement && (event.key === " " || event.key === "Enter")) return;
  if (steering) send({ verb: event.shiftKey ? "run" : "steer", id: steering[0], player: steering[1] });
  else if (verb && (verb === "undo" || !event.repeat)) send({ verb });
  else if (event.key === "m") element("sound").click();
  else if (!verb) return;
  event.preventDefault();
}

/** Each finger: where it last turned, the way that it steers, and whose it is. @type {Map<number, { x: number, y: number, dir: string, player: number, length: number }>} */
const fingers = new Map();

/** @param {PointerEvent} event */
function touch(event) {
  if (!shown?.players || !(event.target instanceof Element)) return;
  const button = event.target.closest("button");
  if (button?.parentElement?.id === "pad") send({ verb: "steer", id: button.value });
  const player = Number(event.clientX > innerWidth / 2);
  if (!button) fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, dir: "", player, length: 0 });
}

/** It steers as soon as the finger has moved a little, and again at each turn of the finger. @param {PointerEvent} event */
function drag({ pointerId, clientX: x, clientY: y }) {
  const finger = fingers.get(pointerId);
  if (!finger) return;
  const [dx, dy] = [x - finger.x, y - finger.y];
  if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
  const dir = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "L" : "R") : dy < 0 ? "U" : "D";
  const length = Math.hypot(dx, dy) + (dir === finger.dir ? finger.length : 0);
  if (dir !== finger.dir) send({ verb: "steer", id: dir, player: finger.player });
  else if (length >= LONG_SWIPE_PIXELS && finger.length < LONG_SWIPE_PIXELS) send({ verb: "run", id: dir, player: finger.player });
  Object.assign(finger, { x, y, dir, length });
}
