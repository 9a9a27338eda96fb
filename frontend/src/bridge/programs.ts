import * as Programs from '../../wailsjs/go/app/Programs';
import type { programs as go } from '../../wailsjs/go/models';
import { createQueue } from './queue';
import type { Plain } from './types';

export type Program = Plain<go.Program>;
export type ProgramList = Plain<go.List>;
export type ProgramOption = Plain<go.Option>;
/** The options that differ from a program's defaults, by name. */
export type OptionValues = Record<string, string>;

const enqueue = createQueue();

/** The other engines of this computer, each known by its path. */
export const programs = {
  list: (): Promise<ProgramList> => enqueue(Programs.List),
  remove: (path: string): Promise<void> => enqueue(() => Programs.Remove(path)),
  /** An empty path is our own engine. */
  choose: (path: string): Promise<void> => enqueue(() => Programs.Choose(path)),
  // Not queued: they wait for the user, or for a program that may hang.
  browse: (): Promise<string[]> => Programs.Browse(),
  add: (path: string): Promise<void> => Programs.Add(path),
  options: (path: string): Promise<ProgramOption[]> => Programs.Options(path),
  setOptions: (path: string, values: OptionValues): Promise<void> => Programs.SetOptions(path, values),
  press: (path: string, values: OptionValues, button: string): Promise<void> =>
    Programs.Press(path, values, button),
};
