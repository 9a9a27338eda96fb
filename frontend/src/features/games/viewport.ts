/** Browsers cannot lay out anything much taller. A longer list scrolls faster than its scroll bar. */
const MAX_HEIGHT = 12_000_000;
const SPARE_ROWS = 6;

/** Which rows of a long list to draw, and where. */
export class Viewport {
  readonly contentHeight: number;
  readonly #speed: number;

  constructor(
    readonly rows: number,
    readonly rowHeight: number,
    readonly height: number,
  ) {
    const fullHeight = rows * rowHeight;
    this.contentHeight = Math.min(fullHeight, MAX_HEIGHT);
    this.#speed = fullHeight > MAX_HEIGHT ? (fullHeight - height) / (MAX_HEIGHT - height) : 1;
  }

  get rowsPerPage(): number {
    return Math.max(1, Math.floor(this.height / this.rowHeight));
  }

  /** The rows from `first` up to `end`, the first of which stands at `top`. */
  at(scrollTop: number): { first: number; end: number; top: number } {
    const scrolled = Math.max(0, Math.min(scrollTop, this.contentHeight - this.height));
    const offset = scrolled * this.#speed;
    const first = Math.max(0, Math.floor(offset / this.rowHeight) - SPARE_ROWS);
    const end = Math.min(this.rows, first + this.rowsPerPage + 2 + 2 * SPARE_ROWS);
    return { first, end, top: scrolled + first * this.rowHeight - offset };
  }

  /** The nearest scroll position that shows the whole of a row. */
  reveal(index: number, scrollTop: number): number {
    const highest = (index * this.rowHeight) / this.#speed;
    const lowest = ((index + 1) * this.rowHeight - this.height) / this.#speed;
    return Math.min(Math.floor(highest), Math.max(Math.ceil(lowest), scrollTop));
  }
}
