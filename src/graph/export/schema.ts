import { documentsToExport } from '../../db/export.ts';
import { countPages } from '../../db/pages.ts';
import { sliceAt, startOf } from '../../db/paging.ts';
import { talliesByProject, total } from '../../db/tallies.ts';
import { builder } from '../core/builder.ts';
import { connect, connectionType, maxBytesArg, maxBytesOf, windowArgs, windowOf } from '../core/connection.ts';
import { Document, Project } from '../core/types.ts';
import { documentsByIds } from '../documents/rules.ts';
import { BULKY, UNBATCHED } from '../limits.ts';
import { markdownOf } from './markdown.ts';

builder.interfaceField(Document, 'markdown', (t) =>
  t.string({
    description: 'The whole of it as a file: YAML frontmatter, title, body and comments.',
    extensions: BULKY,
    resolve: (document, _, { view }) => markdownOf(view, document),
  }),
);

const DocumentConnection = connectionType(Document);

builder.objectField(Project, 'export', (t) =>
  t.field({
    type: DocumentConnection,
    description: 'Its issues, then its pages, each by number. Select `markdown` on them to take the project with you.',
    extensions: UNBATCHED,
    args: { maxBytes: maxBytesArg(t.arg), ...windowArgs(t.arg) },
    async resolve({ id: projectId }, args, { view }) {
      const [tallies, pageCount] = await Promise.all([
        view.list(talliesByProject, projectId),
        countPages(view, { projectId }),
      ]);
      const issueCount = total(tallies);
      return connect(
        windowOf(args),
        async (window) => {
          const start = startOf(window);
          const ids = await documentsToExport(view, projectId, {
            start,
            count: window.first,
            issueCount,
            maxBytes: maxBytesOf(args),
          });
          const documents = await view.getEach(documentsByIds, ids);
          return { ...sliceAt(documents, start, window.first), hasNext: start + ids.length < issueCount + pageCount };
        },
        async () => issueCount + pageCount,
      );
    },
  }),
);
