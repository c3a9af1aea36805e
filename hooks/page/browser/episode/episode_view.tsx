import type { JSX } from "preact";
import type { PageEpisode } from "../../data.ts";
import { episodeAt, hrefOf } from "../address.ts";
import type { ViewProps } from "../app.tsx";
import { day, dayAndTime, time } from "../dates.ts";
import { Badges, Client, threadName, titleOf } from "../labels.tsx";
import { Results } from "./results.tsx";
import { Turn } from "./turn.tsx";

export function EpisodeView({ data, address }: ViewProps): JSX.Element {
  const episode = episodeAt(data, address);
  const toList = <a href={hrefOf({ ...address, episode: undefined })}>← All episodes</a>;
  if (!episode) {
    return (
      <div class="empty">
        <h1 tabIndex={-1}>This page does not hold that episode</h1>
        {toList}
      </div>
    );
  }
  const { id, provider, thread, turns, resumeCommand } = episode;
  const siblings = data.episodes.filter((other) => other.thread === thread);
  const neighbour = (step: number, label: string) => {
    const other = siblings[siblings.indexOf(episode) + step];
    return other && (
      <a
        href={hrefOf({ ...address, episode: other.id })}
        title={`${label} in this thread: ${titleOf(other)}`}
      >
        {label}
      </a>
    );
  };
  return (
    <div key={id} class="episode">
      <nav aria-label="Episodes">
        {toList}
        {neighbour(1, "Earlier")}
        {neighbour(-1, "Later")}
      </nav>
      <h1 tabIndex={-1} dir="auto">{titleOf(episode)}</h1>
      <p class="facts">
        <Client data={data} provider={provider} />
        <a href={hrefOf({ thread })}>
          <code>{threadName(data, thread)}</code>
        </a>
        <span>{spanOf(episode)}</span>
        <span>
          episode <code>{id.slice(0, 8)}</code>
        </span>
        <Badges episode={episode} />
        {episode.files.length > 0 && <Jump to="results">Results</Jump>}
        <Jump to="briefing">Briefing</Jump>
      </p>
      <div class="columns">
        <section aria-label="Turns">
          {episode.hasGap && (
            <p class="notice">Only its first turn and its latest {turns.length - 1} were stored.</p>
          )}
          {turns.map((turn, index) => <Turn key={index} turn={turn} />)}
          {turns.length === 0 && <p class="quiet">It had no prompt.</p>}
          {resumeCommand && (
            <p class="quiet">
              To resume it: <code>{resumeCommand}</code>
            </p>
          )}
        </section>
        <Results episode={episode} />
        <section>
          <h2 id="briefing" tabIndex={-1}>The briefing that would follow it</h2>
          <Briefing episode={episode} />
        </section>
      </div>
    </div>
  );
}

/** A link to a part of the page would replace the address, so this is a button. */
function Jump({ to, children }: { to: string; children: string }): JSX.Element {
  const jump = () => {
    const part = document.getElementById(to);
    part?.focus({ preventScroll: true });
    part?.scrollIntoView();
  };
  return <button type="button" class={`jump to-${to}`} onClick={jump}>{children} ↓</button>;
}

function spanOf({ startedAt, endedAt }: PageEpisode): string {
  const start = dayAndTime(startedAt);
  if (!endedAt || dayAndTime(endedAt) === start) return start;
  return `${start} to ${(day(endedAt) === day(startedAt) ? time : dayAndTime)(endedAt)}`;
}

function Briefing({ episode: { id, briefing } }: { episode: PageEpisode }): JSX.Element {
  if (briefing) return <pre class="briefing">{briefing}</pre>;
  if (briefing === null) return <p class="quiet">It had no prompt, or briefings are off.</p>;
  return (
    <p class="quiet">
      This page has the briefings of the latest episodes only. For this one, run{" "}
      <code>capture brief --from {id.slice(0, 8)}</code>.
    </p>
  );
}
