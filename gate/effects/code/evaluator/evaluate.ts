import { HOLE, joined, sizeOf } from "../../tracing/value.ts";
import { binaryOf, recordFrom, stringOf } from "./expressions.ts";
import { defineFunction } from "./functions.ts";
import { callOf, invokeValue } from "./invocation.ts";
import { comprehension, loopOver } from "./loops.ts";
import { memberOf } from "./members.ts";
import { type CodeNode, type Grammar, isOperand, parse } from "./syntax.ts";
import { type CodeCall, type CodeValue, either, itemsOf, listOf, OPAQUE } from "./values.ts";
import { assignAll, bindImports, declareAll, variableNamed } from "./variables.ts";

/** The world outside the code. Each gives undefined for what it does not know. */
export interface Outside {
  readonly spend: (work: number) => void;
  readonly call: (call: CodeCall) => CodeValue | undefined;
  /** A field of a value that the code did not spell out, or with no owner, a variable that it did not set. */
  readonly field?: (owner: CodeValue | undefined, key: string) => CodeValue | undefined;
}

export interface Frame {
  readonly variables: Map<string, CodeValue>;
  readonly outer?: Frame;
  returned?: CodeValue;
}

const MASK = /^\*{3}|redact|hidden|masked|^<\w+>$/i;

/** Follows code from top to bottom without running it. Every branch counts, and so does a function that nothing calls. */
export function evaluate(grammar: Grammar, source: string, outside: Outside): CodeValue {
  return new Evaluator(grammar, outside).program(parse(grammar, source, outside.spend));
}

export class Evaluator {
  frame: Frame = { variables: new Map() };
  /** What was assigned to fields of objects that the code did not spell out, by how it is written: `self.root`. */
  readonly attributes = new Map<string, CodeValue>();
  readonly uncalled = new Map<CodeNode, CodeValue>();
  readonly running = new Set<CodeNode>();
  readonly results = new Map<string, CodeValue>();
  steps = 0;
  branches = 0;

  constructor(
    readonly grammar: Grammar,
    readonly outside: Outside,
  ) {}

  program(script: CodeNode): CodeValue {
    const last = this.value(script);
    for (const { run } of this.uncalled.values()) run?.([]);
    return last;
  }

  value(node: CodeNode | undefined): CodeValue {
    if (!node) return OPAQUE;
    this.steps++;
    const value = this.#compute(node);
    this.outside.spend(sizeOf([value]) + (value.name?.length ?? 0));
    return value;
  }

  values(nodes: readonly CodeNode[]): CodeValue[] {
    const values: CodeValue[] = [];
    let before = "";
    for (const node of nodes) {
      const isSpread = before === "*" || before === "Spread";
      before = node.type;
      if (node.type === "Spread" || !isOperand(node.type)) continue;
      if (isSpread) for (const item of itemsOf(this.value(node))) values.push(item);
      else values.push(this.value(node));
    }
    return values;
  }

  /** In Python, several expressions in a row are a tuple. */
  tuple(nodes: readonly CodeNode[]): CodeValue {
    const values = this.values(nodes);
    return values.length > 1 ? listOf(values) : (values[0] ?? OPAQUE);
  }

  #compute(node: CodeNode): CodeValue {
    const { type, text, children } = node;
    switch (type) {
      case "VariableName":
        return variableNamed(this, text);
      case "Number":
      case "Boolean":
      case "BooleanLiteral":
        return { text: text.toLowerCase() };
      case "RegExp":
        return { text, name: type };
      case "String":
      case "FormatString":
      case "TemplateString":
        return stringOf(this, node);
      case "ContinuedString":
        return joined(this.values(children), "");
      case "TaggedTemplateExpression":
        return children[0]?.text === "String.raw" && children[1]
          ? stringOf(this, children[1], true)
          : callOf(this, children[0], children.slice(1));
      case "ArrayExpression":
      case "TupleExpression":
      case "SetExpression":
        return listOf(this.values(children));
      case "DictionaryExpression":
      case "ObjectExpression":
        return recordFrom(this, children);
      case "MemberExpression":
        return this.attributes.get(text.slice(-100)) ?? memberOf(this, this.value(children[0]), children.at(-1));
      case "CallExpression":
      case "NewExpression":
        return callOf(this, children[0], children[1]?.children ?? [], children[1]?.text);
      case "DynamicImport":
        return invokeValue(this, { text: HOLE, name: "require" }, OPAQUE, this.values(children));
      case "BinaryExpression":
        return binaryOf(this, children);
      case "ConditionalExpression": {
        const values = this.values(children);
        values.splice(this.grammar === "python" ? 1 : 0, 1);
        const value = either(values);
        // Masking by name works on a flat list of settings, and misses what is nested.
        return values.some(({ text }) => MASK.test(text)) && !value.secret?.endsWith(".json") ? OPAQUE : value;
      }
      case "UnaryExpression":
        this.values(children);
        return OPAQUE;
      case "AssignStatement":
      case "AssignmentExpression":
      case "UpdateStatement":
      case "NamedExpression":
        return assignAll(this, children);
      case "VariableDeclaration":
      case "WithStatement":
        return declareAll(this, children);
      case "ImportStatement":
      case "ImportDeclaration":
        return bindImports(this, node);
      case "ForStatement": {
        const at = children.findIndex(({ type }) => type.endsWith("Spec") || type === "Body");
        const [head, body] = this.grammar === "python" ? [children.slice(0, at), at] : [children[at]?.children, at + 1];
        return listOf(loopOver(this, head ?? [], () => this.tuple(children.slice(body))));
      }
      case "IfStatement":
        this.branches++;
        this.values(children);
        this.branches--;
        return OPAQUE;
      case "ReturnStatement": {
        const { returned } = this.frame;
        const value = this.tuple(children);
        this.frame.returned = returned ? either([returned, value]) : value;
        return value;
      }
    }
    if (children.some((child) => child.type === "ParamList")) return defineFunction(this, node);
    if (type.endsWith("ComprehensionExpression")) return comprehension(this, children);
    // JavaScript's functions may be called before they are declared.
    for (const child of children) if (child.type === "FunctionDeclaration") defineFunction(this, child);
    return this.values(children.filter((child) => child.type !== "FunctionDeclaration")).at(-1) ?? OPAQUE;
  }
}
