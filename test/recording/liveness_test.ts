import { spawnSync } from "node:child_process";
import { test } from "node:test";
import type { ProcessIdentity } from "../../hooks/platform/processes.ts";
import { assert } from "../support/assert.ts";
import { inSandbox, RUNTIMES, type Sandbox, scenario, scenarioOnBoth } from "../support/sandbox.ts";

const HOUR_MS = 3_600_000;
const CONTAINER = ["unshare", "--pid", "--fork", "--mount-proc"];
const skip = spawnSync("unshare", [...CONTAINER.slice(1), "true"]).status !== 0 &&
  "this user cannot make a pid namespace";

/** Changes what each journal says of its client. */
function editClients(box: Sandbox, edit: (client: ProcessIdentity) => ProcessIdentity): void {
  for (const { id } of box.log()) {
    const journal = box.read(box.journal(id));
    const edited = (client: string) => JSON.stringify(edit(JSON.parse(client)));
    box.write(box.journal(id), journal.replace(/(?<="client":)\{.*?\}/, edited));
  }
}

/** Earlier releases recorded no more on Deno, and then only `ps` can tell. */
const onlyPid = ({ pid }: ProcessIdentity) => ({ pid });

function outcomeAfterStart(box: Sandbox, id: string, wrapper: string[] = []) {
  box.session({ anonymous: true }).start("startup", { wrapper });
  return box.show(id).outcome;
}

scenario("one call of ps tells the live sessions from the killed ones", async (box) => {
  box.install();
  const sessions = Array.from({ length: 8 }, () => box.session());
  for (const session of sessions) session.prompt("Work");
  editClients(box, onlyPid);
  await sessions[3].crash();
  const calls = box.path("../calls");
  box.write("../bin/ps", `#!/bin/sh\necho >> '${calls}'\nexec /bin/ps "$@"\n`, 0o755);
  box.session().start();
  assert.equal(box.read(calls), "\n");
  const closed = box.log().filter(({ state }) => state === "closed");
  assert.deepEqual(closed.map(({ session }) => session), [sessions[3].id]);
}, { runtime: "deno" });

scenarioOnBoth("a live session stays open when the clock is put forward", (box) => {
  box.install().session().prompt("Work");
  const { id } = box.show();
  for (const stepMs of [60_000, 2 * HOUR_MS, 72 * HOUR_MS]) {
    box.age(stepMs);
    box.session().start();
    assert.equal(box.show(id).state, "open");
  }
});

scenario("a ps that hangs keeps no killed session open", async (box) => {
  const [live, killed] = [box.install().session(), box.session()];
  for (const session of [live, killed]) session.prompt("Work");
  editClients(box, onlyPid);
  await killed.crash();
  box.write("../bin/ps", "#!/bin/sh\nexec sleep 60\n", 0o755);
  box.session().start();
  const closed = box.log().filter(({ state }) => state === "closed");
  assert.deepEqual(closed.map(({ session }) => session), [killed.id]);
}, { runtime: "deno" });

for (const runtime of RUNTIMES) {
  test(
    `${runtime}: a start in a container leaves a session on the host open`,
    { skip },
    () =>
      inSandbox({ runtime }, (box) => {
        box.install().session().prompt("Work");
        const { id } = box.show();
        assert.equal(outcomeAfterStart(box, id, CONTAINER), null);
        // Without a /proc of its own, a namespace shows processes that it cannot signal.
        assert.equal(outcomeAfterStart(box, id, CONTAINER.slice(0, -1)), null);
        box.age(13 * HOUR_MS);
        assert.equal(outcomeAfterStart(box, id, CONTAINER), "interrupted");
      }),
  );

  test(
    `${runtime}: a session in a container is live until it has long been silent`,
    { skip },
    () =>
      inSandbox({ runtime }, (box) => {
        const client = ["sh", "-c", 'sleep 60 & CLAUDE_PID=$! "$@"', "sh"];
        box.install().session().prompt("Work", { wrapper: [...CONTAINER, ...client] });
        const { id } = box.show();
        assert.match(box.read(box.journal(id)), /"client":\{"pid":2,/);
        assert.equal(outcomeAfterStart(box, id), null);
        box.age(13 * HOUR_MS);
        assert.equal(outcomeAfterStart(box, id), "interrupted");
      }),
  );
}

scenarioOnBoth("a reboot ends a session, whatever has its pid now", (box) => {
  box.install().session().prompt("Work");
  editClients(box, (client) => ({ ...client, boot: "earlier", pidNamespace: "pid:[1]" }));
  assert.equal(outcomeAfterStart(box, box.show().id), "interrupted");
});

scenarioOnBoth(
  "a pid of another machine says nothing, unlike one from before a renaming",
  async (box) => {
    const session = box.install().session();
    session.prompt("Work");
    await session.crash();
    const { id } = box.show();
    const journal = box.read(box.journal(id));
    for (const boot of ["another", undefined]) {
      editClients(box, (client) => ({ ...client, machine: "another", boot }));
      assert.equal(outcomeAfterStart(box, id), null);
    }
    box.write(box.journal(id), journal);
    editClients(box, (client) => ({ ...client, machine: "its old name" }));
    assert.equal(outcomeAfterStart(box, id), "interrupted");
  },
);

scenarioOnBoth("where only a pid was recorded, a younger process has inherited it", (box) => {
  box.install().session().prompt("Work");
  const { id } = box.show();
  editClients(box, onlyPid);
  box.age(HOUR_MS / 4);
  assert.equal(outcomeAfterStart(box, id), null);
  box.age(HOUR_MS);
  assert.equal(outcomeAfterStart(box, id), "interrupted");
});
