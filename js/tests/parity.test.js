// The tools give the answers of the command, which is built for another processor and word size.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { data, kapu, needsData, project, repository } from "./project.js";

const binary = process.env.KAPU_BINARY ?? join(repository, "target/debug/kapu");

/** One real file in so many is tried. */
const SAMPLE_STEP = 30;

const EXAMPLES = ["robots.txt", "draft.txt", "faulty.txt"];

const skip = !existsSync(binary) && "`cargo build` has not made the command";

function command(...args) {
  return spawnSync(binary, args, { cwd: project, encoding: "utf8", maxBuffer: 2 ** 28 }).stdout;
}

function inCamelCase(json) {
  return JSON.parse(
    json.replace(/"\w+":/g, (key) => key.replace(/_./g, (it) => it[1].toUpperCase())),
  );
}

/** Warnings are only counted, since the command calls a file by its path. */
function comparable({ warnings, ...answer }) {
  return { ...answer, warnings: warnings.length };
}

function realFiles() {
  const names = readdirSync(join(data, "real")).sort();
  const sample = names.filter((_, index) => index % SAMPLE_STEP === 0);
  return sample.map((name) => join(data, "real", name));
}

describe(`beside the command, on the examples${data ? " and real files" : " alone"}`, {
  skip,
}, () => {
  const examples = EXAMPLES.map((name) => join(repository, "examples", name));
  const paths = data ? [...examples, ...realFiles()] : examples;

  test("lint and explain", () => {
    for (const path of paths) {
      const expected = inCamelCase(command("explain", path, "--format=json"));
      const body = readFileSync(path);
      assert.deepEqual(kapu.lint(body), expected.findings, path);
      assert.deepEqual(comparable(kapu.explain(body)), comparable(expected), path);
    }
  });

  test("diff, from each file to the next", () => {
    for (const [index, after] of paths.slice(1).entries()) {
      const before = paths[index];
      const expected = inCamelCase(command("diff", before, after, "--format=json"));
      const answer = kapu.diff(readFileSync(before), readFileSync(after));
      assert.deepEqual(comparable(answer), comparable(expected), after);
    }
  });

  test("parseSitemap", needsData, () => {
    let entryCount = 0;
    for (const name of readdirSync(join(data, "sitemaps"))) {
      const path = join(data, "sitemaps", name);
      const expected = command("sitemap", path, "--no-follow").split("\n").filter(Boolean);
      if (expected.length > 0) {
        const urls = kapu.parseSitemap(readFileSync(path)).entries.map((entry) => entry.url);
        assert.deepEqual(urls, expected, name);
        entryCount += urls.length;
      }
    }
    assert.ok(entryCount > 0);
  });
});
