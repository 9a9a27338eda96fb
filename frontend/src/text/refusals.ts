import type { Refusal } from '../bridge/types';
import { say } from './catalogue';

/** A line for the user, and a smaller one under it. */
export interface Wording {
  text: string;
  detail?: string;
}

export function refusalText({ text, detail }: Refusal): Wording {
  return { text: say(text), detail: detail && say(detail) };
}
