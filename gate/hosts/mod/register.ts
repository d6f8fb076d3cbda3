// The only file that touches `$`. Claude Code reads it to list what the mod does, so every name here is a literal.
import type { Claude, ClaudeCalls, On } from "./claude.ts";
import type { Settings } from "./manifest.ts";
import { Mod } from "./mod.ts";

function hostOf($: Claude): ClaudeCalls {
  return {
    fs: {
      read: (path, range) => (range ? $.fs.read(path, range) : $.fs.read(path)),
      write: (path, text) => $.fs.write(path, text),
      stat: (path) => $.fs.stat(path),
      list: (path) => $.fs.list(path),
      rename: (from, to) => $.fs.rename(from, to),
      remove: (path) => $.fs.remove(path),
    },
    session: {
      id: () => $.session.id(),
      cwd: () => $.session.cwd(),
      root: () => $.session.root(),
      model: () => $.session.model(),
      info: () => $.session.info(),
    },
    settings: { read: (from) => $.settings.read(from) },
    http: { fetch: (url, init) => $.http.fetch(url, init) },
    model: { complete: (request) => $.model.complete(request) },
    clock: { after: (ms, work) => $.clock.after(ms, work) },
    ui: { status: (text) => $.ui.status(text), log: (text) => $.ui.log(text) },
    variables: async () => ({
      HOME: await $.env.get("HOME"),
      USERPROFILE: await $.env.get("USERPROFILE"),
      TYPESAFE_API_KEY: await $.env.get("TYPESAFE_API_KEY"),
      OPENROUTER_API_KEY: await $.env.get("OPENROUTER_API_KEY"),
      AI_GATEWAY_API_KEY: await $.env.get("AI_GATEWAY_API_KEY"),
      OPENCODE_API_KEY: await $.env.get("OPENCODE_API_KEY"),
      CLASSIFIER_API_KEY: await $.env.get("CLASSIFIER_API_KEY"),
      OPENAI_API_KEY: await $.env.get("OPENAI_API_KEY"),
      ANTHROPIC_API_KEY: await $.env.get("ANTHROPIC_API_KEY"),
      WICKET_LOCAL_API_KEY: await $.env.get("WICKET_LOCAL_API_KEY"),
    }),
  };
}

export function register(on: On, settings: Settings): void {
  const mod = new Mod(settings);

  on("tool.check", ($, event, next) => mod.check(hostOf($), event, () => next(event))).catch(
    // Claude Code skips a handler that throws or overruns, and would run the call.
    async (_, event, next) => mod.overrun(await next(event)),
  );

  on("session.start", async ($, event, next) => {
    await $.command.register({
      name: "wicket",
      description: "Show Wicket's decisions",
      argumentHint: "[approve CODE]",
    });
    await mod.start(hostOf($));
    return next(event);
  });
  on("session.end", async (_, event, next) => {
    await mod.end();
    return next(event);
  });
  on("command.run", { command: "wicket" }, async ($, event) => ({
    text: await mod.command(hostOf($), event),
    isTextDisplayOnly: true,
  }));

  // These only listen. If one fails, Claude Code goes on without it, which is as it should be.
  on("classic.SessionStart", async ($, event, next) => {
    await mod.refresh(hostOf($));
    return next(event);
  });
  on("prompt.submit", async ($, event, next) => {
    await mod.prompt(hostOf($), event);
    return next(event);
  });
  on("classic.UserPromptSubmit", (_, event, next) => {
    mod.noteMode(event);
    return next(event);
  });
  on("classic.Stop", async ($, event, next) => {
    await mod.stop(hostOf($), event);
    return next(event);
  });
  on("classic.PostToolUse", async ($, event, next) => {
    await mod.ran(hostOf($), event);
    return next(event);
  });
  on("classic.PostToolUseFailure", async (_, event, next) => {
    await mod.settle(event, [event], "failed");
    return next(event);
  });
  // A call that is still open when its batch ends never ran.
  on("classic.PostToolBatch", async (_, event, next) => {
    await mod.settle(event, event.tool_calls, "denied");
    return next(event);
  });
}
