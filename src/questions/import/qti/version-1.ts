// An item of QTI 1.2, as Canvas, Blackboard, Brightspace and Respondus write it.
import * as say from '../../../messages/compiled/codes/readers.ts';
import type { Coded } from '../../../messages/format.ts';
import {
  type Answers,
  around,
  BLANK,
  best,
  between,
  gradedChoice,
  matchingOf,
  numberAnswers,
  orderingOf,
  type Range,
  withoutPraise,
} from '../graded.ts';
import { type Attempt, lackedKind } from '../harvest.ts';
import { richHtml, richIfHtml, richNodes } from '../markup/html.ts';
import { plainText, type RichText, together } from '../markup/page.ts';
import { childOf, childrenOf, type Element, find, findAll, textIn, trimmedText } from '../markup/xml.ts';
import type { Parts } from '../parts.ts';

const RESPONSE = /^response_(lid|str|num|xy|grp)$/;
const MATERIAL = /^(mattext|matemtext|mat_formattedtext|matimage|mataudio|matvideo)$/;

function richMaterial(material: Element): RichText {
  const { name, attributes } = material;
  const text = trimmedText(material);
  if (name === 'matimage') return { ...plainText(''), pictures: [attributes.uri ?? `data:;base64,${text}`] };
  if (name === 'mataudio' || name === 'matvideo') return { ...plainText(''), hasLostPart: true };
  if (childrenOf(material).length > 0) return richNodes(material.children);
  if (/html/i.test(attributes.texttype ?? attributes.type ?? '')) return richHtml(text);
  return attributes.texttype ? plainText(text) : richIfHtml(text);
}

const richIn = (holder: Element | undefined) => together(findAll(holder, MATERIAL).map(richMaterial), '\n');

const OWN_MATERIAL = new RegExp(`${MATERIAL.source}|^(response_label|render_fib)$`);

/** What is said around the choices. A box to type in, with words after it, is a blank. */
function stemIn(holder: Element | undefined): RichText {
  const found = findAll(holder, OWN_MATERIAL).flatMap((node) =>
    node.name === 'render_fib' && find(node, MATERIAL)
      ? findAll(node, OWN_MATERIAL).map((inner) => (inner.name === 'response_label' ? node : inner))
      : [node],
  );
  const shown = found.filter(({ name }) => name !== 'response_label');
  if (shown.at(-1)?.name === 'render_fib') shown.pop();
  const isGap = ({ name }: Element) => name === 'render_fib';
  const pieces = shown.map((node) => (isGap(node) ? plainText(BLANK) : richMaterial(node)));
  return together(pieces, shown.some(isGap) ? ' ' : '\n');
}

interface Rule {
  readonly share: number;
  /** The comparisons that must hold, without those that must not. */
  readonly tests: readonly Element[];
}

function shareOf(condition: Element): number {
  const shares = childrenOf(condition, 'setvar').map((change) => {
    const { action = '', varname = '' } = change.attributes;
    const amount = /max/i.test(textIn(change)) ? 100 : Number(textIn(change)) || 0;
    return /subtract/i.test(action) || /incorrect|wrong/i.test(varname) ? -Math.abs(amount) : amount;
  });
  return shares[0] ?? Number(/^correct$/i.test(condition.attributes.title ?? ''));
}

/** Those that earn marks. */
const rulesOf = (item: Element): Rule[] =>
  findAll(item, 'respcondition')
    .map((condition) => ({
      share: shareOf(condition),
      tests: findAll(childOf(condition, 'conditionvar'), /^(not|var\w+)$/).filter(
        ({ name }) => name !== 'not',
      ),
    }))
    .filter(({ share, tests }) => share > 0 && tests.length > 0);

/** What each value earns, by the response that it is given for. */
function sharesOf(rules: readonly Rule[]): Map<string, Map<string, number>> {
  const shares = new Map<string, Map<string, number>>();
  for (const { share, tests } of rules)
    for (const test of tests)
      for (const response of [test.attributes.respident ?? '', '']) {
        const values = shares.get(response) ?? new Map<string, number>();
        shares.set(
          response,
          values.set(trimmedText(test), Math.max(share, values.get(trimmedText(test)) ?? 0)),
        );
      }
  return shares;
}

function choicesOf(response: Element, shares: ReadonlyMap<string, number> | undefined, parts: Parts) {
  return findAll(response, 'response_label').map((label) => {
    const id = label.attributes.ident ?? '';
    return { id, text: parts.option(richIn(label)) || trimmedText(label), share: shares?.get(id) ?? 0 };
  });
}

function rangesOf({ tests }: Rule): Range[] {
  const values = (name: RegExp) => tests.filter((test) => name.test(test.name)).map(trimmedText);
  const [[low], [high], exact] = [values(/^vargte?$/), values(/^varlte?$/), values(/^varequal$/)];
  if (low === undefined || high === undefined) return exact.map((value) => around(value));
  return [between(low, high)];
}

function typedIn(response: Element, rules: readonly Rule[], type: string): Answers | Coded {
  if (rules.length === 0 && !/short_answer|fill|fib|numeric/i.test(type)) return lackedKind('essay');
  const right = best(rules);
  const isNumber =
    response.name === 'response_num' ||
    /numeric/i.test(type) ||
    /decimal|integer|scientific/i.test(find(response, 'render_fib')?.attributes.fibtype ?? '');
  if (isNumber) return numberAnswers(right.flatMap(rangesOf));
  return { kind: 'typed', options: [], correct: right.flatMap(({ tests }) => tests.map(trimmedText)) };
}

function single(response: Element, rules: readonly Rule[], type: string, parts: Parts): Answers | Coded {
  if (response.name !== 'response_lid')
    return /str|num/.test(response.name) ? typedIn(response, rules, type) : lackedKind(type || response.name);
  if (find(response, 'render_hotspot')) return lackedKind('hotspot');
  const choices = choicesOf(response, sharesOf(rules).get(''), parts);
  // Canvas lists a blank's accepted answers as if they were choices.
  if (type.startsWith('fill_in'))
    return { kind: 'typed', options: [], correct: choices.map(({ text }) => text) };
  const cardinality = response.attributes.rcardinality?.toLowerCase();
  if (cardinality !== 'ordered') return gradedChoice(choices, cardinality === 'multiple');
  const texts = new Map(choices.map(({ id, text }) => [id, text]));
  const order = best(rules).flatMap(({ tests }) => tests.flatMap((test) => trimmedText(test).split(',')));
  return { ...orderingOf(order.map((id) => texts.get(id) ?? '')), options: [...texts.values()] };
}

function matching(responses: readonly Element[], rules: readonly Rule[], parts: Parts): Answers {
  const shares = sharesOf(rules);
  const lists = responses.map((response) =>
    choicesOf(response, shares.get(response.attributes.ident ?? ''), parts),
  );
  const pairs = responses.map(
    (response, index) => [parts.option(stemIn(response)), best(lists[index] ?? [])[0]?.text ?? ''] as const,
  );
  return matchingOf(
    pairs,
    lists.flat().map(({ text }) => text),
  );
}

function typeOf(item: Element): string {
  const field = findAll(item, /^qti_?metadatafield$/).find((each) =>
    /^(question_type|cc_profile|qmd_questiontype)$/.test(trimmedText(childOf(each, 'fieldlabel'))),
  );
  return trimmedText(childOf(field, 'fieldentry') ?? find(item, 'bbmd_questiontype'));
}

function explanationOf(item: Element): string {
  const named = (name: RegExp) =>
    richIn(childrenOf(item, 'itemfeedback').find(({ attributes }) => name.test(attributes.ident ?? ''))).text;
  return named(/^general(_fb)?$|_all$/i) || withoutPraise(named(/^correct(_fb)?$/i));
}

export function itemOfVersion1(item: Element, parts: Parts): Attempt {
  const presentation = childOf(item, 'presentation');
  const responses = findAll(presentation, RESPONSE);
  const [first, second] = responses;
  const type = typeOf(item);
  if (!first || /calculated|essay|upload|categori/i.test(type))
    return lackedKind(type.replace(/_question$/, '').replaceAll('_', ' ') || 'description');
  if (second && (type.startsWith('fill_in') || responses.some(({ name }) => name !== 'response_lid')))
    return say.severalGaps;
  const rules = rulesOf(item);
  const answers = second ? matching(responses, rules, parts) : single(first, rules, type, parts);
  if ('code' in answers) return answers;
  const hasNamedGaps = /multiple_(blanks|dropdowns)/.test(type);
  const outside = presentation && {
    ...presentation,
    children: findAll(presentation, /^(material|response_lid)$/),
  };
  const holder =
    outside && (second || hasNamedGaps)
      ? { ...outside, children: childrenOf(outside, 'material') }
      : presentation;
  const stem = parts.stem(stemIn(holder));
  const text = hasNamedGaps && !second ? stem.replace(`[${stemIn(first).text}]`, BLANK) : stem;
  return { ...answers, text, explanation: explanationOf(item) };
}
