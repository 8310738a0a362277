const RIDE_MS = 2000;
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
const svg = document.querySelector("svg");
const names = [...$("names").children];
const results = [...$("results").children];
const ladder = {
  depth: svg.viewBox.baseVal.height,
  rungs: new Set($("rungs").getAttribute("d").slice(1, -2).split("h2M")),
  players: names.map((name, player) => Object.assign(entries.find((entry) => entry.name === name.textContent), { player, isCovered: true })),
};
let finishRide = () => {};
let rider;
let rideBegan = -Infinity;
let lastTap;

// The corners of a player's way down, found by following the rungs that are drawn.
function corners(player) {
  let x = 2 * player + 1;
  const points = [[x, 0]];
  for (let y = 1; y < ladder.depth; y++) {
    const step = ladder.rungs.has(x + " " + y) ? 2 : ladder.rungs.has(x - 2 + " " + y) ? -2 : 0;
    if (step) points.push([x, y], [(x += step), y]);
  }
  return [...points, [x, ladder.depth]];
}

const arrival = (player) => (corners(player).at(-1)[0] - 1) / 2;

const trails = names.map((_, player) => {
  const trail = svg.appendChild(document.createElementNS(svg.namespaceURI, "polyline"));
  for (const part of [trail, names[player], results[arrival(player)]]) {
    part.style.setProperty("--hue", hue(player));
  }
  return trail;
});

function uncover(player) {
  trails[player].setAttribute("points", corners(player).join(" "));
  for (const part of [names[player], results[arrival(player)]]) part.classList.add("open");
  ladder.players[player].isCovered = false;
}

// The part of a way that is covered after a share of the time, at an even pace on the screen.
function partOf(points, share) {
  const { a: across, d: down } = svg.getScreenCTM();
  const legs = points.slice(1).map(([x, y], i) => Math.abs(x - points[i][0]) * across + (y - points[i][1]) * down);
  let left = share * legs.reduce((sum, leg) => sum + leg);
  let i = 0;
  while (i < legs.length - 1 && left > legs[i]) left -= legs[i++];
  return [...points.slice(0, i + 1), points[i].map((from, axis) => from + ((points[i + 1][axis] - from) * left) / legs[i])];
}

function keepInView([x, y]) {
  const rider = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
  const stage = $("stage").getBoundingClientRect();
  const past = (at, from, to) => Math.min(0, at - from) + Math.max(0, at - to);
  $("stage").scrollLeft += past(rider.x, stage.left + 70, stage.right - 70);
  scrollBy(0, past(rider.y, 0, innerHeight - 90));
}

function ride(player) {
  if (player === rider && ladder.players[player].isCovered) return; // it is on its way
  finishRide();
  [rider, rideBegan] = [player, performance.now()];
  const trail = svg.appendChild(trails[player]);
  const points = corners(player);
  let frame;
  for (const other of trails) other.classList.toggle("dim", other !== trail);
  names[player].classList.add("open");
  finishRide = () => {
    finishRide = () => {};
    cancelAnimationFrame(frame);
    uncover(player);
    find();
    $("news").textContent = names[player].textContent + " → " + results[arrival(player)].textContent;
    $("news").classList.add("told");
    $("news").classList.remove("outdone");
  };
  (function advance() {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const share = isCalm ? 1 : Math.min(1, (performance.now() - rideBegan) / RIDE_MS);
    const part = partOf(points, share);
    trail.setAttribute("points", part.join(" "));
    keepInView(part.at(-1));
    if (share < 1) frame = requestAnimationFrame(advance);
    else finishRide();
  })();
}

function rideFromSearch(player) {
  $("search").value = "";
  find();
  names[player].focus();
  ride(player);
}

$("search").onkeydown = (event) => {
  if (event.key !== "Enter" || event.isComposing || !wanted() || !found.length) return;
  event.preventDefault();
  rideFromSearch(found[0].player);
};
new ResizeObserver(() => ($("hint").hidden = $("stage").scrollWidth <= $("stage").clientWidth)).observe($("stage"));
names.forEach((name, player) => {
  name.onclick = () => ride(player);
  name.onkeydown = (event) => names[player + { ArrowLeft: -1, ArrowRight: 1 }[event.key]]?.focus();
});
svg.onclick = () => finishRide();
addEventListener("keydown", (event) => event.key === "Escape" && finishRide());
$("reveal").onclick = () => {
  finishRide();
  $("news").classList.add("outdone");
  names.forEach((_, player) => uncover(player));
  for (const trail of trails) trail.classList.remove("dim");
  $("search").value = "";
  find();
  // The list comes into view, and as much of the ladder stays as there is room for.
  const top = document.querySelector("h2").getBoundingClientRect().top;
  scrollBy(0, Math.max(0, Math.min(top - 12, $("list").getBoundingClientRect().bottom + 12 - innerHeight)));
};

// A ride may scroll the page, so the second tap of a double tap can land on anything. It is ignored.
addEventListener("click", (tap) => {
  if (!tap.detail) return; // a key, not a finger or a mouse
  const isNear = lastTap && Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < DOUBLE_TAP_PX;
  if (isNear && performance.now() - rideBegan < DOUBLE_TAP_MS) tap.stopPropagation();
  lastTap = tap;
}, { capture: true });
