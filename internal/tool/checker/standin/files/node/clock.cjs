// Stops the clock at the time that the scenario has set.
if (process.env.KATA_NOW) {
  const scripted = new Date(process.env.KATA_NOW).getTime();
  const now = () => {
    require("./draws.cjs").note("now");
    return scripted;
  };
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (RealDate, args, made) => Reflect.construct(RealDate, args.length > 0 ? args : [now()], made),
    apply: (RealDate) => new RealDate(now()).toString(),
  });
}
