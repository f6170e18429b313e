// A Word document as the lines that it shows.
import { wordTex } from '../markup/equations.ts';
import { Page, type Style } from '../markup/page.ts';
import { withDollars } from '../markup/scripts.ts';
import { isTinted, withStyle } from '../markup/styles.ts';
import { childOf, childrenOf, type Element, find, findAll, textIn } from '../markup/xml.ts';
import { byAttribute, dingbat, Numbering, settingOf } from './numbering.ts';

const SWITCHES = new Map<string, Style>([
  ['b', 'bold'],
  ['i', 'italic'],
  ['u', 'underline'],
  ['strike', 'struck'],
]);

const isOn = (setting: Element | undefined) =>
  setting !== undefined && !/^(0|false|off|none)$/.test(setting.attributes.val ?? '');

function withSettings(outer: readonly Style[], settings: Element | undefined): readonly Style[] {
  return childrenOf(settings).reduce((styles, setting) => {
    const { name, attributes } = setting;
    const style = SWITCHES.get(name);
    if (style) return withStyle(styles, style, isOn(setting));
    if (name === 'color') return withStyle(styles, `colour ${attributes.val}`, isTinted(attributes.val));
    const isLit =
      name === 'highlight'
        ? isOn(setting) && attributes.val !== 'white'
        : name === 'shd' && isTinted(attributes.fill);
    return isLit ? withStyle(styles, 'highlight', true) : styles;
  }, outer);
}

/** The Symbol font's signs, each after the character whose code it has. */
const SYMBOLS = new Map(
  'aα bβ gγ dδ eε qθ lλ mμ pπ rρ sσ tτ fφ wω DΔ SΣ WΩ £≤ ³≥ ¹≠ ´× ¸÷ ±± °° »≈ ¥∞ ®→ Ö√ Î∈ Ð∠ ×⋅ Þ⇒ Û⇔ -− ++ == << >> (( ))'
    .split(' ')
    .map(([code = '', sign]) => [code.charCodeAt(0), sign]),
);

const DEEPEST_STYLE = 10;

class Writer {
  readonly page = new Page();
  readonly #numbering: Numbering;
  readonly #styles: Map<string | undefined, Element>;
  /** Text boxes, which are read after the paragraph that they hang on. */
  readonly #boxes: Element[] = [];

  constructor(numbering: Element, styles: Element) {
    this.#numbering = new Numbering(numbering);
    this.#styles = byAttribute(findAll(styles, 'style'), 'styleId');
  }

  /** A named style, after those that it is based on. */
  #lineage(id: string | undefined, depth = 0): Element[] {
    const style = id === undefined || depth > DEEPEST_STYLE ? undefined : this.#styles.get(id);
    return style ? [...this.#lineage(settingOf(style, 'basedOn'), depth + 1), style] : [];
  }

  #styled(outer: readonly Style[], id: string | undefined): readonly Style[] {
    return this.#lineage(id).reduce((styles, style) => withSettings(styles, childOf(style, 'rPr')), outer);
  }

  writeBlocks(parent: Element | undefined, styles: readonly Style[] = []): void {
    for (const node of childrenOf(parent)) {
      if (node.name === 'p') this.#writeParagraph(node, styles);
      else if (node.name !== 'tbl') this.writeBlocks(node, styles);
      else
        this.page.writeTable(
          findAll(node, 'tr').map((row) => findAll(row, 'tc')),
          (cell) => this.writeBlocks(cell, withSettings(styles, childOf(cell, 'tcPr'))),
        );
    }
  }

  #writeParagraph(paragraph: Element, outer: readonly Style[]): void {
    const { page } = this;
    const own = childOf(paragraph, 'pPr');
    const mark = childOf(own, 'rPr');
    const id = settingOf(own, 'pStyle');
    const lineage = this.#lineage(id);
    const lists = [...lineage.map((style) => childOf(style, 'pPr')), own].map((each) =>
      childOf(each, 'numPr'),
    );
    const setting = (name: string) => lists.map((list) => settingOf(list, name)).findLast(Boolean);
    const styles = withSettings(this.#styled(outer, id), own);
    const isDeleted = childOf(mark, 'del') !== undefined;
    const depth = Number(setting('ilvl') ?? 0);
    const label = isDeleted ? '' : this.#numbering.next(setting('numId') ?? '', depth);
    page.role = /^(heading|title)/i.test(settingOf(lineage.at(-1), 'name') ?? id ?? '')
      ? 'heading'
      : undefined;
    if (label && find(paragraph, /^(t|drawing|pict|object)$/))
      page.write(`${'  '.repeat(depth)}${label} `, withSettings(styles, mark));
    this.#writeInline(paragraph, styles);
    if (!isDeleted) page.breakLine();
    page.row++;
    for (const box of this.#boxes.splice(0)) this.writeBlocks(box);
  }

  #writeInline(parent: Element, styles: readonly Style[]): void {
    for (const node of childrenOf(parent)) {
      if (node.name === 'r') this.#writeRun(node, styles);
      else if (node.name === 'oMath')
        this.page.writeFormula(
          wordTex(node),
          withSettings(styles, findAll(node, 'rPr').at(-1)).filter((style) => style !== 'italic'),
        );
      else if (!/^(pPr|sdtPr|del|moveFrom|Fallback)$/.test(node.name)) this.#writeInline(node, styles);
    }
  }

  #writeRun(run: Element, outer: readonly Style[]): void {
    const settings = childOf(run, 'rPr');
    if (isOn(childOf(settings, 'vanish'))) return;
    const styles = withSettings(this.#styled(outer, settingOf(settings, 'rStyle')), settings);
    const align = settingOf(settings, 'vertAlign') ?? '';
    for (const node of childrenOf(run)) {
      if (node.name !== 't') this.#writeSpecial(node, styles);
      else if (align.startsWith('su'))
        this.page.writeScript(textIn(node), align === 'superscript' ? '^' : '_', styles);
      else this.page.write(withDollars(textIn(node)), styles);
    }
  }

  #writeSpecial(node: Element, styles: readonly Style[]): void {
    const { page } = this;
    const { name } = node;
    const box = name === 'fldChar' ? find(node, 'checkBox') : undefined;
    if (name === 'tab' || name === 'noBreakHyphen') page.write(name === 'tab' ? '\t' : '-');
    else if (name === 'br' || name === 'cr') page.breakLine();
    else if (box) page.write(isOn(childOf(box, 'checked') ?? childOf(box, 'default')) ? '☒ ' : '☐ ');
    else if (name === 'ruby') this.#writeInline(childOf(node, 'rubyBase') ?? node, styles);
    else if (name === 'object') page.losePart();
    else if (/^(drawing|pict|AlternateContent)$/.test(name))
      this.#writeDrawing(childOf(node, 'Choice') ?? node);
    else if (name === 'sym') this.#writeSymbol(node, styles);
  }

  #writeSymbol({ attributes }: Element, styles: readonly Style[]): void {
    const code = Number.parseInt(attributes.char ?? '', 16) & 0xff;
    const sign =
      attributes.font === 'Symbol' ? SYMBOLS.get(code) : dingbat(String.fromCharCode(0xf000 + code));
    if (sign) this.page.write(sign, styles);
    else this.page.losePart();
  }

  #writeDrawing(drawing: Element): void {
    const pictures = findAll(drawing, /^(blip|imagedata)$/);
    const boxes = findAll(drawing, 'txbxContent');
    for (const box of boxes) this.#boxes.push(box);
    if (boxes.length > 0) return;
    for (const { attributes } of pictures) this.page.addPicture(attributes.embed ?? attributes.id ?? '');
    if (find(drawing, /^(chart|relIds|wgp)$/)) this.page.losePart();
  }
}

/** A picture's address is the id of its relationship. */
export function pageOfWord(document: Element, numbering: Element, styles: Element): Page {
  const writer = new Writer(numbering, styles);
  writer.writeBlocks(find(document, 'body'));
  return writer.page;
}
