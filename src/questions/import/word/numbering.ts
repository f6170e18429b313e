// The labels that Word gives to the paragraphs of its automatic lists.
import { numeral } from '../markup/numerals.ts';
import { childOf, childrenOf, type Element, findAll } from '../markup/xml.ts';

export const settingOf = (parent: Element | undefined, name: string) => childOf(parent, name)?.attributes.val;

export const byAttribute = (elements: readonly Element[], name: string) =>
  new Map(elements.map((element) => [element.attributes[name], element]));

const LEVELS = 9;

/** Wingdings' ticks and boxes, by their codes. */
const DINGBATS: Record<string, string> = {
  '\uf0fc': '✓',
  '\uf0fe': '☑',
  '\uf0fd': '☒',
  '\uf078': '☒',
  '\uf0a8': '☐',
  '\uf06f': '☐',
  '\uf071': '☐',
  '\uf0e0': '→',
};

export const dingbat = (sign: string) => DINGBATS[sign];

export class Numbering {
  readonly #lists: Map<string | undefined, Element>;
  readonly #shapes: Map<string | undefined, Element>;
  /** Lists of one shape count on together, unless one says to start again. */
  readonly #counts = new Map<Element, (number | undefined)[]>();
  readonly #begun = new Set<string>();

  constructor(root: Element) {
    this.#lists = byAttribute(findAll(root, 'num'), 'numId');
    this.#shapes = byAttribute(findAll(root, 'abstractNum'), 'abstractNumId');
  }

  /** Counts a paragraph, and returns its label. */
  next(id: string, depth: number): string {
    const list = this.#lists.get(id);
    const shape = this.#shapes.get(settingOf(list, 'abstractNumId'));
    if (!shape || !(depth >= 0 && depth < LEVELS)) return '';
    const at = (parent: Element | undefined, name: string, level: number) =>
      childrenOf(parent, name).find(({ attributes }) => Number(attributes.ilvl) === level);
    const levelAt = (level: number) =>
      childOf(at(list, 'lvlOverride', level), 'lvl') ?? at(shape, 'lvl', level);
    const startAt = (level: number) => Number(settingOf(levelAt(level), 'start') ?? 1);
    const counts = (this.#counts.get(shape) ?? []).slice(0, depth + 1);
    const restart = this.#begun.has(`${id} ${depth}`)
      ? undefined
      : settingOf(at(list, 'lvlOverride', depth), 'startOverride');
    counts[depth] = restart === undefined ? (counts[depth] ?? startAt(depth) - 1) + 1 : Number(restart);
    this.#begun.add(`${id} ${depth}`);
    this.#counts.set(shape, counts);
    const pattern = settingOf(levelAt(depth), 'lvlText')?.slice(0, 100) ?? '';
    if (settingOf(levelAt(depth), 'numFmt') === 'bullet')
      return dingbat(pattern) ?? (/^[☐☒☑✓✔+]$/.test(pattern) ? pattern : '•');
    const label = pattern.replace(/%(\d)/g, (_, place: string) => {
      const level = Number(place) - 1;
      return numeral(counts[level] ?? startAt(level), settingOf(levelAt(level), 'numFmt') ?? '');
    });
    return /^[\p{L}\d]{1,3}$/u.test(label) ? `${label}.` : label;
  }
}
