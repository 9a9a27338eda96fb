import { SvelteSet } from 'svelte/reactivity';

interface Question {
  title: string;
  body: string;
  /** The label of the button that says yes. */
  action: string;
  danger?: boolean;
}

interface ToastOptions {
  kind?: 'info' | 'error';
  action?: { label: string; run: () => void };
  /** How long it stays. By default, long enough to be read. */
  millis?: number;
}

interface Toast extends ToastOptions {
  id: number;
  text: string;
  /** Whether it stays long enough to need a way to dismiss it. */
  lingers: boolean;
}

const GLANCE_MILLIS = 2000;
const LINGER_MILLIS = 8000;
const MILLIS_A_LETTER = 45;
const MAX_TOASTS = 3;
const MAX_ANNOUNCEMENTS = 4;
let lastId = 0;

/** What Overlays.svelte draws above every screen. */
class Overlays {
  question = $state.raw<Question & { answer: (yes: boolean) => void }>();
  /** The modal dialogs that are open, whoever opened them. */
  readonly dialogs = new SvelteSet<HTMLDialogElement>();
  toasts = $state.raw<Toast[]>([]);
  announcements = $state.raw<{ id: number; text: string }[]>([]);
}

export const overlays = new Overlays();

/** Asks in a modal dialog. */
export function confirm(question: Question): Promise<boolean> {
  overlays.question?.answer(false);
  return new Promise((resolve) => {
    overlays.question = {
      ...question,
      answer(yes) {
        overlays.question = undefined;
        resolve(yes);
      },
    };
  });
}

/** Shows a passing message, which screen readers also speak. */
export function toast(text: string, options: ToastOptions = {}): void {
  const id = ++lastId;
  const others = overlays.toasts.filter((shown) => shown.text !== text);
  const needsAttention = options.action || options.kind === 'error';
  const millis =
    options.millis ?? (needsAttention ? LINGER_MILLIS : GLANCE_MILLIS) + MILLIS_A_LETTER * text.length;
  overlays.toasts = [...others, { ...options, id, text, lingers: millis >= LINGER_MILLIS }].slice(
    -MAX_TOASTS,
  );
  setTimeout(() => dismissToast(id), millis);
}

export function dismissToast(id: number): void {
  overlays.toasts = overlays.toasts.filter((shown) => shown.id !== id);
}

/** Says something to screen readers only. Each call adds a line, so a repeat is spoken again. */
export function announce(text: string): void {
  overlays.announcements = [...overlays.announcements, { id: ++lastId, text }].slice(-MAX_ANNOUNCEMENTS);
}
