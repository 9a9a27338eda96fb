import { expect, test } from 'vitest';
import { step } from './input';

const target = (from, to, promotion = false) => ({ from, to, capture: false, promotion });
const context = {
  canPickUp: (square) => ['e2', 'g1', 'a7', 'b1', 'a1'].includes(square),
  targets: [target('e2', 'e4'), target('g1', 'f3'), target('a7', 'a8', true), target('b1', 'a1')],
};

const tap = (square) => [
  { type: 'press', square },
  { type: 'release', square },
];
const key = (square) => [{ type: 'tap', square }];
const drag = (from, to) => [
  { type: 'press', square: from },
  { type: 'drag' },
  { type: 'release', square: to },
];

function run(...gestures) {
  const seen = { state: {}, moves: [], illegal: [] };
  for (const event of gestures.flat()) {
    const { state, move, illegal } = step(seen.state, event, context);
    seen.state = state;
    if (move) seen.moves.push(move);
    if (illegal) seen.illegal.push(illegal);
  }
  return seen;
}

const only = (seen) => ({ state: {}, moves: [], illegal: [], ...seen });

for (const [name, choose] of Object.entries({ pointer: tap, keyboard: key })) {
  test(`${name}: a piece and then a square is one move`, () => {
    expect(run(choose('e2'), choose('e4'))).toEqual(only({ moves: [{ from: 'e2', to: 'e4' }] }));
  });

  test(`${name}: another piece takes the selection, and the same one clears it`, () => {
    expect(run(choose('e2'), choose('g1'))).toEqual(only({ state: { selected: 'g1' } }));
    expect(run(choose('e2'), choose('e2'))).toEqual(only({}));
  });

  test(`${name}: an illegal square leaves the piece selected`, () => {
    expect(run(choose('e2'), choose('e5'))).toEqual(
      only({ state: { selected: 'e2' }, illegal: [{ from: 'e2', to: 'e5' }] }),
    );
  });

  test(`${name}: nothing happens on a square with no piece of one's own`, () => {
    expect(run(choose('e5'))).toEqual(only({}));
  });

  test(`${name}: the king castles onto its own rook where that is a target`, () => {
    expect(run(choose('b1'), choose('a1')).moves).toEqual([{ from: 'b1', to: 'a1' }]);
  });
}

test('a drag moves, even of a piece that was selected already', () => {
  expect(run(tap('g1'), drag('g1', 'f3'))).toEqual(only({ moves: [{ from: 'g1', to: 'f3' }] }));
});

test("a drop on one's own piece is refused rather than a new selection", () => {
  expect(run(drag('g1', 'e2'))).toEqual(
    only({ state: { selected: 'g1' }, illegal: [{ from: 'g1', to: 'e2' }] }),
  );
});

test.each(['e2', undefined])('a piece put back or dropped off the board stays selected (%s)', (square) => {
  expect(run(tap('e2'), drag('e2', square))).toEqual(only({ state: { selected: 'e2' } }));
});

test('a promotion waits for its piece, and ignores the board meanwhile', () => {
  expect(run(drag('a7', 'a8'), tap('e2'))).toEqual(only({ state: { promoting: { from: 'a7', to: 'a8' } } }));
  expect(run(tap('a7'), tap('a8'), { type: 'promote', promotion: 'knight' })).toEqual(
    only({ moves: [{ from: 'a7', to: 'a8', promotion: 'knight' }] }),
  );
  expect(run(drag('a7', 'a8'), { type: 'cancel' })).toEqual(only({}));
});
