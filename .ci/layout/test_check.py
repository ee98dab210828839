"""The check finds each kind of fault, and no fault where there is none."""

import tempfile
import unittest
from pathlib import Path

from check import faults

SOUND = {
    "Cargo.toml": "",
    "src/lib.rs": "mod wave; mod lake; pub use {wave::Pos, lake::Lake};",
    "src/wave.rs": "pub struct Pos;",
    "src/lake/mod.rs": "mod model; mod read; mod solve; pub use model::Lake;",
    "src/lake/model.rs": "use crate::Pos; pub struct Lake(Pos);",
    "src/lake/read.rs": "use super::{self as lake}; pub fn read() -> lake::Lake {}",
    "src/lake/solve.rs": "use super::read; pub fn solve() { read::read(); }",
}


def faults_after(additions: dict[str, str], crate: str = "gridwave") -> str:
    with tempfile.TemporaryDirectory() as crates:
        for name in SOUND | additions:
            file = Path(crates, crate, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(SOUND.get(name, "") + additions.get(name, ""))
        return "\n".join(faults(Path(crates)))


class Check(unittest.TestCase):
    def test_a_sound_crate_passes(self) -> None:
        self.assertEqual(faults_after({}), "")

    def test_tests_comments_and_text_do_not_count(self) -> None:
        harmless = """// crate::Lake
            const A: (char, &str, &str) = ('"', "unsafe \\" crate::Lake", r#"" crate::Lake"#);
            #[cfg(test)] mod tests { use crate::Lake; }"""
        self.assertEqual(faults_after({"src/wave.rs": harmless}), "")

    def test_an_import_that_points_up_is_found_through_reexports(self) -> None:
        after_a_test = "#[cfg(test)] use a::{b, c}; fn f(_: crate::Lake) {}"
        self.assertIn("lake is not below wave", faults_after({"src/wave.rs": after_a_test}))

    def test_an_exported_macro_belongs_to_the_file_that_defines_it(self) -> None:
        defines, uses = "#[macro_export] macro_rules! at { () => {} }", "use crate::at;"
        self.assertEqual(faults_after({"src/wave.rs": defines, "src/lake/model.rs": uses}), "")
        found = faults_after({"src/wave.rs": uses, "src/lake/model.rs": defines})
        self.assertIn("lake is not below wave", found)

    def test_a_circle_of_three_files_is_found(self) -> None:
        found = faults_after({"src/lake/model.rs": "use super::solve::solve;"})
        self.assertIn("a circle", found)

    def test_a_function_with_the_name_of_its_module_is_followed(self) -> None:
        additions = {"src/lake/mod.rs": "use read::read;", "src/lake/model.rs": "use super::read;"}
        self.assertIn("a circle", faults_after(additions))

    def test_a_child_may_not_use_a_parent_that_uses_it(self) -> None:
        additions = {"src/lake/mod.rs": "const A: u8 = 1;", "src/lake/model.rs": "use super::A;"}
        self.assertIn("a circle", faults_after(additions))

    def test_two_folders_may_not_use_each_other(self) -> None:
        found = faults_after({"src/wave.rs": "use crate::lake::solve::solve;"}, "gridwave-maps")
        self.assertIn("a circle", found)

    def test_a_circle_of_scripts_is_found(self) -> None:
        python = {"a.py": "from .b import x", "b.py": "from .a import y"}
        javascript = {"a.js": 'import { x } from "./b.js";', "b.js": 'import y from "./a.js";'}
        self.assertEqual(faults_after(python | javascript).count("a circle"), 2)

    def test_a_crate_may_use_only_those_below_it(self) -> None:
        manifest = {"Cargo.toml": "[target.'cfg(unix)'.dependencies]\ngridwave-judge = '1'"}
        self.assertIn("not below", faults_after(manifest, "gridwave-render"))
        self.assertEqual(faults_after(manifest, "gridwave-run"), "")
        self.assertIn("no layer", faults_after({}, "gridwave-new"))

    def test_unsafe_code_is_kept_to_its_crates(self) -> None:
        additions = {"src/wave.rs": "unsafe fn f() {}"}
        self.assertIn("unsafe", faults_after(additions))
        self.assertEqual(faults_after(additions, "gridwave-run"), "")
