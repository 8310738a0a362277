// Makes the calls that its arguments name, prints what each returns, and catches all that it can.
function makeCalls(Random) {
  process.on("exit", () => console.log("end"));
  const functions = {
    range: (numbers) => Random.pickNumberInRange(...numbers),
    unique: (numbers) => Random.pickUniqueNumbersInRange(...numbers),
    list: (numbers) => Random.pickNumberInList(numbers),
    shuffle: (numbers) => Random.shuffle(numbers),
  };
  for (const [name, ...words] of process.argv.slice(2).map((call) => call.split(" "))) {
    try {
      console.log([functions[name](words.map(Number))].flat().join(" "));
    } catch {
      console.log("refused");
    }
  }
}

module.exports = makeCalls;
if (require.main === module) makeCalls(require("@woowacourse/mission-utils").Random);
