// QTI as one file, or as a zip of files and pictures. A row is an item's place among them all.
import { posix } from 'node:path';
import * as say from '../../../messages/compiled/codes/readers.ts';
import type { Archive } from '../archive.ts';
import type { ArchiveReader, Contents, TextReader } from '../contract.ts';
import { type Harvest, remark, remarkOnSameKey, Unreadable } from '../harvest.ts';
import { type Element, find, findAll, parseXml, rootName, textIn } from '../markup/xml.ts';
import { fileName, noPictures, Parts, type PictureLoader, unescapedPath } from '../parts.ts';
import { itemOfVersion1 } from './version-1.ts';
import { itemOfVersion2, respell } from './version-2.ts';

const ROOTS = /^(questestinterop|assessmentItem|assessmentTest|qti-assessment-(item|test))$/;

interface Source {
  readonly root: Element;
  readonly load: PictureLoader;
}

function readSources(sources: Iterable<Source>, harvest: Harvest): Contents {
  const titles = new Set<string | undefined>();
  // A course's export may hold an item twice: in a quiz, and in its bank.
  const seen = new Set<string>();
  let row = 0;
  for (const { root, load } of sources) {
    respell(root);
    for (const test of findAll(root, /^assessment(Test)?$/)) titles.add(test.attributes.title);
    const items = findAll(root, /^(item|assessmentItem)$/).map((item) => ({
      item,
      key: `${item.attributes.ident ?? item.attributes.identifier} ${textIn(find(item, /^(presentation|itemBody)$/)).replace(/\s+/g, '')}`,
    }));
    for (const { item } of items.filter(({ key }) => !seen.has(key))) {
      const parts = new Parts();
      const read = item.name === 'item' ? itemOfVersion1 : itemOfVersion2;
      parts.take(harvest, ++row, item.isBroken ? say.brokenXml : read(item, parts), load);
    }
    for (const { key } of items) seen.add(key);
    if (root.isBroken) remark(harvest, say.cutOff);
    if (find(root, 'sourcebank_ref')) remark(harvest, say.drawsOnBank);
  }
  remarkOnSameKey(harvest);
  return { format: 'qti', title: titles.size === 1 ? [...titles][0] : undefined };
}

export const QTI_FILE: TextReader = {
  claim: (text) => (ROOTS.test(rootName(text)) ? 'sure' : undefined),
  read(text, harvest) {
    const root = parseXml(text);
    if (find(root, /^(assessmentItemRef|qti-assessment-item-ref)$/)) throw new Unreadable(say.onlyListsItems);
    return readSources([{ root, load: noPictures }], harvest);
  },
};

const isXml = (name: string) => /\.(xml|qti|dat)$/i.test(name) && !name.startsWith('__MACOSX');

/** In the order of the test, or else of the manifest. */
function namesInOrder(archive: Archive): string[] {
  const names = archive.names.filter(isXml);
  const lists = names.filter((name) =>
    /^(assessmentTest|qti-assessment-test|manifest)$/.test(rootName(archive.text(name) ?? '')),
  );
  const listed = lists
    .sort((one, other) => Number(one.endsWith('imsmanifest.xml')) - Number(other.endsWith('imsmanifest.xml')))
    .flatMap((list) =>
      findAll(parseXml(archive.text(list) ?? ''), /^(file|assessmentItemRef|qti-assessment-item-ref)$/).map(
        ({ attributes }) => posix.join(posix.dirname(list), unescapedPath(attributes.href ?? '')),
      ),
    );
  return [...new Set([...listed.filter(isXml), ...names])];
}

/** An address may be relative to its item, or begin with a variable that stands for some folder. */
function pictureFinder(archive: Archive) {
  const byName = new Map<string, string[]>();
  for (const path of archive.names) {
    const paths = byName.get(posix.basename(path)) ?? [];
    paths.push(path);
    byName.set(posix.basename(path), paths);
  }
  return (item: string, address: string) => {
    if (/^https?:/.test(address)) return undefined;
    const path = unescapedPath(address.split('?', 1)[0] ?? '').replace(/^\$[\w-]+\$\/?/, '');
    const paths = byName.get(fileName(path)) ?? [];
    const found =
      paths.find((each) => each === posix.join(posix.dirname(item), path)) ??
      paths.find((each) => each.endsWith(path)) ??
      (paths.length === 1 ? paths[0] : undefined);
    return found === undefined ? undefined : archive.bytes(found);
  };
}

function* sourcesIn(archive: Archive): Generator<Source> {
  const findPicture = pictureFinder(archive);
  for (const name of namesInOrder(archive)) {
    const text = archive.text(name) ?? '';
    if (ROOTS.test(rootName(text)))
      yield { root: parseXml(text), load: (address) => findPicture(name, address) };
  }
}

export const QTI_PACKAGE: ArchiveReader = {
  claims: (archive) =>
    archive.names.some((name) => isXml(name) && ROOTS.test(rootName(archive.text(name) ?? ''))),
  read: (archive, harvest) => readSources(sourcesIn(archive), harvest),
};
