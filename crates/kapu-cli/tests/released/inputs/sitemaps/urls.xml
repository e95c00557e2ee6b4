<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"
        xmlns:image="http://www.google.com/schemas/sitemap-image/1.1"
        xmlns:video="http://www.google.com/schemas/sitemap-video/1.1"
        xmlns:news="http://www.google.com/schemas/sitemap-news/0.9"
        xmlns:xhtml="http://www.w3.org/1999/xhtml">
  <url>
    <loc>https://shop.test/hats</loc>
    <lastmod>2025-03-01</lastmod>
    <changefreq>weekly</changefreq>
    <priority>0.8</priority>
    <image:image><image:loc>https://shop.test/hat.png</image:loc></image:image>
    <video:video><video:content_loc>https://shop.test/hat.mp4</video:content_loc></video:video>
    <news:news><news:title>New hats</news:title></news:news>
    <xhtml:link rel="alternate" hreflang="nl" href="https://shop.test/nl/hoeden"/>
  </url>
  <url><loc>https://shop.test/about</loc></url>
</urlset>
