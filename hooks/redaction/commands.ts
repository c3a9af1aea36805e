// Finds the passwords that programs take by a one-letter option, by position or from a pipe.

import { findPlaces, type Place } from "./known_places.ts";
import type { Span } from "./words.ts";

/** A password as a shell word, or what follows the user in one. It is no variable and no option. */
const PASSWORD =
  /(?![\s"'$<{[-])(?:(?<=["'](?:[^\s:%"']{0,100}[:%])?)[^\r\n"']{1,200}(?=["'])|[^\s"'`]+)/.source;

/** Each row has programs, and what stands between a space and the password in their commands. */
const OPTIONS: [programs: string, before: string][] = [
  ["curl", `(?:-[A-Za-z]{0,5}[uU] ?|--(?:proxy-)?user[ =])["']?[^\\s:"']{0,100}:`],
  ["curl", `(?:-b ?|--cookie[ =])["']?(?=[^\\s="']{1,80}=)`],
  ["mysql mysqldump mysqladmin mysqlimport mariadb mariadb-dump 7z 7za unrar", `-p["']?`],
  ["mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh cypher-shell", `-p ?["']?`],
  ["login", `(?<=\\b(?:docker|podman|az|oc|cf|registry) login [^\\n]{0,400})-p ?["']?`],
  ["sshpass", `(?<=sshpass )-p ?["']?`],
  ["redis-cli valkey-cli", `-a ["']?`],
  ["sqlcmd bcp zip unzip ipmitool mosquitto_pub mosquitto_sub", `-P ?["']?`],
  ["ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami add-generic-password", `-w ["']?`],
  ["xfreerdp xfreerdp3 cmdkey", `/(?:p|pass):["']?`],
  ["useradd usermod", `-p ["']?`],
  ["openssl", `-k ["']?`],
  ["ssh-keygen", `-[NP] ["']?`],
  ["smbclient rpcclient", `-U ?["']?[^\\s%"']{1,100}%`],
  ["http https xh lftp", `(?:-[au]|--auth)[ =]["']?[^\\s:,"']{1,100}[:,]`],
  ["sqlplus expdp impdp", `(?<=(?:sqlplus|dp) (?:-\\w{1,9} )?)\\w{1,60}/`],
  ["secret", `(?<=create secret [^|;]{0,400})--from-literal[= ]["']?[\\w.-]{1,80}=["']?`],
];

/** These read a password, or a user and a password, from their input. */
const READER =
  "(?:sudo(?: -\\w{1,9}){0,3} -\\w{0,3}S|(?:sudo )?(?:smbpasswd|chpasswd|passwd|kinit|su|cryptsetup)|" +
  "[^\\n|]{0,200}--(?:password-stdin|with-token|passphrase-fd))\\b";

const PLACES: Place[] = [
  ...OPTIONS.map(([programs, before]): Place => [
    programs.replaceAll(" ", "· ") + "·",
    () => inCommand(programs, before),
  ]),
  [
    "htpasswd mosquitto_passwd",
    () =>
      pattern(
        `_?passwd(?: -\\w{1,6}){0,2} -\\w{0,4}b\\w{0,4}(?: -\\w{1,6}(?: \\d\\d?)?){0,3}(?:(?<! -\\w{0,4}n[\\w -]{0,20}) \\S{1,200})? [^\\s-]\\S{0,80} ["']?`,
      ),
  ],
  [
    "net·user _user· change_password· wpa_passphrase·",
    () =>
      pattern(
        `\\b(?:net user|rabbitmqctl (?:\\w{3,12}_user|change_password)|wpa_passphrase) \\S{1,80} ["']?(?![/*])`,
      ),
  ],
  ["<<<", () => pattern(`\\bsudo -\\w{0,3}S [^\\n<]{0,200}<<< ?["']?`)],
  [
    "sudo passwd kinit |·su cryptsetup -stdin -token -fd",
    () =>
      new RegExp(
        `(\\b(?:echo(?: -[ne]{1,2})?|yes|printf(?: ["']%s(?:\\\\n)?["'])?) ["']?(?:[\\w.-]{1,32}:)?)` +
          `(?![\\s"'$<{[%-])[^\\r\\n|"']{1,200}?(?=(?:\\\\n)?["']? ?\\| ?${READER})`,
        "g",
      ),
  ],
];

export function findInCommands(text: string): Span[] {
  return findPlaces(text, PLACES);
}

function pattern(before: string): RegExp {
  return new RegExp(`(${before})${PASSWORD}`, "g");
}

/** Matches anywhere in a shell command, which may run over several lines. */
function inCommand(programs: string, before: string): RegExp {
  // In prose, no option follows a program's name so soon.
  const program = `\\b(?:${
    programs.replaceAll(" ", "|")
  }) (?=(?:\\S{0,200} ){0,3}[-/\\\\]|\\w{1,60}/)`;
  const piece = /[^\n|;&"']|&(?!&)|(?<=\\\r?)\n|"[^"]{0,2000}"|'[^']{0,2000}'/.source;
  // The search stops at the program's next mention, so that no text is searched twice.
  return pattern(`${program}(?:(?!${program})(?:${piece})){0,400}?(?<=\\s)${before}`);
}
