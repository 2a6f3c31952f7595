// Needs `cargo xtask web` and `cargo build`.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync, gzipSync, inflateSync } from "node:zlib";
import { DESKTOP, PAGE, PHONE, SITE, addWorkerScript, browser, button, close, scratch, sees, steer, terminal, watchEngine } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

after(close);

/** The way out is `RRRRDD`, and `DDDDRRRRUU` is longer. */
const HALL = "name = 'Hall'\nmap = '''\n#######\n#P    #\n# ### #\n# ###E#\n# ### #\n#     #\n#######\n'''\n";
const FILE = pathToFileURL(PAGE).href;

/**
 * A code, made from the manual's description.
 * @param {string} file
 */
function codeOf(file, game = "maze", head = "maze ") {
  return `${game}.1.${deflateSync(`${game} ${head}\n${file}`).toString("base64url")}`;
}

/** @param {string} link */
function contentsOf(link) {
  return inflateSync(Buffer.from(link.split(".").at(-1) ?? "", "base64url")).toString();
}

/**
 * A test in a browser of its own, which also fails on a script's error, or on a request for anything but the page.
 * @param {string} name
 * @param {(page: Page) => Promise<unknown>} body
 * @param {import("playwright-core").BrowserContextOptions} device
 */
function visit(name, body, device = DESKTOP) {
  void test(name, async () => {
    const context = await browser.newContext(device);
    /** @type {string[]} */
    const faults = [];
    context.setDefaultTimeout(60_000);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => request.isNavigationRequest() || /^(blob|data):/.test(request.url()) || faults.push(request.url()));
    await body(await context.newPage()).finally(() => context.close());
    assert.deepEqual(faults, []);
  });
}

/**
 * @param {Page} page
 * @param {string[]} names
 */
async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/**
 * @param {Page} page
 * @param {string} moves
 */
async function playHall(page, moves, address = SITE) {
  await page.goto(`${address}#${codeOf(HALL)}`);
  await sees(page, "#heading", "Hall");
  await press(page, "Play");
  await steer(page, moves);
}

/**
 * @param {Page} page
 * @param {string} name Of the button that shares.
 */
async function share(page, name = "Share result") {
  await press(page, name);
  await page.locator("#link").waitFor();
  return page.locator("#link").inputValue();
}

/**
 * @param {Page} page
 * @param {string} name Of the button that downloads.
 */
async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  await file.saveAs(join(scratch, file.suggestedFilename()));
  return join(scratch, file.suggestedFilename());
}

void test("the page does not grow unnoticed", () => assert.ok(gzipSync(readFileSync(PAGE)).length < 1_100_000));

visit("a maze from the terminal is played, undone and won, and the result verifies there", async (page) => {
  writeFileSync(join(scratch, "hall.toml"), HALL);
  await page.goto(terminal("maze", "share", "hall.toml", "--site", SITE));
  await sees(page, "#heading", "Hall");
  await press(page, "Play");
  await steer(page, "DD");
  // Until the game is on show, only the keys that steer are taken.
  await page.locator("body[data-screen=play]").waitFor();
  for (const key of "uz") await page.keyboard.press(key);
  await steer(page, "RRRRDD");
  const unnamed = await share(page);
  await page.locator("#name").fill("Ada");
  await page.waitForFunction((before) => document.querySelector("dialog textarea:read-only") && Reflect.get(globalThis, "link").value !== before, unnamed);
  const links = [unnamed, await page.locator("#link").inputValue()];
  const results = terminal("maze", "replay", "--verify", "--json", "--maze", "hall.toml", ...links).split("\n").map((line) => JSON.parse(line));
  assert.deepEqual(results.map((it) => [it.outcome, it.steps, it.claimed_player]), [["won", 6, null], ["won", 6, "Ada"]]);
});

visit("Pac-Man in real time has the same score in the terminal", async (page) => {
  await page.goto(`${SITE}#${codeOf("map = '''\n#########\n#P....o.#\n#########\n'''\n[pacman]\nlevels = 1\n", "pacman")}`);
  await sees(page, "#heading", "Shared maze");
  await press(page, "Play");
  await steer(page, "R");
  const result = JSON.parse(terminal("pacman", "replay", "--verify", "--json", await share(page)));
  assert.equal(result.score, 5 * 10 + 50);
  await sees(page, "#stats", /SCORE\s*100/);
});

for (const game of ["pacman", "snake"]) {
  visit(`a game of ${game} from the terminal has the same score in the page`, async (page) => {
    const played = terminal(game, "sim", "--bot", "best", "--ticks", "900", "--json", "--record", `${game}.replay`);
    await page.goto(terminal(game, "share", `${game}.replay`, "--name", "Ada", "--site", SITE));
    await sees(page, "#heading", "Ada played");
    await sees(page, "#lines", "Verified");
    assert.match((await page.locator("#lines").innerText()).replaceAll(",", ""), new RegExp(`score ${JSON.parse(played).score}\\b`, "i"));
  });
}

visit("a friend's result is watched and beaten, and a forged one is refused", async (page) => {
  await playHall(page, "DDDDRRRRUU");
  const link = await share(page);
  await press(page, "Close");
  await page.goto(link);
  await sees(page, "#heading", "Somebody played Hall");
  await press(page, "Watch again", "Try to beat it");
  await steer(page, "RRRRDD");
  await sees(page, "#lines", "You beat your friend");

  const replay = contentsOf(link).replace(/^.*\n/, "");
  await page.goto(`${SITE}#${codeOf(replay.replace(/^ticks = 10/m, "ticks = 6"), "maze", "replay Eve")}`);
  await page.locator("#error").waitFor();
});

visit("a game, its score and its maze survive a reload", async (page) => {
  await playHall(page, "RRR");
  await sees(page, "#stats", /STEPS\s*3/);
  await page.reload();
  await press(page, "Continue");
  await sees(page, "#stats", /STEPS\s*3/);
  await press(page, "(Resume|Start)");
  await steer(page, "RDD");
  await button(page, "Share result").waitFor();
  await page.goto(SITE);
  await page.getByLabel("Maze", { exact: true }).selectOption({ label: "Hall (yours)" });
  await sees(page, "#lists", "6 steps");
  assert.equal(await button(page, "Continue").count(), 0);
});

visit("two tabs keep each other's scores", async (page) => {
  const other = await page.context().newPage();
  await playHall(page, "RRRRD");
  await playHall(other, "DDDDRRRRUU");
  await button(other, "Share result").waitFor();
  await page.bringToFront();
  if (await button(page, "Resume").isVisible()) await press(page, "Resume");
  await steer(page, "D");
  await button(page, "Share result").waitFor();
  await other.reload();
  await sees(other, "#lists", /6 steps.*10 steps/);
});

visit("what was stored before still opens", async (page) => {
  /** @type {{ storage: Record<string, string>, maze: string, replay: string }} */
  const stored = JSON.parse(readFileSync(new URL("stored/1.json", import.meta.url), "utf8"));
  await page.addInitScript((items) => Object.assign(localStorage, items), stored.storage);
  await page.goto(`${SITE}#${stored.maze}`);
  await sees(page, "#lists", /Saved games.*10 steps/i);
  await press(page, "Continue");
  await sees(page, "#stats", /STEPS\s*3/);
  await page.goto(`${SITE}#${stored.replay}`);
  await sees(page, "#heading", "Ada played Hall");
});

/** @type {Record<string, () => void>} */
const storageFaults = {
  full: () => void (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }),
  forbidden: () => void Object.defineProperty(globalThis, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }),
};
for (const [name, fault] of Object.entries(storageFaults)) {
  visit(`with storage ${name} it plays, and says so`, async (page) => {
    await page.addInitScript(fault);
    await playHall(page, "RRRRDD");
    await button(page, "Share result").waitFor();
    await sees(page, "#notice", "full or turned off");
  });
}

visit("on a phone swipes and the pad steer, and nothing scrolls", async (page) => {
  await playHall(page, "");
  await sees(page, "#stats", "STEPS");
  const touch = await page.context().newCDPSession(page);
  for (const [dx, dy] of [[0, 1], [0, -1], [1, 0], [1, 0], [1, 0], [1, 0]]) {
    const at = (/** @type {number} */ length) => [{ x: 150 + dx * length, y: 300 + dy * length }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(40) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await sees(page, "#stats", /STEPS\s*6/);
  for (const box of await Promise.all((await page.locator("button:visible").all()).map((it) => it.boundingBox()))) {
    assert.ok(box && box.width >= 44 && box.height >= 44 && box.y + box.height <= PHONE.viewport.height, JSON.stringify(box));
  }
  await button(page, "Down").tap();
  await button(page, "Down").tap();
  await sees(page, "#lines", "8 steps");
  const sizes = await page.locator("#canvas").evaluate((it) => [Number(it.getAttribute("width")) / it.clientWidth, scrollX, scrollY]);
  assert.deepEqual(sizes, [PHONE.deviceScaleFactor, 0, 0]);
}, PHONE);

visit("leaving pauses, and a pause or a menu asks nothing of the engine", async (page) => {
  const noted = await watchEngine(page);
  const answersAtRest = async () => {
    await page.waitForTimeout(1500);
    await noted();
    await page.waitForTimeout(700);
    return (await noted()).answers;
  };
  await page.goto(SITE);
  await button(page, "Play").waitFor();
  assert.deepEqual(await answersAtRest(), []);
  await page.keyboard.press("Enter");
  await sees(page, "#stats", "SCORE");
  await steer(page, "L");
  await sees(page, "#stats", /SCORE\s*[1-9]/);
  assert.notDeepEqual((await noted()).frames, []);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await sees(page, "#heading", "Paused");
  assert.deepEqual(await answersAtRest(), []);
});

visit("the daily, a demo, a hint and two players start", async (page) => {
  await page.goto(SITE);
  for (const game of ["Pac-Man", "Snake", "Maze"]) {
    await press(page, game, "Watch a demo");
    await sees(page, "#stats", "DEMO");
    await press(page, "Back", "Daily");
    await page.locator("body[data-players='1']").waitFor();
    if (game === "Maze") await press(page, "Hint").then(() => sees(page, "#stats", "HELPED"));
    await press(page, "Back");
  }
  await press(page, "Snake");
  await sees(page, "#heading", "Garden");
  await page.getByLabel("Players").selectOption({ label: "two" });
  await press(page, "Play");
  await page.locator("body[data-players='2']").waitFor();
});

visit("a maker sees problems at their lines, and saves a page that plays offline with its text as text", async (page) => {
  const name = `</script><img src=x onerror="throw 1">`;
  await page.goto(FILE);
  await press(page, "Maze", "Make a maze");
  await sees(page, "#heading", "Ready to play");
  await page.locator("#source").fill(HALL.replace("#P ", "#Pk"));
  await sees(page, "#lists", /Line 4.*unknown tile/);
  await page.locator("#source").fill(HALL.replace("Hall", name));
  await sees(page, "#lines", "Par 6");
  const code = await share(page, "Share");
  assert.match(code, /^maze\.1\./);
  await press(page, "Close");
  assert.equal(readFileSync(await download(page, "Download"), "utf8"), HALL.replace("Hall", name));

  await page.goto(pathToFileURL(await download(page, "Save as a page")).href);
  await sees(page, "#heading", name);
  await press(page, "Play");
  await steer(page, "RRRRDD");
  await button(page, "Share result").waitFor();
  await page.goto(FILE);
  await page.locator("#code").fill(code);
  await press(page, "Open");
  await sees(page, "#heading", name);
}, { ...DESKTOP, offline: true });

visit("a picture, a table and a file in UTF-16 open for the maker", async (page) => {
  writeFileSync(join(scratch, "hall.toml"), HALL);
  terminal("maze", "convert", "hall.toml", "hall.png");
  writeFileSync(join(scratch, "table.csv"), "#,#,#,#,#\r\n#,P, ,E,#\r\n#,#,#,#,#\r\n");
  writeFileSync(join(scratch, "wide.toml"), `\ufeff${HALL}`, "utf16le");
  await page.goto(SITE);
  await press(page, "Maze", "Make a maze");
  await sees(page, "#heading", "Ready to play");
  for (const [file, size] of [["hall.png", "7 x 7"], ["table.csv", "5 x 3"], ["wide.toml", "7 x 7"]]) {
    await page.locator("#upload").setInputFiles(join(scratch, file));
    await sees(page, "#lines", size);
  }
});

visit("a damaged replay says so and leaves the draft", async (page) => {
  writeFileSync(join(scratch, "hall.toml"), HALL);
  terminal("maze", "sim", "hall.toml", "--bot", "best", "--record", "cut.replay", "--force");
  writeFileSync(join(scratch, "cut.replay"), readFileSync(join(scratch, "cut.replay")).subarray(0, 200));
  await page.goto(SITE);
  await press(page, "Maze", "Make a maze");
  await sees(page, "#heading", "Ready to play");
  await page.locator("#source").fill(HALL);
  await page.locator("#upload").setInputFiles(join(scratch, "cut.replay"));
  await sees(page, "#cause", "cut off");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("#source").inputValue(), HALL);
});

visit("a bad link says why, and the games are still there", async (page) => {
  const code = codeOf(HALL);
  const causes = [
    [code.slice(0, -7), "cut short"],
    [code.replace(".1.", ".2."), "newer release"],
    [codeOf(" ".repeat(50_000_000)), "too large"],
    [codeOf(HALL, "chess"), "no game called chess"],
    [codeOf("map = 'P#E'"), /exit/],
    ["top", "holds no code"],
  ];
  for (const [hash, cause] of causes) {
    await page.goto(`${SITE}#${hash}`);
    await sees(page, "#cause, #lines", cause);
    await page.keyboard.press("Escape");
  }
  await button(page, "Play").waitFor();
});

visit("work that never ends leaves the tab alive, and can be stopped", async (page) => {
  await addWorkerScript(page, "addEventListener('message', ({ data }) => { while (data.request?.includes('#maze.1.')); });");
  await page.goto(`${SITE}#${codeOf(HALL)}`);
  await press(page, "Stop");
  await sees(page, "#heading", "Arcade");
  assert.equal(page.url(), SITE);
});
