// Makes the one HTML file. Recorded text stands only in its JSON, which the browser does not run.

import type { PageData } from "./data.ts";

/** What the build makes of browser/. The hashes are those by which the policy allows the two texts. */
export interface PageAssets {
  script: string[];
  scriptHash: string;
  style: string[];
  styleHash: string;
}

/** Filled in by the bundler, as JSON. */
declare const PAGE_ASSETS: string;

export function documentOf(data: PageData): string {
  const { script, scriptHash, style, styleHash }: PageAssets = JSON.parse(PAGE_ASSETS);
  const policy = [
    "default-src 'none'",
    `script-src '${scriptHash}'`,
    `style-src '${styleHash}'`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ];
  // Without "<" and "&" the JSON is plain text to the browser. Chromium reads it in two thirds of
  // the time if it is ASCII, and stands in no script element.
  const json = JSON.stringify(data).replace(
    /[<&\x7f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>capture</title>
<style>${style.join("\n")}</style>
</head>
<body>
<noscript>This page needs JavaScript. It makes no request to anywhere.</noscript>
<div id="page"></div>
<div id="data" hidden>${json}</div>
<script>${script.join("\n")}</script>
</body>
</html>
`;
}
