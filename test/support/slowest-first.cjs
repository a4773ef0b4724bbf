const { default: Sequencer } = require('@jest/test-sequencer');

const SLOWEST = [
  'campaign',
  'hidden-cards',
  'commands',
  'snapshots',
  'faults',
  'inbox',
  'bad-network',
  'properties',
];

/** With no earlier run to go by, jest starts with the longest files, and one core idles at the end. */
module.exports = class extends Sequencer {
  sort(tests) {
    const rank = ({ path }) => {
      const index = SLOWEST.findIndex((name) => path.endsWith(`${name}.test.ts`));
      return index < 0 ? SLOWEST.length : index;
    };
    return super.sort(tests).sort((a, b) => rank(a) - rank(b));
  }
};
