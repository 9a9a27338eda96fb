/** The language in use, as Go sends it. Whatever is worded in a template follows a change by itself. */
class Language {
  code = $state('en');
  patterns = $state.raw<Record<string, string>>({});
  figurines = $state(false);

  use({ language, patterns }: { language: string; patterns: Record<string, string> }): void {
    [this.code, this.patterns] = [language, patterns];
  }
}

export const language = new Language();
