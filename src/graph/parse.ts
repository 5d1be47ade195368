// Reads a caller's document, refusing one that would be costly even to validate.
import { type DocumentNode, getOperationAST, type OperationDefinitionNode, parse, type Source, visit } from 'graphql';
import { echo } from '../text/characters.ts';
import { textFault } from '../text/storable.ts';
import type { Maybe } from './core/input.ts';
import { invalid } from './errors.ts';

const MAX_TOKENS = 4000;
/** Validation compares fields pairwise. */
const MAX_FIELDS = 1000;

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
