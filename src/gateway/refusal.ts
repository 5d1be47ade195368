/** A well-formed call that cannot be carried out. It is answered with a result whose text starts with `Error:`. */
export class ToolRefusal extends Error {
  readonly code: string;

  constructor(message: string, code = 'validation_failed') {
    super(message);
    this.code = code;
  }
}

/** A call that does not fit the tool's schema. It is answered with a JSON-RPC error, whose message is this one's, verbatim. */
export class InvalidParams extends Error {
  readonly code = -32602;
}

export function refuseIf(condition: unknown, message: string): void {
  if (condition) throw new ToolRefusal(message);
}
