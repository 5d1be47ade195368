import * as p from './parameters.ts';

/** The parameters that create_page and update_page share. */
export const pageFields = {
  content: p.text().optional(),
  folder: p.clearableName().optional(),
  status: p.choice(p.PAGE_STATUSES).optional(),
  labels: p.strings(),
};
