// The board's input as a pure state machine. Mouse, touch and keyboard all reduce to presses and releases.
import type { Target } from '../bridge/types';
import type { BoardMove, Promotion, Square } from './types';

export interface InputState {
  selected?: Square;
  /** Set while a press holds the selected piece. */
  grip?: { wasSelected: boolean; dragged: boolean };
  /** A pawn that waits on the last rank for the picker. */
  promoting?: BoardMove;
}

export type InputEvent =
  | { type: 'press'; square: Square }
  | { type: 'drag' }
  /** With no square, the piece was let go off the board. */
  | { type: 'release'; square?: Square }
  /** A press and its release at once, as the keyboard gives. */
  | { type: 'tap'; square: Square }
  | { type: 'promote'; promotion: Promotion }
  | { type: 'cancel' };

interface InputContext {
  canPickUp: (square: Square) => boolean;
  targets: readonly Target[];
}

export interface Step {
  state: InputState;
  move?: BoardMove;
  illegal?: BoardMove;
}

export function step(state: InputState, event: InputEvent, context: InputContext): Step {
  if (event.type === 'cancel') return { state: {} };
  if (state.promoting) {
    if (event.type !== 'promote') return { state };
    return { state: {}, move: { ...state.promoting, promotion: event.promotion } };
  }
  switch (event.type) {
    case 'press':
      return press(state, event.square, context);
    case 'drag':
      return { state: state.grip ? { ...state, grip: { ...state.grip, dragged: true } } : state };
    case 'release':
      return release(state, event.square, context);
    case 'tap': {
      const pressed = press(state, event.square, context);
      return pressed.state.grip ? release(pressed.state, event.square, context) : pressed;
    }
    case 'promote':
      return { state };
  }
}

function press({ selected }: InputState, square: Square, context: InputContext): Step {
  const attempt = selected && selected !== square ? send(selected, square, context) : undefined;
  // A legal move comes before a new selection, because in Chess960 the king castles onto its own rook.
  if (attempt && !attempt.illegal) return attempt;
  if (context.canPickUp(square)) {
    return { state: { selected: square, grip: { wasSelected: selected === square, dragged: false } } };
  }
  return attempt ?? { state: {} };
}

function release(state: InputState, square: Square | undefined, context: InputContext): Step {
  const { selected, grip } = state;
  if (!selected || !grip) return { state };
  if (square && square !== selected) return send(selected, square, context);
  const tappedAgain = square === selected && grip.wasSelected && !grip.dragged;
  return { state: tappedAgain ? {} : { selected } };
}

function send(from: Square, to: Square, { targets }: InputContext): Step {
  const target = targets.find((candidate) => candidate.from === from && candidate.to === to);
  if (!target) return { state: { selected: from }, illegal: { from, to } };
  return target.promotion ? { state: { promoting: { from, to } } } : { state: {}, move: { from, to } };
}
