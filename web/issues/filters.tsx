import { Box, CircleDot, ListFilter, Tag, UserRound } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { isPassing, type Problem } from '../api/client.ts';
import type { IssueFilter } from '../generated/graphql.ts';
import { useProject } from '../project/scope.tsx';
import { type Option, optionsOf, Picker, toggled } from '../ui/picker.tsx';
import { SearchBox } from '../ui/search-box.tsx';
import { Failure } from '../ui/states.tsx';
import { oneOf, useUrlState } from '../ui/use-url-state.ts';
import { assigneeOptions, labelOptions, moduleOptions, PRIORITY_OPTIONS, STATUS_OPTIONS } from './pickers.tsx';
import { PRIORITY_NAMES, PriorityIcon, STATUS_NAMES } from './vocabulary.tsx';

const NAMES = ['q', 'status', 'priority', 'label', 'module', 'assignee', 'state'] as const;
type Name = (typeof NAMES)[number];

const STATE_NAMES = { open: 'Open', workable: 'Workable', blocked: 'Blocked', due: 'Due to check' };
const STATE_FILTERS: Record<keyof typeof STATE_NAMES, IssueFilter> = {
  open: { open: true },
  workable: { workable: true },
  blocked: { blocked: true, open: true },
  due: { due: true, open: true },
};

function listOf<Key extends string>(table: Record<Key, string>, text: string | undefined): Key[] | undefined {
  const keys = (text ?? '').split(',').flatMap((word) => oneOf(table, word) ?? []);
  return keys.length > 0 ? keys : undefined;
}

export interface Filtering {
  filter: IssueFilter;
  /** Absent when nothing is filtered. */
  clear: (() => void) | undefined;
}

/** The filter that the address holds. */
export function useIssueFilter(): Filtering {
  const [url, setUrl] = useUrlState<Name>();
  const state = oneOf(STATE_FILTERS, url.state);
  return {
    filter: {
      search: url.q?.trim() || undefined,
      statuses: listOf(STATUS_NAMES, url.status),
      priorities: listOf(PRIORITY_NAMES, url.priority),
      label: url.label,
      module: url.module,
      assignee: url.assignee,
      ...(state && STATE_FILTERS[state]),
    },
    clear: NAMES.some((name) => url[name])
      ? () => setUrl(Object.fromEntries(NAMES.map((name) => [name, ''])))
      : undefined,
  };
}

export const ClearFilters = ({ clear }: Pick<Filtering, 'clear'>): ReactNode =>
  clear && (
    <button type="button" className="button quiet" onClick={clear}>
      Clear filters
    </button>
  );

/** Whether a filter leaves out anything more than `base` does. */
export const narrows = (filter: IssueFilter = {}, base: IssueFilter = {}): boolean =>
  Object.entries(filter).some(([name, value]) => value !== undefined && !(name in base));

/** Why issues could not be read. A refusal is most likely of the filter, as when its label has been deleted. */
export function FilterFailure({ problem }: { problem: Problem }): ReactNode {
  const { clear } = useIssueFilter();
  return (
    <Failure problem={problem} action={clear && !isPassing(problem) ? <ClearFilters clear={clear} /> : undefined} />
  );
}

/** The address holds a name, so it has to follow when that is changed. */
function useFollowsRenames(name: 'label' | 'module', entries: { id: string; name: string }[]): void {
  const [url, setUrl] = useUrlState<Name>();
  const before = useRef(entries);
  useEffect(() => {
    const chosen = before.current.find((entry) => entry.name.toLowerCase() === url[name]?.toLowerCase());
    before.current = entries;
    const now = entries.find((entry) => entry.id === chosen?.id);
    if (now && now.name !== url[name]) setUrl({ [name]: now.name });
  });
}

export function FilterBar({ without = [] }: { without?: Name[] }): ReactNode {
  const project = useProject();
  const [url, setUrl] = useUrlState<Name>();
  useFollowsRenames('label', project.labels);
  useFollowsRenames('module', project.modules);

  function control(name: Name, label: string, icon: ReactNode, options: Option[], multiple = false): ReactNode {
    if (without.includes(name) || (options.length === 0 && !url[name])) return null;
    const selected = multiple ? (url[name]?.toUpperCase().split(',') ?? []) : [url[name] ?? ''];
    const chosen = options.filter((option) => selected.includes(option.value));
    const pick = (value: string): void =>
      setUrl({
        [name]: multiple ? toggled(selected, value).join(',').toLowerCase() : url[name] === value ? '' : value,
      });
    return (
      <Picker
        label={`Filter by ${label.toLowerCase()}`}
        className={url[name] ? 'button filter on' : 'button filter'}
        {...{ options, selected, multiple }}
        onPick={pick}
      >
        {chosen[0]?.icon ?? icon}
        <span className="clip">{chosen.map((option) => option.name).join(', ') || url[name] || label}</span>
      </Picker>
    );
  }

  return (
    <>
      <SearchBox label="Filter by words" value={url.q ?? ''} onChange={(q) => setUrl({ q })} />
      {control('status', 'Status', <CircleDot />, STATUS_OPTIONS, true)}
      {control('priority', 'Priority', <PriorityIcon priority="HIGH" decorative />, PRIORITY_OPTIONS, true)}
      {control('label', 'Label', <Tag />, labelOptions(project))}
      {control('module', 'Module', <Box />, moduleOptions(project))}
      {control('assignee', 'Assignee', <UserRound />, assigneeOptions(project))}
      {control('state', 'State', <ListFilter />, optionsOf(STATE_NAMES))}
      <ClearFilters clear={useIssueFilter().clear} />
    </>
  );
}
