//! Runs the scripts beside this file, which use a page in headless Chromium.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::common::{Run, installed, needs, repository};

pub fn is_ready() -> bool {
    let has_playwright = repository().join("node_modules/playwright-core").exists();
    installed("node") && installed("chromium") && needs(has_playwright, "`npm ci`")
}

/// Fails unless every test of `script` passes. It reads `facts` from FACTS.
pub fn test(script: &str, facts: &Value) {
    let mut node = Command::new("node");
    node.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/page").join(script));
    let outcome = Run::from(node.env("FACTS", facts.to_string()).output().unwrap());
    assert_eq!(outcome.code, Some(0), "{}{}", outcome.stdout, outcome.stderr);
}
