/** Whether crawlers can fetch it. `URL` alone would forgive "https:/host" and "https:host". */
export function isAbsoluteUrl(value: string): boolean {
  return /^(?:https?|ftp):\/\/[^/\s]\S*$/i.test(value) && URL.canParse(value);
}
