// Stands in for versions 1 and 2 of @woowacourse/mission-utils, and refuses the arguments that they refuse.
const readline = require("node:readline");
const draws = require("./draws.cjs");

function demand(holds, otherwise) {
  if (!holds) throw new Error(otherwise);
}

const areNumbers = (values) => values.every((value) => typeof value === "number");
const demandList = (list) => demand(Array.isArray(list) && list.length > 0 && areNumbers(list), "give an array of one or more numbers");
const randomBelow = (bound) => Math.floor(Math.random() * bound);
const nextNumber = (call, first, last) => (draws.areScripted ? draws.between(call, first, last) : first + randomBelow(last - first + 1));
const nextIndex = (call, list) => (draws.areScripted ? draws.indexIn(call, list) : randomBelow(list.length));

// Returns the draws in KATA_DRAWS, or random values without it.
class Random {
  static pickNumberInRange(first, last) {
    demand(areNumbers([first, last]), "the ends of the range must be numbers");
    demand(!(first > last), "the range starts after its end");
    demand(!(first < Number.MIN_SAFE_INTEGER || last > Number.MAX_SAFE_INTEGER), "the range is too large");
    return nextNumber(`pickNumberInRange(${first}, ${last})`, Math.ceil(first), last);
  }

  static pickNumberInList(list) {
    demandList(list);
    return list[nextIndex("pickNumberInList", list)];
  }

  static pickUniqueNumbersInRange(first, last, count) {
    demand(areNumbers([first, last, count]), "the ends of the range and the count must be numbers");
    demand(first <= last && count >= 0 && count <= last - first + 1, `the range does not have ${count} numbers`);
    const call = `pickUniqueNumbersInRange(${first}, ${last}, ${count})`;
    const picked = new Set();
    while (picked.size < Math.trunc(count)) {
      const number = nextNumber(call, first, last);
      if (picked.has(number) && draws.areScripted) draws.halt(`${call} cannot return ${number} twice`);
      picked.add(number);
    }
    return [...picked];
  }

  // Reorders the given array, and returns it.
  static shuffle(list) {
    demandList(list);
    const rest = list.splice(0);
    while (rest.length > 0) list.push(...rest.splice(nextIndex("shuffle", rest), 1));
    return list;
  }
}

let lines; // keeps the program alive until it is closed

function ask(query, onAnswer) {
  demand(typeof query === "string", "the query must be a string");
  lines ??= readline.createInterface({ input: process.stdin, output: process.stdout });
  lines.question(query, onAnswer);
}

class Console {
  static readLine(query, callback) {
    demand(arguments.length === 2 && typeof callback === "function" && callback.length === 1, "give a query, and a callback with one parameter");
    ask(query, callback);
  }

  static readLineAsync(query) {
    return new Promise((resolve) => {
      demand(arguments.length === 1, "give a query and nothing else");
      ask(query, (answer) => {
        Console.close();
        resolve(answer);
      });
    });
  }

  static close() {
    lines?.close();
    lines = undefined;
  }

  static print(message) {
    console.log(message);
  }
}

// Tells the real time, which is not scripted.
class DateTimes {
  static now() {
    return new Date();
  }
}

const MissionUtils = { Random, Console, DateTimes };

// An ES module finds its named imports by reading this line, so it must stay a plain list.
module.exports = { Random, Console, DateTimes, MissionUtils };
