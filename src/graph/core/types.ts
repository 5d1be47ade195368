// The types that several features refer to. Each is implemented in its own feature's folder.
import type { AttachmentRow } from '../../db/attachments.ts';
import type { FolderRow, LabelRow, ModuleRow } from '../../db/catalog.ts';
import type { CommentRow } from '../../db/comments.ts';
import type { IssueRow } from '../../db/issues.ts';
import type { PageRow } from '../../db/pages.ts';
import type { StepRow } from '../../db/plan-steps.ts';
import type { PlanRow } from '../../db/plans.ts';
import type { ProjectRow } from '../../db/projects.ts';
import type { UserRow } from '../../db/users.ts';
import { builder, enumOf } from './builder.ts';

export type DocumentRow = IssueRow | PageRow;

export const User = builder.objectRef<UserRow>('User');
export const Project = builder.objectRef<ProjectRow>('Project');
export const Module = builder.objectRef<ModuleRow>('Module');
export const Label = builder.objectRef<LabelRow>('Label');
export const Folder = builder.objectRef<FolderRow>('Folder');
export const Issue = builder.objectRef<IssueRow>('Issue');
export const Page = builder.objectRef<PageRow>('Page');
export const Plan = builder.objectRef<PlanRow>('Plan');
export const PlanStep = builder.objectRef<StepRow & { depth: number }>('PlanStep');
export const Comment = builder.objectRef<CommentRow>('Comment');
export const Attachment = builder.objectRef<AttachmentRow>('Attachment');
export const Document = builder.interfaceRef<DocumentRow>('Document');
export const Tracked = builder.interfaceRef<DocumentRow | ProjectRow>('Tracked');

export const Role = enumOf('Role', 'What a member may do in a project. Each role includes those after it.', {
  lead: 'Also changes and deletes the project, and manages its members.',
  maintainer: 'Also writes issues, pages, plans, modules, labels and folders.',
  viewer: 'Reads and comments.',
});

export const IssueStatus = enumOf(
  'IssueStatus',
  'Where an issue stands. The first three are open, the last two closed.',
  {
    backlog: 'Not planned yet.',
    todo: 'Planned.',
    active: 'Being worked on.',
    done: 'Finished. The only status that stops an issue from blocking others.',
    cancelled: 'Dropped.',
  },
);

export const Priority = enumOf('Priority', 'How much an issue matters. Ascending order is most urgent first.', {
  urgent: 'Before anything else.',
  high: 'Soon.',
  medium: 'In the normal course.',
  low: 'When there is time.',
  none: 'Not decided.',
});

export const Direction = enumOf('Direction', 'Which way a list is sorted.', {
  asc: 'Lowest first.',
  desc: 'Highest first.',
});

export const Door = enumOf('Door', 'The interface that a change came through.', {
  mcp: 'An MCP tool, over either transport.',
  web: 'The web app.',
  api: 'GraphQL, with a key.',
  cli: 'The `waypost` command.',
  system: 'The server itself.',
});
