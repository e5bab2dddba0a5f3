// Draws a lake of stones.
/* global PLAIN, ROLE_FILLS, LOOK_FILLS, INK, penFor, stroke, circle, write, drawLink, drawText, drawRings */

/** A smaller stone has no room for text. */
const ROOMY_STONE = 24;
const GOLDEN_ANGLE = 2.39996;
/** Placing the stones is slow, and changes only with the case or the size of the canvas. */
const placements = new Map();

/**
 * Pushes points apart until they are `gap` from each other. The first `fixed` of them stay.
 * @param {Point[]} points @param {number} gap @param {HTMLCanvasElement} canvas @param {number} fixed
 * @returns {boolean} whether any had to move
 */
function spread(points, gap, canvas, fixed = 0) {
  /** @param {number} value @param {number} end */
  const inside = (value, end) => Math.min(Math.max(value, gap * 0.6), end - gap * 0.6);
  for (let round = 0; round < 300; round++) {
    let hasMoved = false;
    points.forEach((a, index) => points.forEach((b, other) => {
      const distance = Math.hypot(a.x - b.x, a.y - b.y);
      if (index < fixed || index === other || distance >= gap - 1) return;
      // Points on one spot each take a direction of their own.
      const angle = distance === 0 ? index * GOLDEN_ANGLE : Math.atan2(a.y - b.y, a.x - b.x);
      const push = Math.min((gap - distance) / 2, 2);
      a.x = inside(a.x + Math.cos(angle) * push, canvas.clientWidth);
      a.y = inside(a.y + Math.sin(angle) * push, canvas.clientHeight);
      hasMoved = true;
    }));
    if (!hasMoved) return round > 0;
  }
  return true;
}

/**
 * @param {number[][]} points @param {HTMLCanvasElement} canvas
 * @returns {{centres: Point[], size: number, isToScale: boolean}}
 */
function placeStones(points, canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const size = Math.min(width, height) / Math.max(7, 2.4 * Math.sqrt(points.length));
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const margin = Math.max(2.4 * size, 50);
  const scale = Math.min((width - margin) / (right - left || 1), (height - margin) / (top - bottom || 1));
  const centres = points.map(([x, y]) => (
    { x: width / 2 + (x - (left + right) / 2) * scale, y: height / 2 - (y - (top + bottom) / 2) * scale }));
  return { centres, size, isToScale: !spread(centres, size * 1.3, canvas) };
}

/**
 * A jump over a stone would look like two short ones. So it bends, towards the middle of the canvas.
 * @param {Point} from @param {Point} to @param {Point[]} centres @param {number} size @param {HTMLCanvasElement} canvas
 * @returns {Point | undefined}
 */
function bendOf(from, to, centres, size, canvas) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const along = (/** @type {Point} */ { x, y }) => ((x - from.x) * dx + (y - from.y) * dy) / length;
  const aside = (/** @type {Point} */ { x, y }) => ((y - from.y) * dx - (x - from.x) * dy) / length;
  const isUnder = (/** @type {Point} */ stone) => Math.abs(aside(stone)) < size / 2 && along(stone) > 1 && along(stone) < length - 1;
  if (!centres.some(isUnder)) return undefined;
  const side = aside({ x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 }) > 1 ? 1 : -1;
  const bulge = side * (0.1 + (1.6 * size) / length);
  return { x: from.x + dx / 2 - dy * bulge, y: from.y + dy / 2 + dx * bulge };
}

/** @param {Pen} pen @param {Mark} mark @param {Point} centre @param {number} size */
function drawStone(pen, { role, look }, centre, size) {
  circle(pen, centre, size, LOOK_FILLS[look]);
  stroke(pen, "#52606d", 1);
  if (role !== PLAIN) circle(pen, centre, size * 0.72, ROLE_FILLS[role]);
}

/**
 * Writes the numbers of the start, the goal and the stones that the sentence names, beside them.
 * @param {Pen} pen @param {Moment} moment @param {Point[]} centres
 */
function drawTags(pen, { marks, sentence }, centres) {
  const names = Array.from(sentence.matchAll(/stone (\d+)/gi), (found) => found[1]);
  const named = [...marks.keys()].filter((at) => marks[at].role !== PLAIN || names.includes(marks[at].name));
  const tags = named.map((at) => ({ x: centres[at].x + 1, y: centres[at].y - 1 }));
  spread([...named.map((at) => centres[at]), ...tags], ROOMY_STONE * 1.2, pen.canvas, named.length);
  named.forEach((at, index) => {
    pen.beginPath();
    pen.moveTo(centres[at].x, centres[at].y);
    pen.lineTo(tags[index].x, tags[index].y);
    stroke(pen, INK, 1);
    circle(pen, tags[index], ROOMY_STONE, ROLE_FILLS[marks[at].role]);
    stroke(pen, INK, 1);
    write(pen, marks[at].name, tags[index], 12, ROLE_FILLS[marks[at].role]);
  });
}

/** @param {HTMLCanvasElement} canvas @param {Lesson} lesson @param {Moment} moment */
function drawPlane(canvas, { points }, moment) {
  const [pen, { marks }] = [penFor(canvas), moment];
  const key = [canvas.clientWidth, canvas.clientHeight, points].join();
  if (!placements.has(key)) placements.set(key, placeStones(points, canvas));
  const { centres, size, isToScale } = placements.get(key);

  marks.forEach(({ look, link }, at) => {
    if (link === undefined) return;
    const [from, to] = [centres[link], centres[at]];
    drawLink(pen, from, to, look, Math.max(size, 18), bendOf(from, to, centres, size, canvas));
  });
  marks.forEach((mark, at) => drawStone(pen, mark, centres[at], size));
  if (size >= ROOMY_STONE) marks.forEach((mark, at) => drawText(pen, mark, centres[at], size));
  else drawTags(pen, moment, centres);
  drawRings(pen, moment, (at) => centres[at], size * 1.15);
  if (!isToScale) write(pen, "Stones that would overlap are drawn apart.", { x: canvas.clientWidth / 2, y: 7 }, 12);
}

/* exported drawPlane */
