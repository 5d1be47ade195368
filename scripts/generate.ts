// Rewrites every generated file: the SDL, the typed operations, their manifest and the tool reference.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { executeCodegen } from '@graphql-codegen/cli';
import { printSchema } from 'graphql';
import codegen from '../codegen.ts';
import { schema } from '../src/graph/schema.ts';

async function write(path: string, content: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `${content.trimEnd()}\n`);
}

await write(codegen.schema, printSchema(schema));

const { result, error } = await executeCodegen({ ...codegen, silent: true });
if (error) throw error;
for (const { filename, content } of result) {
  await write(filename.endsWith('persisted-documents.json') ? 'schema/persisted-operations.json' : filename, content);
}

// The tools import the operations, so they can be loaded only now.
const { toolReference } = await import('./tool-reference.ts');
await write('docs/tools.md', toolReference());
