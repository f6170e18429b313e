// HTML becomes our text, formulas and pictures, never tags.
import { mathmlTex } from './equations.ts';
import { numeral } from './numerals.ts';
import { Page, plainText, type RichText, richTextOf, type Style } from './page.ts';
import { withDollars } from './scripts.ts';
import { isTinted, withStyle } from './styles.ts';
import { childrenOf, type Element, findAll, type Node, parseHtml, textIn } from './xml.ts';

const BLOCKS =
  'p|div|h[1-6]|li|ul|ol|dl|dt|dd|pre|blockquote|section|article|figure|figcaption|center|hr|details|summary|fieldset|legend|form|header|footer|main';
const HIDDEN = 'script|style|head|title|template|rp|button|xml';
const MEDIA = 'audio|video|iframe|embed|object|svg|canvas';
const OTHERS =
  'a|abbr|b|big|br|cite|code|del|em|font|i|img|input|ins|kbd|label|mark|nobr|q|rt|ruby|s|samp|small|span|strike|strong|sub|sup|tt|u|var|wbr|source|track|' +
  'table|thead|tbody|tfoot|tr|td|th|caption|col|colgroup|html|body|meta|link|nolink|anki-mathjax|' +
  'math|semantics|annotation|m(?:i|n|o|row|frac|sqrt|root|su[bp]|subsup|under|over|underover|text|style|space|fenced|table|tr|td|padded|enclose)';
const TAG = String.raw`(?:${BLOCKS}|${HIDDEN}|${MEDIA}|${OTHERS}|\w{1,8}:\w{1,20})`;
const TAG_END = String.raw`(?:\s{0,9}/?>|\s{1,99}(?:[\w:-]{1,40}\s?=|controls|checked|disabled|open|hidden|nowrap))`;

const isOneOf = (names: string) => new RegExp(`^(?:${names})$`);
const IS_BLOCK = isOneOf(`${BLOCKS}|prompt`);
const IS_HIDDEN = isOneOf(HIDDEN);
const IS_MEDIA = isOneOf(MEDIA);

/** As in "x<y and y>z" or "List<String>", which a browser would swallow. */
const STRAY_BRACKET = new RegExp(`<(?!/?${TAG}${TAG_END}|!--|!\\[|!doctype|\\?xml)`, 'gi');
const PLAINLY_HTML = new RegExp(
  `</${TAG}>|<br ?/?>|<img\\s[^<>]{0,300}src=|&(?:[a-z]{2,8}|#\\d{2,6}|#x[\\da-f]{2,5});`,
  'i',
);

const STYLE_OF_TAG = new Map<string, Style>([
  ['b', 'bold'],
  ['strong', 'bold'],
  ['i', 'italic'],
  ['em', 'italic'],
  ['u', 'underline'],
  ['ins', 'underline'],
  ['mark', 'highlight'],
  ['s', 'struck'],
  ['del', 'struck'],
  ['strike', 'struck'],
]);

const LIST_FORMATS = new Map([
  ['a', 'lowerLetter'],
  ['A', 'upperLetter'],
  ['i', 'lowerRoman'],
  ['I', 'upperRoman'],
  ['lower-alpha', 'lowerLetter'],
  ['lower-latin', 'lowerLetter'],
  ['upper-alpha', 'upperLetter'],
  ['upper-latin', 'upperLetter'],
]);

const cssOf = ({ attributes }: Element) =>
  new Map(
    attributes.style?.split(';').map((rule) => {
      const [name = '', value = ''] = rule.toLowerCase().split(':');
      return [name.trim(), value.trim()];
    }),
  );

function stylesIn(node: Element, css: ReadonlyMap<string, string>, outer: readonly Style[]) {
  const own = STYLE_OF_TAG.get(node.name);
  let styles = own ? withStyle(outer, own, true) : outer;
  const weight = css.get('font-weight');
  const colour = css.get('color') ?? node.attributes.color;
  if (weight) styles = withStyle(styles, 'bold', /bold|[6-9]00/.test(weight));
  if (colour) styles = withStyle(styles, `colour ${colour}`, isTinted(colour));
  if (css.get('text-decoration')?.includes('underline')) styles = withStyle(styles, 'underline', true);
  const isShaded = isTinted(css.get('background-color') ?? css.get('background'));
  return isShaded ? withStyle(styles, 'highlight', true) : styles;
}

function writeText(page: Page, text: string, styles: readonly Style[]): void {
  if (page.role === 'code') {
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0) page.breakLine();
      page.write(line);
    }
    return;
  }
  const spaced = text.replace(/[ \t\r\n]+/g, ' ');
  page.write(page.endsInSpace ? spaced.replace(/^ /, '') : spaced, styles);
}

/** Canvas shows a formula as a picture, with its TeX beside the address. */
function writeImage(page: Page, { attributes }: Element, styles: readonly Style[]): void {
  const isEquation = /equation_image|texrender/.test(attributes.class ?? '');
  const tex = attributes['data-equation-content'] ?? (isEquation ? (attributes.title ?? attributes.alt) : '');
  if (tex) page.writeFormula(tex, styles);
  else page.addPicture(attributes.src ?? attributes.data ?? '');
}

function writeList(page: Page, list: Element, styles: readonly Style[]): void {
  const format = LIST_FORMATS.get(list.attributes.type ?? cssOf(list).get('list-style-type') ?? '') ?? '';
  let count = Number(list.attributes.start) || 1;
  for (const item of list.children) {
    if (typeof item === 'string' || item.name !== 'li') write(page, item, styles);
    else {
      page.endLine();
      page.write(list.name === 'ol' ? `${numeral(count++, format)}. ` : '• ');
      // A paragraph that opens the item stays on its label's line.
      const [first, ...rest] = item.children.filter(
        (node, at) => at > 0 || typeof node !== 'string' || node.trim(),
      );
      const opening = typeof first === 'object' && first.name === 'p' ? { ...first, name: 'span' } : first;
      write(page, { ...item, name: 'span', children: [opening ?? '', ...rest] }, styles);
    }
  }
  page.endLine();
}

/** Returns false for an element that is only its children. */
function writeSpecial(page: Page, node: Element, styles: readonly Style[]): boolean {
  const { name, attributes } = node;
  if (name === 'br') page.breakLine();
  else if (name === 'img' || (name === 'object' && attributes.type?.startsWith('image')))
    writeImage(page, node, styles);
  else if (name === 'math') page.writeFormula(mathmlTex(node), styles);
  else if (name === 'anki-mathjax') page.writeFormula(textIn(node), styles);
  else if (name === 'rt') page.write(`(${textIn(node)})`);
  else if (name === 'ol' || name === 'ul') writeList(page, node, styles);
  else if (name === 'input' && /radio|checkbox/.test(attributes.type ?? ''))
    page.write('checked' in attributes ? '[x] ' : '[ ] ');
  else if (name === 'table')
    page.writeTable(
      findAll(node, 'tr').map((row) => childrenOf(row)),
      (cell) => write(page, cell, styles),
    );
  else if (IS_MEDIA.test(name)) page.losePart();
  else return IS_HIDDEN.test(name);
  return true;
}

function write(page: Page, node: Node, outer: readonly Style[]): void {
  if (typeof node === 'string') {
    writeText(page, node, outer);
    return;
  }
  const { name } = node;
  const css = cssOf(node);
  const styles = stylesIn(node, css, outer);
  const [script] = /^su[pb](?=$|er$)/.exec(css.get('vertical-align') ?? name) ?? [];
  if (script) page.writeScript(textIn(node), script === 'sup' ? '^' : '_', styles);
  if (script || css.get('display') === 'none' || writeSpecial(page, node, styles)) return;
  const isBlock = IS_BLOCK.test(name);
  const { role } = page;
  if (isBlock) page.endLine();
  if (name === 'pre' || /^h\d$/.test(name)) page.role = name === 'pre' ? 'code' : 'heading';
  for (const child of node.children) write(page, child, styles);
  if (name === 'p') page.breakLine();
  else if (isBlock) page.endLine();
  page.role = role;
  if (isBlock) page.row++;
}

function pageOfNodes(nodes: readonly Node[]): Page {
  const page = new Page();
  for (const node of nodes) write(page, node, []);
  page.endLine();
  return page;
}

export function richNodes(nodes: readonly Node[]): RichText {
  const rich = richTextOf(pageOfNodes(nodes).lines);
  return { ...rich, text: withDollars(rich.text) };
}

export const richHtml = (html: string): RichText =>
  /[<&]/.test(html)
    ? richNodes(parseHtml(html.replace(STRAY_BRACKET, '&lt;')).children)
    : plainText(withDollars(html.replace(/\s+/g, ' ').trim()));

export const looksLikeHtml = (text: string) => PLAINLY_HTML.test(text);

/** For text that may or may not be HTML. A lone tag, as in a quiz about HTML, stays as it is. */
export function richIfHtml(text: string): RichText {
  const rich = looksLikeHtml(text) ? richHtml(text) : undefined;
  return rich && (rich.text || rich.pictures.length > 0) ? rich : plainText(withDollars(text));
}
