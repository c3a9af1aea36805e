// Every bundle names its release in a comment. Released copies read that comment to leave newer
// bundles alone, so its form must not change.

const RELEASE_COMMENT = /^\/\/ capture (\d+\.\d+\.\d+)/m;

/** Gives the release that a bundle names, or "" if it names none. */
export function releaseIn(bundle: string): string {
  return RELEASE_COMMENT.exec(bundle)?.[1] ?? "";
}

export function isLaterRelease(release: string, other: string): boolean {
  return release.localeCompare(other, "en", { numeric: true }) > 0;
}
