/** A seeded source of numbers and of text whose word frequencies follow Zipf's law, as natural language does. */
export class Author {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** Mulberry32. */
  random(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), 1 | this.#state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  /** From 1 to `max`. */
  upTo(max: number): number {
    return 1 + Math.floor(this.random() * max);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.upTo(items.length) - 1] as Item;
  }

  /** A word whose rank is at least `from`, the likelier the commoner. */
  word(from = 1): string {
    return wordOfRank(Math.floor(from * (VOCABULARY / from) ** this.random()));
  }

  /** Titles skip the commonest words, which in English are the filler. */
  title(): string {
    return Array.from({ length: 3 + this.upTo(4) }, () => this.word(20)).join(' ');
  }

  text(length: number): string {
    let text = '';
    while (text.length < length) text += `${this.word()}${this.random() < 0.08 ? '.\n' : ' '}`;
    return text;
  }
}

const VOCABULARY = 30_000;
const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));

/** The word at a rank of frequency, counting from 1. */
export function wordOfRank(rank: number): string {
  // Multiplying by a number coprime to the range scatters neighbouring ranks, so they share no prefix.
  const code = (rank * 104_729) % SYLLABLES.length ** 3;
  return [0, 1, 2].map((place) => SYLLABLES[Math.floor(code / SYLLABLES.length ** place) % SYLLABLES.length]).join('');
}
