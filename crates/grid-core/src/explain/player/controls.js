// Connects the buttons, the keys and the text to the boards.
/* global UNSEEN, WAITING, drawGrid, drawPlane, showLegend */

/** @param {string} selector @param {ParentNode} within @returns {HTMLInputElement} */
function element(selector, within = document) {
  return /** @type {HTMLInputElement} */ (within.querySelector(selector));
}

/** @param {HTMLElement} parent @param {string} tag @param {string} text @returns {HTMLElement} */
function append(parent, tag, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

/** @type {{name: string, total: number, error: string | null, templates: string[], cases: Lesson[]}} */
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

/** The picture and the sentence at one step. @param {Track} track @param {number} at @returns {Moment} */
function replay({ steps, mistake }, at) {
  /** @type {Mark[]} */
  const marks = lesson.names.split(" ").map((name, index) => (
    { role: Number(lesson.roles[index]), name, look: UNSEEN, label: "", link: undefined, changedAt: 0 }));
  let changes = 0;
  for (const step of steps.slice(0, at + 1)) {
    for (const [index, look, label, link] of step[1]) {
      const mark = marks[index];
      mark.label = look === UNSEEN ? "" : label ?? mark.label;
      [mark.look, mark.link, mark.changedAt] = [look, link, changes++];
    }
  }
  const wrong = mistake?.step === at ? mistake.mark : undefined;
  return { marks, sentence: sentenceOf(steps[at]), current: steps[at][1][0]?.[0], wrong };
}

/** Each line starts with the cell that leaves it next. @param {HTMLElement} tray @param {Track} track @param {Moment} moment */
function listWaiting(tray, track, { marks, current }) {
  /** @param {string} heading @param {number[]} cells @param {(at: number) => string} more */
  const addLine = (heading, cells, more) => {
    const line = append(tray, "div");
    append(line, "b", heading);
    for (const at of cells.slice(0, 30)) append(line, "span", `(${Math.floor(at / lesson.cols) + 1}, ${(at % lesson.cols) + 1})${more(at)}`);
    if (cells.length === 0) line.append(" empty");
  };
  const waiting = [...marks.keys()].filter((at) => marks[at].look === WAITING);
  waiting.sort((a, b) => marks[a].changedAt - marks[b].changedAt);
  tray.replaceChildren();
  if (current === undefined) return;
  if (track.tray === "Queue") addLine("Queue, next first:", waiting, (at) => ` at ${marks[at].label}`);
  for (const later of track.tray === "Buckets" ? [0, 1, 2] : []) {
    const time = Number(marks[current].label) + later;
    addLine(`Time ${time}, next first:`, waiting.filter((at) => Number(marks[at].label) === time).reverse(), () => "");
  }
}

/** @param {Element} section @param {Track} track @param {number} at */
function showWords(section, track, at) {
  const [sentence, state = ""] = sentenceOf(track.steps[at]).split("\n");
  element(".count", section).textContent = `step ${at + 1} of ${track.isCut ? "the first " : ""}${track.steps.length}`;
  // A no-break space keeps "(3, 5)" and "8 + 2 = 10" on one line.
  element(".sentence", section).textContent = sentence.replace(/ (?=[\d+=])/g, "\u00a0");
  element(".state", section).textContent = state;
}

function show() {
  lesson.tracks?.forEach((track, index) => {
    const section = element("#tracks").children[index];
    const at = Math.min(Number(slider.value), track.steps.length - 1);
    const moment = replay(track, at);
    showWords(section, track, at);
    section.classList.toggle("wrong", moment.wrong !== undefined);
    listWaiting(element(".tray", section), track, moment);
    (lesson.cols ? drawGrid : drawPlane)(section.getElementsByTagName("canvas")[0], lesson, moment);
  });
}

/** Gives the words of both panels the room that their longest step needs. So the boards keep one size. */
function layOut() {
  const panels = element("#tracks");
  const needed = { heading: 0, words: 0 };
  panels.removeAttribute("style");
  lesson.tracks?.forEach((track, index) => {
    const section = panels.children[index];
    const lengths = track.steps.map((step) => sentenceOf(step).length);
    const longest = [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a]).slice(0, 100);
    listWaiting(element(".tray", section), track, replay(track, 0));
    for (const at of [...longest, lengths.length - 1]) {
      showWords(section, track, at);
      needed.heading = Math.max(needed.heading, element("h2", section).offsetHeight);
      needed.words = Math.max(needed.words, element(".words", section).offsetHeight);
    }
  });
  panels.style.setProperty("--heading", `${needed.heading + 1}px`);
  panels.style.setProperty("--words", `${needed.words + 1}px`);
  show();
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

/** What a search's panel cannot show. @param {Track} track @param {boolean} isMistake @returns {string} */
function noteOn({ steps, isCut, mistake }, isMistake) {
  const notes = isCut ? [`To keep this file small, the recording stops after ${steps.length} steps.`] : [];
  if (isMistake && !mistake) notes.push(isCut ? "These steps hold no mistake that matters." : "On this input it makes no mistake that matters.");
  if (mistake && mistake.step >= steps.length) notes.push(`The first mistake comes later, at step ${mistake.step + 1}.`);
  return notes.join(" ");
}

/** @returns {boolean} */
function isBoardNarrow() {
  const span = (/** @type {number[]} */ values) => Math.max(...values) - Math.min(...values);
  if (lesson.cols) return lesson.cols < (1.5 * lesson.roles.length) / lesson.cols;
  return span(lesson.points.map(([x]) => x)) < 1.5 * span(lesson.points.map(([, y]) => y));
}

function chooseCase() {
  lesson = data.cases[Number(element("#case").value)] ?? { conclusion: "The input holds no case." };
  const tracks = lesson.tracks ?? [];
  element("#conclusion").textContent = lesson.conclusion;
  element("#controls").hidden = !lesson.tracks;
  element("#mistake").disabled = !tracks.some(({ steps, mistake }) => mistake && mistake.step < steps.length);
  element("#legend").replaceChildren();
  element("#tracks").replaceChildren(...tracks.map((track, index) => {
    const section = document.importNode(document.getElementsByTagName("template")[0].content, true);
    element(".title", section).textContent = track.title;
    element(".note", section).textContent = noteOn(track, index === 1);
    return section;
  }));
  if (lesson.tracks) {
    element("#tracks").classList.toggle("narrow", isBoardNarrow());
    showLegend(element("#legend"), lesson, tracks);
  }
  slider.max = String(Math.max(1, ...tracks.map((track) => track.steps.length)) - 1);
  slider.value = "0";
  pause();
  layOut();
}

const back = () => goTo(Number(slider.value) - 1);
const forward = () => goTo(Number(slider.value) + 1);
const playOrPause = () => (timer ? pause() : play());
element("#back").onclick = back;
element("#forward").onclick = forward;
element("#play").onclick = playOrPause;
element("#mistake").onclick = () => {
  goTo(lesson.tracks?.[1].mistake?.step ?? 0);
  element(".wrong").scrollIntoView({ block: "nearest" });
};
element("#speed").onchange = () => timer && play();
element("#case").onchange = chooseCase;
slider.oninput = () => goTo(Number(slider.value));
window.onresize = layOut;
document.onkeydown = (event) => {
  const action = { ArrowLeft: back, PageUp: back, ArrowRight: forward, PageDown: forward, " ": playOrPause }[event.key];
  const pressesButton = event.key === " " && document.activeElement?.matches("button, select");
  if (!action || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  // Or the control that has the focus would act on the key too.
  event.preventDefault();
  action();
};

element("#name").textContent = element("#name").title = document.title = data.name;
if (data.total > data.cases.length) element("#left-out").textContent = `This page holds the first ${data.cases.length} of the ${data.total} cases.`;
if (data.error) element("#error").textContent = `The input broke, so this page holds only the cases before that place. ${data.error}`;
data.cases.forEach(({ tracks }, index) => {
  const option = append(element("#case"), "option", `Case ${index + 1}${tracks?.[1].mistake ? " (mistake)" : ""}`);
  option.setAttribute("value", String(index));
});
chooseCase();
