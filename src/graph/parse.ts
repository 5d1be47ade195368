// Reads a caller's document, refusing one that would be costly even to validate.
import {
  type DocumentNode,
  getOperationAST,
  Kind,
  type OperationDefinitionNode,
  parse,
  type SelectionSetNode,
  type Source,
  visit,
} from 'graphql';
import { echo } from '../text/characters.ts';
import { textFault } from '../text/storable.ts';
import type { Maybe } from './core/input.ts';
import { invalid } from './errors.ts';

const MAX_TOKENS = 4000;
/** Validation compares fields pairwise. */
const MAX_FIELDS = 1000;
/** Some validation rules walk a fragment once for each way that leads to it. */
const MAX_EXPANDED = 20_000;

/** The selections of each fragment, by name. */
const fragmentsOf = ({ definitions }: DocumentNode): Map<string, SelectionSetNode> =>
  new Map(
    definitions.flatMap((node) =>
      node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node.selectionSet]] : [],
    ),
  );

/** How many selections there would be with every fragment written out. */
function expandedSize(document: DocumentNode): number {
  const fragments = fragmentsOf(document);
  const sizes = new Map<string, number | 'counting'>();

  function ofFragment(name: string): number {
    const known = sizes.get(name);
    if (known === 'counting') throw invalid(`The fragment ${echo(name)} spreads itself.`);
    if (known !== undefined) return known;
    sizes.set(name, 'counting');
    const size = ofSelections(fragments.get(name));
    sizes.set(name, size);
    return size;
  }

  const ofSelections = (set: SelectionSetNode | undefined): number =>
    (set?.selections ?? []).reduce(
      (sum, node) =>
        sum + 1 + (node.kind === Kind.FRAGMENT_SPREAD ? ofFragment(node.name.value) : ofSelections(node.selectionSet)),
      0,
    );

  return document.definitions.reduce(
    (sum, node) => sum + ('selectionSet' in node ? ofSelections(node.selectionSet) : 0),
    0,
  );
}

function assertFinite({ value }: { value: string }): void {
  if (!Number.isFinite(Number(value))) throw invalid(`The number ${echo(value)} is too large.`);
}

function assertModest(document: DocumentNode): void {
  let fields = 0;
  visit(document, {
    Field() {
      if (++fields > MAX_FIELDS) throw invalid(`The query is too large: it selects over ${MAX_FIELDS} fields.`);
    },
    StringValue({ value }) {
      const fault = textFault(value);
      if (fault) throw invalid(`A string in the query ${fault}`);
    },
    IntValue: assertFinite,
    FloatValue: assertFinite,
  });
  if (expandedSize(document) > MAX_EXPANDED) {
    throw invalid(`The query is too large: its fragments expand to over ${MAX_EXPANDED} selections.`);
  }
}

export function parseBounded(source: string | Source): DocumentNode {
  try {
    const document = parse(source, { maxTokens: MAX_TOKENS });
    assertModest(document);
    return document;
  } catch (error) {
    throw error instanceof RangeError ? invalid('The query is nested too deeply.') : error;
  }
}

export function operationOf(document: DocumentNode, name: Maybe<string>): OperationDefinitionNode {
  const operation = getOperationAST(document, name);
  if (!operation) throw invalid('Name one of the operations in the document with operationName.');
  return operation;
}
