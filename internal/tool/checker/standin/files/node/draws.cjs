// Hands out the scripted draws and shuffles, and halts the program if the next one does not suit the call.
const fs = require("node:fs");

const receipt = process.env.KATA_DRAWS_RECEIPT;
const exit = process.exit.bind(process);
let seed = Number(process.env.KATA_SEED ?? 0);

function halt(cause) {
  fs.writeSync(2, `KATA_DRAWS: ${cause}\n`);
  process.removeAllListeners("exit");
  exit(70);
}

const noted = new Set();

// Adds lines to the receipt, which tells kata check what the program has used.
function note(...lines) {
  for (const line of lines) {
    if (!receipt || noted.size >= 100 || noted.has(line)) continue;
    noted.add(line);
    fs.appendFileSync(receipt, `${line}\n`);
  }
}

function script(text, separator, unit) {
  const values = text ? text.split(separator) : [];
  const isSet = text !== undefined;
  let used = 0;
  return {
    isSet,
    // With a seed, the script may run out.
    serves: () => isSet && (seed === 0 || used < values.length),
    // Gives out again to one call what has been used so far.
    replayFor(call) {
      const before = used;
      used = 0;
      const result = call();
      used = Math.max(used, before);
      return result;
    },
    next(call) {
      if (used === values.length) halt(`${call} needs ${unit} ${used + 1}, but none is left`);
      note(unit);
      return values[used++].trim();
    },
  };
}

const draws = script(process.env.KATA_DRAWS, ",", "draw");
const shuffles = script(process.env.KATA_SHUFFLES, ";", "shuffle");

// After the script this is Park and Miller's generator, since every language gets the same numbers from it.
function below(bound) {
  if (seed === 0) return Math.floor(Math.random() * bound);
  seed = (seed * 48271) % 2147483647;
  return Math.floor(seed % bound);
}

function between(call, first, last) {
  if (!draws.serves()) return first + below(last - first + 1);
  const draw = draws.next(call);
  if (!/^-?\d+$/.test(draw) || Number(draw) < first || Number(draw) > last) {
    halt(`${call} cannot return ${draw}, which is out of its range`);
  }
  return Number(draw);
}

function unique(call, first, last, count) {
  const picked = new Set();
  while (picked.size < count) picked.add(between(call, first, last));
  return [...picked];
}

function find(call, value, elements) {
  const index = elements.findIndex((element) => String(element) === value);
  if (index < 0) halt(`${call} cannot return ${value}, which is not among the elements that it has left`);
  return index;
}

function indexIn(call, elements) {
  return draws.serves() ? find(call, draws.next(call), elements) : below(elements.length);
}

// Turns a place, such as #2, into the number that is there. The library shuffles in place, so a list
// that is used again has lost its order, and places count from the smallest number.
function named(value, numbers) {
  const inOrder = [...numbers].sort((a, b) => a - b);
  return String(inOrder.find((_, index) => value === `#${index + 1}`) ?? value);
}

function shuffled(elements) {
  const rest = [...elements];
  const take = (index) => rest.splice(index, 1)[0];
  if (shuffles.serves()) {
    const values = shuffles.next("shuffle").split(",");
    const firsts = values.map((value) => take(find("shuffle", named(value, elements), rest)));
    return [...firsts, ...rest];
  }
  return elements.map(() => take(shuffles.isSet ? below(rest.length) : indexIn("shuffle", rest)));
}

const replayFor = (call) => draws.replayFor(() => shuffles.replayFor(call));

module.exports = { replayFor, note, between, unique, indexIn, shuffled };
