import { readFileSync } from 'node:fs';

/** Drops a file on the page, as from a file manager. `content` is text, or an array of bytes. */
export async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, contents]) => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File([Array.isArray(contents) ? Uint8Array.from(contents) : contents], fileName),
      );
      return transfer;
    },
    [name, content],
  );
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
}

/** Clicks a button, and returns the path of the file that it saves. */
export async function saveBy(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  return download.path();
}

export const fixture = (name) => readFileSync(`test/fixtures/format-1/${name}.json`, 'utf8');

export const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));
