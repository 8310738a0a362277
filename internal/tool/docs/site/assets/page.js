// A link to a rule opens one transcript for each scenario, and a link to a scenario all of its own.
function openTarget() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  const wanted = target?.matches(".scenario") ? "details" : "details:first-of-type";
  for (const details of target?.matches(".scenario, article") ? target.querySelectorAll(wanted) : []) details.open = true;
}
openTarget();
addEventListener("hashchange", openTarget);

addEventListener("keydown", (event) => {
  const box = document.querySelector("#search input");
  if (event.key === "/" && event.target !== box) {
    event.preventDefault();
    box.focus();
  }
});
