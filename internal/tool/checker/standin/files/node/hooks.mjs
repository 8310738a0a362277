export { resolve } from "./hooks.cjs";
