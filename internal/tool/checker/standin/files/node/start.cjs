// Plays one game of a project, in a process of its own.
const { inspect } = require("node:util");
require("./signals.cjs").watchInput();
const Program = require("./loader.cjs");

// Node's own report would quote the converted code.
process.on("uncaughtException", (error) => {
  if (process.listenerCount("uncaughtException") > 1) return;
  process.stderr.write(`${inspect(error)}\n`);
  process.exit(1);
});

const program = new Program((script) => script.runInThisContext(), require);
process.on("beforeExit", () => {
  if (program.isLoading) process.exitCode ??= 13; // as Node ends when an await at the top level is never settled
});

program.load().then(() => {
  // A listener would not do: the signals keep this event to themselves while the input is open.
  const { emit } = process;
  process.emit = function (event, ...args) {
    if (event !== "beforeExit" || program.hasStarted) return emit.call(this, event, ...args);
    setImmediate(() => program.startApp(process.stdout.bytesWritten > 0));
    return true;
  };
});
