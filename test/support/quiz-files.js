// Question files, made afresh.
import { zipSync } from 'fflate';

/** One grey pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==',
  'base64',
);

export const KAHOOT_HEADER = [
  '',
  'Question - up to 120 characters',
  ...[1, 2, 3, 4].map((number) => `Answer ${number} - up to 75 characters`),
  'Time limit (sec) - 5, 10, 20 or 30',
  'Correct answer(s) - one or more',
];

export const csv = (rows, delimiter = ',') =>
  `${rows.map((cells) => cells.map((cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(delimiter)).join('\n')}\n`;

function cellXml(cell, column, row) {
  const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
  if (cell.xml) return `<c ${place} ${cell.attributes}>${cell.xml}</c>`;
  if (typeof cell === 'number') return `<c ${place}><v>${cell}</v></c>`;
  if (typeof cell === 'boolean') return `<c ${place} t="b"><v>${Number(cell)}</v></c>`;
  const text = cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return text && `<c ${place} t="inlineStr"><is><t>${text}</t></is></c>`;
}

const rowXml = (cells, row) =>
  `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, column, row)).join('')}</row>`;

/** A workbook with a sheet for each list of rows. `parts` adds to its archive. */
export function xlsx(sheets, parts = {}) {
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (xml) => sheets.map((_, index) => xml(index + 1)).join('');
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${office}"><sheets>${each((id) => `<sheet name="Sheet${id}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((id) => `<Relationship Id="r${id}" Type="${office}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
    ...parts,
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, Buffer.from(xml)])), {
      mtime: '2026-01-01T12:00',
    }),
  );
}

export const zip = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])),
      {
        mtime: '2026-01-01T12:00',
      },
    ),
  );

const odsCell = (cell) =>
  cell.xml ??
  `<table:table-cell>${String(cell)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .split('\n')
    .map((line) => `<text:p>${line}</text:p>`)
    .join('')}</table:table-cell>`;

/** An OpenDocument workbook of one sheet, padded as LibreOffice pads it. */
export function ods(rows, parts = {}) {
  const padding = '<table:table-cell table:number-columns-repeated="16000"/>';
  const body = rows.map(
    (cells) => `<table:table-row>${cells.map(odsCell).join('')}${padding}</table:table-row>`,
  );
  const rest = `<table:table-row table:number-rows-repeated="1040000">${padding}</table:table-row>`;
  return zip({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content><office:spreadsheet><table:table table:name="Sheet1">${body.join('')}${rest}</table:table></office:spreadsheet></office:document-content>`,
    ...parts,
  });
}

export const wordRun = (text, settings = '') => `<w:r><w:rPr>${settings}</w:rPr><w:t>${text}</w:t></w:r>`;

export const wordParagraph = (text) => `<w:p>${wordRun(text)}</w:p>`;

export const docx = (body, parts = {}) =>
  zip({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`, ...parts });

export const moodleAnswer = (share, text, more = '') =>
  `<answer fraction="${share}"><text>${text}</text>${more}</answer>`;

export const moodleQuestion = (type, html, rest, files = '') =>
  `<question type="${type}"><questiontext format="html"><text><![CDATA[${html}]]></text>${files}</questiontext>${rest}</question>`;

export const qti1Text = (html) =>
  `<material><mattext texttype="text/html"><![CDATA[${html}]]></mattext></material>`;

export const qti1List = (id, options, prompt = '') =>
  `<response_lid ident="${id}">${prompt}<render_choice>${options.map((option, place) => `<response_label ident="o${place}">${qti1Text(option)}</response_label>`).join('')}</render_choice></response_lid>`;

export const qti1Rule = (test) =>
  `<respcondition><conditionvar>${test}</conditionvar><setvar>100</setvar></respcondition>`;

export const qti1Item = (id, body, rules) =>
  `<item ident="${id}"><presentation>${body}</presentation><resprocessing>${rules}</resprocessing></item>`;

/** The first option is the right one. */
export const qti1Choice = (id, html, options) =>
  qti1Item(id, qti1Text(html) + qti1List('r', options), qti1Rule('<varequal respident="r">o0</varequal>'));

export const qti2Item = (cardinality, values, body) =>
  `<assessmentItem><responseDeclaration identifier="r" cardinality="${cardinality}"><correctResponse>${values.map((value) => `<value>${value}</value>`).join('')}</correctResponse></responseDeclaration><itemBody>${body}</itemBody></assessmentItem>`;

export const qti2List = (kind, text, options) =>
  `<${kind}Interaction responseIdentifier="r"><prompt>${text}</prompt>${options.map((option, place) => `<simpleChoice identifier="o${place}">${option}</simpleChoice>`).join('')}</${kind}Interaction>`;

/** The first option is the right one. */
export const qti2Choice = (text, options) => qti2Item('single', ['o0'], qti2List('choice', text, options));

const sums = (count) =>
  Array.from({ length: count }, (_, index) => ({
    text: `A climber stands ${index} steps above the hut and takes one more. How far up is she?`,
    options: [1, 0, 2, 3].map((more) => `${index + more} steps above the hut`),
  }));

const kahootRows = (count) => [
  KAHOOT_HEADER,
  ...sums(count).map(({ text, options }, index) => [index + 1, text, ...options, 20, 1]),
];
const joined = (count, gap, write) => sums(count).map(write).join(gap);

const typedLines = (count) => [
  ...sums(count).flatMap(({ text, options }, index) => [
    `${index + 1}. ${text}`,
    ...options.map((option, place) => `${'abcd'[place]}) ${option}`),
  ]),
  'Answer key',
  ...sums(count).map((_, index) => `${index + 1}. a`),
];

/** Each makes a file of `count` questions. */
export const MANY = {
  xlsx: (count) => xlsx([kahootRows(count)]),
  ods: (count) => ods(kahootRows(count)),
  csv: (count) => csv(kahootRows(count)),
  cards: (count) => joined(count, '\n', ({ text, options }) => `${text}\t${options[0]}`),
  gift: (count) => joined(count, '\n\n', ({ text, options }) => `${text} {=${options.join(' ~')}}`),
  aiken: (count) =>
    joined(count, '\n', ({ text, options }) =>
      [text, ...options.map((option, place) => `${'ABCD'[place]}. ${option}`), 'ANSWER: A'].join('\n'),
    ),
  text: (count) => typedLines(count).join('\n'),
  markdown: (count) =>
    joined(count, '\n\n', ({ text, options }) =>
      [`### ${text}`, ...options.map((option, place) => `- [${place ? ' ' : 'x'}] **${option}**`)].join('\n'),
    ),
  word: (count) => docx(typedLines(count).map(wordParagraph).join('')),
  json: (count) => JSON.stringify(sums(count).map((question) => ({ ...question, answer: 0 }))),
  moodle: (count) =>
    `<quiz>${joined(count, '\n', ({ text, options }) => moodleQuestion('multichoice', `<p>${text}</p>`, options.map((option, place) => moodleAnswer(place ? 0 : 100, option)).join('')))}</quiz>`,
  qti1: (count) =>
    `<questestinterop>${joined(count, '\n', ({ text, options }, index) => qti1Choice(`i${index}`, text, options))}</questestinterop>`,
  qti2: (count) =>
    zip(
      Object.fromEntries(
        sums(count).map(({ text, options }, index) => [`${index}.xml`, qti2Choice(text, options)]),
      ),
    ),
  anki: (count) =>
    `#separator:tab\n#html:true\n${joined(count, '\n', ({ text, options }) => `<b>${text}</b>\t${options[0]}`)}`,
  opentdb: (count) =>
    JSON.stringify(
      sums(count).map(({ text, options: [right, ...wrong] }) => ({
        question: text,
        correct_answer: right,
        incorrect_answers: wrong,
      })),
    ),
};
