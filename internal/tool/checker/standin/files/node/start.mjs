// Starts an App that is only exported, as the course's tests do. One that starts itself has asked a question
// by the time that nothing else is pending.
import readline from "node:readline";
import { pathToFileURL } from "node:url";

let hasStarted = false;
const { question } = readline.Interface.prototype;
readline.Interface.prototype.question = function (...args) {
  hasStarted = true;
  return question.apply(this, args);
};

const file = process.argv[2];
const exported = await import(pathToFileURL(file).href);

function start() {
  const App = exported.App ?? exported.default?.App ?? exported.default;
  const app = typeof App === "function" ? new App() : App;
  const method = app?.run ?? app?.play;
  if (method) method.call(app);
  else if (!process.stdout.bytesWritten) throw new Error(`${file} exports no App with a method run or play`);
}

// A listener would not do: the signals keep this event to themselves while the input is open.
const { emit } = process;
process.emit = function (event, ...args) {
  if (event !== "beforeExit" || hasStarted) return emit.call(this, event, ...args);
  hasStarted = true;
  setImmediate(start);
  return true;
};
