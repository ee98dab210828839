//! The keys of `--json`, and their types. The judge's are in `judge.rs`.

use serde_json::{Value, json};

use crate::script::{Script, assert_shaped_like};

#[track_caller]
fn assert_prints(script: &Script, line: &str, example: Value) {
    let printed = script.run(&format!("{line} --json")).ok();
    assert_shaped_like(&serde_json::from_str(&printed).unwrap(), &example);
}

#[test]
fn a_lake_keeps_its_keys() {
    let script = &Script::new();
    let cells = json!([[0, 0]]);
    let meeting = json!({"day": 2, "swans": cells, "route": cells, "bottleneck": [0, 2]});
    assert_prints(script, "lake", meeting);
    assert_prints(script, "lake --explain", json!({"day": 2, "explanation": ""}));
    script.write("met.txt", "1 2\nLL\n");
    assert_prints(script, "lake met.txt", json!({"day": 0, "bottleneck": null}));
}

#[test]
fn a_garden_keeps_its_keys() {
    let script = &Script::new();
    let cells = json!([[0, 0]]);
    let best =
        json!({"flowers": 2, "green": cells, "red": cells, "blooms": cells, "optimal": true});
    assert_prints(script, "garden garden.txt", best);
    assert_prints(script, "garden garden.txt --explain", json!({"flowers": 2, "explanation": ""}));
}

#[test]
fn a_connection_keeps_its_keys() {
    let script = &Script::new();
    let joined = json!({
        "day": 2, "metric": "", "points": [[0, 0]], "names": [""], "pairs": [[0, 2]],
        "merges": [{"day": 2, "groups": [[0], [1]], "bottleneck": [0, 2]}],
        "route": [[0, 0]], "bottleneck": [0, 2],
    });
    assert_prints(script, "connect lake.txt --points points.csv", joined);

    let never =
        json!({"day": null, "names": [null], "merges": [], "route": [], "bottleneck": null});
    assert_prints(script, "connect walled.map --at 0,0 --at 0,2", never);

    script.write("slant.txt", "4 4\nLXXX\nXXXX\nXXXX\nXXXL\n");
    let root = json!({"day": 1.5, "merges": [{"day": 1.5}]});
    assert_prints(script, "connect slant.txt --metric euclidean", root);

    let xy = json!([0.5, 0.5]);
    let placed = json!({"points_xy": [xy], "bottleneck_xy": xy, "merges": [{"bottleneck_xy": xy}]});
    assert_prints(script, "connect cover.tif --source 10 --at 0,0 --at 99,99", placed);
}
