import {
  ArrowDown,
  ArrowUp,
  CornerDownRight,
  IndentDecrease,
  IndentIncrease,
  Link2,
  Pencil,
  Trash2,
  Unlink,
} from 'lucide-react';
import { attempt, write } from '../api/write.ts';
import type { PlanStepUpdateInput, StepFragment as Step } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { chooseIssue } from '../issues/chooser.tsx';
import { type Fields, FormDialog, Input, TextArea } from '../ui/form.tsx';
import type { Action } from '../ui/menu.tsx';
import { confirmThen, openModal } from '../ui/modal.tsx';

graphql(`
  fragment Step on PlanStep {
    id
    parentId
    depth
    title
    description
    done
    issue { ...IssueMention }
  }
`);

const UpdateStep = graphql(`
  mutation UpdateStep($input: PlanStepUpdateInput!) {
    planStepUpdate(input: $input) { closedIssue }
  }
`);

const DeleteStep = graphql(`
  mutation DeleteStep($input: PlanStepDeleteInput!) {
    planStepDelete(input: $input) { plan { id } }
  }
`);

export interface Tree {
  project: string;
  plan: string;
  steps: Step[];
}

export const changeStep = (
  { plan }: Tree,
  { id }: Step,
  fields: Omit<PlanStepUpdateInput, 'plan' | 'stepId'>,
): Promise<unknown> => attempt(UpdateStep, { plan, stepId: id, ...fields });

export type Landing = 'before' | 'after' | 'inside';

/** Moves a step next to another, or to the end of its children. */
export function moveStep(tree: Tree, step: Step, landing: Landing, target: Step): Promise<unknown> {
  if (landing === 'inside') return changeStep(tree, step, { move: { parentId: target.id } });
  const siblings = tree.steps.filter((each) => each.parentId === target.parentId && each.id !== step.id);
  const position = siblings.findIndex((each) => each.id === target.id) + Number(landing === 'after');
  return changeStep(tree, step, { move: { parentId: target.parentId, position } });
}

function askForStep(
  title: string,
  action: string,
  step: Step | undefined,
  save: (field: Fields) => Promise<unknown>,
): void {
  openModal((close) => (
    <FormDialog title={title} action={action} onClose={close} onSubmit={save}>
      <Input label="Title" name="title" defaultValue={step?.title} required />
      <TextArea label="Description" name="description" rows={5} defaultValue={step?.description} />
    </FormDialog>
  ));
}

/** Only what the person changed, so that an agent's change to the other field survives. */
function editedFields(step: Step, field: Fields): Partial<Pick<Step, 'title' | 'description'>> {
  const asTyped = (text: string): string => text.replaceAll('\r\n', '\n');
  const names = (['title', 'description'] as const).filter((name) => asTyped(field(name)) !== asTyped(step[name]));
  return Object.fromEntries(names.map((name) => [name, field(name)]));
}

export function stepActions(tree: Tree, step: Step): (Action | false | undefined)[] {
  const target = { plan: tree.plan, stepId: step.id };
  const siblings = tree.steps.filter((each) => each.parentId === step.parentId);
  const [above, below] = [-1, 1].map((offset) => siblings[siblings.indexOf(step) + offset]);
  const parent = tree.steps.find((each) => each.id === step.parentId);
  const addChild = (field: Fields) =>
    write(UpdateStep, { ...target, addChild: { title: field('title'), description: field('description') } });
  const mirror = () =>
    chooseIssue({
      title: 'Mirror an issue',
      project: tree.project,
      onChoose: (issue) => changeStep(tree, step, { issue }),
    });
  const remove = () =>
    confirmThen('Delete this step?', 'The steps under it go too. Their issues are left alone.', 'Delete step', () =>
      write(DeleteStep, target),
    );
  return [
    {
      name: 'Edit',
      icon: <Pencil />,
      run: () =>
        askForStep('Edit step', 'Save', step, (field) =>
          write(UpdateStep, { ...target, ...editedFields(step, field) }),
        ),
    },
    {
      name: 'Add a step under it',
      icon: <CornerDownRight />,
      run: () => askForStep('New step', 'Add step', undefined, addChild),
    },
    step.issue
      ? { name: 'Detach its issue', icon: <Unlink />, run: () => changeStep(tree, step, { issue: null }) }
      : { name: 'Mirror an issue…', icon: <Link2 />, run: mirror },
    above && { name: 'Move up', icon: <ArrowUp />, run: () => moveStep(tree, step, 'before', above) },
    below && { name: 'Move down', icon: <ArrowDown />, run: () => moveStep(tree, step, 'after', below) },
    above && { name: 'Indent', icon: <IndentIncrease />, run: () => moveStep(tree, step, 'inside', above) },
    parent && { name: 'Outdent', icon: <IndentDecrease />, run: () => moveStep(tree, step, 'after', parent) },
    { name: 'Delete', icon: <Trash2 />, danger: true, run: remove },
  ];
}
