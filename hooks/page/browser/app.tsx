// The frame of the page: its header, the view that the address names, and its footer.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { count } from "../../support/text.ts";
import type { PageData } from "../data.ts";
import { type Address, go, hrefOf, refiltered } from "./address.ts";
import { dayAndTime } from "./dates.ts";
import { EpisodeView } from "./episode/episode_view.tsx";
import { HealthView } from "./health/health_view.tsx";
import { HistoryView } from "./history/history_view.tsx";

export interface ViewProps {
  data: PageData;
  address: Address;
}

export function App({ data, address }: ViewProps): JSX.Element {
  const isHealth = address.tab === "health";
  const View = isHealth ? HealthView : address.episode ? EpisodeView : HistoryView;
  const problems = data.findings.filter(({ severity }) => severity !== "info").length;
  return (
    <>
      <header>
        <a class="project" href="#">{data.project}</a>
        <nav aria-label="Views">
          <a href={hrefOf(refiltered(address))} aria-current={isHealth ? undefined : "page"}>
            History
          </a>
          <a
            href={hrefOf(refiltered(address, { tab: "health" }))}
            aria-current={isHealth ? "page" : undefined}
          >
            Health {problems > 0 && <span class="badge warning">{problems}</span>}
          </a>
        </nav>
        <SearchBox address={address} />
      </header>
      <main>
        <PartialHistoryNotice data={data} />
        <View data={data} address={address} />
      </main>
      <footer>
        Written by <code>capture view</code> on {dayAndTime(data.writtenAt)}. Times are local.
      </footer>
    </>
  );
}

function SearchBox({ address }: Pick<ViewProps, "address">): JSX.Element {
  // One search is one step for Back, however many keys it takes.
  const isUnderWay = useRef(false);
  const search = (q: string) => {
    const replace = isUnderWay.current && Boolean(address.q && q) && !address.episode;
    isUnderWay.current = true;
    go(refiltered(address, { q }), { replace });
  };
  const toResults = (event: KeyboardEvent) => {
    if (event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    document.querySelector<HTMLElement>(".episodes a")?.focus();
  };
  return (
    <input
      id="search"
      type="search"
      aria-label="Search"
      placeholder="Search the history (press /)"
      maxLength={200}
      autocomplete="off"
      spellcheck={false}
      value={address.q ?? ""}
      onInput={({ currentTarget }) => search(currentTarget.value)}
      onKeyDown={toResults}
      onBlur={() => isUnderWay.current = false}
    />
  );
}

function PartialHistoryNotice({ data: { isCut, filters, episodes } }: Pick<ViewProps, "data">) {
  if (!isCut && filters.length === 0) return null;
  const held = isCut ? `the latest ${count(episodes.length, "episode")}` : "the episodes";
  return (
    <p class="notice" role="note">
      {`This page holds only ${held}${filters.length > 0 ? " matching " : ""}`}
      {filters.length > 0 && <code>{filters.join(" ")}</code>}
      {". The options of "}
      <code>capture view</code>
      {" choose others."}
    </p>
  );
}
