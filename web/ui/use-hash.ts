import { useLocationProperty } from 'wouter/use-browser-location';

/** The address's fragment, without its `#`. */
export const useHash = (): string => useLocationProperty(() => location.hash.slice(1));
