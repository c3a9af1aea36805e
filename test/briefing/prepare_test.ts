import process from "node:process";
import { previewBriefing } from "../../hooks/briefing/preview.ts";
import { currentSystem } from "../../hooks/platform/system.ts";
import { openWorkspace } from "../../hooks/store/mod.ts";
import { assertIncludes } from "../support/assert.ts";
import { scenario } from "../support/sandbox.ts";

scenario(
  "a process that has run for an hour still gets a briefing, by its own clock",
  async (box) => {
    box.install().session().play("Add teams");
    const system = { ...currentSystem(), env: box.env, clock: () => Date.now() + 3 * 86_400_000 };
    const { uptime } = process;
    process.uptime = () => uptime() + 3600;
    try {
      const { briefing } = await previewBriefing(openWorkspace(box.repo, system), "capture");
      assertIncludes(briefing?.text ?? "", "Add teams", "3 days ago");
    } finally {
      process.uptime = uptime;
    }
  },
);
