// Users' text stays text: raw HTML is shown as written, only known kinds of link are live, and only our own images load.
import { ImageOff } from 'lucide-react';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { createContext, memo, type ReactNode, use, useMemo, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import ReactMarkdown, { type Components, type ExtraProps } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Link } from 'wouter';
import { parseIdentifier } from '../../src/text/identifiers.ts';
import { isSlowToFormat } from '../../src/text/markdown-cost.ts';
import { pathOf } from '../../src/text/paths.ts';
import { useWorkspace } from '../shell/workspace.ts';
import './text.css';

const IN_THE_APP = /^\/(?:[A-Z][A-Z0-9]*|pages)(?:\/[\w-]+)*(?:#[\w-]+)?$/;
const ATTACHMENT = /^\/api\/attachments\/\d+$/;
const IDENTIFIER = /(?<![\w/-])[A-Z][A-Z0-9]{0,4}-(?:DOC-|PLAN-)?\d{1,9}(?![\w-])/g;

interface MarkdownProps {
  text: string;
  /** Makes task items clickable. It is given the string index of the item's mark. */
  onToggle?: ((index: number) => void) | undefined;
  /** The id for the heading that starts at a string index. */
  headingId?: ((index: number) => string | undefined) | undefined;
}

const Source = createContext<MarkdownProps>({ text: '' });
/** The task item that a checkbox is in. */
const Task = createContext<{ start: number; end: number }>({ start: 0, end: 0 });

const IsInLink = createContext(false);

const startOf = ({ node }: ExtraProps): number => node?.position?.start.offset ?? 0;

/** Links the identifiers of the given projects, outside code and other links. */
const linkIdentifiers = (projects: string[]) => (tree: Parameters<typeof findAndReplace>[0]) => {
  const link = (value: string) =>
    projects.includes(parseIdentifier(value)?.project ?? '') && {
      type: 'link' as const,
      url: pathOf(value),
      children: [{ type: 'text' as const, value }],
    };
  findAndReplace(tree, [IDENTIFIER, link], { ignore: ['link', 'linkReference'] });
};

const heading = (Tag: 'h1' | 'h2' | 'h3' | 'h4' | 'h5' | 'h6') =>
  function Heading(props: ExtraProps & { children?: ReactNode; id?: string | undefined }): ReactNode {
    return <Tag id={use(Source).headingId?.(startOf(props)) ?? props.id}>{props.children}</Tag>;
  };

const COMPONENTS: Components = {
  h1: heading('h1'),
  h2: heading('h2'),
  h3: heading('h3'),
  h4: heading('h4'),
  h5: heading('h5'),
  h6: heading('h6'),
  // An unsafe URL, such as javascript:, arrives here empty.
  a({ href, id, children }) {
    if (!href) return <span>{children}</span>;
    const label = <IsInLink value>{children}</IsInLink>;
    if (href.startsWith('#'))
      return (
        <a id={id} href={href}>
          {label}
        </a>
      );
    // Agents paste the whole addresses that the tools print.
    const path = href.startsWith(`${location.origin}/`) ? href.slice(location.origin.length) : href;
    if (IN_THE_APP.test(path)) return <Link href={path}>{label}</Link>;
    return (
      <a href={href} target="_blank" rel="noreferrer noopener">
        {label}
      </a>
    );
  },
  img: function Picture({ src, alt = '' }) {
    const isInLink = use(IsInLink);
    if (typeof src === 'string' && ATTACHMENT.test(src)) return <img src={src} alt={alt} loading="lazy" />;
    const label = (
      <>
        <ImageOff /> <span className="clip">{alt || 'Remote image'}</span>
      </>
    );
    if (typeof src !== 'string' || !src || isInLink) return <span className="chip">{label}</span>;
    return (
      <a className="chip" href={src} target="_blank" rel="noreferrer noopener" title={`Not loaded: ${src}`}>
        {label}
      </a>
    );
  },
  li: ({ node, ...props }) => (
    <Task value={{ start: startOf({ node }), end: node?.position?.end.offset ?? 0 }}>
      <li {...props} />
    </Task>
  ),
  input: function Checkbox({ checked = false }) {
    const { text, onToggle } = use(Source);
    const { start, end } = use(Task);
    const mark = text.indexOf('[', start) + 1;
    const name = text
      .slice(mark + 2, Math.min(end, mark + 120))
      .trim()
      .split('\n')[0];
    return (
      <input
        type="checkbox"
        aria-label={name || 'Task'}
        checked={checked}
        disabled={!onToggle}
        onChange={() => onToggle?.(mark)}
      />
    );
  },
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
  table: ({ children }) => <table tabIndex={0}>{children}</table>,
};

const Formatted = memo(
  ({ text, projects }: { text: string; projects: string }): ReactNode => (
    <ReactMarkdown remarkPlugins={[remarkGfm, [linkIdentifiers, projects.split(' ')]]} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  ),
);

export function Markdown({ text: stored, onToggle, headingId }: MarkdownProps): ReactNode {
  const projects = useWorkspace()
    .projects.nodes.map((project) => project.identifier)
    .sort()
    .join(' ');
  // Kept by length, so that it outlasts ticking a task but not an edit, which may be far worse.
  const [insistedOn, insistOn] = useState<number>();
  // The parser does not count a byte order mark in its positions; a space in its place keeps them true.
  const text = stored.replace(/^\ufeff/, ' ');
  const isSlow = useMemo(() => isSlowToFormat(text), [text]);
  const plain = <div className="keep-lines">{text}</div>;
  return (
    <div className="prose">
      {isSlow && insistedOn !== text.length ? (
        <>
          <p className="notice row wrap">
            <span className="grow">This text is very long or intricate, so it is shown unformatted.</span>
            <button type="button" className="button" onClick={() => insistOn(text.length)}>
              Format it
            </button>
          </p>
          {plain}
        </>
      ) : (
        <ErrorBoundary fallback={plain} resetKeys={[text]}>
          <Source value={{ text, onToggle, headingId }}>
            <Formatted text={text} projects={projects} />
          </Source>
        </ErrorBoundary>
      )}
    </div>
  );
}
