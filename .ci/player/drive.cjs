// A test: uses every control of a page, on a projector and on a phone.
const assert = require("node:assert/strict");
const { chromium } = require("playwright-core");

async function drive(page, file, name) {
  page.on("pageerror", assert.ifError);
  page.on("request", (request) => assert.equal(request.url(), `file://${file}`));
  await page.goto(`file://${file}`);
  assert.equal(await page.textContent("h1"), name);
  assert.equal(await page.locator("#case option").count(), 20);

  const step = async () => Number(await page.inputValue("#slider"));
  const last = async () => Number(await page.getAttribute("#slider", "max"));
  const picture = () => page.locator("section canvas").last().evaluate((canvas) => canvas.toDataURL());
  let mistakes = 0;
  for (let index = 0; index < 20; index++) {
    await page.selectOption("#case", String(index));
    assert.equal(await step(), 0);
    if (await page.isVisible("#mistake")) {
      await page.click("#mistake");
      mistakes += await page.locator(".wrong").count();
    }
    await page.fill("#slider", String(await last()));
    assert.match(await page.locator("section").first().innerText(), /answer|first \d+ steps/i);
    assert.ok(await page.locator("html").evaluate((html) => html.scrollWidth <= html.clientWidth));
  }
  assert.ok(mistakes > 0);

  for (let index = 0; index === 0 || (await last()) < 6; index++) await page.selectOption("#case", String(index));
  const first = await picture();
  await page.click("#forward");
  await page.keyboard.press("ArrowRight");
  assert.equal(await step(), 2);
  assert.notEqual(await picture(), first);
  await page.click("#back");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await picture(), first);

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
  for (const viewport of [{ width: 1280, height: 720 }, { width: 375, height: 667 }]) {
    await drive(await browser.newPage({ viewport }), ...process.argv.slice(2));
  }
  await browser.close();
})();
