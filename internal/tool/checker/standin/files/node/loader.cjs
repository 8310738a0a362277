// Loads a project as Jest does: each file is CommonJS, as kata check has converted it, and Node finds the files.
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const readline = require("node:readline");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");

// The modules are listed by their own bytes, in base64, since a file can have many paths.
const project = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
const entry = path.resolve(project.entry);
process.argv.splice(1, 2, entry);

const compiled = new Map();

// Returns nothing for what is left to Node: its own modules, packages, and files that were not converted.
function compile(file) {
  if (compiled.has(file) || !path.isAbsolute(file)) return compiled.get(file);
  const bytes = fs.readFileSync(file);
  const source = path.dirname(file) === __dirname ? { code: `${bytes}` } : project.modules[bytes.toString("base64")];
  if (!source) return undefined;
  const { code, map, isModule, awaits, imports, mistake } = source;
  if (mistake) {
    const stack = `SyntaxError: ${mistake.Text}\n    at ${file}:${mistake.Location.Line}`;
    throw Object.assign(new SyntaxError(mistake.Text), { stack });
  }
  // In a function of its own, the code may declare the outer one's names again.
  const wrapped = `(function (exports, require, module, __filename, __dirname, __importMeta) { \
    return (${awaits ? "async " : ""}function () { ${isModule ? '"use strict";' : ""}\n${code.replace(/^#!/, "//")}\n}).call(exports); })`;
  compiled.set(file, { script: new vm.Script(wrapped, { filename: file, lineOffset: -1 }), map, awaits, imports });
  return compiled.get(file);
}

function stackTrace(error, frames) {
  const lines = frames.filter((frame) => !frame.getFileName()?.startsWith(__dirname)).map((frame) => {
    const map = compiled.get(frame.getFileName())?.map;
    const at = map && new Module.SourceMap(JSON.parse(map)).findEntry(frame.getLineNumber() - 1, frame.getColumnNumber() - 1);
    if (at?.originalLine === undefined) return `${frame}`;
    return `${frame}`.replace(/:\d+:\d+(?=\)?$)/, `:${at.originalLine + 1}:${at.originalColumn + 1}`);
  });
  return [Error.prototype.toString.call(error), ...lines].join("\n    at ");
}
Error.prepareStackTrace = stackTrace;

const resolve = (name, from) =>
  name === "@woowacourse/mission-utils" ? require.resolve("./mission-utils.cjs") : Module.createRequire(from).resolve(name);

let latest;
const { question } = readline.Interface.prototype;
readline.Interface.prototype.question = function (...args) {
  latest.hasStarted = true;
  return question.apply(this, args);
};

// Program is one run of the project. It evaluates scripts with run, and gets what is left to Node from outside.
module.exports = class Program {
  hasStarted = !project.isApp;
  isLoading = true;
  #modules = new Map([[require.resolve("./version.cjs"), { exports: require("./version.cjs") }]]);
  #run;
  #outside;

  constructor(run, outside) {
    [latest, this.#run, this.#outside] = [this, run, outside];
    run(new vm.Script("Error")).prepareStackTrace = stackTrace;
    this.#load(require.resolve("./clock.cjs"));
  }

  async load() {
    await this.#loadAwaiting(entry, new Set());
    this.#load(entry);
    this.isLoading = false;
  }

  // Starts an App that is only exported, as the course's tests do. One that starts itself has asked a question
  // by the time that nothing else is pending.
  startApp(hasPrinted) {
    this.hasStarted = true;
    const exported = this.#load(entry);
    const App = exported.App ?? exported.default?.App ?? exported.default ?? exported;
    // The course's tests script chance only after loading, so an App that was made meanwhile has used none of it.
    const { replayFor } = this.#load(require.resolve("./draws.cjs"));
    const app = typeof App === "function" ? replayFor(() => new App()) : App;
    const method = app.run ?? app.play;
    if (method) method.call(app);
    else if (!hasPrinted) throw new Error(`${project.entry} exports no App with a method run or play`);
  }

  // require cannot wait, so the modules that await at their top level are loaded ahead of the others.
  async #loadAwaiting(file, seen) {
    if (seen.has(file) || !compile(file)) return;
    seen.add(file);
    const { imports, awaits } = compile(file);
    for (const name of imports ?? []) await this.#loadAwaiting(resolve(name, file), seen);
    if (!awaits) return;
    this.#load(file);
    await this.#modules.get(file).loading;
  }

  #load(file) {
    if (this.#modules.has(file)) return this.#modules.get(file).exports;
    if (!file.endsWith(".json") && !compile(file)) return this.#outside(file);
    const module = { exports: this.#run(new vm.Script("({})")), filename: file };
    this.#modules.set(file, module);
    if (file.endsWith(".json")) {
      module.exports = this.#run(new vm.Script("JSON")).parse(fs.readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
      return module.exports;
    }
    const require = Object.assign((name) => this.#load(resolve(name, file)), {
      main: this.#modules.get(entry),
      resolve: (name) => resolve(name, file),
      prepare: async (name) => this.#loadAwaiting(resolve(name, file), new Set()),
    });
    const [dirname, url] = [path.dirname(file), pathToFileURL(file).href];
    const meta = { url, dirname, filename: file, main: file === entry, resolve: (name) => pathToFileURL(resolve(name, file)).href };
    module.loading = this.#run(compile(file).script)(module.exports, require, module, file, dirname, meta);
    return module.exports;
  }
};
