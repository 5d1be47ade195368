import { echo } from './characters.ts';

const DAY_MS = 86_400_000;
const TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d+))?)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i;

const utcDay = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** A real calendar day in `YYYY-MM-DD` form. Days stay text, so that no time zone can shift them. */
export function parseDay(text: string): string | undefined {
  const day = text.trim();
  if (!/^(?!0000)\d{4}-\d\d-\d\d$/.test(day)) return undefined;
  const time = Date.parse(day);
  return !Number.isNaN(time) && utcDay(time) === day ? day : undefined;
}

/** A day (its midnight) or an ISO datetime, in UTC unless it carries an offset. */
export function parseTime(text: string): Date | undefined {
  const [, day, hour = '00', minute = '00', second = '00', fraction = '', zone = 'Z'] = TIME.exec(text.trim()) ?? [];
  if (!day || !parseDay(day)) return undefined;
  const offset = /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}` : 'Z';
  const time = new Date(`${day}T${hour}:${minute}:${second}.${fraction.padEnd(3, '0').slice(0, 3)}${offset}`);
  const year = time.getUTCFullYear();
  return year >= 1 && year <= 9999 ? time : undefined;
}

export const notADay = (name: string, text: string): string =>
  `invalid ${name} '${echo(text)}'. Use a real calendar day in YYYY-MM-DD form.`;

export const notATime = (name: string, text: string): string =>
  `invalid ${name} '${echo(text)}'. Use YYYY-MM-DD or an ISO datetime such as 2026-06-01T09:30:00Z.`;

export const dayAfter = (day: string): string => utcDay(Date.parse(day) + DAY_MS);

export const localDay = (time: Date): string => utcDay(time.getTime() - time.getTimezoneOffset() * 60_000);

export const startOfSecond = (time: Date, shift = 0): Date =>
  new Date((Math.floor(time.getTime() / 1000) + shift) * 1000);

/** `2026-10-05 14:03:21`, from an ISO instant in UTC. */
export const formatTimestamp = (iso: string): string => `${iso.slice(0, 10)} ${iso.slice(11, 19)}`;

/** A window of days without what its ends share: `2026-09-28..29`, `2026-09-28..10-02`. */
export function formatWindow(from: string, until: string): string {
  if (from === until) return from;
  const shared = [8, 5].find((length) => from.slice(0, length) === until.slice(0, length)) ?? 0;
  return `${from}..${until.slice(shared)}`;
}
