export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Gives the system's error code, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

/** Runs `write`, and gives false if that fails because the disk is full. */
export function hasRoomTo(write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    if (/\b(?:ENOSPC|EDQUOT)\b/.test(`${errorCode(error)} ${errorMessage(error)}`)) return false;
    throw error;
  }
}

/** Gives `undefined` if `read` fails. It is for what must not stop capture, such as others' files. */
export function orUnknown<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
