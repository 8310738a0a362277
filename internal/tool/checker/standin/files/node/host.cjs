// Plays one game of a project after another, each in a new context. shared.go, in kata's package process, has the protocol.
const { Console } = require("node:console");
const fs = require("node:fs");
const { Readable, Writable } = require("node:stream");
const { inspect } = require("node:util");
const vm = require("node:vm");
const Program = require("./loader.cjs");

const signal = (words) => fs.writeSync(1, `\x1b_kata:${words}\x1b\\`);

// A game gets only what is known to behave here as in a process of its own, and to outlive no game.
const lentModules = /^(node:)?(assert|fs|os|path|readline|url|util)(\/promises)?$/;
const lentGlobals = /^(Buffer|URL|URLSearchParams|TextDecoder|TextEncoder|queueMicrotask|setImmediate|structuredClone)$/;
const lentOfProcess = /^(cwd|exit|nextTick|platform|removeAllListeners|version|versions)$/;
const ofEveryContext = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
const nodesGlobals = Object.getOwnPropertyNames(globalThis).filter((name) => !ofEveryContext.includes(name));

function wantsOwnProcess() {
  signal("alone");
  process.exit();
}

class Game {
  #hasPrinted = false;
  #hasCrashed = false;
  #program;
  #process;

  constructor(scene) {
    const own = {
      argv: [...process.argv], env: { ...process.env }, exitCode: undefined,
      stdin: new Readable({ read() {} }), stdout: this.#screen(1), stderr: this.#screen(2),
    };
    for (const [name, value] of new URLSearchParams(scene)) if (value) own.env[name] = value;
    for (const name of ["fd", "ref", "unref"]) Object.defineProperty(own.stdin, name, { get: wantsOwnProcess });
    own.exit = (status) => process.exit(this.#hasCrashed ? 1 : (status ?? own.exitCode));
    this.#process = new Proxy(own, {
      get: (_, name) => (name in own ? own[name] : lentOfProcess.test(String(name)) ? process[name] : wantsOwnProcess()),
    });

    const globals = {};
    for (const name of nodesGlobals) {
      const lent = lentGlobals.test(name) ? { value: globalThis[name], writable: true } : { get: wantsOwnProcess, set: wantsOwnProcess };
      Object.defineProperty(globals, name, { ...lent, configurable: true });
    }
    Object.defineProperties(globals, { process: { value: this.#process }, global: { value: globals } });
    globals.console = new Console(own.stdout, own.stderr);
    const context = vm.createContext(globals);
    const outside = (name) => (lentModules.test(name) ? { ...require(name) } : wantsOwnProcess());
    this.#program = new Program((script) => script.runInContext(context), outside);
  }

  #screen(file) {
    const write = (bytes, _, done) => {
      this.#hasPrinted ||= file === 1;
      if (!this.#hasCrashed) fs.writeSync(file, bytes);
      done();
    };
    return new Writable({ write });
  }

  start() {
    this.#program.load();
  }

  type(bytes) {
    this.#process.stdin.push(bytes);
  }

  crash(error) {
    this.#process.stderr.write(`${inspect(error)}\n`);
    this.#hasCrashed = true;
  }

  // Once nothing is pending, the game has an App to start, or waits for input, or is over.
  goesOn() {
    const { stdin, exitCode } = this.#process;
    const { hasStarted, isLoading } = this.#program;
    const listens = stdin.readable && (stdin.readableFlowing || stdin.listenerCount("readable") > 0);
    if (this.#hasCrashed) signal("ended 1");
    else if (!hasStarted && !isLoading) return setImmediate(() => this.#program.startApp(this.#hasPrinted));
    else if (!listens) signal(`ended ${(exitCode ?? (isLoading ? 13 : 0)) & 255}`);
    return false;
  }
}

let bytesRead = 0;

// No command is sent before the last has been carried out, so a read never takes a part of the next.
function nextCommand() {
  const chunk = Buffer.alloc(8192);
  let line = "";
  signal(`reading ${bytesRead}`);
  while (!line.endsWith("\n")) {
    const size = fs.readSync(0, chunk);
    if (size === 0) process.exit();
    line += chunk.toString("latin1", 0, size);
  }
  bytesRead += line.length;
  return line.slice(0, -1).split(" ");
}

let game;
signal("loaded");
process.on("uncaughtException", (error) => (game ? game.crash(error) : wantsOwnProcess()));
process.on("beforeExit", () => {
  if (game?.goesOn()) return;
  const [verb, argument] = nextCommand();
  setImmediate(() => {
    if (verb !== "play") return game.type(verb === "type" ? Buffer.from(argument, "base64") : null);
    game = undefined;
    game = new Game(argument);
    game.start();
  });
});
