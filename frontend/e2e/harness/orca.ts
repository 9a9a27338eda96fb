import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Desktop } from './desktop';
import { until } from './wait';

// Orca's own --debug-file holds lines back until a buffer fills, and is slowed by describing every event.
const logEachLine = (path: string) => `import re
from orca import debug
debug.eventDebugFilter = re.compile('no event')
debug.debugLevel = debug.LEVEL_INFO
debug.debugFile = open(${JSON.stringify(path)}, 'w', buffering=1)
`;

/** A desktop with the Orca screen reader, which has no voice here but logs what it says. */
export class OrcaDesktop extends Desktop {
  private readonly log = join(this.folder, 'orca.log');

  protected override async startShell(): Promise<void> {
    await super.startShell();
    delete this.env.NO_AT_BRIDGE;
    this.env.PATH += ':/usr/libexec:/usr/lib';
    this.serve('at-spi-bus-launcher', ['--launch-immediately', '--a11y=1', '--screen-reader=1']);
    const ask = ['--print-reply', '--dest=org.a11y.Bus', '/org/a11y/bus', 'org.a11y.Bus.GetAddress'];
    await until('the accessibility bus', () => this.exec('dbus-send', ...ask));

    const settings = join(this.folder, '.local/share/orca');
    mkdirSync(settings, { recursive: true });
    writeFileSync(join(settings, 'orca-customizations.py'), logEachLine(this.log));
    this.serve('orca', ['--disable=braille'], { ...this.env, SPEECHD_CMD: '/bin/false' });
    await until('Orca, which does not start beside another', () => this.spoken().length > 0);
  }

  /** Everything that Orca has said. */
  spoken(): string[] {
    const lines = readFileSync(this.log, 'utf8').matchAll(/SPEECH OUTPUT: '(.*?)'\s*(?:\{|voice=|$)/gms);
    return [...lines].map(([, words]) => words.replace(/\s+/g, ' ').trim()).filter(Boolean);
  }
}
