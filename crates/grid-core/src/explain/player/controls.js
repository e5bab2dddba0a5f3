// Connects the buttons, the keys and the text to the boards.
/* global replay, drawBoard, drawSample, PLAIN, UNSEEN, WAITING */

/** @param {string} selector @param {ParentNode} within @returns {HTMLInputElement} */
function element(selector, within = document) {
  return /** @type {HTMLInputElement} */ (within.querySelector(selector));
}

/** @param {HTMLElement} parent @param {string} tag @param {string} text @returns {HTMLElement} */
function append(parent, tag, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

/** @type {{name: string, templates: string[], cases: Lesson[]}} */
const data = JSON.parse(element("#data").textContent ?? "");
const slider = element("#slider");
let lesson = data.cases[0];
/** The timer that plays the steps, or 0. */
let timer = 0;

/** @param {Step} step @returns {string} */
function sentenceOf([packed]) {
  const [template, ...numbers] = packed.split(" ");
  return data.templates[Number(template)].replace(/#/g, () => numbers.shift() ?? "");
}

/** @param {HTMLElement} tray @param {Track} track @param {Mark[]} marks @param {number} now */
function listWaiting(tray, track, marks, now) {
  tray.replaceChildren();
  const waiting = [...marks.keys()].filter((at) => marks[at].look === WAITING);
  waiting.sort((a, b) => marks[a].changedAt - marks[b].changedAt);
  const times = track.tray === "Buckets" ? [now, now + 1, now + 2] : [undefined];
  for (const time of track.tray ? times : []) {
    const row = append(tray, "div");
    const cells = waiting.filter((at) => time === undefined || Number(marks[at].label) === time);
    append(row, "b", `${time === undefined ? "Queue, oldest first" : `Bucket for time ${time}`}:`);
    for (const at of cells.slice(0, 30)) {
      const cell = `(${Math.floor(at / lesson.cols) + 1}, ${(at % lesson.cols) + 1})`;
      append(row, "span", time === undefined ? `${cell} at ${marks[at].label}` : cell);
    }
  }
}

function show() {
  lesson.tracks?.forEach((track, index) => {
    const section = element("#tracks").children[index];
    const at = Math.min(Number(slider.value), track.steps.length - 1);
    const [marks, current] = [replay(lesson, track, at + 1), track.steps[at][1][0]?.[0]];
    const [sentence, state = ""] = sentenceOf(track.steps[at]).split("\n");
    element(".count", section).textContent = `step ${at + 1} of ${track.steps.length}`;
    element(".sentence", section).textContent = sentence;
    element(".state", section).textContent = state;
    section.classList.toggle("wrong", at === track.mistake);
    listWaiting(element(".tray", section), track, marks, Number(marks[current]?.label ?? 0));
    drawBoard(section.getElementsByTagName("canvas")[0], lesson, marks, current);
  });
}

function pause() {
  clearInterval(timer);
  timer = 0;
  element("#play").textContent = "Play";
}

/** @param {number} step */
function goTo(step) {
  pause();
  slider.value = String(step);
  show();
}

function play() {
  goTo(slider.value === slider.max ? 0 : Number(slider.value));
  const [first, started, speed] = [Number(slider.value), performance.now(), Number(element("#speed").value)];
  element("#play").textContent = "Pause";
  timer = window.setInterval(() => {
    slider.value = String(first + Math.round(((performance.now() - started) / 1000) * speed));
    show();
    if (slider.value === slider.max) pause();
  }, Math.max(1000 / speed, 50));
}

function showLegend() {
  const legend = element("#legend");
  /** @param {number} role @param {number} look @param {string} name @param {string} meaning */
  const add = (role, look, name, meaning) => {
    const item = append(legend, "li");
    const canvas = /** @type {HTMLCanvasElement} */ (append(item, "canvas"));
    append(item, "span", meaning);
    drawSample(canvas, role, look, name, lesson.cols > 0);
  };
  const names = lesson.names.split(" ");
  for (const [role, meaning] of lesson.legend) add(role, UNSEEN, names[lesson.roles.indexOf(String(role))], meaning);
  for (const [look, meaning] of lesson.looks) add(PLAIN, look, "", meaning);
  append(legend, "li", "A thick black outline marks the place of this step.");
}

function chooseCase() {
  lesson = data.cases[Number(element("#case").value)] ?? { conclusion: "The input holds no case." };
  const tracks = lesson.tracks ?? [];
  element("#conclusion").textContent = lesson.conclusion;
  element("#controls").hidden = !lesson.tracks;
  element("#mistake").hidden = (tracks[1]?.mistake ?? null) === null;
  element("#legend").replaceChildren();
  element("#tracks").replaceChildren(...tracks.map((track) => {
    const section = document.importNode(document.getElementsByTagName("template")[0].content, true);
    element(".title", section).textContent = track.title;
    if (track.isCut) element(".cut", section).textContent = `The page holds only the first ${track.steps.length} steps of this search.`;
    return section;
  }));
  if (lesson.tracks) showLegend();
  slider.max = String(Math.max(1, ...tracks.map((track) => track.steps.length)) - 1);
  goTo(0);
}

const back = () => goTo(Number(slider.value) - 1);
const forward = () => goTo(Number(slider.value) + 1);
const playOrPause = () => (timer ? pause() : play());
element("#back").onclick = back;
element("#forward").onclick = forward;
element("#play").onclick = playOrPause;
element("#mistake").onclick = () => goTo(lesson.tracks?.[1].mistake ?? 0);
element("#speed").onchange = () => timer && play();
element("#case").onchange = chooseCase;
slider.oninput = () => goTo(Number(slider.value));
window.onresize = show;
document.onkeydown = (event) => {
  const action = { ArrowLeft: back, ArrowRight: forward, " ": playOrPause }[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  // Or the control that has the focus would act on the key too.
  event.preventDefault();
  action();
};
document.onkeyup = (event) => event.key !== " ";

element("#name").textContent = document.title = data.name;
data.cases.forEach((_, index) => append(element("#case"), "option", `Case ${index + 1}`).setAttribute("value", String(index)));
chooseCase();
