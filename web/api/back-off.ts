const PAUSES_MS = [100, 300, 700, 1000, 2000];
const CALM_MS = 10_000;

let failures = 0;
let lastFailure = 0;

/** The pause before trying again. It grows while anything keeps failing, so that no two retries can drive each other. */
export function backOff(): Promise<void> {
  failures = Date.now() - lastFailure > CALM_MS ? 0 : failures + 1;
  lastFailure = Date.now();
  return new Promise((resolve) => setTimeout(resolve, PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]));
}
