// Indonesian, translated from the English by a model.

export const audit = {
  listZip:
    "Ini adalah arsip ZIP atau buku kerja spreadsheet. Ekstrak arsipnya, atau simpan sheet sebagai CSV, lalu gunakan file tersebut.",
  listBinary:
    "Ini bukan file teks. Daftar URL harus berupa teks biasa, CSV, XML, atau log akses, dengan atau tanpa gzip.",
  listGzipDamaged: "File gzip ini rusak atau terpotong.",
  listHtml: "Ini adalah halaman HTML, bukan peta situs atau daftar URL.",
  listXmlUnknown:
    "File XML ini bukan peta situs, indeks peta situs, atau feed: elemen root-nya adalah <{root}>.",
  listXmlEntities:
    "File XML ini tidak dibaca karena mendeklarasikan entitas sendiri, yang tidak diperlukan peta situs.",
  listXmlDamaged: "File XML ini terlalu rusak untuk dibaca setelah baris {line}.",
  listEndless: "File ini berlanjut lebih dari 50 MiB tanpa satu pun baris yang dapat dibaca.",
  listEmpty: "Tidak ada URL yang ditemukan dalam file ini.",
  sitemapTooLarge: "Peta situs ini melebihi batas 50 MiB setelah diekstrak.",
  columnAmbiguous: "Beberapa kolom berisi URL: {candidates}.",
  columnUnknown: 'Tidak ada kolom "{column}". Kolom yang tersedia: {candidates}.',
  columnNotTable: 'File ini bukan tabel, jadi tidak memiliki kolom "{column}".',

  rowNotUrl: '"{text}" bukan URL.',
  rowUrlTooLong: 'URL "{text}" melebihi batas 64 KiB.',
  rowNoUrl: 'Tidak ada URL dalam "{text}".',
  rowQuotes: 'Ada tanda kutip yang salah tempat dalam "{text}".',
  rowNotLog: '"{text}" bukan baris log akses.',
  rowNotRequest: 'Permintaan "{text}" tidak meminta URL apa pun.',
  rowXmlCut: "XML berakhir sebelum elemen root-nya ditutup, jadi mungkin ada URL yang hilang.",

  noticeOrigins:
    "URL ini berasal dari beberapa situs ({origins}), padahal satu robots.txt hanya berlaku untuk satu protokol, host, dan port. Semuanya dinilai dengan file yang sama.",
  noticeEncoding:
    "File ini bukan UTF-8, jadi karakter lainnya dibaca sebagai Windows-1252. Jika itu keliru, simpan sebagai UTF-8.",
  noticeHeading: '{count:n} baris dilewati sebagai judul, mulai baris {line}: "{text}".',
  noticeDelimiter: 'Setiap baris berisi "{delimiter}", yang dibaca sebagai bagian dari URL.',
  noticeExtraCells:
    "{count:n} baris memiliki lebih banyak sel daripada header, mulai baris {line}. URL yang berisi pemisah tanpa tanda kutip terpotong di pemisah itu.",
  noticeXmlMalformed:
    "Sintaksis XML salah di baris {line}. File tetap dibaca, tetapi mesin telusur mungkin menolaknya.",
};

export const errors = {
  notInput: "robots.txt harus diberikan sebagai string atau Uint8Array, bukan {type}.",
  fileTooLarge: "robots.txt ini melebihi batas 10 MiB.",
  urlTooLarge: "URL ini melebihi batas 64 KiB: {url}",
  urlNotAbsolute: '"{url}" bukan URL absolut maupun jalur yang diawali "/".',
  agentEmpty:
    'Sebutkan nama crawler, misalnya "Googlebot", atau berikan "*" untuk crawler yang tidak disebut dalam file.',
  agentShape:
    'Crawler dinyatakan dengan nama, header User-Agent, atau objek seperti { tokens: ["ExampleBot"], dialect: "rfc" }.',
  agentDialect: 'Dialek "{dialect}" tidak dikenal: gunakan "rfc" atau "google".',
  agentList: '"agents" harus berupa daftar yang berisi setidaknya satu crawler.',
  expectationsEmpty:
    "Ekspektasi tidak menyatakan apa pun: diperlukan baris User-agent dengan jalur Allow atau Disallow di bawahnya.",
  expectationUnreadable:
    'Baris {line} dalam ekspektasi tidak akan diperiksa: "{text}". Hanya baris User-agent, Allow, Disallow, dan Ignore yang dapat dibuktikan.',
  expectationVersion:
    'Baris {line} pada ekspektasi meminta versi format "{text}", sedangkan robotsmith ini hanya membaca versi 1.',
  expectationNoAgent:
    "Baris {line} dalam ekspektasi tidak ditujukan ke crawler mana pun: tulis nama User-agent di atasnya.",
  expectationAgentList: 'Baris {line} dalam ekspektasi harus menyebut tepat satu crawler, bukan "{text}".',
  expectationNoMatch:
    'Baris {line} dalam ekspektasi tidak menyatakan apa pun karena tidak ada URL yang cocok dengan "{text}". Jalur diawali "/" atau "*".',
};

export const findings = {
  "not-text":
    "Ini file {format}, bukan teks biasa, jadi crawler tidak akan membaca aturan Anda darinya. Simpan dan sajikan robots.txt sebagai teks biasa dalam UTF-8.",
  "html-file":
    "Ini halaman web, bukan robots.txt, jadi crawler tidak menemukan aturan dan boleh mengambil semuanya. Atur server agar menjawab /robots.txt dengan file teks biasa.",
  "html-file.with-rules":
    "Ini halaman web, bukan robots.txt, tetapi crawler mematuhi apa pun yang tampak seperti aturan di dalamnya, misalnya baris {ruleLine}, berikut tag-nya. Atur server agar menjawab /robots.txt dengan file teks biasa.",
  "html-file.fragment":
    "File ini tercampur HTML. Crawler melewati baris tersebut, termasuk aturan yang mengikuti tag di baris yang sama. Hapus HTML itu, atau cegah server menambahkannya.",
  "not-utf8":
    "Baris ini berisi byte yang bukan UTF-8, jadi crawler tidak melihat huruf yang Anda lihat, dan URL yang memuat huruf itu terlewat. Simpan file sebagai UTF-8.",
  "not-utf8.comment":
    "Komentar ini berisi byte yang bukan UTF-8. Crawler melewati komentar, tetapi huruf beraksen dalam aturan akan salah dibaca. Simpan file sebagai UTF-8.",
  "not-utf8.space":
    "Baris ini berisi spasi tak terputus dalam encoding lama. Crawler menganggapnya teks, jadi arti baris ini tidak seperti yang terlihat. Ketik spasi biasa.",
  "not-utf8.replaced":
    "Ada huruf yang hilang di sini saat file dibaca dengan encoding yang salah, jadi URL yang memuat huruf itu terlewat. Ketik ulang hurufnya dan simpan file sebagai UTF-8.",
  "not-utf8.utf16":
    "File ini disimpan sebagai UTF-16, jadi Google tidak menemukan aturan di dalamnya dan boleh mengambil semuanya. Simpan sebagai UTF-8.",
  "not-utf8.wide":
    "File ini tampaknya UTF-16 atau UTF-32 yang dibaca sebagai UTF-8, jadi crawler tidak menemukan aturan di dalamnya dan boleh mengambil semuanya. Simpan sebagai UTF-8.",
  "file-too-large":
    "File ini berukuran {bytes:n} byte, sedangkan Google hanya membaca {limit:n} byte pertama (500 KiB): Google berhenti di baris ini dan mengabaikan sisanya. Hapus aturan yang tidak berpengaruh, atau ganti daftar URL dengan pola.",
  "file-too-large.harmless":
    "File ini berukuran {bytes:n} byte, sedangkan Google hanya membaca {limit:n} byte pertama (500 KiB). Sejauh ini hanya komentar yang hilang, tetapi aturan yang ditambahkan di akhir akan ikut hilang. Perpendek file.",
  "line-too-long":
    "Google hanya membaca {limit:n} byte pertama dari suatu baris, jadi yang dipatuhi adalah versi terpotong baris ini. Perpendek baris.",
  "invisible-character":
    "Baris ini berisi karakter tak terlihat {character}. Crawler menganggapnya teks, jadi arti baris ini tidak seperti yang terlihat. Hapus, atau ketik spasi biasa.",
  "invisible-character.alone":
    "Baris ini tampak kosong, tetapi berisi karakter tak terlihat {character}, yang akan merusak aturan yang diketik di sini. Hapus karakter itu.",
  "invisible-character.nul":
    "Baris ini berisi karakter NUL, dan crawler mengabaikan semua yang ada setelahnya. Hapus karakter itu.",
  "joined-lines":
    'Crawler membaca satu perintah per baris, jadi "{lost}" hilang dan menjadi bagian dari nilai sebelumnya. Tulis setiap perintah di baris tersendiri.',
  "missing-colon":
    'Tidak ada titik dua setelah "{key}". Google memakluminya, tetapi crawler lain mungkin melewati baris ini. Tambahkan titik dua.',
  "missing-colon.unread":
    'Tidak ada titik dua setelah "{key}", jadi crawler melewati atau salah membaca baris ini. Tambahkan titik dua.',
  "key-typo": 'Crawler tidak mengenal "{key}", jadi baris ini dilewati. Tulis "{meant}".',
  "key-typo.agent":
    'Crawler tidak mengenal "{key}", jadi tidak ada grup yang dimulai di sini, dan aturan di bawahnya masuk ke grup di atas atau tidak berlaku bagi siapa pun. Tulis "{meant}".',
  "key-typo.tolerated":
    'Hanya crawler yang toleran yang membaca "{key}" sebagai "{meant}"; yang lain melewati baris ini. Tulis "{meant}".',
  "unknown-key":
    'Crawler tidak mengenal "{key}", jadi baris ini dilewati. Perbaiki, atau jadikan komentar dengan "#".',
  "unknown-key.page":
    '"{key}" tidak berpengaruh di robots.txt. Cantumkan di tag meta robots atau header X-Robots-Tag halaman, dan izinkan crawler mengambil halaman itu.',
  "unknown-key.extension":
    'Crawler utama melewati baris "{key}". Pertahankan hanya untuk alat yang Anda tahu membacanya.',
  "unreadable-line":
    'Crawler melewati "{text}" karena bentuknya bukan "Kunci: nilai". Perbaiki, atau jadikan komentar dengan "#".',
  "unreadable-line.path":
    'Crawler melewati "{text}" karena jalur harus didahului "Disallow:" atau "Allow:" di baris yang sama. Tambahkan kuncinya.',
  "unreadable-line.sitemap":
    'Crawler melewati alamat ini karena tidak ada kuncinya. Tulis "Sitemap:" di depannya, di baris yang sama.',
  "no-user-agent":
    'Tidak ada crawler yang mematuhi {count:n} baris mulai dari sini karena tidak didahului baris User-agent. Tulis "User-agent: *" atau nama crawler di atasnya.',
  "no-user-agent.empty":
    'Grup ini tidak menyebut crawler, jadi tidak ada yang mematuhi aturannya. Tulis nama crawler, atau "*" untuk semua.',
  "agent-list":
    "Satu baris User-agent menyebut satu crawler, jadi grup ini tidak berlaku untuk {skipped}. Beri masing-masing baris User-agent tersendiri.",
  "agent-typo":
    'Tidak ada crawler yang dikenal dengan nama "{name}", dan {meant} tidak mengikuti grup ini. Jika crawler itu yang Anda maksud, tulis "{meant}".',
  "agent-typo.cut":
    'Google membaca nama hanya sampai spasi, angka, atau titik pertama, jadi "{name}" dianggap {agent} dan grup ini diterapkan pada crawler itu. Jika yang Anda maksud {meant}, tulis persis seperti itu.',
  "agent-typo.spare":
    'Tidak ada crawler yang dikenal dengan nama "{name}". {meant} hanya mematuhi baris di bawah namanya sendiri, jadi pindahkan ke sana semua yang ditujukan untuknya.',
  "agent-not-token.after-star":
    'Google membaca "{value}" sebagai "*", jadi grup ini berlaku untuk setiap crawler tanpa grup sendiri, sedangkan yang lain mungkin melewatinya. Tulis "*" saja, atau satu nama.',
  "agent-not-token.star":
    '"*" di dalam nama bukan karakter pengganti, jadi "{value}" tidak mencakup crawler bernama mirip. Sebutkan masing-masing di baris tersendiri.',
  "agent-not-token.known-star":
    '"*" di dalam nama bukan karakter pengganti: baris ini hanya berlaku untuk {meant}, dan crawler yang ketat melewatinya. Tulis "{meant}".',
  "agent-not-token.header":
    'Crawler mencari nama pendeknya, bukan seluruh header User-Agent, jadi baris ini kemungkinan tidak berlaku bagi siapa pun. Tulis namanya saja, misalnya "ExampleBot".',
  "agent-not-token.known-header":
    '{meant} mencari nama pendeknya, bukan seluruh header User-Agent, jadi tidak mengikuti grup ini. Tulis "{meant}".',
  "agent-not-token.quoted":
    "Tanda kutip dihitung sebagai bagian dari nama, jadi tidak ada crawler yang mengikuti grup ini. Hapus tanda kutipnya.",
  "agent-repeated":
    '"{agent}" sudah memiliki grup di baris {firstLine}. Google menggabungkan keduanya, tetapi crawler lain mungkin hanya membaca yang pertama. Satukan aturannya dalam satu grup.',
  "agent-repeated.same":
    '"{agent}" sudah diblokir oleh grup di baris {firstLine}, jadi baris ini tidak menambah apa pun. Anda dapat menghapusnya.',
  "agent-retired":
    "{agent} tidak lagi melakukan crawling, jadi aturan untuknya tidak berpengaruh. Anda dapat menghapus baris ini.",
  "agent-retired.replaced":
    '{agent} adalah nama yang sudah tidak dipakai, dan {successor} belum tentu terus mematuhinya. Tambahkan "User-agent: {successor}" jika aturan ini ditujukan untuk crawler itu.',
  "agent-may-ignore":
    "{agent} tidak selalu mematuhi robots.txt, jadi aturan ini belum tentu menghalanginya. Agar pasti, blokir di server atau firewall.",
  "agent-may-ignore.never":
    "{agent} tidak mematuhi robots.txt, jadi aturan ini tidak akan menghalanginya. Blokir di server atau firewall.",
  "shared-group":
    'Baris {ruleLine} juga memblokir {agent} (misalnya dari {example}) karena hanya baris Allow atau Disallow yang mengakhiri grup, bukan baris kosong, Crawl-delay, atau Sitemap. Untuk memisahkan grup, tambahkan "Disallow:" kosong setelah baris {lastLine}.',
  "shared-group.wildcard":
    'Baris {ruleLine} juga memblokir {agent} dan setiap crawler lain tanpa grup sendiri (misalnya dari {example}) karena hanya baris Allow atau Disallow yang mengakhiri grup, bukan baris kosong, Crawl-delay, atau Sitemap. Tambahkan "Disallow:" kosong setelah baris {lastLine}.',
  "lost-rules":
    '{agent} memiliki grup sendiri, jadi mengabaikan grup "*" dan bebas dari {count:n} aturannya: crawler ini boleh mengambil {example}, yang ditutup baris {ruleLine} bagi yang lain. Ulangi di sini aturan yang harus berlaku.',
  "blocks-everything":
    "Aturan ini menutup seluruh situs bagi setiap crawler tanpa grup sendiri, termasuk {agents}, jadi halamannya akan berangsur hilang dari hasil penelusuran. Hapus atau persempit aturan, kecuali situs memang ingin disembunyikan.",
  "blocks-everything.named":
    "Aturan ini menutup seluruh situs bagi {agents}, jadi halamannya akan berangsur hilang dari hasil penelusuran terkait. Hapus atau persempit aturan, kecuali memang itu tujuannya.",
  "blocks-everything.others":
    "Aturan ini menutup seluruh situs bagi setiap crawler yang tidak disebut dalam file, termasuk mesin telusur kecil dan pratinjau link. Buat grup untuk setiap crawler yang ingin Anda izinkan.",
  "blocks-assets":
    "Aturan ini menghalangi Googlebot mengambil gaya atau skrip seperti {example}. Jika halaman Anda memerlukannya, Google melihat halaman itu rusak dan dapat menurunkan peringkatnya. Hapus aturan, atau izinkan file tersebut.",
  "path-list":
    "Satu aturan memuat satu jalur, jadi crawler membaca {count:n} jalur ini sebagai satu jalur panjang, dan tidak satu pun tercakup. Tulis setiap jalur di baris tersendiri.",
  "path-no-slash":
    'Aturan ini tidak cocok dengan apa pun karena jalur setiap URL diawali "/". Tulis "{meant}".',
  "path-no-slash.anywhere":
    'Aturan ini tidak cocok dengan apa pun karena aturan dibandingkan mulai dari "/" pertama URL. Agar cocok di bagian selanjutnya, tulis "{meant}".',
  "path-no-slash.url":
    'Aturan ini tidak cocok dengan apa pun karena isinya harus jalur, bukan URL lengkap. Tulis "{meant}" di robots.txt host tersebut.',
  "path-no-slash.site":
    'Aturan ini tidak cocok dengan apa pun karena isinya harus jalur, bukan URL lengkap. Untuk seluruh situs, tulis "/" di robots.txt host tersebut.',
  "path-no-slash.unclear":
    'Aturan ini tidak cocok dengan apa pun karena "{path}" bukan jalur. Tulis "/" untuk seluruh situs, tulis jalur yang diawali "/", atau kosongkan.',
  "path-space":
    'URL tidak memuat spasi, jadi bagi Google aturan ini tidak cocok dengan apa pun. Tulis "{meant}".',
  "path-space.stray":
    'URL tidak memuat spasi, jadi bagi Google aturan ini tidak cocok dengan apa pun. Hapus spasinya, tulis sebagai "%20" jika memang ada di URL, atau beri "#" sebelum catatan.',
  "path-non-ascii":
    'Google mengenkode sendiri karakter non-ASCII di jalur ini, tetapi sebagian crawler, termasuk Yandex, memerlukannya sudah dienkode. Tulis "{meant}".',
  "path-non-ascii.garbled":
    '"{garbled}" tampak seperti satu huruf yang disimpan dengan encoding yang salah, jadi URL yang memuat huruf itu terlewat. Ketik ulang hurufnya dan simpan file sebagai UTF-8.',
  "path-regex":
    'Aturan bukan ekspresi reguler: crawler mencari teks "{syntax}" apa adanya, jadi URL yang dituju terlewat. Gunakan hanya "*" untuk teks apa pun dan "$" di ujung untuk akhir URL.',
  "path-regex.dot-star":
    'Dalam aturan, ".*" berarti titik sungguhan lalu teks apa pun, jadi URL tanpa titik itu tidak tercakup. Untuk teks apa pun, tulis "*" saja.',
  "path-inner-dollar":
    '"$" menandai akhir URL hanya jika menjadi karakter terakhir aturan; di sini hanya cocok dengan URL yang memuat tanda dolar. Jika maksud Anda akhir URL, pindahkan ke ujung.',
  "path-hash":
    '"#" memulai komentar, jadi aturan ini mencakup semua yang diawali "{path}". Crawler tidak pernah mengirim bagian URL setelah "#", jadi tidak ada aturan yang dapat menargetkannya: hapus aturan, atau beri spasi sebelum komentar yang sebenarnya.',
  "path-hash.site":
    '"#" memulai komentar, jadi aturan ini terbaca "{path}" dan menutup seluruh situs. Crawler tidak pernah mengirim bagian URL setelah "#", jadi tidak ada aturan yang dapat menargetkannya: hapus aturan ini.',
  "path-escape":
    '"{text}" bukan encoding persen yang valid, jadi aturan ini hanya cocok dengan URL yang memiliki kesalahan sama. Tulis tanda persen sebagai "%25".',
  "path-escape.entity":
    '"&amp;" adalah cara HTML menulis "&". Crawler membacanya apa adanya, jadi URL yang sebenarnya terlewat. Tulis "{meant}".',
  "read-differently.open":
    "Google boleh mengambil {example}, sedangkan crawler yang mengikuti RFC 9309 tidak, karena Google membandingkan jalur ini persis seperti penulisannya. Tambahkan aturan untuk setiap penulisan yang dipakai link Anda.",
  "read-differently.closed":
    "Google tidak boleh mengambil {example}, sedangkan crawler yang mengikuti RFC 9309 boleh, karena Google membandingkan jalur ini persis seperti penulisannya. Tambahkan aturan untuk setiap penulisan yang dipakai link Anda.",
  "read-differently.index-page":
    'Bagi Google, halaman indeks yang diizinkan juga membuka foldernya, jadi Google boleh mengambil {example}, sedangkan crawler lain tidak. Untuk membukanya bagi semua, tambahkan "Allow: {example}$".',
  "rule-conflict":
    '"{path}" dilarang di sini dan diizinkan di baris {allowLine}. Allow menang jika sama panjang, jadi baris ini tidak memblokir apa pun. Hapus yang tidak Anda maksudkan.',
  "dead-rule.duplicate":
    "Aturan ini mengulang baris {otherLine}, jadi tidak mengubah apa pun. Anda dapat menghapusnya.",
  "dead-rule.covered":
    "Aturan ini tidak mengubah apa pun karena baris {otherLine} sudah memberi keputusan yang sama untuk URL-nya. Anda dapat menghapusnya.",
  "dead-rule.overruled":
    "Aturan ini tidak pernah berlaku karena baris {otherLine} menang pada URL-nya: jalur yang lebih panjang menang, dan Allow menang jika sama panjang. Buat jalur ini lebih panjang, atau hapus aturan.",
  "dead-rule.needless":
    "Allow ini tidak mengubah apa pun karena tidak ada aturan yang memblokir URL-nya. Anda dapat menghapusnya.",
  "dead-rule.unmatchable":
    "Aturan ini tidak mengubah apa pun karena tidak cocok dengan URL mana pun yang dapat ditentukannya. Perbaiki jalur, atau hapus aturan.",
  "exposes-secret":
    'Siapa pun dapat membaca robots.txt, jadi baris ini justru menunjukkan "{path}" dan tidak melindungi apa pun. Hapus file itu dari server atau lindungi dengan login, lalu hapus baris ini.',
  "sitemap-invalid":
    'Crawler melewati peta situs ini karena "{value}" bukan URL yang valid. Tulis alamat lengkapnya, misalnya https://example.com/sitemap.xml.',
  "sitemap-invalid.relative":
    'Crawler mungkin melewati peta situs ini karena "{value}" tidak memuat protokol dan host. Tulis alamat lengkapnya, misalnya https://example.com/sitemap.xml.',
  "sitemap-invalid.list":
    "Satu baris Sitemap memuat satu URL, jadi crawler tidak menemukan satu pun dari URL ini. Beri masing-masing baris Sitemap tersendiri.",
  "sitemap-invalid.empty":
    "Baris Sitemap ini tidak menyebut peta situs. Tambahkan alamat lengkapnya di baris yang sama, atau hapus baris ini.",
  "sitemap-blocked":
    "Baris {ruleLine} menghalangi {agent} dari {path}, jadi peta situs ini tidak dapat dibacanya jika berada di host yang sama. Izinkan peta situs dengan aturan yang lebih panjang, atau pindahkan.",
  "crawl-delay-invalid":
    'Crawler mengabaikan Crawl-delay ini karena "{value}" bukan angka biasa. Tulis jumlah detik, misalnya 10 atau 0.5.',
  "crawl-delay-invalid.second":
    "Baris {firstLine} sudah menetapkan Crawl-delay lain, dan tiap crawler berbeda dalam memilih mana yang berlaku. Sisakan satu.",
  "crawl-delay-ignored":
    "{agent} mengabaikan Crawl-delay, jadi baris ini tidak memperlambatnya. Gunakan alat dari operatornya, atau batasi lajunya di server.",
  "crawl-delay-ignored.google":
    "{agent} mengabaikan Crawl-delay, seperti semua crawler Google. Google melambat saat server menjawab 429 atau 503, jadi gunakan kode itu dalam keadaan darurat.",
  "crawl-delay-ignored.wildcard":
    "Google mengabaikan Crawl-delay, meskipun Bing dan beberapa lainnya mematuhinya. Jika baris ini ditujukan untuk Google, atur server agar menjawab 429 atau 503 saat kelebihan beban.",
  "crawl-delay-long":
    "Dengan jeda {seconds:n} detik antarpermintaan, crawler yang patuh mengambil paling banyak {count:n} halaman per hari, jadi perubahan terlambat muncul di hasil penelusuran. Gunakan 30 detik atau kurang.",
  noindex:
    "Mesin telusur mengabaikan {count:n} baris Noindex dalam file ini, jadi halaman tersebut tetap dapat ditampilkan. Gunakan noindex di tag meta robots atau header X-Robots-Tag, dan izinkan crawler mengambil halaman agar melihatnya: Disallow tidak mencegah URL diindeks.",
  "host-obsolete":
    "Host sudah usang: hanya Yandex yang membacanya, hingga 2018. Alihkan host lain ke host utama Anda dengan status 301, lalu hapus baris ini.",
  "extension-invalid.content-signal":
    'Crawler mungkin mengabaikan Content-Signal ini. Tulis daftar seperti "search=yes, ai-input=yes, ai-train=no", dengan "yes" atau "no" untuk masing-masing.',
  "extension-invalid.content-usage":
    'Crawler mungkin mengabaikan Content-Usage ini. Tulis daftar berhuruf kecil seperti "train-ai=n, search=y", dengan "y" atau "n" untuk masing-masing, didahului jalur jika perlu.',
  "extension-invalid.license":
    "Crawler tidak dapat mengambil lisensi ini. Tulis alamat lengkapnya, misalnya https://example.com/license.xml.",
  "extension-invalid.clean-param":
    'Yandex mungkin mengabaikan Clean-param ini. Tulis nama parameter yang digabung dengan "&", lalu jalur jika perlu, misalnya "ref&sid /shop/", maksimal 500 karakter.',
  "extension-invalid.request-rate":
    'Crawler mungkin mengabaikan Request-rate ini. Tulis jumlah halaman per waktu, misalnya "1/10s", lalu jam dalam UTC jika perlu, misalnya "1800-1900".',
  "extension-invalid.visit-time":
    'Crawler mungkin mengabaikan Visit-time ini. Tulis rentang jam dalam UTC, misalnya "0400-0845".',
  "bad-suppression":
    "Komentar ini tidak menyembunyikan temuan apa pun. Tulis robotsmith-disable-line, robotsmith-disable-next-line, atau robotsmith-disable-file, lalu kode pemeriksaannya.",
  "bad-suppression.code":
    'Tidak ada pemeriksaan berkode "{code}", jadi komentar ini tidak menyembunyikannya. Salin kode dari temuan, dan tulis "--" sebelum alasan.',
  "bad-suppression.unused":
    "Komentar ini menyembunyikan temuan yang tidak ada di sini, dan dapat menutupi kesalahan di kemudian hari. Hapus yang tidak diperlukan lagi.",
  "more-findings":
    "Ada {count:n} temuan {code} lagi yang tidak ditampilkan. Perbaiki yang ditampilkan, lalu periksa lagi.",
  unchecked:
    "File ini terlalu besar atau rumit untuk diperiksa sepenuhnya, jadi pemeriksaan berikut mungkin melewatkan sesuatu: {codes}. Kurangi aturan atau karakter pengganti.",
  "unchecked.fixes":
    "File ini terlalu besar atau rumit untuk membuktikan bahwa setiap perbaikan aman, jadi sebagian ditandai tidak aman tanpa bukti. Terapkan yang lain, lalu periksa lagi.",
  "unchecked.lines":
    "Hanya {limit:n} baris pertama yang diperiksa, seolah file berakhir di sana, dan tidak ada perbaikan yang dibuktikan aman. Perpendek file.",
};

export const fixTitles = {
  "not-utf8": "Konversi file ke UTF-8",
  "not-utf8.space": "Ubah menjadi spasi biasa",
  "invisible-character": "Hapus karakter tak terlihat",
  "joined-lines": "Tulis satu perintah per baris",
  "missing-colon": "Tambahkan titik dua",
  "key-typo": 'Ubah menjadi "{meant}"',
  "unreadable-line": "Jadikan komentar",
  "unreadable-line.sitemap": "Jadikan baris Sitemap",
  "no-user-agent": 'Tambahkan "User-agent: *" di atas',
  "agent-list": "Tulis satu crawler per baris",
  "agent-typo": 'Ubah menjadi "{meant}"',
  "agent-not-token": 'Ubah menjadi "{meant}"',
  "shared-group": 'Akhiri grup dengan "Disallow:" kosong',
  "lost-rules": 'Salin aturan "*" ke grup ini',
  "path-list": "Tulis satu jalur per baris",
  "path-no-slash": 'Ubah menjadi "{meant}"',
  "path-space": 'Ubah menjadi "{meant}"',
  "path-non-ascii": "Terapkan encoding persen pada jalur",
  "path-regex": 'Ubah menjadi "{meant}"',
  "path-inner-dollar": 'Ubah menjadi "{meant}"',
  "path-escape": 'Ubah menjadi "{meant}"',
  "dead-rule": "Hapus duplikat",
  "sitemap-invalid": 'Ubah menjadi "{meant}"',
  "sitemap-invalid.list": "Tulis satu peta situs per baris",
  "crawl-delay-invalid": 'Ubah menjadi "{meant}"',
};

export const configErrors = {
  configNotObject: "{at} harus berupa objek, bukan {found}.",
  configNotText: "{at} harus berupa string, bukan {found}.",
  configNotBoolean: "{at} harus true atau false, bukan {found}.",
  configNotSeconds: "{at} harus berupa jumlah detik, nol atau lebih, bukan {found}.",
  configPromise: "Konfigurasi ini berupa promise. Tunggu dengan await, lalu berikan hasilnya.",
  configKeyLikely: 'Kunci "{key}" di {at} tidak dikenal. Apakah maksud Anda "{likely}"?',
  configKeyUnknown: 'Kunci "{key}" di {at} tidak dikenal. Kunci yang tersedia: {known}.',
  configKeyOfGroup: '"{key}" harus berada dalam grup: groups: [{ userAgent: "*", {key}: … }].',
  configKeyOfFile: '"{key}" di {at} berlaku untuk seluruh file: pindahkan ke tingkat teratas konfigurasi.',
  configPresetLikely: 'Preset "{name}" tidak dikenal. Apakah maksud Anda "{likely}"?',
  configPresetUnknown: 'Preset "{name}" tidak dikenal. Preset yang tersedia: {known}.',
  configPresetsClash:
    'Preset "block-all" dan "{name}" saling bertentangan: yang satu menutup seluruh situs, yang lain membiarkannya terbuka. Pilih salah satu.',
  configVersion: "{at} bernilai {found}, sedangkan robotsmith ini hanya membaca konfigurasi versi 1.",
  configBlockAllUndone:
    'Preset "block-all" bertentangan dengan grup yang mengizinkan "/" untuk "*": Allow menang jika sama panjang, jadi seluruh situs akan terbuka. Hapus salah satunya.',
  configSiteClosed:
    'File ini menutup seluruh situs, yang bertentangan dengan preset "{name}". Hapus "Disallow: /" dahulu, atau mulai dari preset.',
  configNoAgent:
    '{at} tidak memiliki user-agent. Isi userAgent dengan nama crawler, atau "*" untuk semua crawler.',
  configAgentList:
    '{at} harus menyebut satu crawler, bukan "{value}". Untuk beberapa crawler, gunakan daftar.',
  configLineBreak: "{at} berisi pemisah baris, yang akan memulai baris baru dalam file.",
  configCutsLine: '{at} berisi "#" atau karakter kontrol, yang akan memotong barisnya.',
  configEmpty: "{at} kosong.",
  configPathStart:
    '{at} tidak akan cocok dengan URL mana pun: "{value}" harus diawali "/" atau "*". Apakah maksud Anda "{likely}"?',
  configNotAddress: '{at} harus berupa alamat lengkap seperti "https://example.com/", bukan "{value}".',
  configSitemapRelative:
    '{at} harus berupa alamat lengkap, bukan "{value}". Tulis selengkapnya, atau tetapkan site: "https://example.com" agar dilengkapi otomatis.',
  configLineName: '"{key}" di {at} tidak dapat menjadi nama baris: gunakan huruf, angka, dan "-".',
  configLineReserved:
    'Crawler akan membaca "{key}" di {at} sebagai baris standar. Gunakan kunci "{likely}" untuk itu.',
  configTooLarge: "Konfigurasi ini menghasilkan robots.txt yang melebihi batas 10 MiB.",
};

export const presetWords = {
  "allow-all.title": "Izinkan semua",
  "allow-all.description": "Setiap crawler boleh mengambil setiap halaman.",

  "block-all.title": "Blokir semua",
  "block-all.description": "Menutup seluruh situs, misalnya untuk salinan uji atau staging.",
  "note.ignoreWildcard":
    "Crawler iklan yang mengabaikan * ({adCrawlers}) tetap dapat masuk. Untuk menghalanginya, sebutkan namanya.",
  "note.notProtection":
    "Ini permintaan, bukan pengaman, dan alamat yang diblokir tetap dapat muncul di hasil penelusuran. Lindungi situs pribadi dengan sandi.",

  "block-ai.title": "Blokir bot AI",
  "block-ai.description":
    "Menutup situs bagi pelatihan AI, penelusuran AI, dan asisten AI. Mesin telusur biasa tetap diizinkan.",
  "block-ai-training.title": "Blokir pelatihan AI",
  "block-ai-training.description":
    "Menutup situs bagi crawler pengumpul data pelatihan. Situs tetap ada di penelusuran AI dan penelusuran biasa.",
  "note.extendedNames":
    "Google-Extended dan Applebot-Extended adalah sakelar untuk penggunaan AI, bukan crawler. Memblokirnya tidak memengaruhi penelusuran Google dan Apple.",
  "note.mayNotObey":
    "Sebagian bot AI tidak selalu mematuhi robots.txt. Hanya server atau CDN Anda yang dapat menghentikannya.",
  "note.revised": "Daftar crawler terakhir diperbarui pada {revised}.",

  "block-seo-tools.title": "Blokir alat SEO",
  "block-seo-tools.description":
    "Menutup situs bagi crawler backlink dan audit. Mesin telusur tetap diizinkan.",
  "note.ownAudits":
    "Ini juga menghentikan audit yang Anda jalankan sendiri. Hapus alat yang Anda gunakan dari daftar.",

  "any.install": "Letakkan file di root situs Anda agar tersaji di /robots.txt.",

  "wordpress.title": "WordPress",
  "wordpress.description": "Menutup area admin. Tema, plugin, dan unggahan tetap terbuka.",
  "wordpress.install":
    "Unggah file ke folder yang berisi wp-config.php, di root situs Anda. File ini menggantikan file buatan WordPress, termasuk tambahan dari plugin.",
  "note.wordpressSitemap":
    "WordPress menyajikan peta situsnya di /wp-sitemap.xml; dengan Yoast SEO, di /sitemap_index.xml.",

  "woocommerce.title": "WooCommerce",
  "woocommerce.description":
    "Aturan WordPress, serta menutup link tambah ke keranjang, log, dan unduhan berbayar.",
  "note.woocommerceCart":
    "Halaman keranjang, checkout, dan akun tetap terbuka, seperti dalam file bawaan WooCommerce. Alamatnya berbeda di tiap toko.",

  "blogger.title": "Blogger",
  "blogger.description":
    "Menutup hasil penelusuran. Halaman label tetap terbuka, dan AdSense boleh membaca semuanya.",
  "blogger.install":
    "Di Setelan, pada bagian Crawler dan pengindeksan, aktifkan robots.txt kustom lalu tempel teksnya.",

  "shopify.title": "Shopify",
  "shopify.description":
    "Menutup keranjang, checkout, akun, dan salinan koleksi yang diurutkan atau difilter.",
  "shopify.install":
    "Shopify tidak menerima unggahan file ini. Di editor kode tema, tambahkan templates/robots.txt.liquid lalu tempel teksnya.",
  "note.shopifyDefaults":
    "Shopify sesekali memperbarui aturannya, dan teks yang ditempel tidak ikut berubah. Agar tetap mendapatkannya, biarkan loop robots.default_groups dalam template dan tambahkan baris Anda saja.",

  "magento.title": "Magento",
  "magento.description":
    "Menutup checkout, akun, folder sistem, dan daftar yang difilter. Nomor halaman, gaya, dan gambar tetap terbuka.",
  "magento.install":
    "Buka Content > Design > Configuration, edit bagian Global, lalu tempel teks ke instruksi kustom di bagian Search Engine Robots. File robots.txt di server lebih diutamakan daripada setelan itu.",

  "prestashop.title": "PrestaShop",
  "prestashop.description":
    "Menutup folder sistem, halaman keranjang dan akun, serta daftar yang diurutkan. Gaya, skrip, dan gambar modul tetap terbuka.",
  "prestashop.install":
    "Ganti robots.txt di folder root toko. Tombol pembuatnya, di Shop Parameters > Traffic & SEO, akan menimpa file Anda.",
  "note.prestashopFriendlyUrls":
    "Dengan friendly URL, halaman keranjang dan akun memiliki alamat dalam tiap bahasa. Tambahkan aturan untuk masing-masing.",

  "drupal.title": "Drupal",
  "drupal.description":
    "Menutup administrasi, login, penelusuran, dan file inti. Gaya, skrip, dan gambar tetap terbuka.",
  "drupal.install":
    'Ganti robots.txt di root web. Composer akan memulihkan file lama, jadi setel "[web-root]/robots.txt" ke false pada extra.drupal-scaffold.file-mapping di composer.json.',

  "joomla.title": "Joomla",
  "joomla.description": "Menutup administrasi dan folder sistem. Gaya dan skrip ekstensi tetap terbuka.",
  "joomla.install":
    "Ganti robots.txt di folder root situs. Jika Joomla berada di subfolder, letakkan file di root host dan awali setiap jalur dengan folder itu.",

  "ghost.title": "Ghost",
  "ghost.description": "Menutup area admin, salinan email, link terlacak, dan endpoint internal.",
  "ghost.install": "Letakkan file di folder root tema aktif, lalu unggah ulang temanya.",

  "mediawiki.title": "MediaWiki",
  "mediawiki.description":
    "Menutup formulir sunting, riwayat, dan halaman istimewa. Artikel, gaya, dan gambar tetap terbuka.",
  "mediawiki.install": "Letakkan file di root web domain, bukan di folder wiki.",
  "note.mediawikiLayout":
    "Aturan ini untuk artikel di /wiki/ dan skrip di /w/. Pada wiki yang tidak berbahasa Inggris, tambahkan padanan kata Special.",

  "nextjs.title": "Next.js",
  "nextjs.description": "Membiarkan semuanya terbuka: tidak ada yang perlu diblokir di Next.js.",
  "nextjs.install": "Simpan file sebagai app/robots.txt, atau public/robots.txt jika memakai Pages Router.",
  "note.nextjsAssets":
    "Biarkan /_next/ terbuka karena diperlukan untuk merender halaman. Aturan seperti /*? juga memblokir file tersebut jika hosting menambahkan kueri padanya.",
};

export const guideWords = {
  "basics.title": "Fungsi robots.txt",
  "basics.crawler":
    "Crawler adalah program yang mengambil halaman: untuk mesin telusur, model AI, atau pratinjau link. Sebelum mulai di suatu situs, crawler membaca robots.txt situs itu untuk mengetahui alamat mana yang boleh diambil.",
  "basics.userAgent":
    "Setiap crawler memiliki nama pendek, yaitu user-agent, seperti `Googlebot` atau `GPTBot`. Baris `User-agent` menyatakan siapa yang Anda tuju, dan baris `Disallow` serta `Allow` di bawahnya menyatakan apa yang boleh diambil. `*` mewakili setiap crawler yang tidak Anda sebut.",
  "basics.example": "Dua baris menjauhkan crawler dari keranjang",
  "basics.indexing":
    "Crawling berarti mengambil halaman; pengindeksan berarti mencantumkannya di hasil penelusuran. robots.txt hanya mengatur crawling, jadi alamat yang diblokir tetap dapat muncul, tanpa teksnya, jika ditautkan halaman lain. Agar halaman tidak muncul di hasil, beri tag meta robots `noindex` dan jangan diblokir: crawler harus mengambil halaman untuk melihat tag itu.",

  "groups.title": "Crawler mengikuti satu grup",
  "groups.choice":
    "Satu atau beberapa baris `User-agent` beserta aturan di bawahnya membentuk grup. Crawler mengikuti grup yang menyebut namanya, dan mengikuti `*` hanya jika grup itu tidak ada. Urutan grup dan huruf besar/kecil pada nama tidak berpengaruh.",
  "groups.example": "Googlebot memiliki grup sendiri, jadi boleh mengambil /drafts/",
  "groups.noInheriting":
    "Jadi, crawler yang disebut namanya terlepas dari semua aturan di bawah `*`. Ulangi di grupnya aturan yang harus tetap berlaku. Jika beberapa grup menyebutnya, Google menggabungkannya, tetapi sebagian crawler hanya membaca yang pertama.",
  "groups.fusing":
    "Hanya aturan yang mengakhiri deretan baris `User-agent`. Baris kosong atau `Crawl-delay` tidak, jadi grup tanpa aturan menyatu dengan grup berikutnya dan mengikuti aturannya. Beri grup seperti itu `Disallow:` kosong.",
  "groups.fusedExample": "Maksudnya hanya memblokir GPTBot, tetapi file ini juga memblokir Googlebot",

  "googlebot.title": "Keluarga Googlebot",
  "googlebot.fallback":
    "Sebagian crawler memiliki nama cadangan. `Googlebot-Image`, `Googlebot-Video`, dan `Googlebot-News` mengikuti grupnya sendiri; jika tidak ada, grup `Googlebot`; baru kemudian `*`. Masing-masing tetap mengikuti satu grup: aturannya tidak pernah digabung.",
  "googlebot.example": "Googlebot-Video mengikuti Googlebot; Googlebot-Image memiliki aturan sendiri",
  "googlebot.others":
    "`Applebot` juga mengikuti grup `Googlebot` jika tidak memiliki grup sendiri. Crawler iklan Google, seperti `AdsBot-Google` dan `Mediapartners-Google`, mengabaikan `*`: hanya namanya sendiri yang menghentikannya.",
  "googlebot.adsExample": "Memblokir semua tidak memblokir crawler iklan",

  "default.title": "Diizinkan kecuali diblokir",
  "default.open":
    "Apa pun yang tidak cocok dengan aturan akan diizinkan, jadi file kosong membuka seluruh situs, begitu pula jika file tidak ada. `Allow` hanya diperlukan untuk membuat pengecualian di dalam bagian yang Anda blokir.",
  "default.empty":
    "Satu garis miring mengubah segalanya: `Disallow:` tanpa isi tidak memblokir apa pun, sedangkan `Disallow: /` memblokir semuanya.",
  "default.example": "Terbuka bagi Googlebot, tertutup bagi yang lain",

  "matching.title": "Awalan dan kecocokan terpanjang",
  "matching.prefix":
    "Aturan cocok dengan setiap alamat yang diawali jalurnya, dihitung dari `/` pertama setelah host. `/search` cocok dengan `/search?q=tea` dan juga `/searchlight`; untuk folder saja, tulis `/search/`. Di sini huruf besar/kecil berpengaruh.",
  "matching.prefixExample": "Jalur adalah awalan, bukan kata utuh",
  "matching.longest":
    "Jika beberapa aturan cocok, yang jalurnya terpanjang menang, di mana pun letaknya dalam grup. Jika `Allow` dan `Disallow` sama panjang, `Allow` menang.",
  "matching.longestExample": "Allow yang lebih panjang membuka satu halaman dalam folder yang diblokir",
  "matching.encoding":
    "Tulis satu jalur per baris, seperti dalam alamat yang dienkode: spasi menjadi `%20`, `é` menjadi `%C3%A9`. `#` memulai komentar.",

  "wildcards.title": "Tanda * dan $",
  "wildcards.signs":
    "Dalam jalur, `*` mewakili teks apa pun, termasuk kosong, dan `$` di ujung berarti alamat harus berakhir di sana. Hanya ada dua tanda ini: aturan bukan ekspresi reguler. `*` di ujung tidak menambah apa pun.",
  "wildcards.example": "Kueri termasuk bagian alamat, jadi lolos dari $",
  "wildcards.png":
    "Banyak tutorial menyebut `Disallow: .png$` memblokir gambar PNG. Padahal tidak ada yang diblokir: aturan dibandingkan dari awal jalur, dan setiap jalur diawali `/`. Tulis `/*.png$`.",
  "wildcards.pngExample": "Hanya aturan kedua yang berfungsi",
  "wildcards.suffix":
    "Dengan alasan yang sama, `/abc$` hanya cocok dengan `/abc`, bukan `/search/abc`. Agar akhiran itu cocok di kedalaman mana pun, tulis `/abc$` dan `/*/abc$`.",
  "wildcards.suffixExample": "Akhiran di kedalaman mana pun memerlukan dua aturan",

  "sitemaps.title": "Peta situs",
  "sitemaps.line":
    "Baris `Sitemap` mengarahkan crawler ke daftar halaman Anda. Isinya satu alamat lengkap, dengan `https://` dan host. Tulis satu baris untuk tiap peta situs, di mana saja dalam file: baris ini tidak termasuk grup mana pun.",
  "sitemaps.noOverride":
    "Peta situs tidak membuka apa pun. Halaman yang tercantum tetap diblokir jika ada aturan yang memblokirnya, begitu pula peta situs itu sendiri.",
  "sitemaps.example": "Aturan yang memblokir file XML juga menyembunyikan peta situs",

  "file.title": "Lokasi file",
  "file.place":
    "Crawler hanya mencari di satu tempat: `/robots.txt`, dengan huruf kecil, di root host. File di dalam folder tidak pernah dibaca.",
  "file.scope":
    "Satu file berlaku untuk satu protokol, host, dan port. `https://example.com/robots.txt` tidak mengatur `https://www.example.com`, `https://shop.example.com`, atau `http://example.com`: masing-masing menyajikan filenya sendiri.",
  "file.format":
    "Simpan sebagai teks biasa dalam UTF-8, dengan satu `Kunci: nilai` per baris. Crawler melewati baris yang tidak terbaca tanpa memberi tahu Anda. Google membaca 500 KiB pertama, dan mungkin perlu sehari untuk mengetahui perubahan.",
  "file.example": "Kunci yang salah eja dilewati, jadi /drafts/ tetap terbuka",
  "file.status":
    "Jika server menjawab 404 untuk file ini, semuanya diizinkan. Jika jawabannya error server, crawler menjauh untuk sementara.",

  "crawl-delay.title": "Crawl-delay",
  "crawl-delay.meaning":
    "`Crawl-delay: 10` meminta crawler dalam grup memberi jeda sepuluh detik antarpermintaan. Ini bukan bagian dari standar: Bing mematuhinya, sedangkan Google mengabaikannya dan melambat saat server Anda menjawab 429 atau 503.",
  "crawl-delay.cost":
    "Gunakan nilai kecil, karena sepuluh detik hanya memungkinkan 8.640 halaman per hari. Grup yang dibuat untuk jeda ini juga menggantikan `*` seperti grup lain, jadi ulangi aturan Anda di dalamnya.",
  "crawl-delay.example": "Bingbot diperlambat, dan tetap dijauhkan dari keranjang",

  "ai.title": "Crawler AI",
  "ai.purposes":
    "Perusahaan AI menjalankan crawler berbeda untuk tugas berbeda. `GPTBot` dan `ClaudeBot` mengumpulkan data pelatihan. `OAI-SearchBot` dan `Claude-SearchBot` memasok penelusuran AI, yang dapat menautkan situs Anda. `ChatGPT-User` dan `Claude-User` mengambil halaman saat diminta seseorang. Anda dapat menolak satu tugas dan mengizinkan yang lain.",
  "ai.extended":
    "`Google-Extended` dan `Applebot-Extended` bukan crawler, melainkan sakelar: memblokirnya berarti meminta Google dan Apple tidak melatih modelnya dengan halaman Anda, tanpa memengaruhi penelusuran mereka.",
  "ai.example": "Tanpa pelatihan, tetapi tetap ada di penelusuran biasa dan penelusuran AI",
  "ai.signal":
    "Baris seperti `Content-Signal: search=yes, ai-train=no` menyatakan untuk apa halaman yang diambil boleh digunakan. Konvensi ini masih baru, dan tidak memblokir permintaan apa pun.",

  "public.title": "Bersifat publik, bukan pelindung",
  "public.request":
    "robots.txt adalah permintaan. Crawler yang tertib menghormatinya; scraper, browser, dan sebagian bot AI tidak, dan isi file tidak dapat memaksa mereka.",
  "public.secrets":
    "Siapa pun dapat membacanya, jadi baris seperti `Disallow: /backup.zip` justru menunjukkan tempat mencarinya. Lindungi konten pribadi dengan login, dan hentikan bot yang tidak diinginkan di server atau CDN Anda.",
};

export const page = {
  documentTitle: "robotsmith: tulis, periksa, dan uji robots.txt",
  "view.write": "Tulis",
  "view.crawlers": "Crawler",
  "view.test": "Uji",
  "view.guide": "Panduan",
  "title.write": "Tulis robots.txt Anda",
  "intro.write": "Pilih preset atau impor file Anda. Setiap baris diperiksa saat Anda mengetik.",
  "title.crawlers": "Pilih siapa yang boleh meng-crawl",
  "intro.crawlers":
    "Setiap sakelar menunjukkan isi file Anda saat ini. Matikan untuk menutup situs bagi crawler tersebut.",
  "title.test": "Uji URL Anda",
  "intro.test": "Lihat siapa yang boleh mengambil halaman, baris mana yang menentukan, dan cara mengubahnya.",
  "title.guide": "Cara kerja robots.txt",
  "intro.guide":
    "Panduan singkat. Setiap tabel dihitung langsung, dan setiap contoh dapat dibuka di penguji.",
  language: "Bahasa",
  toggleTheme: "Beralih antara tema terang dan gelap",
  privacy: "Tidak ada data yang keluar dari browser Anda. Pekerjaan Anda hanya disimpan di perangkat ini.",
  clearWork: "Hapus pekerjaan tersimpan",
  workCleared: "Pekerjaan Anda telah dihapus dari browser ini.",
  unsaved:
    "Penyimpanan browser ini diblokir atau penuh, jadi pekerjaan Anda akan hilang saat halaman dimuat ulang. Unduh dahulu.",
  close: "Tutup",
  cancel: "Batal",
  dismiss: "Tutup pesan",
  restore: "Pulihkan file sebelumnya",
  working: "Memproses…",
  nothingFound: "Tidak ada yang cocok dengan pencarian Anda.",
  unexpectedError: "Tidak berhasil: {detail}",
  line: "Baris {line}",
  allowed: "Diizinkan",
  blocked: "Diblokir",

  startFrom: "Mulai dari",
  morePresets: "Preset lainnya",
  allPresets: "Semua preset",
  "presetKind.platform": "Untuk platform",
  "presetKind.crawlers": "Halangi sebagian crawler",
  "presetKind.site": "Seluruh situs",
  usePreset: "Gunakan",
  addPreset: "Tambahkan ke file",
  addInstead: "Tambahkan saja ke file saya",
  presetReplaced: '"{preset}" telah menggantikan file Anda.',
  presetAdded: '"{preset}" telah ditambahkan ke file Anda.',
  presetAlreadyIn: 'File Anda sudah mencakup semua isi "{preset}".',
  presetsClash:
    '"{blockAll}" dan "{other}" saling bertentangan: yang satu menutup seluruh situs, yang lain membiarkannya terbuka bagi mesin telusur. File kini hanya mengikuti "{chosen}".',
  howToInstall: "Cara memasang:",
  nameAdCrawlers: "Sebutkan dan blokir juga",

  group: "Grup {number}",
  addGroup: "Tambah grup user-agent",
  removeGroup: "Hapus grup",
  noGroups: "File ini tidak memiliki grup, jadi setiap crawler boleh mengambil semuanya.",
  findRule: "Cari aturan atau user-agent",
  agents: "User-agent",
  agentsHint: "Satu per baris. `*` berarti setiap crawler tanpa grup sendiri.",
  crawlDelay: "Crawl-delay",
  crawlDelayHint: "Dalam detik. Opsional.",
  noRules: "Belum ada aturan, jadi grup ini boleh mengambil semuanya.",
  addRule: "Tambah aturan",
  removeRule: "Hapus aturan",
  ruleKind: "Jenis aturan",
  rulePath: "Jalur",
  sitemaps: "URL peta situs",
  sitemapsHint: "Satu alamat lengkap per baris. Opsional.",
  ruleBuilder: "Pembuat aturan",
  builderMatch: "Kondisi",
  builderText: "Teks yang dicocokkan",
  builderHint: "Tentukan URL yang Anda maksud, atau tempel salah satunya. Pola yang tepat akan dibuatkan.",
  builderAdd: "Tambahkan ke grup",
  "match.starts-with": "Diawali",
  "match.exactly": "Sama persis",
  "match.contains": "Berisi",
  "match.ends-with": "Diakhiri",
  "match.file-type": "Jenis file",
  "match.query-parameter": "Berisi parameter kueri",
  "reads.empty": "Aturan kosong tidak berpengaruh.",
  "reads.nothing": "Tidak ada URL yang cocok: jalur diawali `/` atau `*`.",
  "reads.everything": "Setiap URL situs.",
  "reads.home-page": "Hanya halaman beranda.",
  "reads.any-query": "URL yang memiliki kueri.",
  "reads.starts-with": "URL yang diawali `{text}`.",
  "reads.exactly": "Hanya URL `{text}`.",
  "reads.contains": "URL yang berisi `{text}`.",
  "reads.ends-with": "URL yang diakhiri `{text}`.",
  "reads.contains-deeper": "URL yang berisi `{text}`, selain di awal.",
  "reads.ends-with-deeper": "URL yang diakhiri `{text}`, di bawah tingkat teratas.",
  "reads.file-type": "File berjenis `{text}`.",
  "reads.first-parameter": "URL yang parameter kueri pertamanya `{text}`.",
  "reads.later-parameter": "URL dengan `{text}` sebagai parameter kueri kedua atau seterusnya.",
  "reads.sequence": "URL yang diawali `{text}` lalu berisi `{parts}`.",
  "reads.sequence-to-end": "URL yang diawali `{text}` dan diakhiri `{parts}`.",
  readsMatch: "Cocok dengan `{url}`",
  readsMiss: "Tidak cocok dengan `{url}`",

  editorLabel: "Teks robots.txt",
  editorCompletions: "Saran",
  editorControl: "Karakter tak terlihat",
  bytes: "{count:n} byte",
  undo: "Urungkan",
  redo: "Ulangi",
  copy: "Salin",
  copied: "Disalin ke papan klip.",
  copyFailed: "Browser menolak menyalin. Pilih teks dan salin sendiri, atau unduh filenya.",
  download: "Unduh",
  whereItGoes:
    "Letakkan di root situs Anda, seperti `https://example.com/robots.txt`. File hanya berlaku untuk protokol, host, dan port tersebut.",
  import: "Impor",
  importTitle: "Impor robots.txt",
  chooseFile: "Pilih file",
  importDropHint: "Anda juga dapat menariknya ke mana saja di halaman ini.",
  importPaste: "Atau tempel teksnya",
  importPasteHint: "Untuk mendapatkannya, buka alamat situs Anda diikuti /robots.txt.",
  importText: "Impor teks",
  importedFile: "{name} telah diimpor.",
  importedPaste: "Teks yang ditempel telah diimpor.",
  dropFile: "Lepaskan robots.txt untuk mengimpornya",
  dropList: "Lepaskan daftar URL untuk mengujinya",

  whatChanges: "Yang berubah",
  whatChangesIntro: "File Anda, dibandingkan dengan file yang Anda impor.",
  tallyOpens: "{count:n} perubahan membuka URL",
  tallyCloses: "{count:n} perubahan menutup URL",
  tallyOther: "{count:n} perubahan lain",
  tallyNothing: "Tidak ada, bagi crawler mana pun",
  tallyUnproved: "Belum terbukti sepenuhnya",
  opens: "Membuka",
  closes: "Menutup",
  forExample: "URL seperti",
  changeFor: "Untuk",
  changeBefore: "Sebelum",
  changeAfter: "Sesudah",
  noRuleMatches: "Tidak ada aturan yang cocok",
  noValue: "Tidak ada",
  allCrawlers: "Semua crawler",
  unnamedCrawlers: "setiap crawler yang tidak disebut dalam file",
  andMore: "{names} dan {count:n} lainnya",
  provedSame: "Terbukti: tidak ada URL yang menjadi terbuka atau tertutup bagi crawler mana pun.",
  provedComplete:
    "Terbukti untuk semua URL dan semua crawler: tidak ada baris lain yang membuka atau menutup apa pun.",
  proofIncomplete:
    "File ini terlalu rumit untuk dibuktikan sepenuhnya, jadi mungkin ada perubahan yang tidak tercantum.",

  checks: "Pemeriksaan",
  noProblems: "Tidak ditemukan masalah",
  "count.error": "{count:n} error",
  "count.warning": "{count:n} peringatan",
  "count.info": "{count:n} catatan",
  "severity.error": "Error:",
  "severity.warning": "Peringatan:",
  "severity.info": "Catatan:",
  showNotes: "Tampilkan {count:n} catatan",
  hideNotes: "Sembunyikan catatan",
  fix: "Perbaiki: {title}",
  fixWithPreview: "Perbaiki: {title}…",
  fixPreview: "Perbaikan ini dapat mengubah perilaku crawler. Berikut dampaknya.",
  applyFix: "Terapkan perbaikan",
  applySafeFixes: "Terapkan {count:n} perbaikan aman",
  safeFixesHint: "Terbukti tidak mengubah apa pun bagi crawler mana pun.",
  fixesApplied: "{count:n} perbaikan diterapkan.",
  learnMore: "Selengkapnya",
  cleanUp: "Rapikan",
  cleanUpRemoves: "{count:n} baris dapat dihapus.",
  cleanUpSaves: "Ini menghemat {count:n} byte.",
  cleanUpNothing: "Tidak ada yang perlu dihapus.",
  cleanUpIncomplete: "Sebagian aturan terlalu rumit untuk dinilai, jadi dipertahankan.",
  cleanUpReadsMore:
    "File menjadi lebih pendek, jadi Google akan membaca baris yang tadinya melewati batas 500 KiB.",
  cleanUpApply: "Hapus baris ini",
  "removed.duplicate": "Mengulang aturan lain.",
  "removed.covered": "Aturan lain sudah melakukan hal yang sama.",
  "removed.overruled": "Selalu kalah oleh aturan yang lebih kuat.",
  "removed.needless": "Mengizinkan sesuatu yang tidak diblokir.",
  "removed.unmatchable": "Tidak ada URL yang dapat cocok.",
  "removed.empty": "Aturan kosong tidak berpengaruh di sini.",
  "removed.merged": "Grupnya digabung dengan grup lain yang aturannya sama.",
  seeLine: "Lihat baris {line}.",

  refuseTraining: "Tolak pelatihan AI, tetap di penelusuran AI",
  searchCrawlers: "Cari crawler",
  "purpose.search": "Mesin telusur",
  "purposeHint.search": "Menampilkan halaman Anda di hasil penelusuran.",
  "purpose.ai-training": "Pelatihan AI",
  "purposeHint.ai-training": "Mengumpulkan konten untuk melatih model AI.",
  "purpose.ai-search": "Penelusuran AI",
  "purposeHint.ai-search": "Mencari halaman untuk dikutip dan ditautkan dalam jawaban AI.",
  "purpose.ai-user-fetch": "Pengambilan untuk pengguna",
  "purposeHint.ai-user-fetch": "Membuka halaman saat seseorang bertanya kepada asisten AI.",
  "purpose.ads": "Iklan",
  "purposeHint.ads": "Memeriksa halaman landing dan mencocokkan iklan dengan konten.",
  "purpose.seo": "Alat SEO",
  "purposeHint.seo": "Memetakan link dan mengaudit situs.",
  "purpose.social-preview": "Pratinjau link",
  "purposeHint.social-preview": "Membuat kartu yang tampil saat link dibagikan.",
  "purpose.archive": "Arsip",
  "purposeHint.archive": "Menyimpan salinan web untuk masa depan.",
  "purpose.other": "Lainnya",
  "purposeHint.other": "Alat uji, pembaca feed, dan riset.",
  someBlocked: "{count:n} dari {total:n} diblokir",
  "access.open": "Diizinkan",
  "access.partial": "Diizinkan sebagian",
  "access.closed": "Diblokir",
  "access.unknown": "Tidak diketahui",
  "obeys.yes": "Mematuhi robots.txt",
  "obeys.no": "Tidak mematuhi robots.txt",
  "obeys.disputed": "Mungkin tidak mematuhi robots.txt",
  "obeys.unknown": "Belum diketahui mematuhi robots.txt",
  controlToken: "Sakelar yang dipatuhi operatornya, bukan crawler",
  ignoresWildcard: "Mengabaikan grup *",
  switchStuck:
    "Sakelar tidak dapat mengubah apa pun. Lihat hasil pemeriksaan dan grup crawler ini di dalam file.",
  crawlersFootnote:
    "Crawler yang mendapat grup sendiri tetap mengikuti aturan `*` Anda: aturan itu diulang untuknya. Daftar terakhir diperbarui pada {revised}.",
  signalsHint:
    "Menyatakan bagaimana konten Anda boleh digunakan setelah diambil. Ini hanya preferensi, dan tidak memblokir apa pun.",
  "signal.search": "Untuk penelusuran",
  "signal.ai-input": "Untuk jawaban AI",
  "signal.ai-train": "Untuk pelatihan AI",
  "signalAnswer.unstated": "Tidak dinyatakan",
  "signalAnswer.yes": "Ya",
  "signalAnswer.no": "Tidak",

  urls: "URL yang akan diuji",
  urlsHint: "Alamat lengkap atau jalur, satu per baris.",
  loadList: "Muat daftar",
  pastedList: "Daftar yang ditempel",
  removeNamed: "Hapus {name}",
  testCrawler: "Crawler",
  testCrawlerPlaceholder: "Nama atau header",
  addCrawler: "Tambah",
  noCrawlers: "Tambahkan crawler untuk menguji.",
  testerEmpty: "Ketik URL di atas, atau tarik daftar ke sini: teks biasa, CSV, peta situs, atau log akses.",
  testing: "Menguji URL",
  results: "Hasil",
  url: "URL",
  blockedCount: "{count:n} diblokir",
  badRow: "Baris {line}: {problem}",
  filterRows: "Filter",
  show: "Tampilkan",
  "shown.all": "Semua baris",
  "shown.blocked": "Ada yang diblokir",
  "shown.allowed": "Semua diizinkan",
  "shown.differing": "Berbeda antar-crawler",
  "shown.invalid": "Bukan URL",
  rowCount: "{count:n} baris",
  rowRange: "{first:n}–{last:n} dari {count:n}",
  previousPage: "Halaman sebelumnya",
  nextPage: "Halaman berikutnya",
  exportCsv: "Ekspor CSV",
  useColumn: 'Gunakan kolom "{column}"',
  listCut:
    "Hanya {limit:n} URL pertama yang dibaca. Perintah robotsmith dapat memeriksa daftar sepanjang apa pun.",
  listMoreBadRows: "{count:n} baris lainnya tidak berisi URL dan tidak ditampilkan.",
  listIsIndex:
    "Ini indeks peta situs, jadi isinya adalah URL peta situs. Muat salah satunya untuk menguji halamannya.",
  explanation: "Penjelasan",
  mayFetch: "{agent} boleh mengambil `{path}`",
  mayNotFetch: "{agent} tidak boleh mengambil `{path}`",
  groupUsed: "Grup yang dipakai",
  "via.own": "{agent} disebut dalam file, jadi hanya mematuhi grup ini.",
  "via.fallback": "{agent} tidak disebut dalam file, jadi mengikuti grup {token} sebagai cadangan.",
  "via.wildcard": "{agent} tidak disebut dalam file, jadi mematuhi grup `*`.",
  "via.none": "Tidak ada. {agent} tidak disebut dalam file, dan tidak ada grup `*`.",
  "via.ignoring": "Tidak ada. {agent} tidak disebut dalam file, dan crawler ini mengabaikan grup `*`.",
  groupsMerged: "Grup dengan nama yang sama dihitung sebagai satu.",
  decidingRule: "Aturan penentu",
  "basis.only-rule": "Ini satu-satunya aturan yang cocok dalam grup.",
  "basis.rule": "Dari aturan yang cocok, yang terpanjang menang, dan Allow menang jika sama panjang.",
  "basis.no-rule": "Tidak ada aturan yang cocok, dan apa pun yang tidak dilarang berarti diizinkan.",
  "basis.robots-txt": "Tidak ada. Standar selalu mengizinkan crawler mengambil `/robots.txt` itu sendiri.",
  "basis.index-page": "Jika halaman indeks diizinkan, Google juga mengizinkan alamat foldernya.",
  overruledRules: "Aturan yang kalah",
  moreRules: "Dan {count:n} aturan lainnya.",
  "nearMiss.letter-case":
    "Baris {line}, `{rule}`, hampir cocok: huruf besar/kecil berpengaruh dalam jalur. `{offer}` akan cocok.",
  "nearMiss.anchored-at-start":
    "Baris {line}, `{rule}`, hampir cocok: pola dibandingkan dari awal jalur. `{offer}` akan cocok.",
  "nearMiss.query-after-end":
    "Baris {line}, `{rule}`, hampir cocok: `$` mengakhiri URL, sedangkan URL ini berlanjut dengan kueri. `{offer}` akan cocok.",
  mayIgnore:
    "{agent} tidak selalu mematuhi robots.txt. Hanya server atau CDN Anda yang pasti dapat menghentikannya.",
  allowThis: "Izinkan ini",
  blockThis: "Blokir ini",
  cannotFlip: "Tidak ada aturan yang dapat mengubah keputusan ini.",
  flipEffects: "Dampak perubahan ini",
  flipAlone: "Ubah untuk {agent} saja",
  flipTakeBack: "Urungkan",

  guideContents: "Daftar isi",
  tryExample: "Coba di penguji",
  exampleBadge: "Contoh",
  exampleBanner:
    "Anda sedang mencoba contoh dari panduan. Draf Anda tetap aman, apa pun yang Anda ubah di sini.",
  backToDraft: "Kembali ke draf saya",
};
