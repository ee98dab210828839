//! How each language's programs are given probes, and so made to print their own trace.

use gridwave_probes::Language;

use crate::inspection::{Rebuild, java_command, node_command};

pub struct Probes {
    /// `None` if `run` puts them in.
    language: Option<Language>,
    pub rebuild: Rebuild,
    pub run: &'static str,
}

impl Probes {
    /// What is built in place of `source`, which is UTF-8 unless `run` puts the probes in.
    pub fn put_into(&self, source: &[u8]) -> Option<Vec<u8>> {
        let Some(language) = self.language else { return Some(source.into()) };
        gridwave_probes::with_probes(language, str::from_utf8(source).ok()?).map(Vec::from)
    }
}

const fn flags(flags: &'static str) -> Rebuild {
    Rebuild { flags, extras: &[""], appendix: "", has_sanitizers: false }
}

pub const C: Probes = Probes {
    language: Some(Language::C),
    // Unoptimised, a function that is only `inline` would be missing.
    rebuild: flags("-O0 -w -fgnu89-inline"),
    run: "../{program}",
};

pub const CPP: Probes = Probes {
    language: Some(Language::Cpp),
    rebuild: Rebuild { extras: &["-I {support}/usual", ""], ..flags("-O0 -w") },
    ..C
};

pub const MSVC_C: Probes = Probes { rebuild: flags("/Od /w"), ..C };
pub const MSVC_CPP: Probes = Probes { rebuild: flags("/Od /w"), ..CPP };

pub const JAVA: Probes = Probes {
    language: Some(Language::Java),
    rebuild: flags("-nowarn"),
    run: java_command!("-XX:TieredStopAtLevel=1 -cp .. {main}"),
};

pub const NODE: Probes =
    Probes { language: Some(Language::JavaScript), rebuild: flags(""), run: node_command!("") };

pub const PYTHON: Probes = Probes {
    language: None,
    rebuild: flags(""),
    run: "{interpreter} -X utf8 ../{support}/probed.py {script}",
};
