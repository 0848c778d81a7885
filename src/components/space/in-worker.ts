import type { Survey } from '../../demos/space-kit/panel.ts';
import type { Case, RunCase } from './surveyor.ts';

/** Runs cases, one at a time, in a worker. Where that fails they run on the page, each in a task of its own. */
export function inWorker(survey: Survey): RunCase {
  let worker: Worker | undefined;
  let broken = false;

  const ask = (question: Case): Promise<unknown> =>
    new Promise((resolve, reject) => {
      worker ??= new Worker(new URL('./survey.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      worker.postMessage(question);
    });

  return async (question) => {
    const answer = broken ? undefined : await ask(question).catch(() => undefined);
    if (typeof answer === 'boolean') return answer;
    broken = true;
    await new Promise((resolve) => setTimeout(resolve));
    return survey.run(question.values, question.index);
  };
}
