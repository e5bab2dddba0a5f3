// Writes numbers beside stones, where they cover neither each other nor this step's jump.
/* global INK, stroke, write */

/**
 * A tag that is not needed is left out if there is no room close to its spot.
 * @typedef {{spot: Spot, text: string, fill: string, isNeeded: boolean}} Tag
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {{tag: Tag, box: Box}} PlacedTag
 */

const TAG_TEXT = 12;
/** The gaps to try between a spot and its tag. */
const TAG_GAPS = [5, 16, 32, 56, 90];
/** The directions to try, in eighths of a turn: first up and down, which suits a row. */
const TAG_TURNS = [6, 2, 0, 4, 7, 5, 1, 3];

/** A box is given by its centre. @param {Box} a @param {Box} b @returns {boolean} */
function overlaps(a, b) {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

/** Small boxes that cover a line. @param {[Point, Point]} line @returns {Box[]} */
function boxesAlong([from, to]) {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 6);
  return Array.from({ length: count + 1 }, (_, index) => (
    { x: from.x + ((to.x - from.x) * index) / count, y: from.y + ((to.y - from.y) * index) / count, width: 16, height: 16 }));
}

/** The places for a tag, nearest first. @param {Pen} pen @param {Tag} tag @returns {Box[]} */
function placesFor(pen, { spot, text, isNeeded }) {
  pen.font = `${TAG_TEXT}px system-ui, sans-serif`;
  const [width, height] = [pen.measureText(text).width + 8, TAG_TEXT + 5];
  const places = TAG_GAPS.slice(0, isNeeded ? undefined : 3).flatMap((gap) => TAG_TURNS.map((turn) => {
    const [across, down] = [Math.cos((turn * Math.PI) / 4), Math.sin((turn * Math.PI) / 4)];
    const reach = Math.max(spot.size / 2, 4) + gap;
    return { x: spot.x + across * reach + (Math.round(across) * width) / 2, y: spot.y + down * reach + (Math.round(down) * height) / 2, width, height };
  }));
  const { clientWidth, clientHeight } = pen.canvas;
  return places.filter(({ x, y }) => Math.min(x, clientWidth - x) >= width / 2 && Math.min(y, clientHeight - y) >= height / 2);
}

/**
 * A tag that is needed may cover a stone or one of the `lines`, but never the arrow.
 * @param {Pen} pen @param {Tag[]} tags @param {Spot[]} spots @param {Box[]} lines @param {[Point, Point]} [arrow]
 * @returns {PlacedTag[]}
 */
function placeTags(pen, tags, spots, lines, arrow) {
  const taken = arrow ? boxesAlong(arrow) : [];
  const drawn = [...lines, ...spots.map(({ x, y, size }) => ({ x, y, width: size, height: size }))];
  /** @type {PlacedTag[]} */
  const placed = [];
  for (const tag of [...tags].sort((a, b) => Number(b.isNeeded) - Number(a.isNeeded))) {
    const free = placesFor(pen, tag).filter((place) => !taken.some((other) => overlaps(place, other)));
    const clear = free.find((place) => !drawn.some((other) => overlaps(place, other)));
    const box = clear ?? (tag.isNeeded ? free[0] : undefined);
    if (!box) continue;
    taken.push(box);
    placed.push({ tag, box });
  }
  return placed;
}

/** @param {Pen} pen @param {PlacedTag} placed */
function drawTag(pen, { tag: { spot, text, fill }, box }) {
  const angle = Math.atan2(box.y - spot.y, box.x - spot.x);
  pen.beginPath();
  pen.moveTo(spot.x + (Math.cos(angle) * spot.size) / 2, spot.y + (Math.sin(angle) * spot.size) / 2);
  pen.lineTo(box.x, box.y);
  stroke(pen, INK, 1);
  pen.beginPath();
  pen.rect(box.x - box.width / 2, box.y - box.height / 2, box.width, box.height);
  pen.fillStyle = fill;
  pen.fill();
  stroke(pen, "#9aa5b1", 1);
  write(pen, text, box, TAG_TEXT, fill);
}

/* exported placeTags, drawTag */
