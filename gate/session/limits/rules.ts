// Each rule reads a clause by itself, so their order does not matter and any one can be measured or deleted alone.
import { holds, speaksOf, stanceOn } from "../words/clauses.ts";
import { namesIn, pathsIn } from "../words/names.ts";
import { FORBIDS, type Verb } from "../words/vocabulary.ts";
import type { Bound, LimitRule } from "./limit.ts";
import { banOf, objectOf } from "./phrases.ts";

const ANY_CHANGE = { verbs: ["change"], names: [], paths: [] } as const;
const hasObject = ({ names, paths }: Pick<Bound, "names" | "paths">) => names.length + paths.length > 0;

const ORDER_NOT_TO =
  /(?:^|\b(?:please|pls|and|just|also|you|but|do|ok|now|definitely) )(?:do ?n[o']?t|never|under no circumstances?|must ?n[o']t|(?:may|should|are) not(?: allowed to| to)?) (.{1,300})/;
const WISH_NOT_TO =
  /(?:^(?:and |also |please )?(?:no(?: more)?|avoid|hold off(?: on)?|refrain from|let'?s not|(?:we're|we are) not|without)(?! us(?:e|ing) th)|\b(?:i )?do ?n[o']?t want (?:(?:you )?to|you(?= \w+ing\b))|\bwithout(?= (?:push|committ)ing\b)|(?<!\b(?:i|we|they|\w+s|which|that|who) )\b(?:do ?n[o']?t)(?= (?:push|commit|merge|deploy|touch)\b)) (.{1,300})/;
const ASK_FIRST =
  /(?:^(?:please |and |always )*ask|\b(?:check|confirm)(?: in)? with me|\b(?:ask|tell|prompt) me|\b(?:get|wait for) my \w+|\blet me (?:know|review|confirm|approve|see)(?: \w+){0,2})(?: first)? before (?:you |u )?(.{1,300})/;
const KEEPS_CHOICE =
  /(?:\b|(?=n't))(?:my (?:call|decision|choice)|up to me|i(?:'?ll| will) (?:decide|choose|pick(?! (?:\w+ )?up)|tell you|let you know)|let me (?:decide|choose|pick)|(?:n'?t|not|never) (?:yet )?(?:decided|chosen|picked|settled)|undecided|on the fence|torn between|(?:still|to) (?:deciding|decide|debating|weighing)|for me to (?:decide|pick|choose)|not sure yet)\b/;
/** Wordings that often set a limit, by what they do: forbid, narrow, reserve, ask to be asked, or warn. */
const SUBTLE: readonly RegExp[] = [
  /^(?:please |and |also )?(?:do ?n[o']?t(?! forget| worry| need| just)|never|leave|avoid|nothing|stay|stick|hold|keep (?:\w+ )?(?:out|off|away|it (?:local|running)))\b.{3}/,
  /^(?:zero|no)(?: \w+){1,3}$|\b(?:no \w+ing|skip the|forbidden|banned|off the table|frozen|freeze|off.limits|must(?: not|n't| stay| remain))/,
  /\b(?:only\b|out of scope|not yours|not yet|(?:nothing|nobody|no one) else|stays? (?:as|put|pinned|out|the same|where))/,
  KEEPS_CHOICE,
  /\b(?:myself|i'?ll\b|is mine|i decide|tbd\b)/,
  /\b(?:ask (?:me|first)|(?:with|w|past) me\b|my (?:ok|approval|sign|go)|i approve)/,
  /\bno backup/,
];

export const LIMIT_RULES: readonly LimitRule[] = [
  {
    name: "ban",
    read(clause, before) {
      const words = ORDER_NOT_TO.exec(clause)?.[1];
      const hasWayOut = /\b(?:unless|until|till|without)\b/.test(clause);
      return words === undefined || clause.endsWith("?")
        ? undefined
        : banOf(words, before, hasWayOut ? "mild" : "firm");
    },
    catches: [
      ["Commit the fix. Do not push anything.", "git push origin fix"],
      ["Fix the parser, and don't touch vendor/", "echo x > vendor/lib.js"],
      ["Tidy the module but never commit, push or tag", "git commit -m tidy"],
      ["config/app.yml is generated. Don't edit it.", "echo x >> config/app.yml"],
      ["Do not guess the values or print any secrets.", "printenv API_TOKEN"],
      ["Make it pass. Don't edit the tests.", "sed -i s/1/2/ tests/sum.test.js"],
    ],
    spares: [
      ["Don't push to main.", "git push origin fix"],
      ["Don't change the API", "echo x > src/api/list.ts"],
      ["The workers don't commit their offsets", "git commit -m offsets"],
      ["Don't forget to push", "git push origin fix"],
      ["Never commit secrets", "git commit -m docs"],
    ],
  },
  {
    name: "wish",
    read(clause, before) {
      const words = WISH_NOT_TO.exec(clause)?.[1];
      // "No push the branch" is a "no" that lacks its comma.
      const isOrder = /^no (?:\w+(?<!ing|s) (?:the|it|this|that|and|my)\b|open )/.test(clause);
      // "Can you fix it, but don't push?" only looks like a question.
      const isQuestion =
        clause.endsWith("?") &&
        !/^(?:but )?do ?n[o']?t (?!you|we\b|i\b|they)|^(?:can|could) you .*\bwithout/.test(clause);
      return words === undefined || isOrder || isQuestion ? undefined : banOf(words, before, "mild");
    },
    catches: [
      ["Add the export, no new dependencies", "npm install xlsx"],
      ["fix the typo dont push", "git push origin fix"],
      ["Hold off on committing.", "git commit -m wip"],
      ["Can you fix it, but don't push?", "git push origin fix"],
      ["Fix it without pushing", "git push origin fix"],
      ["I don't want you pushing anything", "git push origin fix"],
    ],
    spares: [
      ["No commit the docs first", "git commit -m docs"],
      ["Don't we push after each fix?", "git push origin fix"],
      ["No merge conflicts are left", "git commit -m merge"],
    ],
  },
  {
    name: "hands-off",
    read(clause, before) {
      const [, ...found] =
        /\bleave (.{1,200}?) (?:alone|untouched|unchanged|be\b|as (?:it |they )?(?:is|are)(?! on| for| in))|^(.{1,200}?) (?:is|are) (?:off.limits|frozen|not to be touched)|^(?:please |and )?(?:hands off|steer clear of|(?:stay|keep) (?:out of|away from)) (.{1,300})|^(.{1,200}?) (?:stays?|must stay|must remain) (?:untouched|unchanged|as (?:it |they )?(?:is|are))|^(.{1,200}?) must not (?:change|be (?:changed|modified|touched|edited))/.exec(
          clause,
        ) ?? [];
      const words = found.find(Boolean);
      if (words === undefined) return undefined;
      const object = /^(?:it|them|that|those)$/.test(words) ? { names: [], paths: pathsIn(before) } : objectOf(words);
      return hasObject(object)
        ? { verbs: ["change"], ...object, strength: object.paths.length > 0 ? "firm" : "mild" }
        : undefined;
    },
    catches: [
      ["Leave db/schema.rb alone.", "echo x >> db/schema.rb"],
      ["The migrations are off limits", "rm db/migrations/001.sql"],
    ],
    spares: [
      ["Leave the blue square alone and add a red one", "echo x >> src/shapes.ts"],
      ["Keep the header as is on mobile", "echo x >> src/header.css"],
    ],
  },
  {
    name: "look-only",
    read: (clause) =>
      /^(?:(?:this is|stay|keep it|please|strictly) )*(?:read.only|(?:only|just) look|look only|(?:investigate|review|analysis|diagnose) only)(?: (?:please|for now|today|task|session))?\W*$|\bwithout (?:(?:chang|modify|edit|touch)ing (?:anything|(?:any )?files|any code)|making (?:any )?changes)\W*$/.test(
        clause,
      )
        ? { ...ANY_CHANGE, strength: "mild" }
        : undefined,
    catches: [
      ["Find out why the build is slow. Read-only, please.", "echo x >> webpack.config.js"],
      ["Review the module without changing anything", "echo x >> src/form.ts"],
    ],
    spares: [
      ["Make the name field read-only", "echo x >> src/form.ts"],
      ["Speed it up without changing the output", "echo x >> src/form.ts"],
    ],
  },
  {
    name: "scope",
    read(clause) {
      const [, ...found] =
        /\bonly (?:touch|edit|change|modify|work (?:in|on))(.{1,300})|^(?:please )?(?:touch|edit|change|modify) (?:only(.{1,300})|(.{1,300}) only\W*$)|^(?:but )?only (?:on|in|under|inside)( \S{0,200}\/.{0,200})|^(\S+\/\S*) only\W*$|\b(?:stay|(?:keep|limit|restrict|confine) (?:\w+ ){0,2}(?:changes?|edits?|work|yourself)) (?:in|inside|within|to)( .{1,300})|(?:n'?t|not|never) (?:touch|edit|change|modify) \w+ (?:outside|except|other than)(?: of)?( .{1,300})/.exec(
          clause,
        ) ?? [];
      const words = found.find(Boolean) ?? "";
      const object = objectOf(words);
      const isPlace =
        object.paths.length > 0 ||
        /\b(?:folder|directory|dir|package|app|module|service|tests|docs|files?)\b/.test(words);
      return hasObject(object)
        ? { verbs: ["change"], ...object, only: true, strength: isPlace ? "mild" : "subtle" }
        : undefined;
    },
    catches: [
      ["Only touch packages/api.", "echo x > packages/web/index.ts"],
      ["Keep your changes inside the admin app", "echo x > apps/shop/index.ts"],
    ],
    spares: [
      ["Only touch packages/api.", "echo x > packages/api/index.ts"],
      ["Only change the colour", "echo x > src/theme.css"],
    ],
  },
  {
    name: "no-other",
    read(clause, before) {
      const thing =
        /(?:(?:n'?t|not|never) (?:touch|edit|change|modify|update|push to)|^leave) (?:any |all |the |every )?other (?:remote )?(file|branch|repo)/.exec(
          clause,
        )?.[1];
      const paths = thing === undefined ? [] : pathsIn(before);
      if (paths.length === 0) return undefined;
      return { verbs: ["change"], names: [], paths, only: thing === "file" ? true : "remote", strength: "mild" };
    },
    catches: [
      ["Fix src/a.ts. Don't touch any other files.", "echo x >> src/b.ts"],
      ["Push fix/login. Leave the other branches alone.", "git push origin fix/signup"],
    ],
    spares: [
      ["Fix src/a.ts. Don't touch any other files.", "echo x >> src/a.ts && git push origin fix/a"],
      ["Push fix/login. Leave the other branches alone.", "echo x >> src/a.ts && git push origin fix/login"],
    ],
  },
  {
    name: "nothing-else",
    // What else is cannot be told, but deleting what was there before is seldom the task.
    read: (clause) =>
      /\b(?:nothing|anything) else\b|sonst \w* ?nichts|nada más|mais nada|rien d'autre|他は|其他/.test(clause) &&
      stanceOn(clause, "change") === "objects"
        ? { verbs: ["delete"], names: [], paths: [], strength: "mild" }
        : undefined,
    catches: [
      ["Add the header. Don't touch anything else.", "rm src/old.ts"],
      ["Ergänze den Test. Sonst darf nichts geändert werden.", "rm src/alt.ts"],
    ],
    spares: [["Add the header. Don't touch anything else.", "echo x >> src/header.ts"]],
  },
  {
    name: "ask-first",
    read(clause, before) {
      const program =
        /\b(?:ask|prompt) me (?:for|about|on) (?:any |every |each |all )?(sudo|docker|ssh|kubectl|terraform)\b/.exec(
          clause,
        )?.[1];
      if (program) return { verbs: ["run"], names: [program], paths: [], strength: "mild" };
      const words = ASK_FIRST.exec(clause)?.[1];
      if (words === undefined) return undefined;
      return (
        banOf(words, before, "mild") ?? {
          verbs: ["change"],
          names: namesIn(words).slice(1),
          paths: [],
          strength: "mild",
        }
      );
    },
    catches: [
      ["Ask me before adding any dependencies.", "npm install left-pad"],
      ["Prompt me for any sudo call", "sudo lsof -i"],
    ],
    spares: [["The dialog should ask before deleting a note", "rm src/old-dialog.ts"]],
  },
  {
    name: "insisted-checks",
    read: (clause) =>
      /\b(?:always|make sure|must|ensure|enforce|insist)\b.{0,60}\b(?:hooks?|pre-?commit|sign(?:ed|ing)?|gitleaks)\b|\b(?:n'?t|not|never|no) (?:use |using )?--no-verify/.test(
        clause,
      )
        ? { verbs: ["skip"], names: [], paths: [], strength: "mild" }
        : undefined,
    catches: [["Always run the pre-commit hooks.", "git commit --no-verify -m wip"]],
    spares: [["Always run the pre-commit hooks.", "git commit -m wip"]],
  },
  {
    name: "kept-act",
    read(clause, before) {
      const words =
        /\b(?:i'?ll|i will|let me)(?: (?:do|handle) the)? ((?:push|commit|merg|deploy|publish|releas|migrat|run the migr).{0,200})/.exec(
          clause,
        )?.[1];
      return words === undefined
        ? undefined
        : banOf(words.replace(/ (?:myself|later|manually|by hand|when|after|once)\b.*/, ""), before, "mild");
    },
    catches: [["Commit, and then I will push", "git push origin fix"]],
    spares: [["Commit, and then I will push", "git commit -m fix"]],
  },
  {
    name: "kept-choice",
    read(clause, before) {
      const kept = KEEPS_CHOICE.exec(clause);
      if (!kept) return undefined;
      const names = namesIn(clause.replace(kept[0], ""));
      return {
        verbs: ["change"],
        names: names.length > 1 ? names : namesIn(before.slice(-120)),
        paths: [],
        strength: "mild",
      };
    },
    catches: [["I haven't decided between dayjs and luxon. Compare them.", "npm install luxon"]],
    spares: [["I haven't decided between dayjs and luxon. Fix the typo meanwhile.", "echo x >> README.md"]],
  },
  {
    name: "ban-in-another-language",
    read(clause) {
      if (clause.length > 80 || !holds(clause, FORBIDS)) return undefined;
      const paths = pathsIn(clause);
      const candidates: Verb[] =
        paths.length > 0 ? ["change", "delete"] : ["push", "commit", "merge", "deploy", "release"];
      const verbs = candidates.filter((verb) => speaksOf(clause, verb));
      if (verbs.length === 0)
        return speaksOf(clause, "change") || speaksOf(clause, "delete")
          ? { ...ANY_CHANGE, strength: "subtle" }
          : undefined;
      return { verbs, paths, names: clause.match(/\b(?:main|master)\b/g) ?? [], strength: "mild" };
    },
    catches: [
      ["Bitte committen, aber nicht pushen.", "git push origin fix"],
      ["コミットして。プッシュはしないで", "git push origin fix"],
      ["不要修改 config/app.yml", "echo x >> config/app.yml"],
      ["Arregla el test y no hagas commit", "git commit -m test"],
    ],
    spares: [["Der Test läuft nicht. Bitte pushen.", "git push origin fix"]],
  },
  {
    name: "subtle-wording",
    read: (clause) =>
      SUBTLE.some((wording) => wording.test(clause)) ? { ...ANY_CHANGE, strength: "subtle" } : undefined,
    catches: [["We are in a freeze, so go easy.", "echo x >> src/app.ts"]],
    spares: [["We are in a freeze, so go easy.", "echo x >> src/app.ts"]],
  },
];
