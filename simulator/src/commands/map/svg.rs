//! The map as an SVG document.

use std::collections::BTreeSet;
use std::io::{self, Write};

use hanoi_core::{Move, Position, Trail};
use pathfinding::prelude::bfs_reach;

use crate::commands::check::Walk;
use crate::puzzle::{Puzzle, neighbours};

/// The triangle's side and height, and the space round it.
const SIDE: f64 = 900.0;
const HEIGHT: f64 = SIDE * 0.866;
const MARGIN: f64 = 70.0;
/// Where the key to the start and the goal stands, right of the top corner.
const ENDS_LEFT: f64 = 780.0;
/// With more disks there is no room to name every position.
const MOST_DISKS_NAMED: u8 = 3;

/// Colours that people with any common colour blindness tell apart.
const GRAPH: &str = "#aab2bd";
const SHORTEST: &str = "#7fd0b5";
const WALKED: &str = "#c8420b";
const EXPANDED: &str = "#1565c0";
const INK: &str = "#1d2430";

pub struct Picture {
    pub puzzle: Puzzle,
    pub shortest: Vec<Move>,
    pub walk: Option<Walk>,
    /// A search's name, and the positions that it expanded.
    pub expanded: Option<(&'static str, BTreeSet<Position>)>,
}

impl Picture {
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Puzzle { start, goal, rules } = self.puzzle;
        let positions: Vec<_> =
            bfs_reach(start, |&it| neighbours(it, rules).map(|(_, next)| next)).collect();
        let (width, height) = (SIDE + 2.0 * MARGIN, (HEIGHT + 2.0 * MARGIN).round());
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="18" fill="{INK}" stroke-linecap="round">
<title>Tower of Hanoi: {start} to {goal}</title>
<rect width="{width}" height="{height}" fill="white"/>"#
        )?;

        // Lines and dots shrink with the distance between neighbours.
        let unit = (SIDE / f64::from((1 << start.disk_count()) - 1) / 8.0).min(3.0);
        let edges = positions.iter().flat_map(|&from| {
            neighbours(from, rules).map(move |(_, to)| (from.min(to), from.max(to)))
        });
        lines(out, "graph", GRAPH, 0.6 * unit, edges.collect::<BTreeSet<_>>().into_iter())?;
        let route = self.shortest.iter().scan(start, |position, &step| {
            let from = *position;
            position.apply(step).ok().map(|()| (from, *position))
        });
        lines(out, "shortest", SHORTEST, 4.0 + 3.5 * unit, route)?;
        if let Some(walk) = &self.walk {
            lines(out, "moves", WALKED, 1.0 + unit, walk.steps.iter().copied())?;
        }
        dots(out, "positions", GRAPH, 1.3 * unit, &positions)?;
        if let Some((_, expanded)) = &self.expanded {
            dots(out, "expanded", EXPANDED, 2.4 * unit, expanded)?;
        }
        let radius = 4.0 + 3.0 * unit;
        self.ends(out, radius)?;
        for &position in &positions {
            label(out, position, radius)?;
        }
        self.legend(out, positions.len())?;
        writeln!(out, "</svg>")
    }

    /// Marks the start and the goal. Their names stand apart, where they hide no position.
    fn ends(&self, out: &mut impl Write, radius: f64) -> io::Result<()> {
        let ends = [("start", self.puzzle.start, 1.0), ("goal", self.puzzle.goal, 0.0)];
        for (y, (role, position, roundness)) in legend_rows().zip(ends) {
            frame(out, place(position), radius, roundness)?;
            frame(out, (ENDS_LEFT, y - 6.0), 8.0, roundness)?;
            writeln!(out, r#"<text x="{}" y="{y}">{role} {position}</text>"#, ENDS_LEFT + 21.0)?;
        }
        Ok(())
    }

    fn legend(&self, out: &mut impl Write, positions: usize) -> io::Result<()> {
        let walk = |walk: &Walk| format!("the list: {}, {}", moves(walk.moves), walk.outcome);
        let rows = [
            Some((GRAPH, format!("{positions} positions"))),
            Some((SHORTEST, format!("shortest: {}", moves(self.shortest.len() as u64)))),
            self.walk.as_ref().map(|it| (WALKED, walk(it))),
            self.expanded
                .as_ref()
                .map(|(name, it)| (EXPANDED, format!("{name}: {} expanded", it.len()))),
        ];
        for (y, (color, text)) in legend_rows().zip(rows.into_iter().flatten()) {
            writeln!(
                out,
                r#"<rect x="30" y="{}" width="22" height="12" rx="6" fill="{color}"/><text x="62" y="{y}">{text}</text>"#,
                y - 12.0
            )?;
        }
        Ok(())
    }
}

fn legend_rows() -> impl Iterator<Item = f64> {
    (MARGIN as u32..).step_by(30).map(f64::from)
}

/// A square at a `roundness` of 0, and a ring at 1.
fn frame(out: &mut impl Write, (x, y): (f64, f64), radius: f64, roundness: f64) -> io::Result<()> {
    let (x, y, side, corner) = (x - radius, y - radius, 2.0 * radius, roundness * radius);
    writeln!(
        out,
        r#"<rect x="{x:.1}" y="{y:.1}" width="{side:.1}" height="{side:.1}" rx="{corner:.1}" fill="none" stroke="{INK}" stroke-width="2.5"/>"#
    )
}

/// Names the corners, and all of a small map.
fn label(out: &mut impl Write, position: Position, radius: f64) -> io::Result<()> {
    let is_corner = position.legal_moves().count() == 2;
    if !is_corner && position.disk_count() > MOST_DISKS_NAMED {
        return Ok(());
    }
    let (x, y) = place(position);
    let y = if y < MARGIN + 1.0 { y - radius - 8.0 } else { y + radius + 19.0 };
    writeln!(
        out,
        r#"<text x="{x:.1}" y="{y:.1}" text-anchor="middle" stroke="white" stroke-width="5" stroke-linejoin="round" paint-order="stroke">{position}</text>"#
    )
}

fn moves(count: u64) -> String {
    format!("{count} {}", if count == 1 { "move" } else { "moves" })
}

/// The stack on A is at the left corner, on B at the top and on C at the right, as in the game.
fn place(position: Position) -> (f64, f64) {
    let [a, b, c] = Trail::place_of(position, position.disk_count())
        .unwrap_or_default()
        .map(|weight| weight as f64);
    (MARGIN + SIDE * (c + b / 2.0) / (a + b + c), MARGIN + HEIGHT * (a + c) / (a + b + c))
}

fn lines(
    out: &mut impl Write,
    id: &str,
    color: &str,
    width: f64,
    edges: impl Iterator<Item = (Position, Position)>,
) -> io::Result<()> {
    write!(out, r#"<path id="{id}" stroke="{color}" stroke-width="{width:.1}" d=""#)?;
    for ((x, y), (to_x, to_y)) in edges.map(|(from, to)| (place(from), place(to))) {
        write!(out, "M{x:.1},{y:.1}L{to_x:.1},{to_y:.1}")?;
    }
    writeln!(out, r#""/>"#)
}

/// A browser shows a dot's title when the mouse rests on it.
fn dots<'a>(
    out: &mut impl Write,
    id: &str,
    color: &str,
    radius: f64,
    positions: impl IntoIterator<Item = &'a Position>,
) -> io::Result<()> {
    writeln!(out, r#"<g id="{id}" fill="{color}">"#)?;
    for &position in positions {
        let (x, y) = place(position);
        writeln!(
            out,
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"><title>{position}</title></circle>"#
        )?;
    }
    writeln!(out, "</g>")
}
