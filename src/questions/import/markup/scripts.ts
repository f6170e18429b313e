// Superscripts, subscripts and formulas, as they are written in a question's text.

const table = (plain: string, moved: string) => new Map([...plain].map((sign, at) => [sign, [...moved][at]]));

const SCRIPTS = {
  '^': table(
    '0123456789+-−–=()abcdefghijklmnoprstuvwxyzè°ºª®™ ',
    '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻè°ºª®™ ',
  ),
  _: table('0123456789+-−–=()aeoxhijklmnprstuv ', '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₒₓₕᵢⱼₖₗₘₙₚᵣₛₜᵤᵥ '),
};

/** As in TeX: raised, or lowered. */
export type Script = keyof typeof SCRIPTS;

const TEX_SIGNS: Record<string, string> = { '\\': '\\backslash ', '^': '\\wedge ', '~': '\\sim ' };

export const texEscaped = (text: string) =>
  text.replace(/[\\^~{}$%#&_]/g, (sign) => TEX_SIGNS[sign] ?? `\\${sign}`);

/** Keeps a formula's dollar sign from touching a digit, which would make it a price. */
export const JOINER = '\u2060';

export const formula = (tex: string) => `$${tex.replace(/\s+/g, ' ').trim()}$`;

const LONGEST_BASE = 20;

/** `before`, and then `text` raised or lowered: in Unicode's own signs if it has them all, or else as a formula. */
export function withScript(before: string, text: string, script: Script): string {
  const signs = [...text].map((sign) => SCRIPTS[script].get(sign));
  if (!signs.includes(undefined)) return before + signs.join('');
  const [base = ''] = /(?:\d+[.,])?\d+$|(?<!\p{L})\p{L}$/u.exec(before.slice(-LONGEST_BASE)) ?? [];
  const rest = base ? before.slice(0, -base.length) : before;
  const tex = formula(`${base || '{}'}${script}{${texEscaped(text.trim())}}`);
  return `${rest}${/\d/.test(rest.slice(-1)) ? JOINER : ''}${tex}${text.endsWith(' ') ? ' ' : ''}`;
}

const BRACKETED_TEX = /\\\(((?:[^\\]|\\[^()]){1,400})\\\)|\\\[((?:[^\\]|\\[^[\]]){1,400})\\\]/g;

/** TeX between `\(` and `\)`, or `\[` and `\]`, goes between dollar signs. */
export const withDollars = (text: string) =>
  text.replace(BRACKETED_TEX, (whole, inline: string | undefined, shown: string, at: number) => {
    const apart = (index: number) => (/\d/.test(text.charAt(index)) ? JOINER : '');
    return apart(at - 1) + formula(inline ?? shown) + apart(at + whole.length);
  });
