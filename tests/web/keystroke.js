// Times keys in a page to solve, each to the end of the frame that shows it: node keystroke.js PAGE.html
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(pathToFileURL(process.argv[2]).href);
await page.waitForSelector("html.drawn");
const times = await page.evaluate(async () => {
  const times = [];
  while (times.length < 200) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    document.execCommand("insertText", false, "e");
    // A task that is queued in a frame runs once that frame is painted.
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
});
console.log(`median ${times[100].toFixed(1)} ms, 95th percentile ${times[190].toFixed(1)} ms (a frame is 16.7)`);
await browser.close();
