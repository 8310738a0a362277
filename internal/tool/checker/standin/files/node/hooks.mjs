export function resolve(name, context, next) {
  return next(name === "@woowacourse/mission-utils" ? new URL("mission-utils.cjs", import.meta.url).href : name, context);
}
