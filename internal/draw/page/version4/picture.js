// The picture shows the whole outcome; of a long list, the first rows that the search found. It stays
// narrow enough to be read on a phone, so it has the ladder only for a few names.
function picture() {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  const font = (size, weight) => weight + " " + size + "px " + getComputedStyle(document.body).fontFamily;
  const widest = (texts) => Math.max(0, ...texts.map((text) => pen.measureText(text).width));
  const texts = (elements) => [...elements].map((element) => element.textContent);
  const colour = (player) => "hsl(" + hue(player) + " 70% 27%)";
  const [MARGIN, LINE] = [32, 28];

  pen.font = font(16, 600);
  const lines = (ladder ? entries : found.slice(0, PAGE)).map((entry) => entry.name + " : " + entry.result);
  const notes = texts(document.querySelectorAll("footer p"));
  if (!ladder) notes.unshift(lines.length + " / " + entries.length.toLocaleString());
  const hasLadder = ladder && entries.length <= 10;
  const labels = hasLadder ? [texts(names), texts(results)] : [[], []];
  const column = Math.min(Math.max(72, 720 / labels[0].length), 180, Math.max(72, widest(labels.flat()) + 16));
  const row = hasLadder ? Math.max(14, 300 / ladder.depth) : 0;
  const inner = Math.max(600, column * labels[0].length, Math.min(1600, widest(lines)));
  const listWidth = Math.min(inner, widest(lines) + 32);
  const perColumn = Math.max(Math.min(lines.length, 5), Math.ceil(lines.length / Math.floor(inner / listWidth)));
  const listTop = hasLadder ? 190 + row * ladder.depth : 96;
  const [width, height] = [inner + 2 * MARGIN, listTop + LINE * (perColumn + notes.length) + MARGIN];

  // Phones refuse a canvas of over 16 million pixels, or with a side over 16,384.
  const scale = Math.min(2, Math.sqrt(16e6 / (width * height)), 16000 / width);
  [canvas.width, canvas.height] = [width * scale, height * scale];
  pen.scale(scale, scale);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  const write = (text, x, y, room, style, size = 16, weight = 600) => {
    Object.assign(pen, { fillStyle: style, font: font(size, weight) });
    pen.fillText(text, x, y, room);
  };
  write(document.querySelector("h1").textContent, MARGIN, 52, inner, "#222", 24, 700);
  lines.forEach((line, i) => {
    write(line, MARGIN + listWidth * Math.floor(i / perColumn), listTop + LINE * (i % perColumn), listWidth, "#222");
  });
  notes.forEach((note, i) => write(note, MARGIN, listTop + LINE * (perColumn + i + 0.5), inner, "#555", 13, 400));

  const half = inner / labels[0].length / 2;
  Object.assign(pen, { textAlign: "center", lineWidth: 3, lineJoin: "round", lineCap: "round" });
  labels[0].forEach((name, player) => {
    // Two players cross every rung, so each keeps to one side of it.
    const points = corners(player);
    const lane = (i) => Math.sign(points[i + (i % 2 ? 1 : -1)]?.[0] - points[i][0] || 0) * (i % 2 ? -2 : 2);
    pen.beginPath();
    points.forEach(([x, y], i) => pen.lineTo(MARGIN + x * half, 112 + y * row + lane(i)));
    pen.strokeStyle = colour(player);
    pen.stroke();
    write(name, MARGIN + (2 * player + 1) * half, 100, column - 8, colour(player));
    write(labels[1][arrival(player)], MARGIN + points.at(-1)[0] * half, 136 + row * ladder.depth, column - 8, colour(player));
  });
  return canvas;
}

$("save").onclick = () => {
  Object.assign(document.createElement("a"), { href: picture().toDataURL("image/png"), download: "dari.png" }).click();
};
