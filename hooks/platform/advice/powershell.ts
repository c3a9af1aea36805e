// These keep to what Windows PowerShell 5.1 knows, which has no `&&`.

import { powerShellString as quote } from "../shell.ts";
import type { SH_ADVICE } from "./sh.ts";

/** Without `-LiteralPath`, brackets in a path would be a pattern. */
const literal = (...paths: string[]) => `-LiteralPath ${paths.map(quote).join(", ")}`;

const showDrive = (directory: string) => `(Get-Item -Force ${literal(directory)}).PSDrive`;

export const POWERSHELL_ADVICE: typeof SH_ADVICE = {
  inTurn: (commands) => commands.reduceRight((rest, command) => `${command}; if ($?) { ${rest} }`),
  setVariable: (name, value) => `$env:${name} = ${quote(value)}`,
  unsetVariable: (name) => `$env:${name} = $null`,
  putOnPath: (directory) => `$env:PATH = ${quote(`${directory};`)} + $env:PATH`,
  edit: (path) => `notepad ${quote(path)}`,
  print: (paths) => `Get-Content ${literal(...paths)}`,
  remove: (paths) => `${paths.map(quote).join(", ")} | ForEach-Object { [IO.File]::Delete($_) }`,
  rename: (from, to) => `Move-Item -Force ${literal(from)} -Destination ${quote(to)}`,
  moveAside: (paths, prefix) =>
    `Move-Item -Force ${literal(...paths)} -Destination ` +
    `([IO.Directory]::CreateDirectory(${quote(`${prefix}.`)} + (Get-Random)).FullName)`,
  makeWritable: (directory) =>
    `Get-ChildItem -Force -Recurse -File ${literal(directory)} | ` +
    "ForEach-Object { $_.IsReadOnly = $false }",
  showFreeSpace: showDrive,
  showMount: showDrive,
  showPermissions: (directory) => `icacls ${quote(directory)}`,
};
