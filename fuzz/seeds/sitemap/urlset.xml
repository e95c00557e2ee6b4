<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:image="http://www.google.com/schemas/sitemap-image/1.1">
<url><loc>https://example.com/?a=1&amp;b=2</loc><lastmod>2026-01-01</lastmod><priority>0.5</priority>
<image:image><image:loc><![CDATA[https://example.com/a.png]]></image:loc></image:image></url></urlset>
