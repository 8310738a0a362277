// A link to a rule opens one transcript for each scenario, and a link to a scenario all of its own.
function openTarget() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  const wanted = target?.matches(".scenario") ? "details" : "details:first-of-type";
  for (const details of target?.matches(".scenario, article") ? target.querySelectorAll(wanted) : []) details.open = true;
}
openTarget();
addEventListener("hashchange", openTarget);

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open], .screen-only)");
  for (const details of folded) details.open = true;
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});

addEventListener("keydown", (event) => {
  const box = document.querySelector("#search input");
  if (event.key === "/" && event.target !== box) {
    event.preventDefault();
    box.focus();
  }
});
