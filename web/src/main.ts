// Puts the playground together.

import catalogue from "../generated/catalogue.json";
import type { Catalogue, Problem } from "./core/types";
import { fillList, find } from "./dom";
import { ExploreTab } from "./explore/tab";
import { JudgeTab } from "./judge/tab";
import { linkTo, readLink } from "./link";
import { showRules } from "./rules";
import { keep, recall } from "./store";
import { inLocale, onWords, switchLocale, words } from "./words";

const TABS = ["judge", "explore"] as const;
type TabName = (typeof TABS)[number];

function start({ problems, languages }: Catalogue): void {
  const list = find<HTMLSelectElement>("#problem");
  const named = (name: string | null) =>
    problems.find((it) => [it.name, String(it.number)].includes(name ?? ""));
  let [problem, shown] = [named(recall("problem")) ?? problems[0], "judge" as TabName];
  const tabs = {
    judge: new JudgeTab(languages, problem, (name) => choose(named(name) ?? problem)),
    explore: new ExploreTab(problem),
  };

  function choose(chosen: Problem): void {
    if (chosen === problem) return;
    problem = chosen;
    keep("problem", (list.value = problem.name));
    find("#shared").hidden = true;
    showRules(problem);
    Object.values(tabs).forEach((tab) => tab.turnTo(problem));
  }

  function show(name: TabName): void {
    keep("tab", (shown = name));
    for (const tab of TABS) {
      find(`#${tab}`).hidden = tab !== name;
      find(`#${tab}-tab`).setAttribute("aria-selected", String(tab === name));
    }
    find("#shared").hidden = true;
    find<HTMLDetailsElement>("#rules").open = name === "explore" && innerWidth > 900;
    if (name === "explore") tabs.explore.awaken();
  }

  function tellOfLink(text: string, link = ""): void {
    find("#shared").hidden = false;
    find("#shared span").textContent = text;
    Object.assign(find("#shared input"), { value: link, hidden: !link });
  }

  async function followLink(): Promise<void> {
    try {
      const carried = await readLink(location.hash);
      if (!carried) return;
      const its = named(carried.problem);
      if (!its) throw new Error("no such problem");
      choose(its);
      if ("grid" in carried) tabs.explore.take(carried.grid);
      else tabs.judge.take(carried.program, carried.language);
      show("grid" in carried ? "explore" : "judge");
    } catch {
      tellOfLink(words().damagedLink);
    }
  }

  list.addEventListener("change", () => choose(named(list.value) ?? problem));
  for (const tab of TABS) find(`#${tab}-tab`).addEventListener("click", () => show(tab));
  find("#tabs").addEventListener("keydown", ({ key }) => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    show(shown === "judge" ? "explore" : "judge");
    find(`#${shown}-tab`).focus();
  });
  find("#share").addEventListener("click", async () => {
    const link = await linkTo({ problem: problem.name, ...tabs[shown].carried });
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    tellOfLink(isCopied ? words().linkCopied : words().linkMade, link);
  });
  // Once the text is edited, the link no longer carries it.
  for (const editor of ["#program", "#grid"])
    find(editor).addEventListener("focusin", () => (find("#shared").hidden = true));
  onWords(() => {
    fillList(
      list,
      problems.map((it) => [it.name, `${it.number} ${inLocale(it.statement).title}`]),
    );
    list.value = problem.name;
    find("#shared").hidden = true;
    showRules(problem);
  });
  find("main").hidden = false;
  show(TABS.find((it) => it === recall("tab")) ?? "judge");
  addEventListener("hashchange", followLink);
  void followLink();
}

find("#locale").addEventListener("click", switchLocale);
start(catalogue);
