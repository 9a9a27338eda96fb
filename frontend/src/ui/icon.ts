import type { Component } from 'svelte';

/** An icon from `@lucide/svelte/icons/NAME`. */
export type Icon = Component<{ strokeWidth?: number | string }>;
