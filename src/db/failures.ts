const BUSY = new Set([
  '55P03', // lock_not_available
  '40P01', // deadlock_detected
  '57014', // query_canceled, by statement_timeout
  '53300', // too_many_connections
  'QUEUE_TIMEOUT',
]);

/** Whether the database gave up waiting. The transaction was rolled back, and the same call may succeed later. */
export const isBusy = (error: unknown): boolean => BUSY.has(String((error as { code?: unknown } | undefined)?.code));
