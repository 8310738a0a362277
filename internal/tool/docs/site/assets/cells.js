// Spaces out the letters of each marked piece until it is as many cells wide as in a terminal.
const pieces = document.querySelectorAll("pre [data-cells]");
if (pieces.length > 0) {
  const ruler = document.createElement("canvas").getContext("2d");
  const { fontSize, fontFamily } = getComputedStyle(pieces[0]);
  ruler.font = fontSize + " " + fontFamily;
  const cell = ruler.measureText("0").width;
  for (const piece of pieces) {
    const cells = Number(piece.dataset.cells);
    const missing = cells * cell - ruler.measureText(piece.textContent).width;
    piece.style.letterSpacing = missing / Math.max(1, cells / 2) + "px";
  }
}
