const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const chores: (() => void)[] = [];

function doChores(): void {
  for (const chore of chores.toReversed()) chore();
}

/** Tidies up when the process ends, last chore first. An interrupted run then ends by its signal, as it would have. */
export function atEnd(chore: () => void): void {
  if (chores.push(chore) > 1) return;
  process.once("exit", doChores);
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      doChores();
      process.kill(process.pid, signal);
    });
  }
}
