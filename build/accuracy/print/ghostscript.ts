import { Workbench } from './workbench.ts';

/** The PDF as Ghostscript writes it again, with fonts and content streams of its own. */
export function distil(pdf: Uint8Array, ...options: string[]): Uint8Array {
  using bench = new Workbench();
  bench.write('in.pdf', pdf);
  bench.run(
    'gs',
    '-q',
    '-sDEVICE=pdfwrite',
    '-dAutoRotatePages=/None',
    '-dAutoFilterColorImages=false',
    '-dColorImageFilter=/FlateEncode',
    ...options,
    '-o',
    'out.pdf',
    'in.pdf',
  );
  return bench.read('out.pdf');
}
