// Every pattern here runs in linear time: a repeat is either bounded, or sure to end in a match.

const MARK = "[redacted]";

/** Tokens that their issuer's prefix gives away. */
const TOKEN_SHAPES = [
  /sk-(?:ant|proj|svcacct|admin|or)-[\w-]{16,}/, // Anthropic, OpenAI, OpenRouter
  /sk-[A-Za-z0-9]{20,}/,
  /[sr]k_(?:live|test)_\w{16,}|whsec_\w{24,}/, // Stripe
  /gh[pousr]_\w{20,}|github_pat_\w{20,}/,
  /gl(?:pat|rt|dt|ptt)-[\w.-]{20,}/, // GitLab
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b/, // AWS
  /AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/, // Google
  /xox[a-z]-[\w-]{10,}|xapp-\d-[\w-]{10,}/, // Slack
  /(?:npm|hf|gsk|ntn|lin_api|shp(?:at|ca|pa|ss)|dop_v1|vc[pciark])_[A-Za-z0-9]{30,}/,
  /(?:pypi|xai|tskey|dckr_pat|figd|glsa|glc)[-_](?=[\w-]{0,40}\d)[\w+/=-]{26,}/,
  /SG\.[\w-]{16,64}\.[\w-]{16,}/, // SendGrid
  /ops_ey[\w+/=-]{40,}/, // 1Password
  /hv[sbr]\.[\w-]{24,}|dapi[0-9a-f]{32}(?:-\d)?/, // Vault, Databricks
  /eyJ[\w-]{10,2000}\.eyJ[\w.-]{10,}/, // JSON Web Token
];
const TOKENS = new RegExp(
  `(?:(?<![A-Za-z0-9])|(?<=\\\\[nt]))(?:${TOKEN_SHAPES.map((shape) => shape.source).join("|")})`,
  "g",
);

// A block whose end is missing goes as far as its base64 does.
const PRIVATE_KEY =
  /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z0-9 ]{0,50}-----|[\s\\n]{0,20}(?:[\w+/=]{16}[\w+/=\s\\]*)?)/g;

/** Secrets that what comes before them gives away. The first group is kept. */
const INTRODUCED = [
  /(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,200}(?=@[\w[])/g,
  /(hooks\.slack\.com\/[a-z]{1,12}\/)[\w/]{20,}/g,
  /(\bBearer |\bAuthorization["']?: ?["']?(?:Basic|Token) )(?=[\w.~+/-]{0,60}[\dA-Z=])[\w.~+/=-]{12,}/g,
];

const ASSIGNMENT =
  /(pass(?:word|wd|phrase)|secret|token|credentials?|(?:api|access|account|private|secret|signing|encryption)[_-]?key)(\\?["']?[ \t]{0,9}(?::=|=>|[:=])[ \t]{0,9}| is )("[^"\n]{1,400}"|'[^'\n]{1,400}'|\\?["']?[^\s"'`,;&=\\][^\s"'`,;&\\]*)/gi;

// Values that only point at a secret: variables, placeholders, calls and member paths.
const REFERENCE =
  /^(?:[$<%{[*]|\.\.\.|[A-Za-z_][\w.]{0,80}[([<]|[A-Za-z_]{1,40}\.[A-Za-z_.]{1,80}\W?$)/;

// Far cheaper to compile than the patterns, and most prompts have nothing that it finds.
const SUSPECT = /[\w+/=.-]{15}|-----|:\/\/|pass|secret|token|credential|key|bearer|basic/i;

/** Replaces whatever looks like a secret. Call it before cutting text, or a cut may hide one. */
export function redact(text: string): string {
  if (!SUSPECT.test(text)) return text;
  let clean = text.replace(PRIVATE_KEY, MARK).replace(TOKENS, MARK);
  for (const pattern of INTRODUCED) clean = clean.replace(pattern, `$1${MARK}`);
  return clean.replace(ASSIGNMENT, redactAssignment);
}

function redactAssignment(whole: string, name: string, operator: string, value: string): string {
  const [, open = "", bare = "", close = ""] = /^(\\?["']?)([^]*?)(["']?)$/.exec(value) ?? [];
  const isSecret = !REFERENCE.test(bare) && holdsSecret(name, operator, bare, open !== "");
  return isSecret ? `${name}${operator}${open}${MARK}${close}` : whole;
}

/** Tells `PASSWORD=hunter` and `token: 9f8e7d6c` from `token: string` and "the password is wrong". */
function holdsSecret(name: string, operator: string, value: string, quoted: boolean): boolean {
  const isPassword = /^pass/i.test(name);
  const hasDigits = value.length >= (isPassword ? 6 : 8) && /\d/.test(value);
  if (operator === " is ") return hasDigits && !/^token/i.test(name);
  if (hasDigits || (value.length >= 16 && (quoted || operator === "="))) return true;
  const isVariable = name === name.toUpperCase();
  return value.length >= 4 && (isVariable || isPassword) && (quoted || operator === "=");
}
