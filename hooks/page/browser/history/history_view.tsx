import type { JSX } from "preact";
import { count } from "../../../support/text.ts";
import type { ViewProps } from "../app.tsx";
import { EpisodeList } from "./episode_list.tsx";
import { episodesOfPeriod, Filters, passes } from "./filters.tsx";
import { holdsAll, termsOf } from "./search.ts";
import { Timeline } from "./timeline.tsx";

export function HistoryView(props: ViewProps): JSX.Element {
  const { data, address } = props;
  if (data.episodes.length === 0) return <EmptyHistory isFiltered={data.filters.length > 0} />;
  const terms = termsOf(address.q);
  const period = episodesOfPeriod(props);
  const found = period.filter((episode) => passes(episode, address) && holdsAll(episode, terms));
  const all = count(data.episodes.length, "episode");
  return (
    <>
      <div class="toolbar">
        <h1 tabIndex={-1} aria-live="polite">
          {found.length < data.episodes.length ? `${found.length} of ${all}` : all}
        </h1>
        <Filters {...props} />
      </div>
      {found.length === 0 ? <p class="empty">No episode matches.</p> : (
        <>
          <Timeline {...props} period={period} episodes={found} />
          <EpisodeList {...props} episodes={found} terms={terms} />
        </>
      )}
    </>
  );
}

function EmptyHistory({ isFiltered }: { isFiltered: boolean }): JSX.Element {
  return (
    <div class="empty">
      <h1 tabIndex={-1}>{isFiltered ? "No episode matches" : "No episodes yet"}</h1>
      {!isFiltered && (
        <p>
          Each session is recorded once <code>capture install</code> has put the hooks in place.
          {" "}
          <code>capture import</code> brings in those from before.
        </p>
      )}
    </div>
  );
}
