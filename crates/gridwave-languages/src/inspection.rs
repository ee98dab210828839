//! How each language's programs are made to say where they are.

use serde::{Deserialize, Serialize};

use crate::faults::{self, Fault};

pub struct Inspection {
    /// `None` if the plain build can name its lines.
    pub rebuild: Option<&'static Rebuild>,
    pub run: &'static str,
    pub environment: &'static [(&'static str, &'static str)],
    pub alarm: Alarm,
    /// What a build with sanitizers writes once they have started.
    pub greeting: &'static str,
    /// Prints the place of each address that follows it, for a runtime that writes only those.
    pub symbolizer: Option<&'static str>,
    pub read: fn(&str) -> Vec<Fault<'_>>,
}

const BASE: Inspection = Inspection {
    rebuild: None,
    run: "../{program}",
    environment: &[],
    alarm: Alarm::Interrupt,
    greeting: "",
    symbolizer: None,
    read: |_| Vec::new(),
};

/// A way to make a runtime write on standard error where the program is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Alarm {
    /// As if it had called `abort`. Windows has no such thing.
    Abort,
    /// As if by Ctrl-C.
    Interrupt,
    /// What makes a Java virtual machine list its threads.
    ThreadDump,
}

/// A second build.
pub struct Rebuild {
    /// They follow the language's own, and so override them.
    pub flags: &'static str,
    /// Further flags, of which the first set that compiles is used.
    pub extras: &'static [&'static str],
    /// Code of ours that goes after the learner's, where it moves no line.
    pub appendix: &'static str,
    pub has_sanitizers: bool,
}

/// Baekjoon's settings. What is measured is resident memory, not the heap's size.
macro_rules! java_command {
    ($($rest:literal),+) => {
        concat!(
            "java -XX:+UseSerialGC -XX:-UsePerfData -Xms1024m -Xmx{java_heap_mib}m \
             -Xss{java_stack_kib}k -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
             -Dstderr.encoding=UTF-8 -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1",
            $(" ", $rest),+
        )
    };
}
pub(super) use java_command;

/// The heap of new objects keeps the size that it had in Node 20. Later ones make it four times as
/// large, which alone would pass a limit.
macro_rules! node_command {
    ($flags:literal) => {
        concat!(
            "{interpreter} --max-old-space-size={node_heap_mib} --max-semi-space-size=16 \
             --stack-size={node_stack_kib} --require ../{support}/linux.cjs ",
            $flags,
            " {script}"
        )
    };
}
pub(super) use node_command;

pub const SANITIZERS: Inspection = Inspection {
    rebuild: Some(&Rebuild {
        // The checks that are left out are slow to compile, and either find what the address
        // sanitizer finds or object to habits such as `1 << 31`. Without `-no-pie`, older
        // sanitizers fail at random on kernels that spread a program's addresses widely.
        flags: "-Og -g1 -w -fno-omit-frame-pointer -U_FORTIFY_SOURCE -no-pie \
                -fsanitize=address,undefined -fno-sanitize=vptr,alignment,null,object-size \
                -fno-sanitize=pointer-overflow,nonnull-attribute,returns-nonnull-attribute,shift-base",
        extras: &[
            // A shorter `bits/stdc++.h` wins back the time that the checks take to compile.
            "-include {support}/checks.h {support}/freopen.c -ldl -I {support}/usual",
            "-include {support}/checks.h {support}/freopen.c -ldl",
            // Debug mode refuses a few sound programs.
            "-D_GLIBCXX_ASSERTIONS",
        ],
        appendix: "",
        has_sanitizers: true,
    }),
    environment: &[
        (
            "ASAN_OPTIONS",
            "verbosity=1:color=never:print_legend=0:detect_leaks=0:alloc_dealloc_mismatch=0:\
             new_delete_type_mismatch=0:detect_stack_use_after_return=0:malloc_context_size=0:\
             quarantine_size_mb=16:handle_abort=1:handle_sigill=1:handle_sigtrap=1:\
             allow_addr2line=1:verify_asan_link_order=0",
        ),
        ("UBSAN_OPTIONS", "color=never:print_stacktrace=1"),
    ],
    alarm: Alarm::Abort,
    greeting: faults::sanitizer::GREETING,
    read: faults::sanitizer::read,
    ..BASE
};

pub const MINGW: Inspection = Inspection {
    rebuild: Some(&Rebuild {
        // Behind `-Wp`, the checks are compiled in, but their missing library is not asked for.
        flags: "-Og -g1 -w -fno-omit-frame-pointer -Wp,-fsanitize=bounds,-fsanitize=return \
                -Wp,-fsanitize=signed-integer-overflow,-fsanitize=integer-divide-by-zero \
                {support}/mingw.c -Wl,--wrap=freopen",
        extras: &[
            "-include {support}/checks.h -I {support}/usual",
            "-include {support}/checks.h",
            "-D_GLIBCXX_ASSERTIONS",
        ],
        appendix: "",
        has_sanitizers: true,
    }),
    greeting: faults::checks::GREETING,
    symbolizer: Some("addr2line --inlines --section=.text --exe={program}"),
    read: faults::checks::read,
    ..BASE
};

pub const RUST: Inspection = Inspection {
    rebuild: Some(&Rebuild {
        flags: "-g -Copt-level=1",
        extras: &[""],
        appendix: include_str!("support/watch.rs.in"),
        has_sanitizers: false,
    }),
    environment: &[("RUST_BACKTRACE", "1")],
    read: faults::rust::read,
    ..BASE
};

pub const GO: Inspection = Inspection {
    // With one thread, the alarm finds the goroutine that is at work.
    environment: &[("GOTRACEBACK", "all"), ("GOMAXPROCS", "1")],
    alarm: Alarm::Abort,
    read: faults::go::read,
    ..BASE
};

macro_rules! jvm {
    ($program:literal) => {
        Inspection {
            // The first compiler keeps every exception's stack, and lets every loop be stopped.
            run: java_command!(
                "-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:+DisplayVMOutputToStderr",
                $program
            ),
            alarm: Alarm::ThreadDump,
            read: faults::jvm::read,
            ..BASE
        }
    };
}

pub const JAVA: Inspection = jvm!("-cp .. {main}");
pub const KOTLIN: Inspection = jvm!("-jar ../program.jar");

pub const PYTHON: Inspection = Inspection {
    run: "{interpreter} -X utf8 -X faulthandler ../{support}/watch.py {script}",
    environment: &[("PYTHON_COLORS", "0")],
    read: faults::python::read,
    ..BASE
};

pub const NODE: Inspection = Inspection {
    run: node_command!("--trace-sigint --stack-trace-limit=30"),
    environment: &[("FORCE_COLOR", "0")],
    read: faults::node::read,
    ..BASE
};
