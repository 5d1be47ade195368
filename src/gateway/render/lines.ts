type Optional = string | false | null | undefined;

const present = (parts: Optional[]): string[] => parts.filter((part) => typeof part === 'string');

/** Joins the parts that apply. An empty string is a blank line. */
export const lines = (...parts: (Optional | Optional[])[]): string => present(parts.flat()).join('\n');

/** Joins the parts that have something to say. */
export const joined = (separator: string, parts: Optional[]): string => present(parts).filter(Boolean).join(separator);

/** A GraphQL enum value as the tools spell it. */
export const word = (constant: string): string => constant.toLowerCase();

export const mention = ({ username }: { username: string }): string => `@${username}`;

export const names = (named: { name: string }[]): string => named.map((each) => each.name).join(', ');

/** A follow-up call, as an agent would write it. */
export function formatCall(
  tool: string,
  args: Record<string, string | number | boolean | undefined>,
  quote = '"',
): string {
  const pairs = Object.entries(args).filter(([, value]) => value !== undefined);
  return `${tool}(${pairs.map(([key, value]) => `${key}=${typeof value === 'string' ? quote + value + quote : value}`).join(', ')})`;
}

export interface Paged<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean };
}

/** `3 issues:`, a row for each, and how to go on when more remain. */
export function listing<Node>(
  noun: string,
  { nodes, pageInfo }: Paged<Node>,
  offset: number | undefined,
  row: (node: Node) => string,
): string {
  return lines(
    `${nodes.length} ${noun}:`,
    nodes.map((node) => `- ${row(node)}`),
    pageInfo.hasNextPage && `\n... more results available — call again with offset=${(offset ?? 0) + nodes.length}`,
  );
}

/** The leading items whose sizes fit the budget. */
export function fitting<Item>(items: Item[], budget: number, sizeOf: (item: Item) => number): Item[] {
  let used = 0;
  const over = items.findIndex((item) => {
    used += sizeOf(item);
    return used > budget;
  });
  return over < 0 ? items : items.slice(0, over);
}

export const repairNote = ({ escapesRepaired }: { escapesRepaired: boolean }): Optional =>
  escapesRepaired && String.raw`Note: literal \n and \t in new_string were stored as real line breaks and tabs.`;
