import process from "node:process";

/** Gives the milliseconds since this process began. Setting the wall clock does not affect it. */
export function uptimeMs(): number {
  return process.uptime() * 1000;
}
