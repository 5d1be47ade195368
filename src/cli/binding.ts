import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const FILE = '.waypost.json';

function projectIn(path: string): string {
  let project: unknown;
  try {
    project = JSON.parse(new TextDecoder().decode(readFileSync(path)))?.project;
  } catch (cause) {
    throw new Error(`Cannot read ${path} (${(cause as Error).message}). It should hold {"project": "APP"}.`, { cause });
  }
  if (typeof project !== 'string' || project.trim() === '')
    throw new Error(`${path} names no project. It should hold {"project": "APP"}.`);
  return project;
}

/** The project of the nearest `.waypost.json`, in this directory or above it. */
export function bindingOf(directory: string): string | undefined {
  const path = join(directory, FILE);
  if (existsSync(path)) return projectIn(path);
  return dirname(directory) === directory ? undefined : bindingOf(dirname(directory));
}
