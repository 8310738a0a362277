// Tells kata check when the program waits for input.
const fs = require("node:fs");

const areWanted = Boolean(process.env.KATA_SIGNALS);
const sent = new Set();
const framed = (words) => `\x1b_kata:${words}\x1b\\`;

function once(word) {
  if (areWanted && !sent.has(word)) fs.writeSync(2, framed(word));
  sent.add(word);
}

function send(words) {
  delete process.env.KATA_SIGNALS; // a process that the program starts has an input of its own
  process.stdout.write(framed(words));
}

// Node is always open to input once a listener is there. It waits for nothing else only when no timer,
// file or child is pending either.
function watchStream(stream) {
  let last;
  setInterval(() => {
    const listens = stream.readableFlowing || stream.listenerCount("readable") > 0;
    if (!listens || stream.readableEnded || stream.readableLength > 0) return;
    const isIdle = process.getActiveResourcesInfo().every((kind) => kind === "PipeWrap" || kind === "TTYWrap");
    const state = `${isIdle ? "reading" : "listening"} ${stream.bytesRead}`;
    if (state !== last) send(state);
    last = state;
  }, 2).unref();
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
  if (!areWanted || !process.getActiveResourcesInfo || !stdin.configurable) return;
  once("loaded-in-node");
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

module.exports = { once, watchInput };
