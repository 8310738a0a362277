const form = document.getElementById("search");
const { q, kind, status, found } = form.elements;
const plain = (text) => text.normalize().toLowerCase();
const entries = [...document.querySelectorAll("#found li")].map((item) => ({
  item,
  title: plain(item.querySelector("a").textContent),
  text: plain(item.dataset.text),
}));

function search() {
  const words = plain(q.value).split(/\s+/);
  let count = 0;
  for (const { item, title, text } of entries) {
    item.hidden = !(
      words.every((word) => title.includes(word) || text.includes(word)) &&
      ["", item.dataset.kind].includes(kind.value) &&
      ["", item.dataset.status].includes(status.value)
    );
    if (item.hidden) continue;
    count++;
    const notInTitle = words.find((word) => !title.includes(word));
    const line = notInTitle && item.dataset.text.split("\n").find((line) => plain(line).includes(notInTitle));
    item.querySelector("small").textContent = line ?? "";
  }
  found.value = count + " found · " + count + "건";
}

q.value = new URLSearchParams(location.search).get("q") ?? "";
q.focus();
search();
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("input", () => {
  history.replaceState(null, "", "?" + new URLSearchParams({ q: q.value }));
  search();
});
addEventListener("pageshow", search);
