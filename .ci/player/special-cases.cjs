// A test: pages for inputs that are easy to draw or to tell wrongly.
const assert = require("node:assert/strict");
const { chromium } = require("playwright-core");

const [folder] = process.argv.slice(2);

/** The box around a board's pixels of one colour. */
function extentOf(page, colour) {
  return page.locator("section canvas").first().evaluate((canvas, wanted) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const [xs, ys] = [[], []];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (data[4 * pixel + 3] < 200 || wanted.some((value, part) => Math.abs(data[4 * pixel + part] - value) > 25)) continue;
      xs.push(pixel % width);
      ys.push(Math.floor(pixel / width));
    }
    return { width: Math.max(...xs) - Math.min(...xs), height: Math.max(...ys) - Math.min(...ys), board: width };
  }, colour);
}

async function check(page) {
  page.on("pageerror", assert.ifError);
  const open = (name) => page.goto(`file://${folder}/${name}.html`);

  // After the first step, all but one of the 200 stones wait, and are yellow.
  await open("row");
  const { width, height, board } = await extentOf(page, [0xff, 0xd6, 0x33]);
  assert.ok(width > 0.8 * board && height <= 4, `a row is drawn ${width} by ${height}`);

  const sizes = await page.evaluate(() => globalThis.placeSpots([[0, 0], [8, 6], [8, 6], [7, 6]], 500, 500));
  assert.deepEqual(sizes.map((spot) => spot.stones), [[0], [1, 2], [3]]);
  assert.ok(sizes[2].size < sizes[0].size && sizes[2].size < sizes[1].x - sizes[2].x);
  assert.ok(Math.abs((sizes[1].x - sizes[0].x) / (sizes[0].y - sizes[1].y) - 8 / 6) < 1e-9);

  await open("greedy");
  await page.click("#mistake");
  assert.match(await page.textContent("#conclusion"), /answer is 5.000. The greedy frog says 6.708/);

  await open("broken");
  assert.match(await page.textContent("#error"), /The input broke.*line 4/);
  await open("too-large");
  assert.match(await page.textContent("#conclusion"), /not shown. Its answer: YES/);
  await open("gives-up");
  assert.doesNotMatch(await page.locator(".note").last().textContent(), /On this input/);
}

(async () => {
  const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
  for (const viewport of [{ width: 1280, height: 720 }, { width: 390, height: 667 }]) {
    await check(await browser.newPage({ viewport }));
  }
  await browser.close();
})();
