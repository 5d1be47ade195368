// A picker for each property of an issue. They speak the API's words: enum values, names and usernames.
import { Bot, Box, Tag, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IssueStatus, Priority } from '../generated/graphql.ts';
import type { Project } from '../project/scope.tsx';
import { Avatar, Dot } from '../ui/bits.tsx';
import { type Option, optionsOf, Picker, toggled } from '../ui/picker.tsx';
import { PRIORITY_NAMES, PriorityIcon, STATUS_NAMES, StatusIcon } from './vocabulary.tsx';

export const STATUS_OPTIONS = optionsOf(STATUS_NAMES, (status) => <StatusIcon status={status} decorative />);
export const PRIORITY_OPTIONS = optionsOf(PRIORITY_NAMES, (priority) => (
  <PriorityIcon priority={priority} decorative />
));

export const moduleOptions = ({ modules }: Project): Option[] =>
  modules.map(({ name }) => ({ value: name, name, icon: <Box /> }));
export const labelOptions = ({ labels }: Project): Option[] =>
  labels.map(({ name, color }) => ({ value: name, name, icon: <Dot color={color} /> }));

export const assigneeOptions = ({ members }: Project, more: string[] = []): Option[] => [
  { value: 'none', name: 'Any agent', icon: <Bot /> },
  { value: 'human', name: 'Any person', icon: <UserRound /> },
  ...[...new Set([...members.map(({ user }) => user.username), ...more])]
    .filter((name) => name !== 'human')
    .map((name) => ({ value: name, name, icon: <Avatar username={name} /> })),
];

interface PropertyProps<Value> {
  project: Project;
  /** Undefined where several issues may differ. */
  value: Value | undefined;
  onChange(value: Value): void;
  className?: string;
  /** Whether its key opens it. */
  keyed?: boolean;
}

const common = ({ project, className, keyed }: Omit<PropertyProps<unknown>, 'onChange'>, key: string) => ({
  className,
  disabled: !project.canWrite,
  shortcut: keyed ? key : undefined,
});

const Face = ({ option, fallback }: { option: Option | undefined; fallback: ReactNode }): ReactNode =>
  option ? (
    <>
      {option.icon}
      <span className="clip">{option.name}</span>
    </>
  ) : (
    fallback
  );

export const StatusPicker = ({ onChange, ...props }: PropertyProps<IssueStatus>): ReactNode => (
  <Picker label="Status" options={STATUS_OPTIONS} selected={[props.value]} onPick={onChange} {...common(props, 's')}>
    <Face
      option={STATUS_OPTIONS.find((option) => option.value === props.value)}
      fallback={
        <>
          <StatusIcon status="TODO" decorative /> Status
        </>
      }
    />
  </Picker>
);

export const PriorityPicker = ({ onChange, ...props }: PropertyProps<Priority>): ReactNode => (
  <Picker
    label="Priority"
    options={PRIORITY_OPTIONS}
    selected={[props.value]}
    onPick={onChange}
    {...common(props, 'p')}
  >
    <Face
      option={PRIORITY_OPTIONS.find((option) => option.value === props.value)}
      fallback={
        <>
          <PriorityIcon priority="HIGH" decorative /> Priority
        </>
      }
    />
  </Picker>
);

export const ModulePicker = ({ onChange, ...props }: PropertyProps<string | null>): ReactNode => (
  <Picker
    label="Module"
    options={[{ value: '', name: 'No module', icon: <Box className="faint" /> }, ...moduleOptions(props.project)]}
    selected={[props.value === null ? '' : props.value]}
    onPick={(name) => onChange(name || null)}
    {...common(props, 'm')}
  >
    <Box />
    <span className="clip">{props.value === undefined ? 'Module' : (props.value ?? 'No module')}</span>
  </Picker>
);

export function LabelPicker({ onChange, ...props }: PropertyProps<string[]>): ReactNode {
  const { project, value = [] } = props;
  const chosen = project.labels.filter((label) => value.includes(label.name));
  return (
    <Picker
      label="Labels"
      multiple
      options={labelOptions(project)}
      selected={value}
      onPick={(name) => onChange(toggled(value, name))}
      {...common(props, 'l')}
    >
      {chosen.length > 0 ? (
        <span className="dots">
          {chosen.slice(0, 3).map((label) => (
            <Dot key={label.id} color={label.color} />
          ))}
        </span>
      ) : (
        <Tag />
      )}
      <span className="clip">{value.join(', ') || 'No labels'}</span>
    </Picker>
  );
}

export function AssigneePicker({ onChange, ...props }: PropertyProps<string[]>): ReactNode {
  const { project, value } = props;
  const options = assigneeOptions(project, value);
  const selected = value?.length === 0 ? ['none'] : (value ?? []);
  const [first] = options.filter((option) => selected.includes(option.value));
  const pick = (name: string): void =>
    onChange(
      name === 'none'
        ? []
        : name === 'human'
          ? [name]
          : toggled(
              (value ?? []).filter((each) => each !== 'human'),
              name,
            ),
    );
  return (
    <Picker
      label="Assignees"
      multiple={value !== undefined}
      options={options}
      selected={selected}
      onPick={pick}
      {...common(props, 'a')}
    >
      <Face
        option={first && selected.length > 1 ? { ...first, name: selected.join(', ') } : first}
        fallback={
          <>
            <UserRound /> Assignees
          </>
        }
      />
    </Picker>
  );
}
