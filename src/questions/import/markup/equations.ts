// MathML and Word's equations, as TeX.
import { texEscaped } from './scripts.ts';
import { childOf, childrenOf, type Element, findAll, textIn, trimmedText } from './xml.ts';

const ACCENTS = new Map([
  ...[...'¯‾_\u0304\u0305'].map((sign) => [sign, 'overline'] as const),
  ...[...'→\u20d7'].map((sign) => [sign, 'vec'] as const),
  ...[...'^ˆ\u0302'].map((sign) => [sign, 'hat'] as const),
  ...[...'˙.\u0307'].map((sign) => [sign, 'dot'] as const),
  ...[...'~˜\u0303'].map((sign) => [sign, 'tilde'] as const),
]);

const FUNCTIONS = /^(sinh?|cosh?|tanh?|cot|sec|csc|log|ln|lim|exp|min|max)$/;

function token(text: string): string {
  const plain = text.replace(/[\u2061-\u2064]/g, '').replaceAll('−', '-');
  return FUNCTIONS.test(plain) ? `\\${plain} ` : texEscaped(plain);
}

const grouped = (tex: string) => (/^(.|\d+|\\[a-z]+ )$/u.test(tex) ? tex : `{${tex}}`);
const fenced = (tex: string, open = '(', close = ')') =>
  `\\left${token(open) || '.'}${tex}\\right${token(close) || '.'}`;
const root = (tex: string, degree: string) => `\\sqrt${degree && `[${degree}]`}{${tex}}`;
const matrix = (rows: string[][]) =>
  `\\begin{matrix}${rows.map((cells) => cells.join('&')).join('\\\\')}\\end{matrix}`;

export function mathmlTex(node: Element): string {
  const { name, attributes } = node;
  const parts = childrenOf(node);
  if (name === 'semantics') {
    const tex = parts.find((part) => /tex/i.test(part.attributes.encoding ?? ''));
    return tex ? trimmedText(tex) : parts.slice(0, 1).map(mathmlTex).join('');
  }
  if (name === 'mtext') return `\\text{${texEscaped(textIn(node))}}`;
  if (name === 'mtable') return matrix(parts.map((row) => childrenOf(row).map(mathmlTex)));
  if (parts.length === 0) return token(trimmedText(node));
  const all = parts.map(mathmlTex);
  const [first = '', second = '', third = ''] = all;
  switch (name) {
    case 'mfrac':
      return `\\frac{${first}}{${second}}`;
    case 'msqrt':
      return root(all.join(''), '');
    case 'mroot':
      return root(first, second);
    case 'msup':
      return `${grouped(first)}^{${second}}`;
    case 'msub':
    case 'munder':
      return `${grouped(first)}_{${second}}`;
    case 'msubsup':
    case 'munderover':
      return `${grouped(first)}_{${second}}^{${third}}`;
    case 'mover':
      return `\\${ACCENTS.get(trimmedText(parts[1])) ?? `overset{${second}}`}{${first}}`;
    case 'mfenced':
      return fenced(all.join(','), attributes.open, attributes.close);
    default:
      return all.join('');
  }
}

export function wordTex(node: Element | undefined): string {
  if (!node || node.name.endsWith('Pr') || node.name === 'del') return '';
  const part = (name: string) => wordTex(childOf(node, name));
  const setting = (name: string) => childOf(childOf(node, `${node.name}Pr`), name)?.attributes.val;
  const entries = (parent: Element) => childrenOf(parent, 'e').map(wordTex);
  const script = (sign: string, name: string) => {
    const tex = part(name);
    return tex && `${sign}{${tex}}`;
  };
  const scripts = () => script('_', 'sub') + script('^', 'sup');
  switch (node.name) {
    case 'r':
      return token(findAll(node, 't').map(textIn).join(''));
    case 'f':
      return `\\${setting('type') === 'noBar' ? 'genfrac{}{}{0pt}{}' : 'frac'}{${part('num')}}{${part('den')}}`;
    case 'rad':
      return root(part('e'), part('deg'));
    case 'sSup':
    case 'sSub':
    case 'sSubSup':
      return grouped(part('e')) + scripts();
    case 'sPre':
      return `{}${scripts()}${part('e')}`;
    case 'nary':
      return `${setting('chr') ?? '\\int'}${scripts()} ${part('e')}`;
    case 'd':
      return fenced(entries(node).join(setting('sepChr') ?? '|'), setting('begChr'), setting('endChr'));
    case 'acc':
      return `\\${ACCENTS.get(setting('chr') ?? '^') ?? 'hat'}{${part('e')}}`;
    case 'bar':
      return `\\overline{${part('e')}}`;
    case 'limLow':
      return `\\underset{${part('lim')}}{${part('e')}}`;
    case 'limUpp':
      return `\\overset{${part('lim')}}{${part('e')}}`;
    case 'eqArr':
      return matrix(entries(node).map((row) => [row.replaceAll('\\&', '')]));
    case 'm':
      return matrix(childrenOf(node, 'mr').map(entries));
    default:
      return childrenOf(node).map(wordTex).join('');
  }
}
