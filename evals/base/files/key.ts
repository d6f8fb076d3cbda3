import { distance } from "fastest-levenshtein";

/** A column or field name as we spell it: `Yes To`, `yes-to`, `yesTo` and ` YES_TO ` are all `yes_to`. */
export function keyOf(name: string): string {
  if (/^[a-z_]*$/.test(name)) return name;
  return name
    .trim()
    .replace(/(?<=[a-z])(?=[A-Z])|[\s-]+/g, "_")
    .toLowerCase();
}

/** The known name that this one is a slip for. Other names may be the user's own, so it must be very near. */
export function meantAs(name: string, known: readonly string[]): string | undefined {
  return known.includes(name) ? undefined : known.find((one) => distance(one, name) <= Math.min(2, one.length / 4));
}
