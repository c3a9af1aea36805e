// What `push` and `pull` cost beside git's own, with a long history on a remote that is a path.

import { statSync } from "node:fs";
import { type Team, work } from "../support/clones.ts";
import { addEpisodes } from "../support/history.ts";
import { type Sandbox, succeeded } from "../support/sandbox.ts";
import { floor, median } from "./measure.ts";

const EPISODES = 10_000;

interface Sample {
  ms: number;
  gitMs: number;
  floorMs: number;
}

export function measureSharing(team: Team, rounds: number) {
  const [first, second] = [team.first, team.clone()];
  addEpisodes(first, EPISODES);
  const exchange = (box: Sandbox, key: string, expected: number, args: string[], env = {}) => {
    const result = succeeded(box.capture([...args, "--json"], { env }));
    if (JSON.parse(result.stdout)[key].length !== expected) {
      throw new Error(`Not ${expected} ${key}`);
    }
    return result;
  };
  first.run(["sync"]);
  const firstPush = exchange(first, "pushed", EPISODES, ["push", "--yes"]);
  if (!firstPush.stderr.includes("Packing episode")) throw new Error("The push showed no progress");
  const firstPull = exchange(second, "pulled", EPISODES, ["pull"]);
  first.run(["sync"]);

  const [pushes, pulls, sizes]: [Sample[], Sample[], number[]] = [[], [], []];
  const git = (box: Sandbox, verb: string) => succeeded(box.run(["git", verb, "--quiet"])).ms;
  // The remote's end of a push writes the pack that it receives to this file.
  const pack = first.path("../pack");
  const tap = first.write("../tap", `#!/bin/sh\ntee '${pack}' | git receive-pack "$@"\n`, 0o755);
  for (let round = 0; round <= rounds; round++) {
    work(first, `topic${round}`);
    first.commit("One small commit");
    if (round === rounds) first.git("config", "remote.origin.receivepack", tap);
    const pushing = { gitMs: git(first, "push"), ms: exchange(first, "pushed", 1, ["push"]).ms };
    const pulling = { gitMs: git(second, "fetch"), ms: exchange(second, "pulled", 1, ["pull"]).ms };
    if (round === rounds) sizes.push(statSync(pack).size);
    pushes.push({ ...pushing, floorMs: floor(first).ms });
    pulls.push({ ...pulling, floorMs: floor(second).ms });
  }
  const typical = (samples: Sample[]): Sample => ({
    ms: median(samples.map(({ ms }) => ms)),
    gitMs: median(samples.map(({ gitMs }) => gitMs)),
    floorMs: median(samples.map(({ floorMs }) => floorMs)),
  });
  return {
    firstPushMs: firstPush.ms,
    firstPullMs: firstPull.ms,
    oneMore: { push: typical(pushes), pull: typical(pulls) },
    sentKilobytes: median(sizes) / 1000,
  };
}
