<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://shop.test/about</loc></url>
  <url><loc>https://shop.te
