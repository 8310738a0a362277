// Stands in for @woowacourse/mission-utils, and refuses the arguments that it refuses. It follows the
// version that package.json names. If that names none, it has what any version has.
const readline = require("node:readline");
const draws = require("./draws.cjs");
const { major: version, hasDateTimes } = require("./version.cjs");

function demand(holds, otherwise) {
  if (!holds) throw new Error(otherwise);
}

const areNumbers = (values) => values.every((value) => typeof value === "number");

function demandList(list) {
  demand(Array.isArray(list) && list.length > 0 && areNumbers(list), "give an array of one or more numbers");
}

const noteDraw = (method, first, last) => draws.note("draw", `call ${method}`, `range ${first} ${last}`);

class Random {
  static pickNumberInRange(first, last) {
    demand(areNumbers([first, last]), "the ends of the range must be numbers");
    demand(!(first > last), "the range starts after its end");
    demand(!(first < Number.MIN_SAFE_INTEGER || last > Number.MAX_SAFE_INTEGER), "the range is too large");
    noteDraw("pickNumberInRange", first, last);
    return draws.between(`pickNumberInRange(${first}, ${last})`, Math.ceil(first), last);
  }

  static pickNumberInList(list) {
    demandList(list);
    noteDraw("pickNumberInList", list.reduce((a, b) => Math.min(a, b)), list.reduce((a, b) => Math.max(a, b)));
    return list[draws.indexIn("pickNumberInList", list)];
  }

  static pickUniqueNumbersInRange(first, last, count) {
    demand(areNumbers([first, last, count]), "the ends of the range and the count must be numbers");
    demand(first <= last && !(count < 0 || count > last - first + 1), `the range does not have ${count} numbers`);
    noteDraw("pickUniqueNumbersInRange", first, last);
    return draws.unique(`pickUniqueNumbersInRange(${first}, ${last}, ${count})`, first, last, Math.trunc(count));
  }

  // Reorders the given array, and returns it.
  static shuffle(list) {
    // A list of texts is noted too, so that its refusal fails the rule on how to draw.
    draws.note("shuffle", typeof list?.[0] === "string" ? "call shuffle(string[])" : "call shuffle");
    demandList(list);
    return Object.assign(list, draws.shuffled(list));
  }
}

// An interface keeps the program alive until it is closed. Version 1 opens its only one at once, and
// version 2 opens one for each question.
const open = () => readline.createInterface({ input: process.stdin, output: process.stdout });
let shared = version === 1 ? open() : undefined;

class Console {
  static readLine(query, callback) {
    demand(arguments.length === 2 && typeof query === "string", "give a query and a callback");
    demand(typeof callback === "function" && callback.length === 1, "the callback must have one parameter");
    const lines = version === 2 ? open() : (shared ??= open());
    lines.question(query, callback);
  }

  static readLineAsync(query) {
    return new Promise((resolve) => {
      demand(arguments.length === 1 && typeof query === "string", "give a query and nothing else");
      close();
      const lines = open();
      lines.question(query, (answer) => {
        lines.close();
        resolve(answer);
      });
    });
  }

  static print(message) {
    console.log(message);
  }
}

function close() {
  shared?.close();
  if (version !== 1) shared = undefined;
}

class DateTimes {
  static now() {
    return new Date();
  }
}

const MissionUtils = { Random, Console, DateTimes };

// The real methods are plain functions, so a needless new before a call does no harm.
for (const holder of Object.values(MissionUtils)) {
  for (const name of Object.getOwnPropertyNames(holder)) {
    const method = holder[name];
    if (typeof method === "function") holder[name] = function (...args) { return method(...args); };
  }
}

// An ES module finds its named imports by reading this line, so it must stay a plain list.
module.exports = { Random, Console, DateTimes, MissionUtils };

if (version !== 2) Console.close = close;
if (!hasDateTimes) for (const holder of [MissionUtils, module.exports]) delete holder.DateTimes;
if (version === 1) {
  delete Console.readLineAsync;
  delete module.exports.MissionUtils;
}
// So under Jest the package has no default export.
Object.defineProperty(module.exports, "__esModule", { value: true });
