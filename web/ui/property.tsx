import type { ReactNode } from 'react';

/** One row of a record's side panel. `plain` is for a value that is not a control. */
export const Property = ({
  name,
  plain,
  children,
}: {
  name: string;
  plain?: boolean;
  children: ReactNode;
}): ReactNode => (
  <div className={plain ? 'property plain' : 'property'}>
    <dt>{name}</dt>
    <dd>{children}</dd>
  </div>
);
