import { issuesReferringTo, plansReferringTo, type Referent } from '../../db/referrers.ts';
import type { Write } from '../write/write.ts';
import { refreshBlocked } from './blocking.ts';

/**
 * For an issue or project that has just gone to the trash. The issues and plans that pointed at it now read
 * differently, in whichever projects they are, and what it blocked may be free.
 */
export async function refreshReferrers(write: Write, referent: Referent): Promise<void> {
  const [issues, plans] = await Promise.all([
    issuesReferringTo(write.sql, referent),
    plansReferringTo(write.sql, referent),
  ]);
  write.hold([...issues, ...plans]);
  await refreshBlocked(write, issues);
  for (const plan of plans) write.announce(plan);
}

/** For a project with a new identifier, which the issues and plans of other projects show where they point at it. */
export async function announceOutsideReferrers(write: Write, project: Referent): Promise<void> {
  const [issues, plans] = await Promise.all([
    issuesReferringTo(write.sql, project),
    plansReferringTo(write.sql, project),
  ]);
  const outside = [...issues, ...plans].filter((record) => record.projectId !== project.id);
  write.hold(outside);
  for (const record of outside) write.announce(record);
}
