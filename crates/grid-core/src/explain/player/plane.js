// Draws a lake of stones, to scale.
/* global PLAIN, START, UNSEEN, WAITING, ROUTE, ROLE_FILLS, LOOK_FILLS, INK, ALARM */
/* global penFor, stroke, circle, drawLink, drawText, drawRings, boxesAlong, placeTags, drawTag */

/**
 * All the stones at one place. `size` is its width on the screen.
 * @typedef {Point & {size: number, stones: number[]}} Spot
 */

/** A smaller stone has no room for text. */
const ROOMY_STONE = 24;
const [SMALLEST_STONE, LARGEST_STONE] = [2.5, 64];
/** A spot with more stones lists only so many of their numbers. */
const LISTED_STONES = 4;

/**
 * One scale serves both axes, and no stone is moved. A stone is smaller if another is near.
 * @param {number[][]} points @param {number} width @param {number} height @returns {Spot[]}
 */
function placeSpots(points, width, height) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const share = Math.max(6, 1.6 * Math.sqrt(new Set(points.map(String)).size));
  const largest = Math.min(LARGEST_STONE, Math.min(width, height) / share);
  const margin = largest * 1.3 + 16;
  const scale = Math.min((width - margin) / (right - left || 1e-9), (height - margin) / (top - bottom || 1e-9));
  /** @type {Map<string, Spot>} */
  const byPlace = new Map();
  points.forEach(([x, y], stone) => {
    const centre = { x: width / 2 + (x - (left + right) / 2) * scale, y: height / 2 - (y - (top + bottom) / 2) * scale };
    const spot = byPlace.get(`${x} ${y}`) ?? { ...centre, size: largest, stones: [] };
    spot.stones.push(stone);
    byPlace.set(`${x} ${y}`, spot);
  });
  const spots = [...byPlace.values()];
  for (const spot of spots) {
    const gaps = spots.filter((other) => other !== spot).map((other) => Math.hypot(spot.x - other.x, spot.y - other.y));
    spot.size = Math.max(SMALLEST_STONE, Math.min(largest, 0.65 * Math.min(...gaps)));
  }
  return spots;
}

/** The part of a jump between the edges of its stones. @param {Spot} from @param {Spot} to @returns {[Point, Point]} */
function between(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  /** @param {Point} start @param {Point} end @param {number} size */
  const edge = (start, end, size) => {
    const part = Math.min(size / 2 / length, 0.4);
    return { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
  };
  return [edge(from, to, from.size), edge(to, from, to.size)];
}

/** @param {Pen} pen @param {Point} from @param {Point} to @param {string} colour */
function drawArrow(pen, from, to, colour) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const head = Math.min(Math.max(Math.hypot(to.x - from.x, to.y - from.y) * 0.5, 6), 14);
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  for (const turn of [-0.45, 0.45]) {
    pen.lineTo(to.x, to.y);
    pen.lineTo(to.x - head * Math.cos(angle + turn), to.y - head * Math.sin(angle + turn));
  }
  // The white edge lifts it above any stone that it passes.
  stroke(pen, "white", head / 4 + 2);
  stroke(pen, colour, head / 4);
}

/** The rim shows the stone that the search knows best. @param {Pen} pen @param {Mark[]} stones @param {Point} centre @param {number} size */
function drawSpot(pen, stones, centre, size) {
  const look = Math.max(...stones.map((stone) => stone.look));
  const isTiny = size < 5;
  circle(pen, centre, size, isTiny && look === UNSEEN ? "#9aa5b1" : LOOK_FILLS[look]);
  if (!isTiny) stroke(pen, "#52606d", 1);
  // If the start and the goal share the spot, each gets half of it.
  stones.filter(({ role }) => role !== PLAIN).forEach(({ role }, index) => {
    pen.beginPath();
    pen.arc(centre.x, centre.y, size * (size < 12 ? 0.5 : 0.36), 0, (2 - index) * Math.PI);
    pen.fillStyle = ROLE_FILLS[role];
    pen.fill();
  });
}

/**
 * The numbers to write beside a spot, with those that matter now first.
 * @param {Spot} spot @param {Mark[]} marks @param {number[]} important @returns {Tag}
 */
function tagOf(spot, marks, important) {
  const stones = [...new Set([...important.filter((stone) => spot.stones.includes(stone)), ...spot.stones])];
  const rest = stones.length > LISTED_STONES ? stones.splice(LISTED_STONES - 1).length : 0;
  const role = marks[spot.stones[0]].role;
  return {
    spot,
    text: stones.map((stone) => marks[stone].name).join(", ") + (rest ? ` +${rest}` : ""),
    fill: ROLE_FILLS[role],
    isNeeded: important.includes(stones[0]),
  };
}

/** @param {HTMLCanvasElement} canvas @param {Lesson} lesson @param {Moment} moment */
function drawPlane(canvas, { points }, moment) {
  const [pen, { marks, sentence, current, wrong }] = [penFor(canvas), moment];
  const spots = placeSpots(points, canvas.clientWidth, canvas.clientHeight);
  /** @type {Spot[]} */
  const spotOf = [];
  spots.forEach((spot) => spot.stones.forEach((stone) => (spotOf[stone] = spot)));
  const numbers = Array.from(sentence.matchAll(/stone (\d+)/gi), (found) => found[1]);
  const named = numbers.map((number) => marks.findIndex(({ name }) => name === number)).filter((stone) => stone >= 0);
  /** The line that leads to a stone, unless it has no length. @param {number} stone */
  const jumpTo = (stone) => {
    const from = spotOf[marks[stone].link ?? stone];
    return from === spotOf[stone] ? undefined : between(from, spotOf[stone]);
  };
  const thickness = Math.min(Math.max(...spots.map(({ size }) => size)), 28);
  /** @param {(look: number) => boolean} isChosen */
  const drawJumps = (isChosen) => marks.forEach(({ look }, stone) => {
    const jump = jumpTo(stone);
    if (jump && isChosen(look)) drawLink(pen, ...jump, look, Math.max(thickness, 14));
  });

  drawJumps((look) => look === WAITING);
  spots.forEach((spot) => drawSpot(pen, spot.stones.map((stone) => marks[stone]), spot, spot.size));
  // Under a third stone, a jump would look like two.
  drawJumps((look) => look !== WAITING);
  const hasRoom = (/** @type {Spot} */ { size, stones }) => size >= ROOMY_STONE && stones.length === 1;
  spots.filter(hasRoom).forEach((spot) => drawText(pen, marks[spot.stones[0]], spot, spot.size));

  const isJumpNamed = current !== undefined && named.includes(current) && named.includes(marks[current].link ?? -1);
  const arrow = isJumpNamed ? jumpTo(current) : undefined;
  const important = [...named, ...[...marks.keys()].filter((stone) => marks[stone].role >= START)];
  const tags = spots.filter((spot) => !hasRoom(spot)).map((spot) => tagOf(spot, marks, important));
  const wanted = tags.filter(({ isNeeded, spot }) => isNeeded || spot.stones.length > 1);
  const route = [...marks.keys()].filter((stone) => marks[stone].look >= ROUTE).flatMap((stone) => {
    const jump = jumpTo(stone);
    return jump ? boxesAlong(jump) : [];
  });
  placeTags(pen, wanted, spots, route, arrow).forEach((placed) => drawTag(pen, placed));
  drawRings(pen, moment, (stone) => spotOf[stone], spotOf[current ?? 0].size * 1.15);
  if (arrow) drawArrow(pen, ...arrow, wrong === undefined ? INK : ALARM);
}

/* exported drawPlane */
