import { BadgeCheck, Link2, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { commentAnchor, commentPath } from '../../src/text/paths.ts';
import { usePaged } from '../api/use-data.ts';
import { write } from '../api/write.ts';
import type { ThreadQuery } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { useWorkspace } from '../shell/workspace.ts';
import { Composer } from '../text/composer.tsx';
import { useDraft } from '../text/drafts.ts';
import { Markdown } from '../text/markdown.tsx';
import { copyLink, Time, Who } from '../ui/bits.tsx';
import { Form } from '../ui/form.tsx';
import { Menu } from '../ui/menu.tsx';
import { confirmThen } from '../ui/modal.tsx';
import { Loaded, More } from '../ui/states.tsx';
import { useHash } from '../ui/use-hash.ts';

const Thread = graphql(`
  query Thread($identifier: String!, $after: String) {
    document(identifier: $identifier) {
      comments(direction: DESC, after: $after) {
        nodes { id kind body createdAt updatedAt author { id username isAgent } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
`);

const AddComment = graphql(`
  mutation AddComment($input: CommentCreateInput!) {
    commentCreate(input: $input) { comment { id } }
  }
`);

const UpdateComment = graphql(`
  mutation UpdateComment($input: CommentUpdateInput!) {
    commentUpdate(input: $input) { comment { id } }
  }
`);

const DeleteComment = graphql(`
  mutation DeleteComment($input: CommentDeleteInput!) {
    commentDelete(input: $input) { comment { id } }
  }
`);

type Comment = NonNullable<ThreadQuery['document']>['comments']['nodes'][number];

/** What is above a comment goes on loading for a moment after it appears. */
const SETTLING_MS = 1500;

function useScrollTo(isTarget: boolean) {
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const sheet = element.current?.closest('.sheet');
    if (!isTarget || !sheet) return undefined;
    const observer = new ResizeObserver(() => element.current?.scrollIntoView({ block: 'start' }));
    observer.observe(sheet);
    const timer = setTimeout(() => observer.disconnect(), SETTLING_MS);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [isTarget]);
  return element;
}

function CommentItem({
  comment,
  parent,
  isTarget,
}: {
  comment: Comment;
  parent: string;
  isTarget: boolean;
}): ReactNode {
  const { viewer } = useWorkspace();
  const { id, kind, body, author } = comment;
  const [draft, setDraft] = useDraft<string>(`comment edit ${id}`);
  const mayChange = viewer.isAdmin || viewer.id === author.id;
  const remove = () =>
    confirmThen('Delete this comment?', 'This cannot be undone.', 'Delete comment', () => write(DeleteComment, { id }));
  return (
    <li ref={useScrollTo(isTarget)} id={commentAnchor(id)} className="comment" data-kind={kind} data-target={isTarget}>
      <div className="row">
        <Who user={author} />
        {kind === 'VERIFICATION' && (
          <span className="chip accent">
            <BadgeCheck /> Verification
          </span>
        )}
        <Time at={comment.createdAt} />
        {comment.updatedAt !== comment.createdAt && <span className="muted">(edited)</span>}
        <span className="push" />
        <Menu
          label="Comment actions"
          actions={[
            { name: 'Copy link', icon: <Link2 />, run: () => copyLink(commentPath(parent, id)) },
            mayChange && { name: 'Edit', icon: <Pencil />, run: () => setDraft(draft ?? body) },
            mayChange && { name: 'Delete', icon: <Trash2 />, danger: true, run: remove },
          ]}
        />
      </div>
      {draft === undefined ? (
        <Markdown text={body} />
      ) : (
        <Form
          action="Save"
          onCancel={() => setDraft(undefined)}
          onSubmit={() => write(UpdateComment, { id, body: draft }).then(() => setDraft(undefined))}
        >
          <Composer label="Edit the comment" value={draft} autoFocus onChange={setDraft} />
        </Form>
      )}
    </li>
  );
}

export function Comments({ id, identifier }: { id: string; identifier: string }): ReactNode {
  const paged = usePaged(
    Thread,
    { identifier },
    (data) => data.document.comments,
    (notice) => notice.identifier === identifier,
  );
  const [draft = '', setDraft] = useDraft<string>(`comment on ${id}`);
  const hash = useHash();

  // A link may point at a comment older than those loaded.
  const isTargetMissing =
    hash.startsWith('comment-') && paged.data?.every((comment) => commentAnchor(comment.id) !== hash);
  const sought = useRef(0);
  useEffect(() => {
    if (!isTargetMissing || sought.current === paged.data?.length) return;
    sought.current = paged.data?.length ?? 0;
    paged.loadMore?.();
  });

  return (
    <>
      <More load={paged.loadMore}>Show earlier comments</More>
      <Loaded from={paged}>
        {(comments) => (
          <ul className="comments">
            {comments.toReversed().map((comment) => (
              <CommentItem
                key={comment.id}
                comment={comment}
                parent={identifier}
                isTarget={commentAnchor(comment.id) === hash}
              />
            ))}
          </ul>
        )}
      </Loaded>
      <Form
        action="Comment"
        onSubmit={() => write(AddComment, { on: identifier, body: draft }).then(() => setDraft(undefined))}
      >
        <Composer label="Write a comment" value={draft} onChange={(text) => setDraft(text || undefined)} />
      </Form>
    </>
  );
}
