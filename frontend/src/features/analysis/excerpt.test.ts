import { expect, test } from 'vitest';
import { excerpt, LONGEST_SHOWN } from './excerpt';

test.each(['', 'short', '😀'.repeat(LONGEST_SHOWN), `a${'😀'.repeat(LONGEST_SHOWN)}`])(
  'excerpt %# loses nothing and halves no character',
  (comment) => {
    const { shown, rest } = excerpt(comment);
    expect(shown + rest).toBe(comment);
    expect(shown.length).toBeLessThanOrEqual(LONGEST_SHOWN + 1);
    expect(shown.isWellFormed()).toBe(true);
  },
);
