// Decides what an import means.
const fs = require("node:fs");
const { fileURLToPath, pathToFileURL } = require("node:url");
const signals = require("./signals.cjs");
const version = require("./version.cjs");

const standIn = pathToFileURL(require.resolve(version === 2 ? "./version2.mjs" : "./mission-utils.cjs")).href;
const isFile = (url) => fs.statSync(fileURLToPath(url), { throwIfNoEntry: false })?.isFile();

// The course's tests run under Jest, which finds a file by a name without its ending.
function asJestWould(name, parent) {
  if (!/^\.\.?(\/|$)/.test(name) || !parent?.startsWith("file:") || isFile(new URL(name, parent))) return name;
  const found = [`${name}.js`, `${name}/index.js`].find((whole) => isFile(new URL(whole, parent)));
  if (found) signals.once("import-without-ending");
  return found ?? name;
}

exports.resolve = function resolve(name, context, next) {
  if (!context.conditions?.includes("import")) return next(name, context);
  if (name === "@woowacourse/mission-utils") return next(standIn, context);
  // A game's copy of a project may lack the project's packages.
  const project = process.env.KATA_NODE_PROJECT;
  if (project && /^[@\w][^:]*$/.test(name) && !context.parentURL?.includes("/node_modules/")) {
    return next(name, { ...context, parentURL: pathToFileURL(`${project}/package.json`).href });
  }
  return next(asJestWould(name, context.parentURL), context);
};
