// English, which the other languages follow. Each table is an export of its own, so that a bundle takes
// only those that it uses.

export const errors = {
  notInput: "A robots.txt must be given as a string or a Uint8Array, not as {type}.",
  fileTooLarge: "This robots.txt is larger than the limit of 10 MiB.",
  urlTooLarge: "This URL is longer than the limit of 64 KiB: {url}",
  urlNotAbsolute: '"{url}" is neither an absolute URL nor a path that starts with "/".',
  agentEmpty: 'Name a crawler, such as "Googlebot", or pass "*" for one that the file does not name.',
  agentShape:
    'A crawler is a name, a User-Agent header, or an object such as { tokens: ["ExampleBot"], dialect: "rfc" }.',
  agentDialect: 'Unknown dialect "{dialect}": use "rfc" or "google".',
  agentList: '"agents" must be a list of at least one crawler.',
  expectationsEmpty:
    "The expectations state nothing: they need a User-agent line with an Allow or Disallow path below it.",
  expectationUnreadable:
    'Line {line} of the expectations would go unchecked: "{text}". Only User-agent, Allow, Disallow and Ignore lines can be proved.',
  expectationVersion:
    'Line {line} of the expectations asks for format version "{text}", and this robotsmith reads only version 1.',
  expectationNoAgent: "Line {line} of the expectations is for no crawler: put a User-agent name above it.",
  expectationAgentList: 'Line {line} of the expectations must name exactly one crawler, not "{text}".',
  expectationNoMatch:
    'Line {line} of the expectations states nothing, because no URL matches "{text}". A path starts with "/" or "*".',
};

/** Why a config is refused. `{at}` is the place in it, such as `groups[0].allow`. */
export const configErrors = {
  configNotObject: "{at} must be an object, not {found}.",
  configNotText: "{at} must be a string, not {found}.",
  configNotBoolean: "{at} must be true or false, not {found}.",
  configNotSeconds: "{at} must be a number of seconds, zero or more, not {found}.",
  configPromise: "The config is a promise. Await it, and pass what it gives.",
  configKeyLikely: 'Unknown key "{key}" in {at}. Did you mean "{likely}"?',
  configKeyUnknown: 'Unknown key "{key}" in {at}. The keys are: {known}.',
  configKeyOfGroup: '"{key}" belongs in a group: groups: [{ userAgent: "*", {key}: … }].',
  configKeyOfFile: '"{key}" in {at} holds for the whole file: move it to the top of the config.',
  configPresetLikely: 'Unknown preset "{name}". Did you mean "{likely}"?',
  configPresetUnknown: 'Unknown preset "{name}". The presets are: {known}.',
  configPresetsClash:
    'The presets "block-all" and "{name}" contradict each other: one closes the whole site, and the other leaves it open. Choose one.',
  configVersion: "{at} is {found}, and this robotsmith reads only configs of version 1.",
  configBlockAllUndone:
    'The preset "block-all" contradicts the group that allows "/" to "*": Allow wins a tie, so the whole site would be open. Remove one of them.',
  configSiteClosed:
    'This file closes the whole site, which contradicts the preset "{name}". Remove "Disallow: /" first, or start from the preset.',
  configNoAgent: '{at} has no user-agent. Set userAgent to a crawler\'s name, or to "*" for all crawlers.',
  configAgentList: '{at} must name one crawler, not "{value}". Give several as a list.',
  configLineBreak: "{at} holds a line break, which would start a new line in the file.",
  configCutsLine: '{at} holds "#" or a control character, which would cut its line short.',
  configEmpty: "{at} is empty.",
  configPathStart: '{at} would match no URL: "{value}" must start with "/" or "*". Did you mean "{likely}"?',
  configNotAddress: '{at} must be a full address such as "https://example.com/", not "{value}".',
  configSitemapRelative:
    '{at} must be a full address, not "{value}". Write it out, or set site: "https://example.com" to have it completed.',
  configLineName: '"{key}" in {at} cannot name a line: use letters, digits and "-".',
  configLineReserved:
    'Crawlers would read "{key}" in {at} as a standard line. Use the key "{likely}" for that.',
  configTooLarge: "This config makes a robots.txt larger than the limit of 10 MiB.",
};

/** A preset's words are `NAME.title`, `NAME.description`, `NAME.install` and the notes that it lists. */
export const presetWords = {
  "allow-all.title": "Allow all",
  "allow-all.description": "Every crawler may fetch every page.",

  "block-all.title": "Block all",
  "block-all.description": "Closes the whole site, as for a test or staging copy.",
  "note.ignoreWildcard":
    "The ad crawlers that ignore * ({adCrawlers}) are still let in. To keep them out, name them.",
  "note.notProtection":
    "This is a request, not a lock, and a blocked address can still be listed in search results. Put a private site behind a password.",

  "block-ai.title": "Block AI bots",
  "block-ai.description":
    "Closes the site to AI training, AI search and AI assistants. Ordinary search engines stay allowed.",
  "block-ai-training.title": "Block AI training",
  "block-ai-training.description":
    "Closes the site to crawlers that collect training data. It stays in AI search and in ordinary search.",
  "note.extendedNames":
    "Google-Extended and Applebot-Extended are switches for AI use, not crawlers. Blocking them leaves Google's and Apple's search untouched.",
  "note.mayNotObey": "Some AI bots do not always obey robots.txt. Only your server or CDN can stop those.",
  "note.revised": "The list of crawlers was last revised on {revised}.",

  "block-seo-tools.title": "Block SEO tools",
  "block-seo-tools.description":
    "Closes the site to backlink and audit crawlers. Search engines stay allowed.",
  "note.ownAudits": "This also stops audits that you run yourself. Take the tool that you use off the list.",

  "any.install": "Put the file at the top of your site, so that it is served at /robots.txt.",

  "wordpress.title": "WordPress",
  "wordpress.description": "Closes the admin area. Themes, plugins and uploads stay open.",
  "wordpress.install":
    "Upload the file to the folder that holds wp-config.php, at the top of your site. It replaces the one that WordPress generates, with whatever plugins add to that.",
  "note.wordpressSitemap":
    "WordPress serves its sitemap at /wp-sitemap.xml; with Yoast SEO it is /sitemap_index.xml.",

  "woocommerce.title": "WooCommerce",
  "woocommerce.description": "The WordPress rules, and it closes add-to-cart links, logs and paid downloads.",
  "note.woocommerceCart":
    "The cart, checkout and account pages stay open, as in WooCommerce's own file. Their addresses differ from shop to shop.",

  "blogger.title": "Blogger",
  "blogger.description": "Closes search results. Label pages stay open, and AdSense may read everything.",
  "blogger.install":
    "In Settings, under Crawlers and indexing, turn on the custom robots.txt and paste the text.",

  "shopify.title": "Shopify",
  "shopify.description": "Closes the cart, checkout, accounts, and sorted or filtered copies of collections.",
  "shopify.install":
    "Shopify takes no upload. In the theme's code editor, add templates/robots.txt.liquid and paste the text.",
  "note.shopifyDefaults":
    "Shopify revises its own rules from time to time, and pasted text misses those changes. To keep them, leave the template's loop over robots.default_groups in place and add only your own lines.",

  "magento.title": "Magento",
  "magento.description":
    "Closes checkout, accounts, system folders and filtered listings. Page numbers, styles and images stay open.",
  "magento.install":
    "Open Content > Design > Configuration, edit Global, and paste the text into the custom instructions under Search Engine Robots. A robots.txt file on the server takes precedence over that.",

  "prestashop.title": "PrestaShop",
  "prestashop.description":
    "Closes system folders, cart and account pages, and sorted listings. Modules' styles, scripts and images stay open.",
  "prestashop.install":
    "Replace robots.txt in the shop's top folder. The button that generates it, under Shop Parameters > Traffic & SEO, overwrites your file.",
  "note.prestashopFriendlyUrls":
    "With friendly URLs, the cart and account pages have an address in each language. Add a rule for each.",

  "drupal.title": "Drupal",
  "drupal.description":
    "Closes administration, sign-in, search and core files. Styles, scripts and images stay open.",
  "drupal.install":
    'Replace robots.txt in the web root. Composer would restore the old one, so set "[web-root]/robots.txt" to false under extra.drupal-scaffold.file-mapping in composer.json.',

  "joomla.title": "Joomla",
  "joomla.description": "Closes administration and system folders. Extensions' styles and scripts stay open.",
  "joomla.install":
    "Replace robots.txt in the site's top folder. If Joomla lives in a subfolder, put the file at the top of the host and start every path with that folder.",

  "ghost.title": "Ghost",
  "ghost.description": "Closes the admin area, email copies, tracked links and internal endpoints.",
  "ghost.install": "Put the file in the top folder of the active theme, and upload the theme again.",

  "mediawiki.title": "MediaWiki",
  "mediawiki.description":
    "Closes edit forms, histories and special pages. Articles, styles and images stay open.",
  "mediawiki.install": "Put the file in the web root of the domain, not in the wiki's folder.",
  "note.mediawikiLayout":
    "The rules are for articles under /wiki/ and scripts under /w/. In a wiki of another language, add its own word for Special.",

  "nextjs.title": "Next.js",
  "nextjs.description": "Leaves everything open: Next.js has nothing that needs blocking.",
  "nextjs.install": "Save the file as app/robots.txt, or as public/robots.txt with the Pages Router.",
  "note.nextjsAssets":
    "Keep /_next/ open, since pages need it to render. A rule such as /*? blocks those files too where the host adds a query to them.",
};

/** Why a URL list cannot be read, why one of its rows cannot, and what a reader of the results should know. */
export const audit = {
  listZip:
    "This is a ZIP archive or a spreadsheet workbook. Unpack the archive, or save the sheet as CSV, and use that file.",
  listBinary: "This is not a text file. A URL list is plain text, CSV, XML or an access log, gzipped or not.",
  listGzipDamaged: "This gzip file is damaged or cut short.",
  listHtml: "This is an HTML page, not a sitemap or a URL list.",
  listXmlUnknown: "This XML file is not a sitemap, a sitemap index or a feed: its root element is <{root}>.",
  listXmlEntities: "This XML file declares entities of its own, which no sitemap needs, so it was not read.",
  listXmlDamaged: "This XML file is too damaged to be read past line {line}.",
  listEndless: "This file runs on for more than 50 MiB without a line that could be read.",
  listEmpty: "No URL was found in this file.",
  sitemapTooLarge: "This sitemap is larger than the limit of 50 MiB unpacked.",
  columnAmbiguous: "Several columns hold URLs: {candidates}.",
  columnUnknown: 'There is no column "{column}". The columns are: {candidates}.',
  columnNotTable: 'This file is not a table, so it has no column "{column}".',

  rowNotUrl: '"{text}" is not a URL.',
  rowUrlTooLong: 'The URL "{text}" is longer than the limit of 64 KiB.',
  rowNoUrl: 'The URL is missing from "{text}".',
  rowQuotes: 'A quotation mark is out of place in "{text}".',
  rowNotLog: '"{text}" is not a line of an access log.',
  rowNotRequest: 'The request "{text}" asks for no URL.',
  rowXmlCut: "The XML ends before its root element is closed, so URLs may be missing.",

  noticeOrigins:
    "The URLs belong to several sites ({origins}), but a robots.txt covers one protocol, host and port. All were judged by the same file.",
  noticeEncoding:
    "The file is not UTF-8, so its other characters were read as Windows-1252. Save it as UTF-8 if that is wrong.",
  noticeHeading: {
    one: 'Skipped line {line} as a heading: "{text}".',
    other: 'Skipped {count:n} lines as headings, from line {line} on: "{text}".',
  },
  noticeDelimiter: 'Every line holds a "{delimiter}", which was read as a part of the URL.',
  noticeExtraCells: {
    one: "Line {line} has more cells than the header. If its URL holds an unquoted separator, it was cut there.",
    other:
      "{count:n} rows have more cells than the header, the first at line {line}. A URL that holds an unquoted separator was cut there.",
  },
  noticeXmlMalformed:
    "The XML is not well-formed at line {line}. It was read, but search engines may refuse it.",
};

export const client = {
  urlNotHttp: '"{url}" is not an absolute http or https URL.',
  optionsNotObject: "The options of {function} must be an object.",
  optionUnknown: 'Unknown option "{option}" of {function}. Its options are: {known}.',
  optionUserAgent:
    '"userAgent" must be the User-Agent header of your crawler, in printable ASCII, such as "ExampleBot/1.0".',
  optionNumber: '"{option}" must be a number from {min:n} to {max:n}.',
  optionInteger: '"{option}" must be a whole number from {min:n} to {max:n}.',
  optionBoolean: '"{option}" must be true or false.',
  optionFunction: '"{option}" must be a function.',
  optionString: '"{option}" must be a string.',
  optionStore: '"store" must be what redisStore(redis) returns.',
  optionDelays: '"defaultCrawlDelay" must not be greater than "maxCrawlDelay".',
  optionSignal: "The second argument must be { signal }, with an AbortSignal.",
  redisClient: 'redisStore needs a client of the package "redis" or "@redis/client".',
  redisNotReady: "The Redis client is not connected.",
  redisTimeout: "Redis gave no answer within {ms:n} ms.",
  fetchTimeout: "No complete answer came within {ms:n} ms.",
  fetchPrivate:
    "Refused to go from a public site to {host}, which is at a private address (loopback, local network or reserved).",
  fetchRedirects: "More than {limit} redirects in a row.",
  fetchLocation: 'The redirect leads to no http or https URL: "{location}".',
  fetchStatus: "The server answered with status {status}.",
  fetchBrokenBody: "The body broke off or could not be unpacked: {cause}",
};

/** A key is a finding's code, or its code, a dot and the `variant` among its parameters. */
export const findings = {
  "not-text":
    "This is a {format} file, not plain text, so crawlers will not read your rules from it. Save and serve the robots.txt as plain text in UTF-8.",
  "html-file":
    "This is a web page, not a robots.txt, so crawlers find no rules and may fetch everything. Make the server answer /robots.txt with a plain text file.",
  "html-file.with-rules":
    "This is a web page, not a robots.txt, yet crawlers obey whatever looks like a rule in it, such as line {ruleLine}, tags and all. Make the server answer /robots.txt with a plain text file.",
  "html-file.fragment":
    "HTML is mixed into this file. Crawlers skip those lines, along with any rule that follows a tag on the same line. Remove the HTML, or stop the server from adding it.",
  "not-utf8":
    "This line holds a byte that is not UTF-8, so crawlers do not see the letter that you see, and the line misses the URLs that have it. Save the file as UTF-8.",
  "not-utf8.comment":
    "This comment holds bytes that are not UTF-8. Crawlers skip comments, but an accented letter in a rule would be misread. Save the file as UTF-8.",
  "not-utf8.space":
    "This line holds a no-break space in an old encoding. Crawlers take it for text, so the line does not say what it seems to. Type an ordinary space.",
  "not-utf8.replaced":
    "A letter here was lost when the file was read in the wrong encoding, so the line misses the URLs that have it. Type the letter again and save the file as UTF-8.",
  "not-utf8.utf16":
    "This file is saved as UTF-16, so Google finds no rules in it and may fetch everything. Save it as UTF-8.",
  "not-utf8.wide":
    "This file seems to be UTF-16 or UTF-32 taken for UTF-8, so crawlers find no rules in it and may fetch everything. Save it as UTF-8.",
  "file-too-large":
    "This file has {bytes:n} bytes, and Google reads only the first {limit:n} (500 KiB): it stops in this line and ignores the rest. Remove dead rules, or replace lists of URLs with patterns.",
  "file-too-large.harmless":
    "This file has {bytes:n} bytes, and Google reads only the first {limit:n} (500 KiB). Nothing but comments is lost yet, but a rule added at the end would be. Shorten the file.",
  "line-too-long":
    "Google reads only the first {limit:n} bytes of a line, so it obeys a shortened version of this one. Shorten the line.",
  "invisible-character":
    "This line holds the invisible character {character}. Crawlers take it for text, so the line does not say what it seems to. Delete it, or type an ordinary space.",
  "invisible-character.alone":
    "This line looks empty but holds the invisible character {character}, which would spoil a rule typed here. Delete it.",
  "invisible-character.nul":
    "This line holds a NUL character, and crawlers ignore everything after it. Delete it.",
  "joined-lines":
    'Crawlers read one directive per line, so "{lost}" is lost and becomes part of the value before it. Put each directive on a line of its own.',
  "missing-colon":
    'The colon after "{key}" is missing. Google forgives that, but other crawlers may skip the line. Add the colon.',
  "missing-colon.unread":
    'The colon after "{key}" is missing, so crawlers skip or misread this line. Add the colon.',
  "key-typo": 'Crawlers do not know "{key}", so they skip this line. Write "{meant}".',
  "key-typo.agent":
    'Crawlers do not know "{key}", so no group starts here, and the rules below go to the group above or to nobody. Write "{meant}".',
  "key-typo.tolerated":
    'Only forgiving crawlers read "{key}" as "{meant}"; others skip this line. Write "{meant}".',
  "unknown-key":
    'Crawlers do not know "{key}", so they skip this line. Correct it, or make it a comment with "#".',
  "unknown-key.page":
    '"{key}" has no effect in robots.txt. Put it in a robots meta tag or an X-Robots-Tag header of the pages, and let crawlers fetch them.',
  "unknown-key.extension":
    'The major crawlers skip "{key}" lines. Keep them only for a tool that you know to read them.',
  "unreadable-line":
    'Crawlers skip "{text}", because it is not of the form "Key: value". Correct it, or make it a comment with "#".',
  "unreadable-line.path":
    'Crawlers skip "{text}", because a path needs "Disallow:" or "Allow:" before it on the same line. Add the key.',
  "unreadable-line.sitemap":
    'Crawlers skip this address, because it has no key. Put "Sitemap:" before it on the same line.',
  "no-user-agent": {
    one: 'No crawler obeys this line, because no User-agent line comes before it. Put "User-agent: *" or a crawler\'s name above it.',
    other:
      'No crawler obeys the {count:n} lines that start here, because no User-agent line comes before them. Put "User-agent: *" or a crawler\'s name above them.',
  },
  "no-user-agent.empty":
    'This group names no crawler, so nobody obeys its rules. Write a crawler\'s name, or "*" for all.',
  "agent-list":
    "A User-agent line names one crawler, so this group does not apply to {skipped}. Give each a User-agent line of its own.",
  "agent-typo":
    'No known crawler is called "{name}", and {meant} does not take this group. If you mean that crawler, write "{meant}".',
  "agent-typo.cut":
    'Google reads a name only up to its first blank, digit or dot, so it takes "{name}" for {agent} and applies this group to that crawler. If you mean {meant}, write exactly that.',
  "agent-typo.spare":
    'No known crawler is called "{name}". {meant} obeys only the lines under its own name, so move there whatever is meant for it.',
  "agent-not-token.after-star":
    'Google reads "{value}" as "*", so this group applies to every crawler without its own, while others may skip it. Write "*" alone, or one name.',
  "agent-not-token.star":
    'A "*" inside a name is no wildcard, so "{value}" does not cover crawlers with similar names. Name each one on a line of its own.',
  "agent-not-token.known-star":
    'A "*" inside a name is no wildcard: this line speaks only to {meant}, and strict readers skip it. Write "{meant}".',
  "agent-not-token.header":
    'Crawlers look for their short name, not for a whole User-Agent header, so this line is unlikely to reach anyone. Write the name alone, such as "ExampleBot".',
  "agent-not-token.known-header":
    '{meant} looks for its short name, not for its whole User-Agent header, so it does not take this group. Write "{meant}".',
  "agent-not-token.quoted":
    "The quotation marks count as part of the name, so no crawler takes this group. Remove them.",
  "agent-repeated":
    '"{agent}" already has a group at line {firstLine}. Google merges the two, but other crawlers may read only the first. Put the rules in one group.',
  "agent-repeated.same":
    '"{agent}" is already shut out by the group at line {firstLine}, so this line adds nothing. You can remove it.',
  "agent-retired": "{agent} no longer crawls, so rules for it have no effect. You can remove this line.",
  "agent-retired.replaced":
    '{agent} is a retired name, and {successor} may not go on obeying it. Add "User-agent: {successor}" if the rules are meant for that crawler.',
  "agent-may-ignore":
    "{agent} does not always obey robots.txt, so these rules may not keep it out. To be sure, block it on the server or in the firewall.",
  "agent-may-ignore.never":
    "{agent} does not obey robots.txt, so these rules will not keep it out. Block it on the server or in the firewall.",
  "shared-group":
    'Line {ruleLine} also blocks {agent} (from {example}, for one), because only an Allow or Disallow line ends a group: a blank line, Crawl-delay or Sitemap does not. To keep the groups apart, add an empty "Disallow:" after line {lastLine}.',
  "shared-group.wildcard":
    'Line {ruleLine} also blocks {agent} and every other crawler without a group of its own (from {example}, for one), because only an Allow or Disallow line ends a group: a blank line, Crawl-delay or Sitemap does not. Add an empty "Disallow:" after line {lastLine}.',
  "lost-rules": {
    one: '{agent} has a group of its own, so it ignores the "*" group and may fetch {example}, which line {ruleLine} closes to others. Repeat that rule here if it should apply.',
    other:
      '{agent} has a group of its own, so it ignores the "*" group and is free of {count:n} of its rules: it may fetch {example}, which line {ruleLine} closes to others. Repeat here those that should apply.',
  },
  "blocks-everything":
    "This closes the whole site to every crawler without a group of its own, including {agents}, so its pages will fade from search results. Unless the site is meant to be hidden, remove or narrow the rule.",
  "blocks-everything.named":
    "This closes the whole site to {agents}, so its pages will fade from those search results. Unless that is the aim, remove or narrow the rule.",
  "blocks-everything.others":
    "This closes the whole site to every crawler that the file does not name, smaller search engines and link previews included. Give a group to each one that you want to let in.",
  "blocks-assets":
    "This keeps Googlebot from styles or scripts such as {example}. If your pages need them, Google sees those pages broken and may rank them lower. Remove the rule, or allow those files.",
  "path-list":
    "A rule takes one path, so crawlers read these {count:n} as a single long one, and none of them is covered. Give each path a line of its own.",
  "path-no-slash":
    'This rule matches nothing, because the path of every URL starts with "/". Write "{meant}".',
  "path-no-slash.anywhere":
    'This rule matches nothing, because rules are compared from the first "/" of a URL. To match it further on, write "{meant}".',
  "path-no-slash.url":
    'This rule matches nothing, because it takes a path, not a full URL. Write "{meant}", in the robots.txt of that host.',
  "path-no-slash.site":
    'This rule matches nothing, because it takes a path, not a full URL. For a whole site write "/", in the robots.txt of that host.',
  "path-no-slash.unclear":
    'This rule matches nothing, because "{path}" is not a path. Write "/" for the whole site, a path that starts with "/", or nothing at all.',
  "path-space": 'URLs hold no blanks, so for Google this rule matches nothing. Write "{meant}".',
  "path-space.stray":
    'URLs hold no blanks, so for Google this rule matches nothing. Remove the blank, write it as "%20" if the URL has one, or put "#" before a remark.',
  "path-non-ascii":
    'Google encodes the non-ASCII characters of this path, but some crawlers, Yandex among them, need that done for them. Write "{meant}".',
  "path-non-ascii.garbled":
    '"{garbled}" looks like one letter that was saved in the wrong encoding, so this rule misses the URLs that have it. Type the letter again and save the file as UTF-8.',
  "path-regex":
    'Rules are not regular expressions: crawlers look for the very text "{syntax}", so this one misses the URLs that it is meant for. Use only "*" for any text and a final "$" for the end.',
  "path-regex.dot-star":
    'In a rule, ".*" means a real dot and then any text, so URLs without that dot are not covered. For any text, write "*" alone.',
  "path-inner-dollar":
    'A "$" marks the end of the URL only as the last character of a rule; here it matches only URLs with a dollar sign in them. If you mean the end, move it there.',
  "path-hash":
    'A "#" starts a comment, so this rule covers everything that starts with "{path}". Crawlers never send the part of a URL after "#", so no rule can single it out: remove the rule, or put a blank before a real comment.',
  "path-hash.site":
    'A "#" starts a comment, so this rule reads "{path}" and closes the whole site. Crawlers never send the part of a URL after "#", so no rule can single it out: remove the rule.',
  "path-escape":
    '"{text}" is not a percent-escape, so this rule matches only URLs with the same flaw. Write a percent sign as "%25".',
  "path-escape.entity":
    '"&amp;" is how HTML writes "&". Crawlers take it letter for letter, so this rule misses the real URLs. Write "{meant}".',
  "read-differently.open":
    "Google may fetch {example} while crawlers that follow RFC 9309 may not, because Google compares this path exactly as it is spelt. Add the rule in each spelling that your links use.",
  "read-differently.closed":
    "Google may not fetch {example} while crawlers that follow RFC 9309 may, because Google compares this path exactly as it is spelt. Add the rule in each spelling that your links use.",
  "read-differently.index-page":
    'Google takes an allowed index page to open its folder too, so it may fetch {example} while other crawlers may not. To open it to all, add "Allow: {example}$".',
  "rule-conflict":
    '"{path}" is disallowed here and allowed on line {allowLine}. Allow wins a tie, so this line blocks nothing. Remove the one that you do not mean.',
  "dead-rule.duplicate": "This rule repeats line {otherLine}, so it changes nothing. You can remove it.",
  "dead-rule.covered":
    "This rule changes nothing, because line {otherLine} already gives its URLs the same verdict. You can remove it.",
  "dead-rule.overruled":
    "This rule never takes effect, because line {otherLine} wins on its URLs: the longer path wins, and Allow wins a tie. Make this path the longer one, or remove the rule.",
  "dead-rule.needless": "This Allow changes nothing, because no rule blocks its URLs. You can remove it.",
  "dead-rule.unmatchable":
    "This rule changes nothing, because it matches no URL that it could decide. Correct the path, or remove the rule.",
  "exposes-secret":
    'Anyone can read robots.txt, so this line points to "{path}" and protects nothing. Take the file off the server or put it behind a login, then remove the line.',
  "sitemap-invalid":
    'Crawlers skip this sitemap, because "{value}" is not a valid URL. Write its full address, such as https://example.com/sitemap.xml.',
  "sitemap-invalid.relative":
    'Crawlers may skip this sitemap, because "{value}" lacks the protocol and host. Write its full address, such as https://example.com/sitemap.xml.',
  "sitemap-invalid.list":
    "A Sitemap line takes one URL, so crawlers find none of these. Give each a Sitemap line of its own.",
  "sitemap-invalid.empty":
    "This Sitemap line names no sitemap. Add its full address on the same line, or remove the line.",
  "sitemap-blocked":
    "Line {ruleLine} keeps {agent} from {path}, so it cannot read this sitemap if that is on the same host. Allow the sitemap with a longer rule, or move it.",
  "crawl-delay-invalid":
    'Crawlers ignore this Crawl-delay, because "{value}" is not a plain number. Write seconds, such as 10 or 0.5.',
  "crawl-delay-invalid.second":
    "Line {firstLine} already sets another Crawl-delay, and crawlers differ on which one counts. Keep one.",
  "crawl-delay-ignored":
    "{agent} ignores Crawl-delay, so this line does not slow it down. Use its operator's tools, or limit its rate on the server.",
  "crawl-delay-ignored.google":
    "{agent} ignores Crawl-delay, as all of Google's crawlers do. Google slows down when the server answers 429 or 503, so use those in an emergency.",
  "crawl-delay-ignored.wildcard":
    "Google ignores Crawl-delay, though Bing and some others obey it. If this line is meant for Google, have the server answer 429 or 503 when it is overloaded.",
  "crawl-delay-long": {
    one: "With {seconds:n} seconds between requests, a crawler that obeys gets at most {count:n} page a day, so changes reach search results late. Use 30 seconds or less.",
    other:
      "With {seconds:n} seconds between requests, a crawler that obeys gets at most {count:n} pages a day, so changes reach search results late. Use 30 seconds or less.",
  },
  noindex: {
    one: "Search engines ignore Noindex in robots.txt, so these pages can still be listed. Use a noindex robots meta tag or X-Robots-Tag header, and let crawlers fetch the pages to see it: Disallow does not keep a URL out of the index.",
    other:
      "Search engines ignore this file's {count:n} Noindex lines, so those pages can still be listed. Use a noindex robots meta tag or X-Robots-Tag header, and let crawlers fetch the pages to see it: Disallow does not keep a URL out of the index.",
  },
  "host-obsolete":
    "Host is obsolete: only Yandex read it, until 2018. Redirect the other hosts to your main one with status 301, and remove the line.",
  "extension-invalid.content-signal":
    'Crawlers may ignore this Content-Signal. Write a list such as "search=yes, ai-input=yes, ai-train=no", with "yes" or "no" for each of these.',
  "extension-invalid.content-usage":
    'Crawlers may ignore this Content-Usage. Write a list in lower case such as "train-ai=n, search=y", with "y" or "n" for each, after a path if you need one.',
  "extension-invalid.license":
    "Crawlers cannot fetch this licence. Write its full address, such as https://example.com/license.xml.",
  "extension-invalid.clean-param":
    'Yandex may ignore this Clean-param. Write parameter names joined by "&", then a path if you need one, such as "ref&sid /shop/", in at most 500 characters.',
  "extension-invalid.request-rate":
    'Crawlers may ignore this Request-rate. Write pages per time, such as "1/10s", then hours in UTC if you need them, such as "1800-1900".',
  "extension-invalid.visit-time":
    'Crawlers may ignore this Visit-time. Write a range of hours in UTC, such as "0400-0845".',
  "bad-suppression":
    "This comment silences nothing. Write robotsmith-disable-line, robotsmith-disable-next-line or robotsmith-disable-file, then the codes of the checks.",
  "bad-suppression.code":
    'No check has the code "{code}", so this comment does not silence it. Copy the code from the finding, and put "--" before a reason.',
  "bad-suppression.unused":
    "This comment silences something that is not found here, and could hide a later mistake. Remove what is no longer needed.",
  "more-findings": {
    one: "There is {count:n} more {code} finding, which is not listed. Repair the listed ones, then check again.",
    other:
      "There are {count:n} more {code} findings, which are not listed. Repair the listed ones, then check again.",
  },
  unchecked:
    "This file is too large or too intricate to check in full, so these checks may have missed something: {codes}. Use fewer rules or fewer wildcards.",
  "unchecked.fixes":
    "This file is too large or too intricate to prove every fix harmless, so some are marked unsafe without proof. Apply the others, then check again.",
  "unchecked.lines":
    "Only the first {limit:n} lines were checked, as if the file ended there, and no fix was proved harmless. Shorten the file.",
};

/** Keyed like `findings`. A variant without a title of its own takes its code's. */
export const fixTitles = {
  "not-utf8": "Convert the file to UTF-8",
  "not-utf8.space": "Change to an ordinary space",
  "invisible-character": "Remove the invisible characters",
  "joined-lines": "Put each directive on its own line",
  "missing-colon": "Add the colon",
  "key-typo": 'Change to "{meant}"',
  "unreadable-line": "Make it a comment",
  "unreadable-line.sitemap": "Make it a Sitemap line",
  "no-user-agent": 'Add "User-agent: *" above',
  "agent-list": "Give each crawler its own line",
  "agent-typo": 'Change to "{meant}"',
  "agent-not-token": 'Change to "{meant}"',
  "shared-group": 'End the group with an empty "Disallow:"',
  "lost-rules": 'Copy the rules of "*" into this group',
  "path-list": "Give each path its own line",
  "path-no-slash": 'Change to "{meant}"',
  "path-space": 'Change to "{meant}"',
  "path-non-ascii": "Percent-encode the path",
  "path-regex": 'Change to "{meant}"',
  "path-inner-dollar": 'Change to "{meant}"',
  "path-escape": 'Change to "{meant}"',
  "dead-rule": "Remove the duplicate",
  "sitemap-invalid": 'Change to "{meant}"',
  "sitemap-invalid.list": "Give each sitemap its own line",
  "crawl-delay-invalid": 'Change to "{meant}"',
};

/**
 * The page's own words. Text in `backticks` is shown as code. Allow, Disallow, User-agent, Crawl-delay,
 * Sitemap and Content-Signal are keys of the file, and stay as they are in every language.
 */
export const page = {
  documentTitle: "robotsmith: write, check and test a robots.txt",
  // The four tabs must fit side by side on a phone.
  "view.write": "Write",
  "view.crawlers": "Crawlers",
  "view.test": "Test",
  "view.guide": "Guide",
  "title.write": "Write your robots.txt",
  "intro.write": "Pick a preset or import the file you have. Every line is checked as you type.",
  "title.crawlers": "Choose who may crawl",
  "intro.crawlers":
    "Each switch shows what your file says now. Turn one off to close the site to those crawlers.",
  "title.test": "Test your URLs",
  "intro.test": "See who may fetch a page, which line decides, and how to change it.",
  "title.guide": "How robots.txt works",
  "intro.guide": "A short guide. Every table is worked out live, and every example opens in the tester.",
  language: "Language",
  toggleTheme: "Switch between light and dark",
  privacy: "Nothing leaves your browser. Your work is kept on this device only.",
  clearWork: "Clear saved work",
  workCleared: "Your work has been cleared from this browser.",
  unsaved:
    "This browser's storage is blocked or full, so your work will not survive a reload. Download it first.",
  close: "Close",
  cancel: "Cancel",
  dismiss: "Dismiss",
  restore: "Restore previous file",
  working: "Working…",
  nothingFound: "Nothing matches your search.",
  unexpectedError: "That did not work: {detail}",
  line: "Line {line}",
  allowed: "Allowed",
  blocked: "Blocked",

  // Presets
  startFrom: "Start from",
  morePresets: "More presets",
  allPresets: "All presets",
  "presetKind.platform": "For a platform",
  "presetKind.crawlers": "Keep some crawlers out",
  "presetKind.site": "The whole site",
  usePreset: "Use",
  addPreset: "Add to my file",
  addInstead: "Add it to my file instead",
  presetReplaced: '"{preset}" has replaced your file.',
  presetAdded: '"{preset}" has been added to your file.',
  presetAlreadyIn: 'Your file already does all that "{preset}" does.',
  presetsClash:
    '"{blockAll}" and "{other}" contradict each other: one closes the whole site, and the other leaves it open to search engines. The file now follows "{chosen}" alone.',
  howToInstall: "To install it:",
  nameAdCrawlers: "Name them and block them too",

  // The form
  group: "Group {number}",
  addGroup: "Add user-agent group",
  removeGroup: "Remove group",
  noGroups: "This file has no groups, so every crawler may fetch everything.",
  findRule: "Find a rule or a user-agent",
  agents: "User-agents",
  agentsHint: "One per line. `*` is every crawler without a group of its own.",
  crawlDelay: "Crawl-delay",
  crawlDelayHint: "In seconds. Optional.",
  noRules: "No rules yet, so this group may fetch everything.",
  addRule: "Add rule",
  removeRule: "Remove rule",
  ruleKind: "Rule type",
  rulePath: "Path",
  sitemaps: "Sitemap URLs",
  sitemapsHint: "One full address per line. Optional.",
  ruleBuilder: "Rule builder",
  builderMatch: "Condition",
  builderText: "Text to match",
  builderHint: "Say which URLs you mean, or paste one. The right pattern is written for you.",
  builderAdd: "Add to group",
  // Each of these stands between "Disallow" and a text box.
  "match.starts-with": "Starts with",
  "match.exactly": "Is exactly",
  "match.contains": "Contains",
  "match.ends-with": "Ends with",
  "match.file-type": "File type",
  "match.query-parameter": "Has query parameter",
  // A rule's pattern in words: which URLs it is for.
  "reads.empty": "An empty rule has no effect.",
  "reads.nothing": "No URL matches this: a path starts with `/` or `*`.",
  "reads.everything": "Every URL of the site.",
  "reads.home-page": "The home page only.",
  "reads.any-query": "URLs with a query.",
  "reads.starts-with": "URLs that start with `{text}`.",
  "reads.exactly": "Exactly the URL `{text}`.",
  "reads.contains": "URLs that contain `{text}`.",
  "reads.ends-with": "URLs that end with `{text}`.",
  "reads.contains-deeper": "URLs that contain `{text}`, other than at the start.",
  "reads.ends-with-deeper": "URLs that end with `{text}`, below the top level.",
  "reads.file-type": "Files of the type `{text}`.",
  "reads.first-parameter": "URLs whose first query parameter is `{text}`.",
  "reads.later-parameter": "URLs with `{text}` as a later query parameter.",
  "reads.sequence": "URLs that start with `{text}` and later contain `{parts}`.",
  "reads.sequence-to-end": "URLs that start with `{text}` and end with `{parts}`.",
  readsMatch: "Matches `{url}`",
  readsMiss: "Misses `{url}`",

  // The file
  editorLabel: "Text of robots.txt",
  editorCompletions: "Suggestions",
  editorControl: "Invisible character",
  bytes: { one: "{count:n} byte", other: "{count:n} bytes" },
  undo: "Undo",
  redo: "Redo",
  copy: "Copy",
  copied: "Copied to the clipboard.",
  copyFailed: "The browser refused to copy. Select the text and copy it yourself, or download the file.",
  download: "Download",
  whereItGoes:
    "It goes at the root of your site, as in `https://example.com/robots.txt`, and covers that exact protocol, host and port only.",
  import: "Import",
  importTitle: "Import a robots.txt",
  chooseFile: "Choose a file",
  importDropHint: "You can also drop it anywhere on the page.",
  importPaste: "Or paste its text",
  importPasteHint: "To get it, open your site's address followed by /robots.txt.",
  importText: "Import text",
  importedFile: "Imported {name}.",
  importedPaste: "Imported the pasted text.",
  dropFile: "Drop a robots.txt to import it",
  dropList: "Drop a list of URLs to test it",

  // The proved difference between two files
  whatChanges: "What changes",
  whatChangesIntro: "Your file, compared with the one that you imported.",
  tallyOpens: { one: "{count:n} change opens URLs", other: "{count:n} changes open URLs" },
  tallyCloses: { one: "{count:n} change closes URLs", other: "{count:n} changes close URLs" },
  tallyOther: { one: "{count:n} other change", other: "{count:n} other changes" },
  tallyNothing: "Nothing, for any crawler",
  tallyUnproved: "Not fully proved",
  opens: "Opens",
  closes: "Closes",
  forExample: "URLs such as",
  changeFor: "For",
  changeBefore: "Before",
  changeAfter: "After",
  noRuleMatches: "No rule matches",
  noValue: "None",
  allCrawlers: "Every crawler",
  unnamedCrawlers: "any crawler that the file does not name",
  andMore: { one: "{names} and {count:n} more", other: "{names} and {count:n} more" },
  provedSame: "Proved: no URL opens or closes for any crawler.",
  provedComplete: "Proved for all URLs and all crawlers: no other line opens or closes anything.",
  proofIncomplete:
    "This file is too intricate for a full proof, so there may be changes that are not listed.",

  // Checks
  checks: "Checks",
  noProblems: "No problems found",
  "count.error": { one: "{count:n} error", other: "{count:n} errors" },
  "count.warning": { one: "{count:n} warning", other: "{count:n} warnings" },
  "count.info": { one: "{count:n} note", other: "{count:n} notes" },
  "severity.error": "Error:",
  "severity.warning": "Warning:",
  "severity.info": "Note:",
  showNotes: { one: "Show {count:n} note", other: "Show {count:n} notes" },
  hideNotes: "Hide the notes",
  fix: "Fix: {title}",
  fixWithPreview: "Fix: {title}…",
  fixPreview: "This fix may change what crawlers do. Here is its effect.",
  applyFix: "Apply fix",
  applySafeFixes: { one: "Apply {count:n} safe fix", other: "Apply {count:n} safe fixes" },
  safeFixesHint: "They are proved to change nothing for any crawler.",
  fixesApplied: { one: "Applied {count:n} fix.", other: "Applied {count:n} fixes." },
  learnMore: "Learn more",
  cleanUp: "Clean up",
  cleanUpRemoves: { one: "{count:n} line can go.", other: "{count:n} lines can go." },
  cleanUpSaves: { one: "That saves {count:n} byte.", other: "That saves {count:n} bytes." },
  cleanUpNothing: "There is nothing to remove.",
  cleanUpIncomplete: "Some rules were too intricate to judge, so they stay.",
  cleanUpReadsMore: "The file gets shorter, so Google will read lines that were past its limit of 500 KiB.",
  cleanUpApply: "Remove these lines",
  "removed.duplicate": "It repeats another rule.",
  "removed.covered": "Another rule already does the same.",
  "removed.overruled": "A stronger rule always wins over it.",
  "removed.needless": "It allows what nothing blocks.",
  "removed.unmatchable": "No URL can match it.",
  "removed.empty": "An empty rule has no effect here.",
  "removed.merged": "Its group joins another with the same rules.",
  seeLine: "See line {line}.",

  // Crawlers
  refuseTraining: "No AI training, but stay in AI search",
  searchCrawlers: "Search crawlers",
  "purpose.search": "Search engines",
  "purposeHint.search": "Put your pages in search results.",
  "purpose.ai-training": "AI training",
  "purposeHint.ai-training": "Collect content to train AI models.",
  "purpose.ai-search": "AI search",
  "purposeHint.ai-search": "Find pages to cite and link in AI answers.",
  "purpose.ai-user-fetch": "Fetches for a user",
  "purposeHint.ai-user-fetch": "Open a page when someone asks an AI assistant.",
  "purpose.ads": "Ads",
  "purposeHint.ads": "Check landing pages and match ads to content.",
  "purpose.seo": "SEO tools",
  "purposeHint.seo": "Map links and audit sites.",
  "purpose.social-preview": "Link previews",
  "purposeHint.social-preview": "Make the card shown when a link is shared.",
  "purpose.archive": "Archives",
  "purposeHint.archive": "Keep copies of the web for the future.",
  "purpose.other": "Other",
  "purposeHint.other": "Testing tools, feed readers and research.",
  someBlocked: { one: "{count:n} of {total:n} blocked", other: "{count:n} of {total:n} blocked" },
  "access.open": "Allowed",
  "access.partial": "Partly allowed",
  "access.closed": "Blocked",
  "access.unknown": "Not known",
  "obeys.yes": "Obeys robots.txt",
  "obeys.no": "Does not obey robots.txt",
  "obeys.disputed": "May not obey robots.txt",
  "obeys.unknown": "Not known to obey robots.txt",
  controlToken: "A switch that its operator obeys, not a crawler",
  ignoresWildcard: "Ignores the * group",
  switchStuck:
    "The switch could change nothing. Look at the checks, and at this crawler's group in the file.",
  crawlersFootnote:
    "A crawler that gets a group of its own keeps your `*` rules: they are repeated for it. The list was last revised on {revised}.",
  signalsHint: "Says how your content may be used once it is fetched. It is a wish, and blocks nothing.",
  "signal.search": "Use in search",
  "signal.ai-input": "Use in AI answers",
  "signal.ai-train": "Use in AI training",
  "signalAnswer.unstated": "Not stated",
  "signalAnswer.yes": "Yes",
  "signalAnswer.no": "No",

  // The tester
  urls: "URLs to test",
  urlsHint: "Full addresses or paths, one per line.",
  loadList: "Load a list",

  pastedList: "Pasted list",
  removeNamed: "Remove {name}",
  testCrawler: "Crawler",
  testCrawlerPlaceholder: "Name or header",
  addCrawler: "Add",
  noCrawlers: "Add a crawler to test with.",
  testerEmpty: "Type a URL above, or drop a list here: plain text, CSV, a sitemap or an access log.",
  testing: "Testing the URLs",
  results: "Results",
  url: "URL",
  blockedCount: { one: "{count:n} blocked", other: "{count:n} blocked" },
  badRow: "Line {line}: {problem}",
  filterRows: "Filter",
  show: "Show",
  "shown.all": "All rows",
  "shown.blocked": "Blocked for any",
  "shown.allowed": "Allowed for all",
  "shown.differing": "Crawlers differ",
  "shown.invalid": "Not a URL",
  rowCount: { one: "{count:n} row", other: "{count:n} rows" },
  rowRange: "{first:n}–{last:n} of {count:n}",
  previousPage: "Previous page",
  nextPage: "Next page",
  exportCsv: "Export CSV",
  useColumn: 'Use the column "{column}"',
  listCut: "Only the first {limit:n} URLs were read. The robotsmith command checks lists of any length.",
  listMoreBadRows: {
    one: "{count:n} more row holds no URL, and is not listed.",
    other: "{count:n} more rows hold no URL, and are not listed.",
  },
  listIsIndex:
    "This is a sitemap index, so its URLs are those of sitemaps. Load one of them to test its pages.",
  explanation: "Explanation",
  mayFetch: "{agent} may fetch `{path}`",
  mayNotFetch: "{agent} may not fetch `{path}`",
  groupUsed: "Group used",
  "via.own": "The file names {agent}, so it obeys this group and no other.",
  "via.fallback": "The file does not name {agent}, so it falls back on the group for {token}.",
  "via.wildcard": "The file does not name {agent}, so it obeys the `*` group.",
  "via.none": "None. The file does not name {agent}, and it finds no `*` group.",
  "via.ignoring": "None. The file does not name {agent}, and this crawler ignores the `*` group.",
  groupsMerged: "Groups with the same name count as one.",
  decidingRule: "Deciding rule",
  "basis.only-rule": "It is the only rule in the group that matches.",
  "basis.rule": "Of the rules that match, the longest wins, and Allow wins a tie.",
  "basis.no-rule": "None. No rule matches, and whatever is not disallowed is allowed.",
  "basis.robots-txt": "None. The standard always lets a crawler fetch `/robots.txt` itself.",
  "basis.index-page": "Where an index page is allowed, Google allows its folder's address too.",
  overruledRules: "Rules that lost",
  moreRules: { one: "And {count:n} more rule.", other: "And {count:n} more rules." },
  "nearMiss.letter-case":
    "Line {line}, `{rule}`, just misses: letter case counts in a path. `{offer}` would match.",
  "nearMiss.anchored-at-start":
    "Line {line}, `{rule}`, just misses: a pattern is anchored at the start of the path. `{offer}` would match.",
  "nearMiss.query-after-end":
    "Line {line}, `{rule}`, just misses: `$` ends the URL, and this one goes on with a query. `{offer}` would match.",
  mayIgnore: "{agent} does not always obey robots.txt. Only your server or CDN can be sure to stop it.",
  allowThis: "Allow this",
  blockThis: "Block this",
  cannotFlip: "No rule can change this verdict.",
  flipEffects: "What this edit changed",
  flipAlone: "Change it for {agent} only",
  flipTakeBack: "Take it back",

  // The guide
  guideContents: "Contents",
  tryExample: "Try it in the tester",
  exampleBadge: "Example",
  exampleBanner:
    "You are trying an example from the guide. Your own draft is safe, whatever you change here.",
  backToDraft: "Back to my draft",
};

/** The guide's prose. Backticks mark code. A key that ends in `example` is the caption of a live table. */
export const guideWords = {
  "basics.title": "What robots.txt does",
  "basics.crawler":
    "A crawler is a program that fetches pages: for a search engine, an AI model or a link preview. Before it starts on a site, it reads the site's robots.txt to learn which addresses it may fetch.",
  "basics.userAgent":
    "Each crawler answers to a short name, its user-agent, such as `Googlebot` or `GPTBot`. A `User-agent` line says whom you are speaking to, and the `Disallow` and `Allow` lines below it say what they may fetch. `*` stands for every crawler that you do not name.",
  "basics.example": "Two lines keep crawlers out of the cart",
  "basics.indexing":
    "Crawling is fetching a page; indexing is listing it in search results. robots.txt controls only crawling, so a blocked address can still be listed, without its text, if other pages link to it. To keep a page out of the results, give it a `noindex` robots meta tag and do not block it: the crawler has to fetch the page to see the tag.",

  "groups.title": "A crawler takes one group",
  "groups.choice":
    "One or more `User-agent` lines and the rules below them make a group. A crawler takes the group that names it, and takes `*` only if there is none. The order of the groups makes no difference, nor do capitals in the name.",
  "groups.example": "Googlebot has a group of its own, so it may fetch /drafts/",
  "groups.noInheriting":
    "So a named crawler loses every rule under `*`. Repeat in its group those that it should keep. If several groups name it, Google merges them, but some crawlers read only the first.",
  "groups.fusing":
    "Only a rule ends a list of `User-agent` lines. An empty line or a `Crawl-delay` does not, so a group without rules joins the next one and takes its rules. Give such a group an empty `Disallow:`.",
  "groups.fusedExample": "Meant to block GPTBot alone, this file blocks Googlebot too",

  "googlebot.title": "The Googlebot family",
  "googlebot.fallback":
    "Some crawlers have a second name to fall back on. `Googlebot-Image`, `Googlebot-Video` and `Googlebot-News` take their own group, else that of `Googlebot`, and only then `*`. It is still one group each: the rules never add up.",
  "googlebot.example": "Googlebot-Video follows Googlebot; Googlebot-Image has its own rules",
  "googlebot.others":
    "`Applebot` follows the `Googlebot` group too, when it has none of its own. Google's ad crawlers, such as `AdsBot-Google` and `Mediapartners-Google`, ignore `*`: only their own name stops them.",
  "googlebot.adsExample": "Blocking everyone does not block the ad crawlers",

  "default.title": "Allowed unless blocked",
  "default.open":
    "Whatever no rule matches is allowed, so an empty file opens the whole site, and so does having none. You need `Allow` only to make an exception inside something that you block.",
  "default.empty":
    "One slash makes all the difference: `Disallow:` with nothing after it blocks nothing, while `Disallow: /` blocks everything.",
  "default.example": "Open to Googlebot, closed to the rest",

  "matching.title": "Prefixes and the longest match",
  "matching.prefix":
    "A rule matches every address that starts with its path, counted from the first `/` after the host. `/search` matches `/search?q=tea` and also `/searchlight`; for a folder only, write `/search/`. Capitals matter here.",
  "matching.prefixExample": "A path is a beginning, not a word",
  "matching.longest":
    "When several rules match, the one with the longest path wins, wherever it stands in the group. If an `Allow` and a `Disallow` are equally long, `Allow` wins.",
  "matching.longestExample": "The longer Allow opens one page in a blocked folder",
  "matching.encoding":
    "Write one path per line, as it appears in an encoded address: a blank is `%20`, `é` is `%C3%A9`. A `#` starts a comment.",

  "wildcards.title": "The signs * and $",
  "wildcards.signs":
    "In a path, `*` stands for any text, or none, and a `$` at the very end means that the address must end there. These are the only two signs: rules are not regular expressions. A `*` at the end adds nothing.",
  "wildcards.example": "The query counts as part of the address, so it gets past a $",
  "wildcards.png":
    "Many tutorials say that `Disallow: .png$` blocks PNG images. It blocks nothing: a rule is compared from the start of the path, and every path starts with `/`. Write `/*.png$`.",
  "wildcards.pngExample": "Only the second rule works",
  "wildcards.suffix":
    "For the same reason `/abc$` matches `/abc` alone, not `/search/abc`. To match that ending at any depth, write both `/abc$` and `/*/abc$`.",
  "wildcards.suffixExample": "An ending at any depth takes two rules",

  "sitemaps.title": "Sitemaps",
  "sitemaps.line":
    "A `Sitemap` line points crawlers to a list of your pages. It takes one full address, with `https://` and the host. Write a line for each sitemap, anywhere in the file: they belong to no group.",
  "sitemaps.noOverride":
    "A sitemap opens nothing. A page that it lists stays blocked if a rule blocks it, and so does the sitemap itself.",
  "sitemaps.example": "A rule against XML files also hides the sitemap",

  "file.title": "Where the file goes",
  "file.place":
    "Crawlers look in one place only: `/robots.txt`, in lower case, at the top of the host. A file in a folder is never read.",
  "file.scope":
    "One file covers one protocol, host and port. `https://example.com/robots.txt` says nothing about `https://www.example.com`, `https://shop.example.com` or `http://example.com`: each serves its own.",
  "file.format":
    "Save it as plain text in UTF-8, with one `Key: value` per line. Crawlers skip a line that they cannot read, without telling you. Google reads the first 500 KiB, and may take a day to notice a change.",
  "file.example": "A misspelt key is skipped, so /drafts/ stays open",
  "file.status":
    "If the server answers 404 for the file, everything is allowed. If it answers with a server error, crawlers stay away for the time being.",

  "crawl-delay.title": "Crawl-delay",
  "crawl-delay.meaning":
    "`Crawl-delay: 10` asks the crawlers of a group to leave ten seconds between requests. It is not part of the standard: Bing obeys it, while Google ignores it and slows down when your server answers 429 or 503.",
  "crawl-delay.cost":
    "Keep it small, since ten seconds allow only 8,640 pages a day. And a group made for the delay replaces `*` like any other, so repeat your rules in it.",
  "crawl-delay.example": "Bingbot is slowed down, and still kept out of the cart",

  "ai.title": "AI crawlers",
  "ai.purposes":
    "AI companies run separate crawlers for separate jobs. `GPTBot` and `ClaudeBot` collect training data. `OAI-SearchBot` and `Claude-SearchBot` feed AI search, which can link to you. `ChatGPT-User` and `Claude-User` fetch a page when someone asks for it. You can refuse one job and allow another.",
  "ai.extended":
    "`Google-Extended` and `Applebot-Extended` are not crawlers but switches: blocking them tells Google and Apple not to train their models on your pages, and leaves their search untouched.",
  "ai.example": "No training, but still in search and in AI search",
  "ai.signal":
    "A line such as `Content-Signal: search=yes, ai-train=no` states what a fetched page may be used for. It is a young convention, and blocks no request.",

  "public.title": "Public, and no protection",
  "public.request":
    "robots.txt is a request. Well-behaved crawlers honour it; scrapers, browsers and some AI fetchers do not, and nothing in the file can make them.",
  "public.secrets":
    "Anyone can read it, so a line such as `Disallow: /backup.zip` shows exactly where to look. Put private things behind a login, and stop unwanted bots on your server or CDN.",
};
