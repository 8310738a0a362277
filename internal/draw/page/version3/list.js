
const showRows = showMore;
showMore = () => {
  showRows();
  if (wanted() && !found.length) $("count").textContent = "{{say "일치하는 항목이 없습니다" "No match"}}";
};

// On paper the footer comes before the list, so it is never left alone on the last sheet.
const footer = document.querySelector("footer");
addEventListener("beforeprint", () => document.querySelector("h2").before(footer));
addEventListener("afterprint", () => document.querySelector("main").append(footer));
