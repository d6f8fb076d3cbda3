const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const chores = new Set<() => void>();
let watching = false;

function doChores(): void {
  for (const chore of chores) chore();
}

/** Tidies up when the process ends. An interrupted run tidies up too, and then ends by the signal as it would have. */
export function atEnd(chore: () => void): void {
  chores.add(chore);
  if (watching) return;
  watching = true;
  process.once("exit", doChores);
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      doChores();
      process.kill(process.pid, signal);
    });
  }
}
