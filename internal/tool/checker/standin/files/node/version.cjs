// What npm would install of @woowacourse/mission-utils for the nearest package.json, if that names it.
const fs = require("node:fs");
const path = require("node:path");

const library = "@woowacourse/mission-utils";

function read(folder, name) {
  try {
    return JSON.parse(fs.readFileSync(path.join(folder, name), "utf8").replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}

function versionFrom(folder) {
  const manifest = read(folder, "package.json");
  if (!manifest) return folder === path.dirname(folder) ? undefined : versionFrom(path.dirname(folder));
  const range = { ...manifest.devDependencies, ...manifest.dependencies }[library];
  const major = Number(/^[\^~=v]?(\d+)/.exec(range)?.[1]);
  const locked = () => read(folder, "package-lock.json")?.packages?.[`node_modules/${library}`]?.version;
  const isBefore2_2 = /^[~=v]?2\.[01]\b/.test(/^\^2\.[01]\b/.test(range) ? locked() : range);
  return major ? { major, hasDateTimes: major > 1 && !isBefore2_2 } : undefined;
}

// The program may lie elsewhere than the folder that it runs in.
const named = versionFrom(path.resolve(process.env.KATA_NODE_PROGRAM ?? ".")) ?? versionFrom(process.cwd());
module.exports = named ?? { hasDateTimes: true };
