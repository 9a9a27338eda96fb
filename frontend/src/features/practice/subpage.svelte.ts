import { onReopened } from '../../bridge/runtime';

export type SubpageName = 'repertoire' | 'insights';

/** The page that is shown in place of the overview. It stays while another screen is shown. */
class Subpage {
  name = $state<SubpageName>();
  /** The page that was just closed, to whose card the keyboard returns. */
  left?: SubpageName;

  close = (): void => {
    [this.left, this.name] = [this.name, undefined];
  };
}

export const subpage = new Subpage();
onReopened(() => (subpage.name = undefined));
