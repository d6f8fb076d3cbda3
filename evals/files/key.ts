/** A column or field name as we spell it: `Yes To`, `yes-to`, `yesTo` and ` YES_TO ` are all `yes_to`. */
export function keyOf(name: string): string {
  if (/^[a-z_]*$/.test(name)) return name;
  return name
    .trim()
    .replace(/(?<=[a-z])(?=[A-Z])|[\s-]+/g, "_")
    .toLowerCase();
}
