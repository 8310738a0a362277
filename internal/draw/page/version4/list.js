const $ = (id) => document.getElementById(id);
const linesOf = (id) => $(id).textContent.split("\n").slice(0, -1);
const tickets = linesOf("tickets");
// In ticket order. On a ladder, an entry also has its player, and is covered until that one has ridden.
const entries = linesOf("data").map((line, rank) => {
  const [name, result] = line.split("\t: ");
  return { name, result, rank };
});
const hasGroups = entries.some((entry, rank) => entry.result === entries[rank + 1]?.result);
const PAGE = 100;
let found = entries;
let shown = 0;

// Steps of the golden angle keep neighbours' colours far apart, however many there are.
const hue = (player) => (player * 137.5 + 215) % 360;
const wanted = () => $("search").value.normalize().trim().toLowerCase();

function add(parent, tag, text, className = "") {
  return Object.assign(parent.appendChild(document.createElement(tag)), { textContent: text, className });
}

// Adds rows to a list, with a heading over each team or prize if they are in ticket order. On paper
// each row has its result too, since its heading may be a column or a sheet away.
function addRows(list, rows, from, to, isGrouped, isOnPaper) {
  for (let at = from; at < Math.min(to, rows.length); at++) {
    const entry = rows[at];
    if (isGrouped && entry.result !== rows[at - 1]?.result) add(add(list, "li", "", "group"), "h3", entry.result || "-");
    const item = add(list, "li", "");
    add(item, "span", entry.name);
    if (entry.player >= 0) item.style.setProperty("--hue", hue(entry.player));
    if (entry.isCovered && !isOnPaper) {
      add(item, "button", $("list").dataset.ride).onclick = () => rideFromSearch(entry.player);
      continue;
    }
    if (!isGrouped || isOnPaper) add(item, "b", entry.result);
    add(item, "code", tickets[entry.rank].slice(0, 64)).dataset.label = $("list").dataset.ticket;
  }
}

function showMore() {
  addRows($("list"), found, shown, shown + PAGE, hasGroups && !wanted());
  shown = Math.min(found.length, shown + PAGE);
  $("more").hidden = shown === found.length;
  const count = shown.toLocaleString() + " / " + (wanted() ? found : entries).length.toLocaleString();
  $("count").textContent = shown ? count : wanted() ? "{{say "일치하는 항목이 없습니다" "No match"}}" : "";
}

// Exact matches come first. A covered result is not searched, nor given away by the order.
function find() {
  const text = wanted();
  const tiers = [[], [], [], []];
  for (const entry of text && ladder ? ladder.players : entries) {
    const [name, result] = text ? [entry.name.toLowerCase(), entry.isCovered ? "" : entry.result.toLowerCase()] : ["", ""];
    if (text || !entry.isCovered) {
      tiers[[name === text, result === text, name.startsWith(text), name.includes(text) || result.includes(text)].indexOf(true)]?.push(entry);
    }
  }
  [found, shown] = [tiers.flat(), 0];
  document.body.classList.toggle("searching", text !== "");
  $("list").replaceChildren();
  showMore();
}

$("search").oninput = find;
$("more").onclick = showMore;
// Coming back to the page, a browser may fill the box again after this script has run.
addEventListener("pageshow", () => setTimeout(find));

// On paper the footer comes before the list, so it is never left alone on the last sheet.
const footer = document.querySelector("footer");
addEventListener("beforeprint", () => {
  $("paper").replaceChildren();
  addRows($("paper"), entries, 0, entries.length, hasGroups, true);
  document.querySelector("h2").before(footer);
});
addEventListener("afterprint", () => {
  $("paper").replaceChildren();
  document.querySelector("main").append(footer);
});
