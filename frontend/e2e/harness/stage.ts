import { App } from './app';
import { ChromiumApp, TouchApp } from './chromium';
import { Desktop } from './desktop';
import { OrcaDesktop } from './orca';
import { WaylandApp, WaylandDesktop } from './wayland';

const STAGES: Record<string, { Desktop: typeof Desktop; App: typeof App }> = {
  x11: { Desktop, App },
  mouse: { Desktop, App: ChromiumApp },
  touch: { Desktop, App: TouchApp },
  wayland: { Desktop: WaylandDesktop, App: WaylandApp },
  orca: { Desktop: OrcaDesktop, App },
};

/** Where this run shows the app. */
export const stage = STAGES[process.env.TABIYA_STAGE ?? 'x11'];
