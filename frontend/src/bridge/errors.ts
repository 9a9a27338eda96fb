/** The text of a failure. Go's errors arrive as bare strings. */
export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
