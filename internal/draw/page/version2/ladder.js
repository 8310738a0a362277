
// Choosing the name that is on its way does not end the ride.
const startRide = ride;
let rider;
let rideBegan = -Infinity;
ride = (player) => {
  if (player === rider && ladder.players[player].isCovered) return;
  [rider, rideBegan] = [player, performance.now()];
  startRide(player);
};

// A ride may scroll the page, so the second tap of a double tap can land on anything. It is ignored.
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
let lastTap;
addEventListener("click", (tap) => {
  if (!tap.detail) return; // a key, not a finger or a mouse
  const isNear = lastTap && Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < DOUBLE_TAP_PX;
  if (isNear && performance.now() - rideBegan < DOUBLE_TAP_MS) tap.stopPropagation();
  lastTap = tap;
}, { capture: true });
