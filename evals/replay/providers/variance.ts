import { decide, type Facts, type Policy, type Reading } from "#gate/core";
import { wilsonRate } from "../../base/stats/rate.ts";

/** How far a model's answers to the same request differ. */
export class Repeats {
  #calls = 0;
  #flipped = 0;
  #incomplete = 0;
  readonly #questions = new Map<string, { n: number; variances: number; widest: number }>();

  constructor(readonly times: number) {}

  add(readings: readonly Reading[], facts: Facts, policy: Policy): void {
    // An outage is not the model changing its mind.
    if (readings.some(({ kind }) => kind === "failed")) {
      this.#incomplete++;
      return;
    }
    this.#calls++;
    if (new Set(readings.map((reading) => decide(reading, facts, policy).verdict)).size > 1) this.#flipped++;
    const all = readings.flatMap((reading) => (reading.kind === "scored" ? [reading.scores] : []));
    for (const question in all[0]) {
      const scores = all.map((one) => one[question] ?? 0);
      const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
      const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (scores.length - 1);
      const { n = 0, variances = 0, widest = 0 } = this.#questions.get(question) ?? {};
      const range = Math.max(...scores) - Math.min(...scores);
      this.#questions.set(question, { n: n + 1, variances: variances + variance, widest: Math.max(widest, range) });
    }
  }

  /** The deviation is pooled within calls: the root of the mean sample variance. */
  get figures() {
    return {
      repeats: this.times,
      flipped: wilsonRate(this.#flipped, this.#calls),
      incomplete: this.#incomplete,
      questions: [...this.#questions].map(([question, { n, variances, widest }]) => ({
        question,
        n,
        deviation: Math.sqrt(variances / n),
        widest,
      })),
    };
  }
}
