// Hands out the values in KATA_DRAWS, and halts the program if the next one does not suit the call.
const fs = require("node:fs");

const { KATA_DRAWS: script, KATA_DRAWS_RECEIPT: receipt } = process.env;
const values = script ? script.split(",") : [];
const exit = process.exit.bind(process);
let used = 0;

function halt(cause) {
  fs.writeSync(2, `KATA_DRAWS: ${cause}\n`);
  process.removeAllListeners("exit");
  exit(70);
}

function next(call) {
  if (used === values.length) halt(`${call} needs draw ${used + 1}, but none is left`);
  // The file tells kata check that the program's random calls come here.
  if (used === 0 && receipt) fs.writeFileSync(receipt, "");
  return values[used++].trim();
}

function between(call, first, last) {
  const draw = next(call);
  if (!/^-?\d+$/.test(draw) || Number(draw) < first || Number(draw) > last) {
    halt(`${call} cannot return ${draw}, which is out of its range`);
  }
  return Number(draw);
}

function indexIn(call, elements) {
  const draw = next(call);
  const index = elements.findIndex((element) => String(element) === draw);
  if (index < 0) halt(`${call} cannot return ${draw}, which is not among the elements that it has left`);
  return index;
}

module.exports = { areScripted: script !== undefined, between, indexIn, halt };
