import { EMPTY, HOLE, isKnown, joined, sizeOf } from "../tracing/value.ts";
import { type CodeNode, type Grammar, operandsOf, parse, piecesOf, splitAt } from "./syntax.ts";
import {
  added,
  type CodeCall,
  type CodeValue,
  carried,
  either,
  FUNCTIONS,
  formatted,
  itemsOf,
  joinedPath,
  listOf,
  OPAQUE,
  recordOf,
} from "./values.ts";

/** The world outside the code. Each gives undefined for what it does not know. */
export interface Outside {
  readonly spend: (work: number) => void;
  readonly call: (call: CodeCall) => CodeValue | undefined;
  /** A field of a value that the code did not spell out, or with no owner, a variable that it did not set. */
  readonly field?: (owner: CodeValue | undefined, key: string) => CodeValue | undefined;
}

interface Frame {
  readonly variables: Map<string, CodeValue>;
  readonly outer?: Frame;
  returned?: CodeValue;
}

/** After this many nodes, a function is not followed again with arguments that it has already had. */
const PATIENCE = 20_000;
/** So few leading or trailing characters do not give a credential away. */
const GLIMPSE = /^\[\s*(?:0?:\s*(?:\d|10)|-\d\s*:)\s*\]$|^\((?:0,\s*(?:\d|10)|-\d)\)$/;
const MASK = /^\*{3}|redact|hidden|masked|^<\w+>$/i;

/** Follows code from top to bottom without running it. Every branch counts, and so does a function that nothing calls. */
export function evaluate(grammar: Grammar, source: string, outside: Outside): CodeValue {
  return new Evaluator(grammar, outside).program(parse(grammar, source, outside.spend));
}

class Evaluator {
  #frame: Frame = { variables: new Map() };
  /** What was assigned to fields of objects that the code did not spell out, by how it is written: `self.root`. */
  readonly #attributes = new Map<string, CodeValue>();
  readonly #uncalled = new Map<CodeNode, CodeValue>();
  readonly #running = new Set<CodeNode>();
  readonly #results = new Map<string, CodeValue>();
  #steps = 0;
  #branches = 0;

  constructor(
    readonly grammar: Grammar,
    readonly outside: Outside,
  ) {}

  program(script: CodeNode): CodeValue {
    const last = this.#value(script);
    for (const { run } of this.#uncalled.values()) run?.([]);
    return last;
  }

  #value(node: CodeNode | undefined): CodeValue {
    if (!node) return OPAQUE;
    this.#steps++;
    const value = this.#compute(node);
    this.outside.spend(sizeOf([value]) + (value.name?.length ?? 0));
    return value;
  }

  #values(nodes: readonly CodeNode[]): CodeValue[] {
    return nodes.flatMap((node, at) => {
      if (node.type === "Spread" || operandsOf([node]).length === 0) return [];
      return /^(?:\*|Spread)$/.test(nodes[at - 1]?.type ?? "") ? itemsOf(this.#value(node)) : [this.#value(node)];
    });
  }

  /** In Python, several expressions in a row are a tuple. */
  #tuple(nodes: readonly CodeNode[]): CodeValue {
    const values = this.#values(nodes);
    return values.length > 1 ? listOf(values) : (values[0] ?? OPAQUE);
  }

  #compute(node: CodeNode): CodeValue {
    const { type, text, children } = node;
    switch (type) {
      case "VariableName":
        return this.#variable(text);
      case "Number":
      case "Boolean":
      case "BooleanLiteral":
        return { text: text.toLowerCase() };
      case "RegExp":
        return { text, name: type };
      case "String":
      case "FormatString":
      case "TemplateString":
        return this.#string(node);
      case "ContinuedString":
        return joined(this.#values(children), "");
      case "TaggedTemplateExpression":
        return children[0]?.text === "String.raw" && children[1]
          ? this.#string(children[1], true)
          : this.#call(children[0], children.slice(1));
      case "ArrayExpression":
      case "TupleExpression":
      case "SetExpression":
        return listOf(this.#values(children));
      case "DictionaryExpression":
      case "ObjectExpression":
        return this.#record(children);
      case "MemberExpression":
        return this.#attributes.get(text.slice(-100)) ?? this.#member(this.#value(children[0]), children.at(-1));
      case "CallExpression":
      case "NewExpression":
        return this.#call(children[0], children[1]?.children ?? [], children[1]?.text);
      case "DynamicImport":
        return this.#invoke({ text: HOLE, name: "require" }, OPAQUE, this.#values(children));
      case "BinaryExpression":
        return this.#binary(children);
      case "ConditionalExpression": {
        const values = this.#values(children);
        values.splice(this.grammar === "python" ? 1 : 0, 1);
        const value = either(values);
        // Masking by name works on a flat list of settings, and misses what is nested.
        return values.some(({ text }) => MASK.test(text)) && !value.secret?.endsWith(".json") ? OPAQUE : value;
      }
      case "UnaryExpression":
        this.#values(children);
        return OPAQUE;
      case "AssignStatement":
      case "AssignmentExpression":
      case "UpdateStatement":
      case "NamedExpression":
        return this.#assignment(children);
      case "VariableDeclaration":
      case "WithStatement":
        return this.#declarations(children);
      case "ImportStatement":
      case "ImportDeclaration":
        return this.#imports(node);
      case "ForStatement": {
        const at = children.findIndex(({ type }) => type.endsWith("Spec") || type === "Body");
        const [head, body] = this.grammar === "python" ? [children.slice(0, at), at] : [children[at]?.children, at + 1];
        return listOf(this.#loop(head ?? [], () => this.#tuple(children.slice(body))));
      }
      case "IfStatement":
        this.#branches++;
        this.#values(children);
        this.#branches--;
        return OPAQUE;
      case "ReturnStatement": {
        const { returned } = this.#frame;
        const value = this.#tuple(children);
        this.#frame.returned = returned ? either([returned, value]) : value;
        return value;
      }
    }
    if (children.some((child) => child.type === "ParamList")) return this.#function(node);
    if (type.endsWith("ComprehensionExpression")) return this.#comprehension(children);
    // JavaScript's functions may be called before they are declared.
    for (const child of children) if (child.type === "FunctionDeclaration") this.#function(child);
    return this.#values(children.filter((child) => child.type !== "FunctionDeclaration")).at(-1) ?? OPAQUE;
  }

  #frameOf(name: string): Frame | undefined {
    let frame: Frame | undefined = this.#frame;
    while (frame && !frame.variables.has(name)) frame = frame.outer;
    return frame;
  }

  #variable(name: string): CodeValue {
    // After `from subprocess import *`, a bare `run` is that module's.
    const everything = this.#frameOf("*")?.variables.get("*");
    const isTheirs = everything && /^(?:run|call|Popen|check_\w+|remove|environ)$/.test(name);
    return (
      this.#frameOf(name)?.variables.get(name) ?? (isTheirs ? this.#field(everything, name) : this.#imported(name))
    );
  }

  #imported(name: string): CodeValue {
    return this.outside.field?.(undefined, name) ?? { text: HOLE, name };
  }

  #string(node: CodeNode, raw = false): CodeValue {
    const pieces = piecesOf(node, this.grammar, raw);
    const values = pieces.map((piece) => (typeof piece === "string" ? { text: piece } : this.#value(piece)));
    return joined(values, "");
  }

  #record(children: readonly CodeNode[]): CodeValue {
    const fields = new Map<string, CodeValue>();
    const add = (key: CodeNode | undefined, value: CodeValue) => {
      if (/^(?:\*\*|Spread)$/.test(key?.type ?? ""))
        for (const [name, field] of value.fields ?? new Map([[HOLE, value]])) fields.set(name, field);
      else fields.set(key?.type === "PropertyDefinition" ? key.text : this.#value(key).text, value);
    };
    children.forEach((child, at) => {
      const [key, ...rest] = child.children.filter(({ type }) => type !== "[");
      if (child.type === ":") add(children[at - 1], this.#value(children[at + 1]));
      else if (child.type === "**") add(child, this.#value(children[at + 1]));
      else if (child.type === "Property" && rest[0]?.type === "ParamList") add(key, this.#function(child));
      else if (child.type === "Property") add(key, rest[0] ? this.#value(rest.at(-1)) : this.#variable(child.text));
    });
    return recordOf(fields);
  }

  #member(owner: CodeValue, key: CodeNode | undefined): CodeValue {
    if (key?.children.some(({ type }) => type === "Slice")) {
      this.#value(key);
      return GLIMPSE.test(key.text) && !owner.items ? OPAQUE : listed(owner);
    }
    return this.#field(owner, key?.type === "PropertyName" ? key.text : this.#value(key).text);
  }

  #field(owner: CodeValue, key: string): CodeValue {
    const { fields, items, name = "", keyed } = owner;
    return (
      fields?.get(key) ??
      (items && /^\d|^\$/.test(key) ? (items[Number(key)] ?? items.at(-1)) : undefined) ??
      this.outside.field?.(owner, key) ?? { ...carried([owner]), name: `${name}.${key}`.slice(-300), keyed }
    );
  }

  #binary(children: readonly CodeNode[]): CodeValue {
    const [left = OPAQUE, right = OPAQUE] = this.#values(children);
    const operator = children[1]?.text ?? "";
    if (operator === "+") return added(left, right);
    if (operator === "/") return joinedPath([left, right]);
    if (operator === "%") return formatted(left, right.items ?? [right], /%[\d.-]*[srdf]/);
    if (/^(?:as|satisfies)$/.test(operator)) return left;
    return /^(?:or|\|\||\?\?)$/.test(operator) ? either([left, right]) : /^(?:and|&&)$/.test(operator) ? right : OPAQUE;
  }

  #assignment(children: readonly CodeNode[]): CodeValue {
    const targets = splitAt(children, /^(?:AssignOp|UpdateOp|Equals)$/);
    const given = this.#tuple(targets.pop() ?? []);
    const value = children[1]?.text === "+=" ? added(this.#value(children[0]), given) : given;
    const mayStay = this.#branches > 0 && children[0]?.type === "VariableName" && isKnown(value.text) && !value.items;
    for (const target of targets)
      this.#bind(target, mayStay ? { ...value, others: either([value, this.#value(children[0])]).others } : value);
    return value;
  }

  /** `const a = 1, b = 2` and `with x as a, y as b`. */
  #declarations(children: readonly CodeNode[]): CodeValue {
    const isBinder = (at: number) => /^(?:Equals|as)$/.test(children[at]?.type ?? "");
    children.forEach((child, at) => {
      const [before = child, after = child] = [children[at - 1], children[at + 1]];
      if (child.type === "Equals") this.#bind([before], this.#value(after));
      else if (child.type === "as") this.#bind([after], this.#value(before));
      else if (!isBinder(at - 1) && !isBinder(at + 1)) this.#value(child);
    });
    return OPAQUE;
  }

  #bind(given: readonly CodeNode[], value: CodeValue): void {
    const targets = operandsOf(given);
    const [target] = targets;
    if (!target) return;
    const { type, text, children } = target;
    if (targets.length > 1 || /^(?:Tuple|Array)Expression$/.test(type))
      for (const [at, one] of (targets.length > 1 ? targets : operandsOf(children)).entries())
        this.#bind([one], this.#field(value, String(at)));
    else if (type === "ArrayPattern")
      for (const [at, one] of splitAt(children, /^,$/).entries())
        this.#bind(operandsOf(one).slice(0, 1), this.#field(value, String(at)));
    else if (type === "ObjectPattern")
      for (const {
        children: [key = target, colon, alias = key],
      } of children)
        this.#bind([colon?.type === ":" ? alias : key], this.#field(value, key.text));
    else if (type === "MemberExpression") this.#attributes.set(text.slice(-100), value);
    else {
      const frame = type === "VariableName" && this.grammar === "javascript" ? this.#frameOf(text) : undefined;
      // What nothing is known of is at least known by its name.
      (frame ?? this.#frame).variables.set(text, { ...value, name: value.name ?? (value.items ? "" : `.${text}`) });
    }
  }

  #imports({ type, text, children }: CodeNode): CodeValue {
    const python = type === "ImportStatement";
    const from = python ? /^from\s+(\S+)/.exec(text)?.[1] : this.#value(children.at(-1)).text.replace(MODULE_PARTS, "");
    const [defaults = "", group = ""] = text.replace(/^.*?\bimport\b|\bfrom\s*["'].*/gs, "").split(/[{}]/);
    for (const [list, isMember] of [
      [defaults, python],
      [group, true],
    ] as const)
      for (const [, name = "", alias] of list.matchAll(/([\w$.*]+)(?:\s+as\s+([\w$]+))?/g)) {
        const module = this.#imported(from ?? name);
        this.#frame.variables.set(alias ?? name, from && isMember && name !== "*" ? this.#field(module, name) : module);
      }
    return OPAQUE;
  }

  /** `head` is `targets in source`. The body of a loop over nothing still counts. */
  #loop(head: readonly CodeNode[], pass: () => CodeValue): CodeValue[] {
    const [targets = [], source] = splitAt(head, /^(?:in|of)$/);
    const items = itemsOf(this.#tuple(source ?? targets));
    return (source && items.length > 0 ? items : [OPAQUE]).map((item) => {
      if (source) this.#bind(targets, item);
      return pass();
    });
  }

  #comprehension(children: readonly CodeNode[]): CodeValue {
    const [result = [], ...clauses] = splitAt(children, /^for$/);
    const from = (at: number): CodeValue => {
      const [head, ...conditions] = clauses[at] ? splitAt(clauses[at], /^if$/) : [];
      if (!head) return listOf([this.#tuple(result)]);
      const passes = this.#loop(head, () => {
        this.#values(conditions.flat());
        return from(at + 1);
      });
      return listOf(passes.flatMap(itemsOf));
    };
    return from(0);
  }

  #function(node: CodeNode): CodeValue {
    const outer = this.#frame;
    const at = node.children.findIndex(({ type }) => type === "ParamList");
    const run: CodeValue["run"] = (args, options) => {
      this.#uncalled.delete(node);
      if (this.#running.has(node)) return OPAQUE;
      const key = `${node.from} ${args.map(({ text, name, secret }) => `${text} ${name} ${secret}`)}`;
      const known = this.#steps > PATIENCE && this.#results.get(key);
      if (known) return known;
      const caller = this.#frame;
      this.#frame = { variables: new Map(), outer };
      this.#running.add(node);
      this.#parameters(node.children[at]?.children ?? [], args, options);
      const body = node.children.at(-1);
      const last = this.#value(body);
      const result = this.#frame.returned ?? (body && isBody(body) ? EMPTY : last);
      this.#running.delete(node);
      this.#frame = caller;
      this.#results.set(key, result);
      return result;
    };
    const value = { text: HOLE, run };
    const name = node.children[at - 1];
    if (name?.type.startsWith("Variable")) outer.variables.set(name.text, value);
    if (!this.#running.has(node)) this.#uncalled.set(node, value);
    return value;
  }

  #parameters(list: readonly CodeNode[], args: readonly CodeValue[], options: CodeCall["options"] | undefined): void {
    let position = 0;
    list.forEach((parameter, at) => {
      const before = list[at - 1]?.type ?? "";
      if (!/^Variable|Pattern$/.test(parameter.type) || /^(?:AssignOp|Equals)$/.test(before)) return;
      const fallback = /^(?:AssignOp|Equals)$/.test(list[at + 1]?.type ?? "") ? list[at + 2] : undefined;
      const given = /^(?:\*|Spread)$/.test(before) ? listOf(args.slice(position)) : args[position++];
      this.#bind([parameter], given ?? options?.get(parameter.text) ?? this.#value(fallback));
    });
  }

  #call(callee: CodeNode | undefined, list: readonly CodeNode[], written = ""): CodeValue {
    const isMethod = callee?.type === "MemberExpression";
    const receiver = isMethod ? this.#value(callee.children[0]) : OPAQUE;
    const target = isMethod ? this.#member(receiver, callee.children.at(-1)) : this.#value(callee);
    const method = isMethod ? (callee.children.at(-1)?.text ?? "") : "";
    const isKeyword = (at: number) => list[at]?.type === "AssignOp";
    const args = list.some(({ type }) => type === "for")
      ? [this.#comprehension(list)]
      : this.#values(list.filter((_, at) => !isKeyword(at + 1) && !isKeyword(at - 1)));
    const options = new Map(this.grammar === "python" ? [] : args.flatMap(({ fields = [] }) => [...fields]));
    for (const [at, { text }] of list.entries()) if (isKeyword(at + 1)) options.set(text, this.#value(list[at + 2]));

    if (/^(?:slice|substr(?:ing)?)$/.test(method))
      return GLIMPSE.test(written) && !receiver.items ? OPAQUE : listed(receiver);
    if (/^(?:push|append|extend|add|unshift)$/.test(method) && (receiver.items || /FormData/.test(target.name ?? ""))) {
      const grown = added(
        receiver.items ? receiver : listOf([]),
        listOf(method === "extend" ? args.flatMap(itemsOf) : args),
      );
      return Object.assign(receiver, grown);
    }
    const [callback] = args;
    if (
      callback &&
      /^(?:map|flatMap|forEach|filter|find|some|every|then)$/.test(method) &&
      (callback.run || callback.name)
    ) {
      const items = method === "then" ? [receiver] : itemsOf(receiver);
      const results = items.map((item) => this.#invoke(callback, OPAQUE, [item]));
      return /map/i.test(method) ? listOf(results) : method === "then" ? either(results) : receiver;
    }
    // Whatever its value is, a method is known by its name.
    const name = isMethod && /^\w+$/.test(method) ? `${receiver.name ?? ""}.${method}`.slice(-300) : target.name;
    return this.#invoke({ ...target, name }, receiver, args, options);
  }

  #invoke(
    target: CodeValue,
    receiver: CodeValue,
    args: readonly CodeValue[],
    options: CodeCall["options"] = new Map(),
  ): CodeValue {
    if (target.run) return target.run(args, options);
    const { name = "" } = target;
    const [first = OPAQUE] = args;
    const call = { name, method: name.slice(name.lastIndexOf(".") + 1), receiver, args, options };
    this.outside.spend(200);
    const known = this.outside.call(call);
    for (const other of first.others ?? []) this.outside.call({ ...call, args: [other, ...args.slice(1)] });
    if (name === "getattr") return this.#field(first, args[1]?.text ?? HOLE);
    if (name === "map") return listOf(itemsOf(args[1] ?? OPAQUE).map((item) => this.#invoke(first, OPAQUE, [item])));
    if (/^(?:require|__import__|importlib\.import_module)$/.test(name))
      return this.#imported(first.text.replace(MODULE_PARTS, ""));
    if (!known && call.method === "get" && (receiver.fields || receiver.secret))
      return this.#field(receiver, first.text);
    const keyed = target.keyed || [...args, ...options.values()].some(({ secret }) => secret);
    const result = known ?? FUNCTIONS.find(([pattern]) => pattern.test(name))?.[1](call, first);
    const value = result ?? {
      ...(SHOWS_NOTHING.test(call.method) ? OPAQUE : carried([receiver])),
      name: `${name}()`,
      keyed,
    };
    // A callback is handed the outcome, at whichever place.
    for (const { run } of args) run?.([value, value]);
    return value;
  }
}

const MODULE_PARTS = /^node:|\/promises$/g;
/** Methods that tell something about a value and do not show it. */
const SHOWS_NOTHING = /^(?:(?:starts|ends)with|includes|test|count|r?find|index(?:of)?|is\w+|has\w*|exists|stat)$/i;

const isBody = ({ type }: CodeNode) => type === "Body" || type === "Block";

/** Some of a list, or of a text. */
const listed = (value: CodeValue) => (value.items ? value : carried([value]));
