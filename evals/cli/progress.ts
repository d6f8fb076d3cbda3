/** A shorter run ends before a bar could be read. */
const SHOW_AFTER_MS = 500;

export interface Progress {
  advance(amount: number, calls: number): void;
  stop(): void;
}

/** A bar on stderr for long runs, and only on a terminal. `total` is in the same unit as `amount`. */
export async function progressOf(total: number, noun = "calls"): Promise<Progress> {
  if (!process.stderr.isTTY) return { advance() {}, stop() {} };
  const { SingleBar } = (await import("cli-progress")).default;
  const format = `{bar} {percentage}%  {calls} ${noun}  {eta_formatted} left`;
  // Left to itself, the library turns line wrapping off, and an interrupted run would leave it so.
  const bar = new SingleBar({
    format,
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
    barsize: 30,
    etaBuffer: 200,
  });
  const done = { amount: 0, calls: 0 };
  const timer = setTimeout(() => bar.start(Math.max(total, 1), done.amount, { calls: done.calls }), SHOW_AFTER_MS);
  return {
    advance(amount, calls) {
      done.amount += amount;
      done.calls += calls;
      if (bar.isActive) bar.update(done.amount, { calls: done.calls });
    },
    stop() {
      clearTimeout(timer);
      bar.stop();
    },
  };
}
