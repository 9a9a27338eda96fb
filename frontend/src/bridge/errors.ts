import { say } from '../text/catalogue';

/** The text of a failure. Go's errors arrive as a message in JSON. */
export function errorText(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.startsWith('{"id":') ? say(JSON.parse(text)) : text;
}
