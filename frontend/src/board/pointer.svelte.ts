import type { Color } from '../bridge/types';
import { distance, squareAt, type Point } from './geometry';
import type { Square } from './types';

/** How far, in squares, a press may wander and still be a tap. A finger rolls as it lifts. */
const tapSlop = ({ pointerType }: PointerEvent): number => (pointerType === 'touch' ? 0.3 : 0.12);

interface Stroke {
  id: number;
  square: Square;
  start: Point;
  at: Point;
  /** Made with the right button, which draws arrows. */
  draws: boolean;
  moved: boolean;
}

/** Follows one mouse button or finger over the board, in squares. */
export class Pointer {
  stroke = $state.raw<Stroke>();

  constructor(private readonly board: () => { grid: HTMLElement; orientation: Color }) {}

  /** The square that a stroke is over. */
  get square(): Square | undefined {
    return this.stroke && squareAt(this.stroke.at, this.board().orientation);
  }

  pointAt({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = this.board().grid.getBoundingClientRect();
    return { x: (8 * (clientX - left)) / width, y: (8 * (clientY - top)) / width };
  }

  /** Returns the stroke that a press begins, if it begins one. */
  down(event: PointerEvent): Stroke | undefined {
    const at = this.pointAt(event);
    const square = squareAt(at, this.board().orientation);
    if (!square || !event.isPrimary || (event.button !== 0 && event.button !== 2)) return undefined;
    this.board().grid.setPointerCapture(event.pointerId);
    return (this.stroke = {
      id: event.pointerId,
      square,
      start: at,
      at,
      draws: event.button === 2,
      moved: false,
    });
  }

  /** Returns whether a piece's drag has just begun. */
  move(event: PointerEvent): boolean {
    const { stroke } = this;
    if (stroke?.id !== event.pointerId) return false;
    const at = this.pointAt(event);
    this.stroke = { ...stroke, at, moved: stroke.moved || distance(at, stroke.start) > tapSlop(event) };
    return this.stroke.moved && !stroke.moved && !stroke.draws;
  }

  /** Returns the stroke that has ended. It has no `to` if it ended off the board. */
  up(event: PointerEvent): { from: Square; to?: Square; draws: boolean } | undefined {
    if (this.stroke?.id !== event.pointerId) return undefined;
    const { square: from, draws, start } = this.stroke;
    const at = this.pointAt(event);
    this.stroke = undefined;
    return {
      from,
      draws,
      to: distance(at, start) > tapSlop(event) ? squareAt(at, this.board().orientation) : from,
    };
  }
}
