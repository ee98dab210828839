//! Compilers and interpreters, as Windows has them.

use std::process::Command;

use serde_json::json;

use super::{Desk, build, findings, text};
use crate::common::{feed, installed};

const PRINTS_ONE: &str = "#include <stdio.h>\nint main() { puts(\"1\"); }\n";

/// A batch file that passes its arguments to the real Python, after `before`.
fn forwarder(before: &str) -> String {
    let mut python = Command::new("python");
    let path = feed(python.args(["-c", "import sys; print(sys.executable)"]), b"").ok();
    format!("@\"{}\" {before} %*\r\n", path.trim())
}

/// Runs with no tools but those in the desk's folder `bin`.
fn try_with_bin(desk: &Desk, source: &str) -> crate::common::Run {
    desk.try_with_path(desk.path("bin").to_str().unwrap(), &[source])
}

#[test]
fn the_stores_stub_is_no_python_but_the_launcher_is() {
    if installed("python") {
        let desk = Desk::with("a.py", "print(1)");
        desk.write("bin/python.bat", "@echo Python was not found 1>&2\r\n@exit 9009\r\n");
        let refusal = try_with_bin(&desk, "a.py").refused();
        assert!(
            refusal.contains("Python is not installed") && refusal.contains("Store"),
            "{refusal}"
        );

        desk.write("bin/py.bat", forwarder(""));
        let json = try_with_bin(&desk, "a.py").json();
        assert!(
            json["verdict"] == "AC" && text(&json["language"]).starts_with("CPython 3."),
            "{json}"
        );
    }
}

#[test]
fn a_command_is_found_and_known_with_or_without_exe() {
    if installed("gcc") && installed("python") {
        let desk = Desk::new();
        let elsewhere = tempfile::tempdir().unwrap();
        build(PRINTS_ONE, &elsewhere.path().join("a.exe"));
        std::fs::copy(elsewhere.path().join("a.exe"), desk.path("내 것.exe")).unwrap();
        for name in ["내 것", "내 것.exe", ".\\내 것", "./내 것.exe"] {
            assert_eq!(desk.try_once(&["--", name])["own_input"]["got"], "1", "{name}");
        }
        let json = desk.try_once(&["--", "Python.EXE", "-c", "print(1)"]);
        assert_eq!([&json["verdict"], &json["language"]], ["AC", "Python"]);
        assert!(desk.try_with_path("", &["--", "absent"]).refused().contains("`absent`"));
    }
}

#[test]
fn a_commands_own_small_stack_is_told_of_when_it_overflows() {
    if installed("gcc") {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("a.exe");
        build("int main() { return 0xC00000FD; }", &program);
        let json = Desk::new().try_once(&["--", program.to_str().unwrap()]);
        assert_eq!(json["caveats"], json!([{ "id": "stack-capped", "bytes": 2 << 20 }]));
    }
}

/// It speaks as MSVC does on a Korean Windows, and gives a program that was built beforehand.
const LIKE_MSVC: &str = r#"
import pathlib, shutil, sys
source = sys.argv[-2] if sys.argv[-1] == "/W4" else sys.argv[-1]
def say(line): sys.stdout.buffer.write(f"{source}{line}\r\n".encode("cp949"))
if "oops" in pathlib.Path(source).read_text():
    say("(2): error C2065: 'oops': 선언되지 않은 식별자입니다.")
    sys.exit(2)
say("(2): warning C4700: 초기화되지 않은 'n' 지역 변수를 사용했습니다.")
[output] = [it[3:] for it in sys.argv if it.startswith("/Fe")]
shutil.copy(pathlib.Path(__file__).with_name("built.exe"), output)
"#;

#[test]
fn msvc_is_used_where_there_is_no_gcc_and_its_korean_is_read() {
    if !installed("gcc") || !installed("python") {
        return;
    }
    let (desk, kit) =
        (Desk::with("호수.cpp", "\nint main() { oops; }"), tempfile::tempdir().unwrap());
    std::fs::write(kit.path().join("cl.py"), LIKE_MSVC).unwrap();
    build(PRINTS_ONE, &kit.path().join("built.exe"));
    desk.write("bin/cl.bat", forwarder(&format!("\"{}\"", kit.path().join("cl.py").display())));
    let json = try_with_bin(&desk, "호수.cpp").json();
    assert_eq!(
        json["compile_errors"],
        "호수.cpp(2): error C2065: 'oops': 선언되지 않은 식별자입니다.\n"
    );

    desk.write("호수.cpp", "\nint main() { int n; return n; }");
    let json = try_with_bin(&desk, "호수.cpp").json();
    assert_eq!([&json["verdict"], &json["language"]], ["AC", "C++17 (MSVC)"]);
    assert_eq!(findings(&json), ["warning 호수.cpp:2"]);
    assert!(text(&json["findings"][0]["message"]).contains("초기화되지 않은"), "{json}");
    assert_eq!(json["caveats"], json!([{ "id": "sanitizers-missing" }]));
}

#[test]
fn visual_studio_is_found_off_the_path_or_else_both_compilers_are_named() {
    let source = "#include <bits/stdc++.h>\nint main() { std::cout << std::gcd(2, 3); }";
    let run = try_with_bin(&Desk::with("a.cpp", source), "a.cpp");
    if find_msvc_tools::find_tool(std::env::consts::ARCH, "cl.exe").is_some() {
        assert_eq!([&run.json()["verdict"], &run.json()["language"]], ["AC", "C++17 (MSVC)"]);
    } else {
        let refusal = run.refused();
        assert!(refusal.contains("`g++`") && refusal.contains("Visual Studio"), "{refusal}");
    }
}
