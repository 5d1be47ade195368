import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fold, indexTerms, lowerInPlace, queryWords } from '../../src/text/search-terms.ts';
import { literalMatcher, snippetOf, wordMatcher } from '../../src/text/snippet.ts';
import { anyText, holds, textFrom } from './arbitraries.ts';

/** What the index does: every term of every word is a prefix of some indexed term. */
function finds(text, query) {
  const terms = [...indexTerms(text).keys()];
  const wanted = queryWords(query).flat();
  return wanted.length > 0 && wanted.every((prefix) => terms.some((term) => term.startsWith(prefix)));
}

describe('terms', () => {
  test('a word is found by any prefix, in any case or accent, between any punctuation', () => {
    const letters = fc.array(fc.constantFrom('eEéÉ', 'nNñÑ', 'oOøÖ', 'σςΣ', 'яЯ', 'iIİı', '7７'), { minLength: 1 });
    const spell = (word, choice) => word.map((forms, at) => forms[(choice + at) % forms.length]).join('');
    const gap = fc.constantFrom(' ', '-', '_', '/', "'", '\n', '😀', '⚠️', '漢');
    holds(
      letters,
      fc.nat(),
      fc.nat(),
      fc.integer({ min: 1, max: 9 }),
      gap,
      fc.constantFrom('NFC', 'NFD'),
      (word, a, b, length, mark, form) => {
        const text = `x${mark}${spell(word, a).normalize(form)}${mark}y`;
        expect(finds(text, spell(word.slice(0, length), b))).toBe(true);
        expect(finds(text, `${spell(word, b)}z`)).toBe(false);
      },
    );
  });

  test('any stretch of unspaced text is found, however long the sentence', () => {
    const sentence = textFrom([...'東京都がデー한글𠮷'], { minLength: 1 });
    holds(fc.constantFrom(0, 990), sentence, fc.nat(), fc.integer({ min: 1, max: 6 }), (lead, text, at, length) => {
      const points = [...text];
      const stretch = points
        .slice(at % points.length)
        .slice(0, length)
        .join('');
      expect(finds('一'.repeat(lead) + text, stretch)).toBe(true);
      expect(finds(text, `${stretch}無`)).toBe(false);
    });
  });

  test('any text finds itself, with terms that PostgreSQL can hold', () => {
    holds(anyText, fc.constantFrom(1, 300), (unit, times) => {
      const text = unit.repeat(times);
      if (queryWords(text).length > 0) expect(finds(text, text)).toBe(true);
      for (const term of indexTerms(text).keys())
        expect(term !== '' && term.isWellFormed() && Buffer.byteLength(term) < 2047).toBe(true);
      expect(lowerInPlace(text)).toHaveLength(text.length);
    });
  });

  test('a query without letters or digits has no words', () => {
    holds(textFrom([...'*&|!():\'"\\ -', '❤️', '\u0301']), (query) => queryWords(query).length === 0);
  });

  test('optional vowel points fold away, and marks that spell a sound do not', () => {
    expect([fold('שָׁלוֹם'), fold('كَتَبَ'), fold('Straße'), fold('が'), fold('कि')]).toEqual([
      'שלום',
      'كتب',
      'strasse',
      'が',
      'कि',
    ]);
  });

  test('megabytes of ASCII before another script are indexed', () => {
    expect(indexTerms(`${'a'.repeat(12_000_000)} 漢`).get('漢')).toBe(1);
  });
});

describe('snippets', () => {
  const printed = ({ parts }) => parts.map((part) => part.text).join('');
  const marked = ({ parts }) => parts.filter((part) => part.matched).map((part) => part.text);
  const filler = textFrom(['one ', 'two\n', 'six\r\n\n', '😀', '😀'.repeat(50), 'é, ', '\t'], { maxLength: 90 });

  test('a snippet is one short line of the text, around the match', () => {
    holds(filler, filler, fc.constantFrom(wordMatcher('NEED'), literalMatcher('NEEDLE')), (before, after, matcher) => {
      const text = `${before}Needle${after.replace(/^(?=\p{L})/u, ' ')}`.replace(/(?<=\p{L})Needle/u, ' Needle');
      const snippet = snippetOf([text], matcher);
      const [line, whole] = [printed(snippet), text.trim().split(/\s+/).join(' ')];
      expect(marked(snippet)).toEqual(['Needle']);
      expect(whole).toContain(line);
      expect(line.isWellFormed()).toBe(true);
      expect(line.split(' ').length).toBeLessThanOrEqual(33);
      expect(snippet.cutBefore).toBe(line.indexOf('Needle') < whole.indexOf('Needle'));
      expect(snippet.cutAfter).toBe(line.split('Needle')[1] !== whole.split('Needle')[1]);
    });
  });

  test('marked and plain parts alternate, within a bounded length', () => {
    holds(
      anyText,
      fc.constantFrom(1, 2, 500),
      fc.constantFrom(wordMatcher, literalMatcher),
      (unit, times, matcherOf) => {
        fc.pre(unit !== '');
        const snippet = snippetOf([unit.repeat(times)], matcherOf(unit));
        expect(snippet.parts.every((part, at) => part.matched !== snippet.parts[at + 1]?.matched)).toBe(true);
        expect(printed(snippet).length).toBeLessThan(600);
        expect(printed(snippet)).not.toMatch(/[\n\r\u2028\u0085]/);
      },
    );
  });

  test('only the matching characters of an unspaced sentence are marked', () => {
    expect(marked(snippetOf(['明日は東京都へ行く'], wordMatcher('東京')))).toEqual(['東京']);
  });

  test('the first text with a match is used, or else the first text', () => {
    expect(printed(snippetOf(['body', 'title'], wordMatcher('tit')))).toBe('title');
    expect(printed(snippetOf(['', 'title'], wordMatcher('zzz')))).toBe('title');
  });
});
