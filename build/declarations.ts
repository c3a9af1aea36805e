import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const RELATIVE_IMPORT = /"(\.[^"]*)\.ts"/g;

/** Gives the type declarations that mod.ts reaches, by their paths from the root. */
export function declarations(root: string): Map<string, string> {
  const output = mkdtempSync(join(tmpdir(), "capture-types-"));
  try {
    const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
    const compiler = join(root, "node_modules", ".bin", "tsc");
    execFileSync(compiler, [...emit, "--rootDir", ".", "--outDir", output], {
      cwd: root,
      stdio: "inherit",
    });
    const reached = new Map<string, string>();
    const visit = (module: string) => {
      if (reached.has(`${module}.d.ts`)) return;
      const text = readFileSync(join(output, `${module}.d.ts`), "utf8");
      reached.set(`${module}.d.ts`, text.replace(RELATIVE_IMPORT, '"$1.js"'));
      for (const [, path = ""] of text.matchAll(RELATIVE_IMPORT)) {
        visit(join(dirname(module), path));
      }
    };
    visit("mod");
    return reached;
  } finally {
    rmSync(output, { recursive: true, force: true });
  }
}
