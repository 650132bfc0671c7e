//! Packs the sheets in `fonts` into the statics that `src/typeface.rs` includes.

use std::{env, error::Error, fmt::Write, fs, path::Path};

const SHEETS: [&str; 6] =
    ["pixel-small", "pixel-body", "smooth-10", "smooth-12", "smooth-16", "smooth-24"];
const SHADES: &str = ".-+#";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=fonts");
    let mut code = String::new();
    let mut alphabets = Vec::new();
    for name in SHEETS {
        let sheet = fs::read_to_string(format!("fonts/{name}.txt"))?;
        let constant = name.to_uppercase().replace('-', "_");
        let packed = pack(&sheet).map_err(|error| format!("fonts/{name}.txt: {error}"))?;
        writeln!(code, "static {constant}: Sheet = {packed};")?;
        alphabets.push(sheet.lines().filter_map(|line| line.chars().next()).collect::<Vec<_>>());
    }
    alphabets.dedup();
    let [alphabet] = &alphabets[..] else { return Err("the sheets' characters differ".into()) };
    writeln!(code, "const SIGNS: &[char] = &{:?};", &alphabet[(' '..='~').count()..])?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("sheets.rs"), code)?)
}

/// Sets the glyphs side by side in one strip, and packs that row by row, four pixels to a byte.
fn pack(sheet: &str) -> Result<String, String> {
    let glyphs: Vec<Vec<&str>> =
        sheet.lines().map(|line| line.split(' ').skip(1).collect()).collect();
    let height = glyphs[0].len();
    let mut edges = vec![0];
    for (glyph, line) in glyphs.iter().zip(1..) {
        if glyph.len() != height || glyph.iter().any(|row| row.len() != glyph[0].len()) {
            return Err(format!("line {line} is not a rectangle of {height} rows"));
        }
        edges.push(edges[line - 1] + glyph[0].len());
    }
    let pixels = (0..height).flat_map(|y| glyphs.iter().flat_map(move |glyph| glyph[y].chars()));
    let shade = |pixel| SHADES.find(pixel).ok_or(format!("{pixel:?} is not one of {SHADES}"));
    let shades = pixels.map(shade).collect::<Result<Vec<_>, _>>()?;
    let bytes: Vec<_> = shades
        .chunks(4)
        .map(|four| four.iter().rfold(0, |byte, shade| byte << 2 | shade))
        .collect();
    Ok(format!("Sheet {{ height: {height}, edges: &{edges:?}, shades: &{bytes:?} }}"))
}
