// Version 2 is an ES module with no default export.
export { Console, DateTimes, MissionUtils, Random } from "./mission-utils.cjs";
