import { type PublishedSchema, publish } from '../src/gateway/publish.ts';
import type { Tool } from '../src/gateway/tool.ts';
import { TOOL_GROUPS } from '../src/gateway/tools/index.ts';

const EFFECTS: Record<Tool['effect'], string> = {
  reads: 'Read-only.',
  adds: 'Writes, but only adds.',
  overwrites: 'Can overwrite or remove.',
};

function parameterRow(name: string, schema: PublishedSchema, required: boolean): string {
  const type = schema.items ? `${schema.items.type}[]` : schema.type;
  const choices = (schema.enum ?? schema.items?.enum)?.map((choice) => `\`${choice}\``).join(', ');
  const fields = schema.items?.properties && `Fields: ${Object.keys(schema.items.properties).join(', ')}`;
  const notes = [choices, schema.description, fields].filter(Boolean).join('. ');
  return `| \`${name}\`${required ? ' (required)' : ''} | ${type} | ${notes.replaceAll('|', '\\|')} |`;
}

function section(tool: Tool): string {
  const { properties = {}, required = [] } = publish(tool).inputSchema;
  const rows = Object.entries(properties).map(([name, schema]) => parameterRow(name, schema, required.includes(name)));
  const table = ['| Parameter | Type | Notes |', '|---|---|---|', ...rows].join('\n');
  return [`### ${tool.name}`, `${tool.description} ${EFFECTS[tool.effect]}`, table, tool.manual].join('\n\n');
}

export function toolReference(): string {
  const groups = Object.entries(TOOL_GROUPS);
  const link = ({ name }: Tool): string => `[${name}](#${name})`;
  return [
    '# Tool reference',
    '<!-- Generated from src/gateway/tools by `npm run generate`. -->',
    'The rules that all tools share, such as errors, paging, links and bindings, are in [Working over MCP](mcp.md).',
    groups.map(([title, tools]) => `- **${title}:** ${tools.map(link).join(', ')}`).join('\n'),
    ...groups.flatMap(([title, tools]) => [`## ${title}`, ...tools.map(section)]),
  ].join('\n\n');
}
