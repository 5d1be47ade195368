import { oneLine } from '../../text/characters.ts';
import { isMe } from '../../text/identifiers.ts';
import type { IssueStatus, ProjectRowFragment as Project, Role } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { joined, mention, word } from './lines.ts';
import type { Links } from './links.ts';

graphql(`
  fragment ProjectRow on Project {
    identifier
    name
    description
    lastActivityAt
    activePlanCount
    viewerRole
    members { role user { username } }
    issueCounts { total workable active todo backlog done cancelled }
  }
`);

const NAMED_PER_ROLE = 5;
const ROLE_ORDER: Role[] = ['LEAD', 'MAINTAINER', 'VIEWER'];
const COUNT_ORDER = ['active', 'todo', 'backlog', 'done', 'cancelled'] as const;

export interface RowOptions {
  now: string;
  isAdmin: boolean;
  hasSolePerson: boolean;
  statuses: IssueStatus[] | undefined;
  /** Roles to name in full. Empty counts every role. */
  showMembers: Role[] | undefined;
}

const plural = (noun: string, count: number): string => (count === 1 ? noun : `${noun}s`);

function age(since: string, now: string): string {
  const minutes = Math.max(0, Math.floor((Date.parse(now) - Date.parse(since)) / 60_000));
  if (minutes < 60) return `${minutes}m`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / (24 * 60))}d`;
}

function roster({ members }: Project, showMembers: Role[] | undefined): string {
  const groups = ROLE_ORDER.map((role) => {
    const people = members.filter((member) => member.role === role).map((member) => mention(member.user));
    const noun = plural(word(role), people.length);
    const inFull = showMembers?.includes(role);
    if (people.length === 0) return false;
    if (!inFull && (role === 'VIEWER' || showMembers?.length === 0)) return `${people.length} ${noun}`;
    const named = inFull ? people : people.slice(0, NAMED_PER_ROLE);
    return joined(' ', [
      noun,
      named.join(', '),
      named.length < people.length && `+${people.length - named.length} more`,
    ]);
  });
  return joined(' · ', groups) || 'no members';
}

function statusCounts({ issueCounts }: Project, statuses: IssueStatus[] | undefined): string | false {
  if (statuses?.length === 0) return false;
  if (issueCounts.total === 0) return 'no issues';
  const chosen = COUNT_ORDER.filter((status) => statuses?.map(word).includes(status) ?? true);
  const held = chosen.filter((status) => issueCounts[status] > 0);
  return (held.length > 0 ? held : chosen).map((status) => `${issueCounts[status]} ${status}`).join(' · ');
}

export function projectRow(project: Project, options: RowOptions, links: Links): string {
  const { issueCounts, activePlanCount, lastActivityAt, viewerRole } = project;
  const signs = joined(', ', [
    issueCounts.workable > 0 && `${issueCounts.workable} workable`,
    activePlanCount > 0 && `${activePlanCount} active ${plural('plan', activePlanCount)}`,
    lastActivityAt && `last activity ${age(lastActivityAt, options.now)} ago`,
  ]);
  const showsPeople = !options.hasSolePerson || options.showMembers !== undefined;
  const role = viewerRole ? word(viewerRole) : options.isAdmin && 'admin';
  return joined(' | ', [
    links.to(project),
    joined(' ', [joined(' — ', [project.name, oneLine(project.description)]), signs && `(${signs})`]),
    showsPeople && roster(project, options.showMembers),
    showsPeople && role && `you: ${role}`,
    statusCounts(project, options.statuses),
  ]);
}

export const anyOfThem = (people: { username: string }[]): string => people.map(mention).join(' or ');

export const noProjectsFor = (members: string[], people: { username: string }[]): string =>
  `No projects where ${members.every(isMe) ? 'you have' : `${anyOfThem(people)} has`} a role (among projects you can see).`;
