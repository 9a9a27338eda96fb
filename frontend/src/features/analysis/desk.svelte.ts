import type { Arrow } from '../../board/types';

/** The annotator's tools as they were left. They outlive the screen. */
export const desk = $state({ pen: 'drawn' as Arrow['kind'], showsSigns: false, reading: false });
