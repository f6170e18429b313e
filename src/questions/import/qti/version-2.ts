// An item of QTI 2. Version 3 differs only in its spelling.
import * as say from '../../../messages/compiled/codes/readers.ts';
import type { Coded } from '../../../messages/format.ts';
import {
  type Answers,
  around,
  BLANK,
  best,
  gapName,
  gradedChoice,
  matchingOf,
  numberAnswers,
  orderingOf,
  withoutPraise,
} from '../graded.ts';
import { type Attempt, lackedKind } from '../harvest.ts';
import { richNodes } from '../markup/html.ts';
import { childOf, childrenOf, type Element, find, findAll, type Node, trimmedText } from '../markup/xml.ts';
import type { Parts } from '../parts.ts';

const camelCase = (name: string) => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** `qti-simple-choice` becomes `simpleChoice`. */
export function respell(parent: Element): void {
  for (const node of childrenOf(parent)) {
    if (node.name.startsWith('qti-')) {
      node.name = camelCase(node.name.slice('qti-'.length));
      for (const [name, value] of Object.entries(node.attributes)) node.attributes[camelCase(name)] = value;
    }
    respell(node);
  }
}

const CHOICE = /^(simpleChoice|inlineChoice|simpleAssociableChoice|gapText|hottext)$/;
const NOT_ASKED = /^(feedback(Inline|Block)|rubricBlock|simple\w+|gapText|gapImg)$/;
const GAP = /^(textEntryInteraction|inlineChoiceInteraction|gap)$/;

/** The nodes that a pupil reads, with a blank for each gap. */
function asked(nodes: readonly Node[], blank: () => string): Node[] {
  return nodes.flatMap((node): Node[] => {
    if (typeof node === 'string') return [node];
    if (GAP.test(node.name)) return [blank()];
    return NOT_ASKED.test(node.name) ? [] : [{ ...node, children: asked(node.children, blank) }];
  });
}

/** The values that a test of the response rewards, where no right one is declared. */
function rewarded(item: Element): string[] {
  return findAll(childOf(item, 'responseProcessing'), /^response(If|ElseIf)$/).flatMap((branch) => {
    const [test] = childrenOf(branch);
    const score = childrenOf(branch, 'setOutcomeValue').find(
      ({ attributes }) => attributes.identifier === 'SCORE',
    );
    const tested = findAll(test, /^(not|baseValue)$/).filter(({ name }) => name !== 'not');
    return Number(trimmedText(find(score, 'baseValue'))) > 0 ? tested.map(trimmedText) : [];
  });
}

function keyOf(item: Element, { attributes }: Element) {
  const declared = childrenOf(item, 'responseDeclaration').find(
    (each) => each.attributes.identifier === attributes.responseIdentifier,
  );
  const stated = findAll(childOf(declared, 'correctResponse'), 'value').map(trimmedText);
  const mapped = findAll(declared, 'mapEntry').map((entry) => ({
    value: entry.attributes.mapKey ?? '',
    share: Number(entry.attributes.mappedValue),
  }));
  const { cardinality = 'single', baseType = '' } = declared?.attributes ?? {};
  const earning = (cardinality === 'single' ? best(mapped) : mapped.filter(({ share }) => share > 0)).map(
    ({ value }) => value,
  );
  const values = cardinality === 'single' || stated.length === 0 ? [...stated, ...earning] : stated;
  return { values: values.length > 0 ? values : rewarded(item), cardinality, baseType };
}

function textsOf(holder: Element | undefined, parts: Parts): Map<string, string> {
  return new Map(
    findAll(holder, CHOICE).map(({ attributes, children }) => [
      attributes.identifier ?? '',
      parts.option(richNodes(asked(children, () => BLANK))),
    ]),
  );
}

function typedIn(item: Element, interaction: Element): Answers {
  const { values, baseType } = keyOf(item, interaction);
  if (!/float|integer/.test(baseType)) return { kind: 'typed', options: [], correct: values };
  const { toleranceMode, tolerance = '' } = find(item, 'equal')?.attributes ?? {};
  const margin = Number.parseFloat(tolerance) || 0;
  const marginOf = (value: string) =>
    toleranceMode === 'relative' ? Number(((Number(value) * margin) / 100).toPrecision(12)) : margin;
  return numberAnswers(
    values.map((value) => around(value, toleranceMode === 'exact' ? '' : String(marginOf(value)))),
  );
}

/** Each value of the key names the two halves of a pair. */
function pairsIn(interaction: Element, values: readonly string[], parts: Parts): Answers {
  const texts = textsOf(interaction, parts);
  const gaps = findAll(interaction, 'gap').map(
    ({ attributes }, index) => [attributes.identifier ?? '', gapName(index)] as const,
  );
  const [from, to] = childrenOf(interaction, 'simpleMatchSet');
  const left = from ? textsOf(from, parts) : new Map(gaps);
  const pairs = values.map((value) => {
    const [one = '', other = ''] = value.split(/\s+/);
    const [prompt, option] = left.has(other) ? [other, one] : [one, other];
    return [left.get(prompt) ?? texts.get(prompt) ?? '', texts.get(option) ?? ''] as const;
  });
  const options = left.size > 0 ? [...(to ? textsOf(to, parts) : texts).values()] : [];
  if (gaps.length === 1) return { kind: 'choice', options, correct: pairs.map(([, option]) => option) };
  const places = new Map([...left.values()].map((text, place) => [text, place]));
  pairs.sort(([one], [other]) => (places.get(one) ?? 0) - (places.get(other) ?? 0));
  return matchingOf(pairs, options);
}

function answersOf(item: Element, interaction: Element, parts: Parts): Answers | Coded {
  const kind = interaction.name.replace('Interaction', '');
  if (kind === 'textEntry') return typedIn(item, interaction);
  const { values, cardinality } = keyOf(item, interaction);
  if (/^(match|associate|gapMatch)$/.test(kind)) return pairsIn(interaction, values, parts);
  if (!/^(choice|inlineChoice|hottext|order)$/.test(kind))
    return lackedKind(kind === 'extendedText' ? 'essay' : kind);
  const texts = textsOf(interaction, parts);
  if (kind === 'order') return orderingOf(values.map((id) => texts.get(id) ?? ''));
  const right = new Set(values);
  const choices = [...texts].map(([id, text]) => ({ text, share: Number(right.has(id)) }));
  return gradedChoice(choices, cardinality === 'multiple' && interaction.attributes.maxChoices !== '1');
}

/** Several gaps, each with a list to pick from. */
function dropDowns(item: Element, interactions: readonly Element[], parts: Parts): Answers | Coded {
  if (interactions.some(({ name }) => name !== 'inlineChoiceInteraction')) return say.severalGaps;
  const lists = interactions.map((interaction) => textsOf(interaction, parts));
  return matchingOf(
    interactions.map((each, index) => [
      gapName(index),
      lists[index]?.get(keyOf(item, each).values[0] ?? '') ?? '',
    ]),
    lists.flatMap((texts) => [...texts.values()]),
  );
}

function explanationOf(item: Element): string {
  const feedback = childrenOf(item, 'modalFeedback').find(({ attributes }) =>
    /^(general|correct|solution|explanation)/i.test(attributes.identifier ?? ''),
  );
  return withoutPraise(feedback && richNodes(feedback.children).text);
}

const MOST_GAPS = 20;

export function itemOfVersion2(item: Element, parts: Parts): Attempt {
  const body = childOf(item, 'itemBody');
  if (find(body, 'printedVariable')) return lackedKind('calculated');
  const interactions = findAll(body, /(?<!endAttempt|media)Interaction$/);
  const [first, second] = interactions;
  if (!body || !first) return lackedKind('description');
  if (interactions.length > MOST_GAPS) return say.severalGaps;
  const answers = second ? dropDowns(item, interactions, parts) : answersOf(item, first, parts);
  if ('code' in answers) return answers;
  let count = 0;
  const blank = () => (answers.kind === 'matching' ? `${gapName(count++)} ${BLANK}` : BLANK);
  const text = parts.stem(richNodes(asked(body.children, blank))).replace(/(\n|(?<=\?) ?)_____$/, '');
  return { ...answers, text: text || (item.attributes.title ?? ''), explanation: explanationOf(item) };
}
