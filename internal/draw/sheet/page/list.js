const $ = (id) => document.getElementById(id);
const entries = $("data").textContent.split("\n").slice(0, -1).map((line) => line.split("\t: "));

// Steps of the golden angle keep neighbours' colours far apart, however many there are.
const hue = (player) => (player * 137.5 + 215) % 360;

function listItem([name, result]) {
  const item = document.createElement("li");
  for (const [tag, text] of [["span", name], ["b", result]]) {
    item.appendChild(document.createElement(tag)).textContent = text;
  }
  return item;
}
