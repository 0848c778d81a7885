import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkTarget } from './link-target.ts';
import { readLink, writeLink } from './link.ts';
import { readRecording, RecordingError, writeRecording } from './recording.ts';

const name = fc.stringMatching(/^[a-z][a-z-]{0,20}$/);
const numbers = fc.dictionary(
  name,
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
  { noNullPrototype: true },
);
const replay = fc.record({ inputs: fc.array(fc.nat(123), { maxLength: 300 }), hash: name, results: numbers });
const recordings = fc.record({
  demo: name,
  revision: name,
  values: numbers,
  replay: fc.option(replay, { nil: undefined }),
});

const SAMPLE = {
  demo: 'jump-arc',
  revision: 'abc',
  values: { impulse: 12 },
  replay: { inputs: [60, 60, 123], hash: 'def', results: {} },
};
const edited = (changes) => JSON.stringify({ ...JSON.parse(writeRecording(SAMPLE)), ...changes });
const withInputs = (inputs) => edited({ replay: { inputs, hash: 'def', results: {} } });

test('a file or a link gives back exactly what was put in', async () => {
  await fc.assert(
    fc.property(name, recordings, (figure, recording) => {
      expect(readRecording(writeRecording(recording, 2))).toEqual(recording);
      const link = new URL(writeLink(figure, recording), 'https://example.org/').hash;
      expect(linkTarget(link)).toBe(figure);
      expect(readLink(link)).toEqual(recording);
    }),
  );
});

test('a link that is cut anywhere, or has any character of its body changed, is refused', () => {
  const link = writeLink('jump-arc', SAMPLE);
  for (let index = link.indexOf('.'); index < link.length; index++) {
    expect(() => readLink(link.slice(0, index))).toThrow(/cut short or edited/);
    expect(() =>
      readLink(link.slice(0, index) + (link[index] === 'a' ? 'b' : 'a') + link.slice(index + 1)),
    ).toThrow(RecordingError);
  }
});

test('a link that took a sentence’s punctuation with it still opens', () => {
  expect(readLink(`${writeLink('jump-arc', SAMPLE)}).`)).toEqual(SAMPLE);
});

test.each([
  [edited({ version: 2 }), /newer version/],
  [edited({ format: 'other' }), /not a Moving Parts export/],
  [edited({ values: { impulse: '12' } }), /“impulse” is not a number/],
  [edited({ values: [] }), /“values”/],
  [withInputs('60x1 99999999999999999999x1'), /“inputs”/],
  [withInputs('60x999999999999'), /10 minutes/],
  ['{"format": ', /not valid JSON/],
  [' '.repeat(1_000_001), /1 MB/],
])('a bad file is refused with its cause (%#)', (text, cause) => {
  expect(() => readRecording(text)).toThrow(cause);
});

test('any value in any field opens or is refused with a message', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom('format', 'version', 'demo', 'revision', 'values', 'replay'),
      fc.jsonValue(),
      (field, value) => {
        try {
          expect(readRecording(edited({ [field]: value })).demo).toBeTypeOf('string');
        } catch (error) {
          expect(error).toBeInstanceOf(RecordingError);
        }
      },
    ),
    { numRuns: 500 },
  );
});
