import { readFileSync } from 'node:fs';
import { getOperationAST, isSpecifiedScalarType, parse, printSchema, validate } from 'graphql';
import { expect, test } from 'vitest';
import { assertWithinLimits } from '../../src/graph/limits.ts';
import { manifest } from '../../src/graph/manifest.ts';
import { parseBounded } from '../../src/graph/parse.ts';
import { schema } from '../../src/graph/schema.ts';

function* everythingNamed() {
  for (const type of Object.values(schema.getTypeMap())) {
    if (type.name.startsWith('__') || isSpecifiedScalarType(type)) continue;
    yield [type.name, type];
    for (const member of [...Object.values(type.getFields?.() ?? {}), ...(type.getValues?.() ?? [])]) {
      yield [`${type.name}.${member.name}`, member];
      for (const argument of member.args ?? []) yield [`${type.name}.${member.name}(${argument.name})`, argument];
    }
  }
}

const namesWhere = (wanted) => [...everythingNamed()].filter(([, each]) => wanted(each)).map(([name]) => name);

test('every type, field, argument and enum value has a description', () => {
  expect(namesWhere(() => true)).toEqual(expect.arrayContaining(['Issue', 'Role.LEAD', 'Query.issue(identifier)']));
  expect(namesWhere(({ description }) => !description?.trim())).toEqual([]);
});

test('the committed SDL is current', () => {
  expect(readFileSync(new URL('../../schema/schema.graphql', import.meta.url), 'utf8')).toBe(
    `${printSchema(schema)}\n`,
  );
});

test('every connection takes first, after and offset, and has a default size for the cost limit to use', () => {
  const isUnbounded = ({ type, args }) =>
    /Connection!?$/.test(String(type)) &&
    !(
      args.some(({ name, defaultValue }) => name === 'first' && defaultValue > 0) &&
      ['after', 'offset'].every((wanted) => args.some(({ name }) => name === wanted))
    );
  expect(namesWhere(isUnbounded)).toEqual([]);
});

test('every mutation takes one input', () => {
  for (const { args } of Object.values(schema.getMutationType().getFields())) {
    expect(args.map(({ name }) => name)).toEqual(['input']);
  }
});

test.each([...manifest.values()].map((source) => [getOperationAST(parse(source)).name.value, source]))(
  '%s is valid, and within the limits at the largest page size',
  (_, source) => {
    const document = parseBounded(source);
    expect(validate(schema, document)).toEqual([]);
    assertWithinLimits(schema, document, getOperationAST(document), { first: 500 });
  },
);
