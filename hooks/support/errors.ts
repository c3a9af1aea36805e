export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Gives the system's error code, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}
