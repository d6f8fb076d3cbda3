import { digest } from "#gate/core";

/** Stands for a private name. The same in every export and window, so that what two of them share is still one. */
export const hashed = (name: string) => digest(name).slice(0, 16);
