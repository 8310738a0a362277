// Makes @woowacourse/mission-utils mean the stand-in, whether or not the package is installed.
// Load it with: node --require /path/to/register.cjs
const Module = require("node:module");
const { pathToFileURL } = require("node:url");
const { isMainThread } = require("node:worker_threads");

const resolveFilename = Module._resolveFilename;
Module._resolveFilename = function (name, ...rest) {
  return name === "@woowacourse/mission-utils" ? require.resolve("./mission-utils.cjs") : resolveFilename.call(this, name, ...rest);
};

// Node runs the hooks for import on a thread of their own, which loads this file again.
if (isMainThread) {
  Module.register?.("./hooks.mjs", pathToFileURL(__filename));
}
