import { recentAgentActivity } from '../../db/activity.ts';
import { countMentions, listMentions } from '../../db/mentions.ts';
import { CommentConnection } from '../comments/schema.ts';
import { builder } from '../core/builder.ts';
import { connect, maxBytesArg, maxBytesOf, windowArgs, windowOf } from '../core/connection.ts';
import { UNBATCHED } from '../limits.ts';
import { Activity } from './schema.ts';

const WEEK_MS = 7 * 86_400_000;

builder.queryFields((t) => ({
  mentions: t.field({
    type: CommentConnection,
    description: 'The comments that mention you, or your owner, newest first.',
    extensions: UNBATCHED,
    args: { maxBytes: maxBytesArg(t.arg), ...windowArgs(t.arg) },
    resolve: (_, args, { view }) =>
      connect(
        windowOf(args),
        (window) => listMentions(view, window, maxBytesOf(args)),
        () => countMentions(view),
      ),
  }),
  agentActivity: t.field({
    type: [Activity],
    description: 'What agents have done in the past week, across the projects that you can see, newest first.',
    extensions: UNBATCHED,
    args: { first: windowArgs(t.arg).first },
    resolve: (_, args, { view, now }) =>
      recentAgentActivity(view, new Date(now.getTime() - WEEK_MS), windowOf(args).first),
  }),
}));
