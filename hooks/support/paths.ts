import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

/** Writes a path with slashes, as git and the store do. Windows takes those too. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}

/** Gives the way from `root` to `path`, with slashes. */
export function pathFrom(root: string, path: string): string {
  return withSlashes(relative(root, path));
}

/** The same, but only for a path inside `root`. On Windows the case of `root` does not matter. */
export function pathInside(root: string, path: string): string | undefined {
  const way = pathFrom(root, path);
  // There is no way to another drive, so that path stays absolute.
  return way === "" || /^\.\.(?:\/|$)/.test(way) || isAbsolute(way) ? undefined : way;
}

/** Follows the links in an absolute path, as far as it exists and can be looked at. */
export function throughLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return dirname(path) === path ? path : join(throughLinks(dirname(path)), basename(path));
  }
}
