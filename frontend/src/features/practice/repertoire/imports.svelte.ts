import { errorText } from '../../../bridge/errors';
import { repertoire, type RepertoireImport } from '../../../bridge/repertoire';
import { onReopened } from '../../../bridge/runtime';
import type { Color } from '../../../bridge/types';

interface Question {
  file: string;
  readings: NonNullable<RepertoireImport['readings']>;
  moreFiles: boolean;
  /** An empty encoding skips the file. */
  answer: (encoding: string, forAll: boolean) => void;
}

/** The files that are being brought into a repertoire, and what became of each. */
class Imports {
  side = $state<Color>('white');
  /** A string says why a file was refused whole. */
  outcomes = $state.raw<(RepertoireImport | string)[]>([]);
  question = $state.raw<Question>();
  #busy = false;
  #standing?: string;

  async choose(side: Color): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      const paths = await repertoire.chooseFiles(side);
      if (paths.length > 0) [this.side, this.outcomes, this.#standing] = [side, [], undefined];
      for (const [index, path] of paths.entries()) {
        const outcome = await this.#bring(path, index < paths.length - 1).catch(errorText);
        if (outcome) this.outcomes = [...this.outcomes, outcome];
      }
    } finally {
      this.#busy = false;
    }
  }

  async #bring(path: string, moreFiles: boolean): Promise<RepertoireImport | undefined> {
    const first = await repertoire.import(this.side, path);
    const { file, readings } = first;
    if (!readings) return first;
    const encoding = this.#standing ?? (await this.#ask({ file, readings, moreFiles }));
    return encoding ? repertoire.import(this.side, path, encoding) : undefined;
  }

  #ask(about: Omit<Question, 'answer'>): Promise<string> {
    return new Promise((resolve) => {
      const answer = (encoding: string, forAll: boolean): void => {
        [this.question, this.#standing] = [undefined, forAll ? encoding : undefined];
        resolve(encoding);
      };
      this.question = { ...about, answer };
    });
  }

  dismiss(): void {
    this.outcomes = [];
    this.question?.answer('', true);
  }
}

export const imports = new Imports();
onReopened(() => imports.dismiss());
