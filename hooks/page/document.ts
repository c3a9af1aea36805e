// Makes the one HTML file. Recorded text stands only in its JSON, which the browser does not run.

import type { PageData } from "./data.ts";

/** What the build makes of browser/. The hashes are those by which the policy allows the two texts. */
export interface PageAssets {
  script: string[];
  scriptHash: string;
  style: string[];
  styleHash: string;
}

/** Filled in by the bundler. */
declare const PAGE_ASSETS: PageAssets;

export function documentOf(data: PageData): string {
  const { script, scriptHash, style, styleHash } = PAGE_ASSETS;
  const policy = [
    "default-src 'none'",
    `script-src '${scriptHash}'`,
    `style-src '${styleHash}'`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ];
  // Without a "<", no text can end the element that holds it.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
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
<script type="application/json" id="data">${json}</script>
<script>${script.join("\n")}</script>
</body>
</html>
`;
}
