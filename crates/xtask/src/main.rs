#![doc = include_str!("../README.md")]

mod uf2;
mod web;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const TARGET: &str = "thumbv6m-none-eabi";
const IMAGES: [&str; 2] = ["hanoi-pico-oled", "hanoi-pico-lcd"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const USAGE: &str = "\
usage: cargo xtask firmware                 write target/firmware/hanoi-pico-{oled,lcd}.{elf,uf2}
       cargo xtask test-firmware [NAME...]  test them in the emulator and check the budgets
       cargo xtask web [--serve]            write the browser game to target/web, and perhaps serve it
       cargo xtask test-web [NAME...]       test it in Chromium
       cargo xtask verify-four-pegs         compare the four-peg search with a full one";

fn main() -> ExitCode {
    let arguments: Vec<_> =
        env::args_os().skip(1).map(|a| a.to_string_lossy().into_owned()).collect();
    let done = match arguments.split_first() {
        Some((task, [])) if task == "firmware" => firmware(),
        Some((task, names)) if task == "test-firmware" => test_firmware(names),
        Some((task, [])) if task == "web" => web::build(false),
        Some((task, [flag])) if task == "web" && flag == "--serve" => web::build(true),
        Some((task, names)) if task == "test-web" => web::test(names),
        Some((task, [])) if task == "verify-four-pegs" => verify_four_pegs(),
        Some((flag, [])) if flag == "--help" || flag == "-h" => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    done.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn firmware() -> Result<()> {
    install_target(TARGET)?;
    let built = build_for_board("hanoi-pico")?;
    let folder = target_folder().join("firmware");
    fs::create_dir_all(&folder)?;
    for name in IMAGES {
        let elf = fs::read(built.join(name)).with_context(|| format!("cannot read {name}"))?;
        let image = uf2::flash_image(&elf)?;
        let path = folder.join(name);
        for (extension, bytes) in [("elf", &elf), ("uf2", &uf2::encode(&image))] {
            let path = path.with_extension(extension);
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
        println!("{}.uf2: {} bytes of flash", path.display(), image.len());
    }
    Ok(())
}

fn test_firmware(names: &[String]) -> Result<()> {
    let harness = root().join("tests/emulator");
    let tests = test_files(&harness.join("tests"), names)?;
    let npm = |arguments: &[&str]| run(Command::new(NPM).args(arguments).current_dir(&harness));
    npm(&["ci", "--no-audit", "--no-fund"]).context("the emulator needs Node.js 20.10 or later")?;
    npm(&["run", "--silent", "lint"])?;

    firmware()?;
    build_for_board("hanoi-footprint")?;
    run(cargo("build").args(["--package", "hanoi-simulator"]))?;
    let decoder = "decode-log";
    run(cargo("build").args(["--package", "xtask", "--bin", decoder, "--features", decoder]))?;
    run(Command::new("node")
        .args(["--test", "--test-concurrency=2", "--test-reporter=spec"])
        .args(tests)
        .env("CARGO_TARGET_DIR", target_folder()))
}

fn verify_four_pegs() -> Result<()> {
    let name = "verify-four-pegs";
    run(cargo("run").args(["--release", "--package", "xtask", "--bin", name, "--features", name]))
}

/// The test files with these names, or all of them for none.
fn test_files(folder: &Path, names: &[String]) -> Result<Vec<PathBuf>> {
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

fn install_target(target: &str) -> Result<()> {
    let mut rustc = Command::new("rustc");
    let libraries = rustc.args(["--print", "target-libdir", "--target", target]).output();
    let libraries = String::from_utf8(libraries.context("cannot run rustc")?.stdout)?;
    if Path::new(libraries.trim()).is_dir() {
        return Ok(());
    }
    run(Command::new("rustup").args(["target", "add", target]))
        .with_context(|| format!("cannot install Rust's {target} target"))
}

/// Builds a package's programs and returns the folder they are in.
fn build_for_board(package: &str) -> Result<PathBuf> {
    run(cargo("build").args(["--package", package, "--profile", "firmware", "--target", TARGET]))?;
    Ok(target_folder().join(TARGET).join("firmware"))
}

fn cargo(subcommand: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args([subcommand, "--locked", "--target-dir"]).arg(target_folder()).current_dir(root());
    cargo
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed: {status}");
    Ok(())
}

fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.ancestors().nth(2).unwrap_or(xtask)
}

fn target_folder() -> PathBuf {
    let chosen = env::var_os("CARGO_TARGET_DIR").and_then(|path| std::path::absolute(path).ok());
    chosen.unwrap_or_else(|| root().join("target"))
}
