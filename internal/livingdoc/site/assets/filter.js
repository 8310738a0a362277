const form = document.getElementById("filter");
const { words, kind, status, found } = form.elements;

function filter() {
  const wanted = words.value.normalize().toLowerCase().split(/\s+/);
  let count = 0;
  for (const section of document.querySelectorAll(".matrix")) {
    const rows = [...section.querySelectorAll("[data-words]")];
    for (const row of rows) {
      const rule = row.dataset;
      row.hidden = !(
        wanted.every((word) => rule.words.toLowerCase().includes(word)) &&
        ["", rule.kind].includes(kind.value) &&
        ["", rule.status].includes(status.value)
      );
      if (!row.hidden) count++;
    }
    section.hidden = rows.every((row) => row.hidden);
  }
  found.value = count === 1 ? "1 rule" : count + " rules";
}

form.hidden = false;
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("pageshow", filter);
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== words) {
    event.preventDefault();
    words.focus();
  }
});
