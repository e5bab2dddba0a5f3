// What both kinds of board draw with. The numbers of roles and looks are those of the Rust enums.

/**
 * @typedef {[mark: number, look: number, label?: string | null, link?: number]} Change
 * @typedef {[sentence: string, changes: Change[]]} Step
 * @typedef {{title: string, tray: string | null, steps: Step[], isCut: boolean,
 *     mistake: {step: number, mark: number} | null}} Track
 * @typedef {{conclusion: string, tracks?: Track[], cols: number, points: number[][], roles: string,
 *     names: string, legend: [number, string][], looks: [number, string][]}} Lesson
 * @typedef {{role: number, name: string, look: number, label: string, link?: number, changedAt: number}} Mark
 * @typedef {{marks: Mark[], sentence: string, current?: number, wrong?: number}} Moment
 * @typedef {{x: number, y: number}} Point
 * @typedef {CanvasRenderingContext2D} Pen
 */

const [PLAIN, WALL, HAZARD, START, GOAL] = [0, 1, 2, 3, 4];
const ROLE_FILLS = ["#ffffff", "#323f4b", "#f97066", "#32d583", "#c084fc"];
const [UNSEEN, WAITING, DONE, ROUTE, KEY, CUT] = [0, 1, 2, 3, 4, 5];
const LOOK_FILLS = ["#ffffff", "#ffd633", "#d5e6fa", "#7cb8ff", "#7cb8ff", "#ffc9c2"];
const LINE_COLOURS = ["", "#b08c00", "#52606d", "#0b57c2", "#e8590c", "#d92d20"];
const LINE_WIDTHS = [0, 0.03, 0.06, 0.14, 0.28, 0.08];
const [INK, ALARM] = ["#1f2933", "#e00000"];

/**
 * Clears a canvas, and gives it as many pixels as the screen has there.
 * @param {HTMLCanvasElement} canvas @returns {Pen}
 */
function penFor(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  [pen.textAlign, pen.textBaseline, pen.lineJoin] = ["center", "middle", "round"];
  return pen;
}

/** @param {Pen} pen @param {string} colour @param {number} width @param {boolean} isDashed */
function stroke(pen, colour, width, isDashed = false) {
  [pen.strokeStyle, pen.lineWidth] = [colour, Math.max(width, 1)];
  pen.setLineDash(isDashed ? [5, 4] : []);
  pen.stroke();
}

/** @param {Pen} pen @param {Point} centre @param {number} size @param {string} [fill] */
function circle(pen, { x, y }, size, fill) {
  pen.beginPath();
  pen.arc(x, y, size / 2, 0, 2 * Math.PI);
  if (!fill) return;
  pen.fillStyle = fill;
  pen.fill();
}

/** The line to a mark. @param {Pen} pen @param {Point} from @param {Point} to @param {number} look @param {number} size */
function drawLink(pen, from, to, look, size) {
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  stroke(pen, LINE_COLOURS[look], size * LINE_WIDTHS[look], look === WAITING);
}

/** @param {Pen} pen @param {string} text @param {Point} centre @param {number} height @param {string} ground */
function write(pen, text, { x, y }, height, ground = "white") {
  pen.font = `${height}px system-ui, sans-serif`;
  [pen.strokeStyle, pen.fillStyle, pen.lineWidth] = [ground, INK, height / 4];
  pen.setLineDash([]);
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** A mark's name, and under it its number. @param {Pen} pen @param {Mark} mark @param {Point} centre @param {number} size */
function drawText(pen, { role, name, label, look }, { x, y }, size) {
  const ground = role === PLAIN ? LOOK_FILLS[look] : ROLE_FILLS[role];
  const lines = [name, look === CUT ? "✕" : label].filter(Boolean);
  // A line that passes here goes under this disc, and strikes nothing out.
  if (lines.length > 0) circle(pen, { x, y }, size * 0.72, ground);
  lines.forEach((line, index) => {
    const height = size * Math.min(lines.length > 1 ? 0.36 : 0.55, 1.25 / line.length);
    write(pen, line, { x, y: y + (index - (lines.length - 1) / 2) * size * 0.38 }, height, ground);
  });
}

/**
 * A black ring for the place of this step, and a red one for the mistake.
 * @param {Pen} pen @param {Moment} moment @param {(mark: number) => Point} centreOf @param {number} size
 */
function drawRings(pen, { current, wrong }, centreOf, size) {
  for (const mark of new Set([current, wrong])) {
    if (mark === undefined) continue;
    circle(pen, centreOf(mark), Math.max(size, 14));
    stroke(pen, "white", Math.max(size * 0.07, 2.5) + 2);
    stroke(pen, mark === wrong ? ALARM : "black", Math.max(size * 0.07, 2.5));
  }
}

/* exported WALL, HAZARD, START, GOAL, UNSEEN, DONE, ROUTE, KEY */
/* exported penFor, drawLink, drawText, drawRings */
