import { Command } from 'cmdk';
import { type ReactNode, useState } from 'react';
import { parseIdentifier } from '../../src/text/identifiers.ts';
import { request } from '../api/client.ts';
import { graphql } from '../generated/index.ts';
import { Dialog } from '../ui/dialog.tsx';
import { openModal } from '../ui/modal.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { StatusIcon } from './vocabulary.tsx';

const IssueChoices = graphql(`
  query IssueChoices($filter: IssueFilter!) {
    issues(filter: $filter, orderBy: UPDATED_AT, direction: DESC, first: 12) { nodes { ...IssueMention } }
  }
`);

interface Choice {
  title: string;
  project: string;
  except?: string;
  onChoose(identifier: string): unknown;
}

async function findIssues(project: string, text: string) {
  const identifier = /^\d+$/.test(text) ? `${project}-${text}` : text;
  const isNamed = parseIdentifier(identifier)?.kind === 'issue';
  const named = isNamed ? (await request(IssueChoices, { filter: { identifiers: [identifier] } })).issues.nodes : [];
  // What looks like an identifier, such as UTF-8 or 404, may be a word.
  if (named.length > 0) return named;
  return (await request(IssueChoices, { filter: { project, search: text || undefined } })).issues.nodes;
}

function Chooser({ title, project, except, onChoose, onClose }: Choice & { onClose(): void }): ReactNode {
  const [typed, setTyped] = useState('');
  const { found, isStale } = useAnswer(typed.trim(), (text) => findIssues(project, text));
  const issues = found.filter((issue) => issue.identifier !== except);
  const [chosen, setChosen] = useState('');
  return (
    <Dialog title={title} kind="bare palette" onClose={onClose}>
      <Command
        label={title}
        shouldFilter={false}
        loop
        value={isStale ? '' : (issues.find((issue) => issue.identifier === chosen) ?? issues[0])?.identifier}
        onValueChange={setChosen}
      >
        <Command.Input
          placeholder={`${title}: some words, or an identifier from any project…`}
          value={typed}
          onValueChange={(text) => {
            setTyped(text);
            setChosen('');
          }}
        />
        <Command.List>
          {!isStale && <Command.Empty>No issue matches.</Command.Empty>}
          {issues.map((issue) => (
            <Command.Item
              key={issue.identifier}
              value={issue.identifier}
              disabled={isStale}
              onSelect={() => {
                onClose();
                onChoose(issue.identifier);
              }}
            >
              <StatusIcon status={issue.status} />
              <span className="identifier">{issue.identifier}</span>
              <span className="clip">{issue.title}</span>
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}

export const chooseIssue = (choice: Choice): void => openModal((close) => <Chooser {...choice} onClose={close} />);
