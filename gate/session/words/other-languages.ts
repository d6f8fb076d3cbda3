// Where a verb stands when it is an order, outside English. Loanwords such as "deploy" are nouns there as often as verbs.

/** A verb as it was found, with the rest of its clause, all in lower case. */
export interface Placed {
  readonly before: string;
  readonly word: string;
  readonly after: string;
}

const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

const ARTICLE = anyOf("el la los las un una o os um uma le les une il lo der die das den ein einen");
/** "Do", "please", "and", "then" and "you can". */
const BEFORE_AN_ORDER = anyOf(`
  haz haga hacer hagamos faz faça faca fazer fais faites faire mach mache machen fai fare сделай сделать делай zrób zrobić
  favor bitte svp пожалуйста lütfen tolong y e et und и ve i dan luego después depois puis dann потом затем sonra
  ahora agora maintenant jetzt теперь puedes pode peux kannst можешь можно vamos давай sí sim oui ja да`);
/** Words that only other languages use, in a clause that has no other letters than English. */
const FOREIGN = new RegExp(
  `[\\u00c0-\\u052f¿]|(?:^| )${anyOf("el la los las de del que o da em para le les du der das und nicht ya haz")} `,
);
const OPENS_ORDER = new RegExp(
  `(?:^[^\\w\\u00c0-\\u052f]*|[&+] ?|^commit\\S* \\S+ |(?:^|[ ¿])${BEFORE_AN_ORDER} (?:${ARTICLE} )?)$`,
);
const ASKS_OR_REPORTS = new RegExp(
  `(?:^|[ ¿])${anyOf("por_qué por_que pourquoi warum wieso perché почему зачем neden ya já déjà schon уже я")} `,
);

interface Language {
  readonly script: RegExp;
  isOrder(verb: Placed): boolean;
}

/** The first whose script the clause holds is its language. */
const LANGUAGES: readonly Language[] = [
  {
    // Japanese and Korean end an order with a form of "do".
    script: /[\u3040-\u30ff]/,
    isOrder: ({ word, after }) =>
      /て$/.test(word) ||
      /^ ?(?:まで|を|も)*(?:して(?!い[るまたな]|な[いか]|あ[るり]|から|た|も[^いらよ良大])|し$|しよう|しましょう|お願い|おねがい|頼|よろしく|実行|行って|やって|[&と]|[。！!]*$)/.test(
        after,
      ),
  },
  {
    script: /[\uac00-\ud7af]/,
    isOrder: ({ after }) =>
      /^ ?(?:까지|을|를|도|좀| )*(?:해(?![서야도])|하고|하자|하세요|진행|부탁|줘|주세요|[&와과]|[.!]*$)/.test(after),
  },
  {
    // Chinese has no such ending, but marks the past, a question or a noun.
    script: /[\u4e00-\u9fff]/,
    isOrder: ({ before, after }) =>
      !/已|什么|什麼|怎么|怎麼|如何|是否|[吗嗎]/.test(before + after) &&
      !/^ ?(?:[了的过過后後前时時]|失[败敗]|[脚腳]本|[说說]明|流程|配置|文[档檔]|日[志誌]|[问問][题題]|[冲衝]突|[记記][录錄]|[状狀][态態])/.test(
        after,
      ),
  },
  {
    script: FOREIGN,
    isOrder: ({ before, word, after }) =>
      !ASKS_OR_REPORTS.test(before) &&
      !/л[аи]?$/.test(word) &&
      // German and Turkish put the verb last.
      (OPENS_ORDER.test(before) || (/en$/.test(word) && /^\W*$/.test(after)) || /^ (?:et|yap)/.test(after)),
  },
];

/** Whether the verb gives an order. Undefined when the clause looks English. */
export function isOrderElsewhere(verb: Placed): boolean | undefined {
  const clause = verb.before + verb.word + verb.after;
  return LANGUAGES.find(({ script }) => script.test(clause))?.isOrder(verb);
}
