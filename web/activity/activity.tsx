import type { ReactNode } from 'react';
import { anyChange } from '../api/refresh.ts';
import { usePaged } from '../api/use-data.ts';
import type { EntryFragment } from '../generated/graphql.ts';
import { crumbOf, useProject } from '../project/scope.tsx';
import { Screen, Section } from '../ui/screen.tsx';
import { Loaded, More } from '../ui/states.tsx';
import { ActivityOf, Feed } from './feed.tsx';

function byDay(entries: EntryFragment[]): Map<string, EntryFragment[]> {
  const days = new Map<string, EntryFragment[]>();
  for (const entry of entries) {
    const day = new Date(entry.at).toLocaleDateString(undefined, { dateStyle: 'full' });
    days.set(day, [...(days.get(day) ?? []), entry]);
  }
  return days;
}

export default function Activity(): ReactNode {
  const project = useProject();
  const paged = usePaged(ActivityOf, { identifier: project.identifier }, (data) => data.lookup.activity, anyChange);
  return (
    <Screen title="Activity" parent={crumbOf(project)}>
      <Loaded from={paged}>
        {(entries) =>
          [...byDay(entries)].map(([day, ofDay]) => (
            <Section key={day} title={day}>
              <Feed entries={ofDay} />
            </Section>
          ))
        }
      </Loaded>
      <More load={paged.loadMore}>Show earlier</More>
    </Screen>
  );
}
