// How soon the page is playable and how smoothly it runs, as a phone and as a desktop, with the CPU slowed four times.
// DevTools slows only the page's own thread. So the worker waits, busily, three times as long as each piece of its work took.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { DESKTOP, PAGE, PHONE, SITE, addWorkerScript, browser, button, close, watchEngine } from "./browser.js";

const SLOWDOWN = 4;
const SECONDS = 8;
const SLOW_WORKER = `{
  let began;
  const post = postMessage;
  addEventListener("message", () => (began ??= performance.now()));
  globalThis.postMessage = (...parts) => {
    for (const end = began + ${SLOWDOWN} * (performance.now() - began); performance.now() < end; );
    began = undefined;
    post(...parts);
  };
}`;

console.log(`${Math.ceil(gzipSync(readFileSync(PAGE), { level: 9 }).length / 1000)} KB gzipped`);
const rows = [];
for (const [device, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const game of ["Pac-Man", "Snake"]) {
    const page = await browser.newPage(options);
    await addWorkerScript(page, SLOW_WORKER);
    const noted = await watchEngine(page);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.goto(SITE);
    await page.waitForTimeout(4000);
    const playable = (await noted()).frames[0];
    await button(page, game).click();
    await button(page, "Watch a demo").click();
    await page.waitForTimeout(4000);
    await noted();
    await page.waitForTimeout(SECONDS * 1000);
    const { answers } = await noted();
    const gaps = answers.slice(1).map((time, index) => time - answers[index]).toSorted((one, other) => one - other);
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    const [ms, fps, slow] = [playable, rate, gaps[Math.floor(0.99 * gaps.length)]].map(Math.round);
    rows.push({ device, game, "playable, ms": ms, "frames a second": fps, "99th percentile, ms": slow });
    await page.close();
  }
}
console.table(rows);
await close();
