import { onReopened } from '../../bridge/runtime';

export type SubpageName = 'lessons' | 'endings' | 'repertoire' | 'insights';

/** The page that is shown in place of the overview. It stays while another screen is shown. */
class Subpage {
  name = $state<SubpageName>();
  /** The page that was just closed, to whose card the keyboard returns. */
  left?: SubpageName;

  close = (): void => {
    [this.left, this.name] = [this.name, undefined];
  };

  /** For the button that opens a page. */
  takeFocusBack(name: SubpageName): (button: HTMLElement) => void {
    return (button) => {
      if (this.left !== name) return;
      this.left = undefined;
      button.focus();
    };
  }
}

export const subpage = new Subpage();
onReopened(() => (subpage.name = undefined));
