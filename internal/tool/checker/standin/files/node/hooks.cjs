// Makes an import of @woowacourse/mission-utils mean the stand-in. Version 2 is an ES module with no default export.
const { pathToFileURL } = require("node:url");
const { major, hasDateTimes } = require("./version.cjs");

const file = pathToFileURL(require.resolve("./mission-utils.cjs")).href;
const names = `Console, MissionUtils, Random${hasDateTimes ? ", DateTimes" : ""}`;
const standIn = major === 2 ? `data:text/javascript,${encodeURIComponent(`export { ${names} } from "${file}"`)}` : file;

exports.resolve = (name, context, next) =>
  next(name === "@woowacourse/mission-utils" && context.conditions?.includes("import") ? standIn : name, context);
