import { printable } from "#gate/core";

/** Text for HTML or XML, in an element or a quoted attribute. XML forbids control characters even as references. */
export function escapeMarkup(text: string): string {
  return printable(text)
    .replace(/[\ufffe\uffff]/g, "\ufffd")
    .replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
