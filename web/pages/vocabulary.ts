import type { PageStatus } from '../generated/graphql.ts';

export const PAGE_STATUS_NAMES: Record<PageStatus, string> = {
  DRAFT: 'Draft',
  ACTIVE: 'Active',
  COMPLETE: 'Complete',
  ARCHIVED: 'Archived',
};

export const pagesPath = (project: { identifier: string } | undefined): string =>
  `${project ? `/${project.identifier}` : ''}/pages`;
