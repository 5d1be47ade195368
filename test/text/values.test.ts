import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { abbreviate, countCharacters, oneLine, sliceCharacters, withCommas } from '../../src/text/characters.ts';
import { dayAfter, formatWindow, parseDay, parseTime } from '../../src/text/dates.ts';
import { formatIdentifier, parseIdentifier } from '../../src/text/identifiers.ts';
import { decodeEntities, suggestKey } from '../../src/text/names.ts';
import { mentionedNames, referencedAttachments } from '../../src/text/references.ts';
import { inputFault } from '../../src/text/storable.ts';
import { anyText, holds, textFrom } from './arbitraries.ts';

describe('characters', () => {
  test('counting, slicing and abbreviating go by code point', () => {
    holds(anyText, fc.nat(12), fc.nat(12), (text, start, count) => {
      const points = [...text];
      expect(countCharacters(text)).toBe(points.length);
      expect(sliceCharacters(text, start, count)).toBe(points.slice(start, start + count).join(''));
      expect(abbreviate(text, count)).toBe(points.length > count ? `${points.slice(0, count).join('')}…` : text);
    });
  });

  test('one line keeps every word and no break', () => {
    holds(textFrom(['a', 'b', ' ', '\n', '\r\n', '\u2028', '\u0085', '\f']), (text) => {
      expect(oneLine(text)).toMatch(/^[ab ]*$/);
      expect(oneLine(text).match(/\w+/g)).toEqual(text.match(/\w+/g));
    });
  });

  test('thousands are grouped as in English', () => {
    holds(fc.maxSafeNat(), (count) => withCommas(count) === count.toLocaleString('en-US'));
  });
});

describe('identifiers', () => {
  const project = fc.stringMatching(/^[A-Z][A-Z0-9]{0,4}$/).filter((key) => key !== 'DOC');

  test('what is printed parses back, in any case and with padding', () => {
    holds(fc.constantFrom('issue', 'page', 'plan'), project, fc.nat(999_999_999), (kind, key, number) => {
      const typed = ` ${formatIdentifier(kind, key, number).toLowerCase()}\n`;
      expect(parseIdentifier(typed)).toEqual({ kind, project: key, number });
      expect(parseIdentifier(key.toLowerCase())).toEqual({ kind: 'project', project: key });
    });
  });

  test('whatever parses prints as it was typed', () => {
    holds(textFrom(['APP', 'DOC', '-DOC', '-PLAN', '-7', '7', '-', 'ß', 'ı'], { maxLength: 3 }), (text) => {
      const found = parseIdentifier(text);
      if (!found) return;
      expect(found.kind === 'project' ? found.project : formatIdentifier(found.kind, found.project, found.number)).toBe(
        text,
      );
    });
  });

  test('DOC is the workspace, which holds only pages', () => {
    expect(parseIdentifier('doc-3')).toEqual({ kind: 'page', project: 'DOC', number: 3 });
    for (const text of ['DOC', 'DOC-DOC-1', 'DOC-PLAN-1', 'TOOLONG-1', 'APP-12345678901'])
      expect(parseIdentifier(text)).toBeUndefined();
  });
});

describe('dates', () => {
  const pad = (value, width = 2) => String(value).padStart(width, '0');
  const isLeap = (year) => year % 400 === 0 || (year % 4 === 0 && year % 100 !== 0);
  const daysIn = (year, month) => [0, 31, isLeap(year) ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month] ?? 0;
  const instant = fc.date({ min: new Date('0002-01-01'), max: new Date('9998-12-31'), noInvalidDate: true });

  test('a day is accepted exactly when the calendar has it', () => {
    const years = fc.oneof(fc.nat(9999), fc.constantFrom(0, 1900, 2000, 2024));
    const days = fc.oneof(fc.nat(32), fc.constantFrom(28, 29, 30, 31));
    holds(years, fc.oneof(fc.nat(13), fc.constant(2)), days, (year, month, day) => {
      const text = `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
      const isReal = year > 0 && day > 0 && day <= daysIn(year, month);
      expect(parseDay(` ${text} `)).toBe(isReal ? text : undefined);
      expect(parseTime(text)?.toISOString()).toBe(isReal ? `${text}T00:00:00.000Z` : undefined);
      if (isReal && day < daysIn(year, month)) expect(dayAfter(text)).toBe(text.slice(0, 8) + pad(day + 1));
    });
  });

  test('an instant reads the same from any zone', () => {
    holds(
      instant,
      fc.integer({ min: -840, max: 840 }),
      fc.constantFrom('T', ' '),
      fc.constantFrom(':', ''),
      (time, minutes, gap, colon) => {
        const local = new Date(time.getTime() + minutes * 60_000).toISOString().slice(0, -1).replace('T', gap);
        const zone = `${minutes < 0 ? '-' : '+'}${pad(Math.floor(Math.abs(minutes) / 60))}${colon}${pad(Math.abs(minutes) % 60)}`;
        expect(parseTime(local + zone)).toEqual(time);
        expect(parseTime(time.toISOString().slice(0, -1))).toEqual(time);
      },
    );
  });

  test.each(['yesterday', '2026-6-1', '2026-06-01T24:00', '2026-06-01T10:00+25:00', '2026-06-01Z', '1780000000', ''])(
    '%j is no time',
    (text) => expect(parseTime(text)).toBeUndefined(),
  );

  test('a window can be expanded to its last day again', () => {
    holds(instant, fc.integer({ min: 1, max: 365 }), (time, days) => {
      const [from, until] = [0, days].map((shift) => new Date(+time + shift * 86_400_000).toISOString().slice(0, 10));
      const [start, end] = formatWindow(from, until).split('..');
      expect([start, from.slice(0, 10 - end.length) + end]).toEqual([from, until]);
    });
  });
});

describe('names', () => {
  test('decoding undoes exactly one round of escaping', () => {
    const escapes = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
    holds(textFrom([...Object.entries(escapes).flat(), 'amp;', 'a']), (name) => {
      expect(decodeEntities(name.replace(/[&<>"']/g, (mark) => escapes[mark]))).toBe(name);
    });
  });

  test('a valid key is suggested for itself in any case, and with a letter missing', () => {
    const valid = ['identifier', 'old_string', 'replace_all', 'section', 'since', 'since_seq'];
    holds(fc.constantFrom(...valid), fc.nat(3), (key, place) => {
      expect(suggestKey(key.toUpperCase().replace('_', '-'), valid)).toBe(key);
      expect(suggestKey(key.slice(0, place) + key.slice(place + 1), valid)).toBe(key);
    });
  });
});

describe('references', () => {
  test('mentions agree with a scan of the characters', () => {
    const inName = (character) => character !== undefined && 'aB1_-'.includes(character);
    holds(textFrom([...'@@aB1_-. é\n']), (text) => {
      const names = [...text].flatMap((character, at) => {
        if (character !== '@' || inName(text[at - 1])) return [];
        let end = at + 1;
        while (inName(text[end])) end++;
        return text.slice(at + 1, end).toLowerCase() || [];
      });
      expect(mentionedNames(text)).toEqual([...new Set(names)]);
    });
  });

  test('each attachment is found once, in order', () => {
    holds(fc.array(fc.nat(999_999_999)), (ids) => {
      const text = [...ids, ...ids]
        .map((id) => `![x](/api/attachments/${id}) /api/attachments/${id}0000000000`)
        .join('\n');
      expect(referencedAttachments(text)).toEqual([...new Set(ids)]);
    });
  });
});

test('a string that cannot be stored is named by its path', () => {
  holds(anyText, fc.constantFrom('\0', '\ud83d.'), (text, fault) => {
    expect(inputFault({ steps: [{ title: text }] })).toBeUndefined();
    expect(inputFault({ steps: [{ title: text }, { title: text + fault }] })).toMatch(/^steps\[1\]\.title contains/);
  });
});
