// A class's list as a teacher has it: names alone, or a sheet from the school's system.

export interface Listed {
  readonly name: string;
  readonly schoolId: string;
}

interface Row {
  readonly cells: readonly string[];
  /** The cells that follow a comma and a space. */
  readonly afterSpace?: readonly number[] | undefined;
}

type Role = 'id' | 'first' | 'last' | 'name' | 'other';

/** In the order in which they are tried, on a heading in lower case with no accents. */
const HEADINGS: readonly (readonly [Role, RegExp])[] = [
  [
    'other',
    /mail|parent|guardian|teacher|birth|user|middle|phone|^(no|nr|n°|nº|#|№|class|form|group|grade|year|gender|sex|dob|klasse|classe|curso|turma|序号)\.?$/,
  ],
  [
    'id',
    /\bid\b|^upn$|number|numero|nummer|\b(no|nr)\.?$|matric|kennung|^(code|codigo|ine|nia)$|学号|رقم|अनुक्रमांक|номер/,
  ],
  ['name', /(,| and | y | et | und | e |\/).*(nam|nom|apellid)|full ?name|nome? complet/],
  ['first', /first ?name|given|forename|^first$|prenom|vorname|voornaam|^имя$|^名$|الاسم الاول/],
  [
    'last',
    /last ?name|surname|family|^last$|apellido|nachname|familienname|sobrenome|apelido|cognome|achternaam|de famille|^фамилия$|^姓$|اللقب|العايلة/,
  ],
  [
    'name',
    /^((student|pupil)('?s)? )?names?$|^(student|pupil|learner|child)s?$|^(nombres?|nom|nome|naam|alumn[oa]s?|estudiantes?|eleves?|schuler(in)?|alun[oa]s?|фио)$|姓名|الاسم|^नाम$/,
  ],
];

function roleOf(cell: string): Role | undefined {
  const heading = cell
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u0653-\u0655]|:$/g, '')
    .replaceAll('_', ' ');
  return heading.length > 30 ? undefined : HEADINGS.find(([, words]) => words.test(heading))?.[0];
}

const isWords = (cell = '') => /\p{L}/u.test(cell) && !/[\d@]/.test(cell);
const NUMBERING = /^(\d{1,3} ?[.)]|[-•*])\s+/;
const TITLE =
  /\d|:|\b(class|list|pupils|students|register|roster|clase|lista|classe|liste|klasse|turma)\b|名单|班/i;

/** "Okafor, Ada" is Ada Okafor. */
function inSpokenOrder(name: string): string {
  const [last = '', first, ...more] = name.split(/\s*[,，]\s*/);
  return first && more.length === 0 && !/^(jr|sr|[iv]+)\.?$/i.test(first) ? `${first} ${last}` : name;
}

/** A comma and a space between two names is within one cell. */
const withNamesWhole = ({ cells, afterSpace = [] }: Row): string[] =>
  cells.reduce<string[]>((whole, cell, column) => {
    const last = whole.at(-1)?.replace(NUMBERING, '');
    if (afterSpace.includes(column) && isWords(cell) && isWords(last) && !last?.includes(','))
      whole.push(`${whole.pop()}, ${cell}`);
    else whole.push(cell);
    return whole;
  }, []);

/** With no header: the first two columns of names, and the first of figures that could be IDs. */
function rolesByShape(rows: readonly (readonly string[])[]): (Role | undefined)[] {
  const roles: (Role | undefined)[] = [];
  for (let column = 0; rows.some(({ length }) => length > column); column++) {
    const cells = rows.map((row) => row[column]?.replace(NUMBERING, '') ?? '').filter(Boolean);
    const variety = new Set(cells).size / Math.max(1, cells.length);
    const isSerial = cells.every((cell, place) => cell.replace(/\.$/, '') === String(place + 1));
    const isNames =
      2 * cells.filter((cell) => isWords(cell) && cell.length > 1).length >= Math.max(1, cells.length);
    const isIds =
      variety === 1 &&
      !isSerial &&
      cells.every((cell) => /^[\w-]*\d[\w-]*$/.test(cell) && !/^\d{4}-\d\d-\d\d$/.test(cell));
    if (isNames && !roles.includes('first')) roles.push('first');
    else if (isNames && roles.at(-1) === 'first' && variety > 0.5) roles.push('last');
    else roles.push(isIds && !roles.includes('id') ? 'id' : undefined);
  }
  return roles;
}

/** "Nom" is the surname beside "Prénom", and "Nombre" the first name beside "Apellidos". */
function rolesIn(header: readonly string[]): (Role | undefined)[] {
  const roles = header.map(roleOf);
  const lacking = (['first', 'last'] as const).filter((role) => !roles.includes(role));
  return roles.map((role) => (role === 'name' && lacking.length === 1 ? lacking[0] : role));
}

function withoutTitle(rows: readonly string[][]): readonly string[][] {
  const size = (row: readonly string[]) => row.filter(Boolean).length;
  const isWide = 2 * rows.filter((row) => size(row) > 1).length > rows.length;
  const isTitle = (row: string[]) =>
    size(row) === 1 && (isWide || TITLE.test(row.join('').replace(NUMBERING, '')));
  // Where every line has a figure, as "Pupil 1" does, none is a title.
  const start = rows.slice(0, 4).findIndex((row) => !isTitle(row));
  return rows.slice(Math.max(start, 0));
}

export function classListIn(given: readonly Row[]): Listed[] {
  const [only] = given;
  if (given.length === 1 && only && only.cells.length > 2 && only.cells.every(isWords))
    return only.cells.map((name) => ({ name, schoolId: '' }));
  const isNameRole = (role?: Role) => role === 'name' || role === 'first' || role === 'last';
  const top = given.slice(0, 10).findIndex(({ cells }) => cells.some((cell) => isNameRole(roleOf(cell))));
  const headed = given[top] && rolesIn(given[top].cells);
  const cellsOf = (row: Row) => (headed?.includes('last') ? [...row.cells] : withNamesWhole(row));
  const rows = headed ? given.slice(top + 1).map(cellsOf) : withoutTitle(given.map(cellsOf));
  const roles = headed ?? rolesByShape(rows);
  return rows.flatMap((cells) => {
    const of = (role: Role) =>
      cells[roles.indexOf(role)]?.replace(NUMBERING, '').replace(/\s+/g, ' ').trim() ?? '';
    const name = inSpokenOrder(of('name') || `${of('first')} ${of('last')}`.trim());
    return name ? { name, schoolId: of('id') } : [];
  });
}
