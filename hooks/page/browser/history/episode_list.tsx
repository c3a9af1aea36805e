// The episodes, newest first and day by day.

import type { JSX } from "preact";
import { count } from "../../../support/text.ts";
import type { PageEpisode } from "../../data.ts";
import { go, hrefOf } from "../address.ts";
import type { ViewProps } from "../app.tsx";
import { longDay, time } from "../dates.ts";
import { Badges, Client, threadName, titleOf } from "../labels.tsx";
import { excerptOf, splitAtMatches, type Term } from "./search.ts";

const STEP = 30;

interface ListProps extends ViewProps {
  episodes: PageEpisode[];
  terms: Term[];
}

export function EpisodeList({ episodes, ...rest }: ListProps): JSX.Element {
  const shown = Math.max(STEP, Number(rest.address.shown) || 0);
  const days = Map.groupBy(episodes.slice(0, shown), ({ startedAt }) => longDay(startedAt));
  const showMore = () => go({ ...rest.address, shown: `${2 * shown}` }, { replace: true });
  return (
    <section class="episodes" aria-label="Episodes" onKeyDown={moveByArrow}>
      {Array.from(days, ([day, own]) => (
        <div key={day}>
          <h2>{day}</h2>
          <ul class="card">
            {own.map((episode) => <Row key={episode.id} {...rest} episode={episode} />)}
          </ul>
        </div>
      ))}
      {episodes.length > shown && (
        <button type="button" onClick={showMore}>
          Show more ({episodes.length - shown} left)
        </button>
      )}
    </section>
  );
}

function Row(
  { data, address, episode, terms }: Omit<ListProps, "episodes"> & { episode: PageEpisode },
): JSX.Element {
  const { id, startedAt, provider, thread, turns, hasGap, promptCount, fileCount, commits, notes } =
    episode;
  const amounts = {
    turn: hasGap ? promptCount : turns.length,
    file: fileCount,
    commit: commits.length,
    note: notes.length,
  };
  const title = titleOf(episode);
  const excerpt = terms.length > 0 && excerptOf(episode, terms);
  return (
    <li>
      <a href={hrefOf({ ...address, episode: id })} data-episode={id}>
        <time dateTime={startedAt}>{time(startedAt)}</time>
        <span class="title" dir="auto">
          <Marked text={title} terms={terms} />
        </span>
        {excerpt && excerpt !== title && (
          <span class="excerpt" dir="auto">
            <Marked text={excerpt} terms={terms} />
          </span>
        )}
        <span class="facts">
          <Client data={data} provider={provider} />
          <code>{threadName(data, thread)}</code>
          <span>
            {Object.entries(amounts).flatMap(([noun, amount]) => amount ? count(amount, noun) : [])
              .join(", ")}
          </span>
          <Badges episode={episode} />
        </span>
      </a>
    </li>
  );
}

function Marked({ text, terms }: { text: string; terms: Term[] }) {
  return splitAtMatches(text, terms).map((part, index) =>
    index % 2 === 1 ? <mark key={index}>{part}</mark> : part
  );
}

function moveByArrow(event: KeyboardEvent): void {
  const step = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
  if (step === 0) return;
  const stops = [...document.querySelectorAll<HTMLElement>(".episodes :is(a, button)")];
  stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
  event.preventDefault();
}
