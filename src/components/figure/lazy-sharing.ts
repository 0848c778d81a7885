import { onDemand } from '../sharing/notice.ts';

export const withSharing = onDemand(() => import('./sharing.ts'));
