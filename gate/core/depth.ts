/** JSON.parse takes any depth, but a value some thousands deep overflows the stack when it is written or cloned. */
export const MAX_DEPTH = 100;

export function nestsWithin(value: unknown, depth = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}
