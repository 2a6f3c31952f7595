// The built page in Chromium, and the built games in a terminal.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const PAGE = join(ROOT, "target/web/index.html");
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

export const scratch = mkdtempSync(join(tmpdir(), "grid-arcade-"));
export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE)));
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
export const SITE = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;

export async function close() {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
}

/**
 * What a game's command prints.
 * @param {string} game
 * @param {string[]} words
 */
export function terminal(game, ...words) {
  const env = { ...process.env, GRID_ARCADE_HOME: join(scratch, "home") };
  return execFileSync(join(ROOT, "target/debug", game), words, { cwd: scratch, env, encoding: "utf8", stdio: "pipe" }).trim();
}

/**
 * @param {Page} page
 * @param {string} name How its words start.
 */
export function button(page, name) {
  return page.getByRole("button", { name: new RegExp(`^(‹ )?${name}\\b`) }).first();
}

/**
 * Waits until the element shows the words.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} words
 */
export function sees(page, selector, words) {
  return page.locator(selector, { hasText: words }).first().waitFor();
}

/**
 * Presses an arrow for each of the letters `ULDR`.
 * @param {Page} page
 * @param {string} moves
 */
export async function steer(page, moves) {
  for (const letter of moves) await page.keyboard.press(`Arrow${{ U: "Up", L: "Left", D: "Down", R: "Right" }[letter]}`);
}

/**
 * Runs `script` in each of the page's workers, before their own.
 * @param {Page} page
 * @param {string} script
 */
export function addWorkerScript(page, script) {
  return page.addInitScript((first) => {
    globalThis.Blob = class extends Blob {
      /** @param {ConstructorParameters<typeof Blob>} parts */
      constructor(...[parts, options]) {
        super(options?.type === "text/javascript" ? [first, ...(parts ?? [])] : parts, options);
      }
    };
  }, script);
}

/**
 * Notes the time of each answer of the engine in `answers`, and of those that paint in `frames`.
 * @param {Page} page
 * @returns {Promise<() => Promise<{ answers: number[], frames: number[] }>>} Takes what has been noted.
 */
export async function watchEngine(page) {
  await page.addInitScript(() => {
    const noted = { answers: /** @type {number[]} */ ([]), frames: /** @type {number[]} */ ([]) };
    Object.assign(globalThis, { takeNoted: () => ({ answers: noted.answers.splice(0), frames: noted.frames.splice(0) }) });
    globalThis.Worker = class extends Worker {
      /** @param {string | URL} script */
      constructor(script) {
        super(script);
        this.addEventListener("message", ({ data }) => {
          noted.answers.push(performance.now());
          if (data.pixels?.length) noted.frames.push(performance.now());
        });
      }
    };
  });
  return () => page.evaluate("takeNoted()");
}
