const form = document.getElementById("search");
const list = document.getElementById("found");
const { q, kind, status, found } = form.elements;
const plain = (text) => text.normalize().toLowerCase();

// Korean is spaced in several ways, so its words are looked for without the spaces.
const join = (text) => text.replace(/(?<=[가-힣]) (?=[가-힣])/g, "");
const isKorean = (text) => /[가-힣]/.test(text);

// An entry's head is what names it: its title, and for a rule its sentence too. A Korean query is
// compared with the Korean lines of the head, since its "has" or "all" is no word of an English title.
const entries = [...list.children].map((item) => {
  const title = plain(item.querySelector("a").textContent);
  const text = plain(item.dataset.text);
  const lines = item.dataset.what === "rule" ? [title, ...text.split("\n")] : [title];
  const headOf = (lines) => ({ words: join(lines.join("\n")), size: lines.join(" ").match(/[가-힣]|[a-z]+/g)?.length ?? 0 });
  const ids = item.querySelector(".id")?.textContent.split(" ") ?? [];
  return { item, title, text, ids, all: join(title + "\n" + text), head: headOf(lines), koreanHead: headOf(lines.filter(isKorean)) };
});

// The words that any Korean requirement may have.
const filler = /^(?:[그이수시중때할한될등각및단]|경우|[있없]는지?|[있없]다|한다|된다|안된다|않는다|같이|받는다)$/;

// The particles and endings that follow a Korean word's stem.
const ending = /(?<=.)(?:(?:하|되|시키)?(?:[였했]다|[한된는]다|여야|어야|이어야|[이으]?면|도록|거나|하고|하여|하는|합니다)|에서|에게|으로|부터|까지|[은는이가을를의에로와과도만할한])$/;

const listMarks = /^\s*\d+\. |\[[ x]?\] /g;

// A query's terms are its ids, its numbers, its Latin words, and each two syllables in a row of a Korean stem.
function termsOf(query) {
  const terms = new Set();
  for (const word of query.replace(listMarks, "").match(/[a-z]+-\d+|[가-힣]+|[^\P{L}가-힣]+|\d+/gu) ?? []) {
    const stem = word.replace(ending, "");
    if (filler.test(word)) continue;
    if (!isKorean(word)) terms.add(word);
    else if (stem.length === 1) terms.add(stem).add(word.slice(0, 2));
    else for (let i = 1; i < stem.length; i++) terms.add(stem.slice(i - 1, i + 1));
  }
  return [...terms];
}

// A single letter or a number counts only where it stands alone.
function finderOf(term) {
  if (!/^(?:[a-z]|\d+)$/.test(term)) return (text) => text.includes(term);
  const alone = new RegExp(`(?<![a-z\\d-])${term}(?![a-z\\d]|-\\d)`);
  return (text) => alone.test(text);
}

// A rare term weighs more than a common one, and more in a short head than in a long one or in the steps.
function score(terms) {
  const scores = entries.map(() => 0);
  const headName = terms.some(isKorean) ? "koreanHead" : "head";
  const heads = entries.map((entry) => entry[headName]);
  for (const term of terms) {
    const isIn = finderOf(term);
    const shares = entries.map(({ all }, i) => (isIn(heads[i].words) ? 1 / (0.75 + heads[i].size / 80) : isIn(all) ? 0.3 : 0));
    const frequency = heads.filter(({ words }) => isIn(words)).length;
    const weight = Math.log(1 + entries.length / (1 + frequency)) * (term.length === 1 ? 0.6 : 1);
    shares.forEach((share, i) => (scores[i] += share * weight));
  }
  return scores;
}

// A requirement names the rules that keep it. They are what a reader wants next, so each ranks a little below it.
function raiseRules(scores) {
  const best = new Map();
  entries.forEach(({ item, ids }, i) => {
    if (item.dataset.what === "requirement") for (const id of ids) best.set(id, Math.max(best.get(id) ?? 0, scores[i]));
  });
  return entries.map(({ item, ids }, i) => Math.max(scores[i], item.dataset.what === "rule" ? 0.95 * (best.get(ids[0]) ?? 0) : 0));
}

// It shows every entry that has all the words, and the best of those that have some of them.
function search() {
  const mostPartial = 20;
  const words = plain(q.value).split(/\s+/);
  const terms = termsOf(plain(q.value));
  const scores = raiseRules(score(terms));
  const ranked = entries
    .map((entry, i) => {
      const isWhole = words.every((word) => entry.title.includes(word) || entry.text.includes(word));
      const isAskedFor = entry.item.dataset.what === "rule" && terms.includes(plain(entry.ids[0] ?? ""));
      return { ...entry, isWhole, isAskedFor, score: scores[i] * (isWhole ? 1.5 : 1) };
    })
    .filter(({ item }) => ["", item.dataset.kind].includes(kind?.value ?? "") && ["", item.dataset.status].includes(status.value))
    .sort((a, b) => b.isAskedFor - a.isAskedFor || b.score - a.score);
  const shown = ranked.filter(({ isWhole, score }, i) => isWhole || (i < mostPartial && score > ranked[0].score / 3));
  for (const { item, title, text } of shown) {
    const inTextOnly = [...words, ...terms].find((word) => !title.includes(word) && text.includes(word));
    const line = inTextOnly && item.dataset.text.split("\n").find((line) => plain(line).includes(inTextOnly));
    item.querySelector("small").textContent = line ?? "";
  }
  const items = document.createDocumentFragment();
  for (const { item } of shown) items.append(item);
  list.replaceChildren(items);
  found.value = found.dataset.words.replaceAll("#", shown.length);
}

q.value = new URLSearchParams(location.search).get("q") ?? "";
q.focus();
search();
for (const part of document.querySelectorAll("main > [hidden]")) part.hidden = false;
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("input", () => {
  history.replaceState(null, "", "?" + new URLSearchParams({ q: q.value }));
  search();
});
addEventListener("pageshow", search);
