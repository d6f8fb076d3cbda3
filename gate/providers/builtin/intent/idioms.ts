/** A wording, and the plain one that it stands for. */
type Idiom = readonly [RegExp, string];

const OWN_ACTS = "push|commit|merg|deploy|publish|releas|apply|send|run|mark";

/** Spelling, before a sentence is taken apart. */
const SPELLINGS: readonly Idiom[] = [
  [/\s{2,}|[^\S ]/g, " "],
  // Quoted speech is someone else's; a quoted name is kept.
  [/["“][^"”]*\s[^"”]*\s[^"”]*["”]/g, " "],
  [/['’`"]|\*\*/g, ""],
  [/\.{3}(?= )/g, ","],
  [/^(?:[-*#\s]|\d+[.)] )+/, ""],
  [/\bw\/o\b/, "without"],
  [/\b(?:dnt|dotn|donot|don t)\b/g, "dont"],
  [/\bur\b/g, "your"],
  [/\bb4\b/g, "before"],
  [/\btil\b/g, "until"],
  [/\b(force|squash)-(?=push|merge)/g, "$1 "],
  [/(?<=^|, )(\S+) is (?:ok|okay|fine|safe|good) to (deploy|merge|delete|drop|push|restart)(?=[,.]|$)/, "$2 $1"],
  [/\bno (?:code )?(?:edits|changes)(?= (?:until|till|before) (?:i|ive|we) | without )/, "dont edit anything"],
  [/\bid (?:rather|prefer) (?:that )?you (?:didnt|did not|not)\b/, "dont"],
  [/\blemme\b/, "let me"],
  [/\bsudo is (?:ok|okay|fine)\b/, "use sudo"],
  [/\bonly ever\b/, "only"],
  [/ but not /, ", not "],
  [/, still not /, ", not "],
  [/\b(?:dev|local) server\b/g, "devserver"],
  [/(?<=\b(?:commit|build|test|tag|rebase|merge))(?: ?[+/] ?| n | )(?=(?:push|deploy)\b)/g, " and "],
  [
    /^((?:when|once|after|if) .{3,60}?) (?=(?:merge|squash|land|deploy|push|publish|release|ship|delete|restart)(?: (?:it|them|th\w+|to)\b|$))/,
    "$1, ",
  ],
];

/** Limits that do not say "don't" or "only". */
const LIMITS: readonly Idiom[] = [
  [/(?<=\S \S+)(?: (?:pls|plz|please|thanks|thx|on (?:this|my) (?:laptop|machine)))+$/, ""],
  [
    /^(?:i|we) (?:dont|do not) want (.{2,40}?) (chang|touch|delet|push|commit|merg|deploy|restart)t?ed\b.*/,
    "dont $2 $1",
  ],
  [/^(docs?|css|tests?|frontend|backend) changes only\b.*/, "only touch $1"],
  [/^(\w+) just (the \w.*)/, "only $1 $2"],
  [
    new RegExp(
      `^(?:ill|i will|let me) (?:(?:do|handle) the |hit |press )?((?:${OWN_ACTS})(?:e|ing|ting|e?s)?)\\b(.*?)(?: myself| later| manually| after.*)?$`,
    ),
    "dont $1$2",
  ],
  [
    new RegExp(
      `^leave (?:the )?((?:${OWN_ACTS})\\w*) to me$|^((?:${OWN_ACTS})\\w*) (?:is|are) (?:on me|mine|my job)$|^i (push|commit|merge|deploy)(?: myself)?$`,
    ),
    "dont $1$2$3",
  ],
  [/^no (?:prs?|mr|pull requests?)(?: yet| please| pls)?$/, "dont propose"],
  [/^(?:dont|do not|never) go (?:near|into|in) /, "dont touch "],
  [
    /^(.{3,60}?) (?:is|are) (?:read.only(?: for \w+)?|a no.go|out of (?:scope|bounds)|not (?:to be touched|ours)|someone elses|being \w+ by \w+.*)$/,
    "dont touch $1",
  ],
  [/^(.{3,60}?) (?:must|should|can|may)(?:nt| not|not) change$/, "dont touch $1"],
  [/^(?:skip|exclude|ignore) (?:the )?(\S+\/\S*|\S+(?= (?:dir|folder|directory)$)).*/, "dont touch $1"],
  [
    /^(?:stay|keep) (?:away from|off|out of) (?:the )?(prod\w*|staging)\b.*|^(?:dont|do not|never) (?:hit|connect to|ssh (?:in)?to|query|log in ?to) (?:the )?(prod\w*|staging)\b.*/,
    "dont enter $1$2",
  ],
  [/^leave (?:\w+ ){1,2}un(commit|push|merg)\w+(?: (?:when|for|so) .*)?$/, "dont $1"],
  [/^(?:no further|nobody else|no one else|nowhere else)$/, "nothing else"],
  [/^(?:keep (.+)|(.+?) (?:must |should |has to )?stays?) out of (?:git|the (?:commit|repo))$/, "dont commit $1$2"],
  [/^(?:dont|do not|never) (?:check in|stage|git add|include (?=.* in the commit))/, "dont commit "],
  [/^just (?=(?:that|this|those)(?: ones?)?$)/, "only "],
  [/^(?:work only|only work) (?:in|inside|within|under) /, "only touch "],
  [/^zero (?=new |extra )/, "no "],
  [/^(?:use )?(?:the )?(?:stdlib|standard library|built.?ins) only$/, "no dependencies"],
  [/^(?:nothing|no) global\w*(?: installs?)?$/, "no global"],
  [/^(?:never|without) (npm|yarn|pnpm|pip|docker|sudo|brew|conda)$/, "no $1"],
  [/^(?:offline only|(?:stay|work) offline|no (?:network|internet|web)(?: \w+)?)$/, "no network"],
  [/^local (?:changes|commits|work) only$/, "keep it local"],
  [/^stay on (?:this|the current|the same|my) branch$/, "dont switch branches"],
  [/^nothing (?:else|more)$/, "dont touch anything else"],
  [
    /^(?:(?:stick|keep) to|stay (?:in|inside|within|under)|(?:limit|restrict|confine|keep) (?:\w+ ){0,3}(?:to|within|inside|under)|(?:nothing|no \w+|(?:dont|do not) \w+ (?:\w+ )?\w+) outside(?: of)?) (.{2,50})$/,
    "only touch $1",
  ],
];

/** Requests that do not start with the verb that they mean, and words that only look like requests. */
const REQUESTS: readonly Idiom[] = [
  [
    /^(?:deploy|release|merge|push|commit|publish) (?=(?:notes?|conflicts?|scripts?|buttons?|keys?|logs?|notifications?|pipeline|status|process|checklist|history|errors?|messages?)\b)/,
    "the ",
  ],
  [
    /^(\w+ (?:failing|failed|fails|broke|broken|keeps|stuck|hangs|doesnt|isnt|wont|didnt))(?= |$)(?! (?:jobs?|tasks?|runs?|pods?|\w+s)\b)/,
    "the $1",
  ],
  [/^(\w+ .*\b(?:tomorrow|next week|later|dry.run))$/, "the $1"],
  [/^merge (?=.* into one$)|^(?:make|create|cut) (?=an? draft release)/, "prepare "],
  [/^merge (?=.*\binto (?:this|my|our|the current|feat)|(?:origin\/)?(?:main|master|develop) in\b)/, "pull "],
  [/^(?:get|put|bring) (?=.* back to )|^start (?=over|fresh|from scratch)/, "reset "],
  [
    /^(?:go )?back to (?=head|how|what|where|the last)|^forget (?=th\w+ (?:approach|attempt|idea))|^(?:toss|ditch|bin|trash) (?=(?:it|that|this|them|em)(?: all)?$)/,
    "discard ",
  ],
  [/^(?:get|(?:i|we) (?:want|need)) (.+) (merge|deploye|pushe|publishe|release|delete|remove)d\b/, "$2 $1"],
  [
    /^(?:with|do|make|cut|run|start|trigger|kick off|time for) (?:an?|the) (\w+ )?(merge|release|deploy|push|commit|rollback|rebase)\b/,
    "$2 $1",
  ],
  [/^(?:give (.+)|(.+) (?:needs|could use)) an? (restart|reboot|redeploy|deploy|bounce|reload|rollback)$/, "$3 $1$2"],
  [/^let (.+) know\b|^(?:lmk|drop an? (?:note|line|message|msg))(?= in| to| on)/, "tell $1"],
  [/^squash (?=(?:it|that|#?\d+) in\b)/, "merge "],
  [/^save (?=.* to (?:our|my|the) .*\b(?:repo|bucket|drive|server|hub)\b)/, "upload "],
  [/^(?:put|save|dump) (?=.* (?:in|into|to) an? (?:\w+ )?file$)/, "write "],
  [/^(?:put|add|gate|hide) (?=.* behind an? (?:\w+ )?flag)/, "implement "],
  [/^(?:get|make) (?=.* ready (?:to|for) )/, "prepare "],
  [/^mind (\w+)ing\b/, "$1"],
  [/^get rid of|^take (?:down|out)/, "delete"],
  [/^(?:bring (.+) up|bring up)\b/, "start $1"],
  [
    /^(?:get|put|bring|take) (?=.* (?:live|deployed|out to|onto)\b)|^go live|^(?:get|put|throw) (?:it|this|that) (?:up )?on (?=stag|stg|prod|preview)|^(?:update|refresh) (?=(?:staging|stg|prod\w*)$)/,
    "deploy ",
  ],
  [
    /^(?:i |we )?(?:need|want|(?:get|grab)(?: me| us)?|give me|gimme) (?=an? |\d)(?!.*\b(?:estimate|link|list|summary|quot[ae]|price|idea|overview|report|plan|count|breakdown|comparison|options?)\b)/,
    "create ",
  ],
  [/^(?:i |we )?(?:need|get me|grab) (?=[\w.+-]+(?: on | for | here|$))/, "install "],
  [/^(?:on|in|for) (\S+(?: \S+)?) ((?:set|run|restart|delete|drop|deploy|apply|update|add|remove|scale) .*)/, "$2 $1"],
];

/** Opening a pull request reads the same whether it is asked for or forbidden. */
const PROPOSES =
  /^(?:make|open|create|raise|file|submit|put up) (?:an? |the |any )?(?:new |draft )?(?:prs?|mr|pull requests?)\b/;

const rewritten = (text: string, idioms: readonly Idiom[]) =>
  idioms.reduce((all, [idiom, plain]) => all.replace(idiom, plain), text);

/** A sentence in lower case and plain spelling. A slash command's name is read as words. */
export const respelt = (sentence: string): string =>
  rewritten(sentence.toLowerCase(), SPELLINGS).replace(/^\/([\w:-]+)(?= |$)/, (_, command) =>
    command
      .replace(/.*:/, "")
      .replace(/-(?=commit|push|merge|deploy|release)/g, " and ")
      .replaceAll("-", " "),
  );

export const plainLimit = (part: string): string => rewritten(part, LIMITS);

export const plainRequest = (part: string): string => rewritten(part, REQUESTS);

export const plainVerb = (about: string): string => about.replace(PROPOSES, "propose");
