//! Runs the tests in `tests/emulator`.

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

use anyhow::{Context, Result, ensure};

use crate::{cargo, esp32c3, firmware, root, run, target_folder};

pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Lints the harness, builds what it needs, and runs the test files with these names.
pub fn test(names: &[String]) -> Result<()> {
    let harness = root().join("tests/emulator");
    let mut tests = test_files(&harness.join("tests"), names)?;
    // The build leaves that image out too, and says so.
    if names.is_empty() && !esp32c3::has_new_enough_rust()? {
        tests.retain(|file| !file.ends_with("esp32c3.test.js"));
    }
    let npm = |arguments: &[&str]| run(Command::new(NPM).args(arguments).current_dir(&harness));
    npm(&["ci", "--ignore-scripts", "--no-audit", "--no-fund"])
        .context("the emulator needs Node.js 20.10 or later")?;
    npm(&["run", "--silent", "lint"])?;

    firmware::build(&[])?;
    firmware::build_test_programs()?;
    run(cargo("build").args(["--package", "hanoi-simulator"]))?;
    let decoder = "decode-log";
    run(cargo("build").args(["--package", "xtask", "--bin", decoder, "--features", decoder]))?;
    run(Command::new("node")
        .args(["--test", "--test-concurrency=2", "--test-reporter=spec"])
        .args(tests)
        .env("CARGO_TARGET_DIR", target_folder()))
}

/// The test files with these names, or all of them for none.
pub fn test_files(folder: &Path, names: &[String]) -> Result<Vec<PathBuf>> {
    let mut known = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        known.extend(name.to_string_lossy().strip_suffix(".test.js").map(str::to_owned));
    }
    known.sort();
    let chosen = if names.is_empty() { &known } else { names };
    let file = |name: &String| {
        ensure!(known.contains(name), "no test is called {name}: try {}", known.join(", "));
        Ok(folder.join(format!("{name}.test.js")))
    };
    chosen.iter().map(file).collect()
}
