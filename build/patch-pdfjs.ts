import { transform } from 'esbuild';
import { readFile, writeFile } from 'node:fs/promises';
import { LOSSES } from '../electron/reading/sources/pdf/core/losses.ts';

const SOURCE = 'node_modules/pdfjs-dist/legacy/build/pdf.worker.mjs';

/** Each text must occur exactly once in the pinned version. `electron/reading/sources/pdf/core/internals.ts` types the result. */
const PATCHES: { why: string; find: string; replace: string }[] = [
  {
    why: 'expose the parser, so that pages are gathered without the display layer and its message passing',
    find: 'export { WorkerMessageHandler };',
    replace: `export { WorkerMessageHandler, LocalPdfManager, PartialEvaluator, WorkerTask, IdentityToUnicodeMap,
      FlateStream, Lexer, Name, Cmd, EvalState, OperatorList, PDFImage, OPS, lookupCmap, stringToPDFString, hooks,
      getGlyphsUnicode, getDingbatsGlyphsUnicode };`,
  },
  {
    why: 'hear warnings, which are the only sign that part of a page failed to load',
    find: 'function warn(msg) {',
    replace: 'const hooks = { warn() {} };\nfunction warn(msg) {\n  return hooks.warn(String(msg));',
  },
  {
    why: 'pass on the properties of marked content, named ones too, for /ActualText',
    find: 'args = [args[0].name, args[1] instanceof Dict ? args[1].get("MCID") : null];',
    replace: `{
      const properties = args[1] instanceof Name ? resources.get("Properties")?.get?.(args[1].name) : args[1];
      args = properties instanceof Dict
        ? [args[0].name, properties.get("MCID"), properties.get("ActualText")]
        : [args[0].name, null];
    }`,
  },
  {
    why: 'give the same outlines on every Node, with or without half-precision floats',
    find: 'if (FeatureTest.isFloat16ArraySupported) {\n      return new Float16Array(this.cmds);',
    replace:
      'if (hooks.exactOutlines) return this.cmds;\nif (FeatureTest.isFloat16ArraySupported) {\nreturn new Float16Array(this.cmds);',
  },
  {
    why: 'trace bitmap glyphs without the native canvas, which supplies DOMMatrix',
    find: 'new DOMMatrix().scaleSelf(1 / width, -1 / height).translateSelf(0, -height)',
    replace: '{ a: 1 / width, b: 0, c: 0, d: -1 / height, e: 0, f: 1 }',
  },
  {
    why: 'set a font that is already loaded without leaving the operator loop for a round of promises',
    find: 'const fontSize = args[1];\n            next(self.handleSetFont(',
    replace: `const fontSize = args[1];
      const loaded = self.loadedFonts?.get(resources)?.get(args[0]?.name);
      if (loaded) {
        stateManager.state.font = loaded.font;
        operatorList.addOp(OPS.setFont, [loaded, fontSize]);
        continue;
      }
      next(self.handleSetFont(`,
  },
  {
    why: 'give each lexer a field that says whether it may read an array as one token',
    find: 'constructor(stream, knownCommands = null) {',
    replace: 'constructor(stream, knownCommands = null, readsOperands = false) {\nthis.readsOperands = readsOperands;',
  },
  {
    why: 'let the lexer of a page read the arrays of kerned text as one token',
    find: 'lexer: new Lexer(stream, EvaluatorPreprocessor.opMap),',
    replace: 'lexer: new Lexer(stream, EvaluatorPreprocessor.opMap, true),',
  },
  {
    why: 'spare each thread the loading of an HTTP client, which a mere mention of `Response` brings in',
    find: 'if (typeof Response.prototype.bytes !== "function") {',
    replace: 'if (false) {',
  },
  {
    why: 'keep the names that a PostScript font gives its codes, to tell its claims from guesses by the standard encoding',
    find: 'this.seacMap = properties.seacMap;',
    replace:
      'this.seacMap = properties.seacMap;\nthis.builtInEncoding = properties.baseEncodingName ? null : properties.builtInEncoding;',
  },
  {
    why: 'paint a filled field under a shape that was put over it later, as the file orders them, and not last of all',
    find: '        sortedAnnotations.push(annotation);',
    replace: `if (annotation instanceof MarkupAnnotation) {
        widgetAnnotations = widgetAnnotations?.filter((widget) => {
          const isFilled = widget.data.fieldType !== "Btn" && widget.data.fieldValue?.length > 0;
          const isUnder = isFilled && Util.intersect(widget.rectangle, annotation.rectangle);
          if (isUnder) sortedAnnotations.push(widget);
          return !isUnder;
        });
      }
      sortedAnnotations.push(annotation);`,
  },
  ...['dict.get("W")', 'array[2]'].map((width) => ({
    why: 'keep the width of a marker pen, which is no border and may fill its rectangle',
    find: `this.borderStyle.setWidth(${width}, this.rectangle);`,
    replace: `const isPen = ["Ink", "Line", "PolyLine"].includes(borderStyle.get("Subtype")?.name);
      this.borderStyle.setWidth(${width}, isPen ? undefined : this.rectangle);`,
  })),
];

export async function writePatchedPdfjs(outFile: string): Promise<void> {
  let code = await readFile(SOURCE, 'utf8');
  for (const warning of LOSSES.flatMap(({ warnings }) => warnings)) {
    const found = ['warn("', 'warn(`', 'msg = `'].some((start) => code.includes(start + warning));
    if (!found) throw new Error(`${SOURCE} has changed: it no longer warns of ${warning}.`);
  }
  for (const { why, find, replace } of PATCHES) {
    if (code.split(find).length !== 2) throw new Error(`${SOURCE} has changed: cannot ${why}.`);
    code = code.replace(find, () => replace);
  }
  await writeFile(outFile, (await transform(code, { minifyWhitespace: true, charset: 'ascii' })).code);
}
