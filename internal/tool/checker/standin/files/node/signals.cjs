// Tells kata check when the program waits for input.
const fs = require("node:fs");

const areWanted = Boolean(process.env.KATA_SIGNALS);
const framed = (words) => `\x1b_kata:${words}\x1b\\`;

function send(words) {
  delete process.env.KATA_SIGNALS; // a process that the program starts has an input of its own
  process.stdout.write(framed(words));
}

// Node is open to input whenever a listener is there, and waits for it only once nothing else is pending.
// So the input is kept from holding the event loop open: the loop then runs dry at just that moment.
function watchStream(stream) {
  const handle = stream._handle;
  if (!handle) return; // a file, which nobody types into
  let isWanted = true;
  for (const method of ["ref", "unref"]) {
    stream[method] = () => {
      isWanted = method === "ref";
      return stream;
    };
  }
  const listens = () => isWanted && !stream.destroyed && handle.reading && !stream._readableState.ended;

  // With a timer that repeats for ever, the loop never runs dry.
  const tellLater = setTimeout(() => {
    if (!listens()) tellLater.refresh();
    else if (!handle.hasRef()) send(`listening ${stream.bytesRead}`);
  }, 100).unref();

  const { push } = stream;
  stream.push = function (...args) {
    handle.unref();
    tellLater.refresh();
    return push.apply(this, args);
  };
  const { emit } = process;
  process.emit = function (event, ...args) {
    if (event !== "beforeExit" || !listens()) return emit.call(this, event, ...args);
    handle.ref();
    send(`reading ${stream.bytesRead}`);
    return true;
  };
  handle.unref();
}

function watchFile() {
  const { readSync, readFileSync } = fs;
  let bytesRead = 0;
  fs.readSync = function (file, ...rest) {
    if (file === 0) send(`reading ${bytesRead}`);
    const size = readSync.call(this, file, ...rest);
    if (file === 0) bytesRead += size;
    return size;
  };
  fs.readFileSync = function (file, ...rest) {
    if (file === 0 || file === "/dev/stdin") send("reading-to-the-end");
    return readFileSync.call(this, file, ...rest);
  };
}

function watchInput() {
  const stdin = Object.getOwnPropertyDescriptor(process, "stdin");
  if (!areWanted || !stdin.configurable) return;
  fs.writeSync(2, framed("loaded-in-node"));
  watchFile();
  let stream;
  Object.defineProperty(process, "stdin", {
    ...stdin,
    get() {
      if (!stream) watchStream((stream = stdin.get.call(process)));
      return stream;
    },
  });
}

module.exports = { watchInput };
