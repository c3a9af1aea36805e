// Wine has no PowerShell. Loaded before a bundle, this answers Windows PowerShell's listing of
// processes from Wine's wmic. That tells no times, so all processes began at STARTED_MS, or in 1970.

const childProcess = require("node:child_process");
const fs = require("node:fs");
const process = require("node:process");

const { spawn, execFileSync } = childProcess;
const WMIC = "C:\\windows\\system32\\wbem\\wmic.exe";

childProcess.spawn = (program, args, options) => {
  const isListing = /^C:.*powershell\.exe$/.test(program) && /^Get-CimInstance/.test(args.at(-1));
  if (!isListing) return spawn(program, args, options);
  const fileTime = BigInt(Number(process.env.STARTED_MS ?? 0) - Date.UTC(1601, 0, 1)) * 10_000n;
  const rows = askWmic().matchAll(/^(\S.*?) +(\d+) +(\d+)\s*$/gm);
  const lines = [...rows].map(([, name, parent, pid]) => `${pid}|${parent}|${fileTime}|${name}|`);
  return spawn(process.execPath, ["-p", JSON.stringify(lines.join("\r\n"))], options);
};

/** It prints to a file, because a service that Wine starts meanwhile would hold a pipe open. */
function askWmic() {
  const path = `${process.env.TEMP}\\listing-${process.pid}`;
  const file = fs.openSync(path, "w");
  const options = { stdio: ["ignore", file, "ignore"], timeout: 5000 };
  execFileSync(WMIC, ["process", "get", "Name,ParentProcessId,ProcessId"], options);
  fs.closeSync(file);
  return fs.readFileSync(path, "latin1").replaceAll("\0", "");
}
