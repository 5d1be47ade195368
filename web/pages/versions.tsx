import { type ReactNode, useState } from 'react';
import { useData } from '../api/use-data.ts';
import { graphql } from '../generated/index.ts';
import { Diff } from '../text/diff.tsx';
import { counted, Time, Who } from '../ui/bits.tsx';
import { Loaded } from '../ui/states.tsx';

const PageVersions = graphql(`
  query PageVersions($identifier: String!) {
    page(identifier: $identifier) { versions { seq length createdAt author { username isAgent } } }
  }
`);

const VersionDiff = graphql(`
  query VersionDiff($identifier: String!, $since: Seq!, $until: Seq!) {
    page(identifier: $identifier) { diff(sinceSeq: $since, untilSeq: $until) }
  }
`);

function Change(range: { identifier: string; since: number; until: number }): ReactNode {
  return (
    <Loaded from={useData(VersionDiff, range)}>
      {({ page }) =>
        page.diff ? <Diff hunks={page.diff} /> : <p className="muted">The version before this one is no longer kept.</p>
      }
    </Loaded>
  );
}

/** Each kept version, with what it changed. */
export function Versions({ identifier }: { identifier: string }): ReactNode {
  const [opened, setOpened] = useState<number>();
  return (
    <Loaded from={useData(PageVersions, { identifier }, (notice) => notice.identifier === identifier)}>
      {({ page: { versions } }) => (
        <ul className="versions">
          {versions.map(({ seq, length, createdAt, author }, place) => {
            const before = versions[place + 1];
            const isOpen = before !== undefined && (opened ?? versions[0]?.seq) === seq;
            return (
              <li key={seq}>
                <div className="row wrap">
                  <Who user={author} />
                  <Time at={createdAt} />
                  <span className="muted">· {counted(length, 'character')}</span>
                  {before && (
                    <button
                      type="button"
                      className="button quiet push"
                      aria-expanded={isOpen}
                      onClick={() => setOpened(isOpen ? 0 : seq)}
                    >
                      {isOpen ? 'Hide changes' : 'Show changes'}
                    </button>
                  )}
                </div>
                {isOpen && <Change identifier={identifier} since={before.seq} until={seq} />}
              </li>
            );
          })}
        </ul>
      )}
    </Loaded>
  );
}
