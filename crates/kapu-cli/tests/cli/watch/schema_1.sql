-- A history as version 1 of the schema holds it. It stands for users' files, so never edit it.
PRAGMA application_id = 1801547893;
PRAGMA user_version = 1;

CREATE TABLE files (
    sha256 TEXT PRIMARY KEY,
    body BLOB NOT NULL,
    is_cut INTEGER NOT NULL
) STRICT;
INSERT INTO files VALUES ('6da8e579ea8fa30134559f3b724f142bcd43e13db3f0fddbee74548d12471db7', CAST('User-agent: *
Disallow: /cart/
Disallow: /search

Sitemap: https://shop.example/sitemap.xml
' AS BLOB), 0);
INSERT INTO files VALUES ('cf8db7ce2be1595689d5edd639fdd753681ffdd1a63f8c3e35a2ead07d1836bd', CAST('User-agent: *
Disallow: /cart/
Disallow: /search
User-agent: GPTBot
Disallow: /

Sitemap: https://shop.example/sitemap.xml
' AS BLOB), 0);

CREATE TABLE versions (
    site TEXT NOT NULL,
    number INTEGER NOT NULL,
    time INTEGER NOT NULL,
    after_event INTEGER NOT NULL,
    sha256 TEXT NOT NULL REFERENCES files,
    PRIMARY KEY (site, number)
) STRICT, WITHOUT ROWID;
INSERT INTO versions VALUES ('https://shop.example', 1, 1798690704, 0, '6da8e579ea8fa30134559f3b724f142bcd43e13db3f0fddbee74548d12471db7');
INSERT INTO versions VALUES ('https://shop.example', 2, 1798690705, 1, 'cf8db7ce2be1595689d5edd639fdd753681ffdd1a63f8c3e35a2ead07d1836bd');

CREATE TABLE sites (
    site TEXT PRIMARY KEY,
    looked_at INTEGER NOT NULL,
    record TEXT NOT NULL
) STRICT;
INSERT INTO sites VALUES ('https://shop.example', 1798690705, '{"accepted":{"file":{"present":"6da8e579ea8fa30134559f3b724f142bcd43e13db3f0fddbee74548d12471db7"},"outage":false,"pages":{"https://shop.example/":{"standing":"indexable","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"can be indexed"},"https://shop.example/p/30":{"standing":"indexable","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"can be indexed"},"https://shop.example/p/34":{"standing":"indexable","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"can be indexed"},"https://shop.example/p/36":{"standing":"indexable","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"can be indexed"},"https://shop.example/p/37":{"standing":"indexable","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"can be indexed"},"https://shop.example/p/6":{"standing":"indexable","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"can be indexed"}},"sitemaps":{"https://shop.example/sitemap.xml":{"highest":{"pages":20,"own_pages":20},"last_pages":20,"is_broken":false,"is_root":true}},"failed_expectations":[]},"incidents":{"page-changed":{"id":"90f678b67b189b958fa09f314dcc2635","since":"2026-12-31T04:18:25Z","problems":[{"subject":"https://shop.example/","change":{"page":{"standing":"noindex","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"has <meta name=\"robots\" content=\"noindex\">"}},"severity":"error","text":"https://shop.example/ has <meta name=\"robots\" content=\"noindex\">. Before, this URL could be indexed.","agents":["Googlebot","Bingbot"],"url":"https://shop.example/"}],"told":["https://shop.example/ noindex noindex Googlebot Bingbot"],"good_looks":null},"verdicts-changed":{"id":"27d946052db72697e901df5439b90b6b","since":"2026-12-31T04:18:25Z","problems":[{"subject":"","change":{"file":{"present":"cf8db7ce2be1595689d5edd639fdd753681ffdd1a63f8c3e35a2ead07d1836bd"}},"severity":"warning","text":"robots.txt has changed. This shuts out GPTBot. Google Search is not affected. For example, https://shop.example/ is now blocked (line 5: Disallow: /).","agents":["GPTBot"],"url":"https://shop.example/"}],"told":[],"good_looks":null},"expectation-failed":{"id":"89c7d1a89a9a2f64da61e38c6e90e353","since":"2026-12-31T04:18:25Z","problems":[{"subject":"GPTBot allow /beta/","change":"failed-expectation","severity":"warning","text":"The settings say that /beta/ should be allowed for GPTBot. But /beta/ is blocked (line 5: Disallow: /).","agents":["GPTBot"],"url":"https://shop.example/beta/"}],"told":[],"good_looks":null},"sitemap-shrank":{"id":"32f6b4f361b526e836246e4c8deeeec6","since":"2026-12-31T04:18:25Z","problems":[{"subject":"https://shop.example/sitemap.xml","change":{"sitemap-size":{"pages":2,"own_pages":2}},"severity":"warning","text":"The sitemap https://shop.example/sitemap.xml lists only 2 pages. Before, it listed 20.","agents":["Googlebot","Bingbot"],"url":"https://shop.example/sitemap.xml"}],"told":[],"good_looks":null}},"remarks":[],"memo":{"file":{"digest":"cf8db7ce2be1595689d5edd639fdd753681ffdd1a63f8c3e35a2ead07d1836bd","validator":{"url":"https://shop.example/robots.txt","is_etag":true,"value":"\"96e2\"","read_at":1798690705}},"sitemaps":{"https://shop.example/sitemap.xml":{"size":{"pages":2,"own_pages":2},"has_articles":false,"children":[],"unwatched_children":0,"candidates":["https://shop.example/p/0","https://shop.example/p/1"],"fault":null,"has_changed":false,"asked_at":1798690705198,"validator":{"url":"https://shop.example/sitemap.xml","is_etag":true,"value":"\"e757\"","read_at":1798690705}}},"unnamed_sitemap":null,"sample":["https://shop.example/p/30","https://shop.example/p/34","https://shop.example/p/6","https://shop.example/p/37","https://shop.example/p/36"],"page_texts":{"https://shop.example/p/30":{"digest":"20e3aea87eee7580ac3f675303626743140607af8a7f89cdfb37433b176eff82","is_like_missing_page":false},"https://shop.example/p/34":{"digest":"20e3aea87eee7580ac3f675303626743140607af8a7f89cdfb37433b176eff82","is_like_missing_page":false},"https://shop.example/p/36":{"digest":"20e3aea87eee7580ac3f675303626743140607af8a7f89cdfb37433b176eff82","is_like_missing_page":false},"https://shop.example/p/37":{"digest":"20e3aea87eee7580ac3f675303626743140607af8a7f89cdfb37433b176eff82","is_like_missing_page":false},"https://shop.example/p/6":{"digest":"20e3aea87eee7580ac3f675303626743140607af8a7f89cdfb37433b176eff82","is_like_missing_page":false}}},"recent":{"sightings":[],"failures":[{"kind":"sitemap-shrank","time":"2026-12-31T04:18:25Z"},{"kind":"sitemap-shrank","time":"2026-12-31T04:18:25Z"}]}}');

CREATE TABLE events (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    time INTEGER NOT NULL,
    site TEXT NOT NULL,
    kind TEXT NOT NULL,
    severity TEXT NOT NULL,
    message TEXT NOT NULL,
    incident TEXT NOT NULL,
    agents TEXT NOT NULL,
    url TEXT
) STRICT;
INSERT INTO events VALUES (1, 'c98c3ac1b3ed1a787b150c0d005ca7ee', 1798690705, 'https://shop.example', 'sitemap-shrank', 'warning', 'The sitemap https://shop.example/sitemap.xml lists only 20 pages. Before, it listed 40. This affects Googlebot and Bingbot.', 'c98c3ac1b3ed1a787b150c0d005ca7ee', '["Googlebot","Bingbot"]', 'https://shop.example/sitemap.xml');
INSERT INTO events VALUES (2, '90f678b67b189b958fa09f314dcc2635', 1798690705, 'https://shop.example', 'page-changed', 'error', 'https://shop.example/ has <meta name="robots" content="noindex">. Before, this URL could be indexed. This affects Googlebot and Bingbot.', '90f678b67b189b958fa09f314dcc2635', '["Googlebot","Bingbot"]', 'https://shop.example/');
INSERT INTO events VALUES (3, '27d946052db72697e901df5439b90b6b', 1798690705, 'https://shop.example', 'verdicts-changed', 'warning', 'robots.txt has changed. This shuts out GPTBot. Google Search is not affected. For example, https://shop.example/ is now blocked (line 5: Disallow: /).', '27d946052db72697e901df5439b90b6b', '["GPTBot"]', 'https://shop.example/');
INSERT INTO events VALUES (4, '89c7d1a89a9a2f64da61e38c6e90e353', 1798690705, 'https://shop.example', 'expectation-failed', 'warning', 'The settings say that /beta/ should be allowed for GPTBot. But /beta/ is blocked (line 5: Disallow: /).', '89c7d1a89a9a2f64da61e38c6e90e353', '["GPTBot"]', 'https://shop.example/beta/');
INSERT INTO events VALUES (5, '32f6b4f361b526e836246e4c8deeeec6', 1798690705, 'https://shop.example', 'sitemap-shrank', 'warning', 'The sitemap https://shop.example/sitemap.xml lists only 2 pages. Before, it listed 20. This affects Googlebot and Bingbot.', '32f6b4f361b526e836246e4c8deeeec6', '["Googlebot","Bingbot"]', 'https://shop.example/sitemap.xml');

CREATE TABLE acceptances (
    incident TEXT PRIMARY KEY,
    time INTEGER NOT NULL,
    after_event INTEGER NOT NULL,
    site TEXT NOT NULL,
    kind TEXT NOT NULL
) STRICT;
INSERT INTO acceptances VALUES ('c98c3ac1b3ed1a787b150c0d005ca7ee', 1798690705, 1, 'https://shop.example', 'sitemap-shrank');

CREATE TABLE receivers (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    failure TEXT
) STRICT;
INSERT INTO receivers VALUES ('output', '', NULL);
INSERT INTO receivers VALUES ('670b486625800fbb7e5af88682490ebe289474d65568add19e83c3e0b666b79f', 'the command cat', 'it exited with code 2; to see why, send its output to a file');

CREATE TABLE outbox (
    receiver TEXT NOT NULL REFERENCES receivers ON DELETE CASCADE,
    event INTEGER NOT NULL REFERENCES events,
    PRIMARY KEY (receiver, event)
) STRICT, WITHOUT ROWID;
INSERT INTO outbox VALUES ('670b486625800fbb7e5af88682490ebe289474d65568add19e83c3e0b666b79f', 1);
INSERT INTO outbox VALUES ('670b486625800fbb7e5af88682490ebe289474d65568add19e83c3e0b666b79f', 2);
INSERT INTO outbox VALUES ('670b486625800fbb7e5af88682490ebe289474d65568add19e83c3e0b666b79f', 3);
INSERT INTO outbox VALUES ('670b486625800fbb7e5af88682490ebe289474d65568add19e83c3e0b666b79f', 4);
INSERT INTO outbox VALUES ('670b486625800fbb7e5af88682490ebe289474d65568add19e83c3e0b666b79f', 5);

CREATE TABLE last_round (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    ended_at INTEGER NOT NULL
) STRICT;
INSERT INTO last_round VALUES (1, 1798690705);
