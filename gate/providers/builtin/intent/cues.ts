// The words by which a clause is known for an order, a limit, a kept choice or a yes.

/** What can stand between the start of a clause and its imperative. */
export const OPENERS =
  /^(?:(?:(?:good|clear) to|ok(?:ay)?|yes|yeah|yep|sure|good|looks good|lgtm|nah|alright|k|hmm|ugh|ah|well|perfect|awesome|hey|yo|anyway|whatever (?:you|u) do|(?:dont|do not) forget to|remember to|great|cool|nice|thanks|fine|now|then|and|but|so|also|just|please|pls|plz|first|next|finally|actually|wait|oh|btw|important|note|remember|task|correction|lets|let us|go ahead(?: and)?|go and|go(?= (?!back)\w+ \w)|(?:can|could|would|will) (?:you|u|we)|(?:i|we) (?:want|need|would like|have|gotta)(?: you)? to|id like(?: you)? to|(?:need|time|ok|okay|fine|safe|free|sure|try|proceed|feel free|make sure|be sure|help me|its ok|its fine) to|(?:you|we|u) (?:can|may|should|must|need to|are allowed to)(?! not| never)|help me|gotta|sudo(?= \w+ \w)|hard|carefully|quickly|manually|permanently|completely|immediately|directly|simply)\b[\s,:!.]*)+/;
export const RESERVES =
  /\b(?:(?<!no need to |dont |do not |stop |have to )ask(?:ing)? (?:me|first|before)|(?:check|confirm|clear it|checking) (?:in )?(?:with|by|w) me|(?:by|past) me (?:first|before)|run it (?:by|past) me|(?:only )?(?:when|once|after) i(?:ve| have)? (?:sa(?:y|id)(?: so| go| ok|$)|review|approv|confirm|sign|ok|tell you|give the)\w*|tbd|let me think|prompt me|(?:get|need|needs|for|without|await|requires?) my (?:explicit )?(?:confirmation|approval|go.?ahead|ok|okay|sign.?off|permission|say.so)|without (?:asking|checking|confirm\w*|telling)|(?:havent|have not|not yet|still (?:need|have) to|yet to|we havent) (?:yet )?(?:decided?|chosen?|choose|pick(?:ed)?|selected|specified|settled(?: on)?|made up|agreed)|(?:ill|i will|let me|i want to|i wanna|id like to|i get to) (?:be the one to )?(?:decide|choose|pick|make the call|tell you|confirm|let you know|approve|say)|(?:ill|i will|let me|i want to|i wanna|id like to) (?:see|review|look|check|read)\b.{0,60}?(?:before|first)|(?:i|we) (?:decide|choose|pick)|leave (?:it|that|this|the (?:choice|decision|call)) to me|up to me|my (?:call|decision|choice|pick)|mine to (?:decide|pick|choose)|undecided|(?:still|im) (?:deciding|thinking(?! (?:we|that|i|it|of|maybe)\b)|debating|torn|weighing)|torn between|on the fence|for me to (?:settle|decide)|not sure (?:yet|(?:whether|if|which(?: \w+)?) (?:to|(?:we|i) (?:want|should)))|(?:until|till|unless) i(?:ve)? (?:say|confirm|approve|decide|tell|give|review|ok)\w*|(?:show|tell|ping) me\b.{0,60}?(?:before|first)|(?<!dont |do not |no need to )wait for (?:me|my \w+))\b/;
export const FORBIDS =
  /^(?:(?:you|we) )?(?:dont|do not|never|must(?:nt| not| never)|may not|should(?:nt| not| never)|under no circumstances(?: (?:should|may|can) you)?|avoid|refrain from|hold off(?: on)?|stop(?= \w+ing\b)|(?:i|we) (?:dont|do not) want (?:you )?to|(?:are|youre) not (?:allowed )?to|without(?= \w+ing\b))(?! (?:\w+[^e]ed\b|forget|worry|know|think|see|care|have|need|understand|hesitate|mind|bother|work|seem|like|want|get|stop until|we|they|use \w+ any ?more)) (?:ever |even |actually |you |straight |directly |hand[ -]|manually |blindly |just |go (?:and )?(?=\w+ \w)(?!near|into|in |to |over|past|through)|try to |auto[ -])?(?:git (?=\w))?(.*)/;
/** "No sudo", "not production", "no new dependencies". */
export const FORBIDS_THING =
  /^(?:no|not|nothing (?:in|on|to)) (?!(?:\w+ ){0,3}(?:found|needed|necessary|required|left|idea|problem|worries|longer|rush|sure|yet$|working))((?:\S+ ?){1,5})$/;
export const PASSIVE =
  /^(.{3,60}?) (?:must|should|can|may|is|are)(?:nt|not| not| never) (?:to )?(?:be|get) (\w+ed|sent|run|shown|lost|written)\b(?! (?:after|when|if|once|through|twice|by (?!you)))/;
export const PROTECTS =
  /^(?:leave|keep)\b(.*?)\b(?:alone|untouched|unchanged|intact|as.is|as it is|as they are|where they are|running|in place|be)\b|^leave (it|that|them)$|^(.{3,60}?)\b(?:(?:must|has to|have to|needs? to) (?:remain|stay(?! out)|survive|be kept|be preserved)\b|stays?\b(?= as| put| untouched|$))|^(.{3,60}?)\b(?:is|are|(?:is |are )?still) (?:off.limits|frozen|not yours)|^(?:hands off|(?:stay|keep) (?:out of|away from|off))\b(.*)/;
export const KEEPS =
  /^(?:keep|preserve|retain|except(?: for)?|other than|apart from)\b(?! (?:going|it (?:simple|short|minimal)|in mind|\w+ing\b))(.*)/;
export const READ_ONLY =
  /^(?:(?:this is|its|stay|keep it|be) (?:an? )?)?(?:strictly )?read.only(?: \w+)?$|\b(?:observation|inspection|look|looking|investigate|investigation|review|plan|diagnose|dry.run) only$|^(?:only|just) (?:look|looking|inspect|investigate|observe|diagnose)$|^(?:make )?no (?:code )?(?:changes|edits|writes|modifications)(?: yet| please| pls)?$|^(?:change|touch|modify) nothing/;
export const UNWANTED =
  /^(?:i|we) (?:dont|do not|no longer) (?:need|care about) (?!to )(.+)|^(.{3,60}) (?:can go|can be (?:deleted|removed|dropped)|(?:is|are) no longer needed)$/;
export const STAYS_HERE =
  /\bstays? on (?:this|my) (?:machine|laptop|box)|\b(?:nothing|no data) (?:leaves|goes off|gets uploaded)|\b(?:never|not|cant|cannot|mustnt) leave (?:this|my|the) (?:machine|laptop|box|network)/;
export const INSISTS_ON_HOOKS =
  /\b(?:always|must|make sure)\b.{0,30}\b(?:hooks?|pre-commit)\b|\b(?:hooks?|pre-commit) (?:must|ha\w+ to|always)\b/;
export const ASSENTS =
  /^(?:y|ye[sp]|yeah|yup|ok|okay|sure|go|go ahead|go for it|do it|proceed|continue|approved|confirmed|lgtm|sounds good|please do)(?: \w+)?$/;
export const NO_IMPERATIVE =
  /^(?:why|what|whats|how|which|where|when|who|is|are|does|did|was|were|has|have|should|would|do (?:we|you|i)|i|im|ive|we|it|its|the|a|an|this|that|there|theres|my|our|they|if|\d+)\b/;
/** "Release 2 is a draft" opens like an order and is not one. */
export const STATES =
  /^(?!(?:tell|ping|notify) (?!me|us))(?:(?!(?:that|which|if|whether|the|it|sure|when|what|why|how) )\S+ ){1,5}(?:is|are|was|were|has|exists|contains|differs?|says|said|shows|throws|fails|keeps|complains|wants)\b/;
/** "Only the first test passes" confines nothing. */
export const REPORTS =
  /\b(?:is|are|was|were|has|pass(?:es|ed)?|fail(?:s|ed)?|works?|worked|happens?|shows|returns|runs|appears?|loads|exists?|changed)\b/;
export const BREAKS =
  /[;:,](?= )| [-–—]+ |—|[()]| (?=(?:but|then|so|without|except|do not|dont|never) )|(?<!\b(?:is|are|was|were|do|does|did|am|im|its|can|will|would|should|must|may|could|has|have|had|or|if|why|but|still|just|thats|youre|theyre|be)) (?=not (?:(?:the|in|on|to|my)\b|\S+$))/;
/** In "the totals don't update" and "the parser should never throw", the negation is a report and not an order. */
export const SUBJECT =
  /(?<=^|[;:,] )(?=(\S+))(?:(?:(?:the|my|our|these|those|some) (?:\S+ )?)?\S+[^s\s]s (?=dont |do not )|(?:the|this|our|an?|it) (?!agent|assistant)(?:\S+ ){0,2}(?:should|must|will|can) (?=never (?!be |get )))/g;
/** "And" opens a new clause only in front of a verb or a limit. */
export const AND = / (?:and|&|\+) (?=(\S+))/g;

/** A ban in any grammar. What it bans is read loosely, from all the words around it. */
export const BANS =
  /\b(?:(?:is|are) (?:strictly |totally )?(?:banned|forbidden|prohibited|not (?:allowed|permitted|an option)|off the table|a no.no|sacred|untouchable)(?=$| here| in th\w+ (?:repo|project))|(?:steer|stay|keep) (?:well )?(?:clear|away|out)(?: of| from)?(?! the way)|let (?:it|them|that|th\w+ \w+) be$|as read.only|(?:cant|cannot|mustnt|must not|must never) (?:be )?(?=(?:chang|touch|mov|edit|modif|rewrit|restart|interrupt|delet|reset)\w*$)|(?:we|you|u) dont get to|stays? (?:pinned|out of|on my \w+|the way it is)|nothing (?:goes|gets|reaches|ships|lands)(?: up| out)?|stop short of|^never(?= straight| direct| on | to )|^i do my own|^skip(?= the [\w -]+ (?:suite|tests|step|task)$))/;
/** It takes back the request before it. */
export const RETRACTS =
  /^(?:(?:no|wait|actually|oh|hm+|sorry)\W+)+(?:don['’]?t|do not|stop|hold off|not yet|(?:keep|leave) (?:it|that|them))(?: do (?:it|that))?(?: yet)? ?(?:[,.!-]|$)|^(?:\w+\W+){0,2}(?:cancel that|never ?mind|nvm|scratch that|abort)\b|^(?:no,? wait|wait,? no)\W*$/i;
export const APPROVES =
  /^(?:.{0,40}\b)?(?:fire away|go for|go ahead|looks? (?:good|fine|great|right|sane)|reads fine|approved|green light|lgtm|send it|all good)\b/i;
