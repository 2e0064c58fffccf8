export const client = {
  urlNotHttp: '"{url}" is not an absolute http or https URL.',
  fetchTimeout: "No complete answer came within {ms:n} ms.",
  fetchPrivate:
    "Refused to go from a public site to {host}, which is at a private address (loopback, local network or reserved).",
  fetchRedirects: "More than {limit} redirects in a row.",
  fetchLocation: 'The redirect leads to no http or https URL: "{location}".',
  fetchStatus: "The server answered with status {status}.",
  fetchBrokenBody: "The body broke off or could not be unpacked: {cause}",
};
