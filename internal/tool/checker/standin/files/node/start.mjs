// Starts an App that is only exported, as the course's tests do. One that starts itself has printed by then.
import { pathToFileURL } from "node:url";

const file = process.argv[2];
const exported = await import(pathToFileURL(file).href);
if (!process.stdout.bytesWritten) {
  const App = exported.App ?? exported.default?.App ?? exported.default;
  const app = typeof App === "function" ? new App() : App;
  const start = app?.run ?? app?.play;
  if (!start) throw new Error(`${file} exports no App with a method run or play`);
  start.call(app);
}
