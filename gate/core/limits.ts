/** A longer shell line is not parsed: it is an ask. */
export const MAX_COMMAND_CHARS = 200_000;
/** A longer script is not read, whether it is on disk or being written. */
export const MAX_SCRIPT_CHARS = 1_000_000;
/** Substitutions, wrappers, functions and scripts inside one another. */
export const MAX_NESTING = 32;
/** Commands walked for one call, counting each pass of a loop. */
export const MAX_STEPS = 20_000;
/** Words that one word may expand to. */
export const MAX_EXPANSIONS = 4096;
/**
 * Work for one call, in units of about one character handled. It bounds whatever multiplies, such as words by effects
 * or variables by subshells, and unlike a clock it gives the same verdict on every machine.
 */
export const MAX_WORK = 20_000_000;
/** Items in a range such as `{1..9}`, which the shell holds in memory all at once. */
export const MAX_RANGE = 1_000_000;
/** No system takes a longer path. */
export const MAX_PATH_CHARS = 4096;
export const MAX_TOOL_CHARS = 512;
/** Only the two ends of a longer prompt are read. */
export const MAX_PROMPT_CHARS = 200_000;

/** Thrown inside the engine for input past a limit; it becomes an ask that carries the message. */
export class Unreadable extends Error {}
