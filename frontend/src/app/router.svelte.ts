import type { Component } from 'svelte';
import type { Id } from '../text/ids';
import type { Icon } from '../ui/icon';

/** What a feature's `screen.ts` exports by default. Keep that file light: it loads at start-up. */
export interface Screen<Params = never> {
  id: string;
  rail: { name: Id; icon: Icon; order: number; atFoot?: boolean };
  load: () => Promise<{ default: Component<{ params: Params }> | Component<Record<string, never>> }>;
  /** Runs once when the board is up, to listen for events that matter on every screen. */
  start?: () => void;
  /** Is offered text pasted outside a field, and returns whether it took it. */
  paste?: (text: string) => boolean;
}

interface Route {
  screen: Screen;
  params: object;
  component: Component<{ params: object }>;
}

let registered: Screen[] = [];
let route = $state.raw<Route>();
let latestRequest = 0;

export const router = {
  get screens(): Screen[] {
    return registered;
  },
  get route(): Route | undefined {
    return route;
  },
};

export function registerScreens(screens: Screen[]): void {
  registered = screens;
}

/** Mounts a screen afresh, with `params` as its prop. */
export async function navigate(id: string, params: object = {}): Promise<void> {
  const screen = registered.find((candidate) => candidate.id === id);
  if (!screen) throw new Error(`there is no screen "${id}"`);
  const request = ++latestRequest;
  const component = (await screen.load()).default as Route['component'];
  if (request === latestRequest) route = { screen, params, component };
}

/** Offers pasted text to each feature, and returns whether one took it. */
export function offerPaste(text: string): boolean {
  return registered.some((screen) => screen.paste?.(text));
}
