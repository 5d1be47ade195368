import { draggable, dropTargetForElements } from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import { GripVertical } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useChanges } from '../api/use-changes.ts';
import type { StepFragment as Step } from '../generated/graphql.ts';
import { IssueMention } from '../issues/line.tsx';
import { Markdown } from '../text/markdown.tsx';
import { Menu } from '../ui/menu.tsx';
import { changeStep, type Landing, moveStep, stepActions, type Tree } from './step-actions.tsx';

/** Deeper steps stop moving right, so that they keep some width. */
const MAX_INDENT = 8;

function landingAt(element: Element, clientY: number): Landing {
  const { top, height } = element.getBoundingClientRect();
  const share = (clientY - top) / height;
  return share < 0.3 ? 'before' : share > 0.7 ? 'after' : 'inside';
}

function isWithin(tree: Tree, step: Step | undefined, branch: Step): boolean {
  if (!step) return false;
  return (
    step.id === branch.id ||
    isWithin(
      tree,
      tree.steps.find(({ id }) => id === step.parentId),
      branch,
    )
  );
}

export function StepRow({ tree, step, canWrite }: { tree: Tree; step: Step; canWrite: boolean }): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  const handle = useRef<HTMLSpanElement>(null);
  const [landing, setLanding] = useState<Landing>();
  const done = useChanges({ done: step.done }, (fields) => changeStep(tree, step, fields))('done');

  const current = useEffectEvent(() => ({ tree, step }));
  useEffect(() => {
    const [element, dragHandle] = [row.current, handle.current];
    if (!canWrite || !element || !dragHandle) return undefined;
    return combine(
      draggable({ element, dragHandle, getInitialData: () => ({ step: current().step }) }),
      dropTargetForElements({
        element,
        canDrop: ({ source }) => !isWithin(current().tree, current().step, source.data.step as Step),
        onDrag: ({ location }) => setLanding(landingAt(element, location.current.input.clientY)),
        onDragLeave: () => setLanding(undefined),
        onDrop({ source, location }) {
          setLanding(undefined);
          moveStep(
            current().tree,
            source.data.step as Step,
            landingAt(element, location.current.input.clientY),
            current().step,
          );
        },
      }),
    );
  }, [canWrite]);

  return (
    <li
      ref={row}
      className="step"
      data-landing={landing}
      data-done={done.value}
      style={{ marginLeft: 24 * Math.min(step.depth, MAX_INDENT) }}
    >
      <span ref={handle} className="step-grip">
        {canWrite && <GripVertical />}
      </span>
      <input
        type="checkbox"
        aria-label={step.title}
        checked={done.value}
        disabled={!canWrite}
        onChange={({ target }) => done.onChange(target.checked)}
      />
      <div className="grow">
        <div className="step-title">
          <span>
            {step.title}
            {step.depth > 0 && <span className="unseen">, level {step.depth + 1}</span>}
          </span>
          {step.issue && <IssueMention issue={step.issue} />}
        </div>
        {step.description && <Markdown text={step.description} />}
      </div>
      {canWrite && <Menu label={`Actions for ${step.title}`} actions={() => stepActions(tree, step)} />}
    </li>
  );
}
