import { Command } from 'cmdk';
import { type ReactNode, useState } from 'react';
import { parseIdentifier } from '../../src/text/identifiers.ts';
import { useData } from '../api/use-data.ts';
import { graphql } from '../generated/index.ts';
import { Dialog } from '../ui/dialog.tsx';
import { openModal } from '../ui/modal.tsx';
import { useSettled } from '../ui/search-box.tsx';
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

function Chooser({ title, project, except, onChoose, onClose }: Choice & { onClose(): void }): ReactNode {
  const [typed, setTyped] = useState('');
  const text = useSettled(typed.trim());
  const identifier = /^\d+$/.test(text) ? `${project}-${text}` : text;
  const filter =
    parseIdentifier(identifier)?.kind === 'issue'
      ? { identifiers: [identifier] }
      : { project, search: text || undefined };
  const issues = useData(IssueChoices, { filter }).data?.issues.nodes.filter((issue) => issue.identifier !== except);
  const [chosen, setChosen] = useState('');
  return (
    <Dialog title={title} kind="bare palette" onClose={onClose}>
      <Command
        label={title}
        shouldFilter={false}
        loop
        value={issues?.some((issue) => issue.identifier === chosen) ? chosen : issues?.[0]?.identifier}
        onValueChange={setChosen}
      >
        <Command.Input
          placeholder={`${title}: some words, or an identifier from any project…`}
          value={typed}
          onValueChange={setTyped}
        />
        <Command.List>
          {issues && <Command.Empty>No issue matches.</Command.Empty>}
          {issues?.map((issue) => (
            <Command.Item
              key={issue.identifier}
              value={issue.identifier}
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
