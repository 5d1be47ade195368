import fc from 'fast-check';

/** Checks a property on the same cases at every run. */
export const holds = (...args) => fc.assert(fc.property(...args), { seed: 20_261_005, numRuns: 400 });

/** Texts made of a few pieces, so that repeats and near misses are common. */
export const textFrom = (pieces, constraints = {}) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max', ...constraints }).map((parts) => parts.join(''));

/** Any well-formed text without NUL, which is all that can be stored. */
export const anyText = fc
  .oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary-ascii' }))
  .map((text) => text.replaceAll('\0', ''));
