/** Stirling's series, after shifting the argument to where it is good to the last digit. */
function logGamma(x: number): number {
  if (x < 20) return logGamma(x + 1) - Math.log(x);
  const square = x * x;
  const tail = (1 / 12 - (1 / 360 - (1 / 1260 - 1 / (1680 * square)) / square) / square) / x;
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + tail;
}

/** The regularised incomplete beta function, by its continued fraction and Lentz's method. */
export function betaCdf(x: number, a: number, b: number): number {
  if (x <= 0) return 0;
  if (x >= 1) return 1;
  // The fraction converges quickly only on the near side of the mean.
  return x > (a + 1) / (a + b + 2) ? 1 - betaTail(1 - x, b, a) : betaTail(x, a, b);
}

function betaTail(x: number, a: number, b: number): number {
  const TINY = 1e-300;
  let fraction = 1;
  let c = 1;
  let d = 0;
  for (let step = 1; step < 100_000; step++) {
    const m = Math.floor(step / 2);
    const term = (x * (step % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m))) / ((a + step - 1) * (a + step));
    d = 1 / (1 + term * d || TINY);
    c = 1 + term / c || TINY;
    fraction *= c * d;
    if (Math.abs(c * d - 1) < 1e-15) break;
  }
  const front = logGamma(a + b) - logGamma(a) - logGamma(b) + a * Math.log(x) + b * Math.log1p(-x);
  return Math.exp(front) / (a * fraction);
}

/** Where a rising function reaches `target`, by bisection. */
function invert(rising: (x: number) => number, target: number, from: number, to: number): number {
  let low = from;
  let high = to;
  for (let step = 0; step < 56; step++) {
    const middle = (low + high) / 2;
    if (rising(middle) < target) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

export const betaQuantile = (p: number, a: number, b: number): number => invert((x) => betaCdf(x, a, b), p, 0, 1);

/** Student's t, for `p` above one half. */
export function tQuantile(p: number, degrees: number): number {
  const x = betaQuantile(2 * p - 1, 0.5, degrees / 2);
  return Math.sqrt((degrees * x) / (1 - x));
}

/** Marsaglia's series. */
function normalCdf(x: number): number {
  let total = 0;
  for (let term = x, odd = 3; total + term !== total; term *= (x * x) / odd, odd += 2) total += term;
  return 0.5 + (total * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI);
}

export const normalQuantile = (p: number): number => invert(normalCdf, p, -8, 8);
