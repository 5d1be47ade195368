import {
  type DocumentNode,
  type ExecutionResult,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLCompositeType,
  type GraphQLField,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isCompositeType,
  isListType,
  isUnionType,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
import { invalid } from './errors.ts';

export const MAX_DEPTH = 16;
export const MAX_COST = 250_000;
const MAX_ANSWER_CHARACTERS = 64_000_000;
const ASSUMED_LIST_SIZE = 10;

/** The cost of a field that runs statements of its own for each parent, where most share one batch. An object costs 1. */
export const UNBATCHED = { cost: 1000 };
/** The cost of a field that can be megabytes long. */
export const BULKY = { cost: 20 };

export interface Measure {
  depth: number;
  cost: number;
  /** The response keys at this level. */
  keys: Set<string>;
}

/** Estimates a valid operation without running it. Each fragment is measured once, however often it is spread. */
export function measure(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  given: Record<string, unknown>,
): Measure {
  const defaults = (operation.variableDefinitions ?? []).map(({ variable, defaultValue }) => [
    variable.name.value,
    defaultValue && valueFromASTUntyped(defaultValue),
  ]);
  const variables = { ...Object.fromEntries(defaults), ...given };
  const fragments = new Map<string, FragmentDefinitionNode>(
    document.definitions.flatMap((node) => (node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node]] : [])),
  );
  const measured = new Map<SelectionSetNode, Measure>();

  function multiplier(node: FieldNode, field: GraphQLField<unknown, unknown>, parent: GraphQLCompositeType): number {
    const first = field.args.find((argument) => argument.name === 'first');
    if (first) {
      const value = node.arguments?.find((argument) => argument.name.value === 'first')?.value;
      const size = value && valueFromASTUntyped(value, variables);
      return Math.max(1, typeof size === 'number' ? size : Number(first.defaultValue));
    }
    // A connection's own lists were counted by its `first`.
    if (!isListType(getNullableType(field.type)) || parent.name.endsWith('Connection')) return 1;
    return Number(field.extensions.listSize ?? ASSUMED_LIST_SIZE);
  }

  function ofField(node: FieldNode, parent: GraphQLCompositeType): Measure {
    const name = node.name.value;
    const meta = [SchemaMetaFieldDef, TypeMetaFieldDef].find((field) => field.name === name);
    const field = meta ?? (isUnionType(parent) ? undefined : parent.getFields()[name]);
    const keys = new Set(name === '__typename' ? [] : [node.alias?.value ?? name]);
    const own = Number(field?.extensions.cost ?? 0);
    const type = getNamedType(field?.type);
    if (!field || !node.selectionSet || !isCompositeType(type)) return { depth: 1, cost: own + 0.1, keys };
    const inner = ofSelections(node.selectionSet, type);
    return { depth: inner.depth + 1, cost: own + multiplier(node, field, parent) * (1 + inner.cost), keys };
  }

  function ofSelections(selectionSet: SelectionSetNode, parent: GraphQLCompositeType): Measure {
    const known = measured.get(selectionSet);
    if (known) return known;
    const sum: Measure = { depth: 0, cost: 0, keys: new Set() };
    for (const node of selectionSet.selections) {
      const part = node.kind === Kind.FRAGMENT_SPREAD ? fragments.get(node.name.value) : node;
      if (!part) continue;
      const condition = part.kind !== Kind.FIELD && part.typeCondition && schema.getType(part.typeCondition.name.value);
      const { depth, cost, keys } =
        part.kind === Kind.FIELD
          ? ofField(part, parent)
          : ofSelections(part.selectionSet, isCompositeType(condition) ? condition : parent);
      sum.depth = Math.max(sum.depth, depth);
      sum.cost += cost;
      for (const key of keys) sum.keys.add(key);
    }
    measured.set(selectionSet, sum);
    return sum;
  }

  const root = schema.getRootType(operation.operation);
  return root ? ofSelections(operation.selectionSet, root) : { depth: 0, cost: 0, keys: new Set() };
}

export function assertWithinLimits(...args: Parameters<typeof measure>): void {
  const { depth, cost, keys } = measure(...args);
  const [, , { operation }] = args;
  if (depth > MAX_DEPTH) {
    throw invalid(`The query is too deep: its depth is ${depth} and the limit is ${MAX_DEPTH}.`, {
      depth,
      limit: MAX_DEPTH,
    });
  }
  if (cost > MAX_COST) {
    throw invalid(
      `The query is too costly: its cost is ${Math.ceil(cost)} and the limit is ${MAX_COST}. Ask for fewer rows with \`first\`, or nest fewer lists.`,
      { cost: Math.ceil(cost), limit: MAX_COST },
    );
  }
  if (operation === 'mutation' && keys.size > 1) {
    throw invalid('A request holds one mutation field, as each is its own transaction. Send them one at a time.');
  }
}

function charactersIn(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.entries(value).reduce((sum, [key, item]) => sum + key.length + charactersIn(item), 0);
}

/** The cost cannot know how long stored text is, and writing out one long text many times over would exhaust memory. */
export function withinAnswerLimit(result: ExecutionResult): ExecutionResult {
  if (charactersIn(result.data) <= MAX_ANSWER_CHARACTERS) return result;
  const message = `The answer is too large: over ${MAX_ANSWER_CHARACTERS} characters. Ask for fewer rows or fewer long texts.`;
  return { data: null, errors: [invalid(message, { limit: MAX_ANSWER_CHARACTERS })] };
}
