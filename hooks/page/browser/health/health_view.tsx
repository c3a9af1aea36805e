import type { JSX } from "preact";
import { hrefOf } from "../address.ts";
import type { ViewProps } from "../app.tsx";
import { dayAndTime } from "../dates.ts";
import { Client, titleOf } from "../labels.tsx";
import { timeScale } from "../time_axis.tsx";
import { HookChart } from "./hook_chart.tsx";

const FAILURES_SHOWN = 50;

export function HealthView({ data }: ViewProps): JSX.Element {
  return (
    <div class="health">
      <h1 tabIndex={-1}>Health</h1>
      <h2>
        What <code>doctor</code> found
      </h2>
      <Findings data={data} />
      <h2>Hook times against their budgets</h2>
      <HookTimes data={data} />
      <h2>Typed failures: what hooks could not do</h2>
      <Failures data={data} />
    </div>
  );
}

function Findings({ data: { findings } }: Pick<ViewProps, "data">): JSX.Element {
  if (findings.length === 0) return <p class="quiet">No problems found.</p>;
  return (
    <ul class="card rows">
      {findings.map(({ code, severity, message, fix }, index) => (
        <li key={index}>
          <span class={`badge ${severity}`}>{severity}</span> <code>{code}</code>
          <p>{message}</p>
          <pre>{fix}</pre>
        </li>
      ))}
    </ul>
  );
}

function HookTimes({ data }: Pick<ViewProps, "data">): JSX.Element {
  if (data.hooks.length === 0) return <p class="quiet">No hook has run for these episodes.</p>;
  const episodes = data.episodes.filter(({ hookTimes }) => hookTimes.length > 0);
  const scale = timeScale(episodes.length > 0 ? episodes : data.episodes);
  return (
    <>
      <p class="quiet">
        A dot is the hook's slowest run in one episode. The dashed line is its budget.
      </p>
      {Array.from(
        Map.groupBy(data.hooks, ({ provider }) => provider),
        ([provider, hooks]) => (
          <section key={provider}>
            <h3>
              <Client data={data} provider={provider} />
            </h3>
            <div class="charts">
              {hooks.map((hook) => (
                <HookChart key={hook.event} hook={hook} episodes={episodes} scale={scale} />
              ))}
            </div>
          </section>
        ),
      )}
    </>
  );
}

function Failures({ data }: Pick<ViewProps, "data">): JSX.Element {
  const failed = data.episodes.filter(({ failures }) => failures.length > 0);
  if (failed.length === 0) return <p class="quiet">No failures.</p>;
  return (
    <ul class="card rows">
      {failed.slice(0, FAILURES_SHOWN).map((episode) => (
        <li key={episode.id}>
          <a href={hrefOf({ episode: episode.id })}>{titleOf(episode)}</a>{" "}
          <span class="quiet">{dayAndTime(episode.startedAt)}</span>
          {episode.failures.map(({ step, kind, detail }, index) => (
            <p key={index}>
              <span class="badge warning">{step}: {kind}</span> {detail}
            </p>
          ))}
        </li>
      ))}
      {failed.length > FAILURES_SHOWN && (
        <li class="quiet">and {failed.length - FAILURES_SHOWN} earlier episodes</li>
      )}
    </ul>
  );
}
