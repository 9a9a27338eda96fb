import { expect, test } from 'vitest';
import { PAGE, pageSpan, rowsOf } from './rows';

const move = (san, color, more = {}) => ({ node: 0, ply: 0, number: 1, san, color, depth: 0, ...more });

test('a row of the main line is broken by a comment or a variation', () => {
  const rows = rowsOf([
    move('e5', 'black'),
    move('Nf3', 'white'),
    move('f4', 'white', { depth: 1, opens: true }),
    move('exf4', 'black', { depth: 1 }),
    move('d4', 'white', { depth: 1, opens: true }),
    move('Nc6', 'black'),
    move('Bb5', 'white', { comment: 'Spanish' }),
    move('a6', 'black'),
    move('Ba4', 'white'),
    move('Nf6', 'black'),
  ]);
  expect(rows.map(({ moves }) => moves.map(({ san }) => san).join(' ')).join(' | ')).toBe(
    'e5 | Nf3 | f4 exf4 | d4 | Nc6 | Bb5 | a6 | Ba4 Nf6',
  );
});

test('every move lies within the span of its page, and pairs stay whole', () => {
  const moves = Array.from({ length: 1001 }, (_, index) => move('x', index % 2 ? 'white' : 'black'));
  moves.forEach((_, index) => {
    const { start, end } = pageSpan(moves, Math.floor(index / PAGE));
    expect(start <= index && index < end && end - start <= 3 * PAGE + 1).toBe(true);
    expect([start, end].every((edge) => edge === 0 || moves[edge]?.color !== 'black')).toBe(true);
  });
});
