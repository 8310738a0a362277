// Makes @woowacourse/mission-utils mean the stand-in, whether or not the package is installed, and stops the clock.
// Load it with: node --require /path/to/register.cjs
const Module = require("node:module");
const { pathToFileURL } = require("node:url");
const { isMainThread } = require("node:worker_threads");

const resolveFilename = Module._resolveFilename;
Module._resolveFilename = function (name, ...rest) {
  if (name === "@woowacourse/mission-utils") return require.resolve("./mission-utils.cjs");
  return resolveFilename.call(this, name, ...rest);
};

require("./clock.cjs");

// An older Node runs the hooks for import on a thread of their own, which loads this file again.
if (isMainThread) {
  if (process.argv[1]) process.env.KATA_NODE_PROGRAM = process.argv[1];
  require("./signals.cjs").watchInput();
  if (Module.registerHooks) Module.registerHooks(require("./hooks.cjs"));
  else Module.register?.("./hooks.mjs", pathToFileURL(__filename));
}
