// The repository's remotes, and the address under which its user commits.

import { shortHash } from "../../support/hash.ts";

/** One repository to fetch from or push to. A remote may push to several. */
export interface Remote {
  /** What the person calls it. It holds no password. */
  label: string;
  url: string;
  /** What git is told: the remote's name if that means this URL alone, and else the URL. */
  address: string;
  /** The folder of refs under which its refs are fetched. */
  folder: string;
}

export type Direction = "fetch" | "push";

/** What git is asked, so that {@linkcode RemoteSettings} can be made from the two answers. */
export const SETTINGS_QUESTIONS = [
  ["remote", "-v"],
  [
    "config",
    "-z",
    "--get-regexp",
    "^(user\\.email|remote\\.(pushdefault|.*\\.capturesync)|branch\\..*remote)$",
  ],
] as const;

/** The setting that marks a remote for `install --sync`. It follows the remote through a rename. */
export function syncKey(name: string): string {
  return `remote.${name}.capturesync`;
}

export class RemoteSettings {
  readonly #urls: { name: string; url: string; direction: string }[];
  readonly #values: Map<string, string>;

  constructor(remotes: string, config: string) {
    this.#urls = Array.from(
      remotes.matchAll(/^(.+)\t(.+) \((fetch|push)\)/gm),
      ([, name = "", url = "", direction = ""]) => ({ name, url, direction }),
    );
    this.#values = new Map(
      config.split("\0").map((entry) => {
        const [key = "", value = ""] = entry.split("\n");
        return [key, value];
      }),
    );
  }

  get names(): string[] {
    return [...new Set(this.#urls.map(({ name }) => name))];
  }

  /** The remotes whose episodes a plain `git pull` brings. */
  get synced(): string[] {
    return this.names.filter((name) => this.#values.get(syncKey(name)) === "true");
  }

  get email(): string | undefined {
    return emailAddress(this.#values.get("user.email"));
  }

  /** Names the remote that plain `git push` or `git pull` would use on `branch`. */
  usual(direction: Direction, branch: string | null | undefined): string | undefined {
    const pushKeys = direction === "push"
      ? [`branch.${branch}.pushremote`, "remote.pushdefault"]
      : [];
    const { names } = this;
    return [...pushKeys, `branch.${branch}.remote`].map((key) => this.#values.get(key))
      .find((name) => name && name !== ".") ??
      (names.length === 1 ? names[0] : names.find((name) => name === "origin"));
  }

  /** `typed` is a remote's name, or a URL. */
  resolve(typed: string, direction: Direction): Remote[] {
    const own = this.#urls.filter(({ name }) => name === typed);
    const fetchUrl = own.find((each) => each.direction === "fetch")?.url;
    const urls = own.filter((each) => each.direction === direction).map(({ url }) => url);
    return (urls.length > 0 ? urls : [typed]).map((url) => ({
      label: urls.length > 0 ? typed : withoutCredentials(url),
      url: withoutCredentials(url),
      address: url === fetchUrl && urls.length === 1 ? typed : url,
      folder: url === fetchUrl && /^\w[\w-]*$/.test(typed)
        ? typed
        : shortHash(withoutCredentials(url)),
    }));
  }
}

/** Gives an address in the form in which it is compared, if a commit can name it. */
export function emailAddress(text: string | undefined): string | undefined {
  const address = text?.trim().toLowerCase() ?? "";
  return /^[^\s<>\p{C}]{1,200}$/u.test(address) ? address : undefined;
}

/** An HTTP address may have a token in place of the user's name. */
export function withoutCredentials(text: string): string {
  return text.replace(/\b(https?:\/\/)[^\s/]*@/gi, "$1").replace(
    /(:\/\/[^\s/:@]*):[^\s/]*@/g,
    "$1@",
  );
}
