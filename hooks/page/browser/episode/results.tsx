// What an episode changed and left, beside its turns.

import type { ComponentChildren, JSX } from "preact";
import type { PageEpisode } from "../../data.ts";
import { hrefOf } from "../address.ts";
import { WebLink } from "./markdown.tsx";

export function Results({ episode }: { episode: PageEpisode }): JSX.Element {
  const { notes, tasks, failedChecks, commits, pullRequests, files, fileCount, failures } = episode;
  return (
    <aside id="results" tabIndex={-1}>
      <List heading="Notes" items={notes}>
        {({ text, pinned }) => (
          <span class="plain">{text} {pinned && <span class="badge">pinned</span>}</span>
        )}
      </List>
      <List heading="Tasks it left unfinished" items={tasks}>{({ text }) => text}</List>
      <List heading="Checks whose last run failed" items={failedChecks}>
        {({ command, output }) => (
          <details>
            <summary>
              <code>{command}</code>
            </summary>
            <pre>{output}</pre>
          </details>
        )}
      </List>
      <List heading="Commits" items={commits}>
        {({ hash, subject }) => (
          <>
            <code>{hash.slice(0, 7)}</code> {subject}
          </>
        )}
      </List>
      <List heading="Pull requests" items={pullRequests}>
        {(href) => <WebLink href={href}>{href}</WebLink>}
      </List>
      <List heading="Files changed" items={files} total={fileCount}>
        {(file) => (
          <a href={hrefOf({ file })} title="The episodes that changed this file">
            <code>{file}</code>
          </a>
        )}
      </List>
      <List heading="What its hooks could not do" items={failures}>
        {({ step, kind, detail }) => (
          <>
            {step}: <code>{kind}</code> ({detail})
          </>
        )}
      </List>
    </aside>
  );
}

interface ListProps<T> {
  heading: string;
  items: T[];
  /** How many there are in all, if `items` is only some. */
  total?: number;
  children(item: T): ComponentChildren;
}

function List<T>({ heading, items, total = 0, children }: ListProps<T>) {
  return items.length > 0 && (
    <section>
      <h2>{heading}</h2>
      <ul>
        {items.map((item, index) => <li key={index}>{children(item)}</li>)}
        {total > items.length && <li class="quiet">and {total - items.length} more</li>}
      </ul>
    </section>
  );
}
