
$("reveal").addEventListener("click", () => $("news").classList.add("outdone"));
