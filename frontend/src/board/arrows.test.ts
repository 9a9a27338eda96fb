import { expect, test } from 'vitest';
import { arrowShape, toggleArrow } from './arrows';

test('drawing an arrow again removes it, and its reverse is another arrow', () => {
  const [out, back] = [
    { from: 'e2', to: 'e4', kind: 'drawn' },
    { from: 'e4', to: 'e2', kind: 'drawn' },
  ];
  expect(toggleArrow([out], back)).toEqual([out, back]);
  expect(toggleArrow([out, back], out)).toEqual([back]);
});

test.each([{}, { dotted: true }, { faint: true }])(
  'even a one-square arrow points forwards (%o)',
  (style) => {
    const { start, neck, head } = arrowShape({ x: 0.5, y: 0.5 }, { x: 1.5, y: 0.5 }, style);
    const along = [0.5, start.x, neck.x, parseFloat(head), 1.5];
    expect(along).toEqual(along.toSorted((a, b) => a - b));
  },
);
