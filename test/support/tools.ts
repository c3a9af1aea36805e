// Newer programs than the system's. TEST_TOOLS names a folder whose bin/ has git 2.45 or later and
// Node 24. The tests and measurements that need one are skipped if it is not set.

import { join } from "node:path";
import process from "node:process";

export const NO_TOOLS = "TEST_TOOLS is not set";

export function newer(program: "git" | "node"): string | undefined {
  return process.env.TEST_TOOLS ? join(process.env.TEST_TOOLS, "bin", program) : undefined;
}
