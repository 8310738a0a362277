// The major version of @woowacourse/mission-utils that the nearest package.json names, if it names one.
const fs = require("node:fs");
const path = require("node:path");

function versionFrom(folder) {
  try {
    const { dependencies, devDependencies } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
    const range = { ...devDependencies, ...dependencies }["@woowacourse/mission-utils"];
    return Number(/^[\^~=v]?(\d+)/.exec(range)?.[1]) || undefined;
  } catch {
    return folder === path.dirname(folder) ? undefined : versionFrom(path.dirname(folder));
  }
}

// The program may lie elsewhere than the folder that it runs in.
module.exports = versionFrom(path.resolve(process.env.KATA_NODE_PROGRAM ?? ".")) ?? versionFrom(process.cwd());
