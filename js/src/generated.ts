// Generated from the Rust types. To bring it up to date:
// UPDATE_EXPECT=1 cargo test -p kapu-wasm

export const PROFILES = ["rfc9309","google","bing","yandex","legacy"];

export const SIZE_LIMIT = 512000;

export type Profile = "rfc9309" | "google" | "bing" | "yandex" | "legacy";

export type Access = "all" | "some" | "none" | "undecided";

export type Guidance = "use-body" | "use-last-good-copy" | "allow-all" | "disallow-all";

/**
 * Whether a crawler may fetch a URL, and why. Like any object it is truthy, so test `allowed`.
 */
export type Verdict = { allowed: boolean, reason: "rule" | "no-matching-rule" | "no-group" | "robots-txt-itself" | "unavailable" | "unreachable", 
/**
 * The line that decided, counting from 1.
 */
line: number | null, 
/**
 * The rule on that line.
 */
rule: string | null, 
/**
 * The name of the group whose rules were consulted.
 */
group: string | null, };

/**
 * An Allow or Disallow line.
 */
export type Rule = { isAllow: boolean, pattern: string, line: number, };

/**
 * One or more User-agent lines and the rules that follow them.
 */
export type Group = { agents: Array<string>, rules: Array<Rule>, line: number, };

/**
 * Query parameters that do not change a page: on the whole site, or under `path`.
 */
export type CleanParam = { parameters: Array<string>, path: string | null, };

/**
 * What a policy holds for every URL alike. Each field is a property of JavaScript's `Policy`.
 */
export type Settings = { agent: string, profile: "rfc9309" | "google" | "bing" | "yandex" | "legacy", group: string | null, crawlDelay: number | null, requestedCrawlDelay: number | null, requestRates: Array<RequestRate>, visitTime: TimeWindow | null, licenses: Array<string>, };

/**
 * At most so many requests in so many seconds: always, or within `window`.
 */
export type RequestRate = { requests: number, seconds: number, window: TimeWindow | null, };

/**
 * A part of each day, in UTC, such as from `"23:00"` to `"06:30"`.
 */
export type TimeWindow = { start: string, end: string, };

/**
 * What Content-Signal lines permit. Null means that they do not say.
 */
export type ContentSignal = { search: boolean | null, aiInput: boolean | null, aiTrain: boolean | null, contentUse: "immediate" | "reference" | "full" | null, };

/**
 * What Content-Usage lines permit. Null means that they do not say.
 */
export type ContentUsage = { trainAi: boolean | null, aiUse: boolean | null, search: boolean | null, };

/**
 * Which lint rules run. Each name is a rule's, or `all`.
 */
export type LintOptions = { 
/**
 * Run only these, instead of the default ones.
 */
select?: ReadonlyArray<string>, 
/**
 * Run these too.
 */
extendSelect?: ReadonlyArray<string>, 
/**
 * Do not run these.
 */
ignore?: ReadonlyArray<string>, 
/**
 * The language of the sentences, such as `nl`. Otherwise, English.
 */
lang?: string, };

/**
 * One mistake.
 */
export type LintFinding = { 
/**
 * The name of the rule that found it.
 */
rule: string, 
/**
 * How bad it is.
 */
severity: Severity, 
/**
 * Counts from 1.
 */
line: number, 
/**
 * In characters, counting from 1.
 */
column: number, 
/**
 * How many characters are at fault.
 */
length: number, 
/**
 * What will happen.
 */
message: string, 
/**
 * What to do instead.
 */
help: string, 
/**
 * Set if kapu can mend it.
 */
fix: Safety | null, };

/**
 * How bad a finding is. Worse compares as greater.
 */
export type Severity = "note" | "warning" | "error";

/**
 * What a fix does to verdicts.
 */
export type Safety = "safe" | "unsafe";

/**
 * For whom two files are compared.
 */
export type DiffOptions = { 
/**
 * Crawlers, or purposes such as `ai-training`. Otherwise, all that are known or named.
 */
agents?: ReadonlyArray<string>, 
/**
 * Read the files this way, instead of each crawler's own.
 */
profile?: "rfc9309" | "google" | "bing" | "yandex" | "legacy", 
/**
 * The language of the sentences, such as `nl`. Otherwise, English.
 */
lang?: string, };

/**
 * The comparison of two files over all URLs.
 */
export type DiffResponse = { 
/**
 * Whether any verdict differs. The changes in `other` do not count.
 */
result: "same" | "different" | "undecided", 
/**
 * False if the work limit was reached, so that there may be more changes.
 */
complete: boolean, 
/**
 * The changes of verdict. Those that close or open the whole site come first.
 */
changes: Array<VerdictChange>, 
/**
 * The changes of Sitemap, Crawl-delay and extension lines.
 */
other: Array<SettingChange>, 
/**
 * What is wrong with the form of either file.
 */
warnings: Array<string>, };

/**
 * The URLs whose verdict has changed for the same reason, with one of them as an example.
 */
export type VerdictChange = { 
/**
 * The tokens of the crawlers that it happens to.
 */
agents: Array<string>, 
/**
 * A short path whose verdict changes.
 */
url: string, 
/**
 * The old verdict.
 */
allowedBefore: boolean, 
/**
 * The new verdict.
 */
allowedAfter: boolean, 
/**
 * The line that decided in the old file, if any did.
 */
lineBefore: number | null, 
/**
 * The line that decides in the new file, if any does.
 */
lineAfter: number | null, 
/**
 * The rule on `lineBefore`.
 */
ruleBefore: string | null, 
/**
 * The rule on `lineAfter`.
 */
ruleAfter: string | null, 
/**
 * Set if the change is part of closing or opening the whole site.
 */
wholeSite: "closed" | "mostly-closed" | "reopened" | "opened" | null, };

/**
 * A change of the lines of one directive that decides no verdict.
 */
export type SettingChange = { 
/**
 * Such as `Sitemap`.
 */
directive: string, 
/**
 * The values that only the old file has.
 */
removed: Array<string>, 
/**
 * The values that only the new file has.
 */
added: Array<string>, 
/**
 * The crawlers addressed. Empty for a line that holds for the whole file.
 */
agents: Array<string>, };

/**
 * For whom a file is explained.
 */
export type ExplainOptions = { 
/**
 * Crawlers, or purposes such as `ai-training`. Otherwise, all that are known or named.
 */
agents?: ReadonlyArray<string>, 
/**
 * The language of the sentences, such as `nl`. Otherwise, English.
 */
lang?: string, };

/**
 * For a function that has no other option.
 */
export type LanguageOptions = { 
/**
 * The language of the sentences, such as `nl`. Otherwise, English.
 */
lang?: string, };

/**
 * What the file does.
 */
export type ExplainResponse = { 
/**
 * The answer for a person, the most important first. Long lists are folded.
 */
summary: Array<Paragraph>, 
/**
 * Each crawler is in one of them.
 */
audiences: Array<Audience>, 
/**
 * Every line that is not blank or a comment.
 */
lines: Array<ExplainedLine>, 
/**
 * The mistakes, in the order of the file.
 */
findings: Array<LintFinding>, 
/**
 * False if the work limit was reached, so that an audience may lack rules.
 */
complete: boolean, 
/**
 * What is wrong with the form of the file or with a name, and what was left out.
 */
warnings: Array<string>, };

/**
 * Some sentences, and perhaps a table below them.
 */
export type Paragraph = { 
/**
 * What it is about. Paragraphs with one topic follow each other.
 */
topic: Topic, 
/**
 * The sentences.
 */
text: string, 
/**
 * The table that they lead to.
 */
rows: Array<ParagraphRow>, 
/**
 * Whether it tells of a site that is closed to a major search engine, or of a mistake.
 */
alarming: boolean, 
/**
 * Whether rules or findings are left out, and only counted.
 */
folded: boolean, };

/**
 * A pattern or a line, and what it means.
 */
export type ParagraphRow = { 
/**
 * Such as `/cart/` or "line 4".
 */
subject: string, 
/**
 * Such as "everything in this folder".
 */
meaning: string, };

/**
 * What a `Paragraph` is about.
 */
export type Topic = "search" | "chosen" | "ai-training" | "ai-answers" | "link-previews" | "other-crawlers" | "delay" | "content-signals" | "sitemaps" | "obedience" | "hiding" | "findings";

/**
 * Crawlers that get the same verdict for every URL, from the same lines, and the same settings.
 */
export type Audience = { 
/**
 * Their tokens. `*` is any crawler that the file does not name.
 */
agents: Array<string>, 
/**
 * How much of the site they may fetch.
 */
access: "all" | "some" | "none" | "undecided", 
/**
 * The Disallows that decide something.
 */
blocked: Array<DecidingRule>, 
/**
 * The Allows that open what would be blocked without them.
 */
exceptions: Array<DecidingRule>, 
/**
 * The seconds that the file asks them to wait, whether or not they do.
 */
crawlDelay: number | null, };

/**
 * A rule without which some URL would get the other verdict.
 */
export type DecidingRule = { 
/**
 * As the file has it.
 */
pattern: string, 
/**
 * Counts from 1.
 */
line: number, 
/**
 * A path that this line decides.
 */
example: string, 
/**
 * Its URLs in words, with the exceptions that contrary rules make.
 */
meaning: string, };

/**
 * One line that is not blank or a comment.
 */
export type ExplainedLine = { 
/**
 * Counts from 1.
 */
line: number, 
/**
 * As the file has it, without the space around it.
 */
text: string, 
/**
 * What it does, in whole sentences.
 */
meaning: string, 
/**
 * Whether it has no effect on any of the crawlers that were asked about.
 */
doesNothing: boolean, };

/**
 * What to change in a file. A crawler is a token, `*`, or a purpose such as `ai-training`.
 */
export type Edits = { 
/**
 * Crawlers to shut out of the whole site.
 */
block?: ReadonlyArray<string>, 
/**
 * Crawlers to let in again.
 */
unblock?: ReadonlyArray<string>, 
/**
 * Paths, patterns or URLs to block.
 */
disallow?: ReadonlyArray<string | URL>, 
/**
 * Paths, patterns or URLs to allow.
 */
allow?: ReadonlyArray<string | URL>, 
/**
 * The seconds to ask for between requests.
 */
crawlDelay?: number, 
/**
 * The crawlers whom `disallow`, `allow` and `crawlDelay` are for. Otherwise, everyone.
 */
agents?: ReadonlyArray<string>, 
/**
 * Sitemaps to name.
 */
sitemaps?: ReadonlyArray<string | URL>, 
/**
 * Statements such as `ai-train=no`.
 */
contentSignals?: ReadonlyArray<string>, };

/**
 * What the page permits.
 */
export type PageRulesResponse = { 
/**
 * Whether it may be indexed.
 */
indexable: boolean, 
/**
 * Whether its links may be followed.
 */
mayFollowLinks: boolean, 
/**
 * The directives that hold, such as `max-snippet:20`.
 */
directives: Array<string>, };

/**
 * What one sitemap lists.
 */
export type SitemapResponse = { 
/**
 * In the order of the file.
 */
entries: Array<Entry>, 
/**
 * Whether the entries are further sitemaps, and not pages.
 */
isIndex: boolean, 
/**
 * False if the file could not be read to its end. The last warning says why.
 */
complete: boolean, 
/**
 * What is wrong with the file, and what was skipped.
 */
warnings: Array<string>, };

/**
 * A page, or in an index, another sitemap.
 */
export type Entry = { 
/**
 * A full URL.
 */
url: string, 
/**
 * As written, if it is a valid date, so its form varies. An RSS date becomes ISO 8601.
 */
lastmod: string | null, 
/**
 * As written.
 */
changefreq: string | null, 
/**
 * From 0 to 1.
 */
priority: number | null, 
/**
 * The URLs of its images.
 */
images: Array<string>, 
/**
 * The URLs of its videos or their players.
 */
videos: Array<string>, 
/**
 * The title of a news article.
 */
news: string | null, 
/**
 * Its versions in other languages.
 */
alternates: Array<Alternate>, };

/**
 * An hreflang link.
 */
export type Alternate = { 
/**
 * The language and region.
 */
hreflang: string, 
/**
 * Where that version is.
 */
url: string, };
