-- A history as version 1 of the schema holds it. It stands for users' files, so never edit it.
PRAGMA application_id = 1801547893;
PRAGMA user_version = 1;

CREATE TABLE files (
    sha256 TEXT PRIMARY KEY,
    body BLOB NOT NULL,
    is_cut INTEGER NOT NULL
) STRICT;
INSERT INTO files VALUES ('db7aa895c2bedbdf29be5a763421d86588ae3936dea7dd0457390d9c2bfdfb9b', CAST('User-agent: *
Disallow: /cart/
Disallow: /search

Sitemap: https://shop.example/sitemap.xml
' AS BLOB), 0);
INSERT INTO files VALUES ('e154e6d100a442e93caa91fd912239761daab30deda4fc6ea02667473c33b3ce', CAST('User-agent: *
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
INSERT INTO versions VALUES ('https://shop.example', 1, 1798691407, 0, 'db7aa895c2bedbdf29be5a763421d86588ae3936dea7dd0457390d9c2bfdfb9b');
INSERT INTO versions VALUES ('https://shop.example', 2, 1798691408, 1, 'e154e6d100a442e93caa91fd912239761daab30deda4fc6ea02667473c33b3ce');

CREATE TABLE sites (
    site TEXT PRIMARY KEY,
    looked_at INTEGER NOT NULL,
    record TEXT NOT NULL
) STRICT;
INSERT INTO sites VALUES ('https://shop.example', 1798691408, '{"accepted":{"file":{"present":"db7aa895c2bedbdf29be5a763421d86588ae3936dea7dd0457390d9c2bfdfb9b"},"outage":false,"pages":{"https://shop.example/":{"standing":"indexable","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"can be indexed"},"https://shop.example/p/10":{"standing":"indexable","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"can be indexed"},"https://shop.example/p/3":{"standing":"indexable","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"can be indexed"},"https://shop.example/p/35":{"standing":"indexable","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"can be indexed"},"https://shop.example/p/4":{"standing":"indexable","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"can be indexed"},"https://shop.example/p/6":{"standing":"indexable","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"can be indexed"}},"sitemaps":{"https://shop.example/sitemap.xml":{"highest":{"pages":20,"own_pages":20},"last_pages":20,"is_broken":false,"is_root":true}},"failed_expectations":[]},"incidents":{"page-changed":{"id":"ac9151da48dfc02b685d9672378dcb59","since":"2026-12-31T04:30:08Z","problems":[{"subject":"https://shop.example/","change":{"page":{"standing":"noindex","destination":null,"status":200,"agents":["Googlebot","Bingbot"],"cause":"has <meta name=\"robots\" content=\"noindex\">"}},"severity":"error","text":"https://shop.example/ has <meta name=\"robots\" content=\"noindex\">. Before, this URL could be indexed.","agents":["Googlebot","Bingbot"],"url":"https://shop.example/"}],"tellings":[{"signature":"https://shop.example/ error noindex noindex Googlebot Bingbot","time":"2026-12-31T04:30:08.230307988Z"}],"good_looks":null},"verdicts-changed":{"id":"7704b5e92a832d4d3b3446d1b9242c3f","since":"2026-12-31T04:30:08Z","problems":[{"subject":"","change":{"file":{"present":"e154e6d100a442e93caa91fd912239761daab30deda4fc6ea02667473c33b3ce"}},"severity":"warning","text":"robots.txt has changed. This shuts out GPTBot. Google Search is not affected. For example, https://shop.example/ is now blocked (line 5: Disallow: /).","agents":["GPTBot"],"url":"https://shop.example/"}],"tellings":[],"good_looks":null},"expectation-failed":{"id":"e191c46dc8b869a20b10a6cdafd6eb5c","since":"2026-12-31T04:30:08Z","problems":[{"subject":"GPTBot allow /beta/","change":"failed-expectation","severity":"warning","text":"The settings say that /beta/ should be allowed for GPTBot. But /beta/ is blocked (line 5: Disallow: /).","agents":["GPTBot"],"url":"https://shop.example/beta/"}],"tellings":[],"good_looks":null},"sitemap-shrank":{"id":"4694a1973d51df75a18206c4902900a9","since":"2026-12-31T04:30:08Z","problems":[{"subject":"https://shop.example/sitemap.xml","change":{"sitemap-size":{"now":{"pages":2,"own_pages":2},"told":{"pages":2,"own_pages":2}}},"severity":"warning","text":"The sitemap https://shop.example/sitemap.xml lists only 2 pages. Before, it listed 20.","agents":["Googlebot","Bingbot"],"url":"https://shop.example/sitemap.xml"}],"tellings":[],"good_looks":null}},"remarks":[],"memo":{"file":{"digest":"e154e6d100a442e93caa91fd912239761daab30deda4fc6ea02667473c33b3ce","validator":{"url":"https://shop.example/robots.txt","is_etag":true,"value":"\"475e\"","read_at":1798691408}},"sitemaps":{"https://shop.example/sitemap.xml":{"size":{"pages":2,"own_pages":2},"has_articles":false,"children":[],"unwatched_children":0,"candidates":["https://shop.example/p/1","https://shop.example/p/0"],"fault":null,"has_changed":false,"asked_at":1798691408222,"validator":{"url":"https://shop.example/sitemap.xml","is_etag":true,"value":"\"9c49\"","read_at":1798691408}}},"unnamed_sitemap":null,"sample":["https://shop.example/p/35","https://shop.example/p/6","https://shop.example/p/4","https://shop.example/p/3","https://shop.example/p/10"],"page_texts":{"https://shop.example/p/10":{"digest":"20e3aea87eee7580ac3f675303626743140607af8a7f89cdfb37433b176eff82","is_like_missing_page":false},"https://shop.example/p/3":{"digest":"20e3aea87eee7580ac3f675303626743140607af8a7f89cdfb37433b176eff82","is_like_missing_page":false},"https://shop.example/p/35":{"digest":"20e3aea87eee7580ac3f675303626743140607af8a7f89cdfb37433b176eff82","is_like_missing_page":false},"https://shop.example/p/4":{"digest":"20e3aea87eee7580ac3f675303626743140607af8a7f89cdfb37433b176eff82","is_like_missing_page":false},"https://shop.example/p/6":{"digest":"20e3aea87eee7580ac3f675303626743140607af8a7f89cdfb37433b176eff82","is_like_missing_page":false}}},"recent":{"sightings":[],"failures":[{"kind":"sitemap-shrank","time":"2026-12-31T04:30:08Z"},{"kind":"sitemap-shrank","time":"2026-12-31T04:30:08Z"}]}}');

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
INSERT INTO events VALUES (1, '3d25765685b01125616ff51da9b5fd19', 1798691408, 'https://shop.example', 'sitemap-shrank', 'warning', 'The sitemap https://shop.example/sitemap.xml lists only 20 pages. Before, it listed 40. This affects Googlebot and Bingbot.', '3d25765685b01125616ff51da9b5fd19', '["Googlebot","Bingbot"]', 'https://shop.example/sitemap.xml');
INSERT INTO events VALUES (2, 'ac9151da48dfc02b685d9672378dcb59', 1798691408, 'https://shop.example', 'page-changed', 'error', 'https://shop.example/ has <meta name="robots" content="noindex">. Before, this URL could be indexed. This affects Googlebot and Bingbot.', 'ac9151da48dfc02b685d9672378dcb59', '["Googlebot","Bingbot"]', 'https://shop.example/');
INSERT INTO events VALUES (3, '7704b5e92a832d4d3b3446d1b9242c3f', 1798691408, 'https://shop.example', 'verdicts-changed', 'warning', 'robots.txt has changed. This shuts out GPTBot. Google Search is not affected. For example, https://shop.example/ is now blocked (line 5: Disallow: /).', '7704b5e92a832d4d3b3446d1b9242c3f', '["GPTBot"]', 'https://shop.example/');
INSERT INTO events VALUES (4, 'e191c46dc8b869a20b10a6cdafd6eb5c', 1798691408, 'https://shop.example', 'expectation-failed', 'warning', 'The settings say that /beta/ should be allowed for GPTBot. But /beta/ is blocked (line 5: Disallow: /).', 'e191c46dc8b869a20b10a6cdafd6eb5c', '["GPTBot"]', 'https://shop.example/beta/');
INSERT INTO events VALUES (5, '4694a1973d51df75a18206c4902900a9', 1798691408, 'https://shop.example', 'sitemap-shrank', 'warning', 'The sitemap https://shop.example/sitemap.xml lists only 2 pages. Before, it listed 20. This affects Googlebot and Bingbot.', '4694a1973d51df75a18206c4902900a9', '["Googlebot","Bingbot"]', 'https://shop.example/sitemap.xml');

CREATE TABLE acceptances (
    incident TEXT PRIMARY KEY,
    time INTEGER NOT NULL,
    after_event INTEGER NOT NULL,
    site TEXT NOT NULL,
    kind TEXT NOT NULL
) STRICT;
INSERT INTO acceptances VALUES ('3d25765685b01125616ff51da9b5fd19', 1798691408, 1, 'https://shop.example', 'sitemap-shrank');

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
INSERT INTO last_round VALUES (1, 1798691408);
