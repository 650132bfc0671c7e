//! The map as an SVG document.

use std::collections::BTreeSet;
use std::io::{self, Write};

use hanoi_core::{Move, Position};
use hanoi_display::Map;
use pathfinding::prelude::bfs_reach;

use crate::commands::check::Walk;
use crate::puzzle::{Puzzle, neighbours};

/// The triangle's side and height, and the space round it.
const SIDE: f64 = 900.0;
const HEIGHT: f64 = SIDE * 0.866;
const MARGIN: f64 = 70.0;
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
        let Puzzle { start, goal } = self.puzzle;
        let positions: Vec<_> =
            bfs_reach(start, |&it| neighbours(it).map(|(_, next)| next)).collect();
        let (width, height) = (SIDE + 2.0 * MARGIN, (HEIGHT + 2.0 * MARGIN).round());
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="18" fill="{INK}" stroke-linecap="round">
<title>Tower of Hanoi: {start} to {goal}</title>
<rect width="{width}" height="{height}" fill="white"/>"#
        )?;

        // Lines and dots shrink with the distance between neighbours.
        let unit = (SIDE / f64::from((1 << start.disk_count()) - 1) / 8.0).min(3.0);
        let edges =
            positions.iter().flat_map(|&from| neighbours(from).map(move |(_, to)| (from, to)));
        lines(out, "graph", GRAPH, 0.6 * unit, edges.filter(|(from, to)| from < to))?;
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
        for &position in &positions {
            self.label(out, position, 4.0 + 3.0 * unit)?;
        }
        self.legend(out, positions.len())?;
        writeln!(out, "</svg>")
    }

    /// Rings the start and the goal, and names them, the corners, and all of a small map.
    fn label(&self, out: &mut impl Write, position: Position, radius: f64) -> io::Result<()> {
        let (x, y) = place(position);
        let role = match position {
            _ if position == self.puzzle.start => "start ",
            _ if position == self.puzzle.goal => "goal ",
            _ => "",
        };
        let is_corner = neighbours(position).count() == 2;
        if !role.is_empty() {
            writeln!(
                out,
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="none" stroke="{INK}" stroke-width="2.5"/>"#
            )?;
        } else if !is_corner && position.disk_count() > MOST_DISKS_NAMED {
            return Ok(());
        }
        let y = if y < MARGIN + 1.0 { y - radius - 8.0 } else { y + radius + 19.0 };
        let text = format!("{role}{position}");
        // Keeps a long name at a lower corner on the page.
        let half_width = 5.0 * text.len() as f64;
        let x = x.clamp(half_width, SIDE + 2.0 * MARGIN - half_width);
        let at = format!(r#"x="{x:.1}" y="{y:.1}" text-anchor="middle""#);
        writeln!(
            out,
            r#"<text {at} stroke="white" stroke-width="5" stroke-linejoin="round" paint-order="stroke">{text}</text>"#
        )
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
        for (y, (color, text)) in (MARGIN as u32..).step_by(30).zip(rows.into_iter().flatten()) {
            writeln!(
                out,
                r#"<rect x="30" y="{}" width="22" height="12" rx="6" fill="{color}"/><text x="62" y="{y}">{text}</text>"#,
                y - 12
            )?;
        }
        Ok(())
    }
}

fn moves(count: u64) -> String {
    format!("{count} {}", if count == 1 { "move" } else { "moves" })
}

/// The stack on A is at the left corner, on B at the top and on C at the right, as in the game.
fn place(position: Position) -> (f64, f64) {
    let [a, b, c] = Map::weights(position).unwrap_or_default().map(|weight| weight as f64);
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
