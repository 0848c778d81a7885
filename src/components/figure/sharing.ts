import type { Demo } from '../../demos/kit/demo.ts';
import { record, restore } from '../../demos/kit/recording.ts';
import { readLink } from '../../formats/link.ts';
import type { Recording } from '../../formats/recording.ts';
import { opening, readFile, saveFile, shareLink } from '../sharing/transfer.ts';
import type { FigureState } from './figure-state.svelte.ts';
import { formatResult } from './results.ts';

export async function copyLink(figure: FigureState): Promise<void> {
  const { take, model } = figure;
  if (take) await shareLink(figure, model.id, record(model.demo, take));
}

export function exportFile(figure: FigureState): void {
  if (figure.take) saveFile(figure, record(figure.model.demo, figure.take));
}

export const openLink = (figure: FigureState): Promise<void> =>
  opening(figure, 'link', () => show(figure, 'link', readLink(location.hash)));

export const openFile = (figure: FigureState, file: File): Promise<void> =>
  opening(figure, 'file', async () => show(figure, 'file', await readFile(file)));

function show(figure: FigureState, source: string, recording: Recording): void {
  const { take, faithful } = restore(figure.model.demo, figure.demo as Demo, recording);
  figure.show(take);
  figure.say(
    faithful
      ? `Showing the ${take.own ? 'run and ' : ''}tuning from the ${source}. Reset brings back the defaults.`
      : `This run was made with earlier rules, or has been edited, and plays differently now. ${recordedResults(figure, recording)}`,
  );
}

function recordedResults({ model }: FigureState, { replay }: Recording): string {
  const results = model.readouts.flatMap((readout) => {
    const result = replay?.results[readout.key];
    return result === undefined ? [] : `${readout.label} ${formatResult(result, readout)}`;
  });
  return results.length > 0 ? `It recorded: ${results.join('; ')}.` : '';
}
