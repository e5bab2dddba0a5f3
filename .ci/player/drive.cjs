// A test: uses every control of a page, on a projector and on a phone.
const assert = require("node:assert/strict");
const { chromium } = require("playwright-core");

/** On a projector, all of the page is in view. On a phone, it scrolls only up and down. */
async function assertFits(page) {
  const overflow = await page.evaluate((isPhone) => {
    const boxes = [...globalThis.document.querySelectorAll("html, section, .words")];
    const overflows = (box) => box.scrollWidth > box.clientWidth || (!isPhone && box.scrollHeight > box.clientHeight);
    return boxes.filter(overflows).map((box) => box.tagName);
  }, page.viewportSize().width < 700);
  assert.deepEqual(overflow, []);
}

/** Both boards have one size, and keep it at every step. */
async function assertBoardsStay(page) {
  const sizes = await page.evaluate(() => {
    const [slider, seen] = [globalThis.document.querySelector("#slider"), new Set()];
    const [before, last] = [slider.value, Number(slider.max)];
    for (const step of [...Array(Math.min(last, 30)).keys(), last, before]) {
      slider.value = step;
      slider.oninput();
      globalThis.document.querySelectorAll("section canvas").forEach((board) => seen.add(`${board.clientWidth} ${board.clientHeight}`));
    }
    return [...seen];
  });
  assert.equal(sizes.length, 1, sizes.join());
}

async function assertInView(page, selector) {
  const [box, controls] = [await page.locator(selector).boundingBox(), await page.locator("nav").boundingBox()];
  assert.ok(box.y >= 0 && box.y + box.height <= controls.y, selector);
}

async function drive(page, file, name) {
  page.on("pageerror", assert.ifError);
  page.on("request", (request) => assert.equal(request.url(), `file://${file}`));
  await page.goto(`file://${file}`);
  assert.equal(await page.textContent("h1"), name);
  assert.equal(await page.locator("#case option").count(), 20);
  assert.match(await page.textContent("#left-out"), /first 20 of the \d+ cases/);
  assert.ok((await page.locator("#case").boundingBox()).width > 70);

  const step = async () => Number(await page.inputValue("#slider"));
  const last = async () => Number(await page.getAttribute("#slider", "max"));
  const picture = () => page.locator("section canvas").last().evaluate((canvas) => canvas.toDataURL());
  let mistakes = 0;
  for (let index = 0; index < 20; index++) {
    await page.selectOption("#case", String(index));
    assert.equal(await step(), 0);
    await assertBoardsStay(page);
    const hasMistake = await page.isEnabled("#mistake");
    assert.equal((await page.textContent("#legend")).includes("first mistake"), hasMistake);
    if (hasMistake) {
      assert.match(await page.locator("#case option").nth(index).textContent(), /mistake/);
      await page.click("#mistake");
      await assertInView(page, ".wrong canvas");
      await assertInView(page, ".wrong .sentence");
      await assertFits(page);
      mistakes++;
    } else {
      assert.match(await page.locator(".note").last().textContent(), /no mistake that matters|comes later/);
    }
    await page.fill("#slider", String(await last()));
    assert.match(await page.locator("section").first().innerText(), /answer|stops after \d+ steps/i);
    await assertFits(page);
  }
  assert.ok(mistakes > 0);

  const shown = async () => [await page.inputValue("#case"), await step(), await picture()];
  await page.goto("about:blank");
  await page.goBack();
  const afterBack = await shown();
  await page.selectOption("#case", afterBack[0]);
  await page.fill("#slider", String(afterBack[1]));
  assert.deepEqual(await shown(), afterBack);

  for (let index = 0; index === 0 || (await last()) < 6; index++) await page.selectOption("#case", String(index));
  const first = await picture();
  await page.click("#forward");
  await page.keyboard.press("ArrowRight");
  assert.equal(await step(), 2);
  assert.notEqual(await picture(), first);
  await page.click("#back");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await picture(), first);
  await page.locator("#forward").press("Space");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageUp");
  assert.equal(await step(), 2);
  if (await page.locator(".tray span").count()) {
    const next = await page.locator(".tray span").first().textContent();
    await page.click("#forward");
    assert.ok((await page.locator(".sentence").first().textContent()).replace(/\s/g, " ").startsWith(`Take ${next}`));
  }

  await page.selectOption("#speed", "0.5");
  await page.click("#play");
  assert.equal(await page.textContent("#play"), "Pause");
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play"), "Play");
  await page.keyboard.press("Space");
  await page.selectOption("#speed", "2000");
  await page.getByText("Play", { exact: true }).waitFor();
  assert.equal(await step(), await last());
}

(async () => {
  const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
  for (const viewport of [{ width: 1280, height: 720 }, { width: 1280, height: 600 }, { width: 390, height: 667 }]) {
    await drive(await browser.newPage({ viewport }), ...process.argv.slice(2));
  }
  await browser.close();
})();
