// Runs `check`, the rule tests and a comparison, and shows what they find.

import { button, download, endRow, field, fill, html, row, select } from "../common/dom.js";
import { errorMessage, errorText } from "../common/errors.js";
import { counted, percent } from "../common/text.js";
import { formatCode, openDialog } from "../common/widgets.js";
import { jobError, runJob } from "./jobs.js";
import { workPath } from "./work.js";
import { withoutItem } from "./editing/yaml_edits.js";

/** @typedef {{file: string, line: number, name: string, passed: boolean, diagnostics: Problem[], svg: string | null}} TestResult */

const COMPARISONS = [
  ["random 2000", "2,000 games of random play (quick)"],
  ["random 200", "200 games of random play (quickest)"],
  ["computer 60", "60 games between computers (slow)"],
  ["computer 400", "400 games between computers (slowest)"],
];

/** @param {Job} job */
function outputOf(job) {
  if (!job.output) throw jobError(job);
  return JSON.parse(job.output);
}

/** @param {string} text */
function verdict(text) {
  return html("p", { class: "verdict" }, text);
}

export class Results {
  /** @param {import("./studio.js").Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.element = html("section", { class: "results", role: "status", "aria-label": "Results" });
    this.running = new AbortController();
    /** Of the files that what is on show was found in. */
    this.stamp = "";
    /** @type {Problem[]} */
    this.problems = [];
    studio.signal.addEventListener("abort", () => this.running.abort());
  }

  /**
   * @param {string} title
   * @param {Child[]} content
   */
  show(title, ...content) {
    const close = button("×", () => (this.running.abort(), fill(this.element)), {
      class: "quiet",
      "aria-label": "Close the results",
    });
    const stale = html("small", { class: "stale-note" }, "The files have changed since.");
    fill(this.element, html("header", {}, html("h3", {}, title), stale, close), ...content);
  }

  /** Call it when the files may have changed. */
  update() {
    const isStale = this.stamp !== "" && this.stamp !== this.studio.work.state.stamp;
    this.element.classList.toggle("out-of-date", isStale);
    if (isStale) this.problems = [];
  }

  /**
   * Stops any other that is running.
   * @param {string} title
   * @param {object} details
   * @param {(job: Job) => Child[]} present
   */
  async run(title, details, present) {
    const { work } = this.studio;
    this.running.abort();
    const { signal } = (this.running = new AbortController());
    const [bar, words] = [html("progress", { "aria-label": title }), html("small", {}, "Starting…")];
    [this.stamp, this.problems] = ["", []];
    this.update();
    this.show(
      title,
      row(
        bar,
        button("Stop", () => (this.running.abort(), fill(this.element))),
      ),
      words,
    );
    try {
      await work.flush();
      const { stamp } = work.state;
      const job = await runJob(`${workPath(work.id)}/run`, details, signal, ({ progress }) => {
        if (progress) bar.value = progress.share;
        words.textContent = progress
          ? `${progress.progress}: ${percent(progress.share)}, ${counted(progress.games, "game")}`
          : "Working…";
      });
      if (!job) return;
      this.stamp = stamp;
      this.show(title, ...present(job));
    } catch (error) {
      if (!signal.aborted) this.show(title, errorMessage(error));
    }
    this.studio.update();
  }

  check() {
    return this.run("Check", { command: "check" }, (job) => {
      this.problems = outputOf(job).diagnostics;
      return [
        this.problems.length
          ? this.studio.problemList(this.problems)
          : verdict("No problems: the files are sound, and trial games ran to their ends."),
      ];
    });
  }

  /**
   * @param {TestResult} test
   * @returns {HTMLElement}
   */
  testItem({ file, line, name, passed, diagnostics, svg }) {
    const { studio } = this;
    const source = studio.work.files.find((other) => other.file.path === file);
    const remove = () => {
      if (!source || this.stamp !== studio.work.state.stamp || source.isUnsaved) return this.test();
      // Through the editor, so that an undo brings it back.
      studio.goTo(source, 0);
      studio.work.edit(source, withoutItem(source.text, source.name, "tests", line));
      return this.test();
    };
    const advice = html("small", {}, "If your rule is meant to change this:");
    const picture =
      svg &&
      html(
        "div",
        { class: "picture" },
        html("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "The position" }),
      );
    return html(
      "li",
      { class: passed ? "passed" : "failed" },
      html("b", {}, passed ? "✓ " : "✗ "),
      name,
      !passed && this.studio.problemList(diagnostics),
      !passed && row(advice, studio.action("Remove this test", remove)),
      picture,
    );
  }

  test() {
    return this.run("Rule tests", { command: "test" }, (job) => {
      /** @type {{failed: number, tests: TestResult[], diagnostics: Problem[]}} */
      const { failed, tests: all, diagnostics } = outputOf(job);
      // A file with no tests passes as a plain record, under its own name.
      const tests = all.filter((test) => !test.passed || test.name !== test.file);
      const passed = tests.filter((test) => test.passed).length;
      this.problems = [...diagnostics, ...tests.flatMap((test) => test.diagnostics)];
      const sorted = [...tests].sort((a, b) => Number(a.passed) - Number(b.passed));
      return [
        passed + failed
          ? (failed ? errorText : verdict)(`${passed} passed, ${failed} failed.`)
          : html("p", {}, "There are no tests. Play to a position that shows your rule, and choose “Add a test”."),
        this.studio.problemList(diagnostics),
        html("ul", { class: "tests" }, ...sorted.map((test) => this.testItem(test))),
      ];
    });
  }

  /**
   * The report is a whole page, so it gets a frame in which nothing can run.
   * @param {string} page
   */
  showReport(page) {
    const save = () => download(`${this.studio.work.id}-comparison.html`, new Blob([page], { type: "text/html" }));
    openDialog(this.studio.root, { class: "card preview report", "aria-label": "Comparison" }, (close) => [
      html("iframe", { sandbox: "", srcdoc: page, title: "The comparison" }),
      endRow(button("Download", save, { "data-once": true }), button("Close", close, { autofocus: true })),
    ]);
  }

  compare() {
    const chooser = select(COMPARISONS, COMPARISONS[0][0], () => {}, { name: "comparison" });
    const start = () => {
      const [players, games] = chooser.value.split(" ");
      this.run("Comparison", { command: "compare", players, games: Number(games) }, (job) => {
        const { page } = job;
        if (!page) throw jobError(job);
        this.showReport(page);
        return [row(button("Show the report and its charts", () => this.showReport(page)))];
      });
    };
    this.running.abort();
    this.stamp = "";
    this.update();
    const about =
      "Plays your rules and their parent, to show who wins, how long games last and whether your rule mattered.";
    this.show(
      "Comparison",
      html("p", {}, ...formatCode(about)),
      field("Each plays", chooser),
      row(button("Start", start, { class: "main", "data-once": true })),
    );
  }
}
