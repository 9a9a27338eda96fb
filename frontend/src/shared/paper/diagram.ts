import { arrowShape } from '../../board/arrows';
import { centreOf, cornerOf, rowsOf } from '../../board/geometry';
import { pieceFile } from '../../board/images';
import type { Arrow } from '../../board/types';
import type { Color, Position } from '../../bridge/types';
import { t } from '../../text/catalogue';
import { Markup, tag } from './markup';

export interface Diagram {
  position: Pick<Position, 'pieces' | 'fen'>;
  orientation: Color;
  arrows: readonly Arrow[];
  coordinates: boolean;
  colours: Colours;
}

export type Colours = Record<'light' | 'dark' | Arrow['kind'], string>;

const INK = '#23262b';
const EDGE = 0.04;
const MARGIN = 0.4;
const NAMESPACES = { xmlns: 'http://www.w3.org/2000/svg', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' };

const drawings = import.meta.glob<string>('../../board/pieces/*.svg', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The user's board, or one in greys that costs little ink. The arrows keep their colours unless `greyArrows`. */
export function coloursOf(greyBoard: boolean, greyArrows = greyBoard): Colours {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => style.getPropertyValue(name).trim();
  const arrow = (kind: string): string => (greyArrows ? '#555555' : token(`--mark-arrow-${kind}`));
  return {
    light: greyBoard ? '#ffffff' : token('--sq-light'),
    dark: greyBoard ? '#c4c4c4' : token('--sq-dark'),
    best: arrow('best'),
    threat: arrow('threat'),
    drawn: arrow('drawn'),
    yellow: arrow('yellow'),
  };
}

/** The pieces' drawings, a square wide. A file has them once, for all its diagrams. */
export function pieceDefinitions(): Markup {
  const pieces = Object.entries(drawings).map(([path, svg]) => {
    const shapes = new Markup(svg.slice(svg.indexOf('>') + 1, svg.lastIndexOf('<')));
    return tag('g', { id: path.slice(-'wK.svg'.length, -'.svg'.length), transform: 'scale(0.01)' }, shapes);
  });
  return tag('defs', {}, pieces);
}

function drawArrow(arrow: Arrow, { orientation, colours }: Diagram): Markup {
  const [from, colour] = [centreOf(arrow.from, orientation), colours[arrow.kind]];
  if (arrow.from === arrow.to)
    return tag('circle', {
      cx: from.x,
      cy: from.y,
      r: 0.45,
      fill: 'none',
      stroke: colour,
      'stroke-width': 0.07,
    });
  const { start, neck, width, head } = arrowShape(from, centreOf(arrow.to, orientation), arrow);
  const shaft = {
    d: `M${start.x} ${start.y}L${neck.x} ${neck.y}`,
    'stroke-width': width,
    'stroke-linecap': 'round',
  };
  return tag(
    'g',
    { opacity: 0.86 },
    tag('path', { ...shaft, stroke: colour }),
    tag('polygon', { points: head, fill: colour }),
  );
}

function drawCoordinates(orientation: Color): Markup {
  const rows = rowsOf(orientation);
  // Some programs draw very small type badly, so these are set at a hundred times their size.
  const label = (words: string, x: number, y: number): Markup => tag('text', { x, y }, words);
  return tag(
    'g',
    {
      transform: 'scale(0.01)',
      fill: INK,
      'font-family': 'sans-serif',
      'font-size': 28,
      'text-anchor': 'middle',
    },
    rows.map((row, y) => label(row[0]!.charAt(1), -20, 100 * y + 60)),
    rows[0]!.map((square, x) => label(square.charAt(0), 100 * x + 50, 831)),
  );
}

/** With `pixels` it is a file of its own. Without, its page must have `pieceDefinitions`. */
export function drawDiagram(diagram: Diagram, pixels?: number): Markup {
  const { position, orientation, arrows, coordinates, colours } = diagram;
  const margin = coordinates ? MARGIN : EDGE;
  const [x, y, size] = [-margin, -EDGE, 8 + margin + EDGE];
  // Turning the board leaves the pattern of its squares as it is.
  const dark = Array.from({ length: 32 }, (_, n) => `M${(n % 4) * 2 + 1 - ((n >> 2) % 2)} ${n >> 2}h1v1h-1z`);
  return tag(
    'svg',
    {
      ...(pixels && { ...NAMESPACES, width: pixels, height: pixels }),
      viewBox: `${x} ${y} ${size} ${size}`,
      role: 'img',
    },
    tag('title', {}, t('paper.diagram.label', { fen: position.fen })),
    !!pixels && pieceDefinitions(),
    tag('rect', { x, y, width: size, height: size, fill: '#ffffff' }),
    tag('rect', { width: 8, height: 8, fill: colours.light }),
    tag('path', { d: dark.join(''), fill: colours.dark }),
    tag('rect', { width: 8, height: 8, fill: 'none', stroke: INK, 'stroke-width': EDGE }),
    coordinates && drawCoordinates(orientation),
    position.pieces.map(({ square, color, kind }) =>
      tag('use', { 'xlink:href': `#${pieceFile(color, kind)}`, ...cornerOf(square, orientation) }),
    ),
    arrows.map((arrow) => drawArrow(arrow, diagram)),
  );
}
