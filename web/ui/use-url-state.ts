import { useSearchParams } from 'wouter';

export type UrlState<Name extends string> = Partial<Record<Name, string>>;

/** Settings that live in the address, so that a view can be reloaded and shared. An empty value removes one. */
export function useUrlState<Name extends string>(): [UrlState<Name>, (changes: UrlState<Name>) => void] {
  const [params, setParams] = useSearchParams();
  function update(changes: UrlState<Name>): void {
    const merged = Object.entries<string | undefined>({
      ...Object.fromEntries(new URLSearchParams(location.search)),
      ...changes,
    });
    setParams(
      merged.filter((entry): entry is [string, string] => Boolean(entry[1])),
      { replace: true },
    );
  }
  return [Object.fromEntries(params) as UrlState<Name>, update];
}

/** The value if the table has it, since an address can hold anything. */
export const oneOf = <Key extends string>(table: Record<Key, unknown>, value: string | undefined): Key | undefined =>
  (Object.keys(table) as Key[]).find((key) => key.toLowerCase() === value?.toLowerCase());
