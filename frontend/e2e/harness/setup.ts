import { afterAll, afterEach } from 'vitest';
import { closeApps, closeDesktop } from './index';

afterEach(({ task }) => closeApps(task.result?.state === 'fail' ? task.name : undefined));
afterAll(closeDesktop);
