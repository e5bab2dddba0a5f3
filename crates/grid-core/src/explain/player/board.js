// Draws one search at one step. The numbers of roles and looks are those of the Rust enums.

/**
 * @typedef {[mark: number, look: number, label?: string | null, link?: number]} Change
 * @typedef {[sentence: string, changes: Change[]]} Step
 * @typedef {{title: string, tray: string | null, steps: Step[], isCut: boolean, mistake: number | null}} Track
 * @typedef {{conclusion: string, tracks?: Track[], cols: number, points: number[][], roles: string,
 *     names: string, legend: [number, string][], looks: [number, string][]}} Lesson
 * @typedef {{role: number, name: string, look: number, label: string, link?: number, changedAt: number}} Mark
 * @typedef {{x: number, y: number}} Point
 */

const [PLAIN, START, GOAL, REGION] = [0, 3, 4, 6];
const ROLE_FILLS = ["#ffffff", "#3e4c59", "#fda29b", "#6ce9a6", "#d6a8fb", "#c7e0ff", "#dde2e7"];
const [UNSEEN, WAITING, ROUTE, KEY, CUT] = [0, 1, 3, 4, 5];
const LOOK_FILLS = ["", "#fff3c4", "#d5e6fa", "#8fc1ff", "#ffc9c2", "#ffc9c2"];
const LINE_COLOURS = ["", "#9a7b00", "#52606d", "#0b57c2", "#d92d20", "#d92d20"];
const LINE_WIDTHS = [0, 0.03, 0.08, 0.16, 0.34, 0.08];
const INK = "#1f2933";

/**
 * The marks after the first `count` steps.
 * @param {Lesson} lesson @param {Track} track @param {number} count @returns {Mark[]}
 */
function replay(lesson, track, count) {
  /** @type {Mark[]} */
  const marks = lesson.names.split(" ").map((name, index) => (
    { role: Number(lesson.roles[index]), name, look: UNSEEN, label: "", link: undefined, changedAt: 0 }));
  let changes = 0;
  for (const step of track.steps.slice(0, count)) {
    for (const [index, look, label, link] of step[1]) {
      const mark = marks[index];
      mark.label = look === UNSEEN ? "" : label ?? mark.label;
      [mark.look, mark.link, mark.changedAt] = [look, link, changes++];
    }
  }
  return marks;
}

/**
 * Clears a canvas, and gives it as many pixels as the screen has there.
 * @param {HTMLCanvasElement} canvas @returns {CanvasRenderingContext2D}
 */
function penFor(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  [pen.textAlign, pen.textBaseline, pen.lineJoin] = ["center", "middle", "round"];
  return pen;
}

/**
 * The centre of each mark on a canvas, and the size of one mark.
 * @param {Lesson} lesson @param {HTMLCanvasElement} canvas @returns {{centres: Point[], size: number}}
 */
function layOut({ cols, points, roles }, { clientWidth: width, clientHeight: height }) {
  const places = cols ? Array.from(roles, (_, at) => [at % cols, Math.floor(at / cols)]) : points.map(([x, y]) => [x, -y]);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((pick) => places.reduce((best, place) => pick(best, place[axis]), places[0][axis])));
  const cell = Math.min((width - 18) / (right - left + 1), (height - 18) / (bottom - top + 1), 130);
  const stone = Math.min(width, height) / Math.max(7, 2.6 * Math.sqrt(places.length));
  const scale = cols ? cell : Math.min((width - 1.5 * stone) / (right - left || 1), (height - 1.5 * stone) / (bottom - top || 1));
  const centres = places.map(([x, y]) => (
    { x: width / 2 + (x - (left + right) / 2) * scale, y: height / 2 + (y - (top + bottom) / 2) * scale }));
  return { centres, size: cols ? cell : stone };
}

/**
 * Gives the pen the outline of a cell or a stone.
 * @param {CanvasRenderingContext2D} pen @param {Point} centre @param {number} size @param {boolean} isCell
 */
function outline(pen, { x, y }, size, isCell) {
  pen.beginPath();
  if (isCell) pen.rect(x - size / 2, y - size / 2, size, size);
  else pen.arc(x, y, size / 2, 0, 2 * Math.PI);
}

/** @param {CanvasRenderingContext2D} pen @param {string} colour @param {number} width @param {boolean} isDashed */
function stroke(pen, colour, width, isDashed = false) {
  [pen.strokeStyle, pen.lineWidth] = [colour, Math.max(width, 1)];
  pen.setLineDash(isDashed ? [5, 4] : []);
  pen.stroke();
}

/** @param {CanvasRenderingContext2D} pen @param {Mark} mark @param {Point} centre @param {number} size @param {boolean} isCell */
function drawShape(pen, { role, look }, centre, size, isCell) {
  const fill = look === UNSEEN || (role !== PLAIN && role !== REGION) ? ROLE_FILLS[role] : LOOK_FILLS[look];
  outline(pen, centre, size, isCell);
  pen.fillStyle = isCell ? ROLE_FILLS[role] : fill;
  pen.fill();
  stroke(pen, "#9aa5b1", 1);
  if (look === UNSEEN) return;
  outline(pen, centre, isCell ? size * 0.8 : size, isCell);
  pen.fillStyle = fill;
  pen.fill();
  stroke(pen, LINE_COLOURS[look], size * (look < ROUTE ? 0.025 : 0.06), look === WAITING);
}

/**
 * A large grid as one picture with a pixel for each cell, which is far quicker than 40,000 shapes.
 * @param {CanvasRenderingContext2D} pen @param {Mark[]} marks @param {number} cols @param {Point} first @param {number} size
 */
function drawPixels(pen, marks, cols, first, size) {
  const image = new ImageData(cols, marks.length / cols);
  const pixels = new DataView(image.data.buffer);
  const [roles, looks] = [ROLE_FILLS, LOOK_FILLS.map((fill, look) => (look === WAITING ? INK : fill))]
    .map((fills) => fills.map((fill) => Number(`0x${fill.slice(1)}ff`)));
  marks.forEach(({ role, look }, at) => pixels.setUint32(4 * at, look === UNSEEN ? roles[role] : looks[look]));
  const small = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  small.getContext("2d")?.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(small, first.x - size / 2, first.y - size / 2, size * image.width, size * image.height);
}

/** @param {CanvasRenderingContext2D} pen @param {Mark} mark @param {Point} centre @param {number} size */
function drawText(pen, { name, label, look }, { x, y }, size) {
  const number = look === CUT ? "✕" : label;
  const lines = [name, number].filter(Boolean);
  lines.forEach((line, index) => {
    const height = size * Math.min(lines.length > 1 ? 0.34 : 0.45, 1.3 / line.length);
    const middle = y + (index - (lines.length - 1) / 2) * size * 0.36;
    pen.font = `${line === name && index === 0 ? "bold" : ""} ${height}px system-ui, sans-serif`;
    [pen.strokeStyle, pen.fillStyle, pen.lineWidth] = ["white", INK, height / 4];
    pen.setLineDash([]);
    pen.strokeText(line, x, middle);
    pen.fillText(line, x, middle);
  });
}

/** @param {HTMLCanvasElement} canvas @param {Lesson} lesson @param {Mark[]} marks @param {number | undefined} current */
function drawBoard(canvas, lesson, marks, current) {
  const [pen, { centres, size }, isGrid] = [penFor(canvas), layOut(lesson, canvas), lesson.cols > 0];
  const shapes = () => marks.forEach((mark, at) => drawShape(pen, mark, centres[at], size, isGrid));
  if (isGrid && size < 10) drawPixels(pen, marks, lesson.cols, centres[0], size);
  else if (isGrid) shapes();
  marks.forEach(({ look, link }, at) => {
    if (link === undefined) return;
    pen.beginPath();
    pen.moveTo(centres[link].x, centres[link].y);
    pen.lineTo(centres[at].x, centres[at].y);
    stroke(pen, LINE_COLOURS[look], Math.max(size * (isGrid ? 0.5 : 1), 14) * LINE_WIDTHS[look], look === WAITING);
  });
  if (!isGrid) shapes();
  marks.forEach((mark, at) => {
    if (size >= 16) drawText(pen, mark, centres[at], size);
    else if (mark.name && [START, GOAL].includes(mark.role)) drawText(pen, { ...mark, label: "" }, centres[at], 30);
  });
  if (current === undefined) return;
  outline(pen, centres[current], Math.max(isGrid ? size : size * 1.25, 14), isGrid);
  stroke(pen, "black", Math.max(size * 0.07, 2.5));
}

/**
 * One mark, for the legend.
 * @param {HTMLCanvasElement} canvas @param {number} role @param {number} look @param {string} name @param {boolean} isCell
 */
function drawSample(canvas, role, look, name, isCell) {
  const [pen, size, mark] = [penFor(canvas), canvas.clientWidth, { role, look, name, label: "", changedAt: 0 }];
  const centre = { x: size / 2, y: size / 2 };
  if (look === KEY || look === ROUTE) {
    pen.moveTo(0, centre.y);
    pen.lineTo(size, centre.y);
    stroke(pen, LINE_COLOURS[look], size * LINE_WIDTHS[look]);
    return;
  }
  drawShape(pen, mark, centre, size - 2, isCell);
  drawText(pen, mark, centre, size * 1.3);
}

/* exported replay, drawBoard, drawSample */
