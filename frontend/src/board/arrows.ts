import { distance, type Point } from './geometry';
import type { Arrow } from './types';

interface ArrowShape {
  start: Point;
  /** Where the shaft meets the head. */
  neck: Point;
  width: number;
  /** The head, as the points of an SVG polygon. */
  head: string;
}

/** Lays out an arrow between two squares' centres. It starts off centre, to leave its piece in view. */
export function arrowShape(
  from: Point,
  to: Point,
  { dotted, faint }: Pick<Arrow, 'dotted' | 'faint'>,
): ArrowShape {
  const length = distance(from, to);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const at = (along: number, across = 0): Point => ({
    x: from.x + dx * along - dy * across,
    y: from.y + dy * along + dx * across,
  });
  const width = dotted ? 0.06 : faint ? 0.11 : 0.17;
  const headLength = dotted ? 0.17 : width * 2.1;
  // A dotted arrow points at a piece, so it stops short of it.
  const tip = length - (dotted ? 0.34 : 0.04);
  const neck = tip - headLength;
  const corners = [at(tip), at(neck, headLength * 0.58), at(neck, -headLength * 0.58)];
  return { start: at(0.3), neck: at(neck), width, head: corners.map(({ x, y }) => `${x},${y}`).join(' ') };
}

/** Adds an arrow in place of any other between its squares, or removes it if it is there already. */
export function toggleArrow(arrows: readonly Arrow[], arrow: Arrow): Arrow[] {
  const old = arrows.find(({ from, to }) => from === arrow.from && to === arrow.to);
  return [...arrows.filter((other) => other !== old), ...(old?.kind === arrow.kind ? [] : [arrow])];
}

type Keys = Pick<PointerEvent, 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/** Shift draws in red, Ctrl, Alt or Cmd in blue, and Shift with one of those in yellow. */
export function penFor({ shiftKey, ctrlKey, altKey, metaKey }: Keys, usual: Arrow['kind']): Arrow['kind'] {
  if (ctrlKey || altKey || metaKey) return shiftKey ? 'yellow' : 'best';
  return shiftKey ? 'threat' : usual;
}
