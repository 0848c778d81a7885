import { record, restore } from '../../demos/kit/recording.ts';
import { MAX_LINK_LENGTH, readLink, writeLink } from '../../formats/link.ts';
import {
  checkSize,
  readRecording,
  RecordingError,
  writeRecording,
  type Recording,
} from '../../formats/recording.ts';
import type { FigureState } from './figure-state.svelte.ts';
import { formatResult } from './results.ts';

export async function copyLink(figure: FigureState): Promise<void> {
  const { take, model } = figure;
  if (!take) return;
  const link = new URL(writeLink(model.id, record(model.demo, take)), location.href).href;
  if (link.length > MAX_LINK_LENGTH) {
    exportFile(figure);
    figure.say('This run is too long for a link, so it was saved as a file. “Open a file” plays it.');
    return;
  }
  try {
    await navigator.clipboard.writeText(link);
    figure.say(`Link copied, with this tuning${take.own ? ' and your run' : ''}.`);
  } catch {
    figure.say('The browser would not copy the link, so here it is.', link);
  }
}

export function exportFile(figure: FigureState): void {
  const { take, model } = figure;
  if (!take) return;
  const file = new Blob([writeRecording(record(model.demo, take), 2), '\n'], { type: 'application/json' });
  const anchor = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: `${model.demo}.json`,
  });
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
  figure.say(`Saved ${anchor.download}, with every value${take.own ? ' and your run' : ''}.`);
}

export function openLink(figure: FigureState): Promise<void> {
  return open(figure, 'link', () => readLink(location.hash));
}

export function openFile(figure: FigureState, file: File): Promise<void> {
  return open(figure, 'file', async () => {
    checkSize(file.size);
    return readRecording(await file.text());
  });
}

async function open(
  figure: FigureState,
  source: string,
  read: () => Recording | Promise<Recording>,
): Promise<void> {
  const { demo, model } = figure;
  if (!demo) return;
  try {
    const recording = await read();
    const { take, faithful } = restore(model.demo, demo, recording);
    figure.show(take);
    figure.say(
      faithful
        ? `Showing the ${take.own ? 'run and ' : ''}tuning from the ${source}. Reset brings back the defaults.`
        : `This run was made with earlier rules, and plays differently now. ${recordedResults(figure, recording)}`,
    );
  } catch (error) {
    const cause = error instanceof RecordingError ? error.message : 'It could not be read.';
    figure.say(`The ${source} was not opened. ${cause} The figure is as it was.`);
  }
}

function recordedResults({ model }: FigureState, { replay }: Recording): string {
  const results = model.readouts.flatMap((readout) => {
    const result = replay?.results[readout.key];
    return result === undefined ? [] : `${readout.label} ${formatResult(result, readout)}`;
  });
  return results.length > 0 ? `It recorded: ${results.join('; ')}.` : '';
}
