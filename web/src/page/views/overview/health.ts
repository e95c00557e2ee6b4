// The one sentence at the top of the overview. Only a site whose home page was seen is healthy.

import type { Answer, OverviewResponse, PageCheck, Tone } from "../../../types";
import { type Doc, hasNoFile } from "../../state/document";
import { otherLiveFile } from "../../state/live-site";
import type { HomePage } from "../../state/store";
import type { FixedId } from "../../words/entries";

interface Health {
  tone: Tone;
  title: FixedId;
}

/** The worst news comes first. */
export function healthOf(doc: Doc, overview: OverviewResponse, home: HomePage | null): Health {
  const toneOf = (question: Answer["question"]): Tone =>
    overview.answers.find((answer) => answer.question === question)?.tone ?? "unknown";
  const search = toneOf("search");
  const mistakes = toneOf("mistakes");
  const homeTone = home?.check ? toneOfPage(home.check) : "unknown";
  const hasOddForm =
    Boolean(doc.base?.original) || (overview.warnings.length > 0 && !hasNoFile(doc));

  if (search === "harm") return { tone: "harm", title: "web_health_google_out" };
  if (home?.check?.standing === "blocked") {
    return { tone: "harm", title: "web_health_home_blocked" };
  }
  if (homeTone === "harm") return { tone: "harm", title: "web_health_home_kept_out" };
  if (otherLiveFile.value) return { tone: "warning", title: "web_health_other_file" };
  if (mistakes === "harm") return { tone: "harm", title: "web_health_mistakes" };
  if ([search, mistakes].includes("warning") || hasOddForm) {
    return { tone: "warning", title: "web_health_file_doubtful" };
  }
  if (homeTone === "warning") return { tone: "warning", title: "web_health_home_doubtful" };
  if ([search, mistakes].includes("unknown")) {
    return { tone: "unknown", title: "web_health_undecided" };
  }
  return healthOfSoundFile(doc, home, homeTone);
}

function healthOfSoundFile(doc: Doc, home: HomePage | null, homeTone: Tone): Health {
  if (home && !home.check && home.error === undefined) {
    return { tone: "unknown", title: "web_health_checking_home" };
  }
  if (home && homeTone !== "good") {
    return { tone: "unknown", title: "web_health_home_uncertain" };
  }
  if (hasNoFile(doc)) return { tone: "neutral", title: "web_health_no_file" };
  // Without a site, the file and the page that was checked may have nothing to do with each other.
  if (home && doc.site) return { tone: "good", title: "web_health_all_fine" };
  return { tone: "neutral", title: "web_health_file_fine" };
}

/** Whether the page hands its place in search to another address, which may be what is wanted. */
export function standsAside({ standing }: PageCheck): boolean {
  return standing === "canonicalised" || standing === "redirect";
}

export function toneOfPage(check: PageCheck): Tone {
  if (check.result === "kept-out") return standsAside(check) ? "warning" : "harm";
  if (check.findings.some((finding) => finding.severity !== "note")) return "warning";
  return check.result === "indexable" ? "good" : "unknown";
}
