// Node reads ahead from a pipe, so a program that has closed readline stays alive until its input
// ends. From a terminal it does not, because a terminal's stream has no buffer. This takes the
// buffer away from a pipe too. Opening process.stdin would upset a program that reads file 0 itself,
// so that waits until the program asks for it.
const stdin = Object.getOwnPropertyDescriptor(process, "stdin");
if (stdin && stdin.get && stdin.configurable) {
  Object.defineProperty(process, "stdin", {
    ...stdin,
    get() {
      const stream = stdin.get.call(process);
      if (stream instanceof require("net").Socket) stream._readableState.highWaterMark = 0;
      return stream;
    },
  });
}
