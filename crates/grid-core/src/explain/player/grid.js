// Draws a board of cells.
/* global WALL, START, GOAL, ROLE_FILLS, LOOK_FILLS, INK, penFor, stroke, circle, write, drawLink, drawText, drawRings */

/** The room for the numbers of the rows and of the columns. */
const [LEFT_EDGE, TOP_EDGE] = [26, 16];
/** A smaller cell has no room for text or lines. */
const ROOMY_CELL = 14;

/**
 * The square shows what the search knows, and the disc shows who is there. So neither hides the other.
 * @param {Pen} pen @param {Mark} mark @param {Point} centre @param {number} size
 */
function drawCell(pen, { role, look }, centre, size) {
  // Whole pixels leave no seams between the cells.
  const snap = (/** @type {number} */ value) => Math.round(value * devicePixelRatio + 0.001) / devicePixelRatio;
  const [left, top] = [snap(centre.x - size / 2), snap(centre.y - size / 2)];
  const [width, height] = [snap(centre.x + size / 2) - left, snap(centre.y + size / 2) - top];
  pen.fillStyle = role === WALL ? ROLE_FILLS[WALL] : LOOK_FILLS[look];
  pen.fillRect(left, top, width, height);
  pen.fillStyle = ROLE_FILLS[role];
  // A tiny disc looks like a square, and a square is quicker to draw.
  if (role > WALL && size < 4) pen.fillRect(left, top, size * 0.7, size * 0.7);
  else if (role > WALL) circle(pen, centre, size * 0.76, ROLE_FILLS[role]);
  if (size < ROOMY_CELL) return;
  pen.beginPath();
  pen.rect(left, top, width, height);
  stroke(pen, "#9aa5b1", 1);
}

/**
 * Draws the marks of one role larger than their tiny cells, but not so large that a crowd hides the board.
 * @param {Pen} pen @param {Mark[]} marks @param {number} role @param {(at: number) => Point} centreOf @param {number} side
 */
function enlarge(pen, marks, role, centreOf, side) {
  const chosen = [...marks.keys()].filter((at) => marks[at].role === role);
  const size = Math.min(ROOMY_CELL, side / (4 * Math.sqrt(chosen.length)));
  for (const at of chosen) {
    circle(pen, centreOf(at), size, ROLE_FILLS[role]);
    if (size >= 5) stroke(pen, INK, 1);
    if (size === ROOMY_CELL) write(pen, marks[at].name, centreOf(at), 11, ROLE_FILLS[role]);
  }
}

/** @param {HTMLCanvasElement} canvas @param {Lesson} lesson @param {Moment} moment */
function drawGrid(canvas, { cols }, moment) {
  const [pen, { marks }] = [penFor(canvas), moment];
  const rows = marks.length / cols;
  const [width, height] = [canvas.clientWidth - LEFT_EDGE - 12, canvas.clientHeight - TOP_EDGE - 8];
  const size = Math.min(width / cols, height / rows, 130);
  const [left, top] = [LEFT_EDGE + (width - size * cols) / 2, TOP_EDGE + (height - size * rows) / 2];
  const centreOf = (/** @type {number} */ at) => (
    { x: left + ((at % cols) + 0.5) * size, y: top + (Math.floor(at / cols) + 0.5) * size });

  const gap = [1, 2, 5, 10, 20, 50].find((cells) => cells * size >= 10 * String(cols).length + 8) ?? 100;
  for (let col = gap; col <= cols; col += gap) write(pen, String(col), { ...centreOf(col - 1), y: top - 8 }, 12);
  for (let row = gap; row <= rows; row += gap) write(pen, String(row), { ...centreOf((row - 1) * cols), x: left - 14 }, 12);
  marks.forEach((mark, at) => drawCell(pen, mark, centreOf(at), size));
  pen.beginPath();
  pen.rect(left - 0.5, top - 0.5, size * cols + 1, size * rows + 1);
  stroke(pen, "#9aa5b1", 1);

  if (size >= ROOMY_CELL) {
    marks.forEach(({ look, link }, at) => link === undefined || drawLink(pen, centreOf(link), centreOf(at), look, size / 2));
    marks.forEach((mark, at) => drawText(pen, mark, centreOf(at), size));
  } else {
    for (const role of [START, GOAL]) enlarge(pen, marks, role, centreOf, Math.max(width, height));
  }
  drawRings(pen, moment, centreOf, size);
}

/* exported drawGrid */
