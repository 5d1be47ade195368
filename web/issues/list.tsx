import { ArrowDownWideNarrow } from 'lucide-react';
import type { ReactNode } from 'react';
import { crumbOf, useProject } from '../project/scope.tsx';
import { Picker } from '../ui/picker.tsx';
import { Screen } from '../ui/screen.tsx';
import { oneOf, useUrlState } from '../ui/use-url-state.ts';
import { FilterBar } from './filters.tsx';
import { NewIssueButton, NoIssues } from './first-issue.tsx';
import { ORDERS } from './orders.ts';
import { IssueTable } from './table.tsx';

const SORTS = Object.entries(ORDERS).map(([value, { name }]) => ({ value, name }));

export default function IssueList(): ReactNode {
  const [url, setUrl] = useUrlState<'sort'>();
  const sort = oneOf(ORDERS, url.sort) ?? 'newest';
  const toolbar = (
    <>
      <FilterBar />
      <Picker
        label="Sort by"
        className="button quiet push"
        options={SORTS}
        selected={[sort]}
        onPick={(chosen) => setUrl({ sort: chosen })}
      >
        <ArrowDownWideNarrow /> {ORDERS[sort].name}
      </Picker>
    </>
  );
  return (
    <Screen title="Issues" parent={crumbOf(useProject())} width="fill" toolbar={toolbar} actions={<NewIssueButton />}>
      <IssueTable key={sort} order={ORDERS[sort]} whenEmpty={<NoIssues />} />
    </Screen>
  );
}
