import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../api/write.ts';
import type { IssueBulkFieldsInput } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { useProject } from '../project/scope.tsx';
import { counted } from '../ui/bits.tsx';
import { toast } from '../ui/toast.tsx';
import { AssigneePicker, ModulePicker, PriorityPicker, StatusPicker } from './pickers.tsx';
import type { Card } from './reading.ts';

const BulkUpdate = graphql(`
  mutation BulkUpdate($input: IssueBulkUpdateInput!) {
    issueBulkUpdate(input: $input) { updatedCount }
  }
`);

export function BulkBar({ cards, onClear }: { cards: Card[]; onClear(): void }): ReactNode {
  const project = useProject();
  async function set(fields: IssueBulkFieldsInput): Promise<void> {
    const filter = { identifiers: cards.map((card) => card.identifier) };
    const result = await attempt(BulkUpdate, { project: project.identifier, filter, set: fields });
    if (result) toast(`Updated ${counted(result.issueBulkUpdate.updatedCount, 'issue')}`);
  }
  const shared = { project, value: undefined, keyed: true };
  return (
    <section className="bulk-bar" aria-label="Change the selected issues">
      <b>{cards.length} selected</b>
      <StatusPicker {...shared} onChange={(status) => set({ status })} />
      <PriorityPicker {...shared} onChange={(priority) => set({ priority })} />
      <AssigneePicker {...shared} onChange={(assignees) => set({ assignees })} />
      <ModulePicker {...shared} onChange={(module) => set({ module })} />
      <button type="button" className="icon-button" aria-label="Clear the selection" onClick={onClear}>
        <X />
      </button>
    </section>
  );
}
