import { commentPath, modulePath, pathOf } from '../../text/paths.ts';
import { escapeLabel } from '../../text/references.ts';

/** Prints references: as Markdown links to the web app when an origin is known, else as their bare labels. */
export class Links {
  readonly #origin: string | undefined;

  constructor(origin: string | undefined) {
    this.#origin = origin;
  }

  /** A project, issue, page or plan. */
  to({ identifier }: { identifier: string }): string {
    return this.#link(identifier, () => pathOf(identifier));
  }

  comment(parent: { identifier: string }, id: string, label = `comment #${id}`): string {
    return this.#link(label, () => commentPath(parent.identifier, id));
  }

  /** `within` is the module's project, or anything in it. */
  module(within: { identifier: string }, { id, name }: { id: string; name: string }): string {
    return this.#link(name, () => modulePath(within.identifier, id));
  }

  #link(label: string, path: () => string): string {
    return this.#origin === undefined ? label : `[${escapeLabel(label)}](${this.#origin}${path()})`;
  }
}
