// Czech, translated from the English by a model. One-letter prepositions take a no-break space.

export const audit = {
  listZip:
    "Toto je archiv ZIP nebo sešit tabulkového procesoru. Rozbalte archiv nebo uložte list jako CSV a použijte výsledný soubor.",
  listBinary:
    "Toto není textový soubor. Seznam URL může být prostý text, CSV, XML nebo přístupový log, případně zabalený gzipem.",
  listGzipDamaged: "Tento soubor gzip je poškozený nebo neúplný.",
  listHtml: "Toto je stránka HTML, nikoli soubor Sitemap ani seznam URL.",
  listXmlUnknown:
    "Toto XML není soubor Sitemap, index souborů Sitemap ani feed: jeho kořenový prvek je <{root}>.",
  listXmlEntities:
    "Toto XML deklaruje vlastní entity, které žádný soubor Sitemap nepotřebuje, a proto nebylo načteno.",
  listXmlDamaged: "Toto XML je natolik poškozené, že je za řádkem {line} nelze číst.",
  listEndless: "V tomto souboru je úsek delší než 50 MiB bez jediného čitelného řádku.",
  listEmpty: "V tomto souboru nebyla nalezena žádná URL.",
  sitemapTooLarge: "Tento soubor Sitemap po rozbalení překračuje limit 50 MiB.",
  columnAmbiguous: "Adresy URL jsou ve více sloupcích: {candidates}.",
  columnUnknown: "Sloupec „{column}“ neexistuje. Dostupné sloupce: {candidates}.",
  columnNotTable: "Tento soubor není tabulka, takže nemá sloupec „{column}“.",

  rowNotUrl: "„{text}“ není URL.",
  rowUrlTooLong: "URL „{text}“ překračuje limit 64 KiB.",
  rowNoUrl: "V řádku „{text}“ chybí URL.",
  rowQuotes: "V řádku „{text}“ je chybně umístěná uvozovka.",
  rowNotLog: "„{text}“ není řádek přístupového logu.",
  rowNotRequest: "Požadavek „{text}“ nesměřuje na žádnou URL.",
  rowXmlCut: "XML končí před uzavřením kořenového prvku, takže některé URL mohou chybět.",

  noticeOrigins:
    "Adresy URL patří více webům ({origins}), ale robots.txt platí pro jeden protokol, hostitele a port. Všechny byly posouzeny podle téhož souboru.",
  noticeEncoding:
    "Soubor není v UTF-8, takže jeho ostatní znaky byly přečteny jako Windows-1252. Pokud je to špatně, uložte ho v UTF-8.",
  noticeHeading: {
    one: "Řádek {line} byl přeskočen jako nadpis: „{text}“.",
    few: "Od řádku {line} byly jako nadpisy přeskočeny {count:n} řádky: „{text}“.",
    many: "Od řádku {line} bylo jako nadpisy přeskočeno {count:n} řádku: „{text}“.",
    other: "Od řádku {line} bylo jako nadpisy přeskočeno {count:n} řádků: „{text}“.",
  },
  noticeDelimiter: "Každý řádek obsahuje znak „{delimiter}“, který byl přečten jako součást URL.",
  noticeExtraCells: {
    one: "Řádek {line} má více buněk než záhlaví. Pokud jeho URL obsahuje oddělovač mimo uvozovky, byla v tom místě zkrácena.",
    few: "{count:n} řádky mají více buněk než záhlaví, první je řádek {line}. URL s oddělovačem mimo uvozovky byly v tom místě zkráceny.",
    many: "{count:n} řádku má více buněk než záhlaví, první je řádek {line}. URL s oddělovačem mimo uvozovky byly v tom místě zkráceny.",
    other:
      "{count:n} řádků má více buněk než záhlaví, první je řádek {line}. URL s oddělovačem mimo uvozovky byly v tom místě zkráceny.",
  },
  noticeXmlMalformed:
    "XML má na řádku {line} chybnou syntaxi. Podařilo se je načíst, ale vyhledávače je mohou odmítnout.",
};

export const errors = {
  notInput: "Soubor robots.txt je třeba předat jako řetězec nebo Uint8Array, nikoli jako {type}.",
  fileTooLarge: "Tento robots.txt překračuje limit 10 MiB.",
  urlTooLarge: "Tato URL překračuje limit 64 KiB: {url}",
  urlNotAbsolute: "„{url}“ není absolutní URL ani cesta začínající znakem „/“.",
  agentEmpty: "Zadejte název prohledávače, například „Googlebot“, nebo „*“ pro takový, který soubor neuvádí.",
  agentShape:
    'Prohledávač se zadává názvem, hlavičkou User-Agent nebo objektem, například { tokens: ["ExampleBot"], dialect: "rfc" }.',
  agentDialect: "Neznámý dialekt „{dialect}“: použijte „rfc“ nebo „google“.",
  agentList: "„agents“ musí být seznam s alespoň jedním prohledávačem.",
  expectationsEmpty:
    "Očekávání nic neříkají: potřebují řádek User-agent a pod ním Allow nebo Disallow s cestou.",
  expectationUnreadable:
    "Řádek {line} v očekáváních by zůstal neověřen: „{text}“. Dokázat lze jen řádky User-agent, Allow, Disallow a Ignore.",
  expectationVersion:
    "Řádek {line} v očekáváních vyžaduje verzi formátu „{text}“, ale tento robotsmith čte jen verzi 1.",
  expectationNoAgent:
    "Řádek {line} v očekáváních neplatí pro žádný prohledávač: napište nad něj User-agent s názvem.",
  expectationAgentList: "Řádek {line} v očekáváních musí uvádět právě jeden prohledávač, nikoli „{text}“.",
  expectationNoMatch:
    "Řádek {line} v očekáváních nic neříká, protože vzoru „{text}“ neodpovídá žádná URL. Cesta začíná znakem „/“ nebo „*“.",
};

export const findings = {
  "not-text":
    "Toto je soubor {format}, nikoli prostý text, takže z něj prohledávače vaše pravidla nepřečtou. Uložte a poskytujte robots.txt jako prostý text v UTF-8.",
  "html-file":
    "Toto je webová stránka, nikoli robots.txt, takže prohledávače nenajdou žádná pravidla a smějí načíst vše. Nastavte server, aby na /robots.txt vracel prostý textový soubor.",
  "html-file.with-rules":
    "Toto je webová stránka, nikoli robots.txt. Prohledávače se přesto řídí vším, co v ní vypadá jako pravidlo, například řádkem {ruleLine}, a to včetně značek. Nastavte server, aby na /robots.txt vracel prostý textový soubor.",
  "html-file.fragment":
    "Do souboru se přimíchal kód HTML. Prohledávače tyto řádky přeskočí, a s nimi i každé pravidlo, které stojí na stejném řádku za značkou. Odstraňte HTML nebo zajistěte, aby je server nepřidával.",
  "not-utf8":
    "Tento řádek obsahuje bajt, který není v UTF-8, takže prohledávače nevidí stejné písmeno jako vy a řádek mine URL, které je obsahují. Uložte soubor v UTF-8.",
  "not-utf8.comment":
    "Tento komentář obsahuje bajty, které nejsou v UTF-8. Komentáře prohledávače přeskakují, ale písmeno s diakritikou v pravidle by přečetly chybně. Uložte soubor v UTF-8.",
  "not-utf8.space":
    "Tento řádek obsahuje nezlomitelnou mezeru ve starém kódování. Prohledávače ji považují za text, takže řádek znamená něco jiného, než se zdá. Napište obyčejnou mezeru.",
  "not-utf8.replaced":
    "Při čtení souboru v nesprávném kódování se zde ztratilo písmeno, takže řádek mine URL, které je obsahují. Napište písmeno znovu a uložte soubor v UTF-8.",
  "not-utf8.utf16":
    "Soubor je uložen v UTF-16, takže v něm Google nenajde žádná pravidla a smí načíst vše. Uložte ho v UTF-8.",
  "not-utf8.wide":
    "Soubor je zřejmě v UTF-16 nebo UTF-32, ale čte se jako UTF-8, takže v něm prohledávače nenajdou žádná pravidla a smějí načíst vše. Uložte ho v UTF-8.",
  "file-too-large":
    "Soubor má {bytes:n} B a Google čte jen prvních {limit:n} B (500 KiB): na tomto řádku skončí a zbytek ignoruje. Odstraňte neúčinná pravidla nebo nahraďte výčty URL vzory.",
  "file-too-large.harmless":
    "Soubor má {bytes:n} B a Google čte jen prvních {limit:n} B (500 KiB). Zatím se ztrácejí jen komentáře, ale ztratilo by se i pravidlo přidané na konec. Zkraťte soubor.",
  "line-too-long":
    "Google čte z každého řádku nejvýše {limit:n} B, takže se řídí jen zkrácenou podobou tohoto řádku. Zkraťte ho.",
  "invisible-character":
    "Tento řádek obsahuje neviditelný znak {character}. Prohledávače ho považují za text, takže řádek znamená něco jiného, než se zdá. Smažte ho nebo napište obyčejnou mezeru.",
  "invisible-character.alone":
    "Tento řádek vypadá prázdný, ale obsahuje neviditelný znak {character}, který by pokazil pravidlo napsané na toto místo. Smažte ho.",
  "invisible-character.nul":
    "Tento řádek obsahuje znak NUL a prohledávače ignorují vše, co je za ním. Smažte ho.",
  "joined-lines":
    "Prohledávače čtou na každém řádku jednu direktivu, takže se „{lost}“ ztratí a stane se součástí předchozí hodnoty. Dejte každou direktivu na samostatný řádek.",
  "missing-colon":
    "Za „{key}“ chybí dvojtečka. Google to toleruje, ale jiné prohledávače mohou řádek přeskočit. Doplňte dvojtečku.",
  "missing-colon.unread":
    "Za „{key}“ chybí dvojtečka, takže prohledávače tento řádek přeskočí nebo přečtou chybně. Doplňte dvojtečku.",
  "key-typo": "Prohledávače klíč „{key}“ neznají, takže tento řádek přeskočí. Napište „{meant}“.",
  "key-typo.agent":
    "Prohledávače klíč „{key}“ neznají, takže zde nezačíná žádná skupina a následující pravidla připadnou předchozí skupině, nebo nikomu. Napište „{meant}“.",
  "key-typo.tolerated":
    "Jen tolerantní prohledávače čtou „{key}“ jako „{meant}“; ostatní tento řádek přeskočí. Napište „{meant}“.",
  "unknown-key":
    "Prohledávače klíč „{key}“ neznají, takže tento řádek přeskočí. Opravte ho, nebo z něj znakem „#“ udělejte komentář.",
  "unknown-key.page":
    "„{key}“ nemá v robots.txt žádný účinek. Uveďte tento pokyn v metaznačce robots nebo v hlavičce X-Robots-Tag daných stránek a dovolte prohledávačům stránky načíst.",
  "unknown-key.extension":
    "Hlavní prohledávače řádky „{key}“ přeskakují. Ponechte je jen kvůli nástroji, o kterém víte, že je čte.",
  "unreadable-line":
    "Prohledávače řádek „{text}“ přeskočí, protože nemá tvar „Klíč: hodnota“. Opravte ho, nebo z něj znakem „#“ udělejte komentář.",
  "unreadable-line.path":
    "Prohledávače řádek „{text}“ přeskočí, protože před cestou musí na stejném řádku stát „Disallow:“ nebo „Allow:“. Doplňte klíč.",
  "unreadable-line.sitemap":
    "Prohledávače tuto adresu přeskočí, protože nemá klíč. Napište před ni na stejný řádek „Sitemap:“.",
  "no-user-agent": {
    one: "Tímto řádkem se neřídí žádný prohledávač, protože před ním není řádek User-agent. Napište nad něj „User-agent: *“ nebo řádek s názvem prohledávače.",
    few: "Zde začínají {count:n} řádky, kterými se neřídí žádný prohledávač, protože před nimi není řádek User-agent. Napište nad ně „User-agent: *“ nebo řádek s názvem prohledávače.",
    many: "Zde začíná {count:n} řádku, kterými se neřídí žádný prohledávač, protože před nimi není řádek User-agent. Napište nad ně „User-agent: *“ nebo řádek s názvem prohledávače.",
    other:
      "Zde začíná {count:n} řádků, kterými se neřídí žádný prohledávač, protože před nimi není řádek User-agent. Napište nad ně „User-agent: *“ nebo řádek s názvem prohledávače.",
  },
  "no-user-agent.empty":
    "Tato skupina neuvádí žádný prohledávač, takže se jejími pravidly nikdo neřídí. Napište název prohledávače, nebo „*“ pro všechny.",
  "agent-list":
    "Řádek User-agent uvádí jeden prohledávač, takže tato skupina neplatí pro: {skipped}. Dejte každému vlastní řádek User-agent.",
  "agent-typo":
    "Žádný známý prohledávač se nejmenuje „{name}“ a {meant} se touto skupinou neřídí. Pokud máte na mysli tento prohledávač, napište „{meant}“.",
  "agent-typo.cut":
    "Google čte název jen po první mezeru, číslici nebo tečku, takže „{name}“ chápe jako {agent} a skupinu použije pro tento prohledávač. Pokud máte na mysli {meant}, napište přesně tento název.",
  "agent-typo.spare":
    "Žádný známý prohledávač se nejmenuje „{name}“. {meant} se řídí jen řádky pod svým vlastním názvem, proto tam přesuňte vše, co je mu určeno.",
  "agent-not-token.after-star":
    "Google čte „{value}“ jako „*“, takže u něj tato skupina platí pro každý prohledávač bez vlastní skupiny, zatímco ostatní ji mohou přeskočit. Napište samotné „*“, nebo jeden název.",
  "agent-not-token.star":
    "„*“ uvnitř názvu není zástupný znak, takže „{value}“ nezahrnuje prohledávače s podobnými názvy. Uveďte každý na samostatném řádku.",
  "agent-not-token.known-star":
    "„*“ uvnitř názvu není zástupný znak: tento řádek platí jen pro {meant} a přísné prohledávače ho přeskočí. Napište „{meant}“.",
  "agent-not-token.header":
    "Prohledávače hledají svůj krátký název, nikoli celou hlavičku User-Agent, takže tento řádek nejspíš nikoho neosloví. Napište jen název, například „ExampleBot“.",
  "agent-not-token.known-header":
    "{meant} hledá svůj krátký název, nikoli celou hlavičku User-Agent, takže se touto skupinou neřídí. Napište „{meant}“.",
  "agent-not-token.quoted":
    "Uvozovky se počítají jako součást názvu, takže se touto skupinou neřídí žádný prohledávač. Odstraňte je.",
  "agent-repeated":
    "„{agent}“ už má skupinu na řádku {firstLine}. Google obě sloučí, ale jiné prohledávače mohou číst jen první. Dejte pravidla do jedné skupiny.",
  "agent-repeated.same":
    "Prohledávač „{agent}“ je už zablokován skupinou na řádku {firstLine}, takže tento řádek nic nepřidává. Můžete ho odstranit.",
  "agent-retired":
    "{agent} už weby neprochází, takže pravidla pro něj nemají žádný účinek. Tento řádek můžete odstranit.",
  "agent-retired.replaced":
    "{agent} je vyřazený název a {successor} se jím nemusí nadále řídit. Pokud jsou pravidla určena tomuto prohledávači, přidejte „User-agent: {successor}“.",
  "agent-may-ignore":
    "{agent} se ne vždy řídí souborem robots.txt, takže ho tato pravidla nemusejí zastavit. Pro jistotu ho zablokujte na serveru nebo ve firewallu.",
  "agent-may-ignore.never":
    "{agent} se souborem robots.txt neřídí, takže ho tato pravidla nezastaví. Zablokujte ho na serveru nebo ve firewallu.",
  "shared-group":
    "Řádek {ruleLine} blokuje také prohledávač {agent} (například na adrese {example}), protože skupinu ukončí jen řádek Allow nebo Disallow, nikoli prázdný řádek, Crawl-delay ani Sitemap. Skupiny oddělíte tak, že za řádek {lastLine} přidáte prázdné „Disallow:“.",
  "shared-group.wildcard":
    "Řádek {ruleLine} blokuje také prohledávač {agent} a všechny ostatní bez vlastní skupiny (například na adrese {example}), protože skupinu ukončí jen řádek Allow nebo Disallow, nikoli prázdný řádek, Crawl-delay ani Sitemap. Přidejte za řádek {lastLine} prázdné „Disallow:“.",
  "lost-rules": {
    one: "{agent} má vlastní skupinu, takže skupinu „*“ ignoruje a smí načíst adresu {example}, kterou řádek {ruleLine} ostatním zakazuje. Pokud má toto pravidlo platit, zopakujte je zde.",
    few: "{agent} má vlastní skupinu, takže skupinu „*“ ignoruje a neplatí pro něj {count:n} její pravidla: smí načíst adresu {example}, kterou řádek {ruleLine} ostatním zakazuje. Zopakujte zde ta, která mají platit.",
    many: "{agent} má vlastní skupinu, takže skupinu „*“ ignoruje a neplatí pro něj {count:n} jejího pravidla: smí načíst adresu {example}, kterou řádek {ruleLine} ostatním zakazuje. Zopakujte zde ta, která mají platit.",
    other:
      "{agent} má vlastní skupinu, takže skupinu „*“ ignoruje a neplatí pro něj {count:n} jejích pravidel: smí načíst adresu {example}, kterou řádek {ruleLine} ostatním zakazuje. Zopakujte zde ta, která mají platit.",
  },
  "blocks-everything":
    "Toto pravidlo uzavírá celý web všem prohledávačům bez vlastní skupiny (mimo jiné: {agents}), takže jeho stránky postupně zmizí z výsledků vyhledávání. Pokud web nemá být skrytý, pravidlo odstraňte nebo zužte.",
  "blocks-everything.named":
    "Toto pravidlo uzavírá celý web pro {agents}, takže jeho stránky postupně zmizí z příslušných výsledků vyhledávání. Pokud to není záměr, pravidlo odstraňte nebo zužte.",
  "blocks-everything.others":
    "Toto pravidlo uzavírá celý web všem prohledávačům, které soubor neuvádí, včetně menších vyhledávačů a náhledů odkazů. Každému, který chcete vpustit, vytvořte skupinu.",
  "blocks-assets":
    "Toto pravidlo brání prohledávači Googlebot načíst styly nebo skripty, například {example}. Pokud je vaše stránky potřebují, Google uvidí stránky rozbité a může je řadit níže. Odstraňte pravidlo, nebo tyto soubory povolte.",
  "path-list": {
    one: "Pravidlo přijímá jednu cestu, ale prohledávače zde čtou celý text jako {count:n} dlouhou cestu. Dejte každou cestu na samostatný řádek.",
    few: "Pravidlo přijímá jednu cestu, takže prohledávače čtou tyto {count:n} cesty jako jedinou dlouhou a pravidlo neplatí pro žádnou z nich. Dejte každou cestu na samostatný řádek.",
    many: "Pravidlo přijímá jednu cestu, takže prohledávače čtou {count:n} cesty jako jedinou dlouhou a pravidlo neplatí pro žádnou z nich. Dejte každou cestu na samostatný řádek.",
    other:
      "Pravidlo přijímá jednu cestu, takže prohledávače čtou těchto {count:n} cest jako jedinou dlouhou a pravidlo neplatí pro žádnou z nich. Dejte každou cestu na samostatný řádek.",
  },
  "path-no-slash":
    "Tomuto pravidlu nic neodpovídá, protože cesta každé URL začíná znakem „/“. Napište „{meant}“.",
  "path-no-slash.anywhere":
    "Tomuto pravidlu nic neodpovídá, protože pravidla se porovnávají od prvního „/“ v URL. Má-li se text hledat i dále v adrese, napište „{meant}“.",
  "path-no-slash.url":
    "Tomuto pravidlu nic neodpovídá, protože do něj patří cesta, nikoli úplná URL. Napište „{meant}“, a to do robots.txt daného hostitele.",
  "path-no-slash.site":
    "Tomuto pravidlu nic neodpovídá, protože do něj patří cesta, nikoli úplná URL. Pro celý web napište „/“, a to do robots.txt daného hostitele.",
  "path-no-slash.unclear":
    "Tomuto pravidlu nic neodpovídá, protože „{path}“ není cesta. Napište „/“ pro celý web, cestu začínající znakem „/“, nebo vůbec nic.",
  "path-space": "URL neobsahují mezery, takže pro Google tomuto pravidlu nic neodpovídá. Napište „{meant}“.",
  "path-space.stray":
    "URL neobsahují mezery, takže pro Google tomuto pravidlu nic neodpovídá. Mezeru odstraňte, zapište ji jako „%20“, pokud do URL patří, nebo před poznámku napište „#“.",
  "path-non-ascii":
    "Google si znaky mimo ASCII v této cestě zakóduje sám, ale některé prohledávače, například Yandex, je potřebují už zakódované. Napište „{meant}“.",
  "path-non-ascii.garbled":
    "„{garbled}“ vypadá jako jedno písmeno uložené v nesprávném kódování, takže pravidlo mine URL, které je obsahují. Napište písmeno znovu a uložte soubor v UTF-8.",
  "path-regex":
    "Pravidla nejsou regulární výrazy: prohledávače hledají doslova text „{syntax}“, takže toto pravidlo mine URL, pro které je určeno. Používejte jen „*“ pro libovolný text a závěrečné „$“ pro konec.",
  "path-regex.dot-star":
    "„.*“ v pravidle znamená skutečnou tečku a za ní libovolný text, takže pro URL bez této tečky pravidlo neplatí. Pro libovolný text napište samotné „*“.",
  "path-inner-dollar":
    "„$“ označuje konec URL jen jako poslední znak pravidla; zde mu odpovídají pouze URL, které obsahují znak dolaru. Pokud máte na mysli konec adresy, přesuňte ho na konec.",
  "path-hash":
    "Znakem „#“ začíná komentář, takže toto pravidlo platí pro vše, co začíná na „{path}“. Část URL za „#“ prohledávače nikdy neodesílají, takže na ni žádné pravidlo nemůže cílit: odstraňte pravidlo, nebo před skutečný komentář vložte mezeru.",
  "path-hash.site":
    "Znakem „#“ začíná komentář, takže toto pravidlo zní „{path}“ a uzavírá celý web. Část URL za „#“ prohledávače nikdy neodesílají, takže na ni žádné pravidlo nemůže cílit: pravidlo odstraňte.",
  "path-escape":
    "„{text}“ není platné procentové kódování, takže pravidlu odpovídají jen URL se stejnou chybou. Znak procenta zapište jako „%25“.",
  "path-escape.entity":
    "„&amp;“ je zápis znaku „&“ v HTML. Prohledávače ho berou doslova, takže pravidlo skutečné URL mine. Napište „{meant}“.",
  "read-differently.open":
    "Google smí načíst {example}, kdežto prohledávače řídící se RFC 9309 nesmějí, protože Google porovnává tuto cestu přesně tak, jak je zapsána. Přidejte pravidlo pro každý zápis, který vaše odkazy používají.",
  "read-differently.closed":
    "Google nesmí načíst {example}, kdežto prohledávače řídící se RFC 9309 smějí, protože Google porovnává tuto cestu přesně tak, jak je zapsána. Přidejte pravidlo pro každý zápis, který vaše odkazy používají.",
  "read-differently.index-page":
    "Google s povolenou indexovou stránkou povoluje i její složku, takže smí načíst {example}, kdežto jiné prohledávače nesmějí. Chcete-li adresu otevřít všem, přidejte „Allow: {example}$“.",
  "rule-conflict":
    "Cesta „{path}“ je zde zakázána a na řádku {allowLine} povolena. Při stejné délce vyhrává Allow, takže tento řádek nic neblokuje. Odstraňte ten, který platit nemá.",
  "dead-rule.duplicate": "Toto pravidlo opakuje řádek {otherLine}, takže nic nemění. Můžete je odstranit.",
  "dead-rule.covered":
    "Toto pravidlo nic nemění, protože řádek {otherLine} už o jeho URL rozhoduje stejně. Můžete je odstranit.",
  "dead-rule.overruled":
    "Toto pravidlo se nikdy neuplatní, protože u jeho URL vyhrává řádek {otherLine}: přednost má delší cesta a při stejné délce Allow. Prodlužte tuto cestu, nebo pravidlo odstraňte.",
  "dead-rule.needless":
    "Toto Allow nic nemění, protože jeho URL žádné pravidlo neblokuje. Můžete je odstranit.",
  "dead-rule.unmatchable":
    "Toto pravidlo nic nemění, protože mu neodpovídá žádná URL, o které by mohlo rozhodnout. Opravte cestu, nebo pravidlo odstraňte.",
  "exposes-secret":
    "Soubor robots.txt si může přečíst kdokoli, takže tento řádek na „{path}“ upozorňuje a nic nechrání. Odeberte soubor ze serveru nebo ho chraňte přihlášením a potom řádek odstraňte.",
  "sitemap-invalid":
    "Prohledávače tento soubor Sitemap přeskočí, protože „{value}“ není platná URL. Napište jeho úplnou adresu, například https://example.com/sitemap.xml.",
  "sitemap-invalid.relative":
    "Prohledávače mohou tento soubor Sitemap přeskočit, protože v adrese „{value}“ chybí protokol a hostitel. Napište jeho úplnou adresu, například https://example.com/sitemap.xml.",
  "sitemap-invalid.list":
    "Řádek Sitemap přijímá jednu URL, takže prohledávače nenajdou žádnou z uvedených. Dejte každé vlastní řádek Sitemap.",
  "sitemap-invalid.empty":
    "Tento řádek Sitemap neuvádí žádný soubor. Doplňte na stejný řádek jeho úplnou adresu, nebo řádek odstraňte.",
  "sitemap-blocked":
    "Řádek {ruleLine} zakazuje prohledávači {agent} cestu {path}, takže tento soubor Sitemap nepřečte, pokud leží na stejném hostiteli. Povolte soubor delším pravidlem, nebo ho přesuňte.",
  "crawl-delay-invalid":
    "Prohledávače toto Crawl-delay ignorují, protože „{value}“ není prosté číslo. Napište počet sekund, například 10 nebo 0.5.",
  "crawl-delay-invalid.second":
    "Řádek {firstLine} už nastavuje jiné Crawl-delay a prohledávače se liší v tom, které použijí. Ponechte jen jedno.",
  "crawl-delay-ignored":
    "{agent} ignoruje Crawl-delay, takže ho tento řádek nezpomalí. Použijte nástroje jeho provozovatele nebo omezte četnost jeho požadavků na serveru.",
  "crawl-delay-ignored.google":
    "{agent} ignoruje Crawl-delay, stejně jako všechny prohledávače Googlu. Google zpomalí, když server odpovídá kódem 429 nebo 503, v nouzi proto použijte ty.",
  "crawl-delay-ignored.wildcard":
    "Google ignoruje Crawl-delay, ačkoli Bing a někteří další se jím řídí. Pokud je tento řádek určen Googlu, nastavte server, aby při přetížení odpovídal kódem 429 nebo 503.",
  "crawl-delay-long": {
    one: "Při prodlevě {seconds:n} s mezi požadavky načte prohledávač, který ji dodržuje, nejvýše {count:n} stránku denně, takže se změny dostanou do výsledků vyhledávání pozdě. Použijte nejvýše 30 sekund.",
    few: "Při prodlevě {seconds:n} s mezi požadavky načte prohledávač, který ji dodržuje, nejvýše {count:n} stránky denně, takže se změny dostanou do výsledků vyhledávání pozdě. Použijte nejvýše 30 sekund.",
    many: "Při prodlevě {seconds:n} s mezi požadavky načte prohledávač, který ji dodržuje, nejvýše {count:n} stránky denně, takže se změny dostanou do výsledků vyhledávání pozdě. Použijte nejvýše 30 sekund.",
    other:
      "Při prodlevě {seconds:n} s mezi požadavky načte prohledávač, který ji dodržuje, nejvýše {count:n} stránek denně, takže se změny dostanou do výsledků vyhledávání pozdě. Použijte nejvýše 30 sekund.",
  },
  noindex: {
    one: "Vyhledávače Noindex v robots.txt ignorují, takže se tyto stránky mohou ve výsledcích dál zobrazovat. Použijte noindex v metaznačce robots nebo v hlavičce X-Robots-Tag a dovolte prohledávačům stránky načíst, aby pokyn viděly: Disallow indexování URL nezabrání.",
    few: "Vyhledávače ignorují {count:n} řádky Noindex v tomto souboru, takže se dané stránky mohou ve výsledcích dál zobrazovat. Použijte noindex v metaznačce robots nebo v hlavičce X-Robots-Tag a dovolte prohledávačům stránky načíst, aby pokyn viděly: Disallow indexování URL nezabrání.",
    many: "Vyhledávače ignorují {count:n} řádku Noindex v tomto souboru, takže se dané stránky mohou ve výsledcích dál zobrazovat. Použijte noindex v metaznačce robots nebo v hlavičce X-Robots-Tag a dovolte prohledávačům stránky načíst, aby pokyn viděly: Disallow indexování URL nezabrání.",
    other:
      "Vyhledávače ignorují {count:n} řádků Noindex v tomto souboru, takže se dané stránky mohou ve výsledcích dál zobrazovat. Použijte noindex v metaznačce robots nebo v hlavičce X-Robots-Tag a dovolte prohledávačům stránky načíst, aby pokyn viděly: Disallow indexování URL nezabrání.",
  },
  "host-obsolete":
    "Direktiva Host je zastaralá: četl ji jen Yandex, a to do roku 2018. Přesměrujte ostatní hostitele na hlavního kódem 301 a řádek odstraňte.",
  "extension-invalid.content-signal":
    "Prohledávače mohou tento řádek Content-Signal ignorovat. Napište seznam, například „search=yes, ai-input=yes, ai-train=no“, s hodnotou „yes“ nebo „no“ u každé z těchto položek.",
  "extension-invalid.content-usage":
    "Prohledávače mohou tento řádek Content-Usage ignorovat. Napište malými písmeny seznam, například „train-ai=n, search=y“, s hodnotou „y“ nebo „n“ u každé položky. Před seznam můžete uvést cestu.",
  "extension-invalid.license":
    "Prohledávače nemohou tuto licenci načíst. Napište její úplnou adresu, například https://example.com/license.xml.",
  "extension-invalid.clean-param":
    "Yandex může tento řádek Clean-param ignorovat. Napište názvy parametrů spojené znakem „&“ a za ně případně cestu, například „ref&sid /shop/“, celkem nejvýše 500 znaků.",
  "extension-invalid.request-rate":
    "Prohledávače mohou tento řádek Request-rate ignorovat. Napište počet stránek za určitý čas, například „1/10s“, a za něj případně hodiny v UTC, například „1800-1900“.",
  "extension-invalid.visit-time":
    "Prohledávače mohou tento řádek Visit-time ignorovat. Napište rozmezí hodin v UTC, například „0400-0845“.",
  "bad-suppression":
    "Tento komentář nic nepotlačuje. Napište robotsmith-disable-line, robotsmith-disable-next-line nebo robotsmith-disable-file a za to kódy kontrol.",
  "bad-suppression.code":
    "Žádná kontrola nemá kód „{code}“, takže ji tento komentář nepotlačí. Zkopírujte kód z nálezu a před zdůvodnění napište „--“.",
  "bad-suppression.unused":
    "Tento komentář potlačuje něco, co se zde nevyskytuje, a mohl by skrýt pozdější chybu. Odstraňte, co už není potřeba.",
  "more-findings": {
    one: "Existuje ještě {count:n} nález {code}, který zde není uveden. Opravte uvedené a zkontrolujte soubor znovu.",
    few: "Existují ještě {count:n} nálezy {code}, které zde nejsou uvedeny. Opravte uvedené a zkontrolujte soubor znovu.",
    many: "Existuje ještě {count:n} nálezu {code}, které zde nejsou uvedeny. Opravte uvedené a zkontrolujte soubor znovu.",
    other:
      "Existuje ještě {count:n} nálezů {code}, které zde nejsou uvedeny. Opravte uvedené a zkontrolujte soubor znovu.",
  },
  unchecked:
    "Soubor je na úplnou kontrolu příliš velký nebo složitý, takže tyto kontroly mohly něco přehlédnout: {codes}. Použijte méně pravidel nebo zástupných znaků.",
  "unchecked.fixes":
    "Soubor je příliš velký nebo složitý na to, aby šlo dokázat neškodnost každé opravy, takže některé jsou bez důkazu označeny jako rizikové. Použijte ostatní a zkontrolujte soubor znovu.",
  "unchecked.lines":
    "Soubor byl zkontrolován jen po řádek {limit:n}, jako by tam končil, a u žádné opravy nebyla dokázána neškodnost. Zkraťte soubor.",
};

export const fixTitles = {
  "not-utf8": "Převést soubor do UTF-8",
  "not-utf8.space": "Změnit na obyčejnou mezeru",
  "invisible-character": "Odstranit neviditelné znaky",
  "joined-lines": "Dát každou direktivu na vlastní řádek",
  "missing-colon": "Doplnit dvojtečku",
  "key-typo": "Změnit na „{meant}“",
  "unreadable-line": "Změnit na komentář",
  "unreadable-line.sitemap": "Změnit na řádek Sitemap",
  "no-user-agent": "Přidat nad řádek „User-agent: *“",
  "agent-list": "Dát každý prohledávač na vlastní řádek",
  "agent-typo": "Změnit na „{meant}“",
  "agent-not-token": "Změnit na „{meant}“",
  "shared-group": "Ukončit skupinu prázdným „Disallow:“",
  "lost-rules": "Zkopírovat sem pravidla skupiny „*“",
  "path-list": "Dát každou cestu na vlastní řádek",
  "path-no-slash": "Změnit na „{meant}“",
  "path-space": "Změnit na „{meant}“",
  "path-non-ascii": "Použít procentové kódování cesty",
  "path-regex": "Změnit na „{meant}“",
  "path-inner-dollar": "Změnit na „{meant}“",
  "path-escape": "Změnit na „{meant}“",
  "dead-rule": "Odstranit duplicitu",
  "sitemap-invalid": "Změnit na „{meant}“",
  "sitemap-invalid.list": "Dát každou adresu na vlastní řádek",
  "crawl-delay-invalid": "Změnit na „{meant}“",
};

export const configErrors = {
  configNotObject: "{at} musí být objekt, nikoli {found}.",
  configNotText: "{at} musí být řetězec, nikoli {found}.",
  configNotBoolean: "{at} musí být true nebo false, nikoli {found}.",
  configNotSeconds: "{at} musí být nezáporný počet sekund, nikoli {found}.",
  configPromise: "Konfigurace je objekt Promise. Počkejte na něj pomocí await a předejte jeho výsledek.",
  configKeyLikely: "Neznámý klíč „{key}“ v {at}. Měli jste na mysli „{likely}“?",
  configKeyUnknown: "Neznámý klíč „{key}“ v {at}. Dostupné klíče: {known}.",
  configKeyOfGroup: 'Klíč „{key}“ patří do skupiny: groups: [{ userAgent: "*", {key}: … }].',
  configKeyOfFile: "Klíč „{key}“ v {at} platí pro celý soubor: přesuňte ho na nejvyšší úroveň konfigurace.",
  configPresetLikely: "Neznámá předvolba „{name}“. Měli jste na mysli „{likely}“?",
  configPresetUnknown: "Neznámá předvolba „{name}“. Dostupné předvolby: {known}.",
  configPresetsClash:
    "Předvolby „block-all“ a „{name}“ si odporují: jedna celý web uzavírá, druhá ho nechává otevřený. Vyberte jednu.",
  configVersion: "{at} má hodnotu {found}, ale tento robotsmith čte jen konfigurace verze 1.",
  configBlockAllUndone:
    "Předvolba „block-all“ odporuje skupině, která povoluje „/“ pro „*“: při stejné délce vyhrává Allow, takže by celý web zůstal otevřený. Jednu z nich odstraňte.",
  configSiteClosed:
    "Tento soubor uzavírá celý web, což odporuje předvolbě „{name}“. Nejprve odstraňte „Disallow: /“, nebo začněte od předvolby.",
  configNoAgent:
    "V {at} chybí user-agent. Nastavte userAgent na název prohledávače, nebo na „*“ pro všechny prohledávače.",
  configAgentList:
    "{at} musí uvádět jeden prohledávač, nikoli „{value}“. Více prohledávačů zadejte jako seznam.",
  configLineBreak: "{at} obsahuje zalomení řádku, kterým by v souboru začal nový řádek.",
  configCutsLine: "{at} obsahuje „#“ nebo řídicí znak, který by řádek předčasně ukončil.",
  configEmpty: "Hodnota {at} je prázdná.",
  configPathStart:
    "Hodnotě {at} by neodpovídala žádná URL: „{value}“ musí začínat znakem „/“ nebo „*“. Měli jste na mysli „{likely}“?",
  configNotAddress: "{at} musí být úplná adresa, například „https://example.com/“, nikoli „{value}“.",
  configSitemapRelative:
    '{at} musí být úplná adresa, nikoli „{value}“. Vypište ji celou, nebo nastavte site: "https://example.com" a doplní se sama.',
  configLineName: "„{key}“ v {at} nemůže být názvem řádku: použijte písmena, číslice a „-“.",
  configLineReserved:
    "Prohledávače by „{key}“ v {at} četly jako standardní řádek. Použijte k tomu klíč „{likely}“.",
  configTooLarge: "Z této konfigurace vznikne robots.txt, který překračuje limit 10 MiB.",
};

export const presetWords = {
  "allow-all.title": "Povolit vše",
  "allow-all.description": "Každý prohledávač smí načíst každou stránku.",

  "block-all.title": "Blokovat vše",
  "block-all.description": "Uzavře celý web, například jeho testovací nebo vývojovou kopii.",
  "note.ignoreWildcard":
    "Reklamní prohledávače, které ignorují * ({adCrawlers}), mají přístup i nadále. Chcete-li je zablokovat, uveďte je jmenovitě.",
  "note.notProtection":
    "Je to žádost, nikoli zámek, a blokovaná adresa se přesto může objevit ve výsledcích vyhledávání. Soukromý web chraňte heslem.",

  "block-ai.title": "Blokovat roboty AI",
  "block-ai.description":
    "Uzavře web pro trénování AI, vyhledávání AI a asistenty AI. Běžné vyhledávače zůstanou povoleny.",
  "block-ai-training.title": "Blokovat trénování AI",
  "block-ai-training.description":
    "Uzavře web prohledávačům, které sbírají trénovací data. Ve vyhledávání AI i v běžném vyhledávání web zůstane.",
  "note.extendedNames":
    "Google-Extended a Applebot-Extended nejsou prohledávače, ale přepínače pro využití obsahu v AI. Jejich zablokování nemá vliv na vyhledávání Googlu ani Applu.",
  "note.mayNotObey":
    "Někteří roboti AI se ne vždy řídí souborem robots.txt. Zastaví je jen váš server nebo CDN.",
  "note.revised": "Poslední aktualizace seznamu prohledávačů: {revised}.",

  "block-seo-tools.title": "Blokovat nástroje SEO",
  "block-seo-tools.description":
    "Uzavře web prohledávačům pro analýzu zpětných odkazů a audity. Vyhledávače zůstanou povoleny.",
  "note.ownAudits":
    "Zastavíte tím i audity, které spouštíte sami. Nástroj, který používáte, ze seznamu odeberte.",

  "any.install": "Umístěte soubor do kořene webu, aby byl dostupný na adrese /robots.txt.",

  "wordpress.title": "WordPress",
  "wordpress.description": "Uzavře administraci. Šablony, pluginy a nahrané soubory zůstanou otevřené.",
  "wordpress.install":
    "Nahrajte soubor do kořene webu, do složky s wp-config.php. Nahradí soubor, který generuje WordPress, včetně všeho, co do něj přidávají pluginy.",
  "note.wordpressSitemap":
    "WordPress poskytuje soubor Sitemap na adrese /wp-sitemap.xml; s pluginem Yoast SEO je to /sitemap_index.xml.",

  "woocommerce.title": "WooCommerce",
  "woocommerce.description":
    "Pravidla pro WordPress; navíc uzavře odkazy pro přidání do košíku, logy a placené soubory ke stažení.",
  "note.woocommerceCart":
    "Stránky košíku, pokladny a účtu zůstanou otevřené, stejně jako ve vlastním souboru WooCommerce. Jejich adresy se v jednotlivých obchodech liší.",

  "blogger.title": "Blogger",
  "blogger.description":
    "Uzavře výsledky vyhledávání. Stránky štítků zůstanou otevřené a AdSense smí číst vše.",
  "blogger.install":
    "V Nastavení v části Prohledávače a indexování zapněte vlastní soubor robots.txt a vložte text.",

  "shopify.title": "Shopify",
  "shopify.description": "Uzavře košík, pokladnu, účty a seřazené či filtrované kopie kolekcí.",
  "shopify.install":
    "Do Shopify soubor nahrát nelze. V editoru kódu motivu přidejte templates/robots.txt.liquid a vložte text.",
  "note.shopifyDefaults":
    "Shopify svá pravidla čas od času upravuje a do vloženého textu se tyto změny nepromítnou. Nechcete-li o ně přijít, ponechte v šabloně cyklus přes robots.default_groups a přidejte jen vlastní řádky.",

  "magento.title": "Magento",
  "magento.description":
    "Uzavře pokladnu, účty, systémové složky a filtrované výpisy. Stránkování, styly a obrázky zůstanou otevřené.",
  "magento.install":
    "Otevřete Content > Design > Configuration, upravte položku Global a vložte text do vlastních pokynů v části Search Engine Robots. Soubor robots.txt na serveru má před nimi přednost.",

  "prestashop.title": "PrestaShop",
  "prestashop.description":
    "Uzavře systémové složky, stránky košíku a účtu a seřazené výpisy. Styly, skripty a obrázky modulů zůstanou otevřené.",
  "prestashop.install":
    "Nahraďte robots.txt v kořenové složce obchodu. Tlačítko, které ho generuje (Shop Parameters > Traffic & SEO), váš soubor přepíše.",
  "note.prestashopFriendlyUrls":
    "S přátelskými URL mají stránky košíku a účtu v každém jazyce jinou adresu. Přidejte pravidlo pro každou z nich.",

  "drupal.title": "Drupal",
  "drupal.description":
    "Uzavře administraci, přihlášení, vyhledávání a soubory jádra. Styly, skripty a obrázky zůstanou otevřené.",
  "drupal.install":
    'Nahraďte robots.txt v kořeni webu. Composer by původní soubor obnovil, proto v composer.json v části extra.drupal-scaffold.file-mapping nastavte "[web-root]/robots.txt" na false.',

  "joomla.title": "Joomla",
  "joomla.description":
    "Uzavře administraci a systémové složky. Styly a skripty rozšíření zůstanou otevřené.",
  "joomla.install":
    "Nahraďte robots.txt v kořenové složce webu. Pokud je Joomla v podsložce, umístěte soubor do kořene hostitele a každou cestu začněte touto složkou.",

  "ghost.title": "Ghost",
  "ghost.description": "Uzavře administraci, kopie e-mailů, sledované odkazy a interní koncové body.",
  "ghost.install": "Umístěte soubor do kořenové složky aktivního motivu a motiv znovu nahrajte.",

  "mediawiki.title": "MediaWiki",
  "mediawiki.description":
    "Uzavře editační formuláře, historie a speciální stránky. Články, styly a obrázky zůstanou otevřené.",
  "mediawiki.install": "Umístěte soubor do kořene domény, nikoli do složky wiki.",
  "note.mediawikiLayout":
    "Pravidla počítají s články v /wiki/ a skripty ve /w/. Pokud wiki není anglická, přidejte i její vlastní výraz pro Special.",

  "nextjs.title": "Next.js",
  "nextjs.description": "Nechá vše otevřené: v Next.js není třeba nic blokovat.",
  "nextjs.install":
    "Uložte soubor jako app/robots.txt, nebo jako public/robots.txt, pokud používáte Pages Router.",
  "note.nextjsAssets":
    "Složku /_next/ nechte otevřenou, stránky ji potřebují k vykreslení. Pravidlo jako /*? blokuje i tyto soubory, pokud k nim hosting přidává parametry.",
};

export const guideWords = {
  "basics.title": "K čemu slouží robots.txt",
  "basics.crawler":
    "Prohledávač (robot) je program, který načítá stránky: pro vyhledávač, model AI nebo náhled odkazu. Než začne web procházet, přečte si jeho robots.txt a zjistí, které adresy smí načíst.",
  "basics.userAgent":
    "Každý prohledávač slyší na krátký název, svůj user-agent, například `Googlebot` nebo `GPTBot`. Řádek `User-agent` říká, koho oslovujete, a řádky `Disallow` a `Allow` pod ním určují, co smí načíst. `*` zastupuje všechny prohledávače, které neuvedete.",
  "basics.example": "Dva řádky nepustí prohledávače do košíku",
  "basics.indexing":
    "Procházení znamená načtení stránky, indexování její zařazení do výsledků vyhledávání. Soubor robots.txt řídí jen procházení, takže se blokovaná adresa může ve výsledcích přesto objevit (bez svého textu), pokud na ni odkazují jiné stránky. Nemá-li stránka ve výsledcích být, přidejte jí metaznačku robots s hodnotou `noindex` a neblokujte ji: prohledávač musí stránku načíst, aby značku viděl.",

  "groups.title": "Prohledávač se řídí jednou skupinou",
  "groups.choice":
    "Skupinu tvoří jeden nebo více řádků `User-agent` a pravidla pod nimi. Prohledávač se řídí skupinou, která ho uvádí, a skupinou `*` jen tehdy, když žádná taková není. Na pořadí skupin ani na velikosti písmen v názvu nezáleží.",
  "groups.example": "Googlebot má vlastní skupinu, takže smí načíst /drafts/",
  "groups.noInheriting":
    "Pro jmenovitě uvedený prohledávač tedy neplatí žádné pravidlo pod `*`. Ta, která pro něj platit mají, zopakujte v jeho skupině. Pokud ho uvádí více skupin, Google je sloučí, ale některé prohledávače čtou jen první.",
  "groups.fusing":
    "Výčet řádků `User-agent` ukončí jedině pravidlo. Prázdný řádek ani `Crawl-delay` to nedokážou, takže se skupina bez pravidel spojí s následující a převezme její pravidla. Přidejte takové skupině prázdné `Disallow:`.",
  "groups.fusedExample": "Soubor měl blokovat jen GPTBot, ale blokuje i Googlebot",

  "googlebot.title": "Rodina prohledávačů Googlebot",
  "googlebot.fallback":
    "Některé prohledávače mají ještě záložní název. `Googlebot-Image`, `Googlebot-Video` a `Googlebot-News` se řídí vlastní skupinou, jinak skupinou `Googlebot` a teprve potom skupinou `*`. Pro každý stále platí jediná skupina: pravidla se nikdy nesčítají.",
  "googlebot.example": "Googlebot-Video se řídí skupinou Googlebot; Googlebot-Image má vlastní pravidla",
  "googlebot.others":
    "Skupinou `Googlebot` se řídí i `Applebot`, pokud nemá vlastní. Reklamní prohledávače Googlu, například `AdsBot-Google` a `Mediapartners-Google`, skupinu `*` ignorují: zastaví je jen jejich vlastní název.",
  "googlebot.adsExample": "Zákaz pro všechny na reklamní prohledávače neplatí",

  "default.title": "Co není blokováno, je povoleno",
  "default.open":
    "Vše, co neodpovídá žádnému pravidlu, je povoleno, takže prázdný soubor otevírá celý web, stejně jako když soubor chybí. `Allow` potřebujete jen pro výjimku uvnitř něčeho, co blokujete.",
  "default.empty":
    "Jediné lomítko mění vše: `Disallow:` bez hodnoty neblokuje nic, kdežto `Disallow: /` blokuje všechno.",
  "default.example": "Otevřeno pro Googlebot, uzavřeno pro ostatní",

  "matching.title": "Začátek cesty a nejdelší shoda",
  "matching.prefix":
    "Pravidlu odpovídá každá adresa, která začíná jeho cestou, počítáno od prvního `/` za hostitelem. Pravidlu `/search` odpovídá `/search?q=tea`, ale také `/searchlight`; jde-li vám jen o složku, napište `/search/`. Zde na velikosti písmen záleží.",
  "matching.prefixExample": "Cesta je začátek adresy, nikoli celé slovo",
  "matching.longest":
    "Odpovídá-li více pravidel, vyhrává to s nejdelší cestou, ať stojí ve skupině kdekoli. Jsou-li `Allow` a `Disallow` stejně dlouhá, vyhrává `Allow`.",
  "matching.longestExample": "Delší Allow otevírá jednu stránku v blokované složce",
  "matching.encoding":
    "Na každý řádek pište jednu cestu, a to tak, jak vypadá v zakódované adrese: mezera je `%20`, `é` je `%C3%A9`. Znakem `#` začíná komentář.",

  "wildcards.title": "Znaky * a $",
  "wildcards.signs":
    "`*` v cestě zastupuje libovolný text, i prázdný, a `$` na samém konci znamená, že tam adresa musí končit. Jiné zvláštní znaky neexistují: pravidla nejsou regulární výrazy. `*` na konci nic nepřidává.",
  "wildcards.example": "Parametry jsou součástí adresy, takže adresa s nimi pravidlu se znakem $ unikne",
  "wildcards.png":
    "Mnohé návody tvrdí, že `Disallow: .png$` blokuje obrázky PNG. Neblokuje nic: pravidlo se porovnává od začátku cesty a každá cesta začíná znakem `/`. Napište `/*.png$`.",
  "wildcards.pngExample": "Funguje jen druhé pravidlo",
  "wildcards.suffix":
    "Ze stejného důvodu odpovídá pravidlu `/abc$` jen `/abc`, nikoli `/search/abc`. Chcete-li toto zakončení zachytit v libovolné hloubce, napište `/abc$` i `/*/abc$`.",
  "wildcards.suffixExample": "Zakončení v libovolné hloubce vyžaduje dvě pravidla",

  "sitemaps.title": "Soubory Sitemap",
  "sitemaps.line":
    "Řádek `Sitemap` odkazuje prohledávače na seznam vašich stránek. Patří do něj jedna úplná adresa včetně `https://` a hostitele. Pro každý soubor Sitemap napište jeden řádek, a to kamkoli: tyto řádky nepatří do žádné skupiny.",
  "sitemaps.noOverride":
    "Soubor Sitemap nic neotevírá. Stránka, kterou uvádí, zůstane blokovaná, pokud ji blokuje některé pravidlo, a totéž platí pro samotný soubor Sitemap.",
  "sitemaps.example": "Pravidlo proti souborům XML skryje i soubor Sitemap",

  "file.title": "Kam soubor patří",
  "file.place":
    "Prohledávače hledají na jediném místě: `/robots.txt`, malými písmeny, v kořeni hostitele. Soubor ve složce nikdy nečtou.",
  "file.scope":
    "Jeden soubor platí pro jeden protokol, hostitele a port. `https://example.com/robots.txt` neříká nic o `https://www.example.com`, `https://shop.example.com` ani `http://example.com`: každý z těchto webů poskytuje vlastní.",
  "file.format":
    "Uložte ho jako prostý text v UTF-8, s jednou dvojicí `Klíč: hodnota` na řádku. Řádek, kterému nerozumějí, prohledávače bez upozornění přeskočí. Google čte prvních 500 KiB a změny si může všimnout až za den.",
  "file.example": "Klíč s překlepem se přeskočí, takže složka /drafts/ zůstane otevřená",
  "file.status":
    "Pokud server na žádost o soubor odpoví kódem 404, je povoleno vše. Pokud odpoví chybou serveru, prohledávače se webu prozatím vyhnou.",

  "crawl-delay.title": "Crawl-delay",
  "crawl-delay.meaning":
    "`Crawl-delay: 10` žádá prohledávače dané skupiny, aby mezi požadavky čekaly deset sekund. Není součástí standardu: Bing se jím řídí, kdežto Google ho ignoruje a zpomalí, když váš server odpovídá kódem 429 nebo 503.",
  "crawl-delay.cost":
    "Volte nízkou hodnotu, protože deset sekund dovolí jen 8 640 stránek denně. Skupina vytvořená kvůli prodlevě navíc nahrazuje `*` jako každá jiná, proto v ní svá pravidla zopakujte.",
  "crawl-delay.example": "Bingbot zpomalí a do košíku stále nesmí",

  "ai.title": "Prohledávače AI",
  "ai.purposes":
    "Firmy vyvíjející AI mají pro různé úkoly různé prohledávače. `GPTBot` a `ClaudeBot` sbírají trénovací data. `OAI-SearchBot` a `Claude-SearchBot` slouží vyhledávání AI, které na vás může odkazovat. `ChatGPT-User` a `Claude-User` načtou stránku, když o ni někdo požádá. Jeden účel můžete odmítnout a jiný povolit.",
  "ai.extended":
    "`Google-Extended` a `Applebot-Extended` nejsou prohledávače, ale přepínače: jejich zablokováním říkáte Googlu a Applu, aby na vašich stránkách netrénovaly své modely. Na jejich vyhledávání to nemá vliv.",
  "ai.example": "Bez trénování, ale stále v běžném vyhledávání i ve vyhledávání AI",
  "ai.signal":
    "Řádek jako `Content-Signal: search=yes, ai-train=no` říká, k čemu se smí načtená stránka použít. Jde o novou konvenci, která žádný požadavek neblokuje.",

  "public.title": "Je veřejný a nic nechrání",
  "public.request":
    "Soubor robots.txt je žádost. Slušné prohledávače ji respektují; scrapery, prohlížeče a některé nástroje AI nikoli a nic v souboru je k tomu nepřinutí.",
  "public.secrets":
    "Přečíst si ho může kdokoli, takže řádek jako `Disallow: /backup.zip` přesně ukazuje, kde hledat. Soukromý obsah chraňte přihlášením a nežádoucí roboty zastavte na serveru nebo v CDN.",
};

export const page = {
  documentTitle: "robotsmith: tvorba, kontrola a testování robots.txt",
  "view.write": "Tvorba",
  "view.crawlers": "Prohledávače",
  "view.test": "Test",
  "view.guide": "Návod",
  "title.write": "Vytvořte si robots.txt",
  "intro.write": "Vyberte předvolbu nebo importujte svůj soubor. Každý řádek se kontroluje už při psaní.",
  "title.crawlers": "Zvolte, kdo smí web procházet",
  "intro.crawlers":
    "Každý přepínač ukazuje, co váš soubor právě říká. Vypnutím web daným prohledávačům uzavřete.",
  "title.test": "Otestujte své URL",
  "intro.test": "Zjistěte, kdo smí stránku načíst, který řádek o tom rozhoduje a jak to změnit.",
  "title.guide": "Jak funguje robots.txt",
  "intro.guide": "Stručný návod. Každá tabulka se počítá živě a každý příklad lze otevřít v testeru.",
  language: "Jazyk",
  toggleTheme: "Přepnout světlý a tmavý režim",
  privacy: "Nic neopouští váš prohlížeč. Vaše práce se ukládá jen v tomto zařízení.",
  clearWork: "Smazat uloženou práci",
  workCleared: "Vaše práce byla z tohoto prohlížeče smazána.",
  unsaved:
    "Úložiště prohlížeče je blokované nebo plné, takže obnovením stránky o svou práci přijdete. Nejprve si ji stáhněte.",
  close: "Zavřít",
  cancel: "Zrušit",
  dismiss: "Skrýt",
  restore: "Obnovit předchozí soubor",
  working: "Zpracovává se…",
  nothingFound: "Hledání nic neodpovídá.",
  unexpectedError: "To se nepodařilo: {detail}",
  line: "Řádek {line}",
  allowed: "Povoleno",
  blocked: "Blokováno",

  startFrom: "Začněte předvolbou",
  morePresets: "Další předvolby",
  allPresets: "Všechny předvolby",
  "presetKind.platform": "Pro platformu",
  "presetKind.crawlers": "Blokování některých prohledávačů",
  "presetKind.site": "Celý web",
  usePreset: "Použít",
  addPreset: "Přidat do souboru",
  addInstead: "Raději přidat do mého souboru",
  presetReplaced: "Předvolba „{preset}“ nahradila váš soubor.",
  presetAdded: "Předvolba „{preset}“ byla přidána do vašeho souboru.",
  presetAlreadyIn: "Váš soubor už dělá vše, co předvolba „{preset}“.",
  presetsClash:
    "Předvolby „{blockAll}“ a „{other}“ si odporují: jedna celý web uzavírá, druhá ho nechává otevřený vyhledávačům. Soubor se teď řídí jen předvolbou „{chosen}“.",
  howToInstall: "Instalace:",
  nameAdCrawlers: "Uvést je a také zablokovat",

  group: "Skupina {number}",
  addGroup: "Přidat skupinu user-agentů",
  removeGroup: "Odstranit skupinu",
  noGroups: "Soubor nemá žádné skupiny, takže každý prohledávač smí načíst vše.",
  findRule: "Najít pravidlo nebo user-agent",
  agents: "User-agenty",
  agentsHint: "Jeden na řádek. `*` znamená každý prohledávač bez vlastní skupiny.",
  crawlDelay: "Crawl-delay",
  crawlDelayHint: "V sekundách. Nepovinné.",
  noRules: "Zatím bez pravidel, takže tato skupina smí načíst vše.",
  addRule: "Přidat pravidlo",
  removeRule: "Odstranit pravidlo",
  ruleKind: "Typ pravidla",
  rulePath: "Cesta",
  sitemaps: "URL souborů Sitemap",
  sitemapsHint: "Jedna úplná adresa na řádek. Nepovinné.",
  ruleBuilder: "Sestavit pravidlo",
  builderMatch: "Podmínka",
  builderText: "Hledaný text",
  builderHint: "Popište, o které URL jde, nebo jednu vložte. Správný vzor se vytvoří sám.",
  builderAdd: "Přidat do skupiny",
  "match.starts-with": "Začíná na",
  "match.exactly": "Je přesně",
  "match.contains": "Obsahuje",
  "match.ends-with": "Končí na",
  "match.file-type": "Typ souboru",
  "match.query-parameter": "Má parametr",
  "reads.empty": "Prázdné pravidlo nemá žádný účinek.",
  "reads.nothing": "Tomuto neodpovídá žádná URL: cesta začíná znakem `/` nebo `*`.",
  "reads.everything": "Všechny URL webu.",
  "reads.home-page": "Jen domovská stránka.",
  "reads.any-query": "URL s parametry.",
  "reads.starts-with": "URL, které začínají na `{text}`.",
  "reads.exactly": "Přesně URL `{text}`.",
  "reads.contains": "URL, které obsahují `{text}`.",
  "reads.ends-with": "URL, které končí na `{text}`.",
  "reads.contains-deeper": "URL, které obsahují `{text}` jinde než na začátku.",
  "reads.ends-with-deeper": "URL, které končí na `{text}`, mimo nejvyšší úroveň.",
  "reads.file-type": "Soubory typu `{text}`.",
  "reads.first-parameter": "URL, jejichž prvním parametrem je `{text}`.",
  "reads.later-parameter": "URL s parametrem `{text}` na jiném než prvním místě.",
  "reads.sequence": "URL, které začínají na `{text}` a dále obsahují `{parts}`.",
  "reads.sequence-to-end": "URL, které začínají na `{text}` a končí na `{parts}`.",
  readsMatch: "Platí pro `{url}`",
  readsMiss: "Neplatí pro `{url}`",

  editorLabel: "Text souboru robots.txt",
  editorCompletions: "Návrhy",
  editorControl: "Neviditelný znak",
  bytes: { one: "{count:n} bajt", few: "{count:n} bajty", many: "{count:n} bajtu", other: "{count:n} bajtů" },
  undo: "Zpět",
  redo: "Znovu",
  copy: "Kopírovat",
  copied: "Zkopírováno do schránky.",
  copyFailed: "Prohlížeč kopírování odmítl. Označte text a zkopírujte ho ručně, nebo si soubor stáhněte.",
  download: "Stáhnout",
  whereItGoes:
    "Soubor patří do kořene webu, například `https://example.com/robots.txt`, a platí jen pro daný protokol, hostitele a port.",
  import: "Import",
  importTitle: "Import souboru robots.txt",
  chooseFile: "Vybrat soubor",
  importDropHint: "Můžete ho také přetáhnout kamkoli na stránku.",
  importPaste: "Nebo vložte jeho text",
  importPasteHint: "Najdete ho tak, že otevřete adresu svého webu doplněnou o /robots.txt.",
  importText: "Importovat text",
  importedFile: "Soubor {name} byl importován.",
  importedPaste: "Vložený text byl importován.",
  dropFile: "Přetáhněte sem robots.txt k importu",
  dropList: "Přetáhněte sem seznam URL k otestování",

  whatChanges: "Co se mění",
  whatChangesIntro: "Váš soubor v porovnání s tím, který jste importovali.",
  tallyOpens: {
    one: "{count:n} změna otevírá URL",
    few: "{count:n} změny otevírají URL",
    many: "{count:n} změny otevírá URL",
    other: "{count:n} změn otevírá URL",
  },
  tallyCloses: {
    one: "{count:n} změna uzavírá URL",
    few: "{count:n} změny uzavírají URL",
    many: "{count:n} změny uzavírá URL",
    other: "{count:n} změn uzavírá URL",
  },
  tallyOther: {
    one: "{count:n} jiná změna",
    few: "{count:n} jiné změny",
    many: "{count:n} jiné změny",
    other: "{count:n} jiných změn",
  },
  tallyNothing: "Nic, pro žádný prohledávač",
  tallyUnproved: "Není plně dokázáno",
  opens: "Otevírá",
  closes: "Uzavírá",
  forExample: "URL jako",
  changeFor: "Pro",
  changeBefore: "Předtím",
  changeAfter: "Potom",
  noRuleMatches: "Neodpovídá žádné pravidlo",
  noValue: "Nic",
  allCrawlers: "Všechny prohledávače",
  unnamedCrawlers: "každý prohledávač, který soubor neuvádí",
  andMore: {
    one: "{names} a {count:n} další",
    few: "{names} a {count:n} další",
    many: "{names} a {count:n} dalšího",
    other: "{names} a {count:n} dalších",
  },
  provedSame: "Dokázáno: žádná URL se žádnému prohledávači neotevírá ani neuzavírá.",
  provedComplete:
    "Dokázáno pro všechny URL a všechny prohledávače: žádný jiný řádek nic neotevírá ani neuzavírá.",
  proofIncomplete:
    "Soubor je na úplný důkaz příliš složitý, takže mohou existovat změny, které zde nejsou uvedeny.",

  checks: "Kontroly",
  noProblems: "Bez problémů",
  "count.error": {
    one: "{count:n} chyba",
    few: "{count:n} chyby",
    many: "{count:n} chyby",
    other: "{count:n} chyb",
  },
  "count.warning": {
    one: "{count:n} varování",
    few: "{count:n} varování",
    many: "{count:n} varování",
    other: "{count:n} varování",
  },
  "count.info": {
    one: "{count:n} poznámka",
    few: "{count:n} poznámky",
    many: "{count:n} poznámky",
    other: "{count:n} poznámek",
  },
  "severity.error": "Chyba:",
  "severity.warning": "Varování:",
  "severity.info": "Poznámka:",
  showNotes: {
    one: "Zobrazit {count:n} poznámku",
    few: "Zobrazit {count:n} poznámky",
    many: "Zobrazit {count:n} poznámky",
    other: "Zobrazit {count:n} poznámek",
  },
  hideNotes: "Skrýt poznámky",
  fix: "Oprava: {title}",
  fixWithPreview: "Oprava: {title}…",
  fixPreview: "Tato oprava může změnit chování prohledávačů. Zde je její účinek.",
  applyFix: "Použít opravu",
  applySafeFixes: {
    one: "Použít {count:n} bezpečnou opravu",
    few: "Použít {count:n} bezpečné opravy",
    many: "Použít {count:n} bezpečné opravy",
    other: "Použít {count:n} bezpečných oprav",
  },
  safeFixesHint: "Je dokázáno, že pro žádný prohledávač nic nemění.",
  fixesApplied: {
    one: "Byla použita {count:n} oprava.",
    few: "Byly použity {count:n} opravy.",
    many: "Bylo použito {count:n} opravy.",
    other: "Bylo použito {count:n} oprav.",
  },
  learnMore: "Další informace",
  cleanUp: "Vyčistit",
  cleanUpRemoves: {
    one: "Lze odstranit {count:n} řádek.",
    few: "Lze odstranit {count:n} řádky.",
    many: "Lze odstranit {count:n} řádku.",
    other: "Lze odstranit {count:n} řádků.",
  },
  cleanUpSaves: {
    one: "Ušetříte tím {count:n} bajt.",
    few: "Ušetříte tím {count:n} bajty.",
    many: "Ušetříte tím {count:n} bajtu.",
    other: "Ušetříte tím {count:n} bajtů.",
  },
  cleanUpNothing: "Není co odstranit.",
  cleanUpIncomplete: "Některá pravidla byla na posouzení příliš složitá, a proto zůstávají.",
  cleanUpReadsMore: "Soubor se zkrátí, takže Google přečte i řádky, které byly za jeho limitem 500 KiB.",
  cleanUpApply: "Odstranit tyto řádky",
  "removed.duplicate": "Opakuje jiné pravidlo.",
  "removed.covered": "Totéž už dělá jiné pravidlo.",
  "removed.overruled": "Vždy nad ním vyhraje silnější pravidlo.",
  "removed.needless": "Povoluje něco, co není blokováno.",
  "removed.unmatchable": "Nemůže mu odpovídat žádná URL.",
  "removed.empty": "Prázdné pravidlo zde nemá žádný účinek.",
  "removed.merged": "Jeho skupina se spojí s jinou, která má stejná pravidla.",
  seeLine: "Viz řádek {line}.",

  refuseTraining: "Netrénovat AI, ale zůstat ve vyhledávání AI",
  searchCrawlers: "Hledat prohledávače",
  "purpose.search": "Vyhledávače",
  "purposeHint.search": "Zařazují vaše stránky do výsledků vyhledávání.",
  "purpose.ai-training": "Trénování AI",
  "purposeHint.ai-training": "Sbírají obsah k trénování modelů AI.",
  "purpose.ai-search": "Vyhledávání AI",
  "purposeHint.ai-search": "Hledají stránky pro citace a odkazy v odpovědích AI.",
  "purpose.ai-user-fetch": "Načítání pro uživatele",
  "purposeHint.ai-user-fetch": "Otevřou stránku, když se někdo zeptá asistenta AI.",
  "purpose.ads": "Reklamy",
  "purposeHint.ads": "Kontrolují vstupní stránky a přiřazují reklamy k obsahu.",
  "purpose.seo": "Nástroje SEO",
  "purposeHint.seo": "Mapují odkazy a provádějí audity webů.",
  "purpose.social-preview": "Náhledy odkazů",
  "purposeHint.social-preview": "Vytvářejí kartu, která se zobrazí při sdílení odkazu.",
  "purpose.archive": "Archivy",
  "purposeHint.archive": "Uchovávají kopie webu pro budoucnost.",
  "purpose.other": "Ostatní",
  "purposeHint.other": "Testovací nástroje, čtečky feedů a výzkum.",
  someBlocked: "Blokováno: {count:n} z {total:n}",
  "access.open": "Povoleno",
  "access.partial": "Částečně povoleno",
  "access.closed": "Blokováno",
  "access.unknown": "Není známo",
  "obeys.yes": "Řídí se robots.txt",
  "obeys.no": "Neřídí se robots.txt",
  "obeys.disputed": "Nemusí se řídit robots.txt",
  "obeys.unknown": "Není známo, zda se řídí robots.txt",
  controlToken: "Není to prohledávač, ale přepínač, kterým se řídí provozovatel",
  ignoresWildcard: "Ignoruje skupinu *",
  switchStuck:
    "Přepínač nemohl nic změnit. Podívejte se na kontroly a na skupinu tohoto prohledávače v souboru.",
  crawlersFootnote:
    "Prohledávači, který dostane vlastní skupinu, vaše pravidla pro `*` zůstanou: zopakují se v ní. Poslední aktualizace seznamu: {revised}.",
  signalsHint: "Říká, jak se smí váš obsah po načtení použít. Je to jen přání a nic neblokuje.",
  "signal.search": "Použití ve vyhledávání",
  "signal.ai-input": "Použití v odpovědích AI",
  "signal.ai-train": "Použití k trénování AI",
  "signalAnswer.unstated": "Neuvedeno",
  "signalAnswer.yes": "Ano",
  "signalAnswer.no": "Ne",

  urls: "URL k otestování",
  urlsHint: "Úplné adresy nebo cesty, jedna na řádek.",
  loadList: "Načíst seznam",
  pastedList: "Vložený seznam",
  removeNamed: "Odebrat {name}",
  testCrawler: "Prohledávač",
  testCrawlerPlaceholder: "Název nebo hlavička",
  addCrawler: "Přidat",
  noCrawlers: "Přidejte prohledávač, se kterým chcete testovat.",
  testerEmpty:
    "Napište výše URL nebo sem přetáhněte seznam: prostý text, CSV, soubor Sitemap či přístupový log.",
  testing: "Testují se URL",
  results: "Výsledky",
  url: "URL",
  blockedCount: "blokováno: {count:n}",
  badRow: "Řádek {line}: {problem}",
  filterRows: "Filtr",
  show: "Zobrazit",
  "shown.all": "Všechny řádky",
  "shown.blocked": "Blokováno někomu",
  "shown.allowed": "Povoleno všem",
  "shown.differing": "Prohledávače se liší",
  "shown.invalid": "Není URL",
  rowCount: {
    one: "{count:n} řádek",
    few: "{count:n} řádky",
    many: "{count:n} řádku",
    other: "{count:n} řádků",
  },
  rowRange: "{first:n}–{last:n} z {count:n}",
  previousPage: "Předchozí stránka",
  nextPage: "Další stránka",
  exportCsv: "Exportovat CSV",
  useColumn: "Použít sloupec „{column}“",
  listCut:
    "Načten byl jen začátek seznamu ({limit:n} URL). Příkaz robotsmith zkontroluje libovolně dlouhý seznam.",
  listMoreBadRows: {
    one: "Ještě {count:n} řádek neobsahuje URL a není zde uveden.",
    few: "Ještě {count:n} řádky neobsahují URL a nejsou zde uvedeny.",
    many: "Ještě {count:n} řádku neobsahuje URL a není zde uvedeno.",
    other: "Ještě {count:n} řádků neobsahuje URL a není zde uvedeno.",
  },
  listIsIndex:
    "Toto je index souborů Sitemap, takže jeho URL vedou na soubory Sitemap. Chcete-li testovat stránky, načtěte některý z nich.",
  explanation: "Vysvětlení",
  mayFetch: "{agent} smí načíst `{path}`",
  mayNotFetch: "{agent} nesmí načíst `{path}`",
  groupUsed: "Použitá skupina",
  "via.own": "{agent} je v souboru uveden, takže se řídí touto skupinou a žádnou jinou.",
  "via.fallback": "{agent} není v souboru uveden, takže se řídí záložní skupinou {token}.",
  "via.wildcard": "{agent} není v souboru uveden, takže se řídí skupinou `*`.",
  "via.none": "Žádná. {agent} není v souboru uveden a skupina `*` v něm chybí.",
  "via.ignoring": "Žádná. {agent} není v souboru uveden a skupinu `*` ignoruje.",
  groupsMerged: "Skupiny se stejným názvem se počítají jako jedna.",
  decidingRule: "Rozhodující pravidlo",
  "basis.only-rule": "Je to jediné odpovídající pravidlo ve skupině.",
  "basis.rule": "Z odpovídajících pravidel vyhrává nejdelší a při stejné délce Allow.",
  "basis.no-rule": "Žádné. Neodpovídá žádné pravidlo, a co není zakázáno, je povoleno.",
  "basis.robots-txt": "Žádné. Samotný `/robots.txt` smí prohledávač podle standardu načíst vždy.",
  "basis.index-page": "Je-li povolena indexová stránka, Google povoluje i adresu její složky.",
  overruledRules: "Pravidla, která prohrála",
  moreRules: {
    one: "A {count:n} další pravidlo.",
    few: "A {count:n} další pravidla.",
    many: "A {count:n} dalšího pravidla.",
    other: "A {count:n} dalších pravidel.",
  },
  "nearMiss.letter-case":
    "Řádek {line}, `{rule}`, těsně míjí: v cestě záleží na velikosti písmen. Odpovídal by zápis `{offer}`.",
  "nearMiss.anchored-at-start":
    "Řádek {line}, `{rule}`, těsně míjí: vzor se porovnává od začátku cesty. Odpovídal by zápis `{offer}`.",
  "nearMiss.query-after-end":
    "Řádek {line}, `{rule}`, těsně míjí: `$` označuje konec URL, ale tato pokračuje parametry. Odpovídal by zápis `{offer}`.",
  mayIgnore: "{agent} se ne vždy řídí souborem robots.txt. S jistotou ho zastaví jen váš server nebo CDN.",
  allowThis: "Povolit",
  blockThis: "Blokovat",
  cannotFlip: "Tento výsledek nemůže změnit žádné pravidlo.",
  flipEffects: "Co tato úprava změnila",
  flipAlone: "Změnit jen pro {agent}",
  flipTakeBack: "Vrátit zpět",

  guideContents: "Obsah",
  tryExample: "Vyzkoušet v testeru",
  exampleBadge: "Příklad",
  exampleBanner: "Zkoušíte příklad z návodu. Váš koncept zůstane beze změny, ať tu upravíte cokoli.",
  backToDraft: "Zpět k mému konceptu",
};
