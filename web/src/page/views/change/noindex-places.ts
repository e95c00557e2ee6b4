// Where a noindex for one page goes. docs/browser.md says how sure each of these is.

import type { Target } from "../../../types";
import type { NamedPlatform } from "../../parts/platform-choice";
import type { FixedId } from "../../words/entries";

interface NoindexPlace extends NamedPlatform {
  steps: FixedId[];
  /** Set if there is text to paste, which kapu then writes for this target. */
  target?: Target;
}

export const NOINDEX_PLACES: NoindexPlace[] = [
  {
    key: "WordPress with Yoast",
    label: "web_platform_yoast",
    steps: ["web_noindex_yoast_open", "web_noindex_yoast_answer", "web_noindex_save_page"],
  },
  {
    key: "WordPress with Rank Math",
    label: "web_platform_rank_math",
    steps: ["web_noindex_rank_math_open", "web_noindex_rank_math_tick", "web_noindex_save_page"],
  },
  {
    key: "Blogger",
    steps: ["web_noindex_blogger_enable", "web_noindex_blogger_post", "web_noindex_blogger_update"],
  },
  {
    key: "Shopify",
    steps: ["web_noindex_shopify_product", "web_noindex_shopify_page"],
  },
  {
    key: "An HTML file",
    label: "web_platform_html",
    steps: ["web_noindex_html"],
    target: "html",
  },
  {
    key: "Apache or cPanel",
    label: "web_platform_apache",
    steps: ["web_noindex_apache"],
    target: "apache",
  },
  { key: "nginx", steps: ["web_noindex_nginx"], target: "nginx" },
  { key: "Caddy", steps: ["web_noindex_caddy"], target: "caddy" },
  {
    key: "Netlify or Cloudflare Pages",
    label: "web_platform_netlify",
    steps: ["web_noindex_netlify"],
    target: "headers",
  },
];
