import { expect, test } from 'vitest';
import { readScan } from './pictures.ts';

test('tick boxes on a scan stand beside their labels, and a heavy o is no box', async () => {
  const { text } = await readScan(300, 80, (context) => {
    context.font = 'bold 15px "Test Sans"';
    context.fillText('Notice of Flood Damage', 15, 25);
    context.font = '11px "Test Sans"';
    context.fillText('Was the cellar flooded?', 15, 55);
    context.fillText('Yes', 165, 55);
    context.fillText('No', 225, 55);
    context.lineWidth = 0.8;
    context.strokeRect(150, 46, 10, 10);
    context.strokeRect(210, 46, 10, 10);
    context.moveTo(152, 51);
    context.lineTo(154.5, 54);
    context.lineTo(158.5, 48);
    context.stroke();
  });
  expect(text.replace(/\s+/g, ' ')).toBe('Notice of Flood Damage Was the cellar flooded? ☒ Yes ☐ No');
});

test('struck words on a scan are marked, and a struck figure never fuses with its replacement', async () => {
  const { text } = await readScan(300, 70, (context) => {
    const line = (y, before, struck, after) => {
      context.fillText(before + struck + after, 15, y);
      context.fillRect(15 + context.measureText(before).width, y - 3.3, context.measureText(struck).width, 0.6);
    };
    line(25, 'The tenant shall ', 'never again', ' repaint the hall.');
    line(45, 'Payment is due within ', '30', '75 days of the invoice.');
  });
  expect(text).toMatch(/shall \[struck out: never again\] repaint[^]*within \[struck out: \d+\] 75 days/);
});

test('dot leaders do not garble the entries of a contents page', async () => {
  const entries = ['Results', 'Quality control', 'Next steps'];
  const { text } = await readScan(300, 80, (context) =>
    entries.forEach((entry, row) => {
      context.fillText(entry, 15, 25 + 18 * row);
      for (let x = 20 + context.measureText(entry).width; x < 260; x += 4) context.fillText('.', x, 25 + 18 * row);
      context.fillText(`${12 + 14 * row}`, 268, 25 + 18 * row);
    }),
  );
  expect(text.match(/[\p{L}\d]+/gu).join(' ')).toBe('Results 12 Quality control 26 Next steps 40');
});

test('≤ and ≥ keep their bars, and a subscript is no comma', async () => {
  const { text } = await readScan(300, 60, (context) => {
    context.fillText('Keep the load ≤ 45 and the margin ≥ 12, but < 30.', 15, 25);
    context.fillText('Measure the CO', 15, 42);
    const x = 15 + context.measureText('Measure the CO').width;
    context.fillText('in each hall, daily.', x + 8, 42);
    context.font = '8px "Test Sans"';
    context.fillText('2', x, 44);
  });
  expect(text.replace(/\s+/g, ' ')).toBe(
    'Keep the load ≤ 45 and the margin ≥ 12, but < 30. Measure the CO2 in each hall, daily.',
  );
});

test('a stamp at a slant is read', async () => {
  const { text } = await readScan(300, 130, (context) => {
    context.fillText('Payment is due within thirty days of the invoice.', 15, 25);
    context.fillText('Please quote its number when you pay.', 15, 40);
    context.translate(90, 80);
    context.rotate(0.25);
    context.font = '22px "Test Sans"';
    context.fillText('OVERDUE', 0, 0);
  });
  expect(text).toContain('OVERDUE');
});
