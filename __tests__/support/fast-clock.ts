/** The environment in which a Node process's clocks and timers run so many times faster, to sit out quotas by the minute. */
export function fastClock(speed: number): Record<string, string> {
  const source = `
    import { syncBuiltinESMExports } from "node:module";
    import timers from "node:timers";
    import promises from "node:timers/promises";
    const [realNow, realTicks, startedAt] = [Date.now, performance.now.bind(performance), Date.now()];
    const [later, every, sleep] = [setTimeout, setInterval, promises.setTimeout];
    Date.now = () => Math.round(startedAt + (realNow() - startedAt) * ${speed});
    performance.now = () => realTicks() * ${speed};
    globalThis.setTimeout = timers.setTimeout = (run, ms = 0, ...rest) => later(run, ms / ${speed}, ...rest);
    globalThis.setInterval = timers.setInterval = (run, ms = 0, ...rest) => every(run, ms / ${speed}, ...rest);
    promises.setTimeout = (ms = 0, ...rest) => sleep(ms / ${speed}, ...rest);
    syncBuiltinESMExports();`;
  return speed === 1 ? {} : { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(source)}` };
}
