// The remotes to which the person has agreed to send. A URL is agreed to, since a name can be given to another.

import { type Store, syncFiles, type Workspace } from "../../store/mod.ts";
import { shortHash } from "../../support/hash.ts";
import { type Checked, flag, oneOf, optional, shape, text, time } from "../../support/shape.ts";
import { remoteSettings } from "../connection.ts";
import { dropLedgers } from "./ledger.ts";

const FOLDER = "agreed";

export type Agreement = Checked<typeof isAgreement>;
const isAgreement = shape({
  url: text,
  label: text,
  /** Release 0.3.4 asked only about the threads of the branches that are pushed. */
  coversMerged: optional(flag),
  /** Why the latest push failed, if it did. */
  failure: optional(shape({ at: time, kind: oneOf("refused", "failed"), message: text })),
});

function fileOf(url: string): string {
  return `${FOLDER}/${shortHash(url)}.json`;
}

export function agreementOn(store: Store, url: string): Agreement | undefined {
  const agreement = syncFiles(store).read(fileOf(url));
  return isAgreement(agreement) && agreement.url === url ? agreement : undefined;
}

export function isAgreedInFull(store: Store, url: string): boolean {
  return agreementOn(store, url)?.coversMerged === true;
}

export function allAgreements(store: Store): Agreement[] {
  const files = syncFiles(store);
  return files.list(FOLDER).map((name) => files.read(`${FOLDER}/${name}`)).filter(isAgreement);
}

/** Labels each agreement as `push` takes it today. Without a remote of that URL, that is the URL. */
export function agreedRemotes(workspace: Workspace): (Agreement & { isRemote: boolean })[] {
  const agreements = allAgreements(workspace.store);
  if (agreements.length === 0) return [];
  const settings = remoteSettings(workspace);
  const remotes = settings.names.flatMap((name) => settings.resolve(name, "push"));
  return agreements.map((agreement) => {
    const label = remotes.find(({ url }) => url === agreement.url)?.label;
    return { ...agreement, label: label ?? agreement.url, isRemote: label !== undefined };
  });
}

export function agree(store: Store, { url, label }: Agreement): void {
  saveAgreement(store, { url, label, coversMerged: true });
}

export function saveAgreement(store: Store, agreement: Agreement): void {
  syncFiles(store).write(fileOf(agreement.url), agreement);
}

/** The ledgers go too, or a later agreement would restore what the person has deleted from a remote. */
export function endAgreements(store: Store): void {
  syncFiles(store).remove(FOLDER);
  dropLedgers(store);
}
