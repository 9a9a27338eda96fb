import type { Refusal } from '../bridge/types';
import { say } from './catalogue';

/** A line for the user, and a smaller one under it. */
export interface Wording {
  text: string;
  detail?: string;
}

/** It is worded as it is read, so that one on show follows the language. */
export function refusalText({ text, detail }: Refusal): Wording {
  return {
    get text() {
      return say(text);
    },
    get detail() {
      return detail && say(detail);
    },
  };
}
