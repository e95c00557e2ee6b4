// What the file says, by topic and line by line.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withoutMarks } from "../../../code-spans";
import type { ExplainResponse, OverviewResponse } from "../../../types";
import { call } from "../../backend/backend";
import { Button } from "../../parts/button";
import { Fold, Panel } from "../../parts/panel";
import { Prose, Sentence } from "../../parts/prose";
import { Warnings } from "../../parts/tone";
import { showLine } from "../../state/route";
import { useAnswer } from "../../state/use-answer";
import { say } from "../../words/say";

type Paragraph = OverviewResponse["paragraphs"][number];

const LINES_AT_A_TIME = 100;

export function Explanation({
  text,
  paragraphs,
}: {
  text: string;
  paragraphs: Paragraph[];
}): JSX.Element {
  return (
    <section class="card explanation">
      <h2>{say("web_explanation")}</h2>
      {paragraphs.map((paragraph) => (
        <Topic key={paragraph.topic + paragraph.text} {...paragraph} />
      ))}
      <Fold title={say("web_explanation_by_line")}>
        <LineByLine text={text} />
      </Fold>
    </section>
  );
}

function Topic({ label, text, rows, alarming }: Paragraph): JSX.Element {
  return (
    <div class={label ? "topic labelled" : "topic"}>
      {label && <h3>{label}</h3>}
      <p class={alarming ? "harm tinted" : undefined}>
        <Prose text={text} />
      </p>
      {rows.length > 0 && (
        <dl class="rules">
          {rows.map(({ subject, meaning }) => (
            <div key={subject}>
              <dt>{withoutMarks(subject)}</dt>
              <dd>
                <Prose text={meaning} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

function LineByLine({ text }: { text: string }): JSX.Element {
  const explained = useAnswer(() => call("explain", { text }), [text]);
  return <Panel answer={explained}>{(response) => <Lines {...response} />}</Panel>;
}

function Lines({ lines, warnings }: ExplainResponse): JSX.Element {
  const [limit, setLimit] = useState(LINES_AT_A_TIME);
  return (
    <>
      <Warnings warnings={warnings} />
      {lines.length === 0 && <p class="soft">{say("web_explanation_no_rules")}</p>}
      <ul class="divided lines">
        {lines.slice(0, limit).map(({ line, text, meaning }) => (
          <li key={line}>
            <Button kind="link" onClick={() => showLine(line)}>
              {say("web_line", { line: String(line) })}
            </Button>{" "}
            <code>{text}</code>
            <p class="soft">
              <Sentence text={meaning} />
            </p>
          </li>
        ))}
      </ul>
      {lines.length > limit && (
        <Button onClick={() => setLimit(limit + LINES_AT_A_TIME)}>
          {say("web_explanation_show_more", { number: lines.length - limit })}
        </Button>
      )}
    </>
  );
}
