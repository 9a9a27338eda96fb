import type { Color } from '../bridge/types';
import type { Square } from './types';

/** A place on the board as drawn, in squares from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

const FILES = 'abcdefgh';

export function opposite(color: Color): Color {
  return color === 'white' ? 'black' : 'white';
}

/** The top left corner of a square, with `bottom` as the side nearest the viewer. */
export function cornerOf(square: Square, bottom: Color): Point {
  const file = FILES.indexOf(square.charAt(0));
  const rank = Number(square.charAt(1)) - 1;
  return bottom === 'white' ? { x: file, y: 7 - rank } : { x: 7 - file, y: rank };
}

export function centreOf(square: Square, bottom: Color): Point {
  const { x, y } = cornerOf(square, bottom);
  return { x: x + 0.5, y: y + 0.5 };
}

export function squareAt({ x, y }: Point, bottom: Color): Square | undefined {
  if (!(x >= 0 && x < 8 && y >= 0 && y < 8)) return undefined;
  const [column, row] = [Math.floor(x), Math.floor(y)];
  return bottom === 'white' ? FILES.charAt(column) + (8 - row) : FILES.charAt(7 - column) + (row + 1);
}

/** The squares as drawn, row by row from the top. */
export function rowsOf(bottom: Color): Square[][] {
  const eight = [...FILES].map((_, index) => index);
  return eight.map((y) => eight.map((x) => squareAt({ x, y }, bottom)!));
}

export function isDark(square: Square): boolean {
  const { x, y } = cornerOf(square, 'white');
  return (x + y) % 2 === 1;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

const CURSOR_STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  Home: { x: -7, y: 0 },
  End: { x: 7, y: 0 },
  PageUp: { x: 0, y: -7 },
  PageDown: { x: 0, y: 7 },
};

/** Where a key takes the keyboard's cursor, which stops at the edge. Undefined for any other key. */
export function stepCursor(square: Square, key: string, bottom: Color): Square | undefined {
  const step = CURSOR_STEPS[key];
  if (!step) return undefined;
  const { x, y } = cornerOf(square, bottom);
  const onBoard = (n: number): number => Math.min(7, Math.max(0, n));
  return squareAt({ x: onBoard(x + step.x), y: onBoard(y + step.y) }, bottom);
}
