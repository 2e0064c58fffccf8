import { atValue, type Check, rewrite } from "../check.ts";

const ORIGIN = /^(?:(?:https?:)\/\/[^/?]*|(?:\/\/)?www\.[\w.-]+\.[a-z]{2,}(?=\/|$))/i;
const QUOTED = /^["'“‘`]([/*].*)["'”’`]$/s;
const FILE_TYPE = /^\.(?!git|svn|env|hg|ssh|aws)[a-z][a-z\d]{1,3}$/i;
/** Bare punctuation, and words for "everything" and "nothing", which no repair should turn into a folder. */
const NO_PATH = /^(?:all|none|nothing|everything|yes|no|[ -/:-@[-`{-~]*)$/i;

function pathMeantBy(value: string): { variant?: string; meant: string } {
  const origin = ORIGIN.exec(value)?.[0];
  if (origin) return { variant: "url", meant: `/${value.slice(origin.length).replace(/^\//, "")}` };
  const quoted = QUOTED.exec(value)?.[1];
  if (quoted) return { meant: quoted };
  if (/^(?:[:^]|\.{1,2})[ \t]*\//.test(value)) return { meant: value.slice(value.indexOf("/")) };
  if (value[0] === "\\") return { meant: value.replaceAll("\\", "/") };
  if (value[0] === "^") return { meant: `/${value.slice(1)}` };
  if (value.startsWith(".*")) return { variant: "anywhere", meant: `/${value.slice(1)}` };
  const isAnywhere = value.endsWith("$") || /^[?&]/.test(value) || FILE_TYPE.test(value);
  return isAnywhere ? { variant: "anywhere", meant: `/*${value}` } : { meant: `/${value}` };
}

export const pathNoSlash: Check = {
  code: "path-no-slash",
  severity: "error",
  summary: "A path starts with neither / nor *, or is a full URL, so it matches nothing.",
  fixable: true,
  yieldsTo: ["not-utf8", "invisible-character", "joined-lines", "missing-colon"],
  *run({ paths }) {
    for (const line of paths) {
      const { value } = line;
      if (value[0] === "*" || (value[0] === "/" && !value.startsWith("//www."))) continue;
      const { variant, meant } = pathMeantBy(value);
      const at = atValue(line);
      // The URL may be another host's: closing this whole site on a guess is too much.
      if (variant === "url" && /^\/\*?$/.test(meant)) yield { at, variant: "site", params: { path: value } };
      else if (NO_PATH.test(value) && value !== "?")
        yield { at, variant: "unclear", params: { path: value } };
      else yield { at, variant, params: { path: value, meant }, repair: rewrite(at, meant) };
    }
  },
};
