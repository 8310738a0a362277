const PAGE = 100;
const ladder = null;
let found = entries;

function showMore() {
  const shown = $("list").children.length;
  $("list").append(...found.slice(shown, shown + PAGE).map(listItem));
  $("more").hidden = shown + PAGE >= found.length;
  $("count").textContent = $("list").children.length.toLocaleString() + " / " + found.length.toLocaleString();
}

$("search").oninput = () => {
  const wanted = $("search").value.normalize().trim().toLowerCase();
  found = entries.filter((entry) => entry.some((text) => text.toLowerCase().includes(wanted)));
  $("list").replaceChildren();
  showMore();
};
$("more").onclick = showMore;
showMore();
