//! Each fact is told of the line that has the bug, and no other fact is told.

use std::fs;

use serde_json::json;

use crate::common::installed;
use crate::{Source, edited, in_crate, judge, summary};

/// Judges the right Python program for `problem` with these `bugs`. Each of `facts` is an id, a
/// part of its line, and a part of its sentence.
#[track_caller]
fn assert_facts(problem: &str, bugs: &[(&str, &str)], facts: &[[&str; 3]]) -> Option<String> {
    installed("python3").then_some(())?;
    let right = fs::read_to_string(in_crate(&format!("../../bench/faulty/family/{problem}.py")));
    let source = Source::new("a.py", edited(&right.unwrap(), bugs));
    let json = judge(problem, &[&source.path]);
    let findings = json["findings"].as_array().unwrap().iter();
    let found = Vec::from_iter(findings.filter(|it| it["kind"] == "run"));
    assert_eq!(found.len(), facts.len(), "{found:?}");
    for (finding, [id, code, words]) in found.into_iter().zip(facts) {
        let has = |key: &str, part: &str| finding[key].as_str().unwrap().contains(part);
        assert!(finding["fact"] == *id && has("code", code) && has("message", words), "{finding}");
    }
    Some(summary(&json))
}

#[test]
fn stray_text_and_a_fast_clock_are_told_together() {
    let bugs = [
        ("    while q:\n", "    depth = 1\n    while q:\n        depth += 1\n"),
        ("dist[x][y] + 1", "depth"),
        ("bfs()\nprint", "bfs()\nprint(dist)\nprint"),
    ];
    let facts = [["stray-text", "print(dist)", "`[[1, "], ["fast-clock", "depth += 1", "`depth`"]];
    assert_facts("maze", &bugs, &facts);
}

#[test]
fn the_wrong_word_and_an_unset_cell_are_told_together() {
    let bugs = [("IMPOSSIBLE", "Impossible"), ("fire[nx][ny] < 0 or ", "")];
    let facts = [
        ["wrong-word", "print(solve())", "`Impossible`"],
        ["unset-compared", "if fire[nx][ny] >", "`fire[nx][ny]` still holds the -1"],
    ];
    assert_facts("fire", &bugs, &facts);
}

#[test]
fn a_character_that_is_compared_with_a_number_is_told() {
    let bugs = [("list(map(int, input().strip()))", "input()")];
    assert_facts("maze", &bugs, &[["text-and-number", "g[nx][ny] == 1", "the text \"1\""]]);
}

#[test]
fn a_source_that_is_never_queued_is_told() {
    let bugs = [("if g[i][j] == \"F\":", "if g[i][j] == \"F\" and j > 0:")];
    assert_facts("fire", &bugs, &[["source-lost", "fq.append((i, j))", ", 0] holds `F`"]]);
}

#[test]
fn a_search_that_queues_a_cell_again_has_a_name_whatever_else_is_wrong() {
    let bugs = [("    seen[b][nx][ny] = True", "    pass"), ("return d\n", "return d * d\n")];
    let names = assert_facts("wall", &bugs, &[["queued-again", "q.append((nx, ny, b,", "in `q`"]]);
    assert!(names.is_none_or(|it| it == "WA marks-visited-late"));
}

#[test]
fn a_time_that_is_raised_is_told() {
    let bugs = [
        (" and not dist[nx][ny]:", " and (not dist[nx][ny] or (nx, ny) == (n - 1, m - 1)):"),
        (
            "                q.append",
            "                if (nx, ny) != (n - 1, m - 1):\n                    q.append",
        ),
    ];
    assert_facts("maze", &bugs, &[["time-raised", "dist[nx][ny] = ", "`dist` held "]]);
}

#[test]
fn a_step_to_a_cell_that_is_no_neighbour_is_told() {
    let bugs = [("(x, y + 1), (x, y - 1))", "(x, y + 1), (x, y - 1), (x + 1, y + 1))")];
    assert_facts("tomatoes", &bugs, &[["no-neighbour", "q.append", "which is not beside it"]]);
}

#[test]
fn a_program_whose_search_is_right_gets_no_fact() {
    assert_facts("tomatoes", &[("max(map(max, g)) - 1", "max(map(max, g))")], &[]);
}

#[test]
fn a_swans_own_queue_is_not_told_that_it_lacks_the_water() {
    let program = "from collections import deque
r, c = map(int, input().split())
g = {(i, j): it for i in range(r) for j, it in enumerate(input())}
a, b = (at for at in g if g[at] == 'L')
around = lambda i, j: [at for at in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)) if at in g]
for day in range(r + c):
    seen, q = {a}, deque([a])
    while q:
        for at in around(*q.popleft()):
            if g[at] != 'X' and at not in seen:
                seen.add(at)
                q.append(at)
    if b in seen:
        break
    g.update({to: '.' for at in g if g[at] == '.' for to in around(*at) if g[to] == 'X'})
print(day)";
    if installed("python3") {
        let json = judge("lake", &[&Source::new("a.py", program).path]);
        assert_eq!((&json["untraced"], &json["findings"]), (&json!(null), &json!([])));
    }
}

#[test]
fn stray_text_after_the_answer_is_not_blamed_on_the_answers_line() {
    let bugs = [("print(solve())", "print(solve())\nprint('the end')")];
    assert_facts("fire", &bugs, &[["stray-text", "print('the end')", "`the end`"]]);
}

#[test]
fn harmless_habits_are_not_told_of_a_program_that_fails_every_input() {
    let program = "from collections import deque
m, n = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
fresh = deque((i, j, 0) for i in range(n) for j in range(m) if g[i][j] == 1)
looks = [[0] * m for _ in range(n)]
total, count, day = sum(it >= 0 for row in g for it in row), 0, 0
while fresh:
    i, j, day = fresh.popleft()
    count += 1
    for y, x in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
        if 0 <= y < n and 0 <= x < m:
            looks[y][x] = looks[y][x] + 1
            if g[y][x] == 0:
                g[y][x] = 1
                fresh.append((y, x, day + 1))
print(day + 50 if count == total else 70)";
    if installed("python3") {
        let json = judge("tomatoes", &[&Source::new("a.py", program).path]);
        assert_eq!((&json["untraced"], &json["findings"]), (&json!(null), &json!([])));
    }
}
