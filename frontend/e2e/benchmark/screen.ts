import { openSync, readSync } from 'node:fs';
import { join } from 'node:path';

const ROW_STEP = 24;

/** Reads every 24th row of the screen straight from Xvfb's frame buffer, an XWD file. */
export function watchScreen(folder: string): () => Uint32Array {
  const file = openSync(join(folder, 'Xvfb_screen0'), 'r');
  const header = Buffer.alloc(100);
  readSync(file, header, 0, header.length, 0);
  const [width, height, rowBytes, colours] = [16, 20, 48, 76].map((at) => header.readUInt32BE(at));
  const pixelsStart = header.readUInt32BE(0) + 12 * colours;
  const rows = Math.floor(height / ROW_STEP);

  return () => {
    const pixels = new Uint32Array(width * rows);
    for (let row = 0; row < rows; row++) {
      readSync(file, pixels, 4 * width * row, 4 * width, pixelsStart + row * ROW_STEP * rowBytes);
    }
    return pixels;
  };
}

export function pixelsApart(a: Uint32Array, b: Uint32Array): number {
  let count = 0;
  for (let i = 0; i < a.length; i++) if ((a[i] ^ b[i]) & 0xffffff) count++;
  return count;
}
