//! `decode-log ELF` turns the `defmt` bytes on standard input into lines of text.

use std::io::{self, Read, Write};
use std::{env, fs};

use anyhow::{Context, Result};
use defmt_decoder::{DecodeError, Table};

fn main() -> Result<()> {
    let path = env::args().nth(1).context("usage: decode-log ELF < LOG")?;
    let elf = fs::read(&path).with_context(|| format!("cannot read {path}"))?;
    let table = Table::parse(&elf)?.with_context(|| format!("{path} has no defmt table"))?;
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;

    let mut decoder = table.new_stream_decoder();
    decoder.received(&bytes);
    let mut out = io::stdout().lock();
    loop {
        match decoder.decode() {
            Err(DecodeError::UnexpectedEof) => return Ok(()),
            frame => writeln!(out, "{}", frame?.display(false))?,
        }
    }
}
