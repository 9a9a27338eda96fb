import { expect, test } from 'vitest';
import { launch } from './harness';
import { misfits } from './misfits';

test('each kind of misfit is noticed', async () => {
  const app = await launch();
  await app.run(`document.body.innerHTML = \`
    <p class="truncate" style="width: 20px">Shortened</p>
    <p class="truncate" style="width: 20px" data-endless>Excused</p>
    <p style="width: 20px; overflow-wrap: anywhere">Squeezed</p>
    <p><button>Undo</button><button>Flip</button></p>
    <input class="input" style="width: 50px" placeholder="Example">
    <div class="strip" style="width: 20px; overflow: auto"><hr style="width: 50px"></div>
    <details><summary></summary><p class="truncate" style="width: 20px">Folded</p></details>\``);
  expect(await app.run(misfits)).toEqual([
    'cut off: Shortened',
    'broken: Squeezed',
    'cut off: Example',
    'runs into "Undo": Flip',
    'scrolls sideways: strip',
  ]);
});
