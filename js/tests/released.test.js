// A program written against the first release of the package, which uses all that it exports.
//
// It stays for good: if it fails, a change has broken the programs of users. A later release may add
// exports, options and fields, and may reword a message.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { kapu, project, repository, requireInProject } from "./project.js";

const FILE = `User-agent: *
Disallow: /cart/
Allow: /cart/help
Disallow: admin
Crawl-delay: 2
Request-rate: 1/5s 0100-0200
Visit-time: 0100-0200
Content-Signal: search=yes
Content-Usage: train-ai=n
Clean-param: ref /shop
Sitemap: https://shop.test/sitemap.xml
`;

const SITEMAP = `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"
    xmlns:x="http://www.w3.org/1999/xhtml">
  <url><loc>https://shop.test/</loc>
    <x:link rel="alternate" hreflang="nl" href="https://shop.test/nl/"/></url>
</urlset>`;

/** `names` are separated by spaces. */
function assertHas(value, names) {
  const missing = names.split(" ").filter((name) => value[name] === undefined);
  assert.deepEqual(missing, []);
}

test("a file and a policy give verdicts", () => {
  const robots = kapu.Robots.parse(FILE);
  const policy = robots.policy("ExampleBot", { profile: "rfc9309", raw: false });
  assert.ok(policy instanceof kapu.Policy);
  assert.equal(robots.isAllowed("ExampleBot", "/cart/1"), false);
  assert.equal(policy.isAllowed(new URL("https://shop.test/")), true);
  assert.deepEqual(policy.areAllowed(["/", "/cart/"]), [true, false]);
  assertHas(robots.check("ExampleBot", "/cart/1"), "allowed reason line rule group");
  assert.equal(policy.check("/cart/1").reason, "rule");
  assert.equal(policy.access(), "some");
  assert.deepEqual([policy.findAllowed("/cart/1"), policy.findBlocked("/b")], [null, null]);
  assert.equal(robots.policy("ExampleBot", "bing").profile, "bing");
});

test("a file and a policy give settings", () => {
  const robots = kapu.Robots.parse(FILE);
  assertHas(robots, "sitemaps host isOversize");
  assertHas(robots.cleanParams[0], "parameters path");
  assert.equal(robots.cleanUrl("/shop?ref=1"), "/shop");
  const [group] = robots.groups("google");
  assertHas(group, "agents line");
  assertHas(group.rules[0], "isAllow pattern line");

  const policy = robots.policy("ExampleBot");
  assertHas(policy, "agent profile group crawlDelay requestedCrawlDelay licenses");
  assertHas(policy.requestRates[0], "requests seconds window");
  assertHas(policy.visitTime, "start end");
  assertHas(policy.contentSignal("/"), "search aiInput aiTrain contentUse");
  assertHas(policy.contentUsage("/"), "search trainAi aiUse");
});

test("a status decides what a crawler goes by", () => {
  const whose = { agent: "Googlebot", profile: "google" };
  const outage = { ...whose, failingFor: 86400, hasGoodCopy: true };
  assert.equal(kapu.afterFetch(503, outage), "use-last-good-copy");
  assert.equal(kapu.Robots.fromResponse(404, "", whose).isAllowed("a", "/"), true);
  assert.equal(kapu.Robots.unavailable().check("a", "/").reason, "unavailable");
  assert.equal(kapu.Robots.unreachable().check("a", "/").reason, "unreachable");
});

test("a file is linted and compared", () => {
  const rules = { select: ["missing-slash"], extendSelect: ["dead-rule"], ignore: ["no-sitemap"] };
  const [finding] = kapu.lint(FILE, { ...rules, lang: "nl" });
  assertHas(finding, "rule severity line column length message help fix");

  const options = { agents: ["Googlebot"], profile: "google", lang: "nl" };
  const diff = kapu.diff(kapu.Robots.unavailable(), FILE, options);
  assert.deepEqual([diff.result, diff.complete], ["different", true]);
  assertHas(diff, "warnings");
  assertHas(diff.changes[0], "agents url allowedBefore allowedAfter wholeSite");
  assertHas(diff.changes[0], "lineBefore lineAfter ruleBefore ruleAfter");
  assertHas(diff.other[0], "directive removed added agents");
});

test("a file is explained", () => {
  const explanation = kapu.explain(FILE, { agents: ["ExampleBot"], lang: "nl" });
  assertHas(explanation, "findings complete warnings");
  assertHas(explanation.summary[0], "topic text alarming folded");
  assertHas(explanation.summary[0].rows[0], "subject meaning");
  assertHas(explanation.audiences[0], "agents access exceptions crawlDelay");
  assertHas(explanation.audiences[0].blocked[0], "pattern line example meaning");
  assertHas(explanation.lines[0], "line text meaning doesNothing");
});

test("a file is edited", () => {
  const edits = {
    block: ["GPTBot"],
    unblock: ["CCBot"],
    disallow: ["/beta/"],
    allow: ["/beta/help"],
    crawlDelay: 1,
    agents: ["Bingbot"],
    sitemaps: ["https://shop.test/news.xml"],
    contentSignals: ["ai-train=no"],
  };
  const edited = kapu.edit("User-agent: CCBot\nDisallow: /\n", edits, { lang: "nl" });
  assertHas(edited, "notes mistakenNames");
  assert.equal(kapu.Robots.parse(edited.text).isAllowed("GPTBot", "/"), false);
});

test("a page and a sitemap are read", () => {
  const page = { html: null, xRobotsTags: ["noindex"], now: new Date(0) };
  const rules = kapu.pageRules("Googlebot", page);
  assert.deepEqual([rules.indexable, rules.mayFollowLinks], [false, true]);
  assertHas(rules, "directives");

  const sitemap = kapu.parseSitemap(SITEMAP, { lang: "nl" });
  assertHas(sitemap, "isIndex complete warnings");
  assertHas(sitemap.entries[0], "url lastmod changefreq priority images videos news");
  assertHas(sitemap.entries[0].alternates[0], "hreflang url");
});

test("a refusal is a KapuError", () => {
  assert.throws(() => kapu.lint(FILE, { select: ["nonsense"] }), kapu.KapuError);
  assert.ok(new kapu.Undecided() instanceof kapu.KapuError);
});

test("it stands in for robots-parser under each of its names", () => {
  for (const robotsParser of [requireInProject("kapu/robots-parser"), kapu, kapu.default]) {
    const robot = robotsParser("https://shop.test/robots.txt", FILE);
    assert.equal(robot.isAllowed("https://shop.test/cart/1", "ExampleBot"), false);
    assertHas(robot, "isDisallowed isExplicitlyDisallowed getMatchingLineNumber");
    assertHas(robot, "getCrawlDelay getSitemaps getPreferredHost");
  }
});

const TYPED_PROGRAM = `
export type {
  Access, AfterFetchOptions, Agent, Audience, Body, Change, CleanParam, ContentSignal, ContentUsage,
  Diff, DiffOptions, Edited, Edits, ExplainOptions, Explanation, Finding, Group, Guidance,
  LanguageOptions, LintOptions, OtherChange, Page, PageRules, PolicyOptions, Profile, RequestRate,
  ResponseOptions, Robot, Rule, Sitemap, SitemapEntry, TimeWindow, Url, Verdict,
} from "kapu";
`;

test("its types keep their names", () => {
  writeFileSync(join(project, "released.mts"), TYPED_PROGRAM);
  const tsc = join(repository, "js/node_modules/.bin/tsc");
  const flags = ["--noEmit", "--strict", "--target", "es2022", "--module", "node16"];
  const checked = spawnSync(tsc, [...flags, "released.mts"], { cwd: project, encoding: "utf8" });
  assert.deepEqual([checked.stdout, checked.status], ["", 0]);
});
