//! C and C++, which GCC builds (MinGW's on Windows, and Clang under its name on a Mac), or else MSVC.

use crate::description::Language;
use crate::excuses;
use crate::inspection;
use crate::probes;
use crate::project;
use crate::warnings;

/// `-idirafter` finds our `bits/stdc++.h` only if the compiler has none.
macro_rules! gcc {
    ($compiler:literal, $language:literal, $linking:literal) => {
        concat!(
            $compiler,
            " -O2 -DONLINE_JUDGE -DBOJ -iquote{beside} -idirafter {support} -o {program} -x ",
            $language,
            " {sources} -lm",
            $linking
        )
    };
    // On Windows, the first libstdc++ on the path is often another toolchain's, such as Git's.
    ($compiler:literal, $language:literal) => {
        if cfg!(windows) {
            gcc!($compiler, $language, " -static")
        } else {
            gcc!($compiler, $language, "")
        }
    };
}

macro_rules! msvc {
    ($name:literal, $language:literal, $probes:ident) => {
        if cfg!(windows) {
            Some(&Language {
                name: concat!($name, " (MSVC)"),
                support: SUPPORT,
                compile: concat!(
                    "cl /nologo /O2 /utf-8 /DONLINE_JUDGE /DBOJ /D_CRT_SECURE_NO_WARNINGS \
                     /I{beside} /I {support} /Fe{program} ",
                    $language,
                    " {sources}"
                ),
                warning_flags: warnings::msvc::FLAGS,
                read_warnings: warnings::msvc::read,
                probes: Some(&probes::$probes),
                ..Language::BASE
            })
        } else {
            None
        }
    };
}

const SUPPORT: &[(&str, &str)] = &[
    ("bits/stdc++.h", include_str!("support/bits/stdc++.h")),
    ("usual/bits/stdc++.h", include_str!("support/usual/bits/stdc++.h")),
    ("checks.h", include_str!("support/checks.h")),
    ("freopen.c", include_str!("support/freopen.c")),
    ("mingw.c", include_str!("support/mingw.c")),
];

pub const C: Language = Language {
    id: "c",
    name: "C",
    extensions: &["c"],
    otherwise: msvc!("C", "/TC /std:c11", MSVC_C),
    linking: &project::C_FAMILY,
    support: SUPPORT,
    compile: gcc!("gcc -std=gnu11", "c"),
    excuses: excuses::in_c,
    warning_flags: warnings::c_family::FLAGS,
    read_warnings: warnings::c_family::read,
    inspection: Some(if cfg!(windows) { &inspection::MINGW } else { &inspection::SANITIZERS }),
    probes: Some(&probes::C),
    ..Language::BASE
};

pub const CPP: Language = Language {
    id: "cpp",
    name: "C++17",
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    otherwise: msvc!("C++17", "/TP /std:c++17 /EHsc /Zc:__cplusplus /permissive-", MSVC_CPP),
    compile: gcc!("g++ -std=gnu++17", "c++"),
    excuses: excuses::in_cpp,
    probes: Some(&probes::CPP),
    ..C
};

pub const CPP20: Language = Language {
    id: "cpp20",
    name: "C++20",
    extensions: &[],
    otherwise: msvc!("C++20", "/TP /std:c++20 /EHsc /Zc:__cplusplus", MSVC_CPP),
    compile: gcc!("g++ -std=gnu++20", "c++"),
    ..CPP
};
