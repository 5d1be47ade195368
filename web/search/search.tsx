import { FileText, MessageSquare, Paperclip, Search as SearchIcon, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { commentPath, pathOf } from '../../src/text/paths.ts';
import { usePaged } from '../api/use-data.ts';
import type { SearchHitsQuery, SearchHitsQueryVariables, SearchType } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { StatusIcon } from '../issues/vocabulary.tsx';
import { useWorkspace } from '../shell/workspace.ts';
import { optionsOf, Picker } from '../ui/picker.tsx';
import { Screen } from '../ui/screen.tsx';
import { SearchBox } from '../ui/search-box.tsx';
import { Empty, Loaded, More } from '../ui/states.tsx';
import { oneOf, useUrlState } from '../ui/use-url-state.ts';

const SearchHits = graphql(`
  query SearchHits($query: String!, $project: String, $type: SearchType, $mode: SearchMode, $sort: SearchSort, $after: String) {
    search(query: $query, project: $project, type: $type, mode: $mode, sort: $sort, first: 30, after: $after) {
      partial
      nodes {
        type
        document { __typename identifier title ... on Issue { status } }
        comment { id }
        attachment { id filename }
        snippet { parts { text matched } cutBefore cutAfter }
      }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const TYPE_NAMES: Record<SearchType, string> = {
  ISSUE: 'Issues',
  PAGE: 'Pages',
  COMMENT: 'Comments',
  ATTACHMENT: 'Attachments',
};

function Hit({
  hit: { document, comment, attachment, snippet },
}: {
  hit: SearchHitsQuery['search']['nodes'][number];
}): ReactNode {
  const own = document.__typename === 'Issue' ? <StatusIcon status={document.status} /> : <FileText />;
  return (
    <li className="stacked">
      <div className="row">
        {comment ? <MessageSquare /> : attachment ? <Paperclip /> : own}
        <span className="identifier">{document.identifier}</span>
        <Link
          className="row-link clip"
          href={comment ? commentPath(document.identifier, comment.id) : pathOf(document.identifier)}
        >
          {comment && 'Comment on '}
          {attachment && `${attachment.filename} on `}
          {document.title}
        </Link>
      </div>
      <p className="muted">
        {snippet.cutBefore && '…'}
        {/* biome-ignore lint/suspicious/noArrayIndexKey: a part is known only by its place */}
        {snippet.parts.map(({ text, matched }, place) => (matched ? <mark key={place}>{text}</mark> : text))}
        {snippet.cutAfter && '…'}
      </p>
    </li>
  );
}

function Results(variables: SearchHitsQueryVariables): ReactNode {
  const paged = usePaged(SearchHits, variables, ({ search }) => ({
    ...search,
    nodes: search.nodes.map((hit) => ({ ...hit, partial: search.partial })),
  }));
  return (
    <Loaded from={paged}>
      {(hits) =>
        hits.length === 0 ? (
          <Empty icon={<SearchX />} title="No results">
            Words match from their start. To find text inside a word, choose Exact text.
          </Empty>
        ) : (
          <>
            {hits[0]?.partial && <p className="notice">Nothing has every word, so these have only some.</p>}
            <ul className="rows">
              {hits.map((hit) => (
                <Hit key={`${hit.type} ${(hit.comment ?? hit.attachment)?.id ?? hit.document.identifier}`} hit={hit} />
              ))}
            </ul>
            <More load={paged.loadMore} />
          </>
        )
      }
    </Loaded>
  );
}

export default function Search(): ReactNode {
  const { projects } = useWorkspace();
  const [url, setUrl] = useUrlState<'q' | 'project' | 'type' | 'exact' | 'recent'>();
  const { q: query = '', project } = url;
  const type = oneOf(TYPE_NAMES, url.type);
  const projectOptions = [
    { value: '', name: 'All projects' },
    ...projects.nodes.map(({ identifier, name }) => ({ value: identifier, name })),
  ];
  const toggle = (name: 'exact' | 'recent', label: string): ReactNode => (
    <button
      type="button"
      className="button quiet"
      aria-pressed={Boolean(url[name])}
      onClick={() => setUrl({ [name]: url[name] ? '' : '1' })}
    >
      {label}
    </button>
  );
  const toolbar = (
    <>
      <SearchBox label="Search everything" value={query} autoFocus onChange={(q) => setUrl({ q })} />
      <Picker
        label="Project"
        options={projectOptions}
        selected={[project ?? '']}
        onPick={(chosen) => setUrl({ project: chosen })}
      >
        <span className="clip">
          {projectOptions.find((option) => option.value === (project ?? ''))?.name ?? project}
        </span>
      </Picker>
      <Picker
        label="Kind"
        options={[{ value: '', name: 'Everything' }, ...optionsOf(TYPE_NAMES)]}
        selected={[type ?? '']}
        onPick={(chosen) => setUrl({ type: chosen.toLowerCase() })}
      >
        {type ? TYPE_NAMES[type] : 'Everything'}
      </Picker>
      {toggle('exact', 'Exact text')}
      {toggle('recent', 'Newest first')}
    </>
  );
  return (
    <Screen title="Search" toolbar={toolbar}>
      {query.trim() ? (
        <Results
          query={query}
          project={project}
          type={type}
          mode={url.exact ? 'LITERAL' : 'WORDS'}
          sort={url.recent ? 'RECENT' : 'RELEVANCE'}
        />
      ) : (
        <Empty icon={<SearchIcon />} title="Search issues, pages, comments and files">
          Type the start of a few words, in any order.
        </Empty>
      )}
    </Screen>
  );
}
