// XML and HTML as a small tree. The parser is forgiving, and fetches and expands nothing.
import { Parser } from 'htmlparser2';
import * as say from '../../../messages/compiled/codes/readers.ts';
import { Unreadable } from '../harvest.ts';

export interface Element {
  /** Without its namespace's prefix, as are the attributes' names. */
  name: string;
  readonly attributes: Record<string, string | undefined>;
  readonly children: Node[];
  /** It, or an element within it, is never closed. */
  isBroken: boolean;
}

export type Node = Element | string;

const DEEPEST = 100;
const MOST_ELEMENTS = 2_000_000;

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

const element = (name: string): Element => ({ name, attributes: {}, children: [], isBroken: false });

function refuseEntities(_name: string, declaration: string): void {
  if (/!ENTITY\s/i.test(declaration)) throw new Unreadable(say.hasEntities);
}

function parse(source: string, xmlMode: boolean): Element {
  const root = element('');
  const open = [root];
  let top = root;
  let count = 0;
  let isAtEnd = false;
  const parser: Parser = new Parser(
    {
      onopentagname(name) {
        const child = element(localName(name));
        top.children.push(child);
        top = child;
        if (open.push(child) > DEEPEST + 1)
          throw new Unreadable(({ name }) => say.tooDeep({ name, most: DEEPEST }));
        if (++count > MOST_ELEMENTS) throw new Unreadable(say.tooManyTags);
      },
      onattribute(name, value) {
        top.attributes[localName(name)] = value;
      },
      ontext(text) {
        const { children } = top;
        const last = children.at(-1);
        if (typeof last === 'string') children[children.length - 1] = last + text;
        else children.push(text);
      },
      onclosetag(_, isImplied) {
        const closed = top;
        open.pop();
        top = open.at(-1) ?? root;
        if (isImplied && (isAtEnd || source[parser.endIndex - 1] !== '/')) closed.isBroken = true;
        top.isBroken ||= closed.isBroken;
      },
      ...(xmlMode && { onprocessinginstruction: refuseEntities }),
    },
    { xmlMode, recognizeSelfClosing: true },
  );
  parser.write(source);
  isAtEnd = true;
  parser.end();
  return root;
}

/** Returns a nameless element that holds the document. */
export const parseXml = (source: string) => parse(source, true);

export const parseHtml = (source: string) => parse(source, false);

const isElement = (node: Node) => typeof node !== 'string';

export const childrenOf = (parent: Element | undefined, name?: string): Element[] =>
  (parent?.children ?? []).filter(
    (node): node is Element => isElement(node) && (!name || node.name === name),
  );

export const childOf = (parent: Element | undefined, name: string): Element | undefined =>
  parent?.children.find((node): node is Element => isElement(node) && node.name === name);

/** The outermost elements of that name, in order. */
export function findAll(
  parent: Element | undefined,
  name: string | RegExp,
  found: Element[] = [],
): Element[] {
  for (const node of parent?.children ?? []) {
    if (!isElement(node)) continue;
    if (typeof name === 'string' ? node.name === name : name.test(node.name)) found.push(node);
    else findAll(node, name, found);
  }
  return found;
}

export const find = (parent: Element | undefined, name: string | RegExp): Element | undefined =>
  findAll(parent, name)[0];

export const textIn = (node: Node | undefined): string =>
  typeof node === 'string' ? node : (node?.children.map(textIn).join('') ?? '');

export const trimmedText = (node: Node | undefined) => textIn(node).trim();

const PROLOGUE_LENGTH = 20_000;

/** The name of the first element, if the text begins as XML does. */
export function rootName(text: string): string {
  const start = text.trimStart().slice(0, PROLOGUE_LENGTH);
  if (!start.startsWith('<')) return '';
  let name = '';
  const parser: Parser = new Parser(
    {
      onopentagname(first) {
        name ||= localName(first);
        parser.pause();
      },
      onprocessinginstruction: refuseEntities,
    },
    { xmlMode: true },
  );
  parser.write(start);
  return name;
}
