/** `URL` alone would forgive "https:/host", a backslash for a slash, and a template's "{{host}}". */
const SHAPE = /^(?:https?|ftp):\/\/[^/?#\s\\{}]+(?:[/?#]\S*)?$/i;

/** Whether crawlers can fetch it. */
export function isAbsoluteUrl(value: string): boolean {
  if (!SHAPE.test(value)) return false;
  // Not `URL.canParse`: once optimised, Node 20's refuses hosts such as "bücher.example".
  try {
    return Boolean(new URL(value));
  } catch {
    return false;
  }
}
