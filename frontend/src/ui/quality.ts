export type Quality = 'inaccuracy' | 'mistake' | 'blunder';
