// Puts the playground together.

import catalogue from "../generated/catalogue.json";
import type { Catalogue, Problem } from "./core/types";
import { fillList, find } from "./dom";
import { ExploreTab } from "./explore/tab";
import { JudgeTab } from "./judge/tab";
import { forgetLink, readLink } from "./link";
import { showRules } from "./rules";
import { announce, close, share, warn, withdraw } from "./sharing";
import { Drafts } from "./store/drafts";
import { migrate } from "./store/migrate";
import { keep, recall } from "./store/settings";
import { inLocale, onWords, switchLocale, words } from "./words";

const TABS = ["judge", "explore"] as const;
type TabName = (typeof TABS)[number];

function start({ problems, languages }: Catalogue, drafts: Drafts): void {
  const list = find<HTMLSelectElement>("#problem");
  const named = (name: string | null) =>
    problems.find((it) => [it.name, String(it.number)].includes(name ?? ""));
  let [problem, shown] = [named(recall("problem")) ?? problems[0], "judge" as TabName];
  // Any other change makes the address untrue.
  let isFollowing = true;
  const onChange = () => {
    withdraw();
    if (!isFollowing) forgetLink();
  };
  const tabs = {
    judge: new JudgeTab(languages, problem, drafts, {
      choose: (it) => choose(named(it) ?? problem),
      onChange,
    }),
    explore: new ExploreTab(problem, drafts, onChange),
  };

  function choose(chosen: Problem, { movesPaste = false } = {}): void {
    if (chosen === problem) return;
    problem = chosen;
    keep("problem", (list.value = problem.name));
    showRules(problem);
    tabs.judge.turnTo(problem, movesPaste);
    tabs.explore.turnTo(problem);
  }

  function show(name: TabName): void {
    keep("tab", (shown = name));
    for (const tab of TABS) {
      find(`#${tab}`).hidden = tab !== name;
      find(`#${tab}-tab`).setAttribute("aria-selected", String(tab === name));
    }
    withdraw();
    find<HTMLDetailsElement>("#rules").open = name === "explore" && innerWidth > 900;
    if (name === "explore") tabs.explore.awaken();
  }

  async function followLink(): Promise<void> {
    try {
      const carried = await readLink(location.hash);
      if (!carried) return;
      const its = named(carried.problem);
      if (!its) throw new Error("no such problem");
      isFollowing = true;
      choose(its);
      show("grid" in carried ? "explore" : "judge");
      if ("grid" in carried) tabs.explore.put(carried.grid, "link");
      else tabs.judge.take(carried.program, carried.language);
    } catch {
      announce(words().damagedLink);
    } finally {
      isFollowing = false;
    }
  }

  list.addEventListener("change", () =>
    choose(named(list.value) ?? problem, { movesPaste: shown === "judge" }),
  );
  for (const tab of TABS) find(`#${tab}-tab`).addEventListener("click", () => show(tab));
  find("#tabs").addEventListener("keydown", ({ key }) => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    show(shown === "judge" ? "explore" : "judge");
    find(`#${shown}-tab`).focus();
  });
  find("#share").addEventListener("click", () => share({ problem: problem.name, ...tabs[shown].carried }));
  find("#shared button").addEventListener("click", close);
  onWords(() => {
    fillList(
      list,
      problems.map((it) => [it.name, `${it.number} ${inLocale(it.statement).title}`]),
    );
    list.value = problem.name;
    withdraw();
    showRules(problem);
  });
  find("main").hidden = false;
  show(TABS.find((it) => it === recall("tab")) ?? "judge");
  addEventListener("hashchange", followLink);
  void followLink();
}

find("#locale").addEventListener("click", switchLocale);
const drafts = await Drafts.open(() => warn(() => words().notKept));
migrate(drafts);
start(catalogue, drafts);
