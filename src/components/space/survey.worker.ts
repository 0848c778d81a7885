// Runs one case of a demo's survey for each message. It loads the page's own chunks, engine and all.
import type { Demo } from '../../demos/kit/demo.ts';
import type { Case } from './surveyor.ts';

onmessage = async ({ data: { source, values, index } }: MessageEvent<Case>) => {
  try {
    const { default: demo } = (await import(/* @vite-ignore */ source)) as { default: Demo };
    postMessage(demo.survey?.run(values, index));
  } catch {
    postMessage(undefined);
  }
};
