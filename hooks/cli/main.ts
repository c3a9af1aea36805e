import { realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import process from "node:process";
import { withSignalsDeferred } from "../platform/interrupts.ts";
import { ownLaunch } from "../platform/launch.ts";
import { standardOutput } from "../platform/output.ts";
import { listProject, openWorkspace, skipIfClosed } from "../store/mod.ts";
import { Refusal } from "../install/refusal.ts";
import { mayHaveLeftovers } from "../install/sync/leftover_signs.ts";
import { BadQuestion } from "../recall/bad_question.ts";
import { errorCode, errorMessage } from "../support/errors.ts";
import { ifPresent } from "../support/files.ts";
import { formatJson } from "../support/json.ts";
import { currentRuntime, launchCommandFor, type Runtime } from "../platform/runtime.ts";
import { shellQuote } from "../platform/shell.ts";
import { visible } from "../support/text.ts";
import { allCommands } from "./all_commands.ts";
import { Arguments, suggest, UsageError } from "./arguments.ts";
import { type Command, type CommandLaunch, EXIT, type Invocation } from "./command.ts";
import { log } from "./commands/log.ts";
import { search } from "./commands/search.ts";
import { show } from "./commands/show.ts";
import { why } from "./commands/why.ts";
import { commandHelp, COMMON_FLAGS, overview } from "./help.ts";
import { moveOverFirst } from "./sharing_views.ts";
import { type Paint, paintFor } from "./terminal.ts";

/** Filled in by the bundler. */
declare const RELEASE: { version: string; digests: Record<string, string> };

/** These are asked often, so they do not wait for the code of the others to load. */
const QUESTIONS: Record<string, Command> = { log, show, search, why };

/** Runs `capture` with the launch's arguments, and gives its exit code. */
export function main(launch: CommandLaunch): Promise<number> {
  return run(launch.args, launch).catch((error) => {
    const remark = error instanceof Refusal
      ? " Nothing was written."
      : errorCode(error) === "EACCES"
      ? ". If that is in the store, `doctor` has the fix."
      : "";
    const message = errorCode(error) === "ENOSPC"
      ? "The disk is full (ENOSPC). Make room, and run the command again."
      : visible(errorMessage(error));
    launch.stderr.write(`capture: ${message}${remark}\n`);
    return error instanceof UsageError || error instanceof BadQuestion ? EXIT.usage : EXIT.failure;
  });
}

async function run(argv: string[], launch: CommandLaunch): Promise<number> {
  const paint = paintFor(launch.stdout, launch.env);
  const print = (lines: string[]) => {
    if (lines.length > 0) launch.stdout.write(lines.join("\n") + "\n");
    return EXIT.fine;
  };
  const { name, rest } = splitCommand(argv);
  if (name === undefined) {
    if (argv.includes("--version")) return print([RELEASE.version]);
    const wantsHelp = new Arguments(rest, { ...COMMON_FLAGS, version: { help: "" } }).has("help");
    print(overview(allCommands(), paint));
    return wantsHelp ? EXIT.fine : EXIT.usage;
  }
  if (name === "help") return run([...rest, "--help"], launch);
  const commands = Object.hasOwn(QUESTIONS, name) ? QUESTIONS : allCommands();
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) {
    throw new UsageError(`There is no command "${name}". ${suggest(name, Object.keys(commands))}`);
  }

  const args = new Arguments(rest, { ...command.flags, ...COMMON_FLAGS });
  if (args.has("help")) return print(commandHelp(name, command, paint));
  if (!command.operands && args.words.length > 0) {
    throw new UsageError(
      `${name} takes no "${args.words[0]}". \`capture ${name} --help\` lists its options.`,
    );
  }
  const invocation = invocationOf(args, launch, paint);
  if (command.readsHistory && mayHaveLeftovers(invocation.workspace)) {
    await moveOverFirst(invocation);
  }
  const work = () => command.run(invocation);
  const { json, lines, aside, exit = EXIT.fine } =
    await (command.defersSignals && launch.withSignalsDeferred?.(work) || work());
  if (args.has("json")) launch.stdout.write(terminalSafe(formatJson(json)));
  else print(lines);
  if (aside) launch.stderr.write(`${visible(aside)}\n`);
  if (!args.has("dry-run") && !args.has("check")) listProject(invocation.workspace);
  skipIfClosed(invocation.workspace.store);
  for (const [path, error] of invocation.workspace.store.skipped) {
    const line = `Skipped ${path}, which cannot be read (${
      errorCode(error) ?? errorMessage(error)
    }). \`doctor\` has the fix.`;
    if (name !== "doctor") launch.stderr.write(`${visible(line)}\n`);
  }
  return exit;
}

/** The command is the first word that is neither an option nor the value of `-C`. */
function splitCommand(argv: string[]): { name: string | undefined; rest: string[] } {
  const at = argv.findIndex((word, index) =>
    !word.startsWith("-") && !["-C", "--directory"].includes(argv[index - 1] ?? "")
  );
  return { name: argv[at], rest: argv.filter((_, index) => index !== at) };
}

function invocationOf(args: Arguments, launch: CommandLaunch, paint: Paint): Invocation {
  const directory = resolve(launch.cwd, ...args.all("directory"));
  if (!ifPresent(() => statSync(directory))?.isDirectory()) {
    throw new UsageError(`There is no directory ${directory}. Check the path after -C.`);
  }
  const { script, clock, env, pid, parentPid, isRunning } = launch;
  // Through npx the name is on PATH only for this one run.
  const isCommand = basename(script) === "capture" && !script.includes("node_modules");
  const programOn = (runtime: Runtime) =>
    isCommand && runtime === currentRuntime()
      ? "capture"
      : launchCommandFor(directory, realpathSync(script), runtime);
  const elsewhere = args.has("directory") ? ` -C ${shellQuote(directory)}` : "";
  const workspace = openWorkspace(directory, { clock, env, pid, parentPid, isRunning });
  return {
    launch,
    args,
    directory,
    workspace: { ...workspace, progress: (text) => void launch.stderr.write(`${visible(text)}\n`) },
    source: { directory: dirname(realpathSync(script)), digests: RELEASE.digests },
    paint,
    program: programOn(currentRuntime()),
    command: (words, runtime = currentRuntime()) =>
      `${programOn(runtime)}${visible(elsewhere)} ${words}`,
  };
}

/** Escapes the control characters that JSON leaves raw. They still parse to the same text. */
function terminalSafe(json: string): string {
  return json.replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, visible);
}

const own = ownLaunch();
if (own) {
  main({
    ...own,
    // A stream is slow to open, and few commands read.
    get stdin() {
      return process.stdin;
    },
    stdout: standardOutput("stdout"),
    stderr: standardOutput("stderr"),
    withSignalsDeferred,
  }).then((exit) => process.exitCode = exit);
}
