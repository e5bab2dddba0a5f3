// The legend. It names what the boards of this case draw, and nothing else.
/* global PLAIN, HAZARD, UNSEEN, WAITING, DONE, ROUTE, INK, append, penFor, drawLink, drawText, drawRings */
/* global drawCell, drawSpot, drawArrow */

/** @param {HTMLElement} list @param {Lesson} lesson @param {Track[]} tracks */
function showLegend(list, lesson, tracks) {
  /** @param {string} meaning @param {(pen: Pen, centre: Point, size: number) => void} draw */
  const add = (meaning, draw) => {
    const item = append(list, "li");
    const canvas = /** @type {HTMLCanvasElement} */ (append(item, "canvas"));
    append(item, "span", meaning);
    const size = canvas.clientWidth;
    draw(penFor(canvas), { x: size / 2, y: size / 2 }, size);
  };
  /** @param {string} meaning @param {number} role @param {number} look @param {string} name */
  const addMark = (meaning, role, look, name = "") => add(meaning, (pen, centre, size) => {
    const mark = { role, look, name, label: "", changedAt: 0 };
    if (lesson.cols) drawCell(pen, mark, centre, size - 2);
    else if (look === UNSEEN) drawSpot(pen, [mark], centre, size - 2);
    else drawLink(pen, { ...centre, x: 0 }, { ...centre, x: size }, look, size);
    if (!lesson.cols && look !== UNSEEN && look < ROUTE) drawSpot(pen, [mark], { ...centre, x: size * 0.72 }, size / 2);
    drawText(pen, mark, centre, size);
  });
  const changes = tracks.flatMap(({ steps }) => steps.flatMap((step) => step[1]));
  /** @param {number} look @param {number} [role] */
  const isDrawn = (look, role) => changes.some(
    (change) => change[1] === look && (role === undefined || Number(lesson.roles[change[0]]) === role));

  const names = lesson.names.split(" ");
  for (const [role, meaning] of lesson.legend) {
    addMark(meaning, role, UNSEEN, names[lesson.roles.indexOf(String(role))]);
    if (role === HAZARD && isDrawn(WAITING, role)) addMark(`waiting ${meaning}`, role, WAITING);
    if (role === HAZARD && isDrawn(DONE, role)) addMark(`taken ${meaning}`, role, DONE);
  }
  for (const [look, meaning] of lesson.looks) {
    if (look === UNSEEN ? lesson.roles.includes(String(PLAIN)) : isDrawn(look)) addMark(meaning, PLAIN, look);
  }
  add("this step", (pen, centre) => drawRings(pen, { marks: [], sentence: "", current: 0 }, () => centre, 0));
  if (!lesson.cols && changes.some(([mark, look, , link = mark]) => look !== WAITING && String(lesson.points[mark]) !== String(lesson.points[link]))) {
    add("this step's jump", (pen, centre, size) => drawArrow(pen, { ...centre, x: 1 }, { ...centre, x: size - 2 }, INK));
  }
  if (tracks.some(({ steps, mistake }) => mistake && mistake.step < steps.length)) {
    add("first mistake", (pen, centre) => drawRings(pen, { marks: [], sentence: "", wrong: 0 }, () => centre, 0));
  }
}

/* exported showLegend */
