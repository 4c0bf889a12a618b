/**
 * pdf.js carries on after each of these warnings, and the page comes out with something missing. The build finds each
 * text in its source, where `${…}` stands for anything.
 */
export const LOSSES: readonly { warnings: string[]; cause: string }[] = [
  {
    warnings: ['Unable to decode image', 'Unable to decode inline image', 'Image dimensions are missing'],
    cause: 'A picture could not be decoded',
  },
  { warnings: ['getOperatorList - ignoring XObject'], cause: 'A picture or an embedded drawing failed to load' },
  {
    warnings: [
      'getOperatorList - ignoring errors during',
      'getContentStream - ignoring sub-stream',
      'Invalid stream',
      'Filter "${name}" is not supported',
    ],
    cause: 'The content is damaged',
  },
  { warnings: ['Unterminated string', 'Unterminated hex string'], cause: 'The content is cut short' },
  {
    warnings: ['ensureStateFont', 'Font "${fontName}" is not available'],
    cause: 'Text is set in a font that the file does not hold',
  },
];

export function matchesWarning(message: string, warning: string): boolean {
  const [start = '', end = ''] = warning.split(/\$\{\w+\}/);
  return message.startsWith(start) && message.includes(end, start.length);
}
