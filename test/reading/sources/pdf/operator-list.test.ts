import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { OPS } from '../../../../electron/reading/sources/pdf/core/internals.ts';
import { operatorListOf } from '../../../../electron/reading/sources/pdf/core/operator-list.ts';
import { parseDocument } from '../../../../electron/reading/sources/pdf/core/parse-document.ts';
import { writePdf } from '../../../../electron/service/sample/pdf-writer.ts';
import { linesPage, scanOf } from '../../../support/make-pdf.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function pictureAndOperators(page) {
  const { fnArray, argsArray } = await operatorListOf(page);
  return { picture: argsArray[fnArray.indexOf(OPS.paintImageXObject)][0], operators: new WeakRef(argsArray) };
}

test('neither an open document nor a page’s picture keeps the page’s operators', async () => {
  const { manager } = await parseDocument(await writePdf([scanOf(linesPage(['ink']), {}, 30)]), []);
  const { picture, operators } = await pictureAndOperators(await manager.getPage(0));
  await nextTurn();
  collectGarbage();
  expect(operators.deref()?.length).toBeUndefined();
  expect((await picture.decode()).width).toBeGreaterThan(0);
  manager.terminate();
});
