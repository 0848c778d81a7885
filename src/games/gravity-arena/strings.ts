// The words of play. They are kept out of ../strings.ts, which every game downloads.
export const WORDS = {
  lessons: {
    switch: 'Aim at the marked wall and Switch. It becomes your floor.',
    steer: 'Look at the next one (mouse, drag or arrows) and Switch. Move to steer as you fall.',
    tether: 'Aim at the marked platform and hold Tether. It pulls you in.',
    glow: 'In the arenas, a glow buys you time. Go and stand on it.',
  },
  endings: { time: 'Out of time', void: 'Lost to the void', passed: 'Cleared for the arenas' },
  nearVoid: 'Turn back! Switch or Tether to anything.',
  clock: 'Time: {n} s',
  lasted: 'Lasted {n} s',
  lesson: '{n} of {count}',
  gained: '+{n} s',
  gauges: { clock: 'Time', tether: 'Tether', bounds: 'Void' },
  down: 'down',
};
