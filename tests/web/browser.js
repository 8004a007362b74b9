// The steps of main.rs that need a browser: node browser.js NAME, in the pages' folder, with JSON as input.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const KEYS = { Turn: "Space", Next: "Tab", Previous: "Shift+Tab", undo: "Control+z", redo: "Control+Shift+Z" };

const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
const faults = [];

async function visit(page, name) {
  await page.goto(pathToFileURL(name).href);
  await page.frames().at(-1).waitForSelector("html.drawn");
}

/** Any error, and any request for what is not a page, fails the test. */
async function open(name, device = DESKTOP) {
  const page = await browser.newPage(device);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await visit(page, name);
  return page;
}

function state(page) {
  return page.evaluate(() => {
    const all = [...document.querySelectorAll("[data-at]")];
    // An acrostic's dashes and a codeword's key show squares again.
    const once = new Map(all.reverse().map((cell) => [Number(cell.dataset.square), cell]));
    const cells = [...once].sort(([a], [b]) => a - b).map(([, cell]) => cell);
    const shown = cells.map((cell) => {
      const has = (name) => cell.classList.contains(name);
      const signs = (has("pencil") ? "?" : "") + (has("wrong") ? "!" : "") + (has("revealed") ? "+" : "");
      const text = (has("block") ? "#" : cell.textContent || ".") + signs;
      return `${cell.dataset.at}=${has("cursor") ? `[${text}]` : text}`;
    });
    const word = cells.filter((cell) => cell.classList.contains("word")).map((cell) => cell.dataset.at);
    return [shown.filter((text) => !text.endsWith("=.")), word];
  });
}

const letters = (page) => page.evaluate(() => document.getElementById("marks").textContent);

async function press(page, key) {
  const [name, argument] = key.split(":");
  const button = (command) => page.click(`[data-do="${command}"]`);
  if (name === "click") return page.click(`[data-at="${argument}"] path`);
  if (name === "rebus") {
    await page.keyboard.press("Insert");
    return page.keyboard.type(`${argument}\n`);
  }
  if (["check", "reveal", "clear", "pencil"].includes(name)) {
    if (argument) await page.click(`details:has([data-do^="${name}"]) summary`);
    await button(key.replace(":", " "));
    return ["clear", "reveal:all"].includes(key) && button("accept");
  }
  if (key.length === 1) return page.keyboard.type(key);
  return page.keyboard.press(KEYS[key] ?? key.replace(/^(?=Left|Right|Up|Down)/, "Arrow"));
}

async function assertInView(page, selector) {
  const [box, { width, height }] = [await page.locator(selector).boundingBox(), page.viewportSize()];
  assert(box.x >= 0 && box.y >= -1 && box.x + box.width <= width && box.y + box.height <= height + 1, selector);
  return box;
}

const steps = {
  async keys(cases) {
    const page = await open(cases[0].page);
    for (const { page: name, keys, states } of cases) {
      // Without this, the timer could save the letters again.
      await page.evaluate(() => (Storage.prototype.setItem = () => localStorage.clear())());
      await visit(page, name);
      for (const [index, key] of keys.split(" ").entries()) {
        await press(page, key);
        assert.deepEqual(await state(page), states[index], `${name}: ${keys.split(" ").slice(0, index + 1)}`);
      }
    }
  },

  async looks(names) {
    for (const device of [PHONE, { ...DESKTOP, colorScheme: "dark" }]) {
      const page = await open(names[0], device);
      for (const name of names) {
        await visit(page, name);
        await assertInView(page, "#bar");
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width, name);
        assert.equal(await page.isVisible("#dark svg"), device !== PHONE);
        const { violations } = await page.evaluate(`${axe.source}; axe.run()`);
        assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`), []);
      }
    }
  },

  async phone() {
    const page = await open("sample.html", PHONE);
    await page.tap('[data-at="14,1"] path');
    assert((await assertInView(page, "#grid")).width > 340);
    // A keyboard takes the lower half.
    await page.setViewportSize({ width: 360, height: 320 });
    await page.waitForFunction(() => scrollY > 0);
    const [cursor, bar] = [await assertInView(page, ".cursor path"), await assertInView(page, "#bar")];
    assert(cursor.y + cursor.height <= bar.y);

    const clue = await page.textContent("#clue");
    await page.tap('[data-do="Next"]');
    assert.notEqual(await page.textContent("#clue"), clue);
    assert.match(await page.textContent("#spoken"), /Across.*Blank, letter 1 of/);
    assert.equal(await page.evaluate(() => document.activeElement.id), "field");

    const method = await page.context().newCDPSession(page);
    const compose = async (...texts) => {
      for (const text of texts) {
        await method.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      }
    };
    await compose("ㄱ", "가", "간");
    await page.keyboard.insertText("가");
    await compose("나");
    await page.keyboard.insertText("나");
    await compose("´");
    await page.keyboard.insertText("é");
    assert.equal(await letters(page), "가나É");
    // Android's keyboards compose whole words, and delete with no key.
    await compose("a", "ab", "a");
    await page.keyboard.insertText("a");
    assert.equal(await letters(page), "가나ÉA");
    for (let count = 0; count < 2; count++) await page.evaluate(() => document.execCommand("delete"));
    assert.equal(await letters(page), "가나");

    await visit(page, "large.html");
    await page.locator("[data-at] path").last().tap();
    assert((await assertInView(page, ".cursor path")).width >= 28);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },

  async storage() {
    const page = await open("mini.html");
    await page.keyboard.type("catbowax");
    assert.match(await page.textContent("#status"), /not every letter/);
    await visit(page, "other.html");
    assert.equal(await letters(page), "");
    await visit(page, "mini.html");
    assert.equal(await letters(page), "CATAXBOW");
    await page.keyboard.press("Escape");
    assert.equal(await page.evaluate(() => document.activeElement.id), "pencil");

    await visit(page, "host.html");
    const frame = page.frames().at(-1);
    await frame.click('[data-word="0"]');
    await page.keyboard.type("catbowao");
    assert.match(await frame.textContent("#status"), /Solved/);
  },

  async worksheet(answers) {
    const page = await open("teacher.html");
    for (const [clue, answer] of Object.entries(answers)) {
      await page.click(`[data-word]:has-text("${clue}")`);
      await page.keyboard.type(answer);
    }
    assert.match(await page.textContent("#status"), /Solved/);
    await visit(page, "pupil.html");
    assert.equal(await letters(page), "");

    await visit(page, "codeword.html");
    await page.keyboard.type("t");
    assert.equal(await page.textContent("#clue"), "2 = ?");
    assert.match(await page.textContent("#spoken"), /^2, Blank/);
  },

  async textAndPrint(text) {
    const page = await open("hostile.html");
    assert.deepEqual([await page.title(), await page.textContent("h1"), await page.locator("img").count()], [text, text, 0]);
    await page.locator("[data-word]").last().click();
    assert((await page.textContent("#clue")).endsWith(text));
    await visit(page, "sample.html");
    await page.pdf({ path: "printed.pdf", preferCSSPageSize: true });
  },
};

try {
  await steps[process.argv[2]](JSON.parse(readFileSync(0, "utf8")));
  assert.deepEqual(faults, []);
} finally {
  await browser.close();
}
