/** Whether a policy's text asks for shadow mode, for when it cannot be parsed or the parser cannot be loaded. */
export const saysShadow = (text = ""): boolean => /^["']?mode["']?\s*:\s*["']?shadow\b/im.test(text);
