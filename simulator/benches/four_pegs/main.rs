//! One exact 15-disk, four-peg query beside the full search that it replaces, in the same run. That
//! search then checks the answers.

mod full_search;
mod verify;

use std::hint::black_box;
use std::time::{Duration, Instant};

use hanoi_core::Distance;

const TARGET: f64 = 50_000.0;
const QUERIES: u32 = 10_000;
const ROUNDS: u32 = 3;

fn main() {
    let began = Instant::now();
    let truth = full_search::distances();
    let full = began.elapsed();

    let time_query = |number: u32| {
        let position = full_search::position(number);
        let began = Instant::now();
        let distance = black_box(position).distance();
        let time = began.elapsed();
        assert_eq!(distance, Distance::Exact(truth[number as usize].into()), "{position}");
        time
    };
    let times: Vec<Duration> = full_search::scattered()
        .take(QUERIES as usize)
        .filter_map(|number| (0..ROUNDS).map(|_| time_query(number)).min())
        .collect();

    let mean = times.iter().sum::<Duration>() / QUERIES;
    let slowest = times.iter().copied().max().unwrap_or_default();
    println!(
        "| Query, of {QUERIES} | Ours | Full search | Speed | Target |\n|---|--:|--:|--:|---|"
    );
    for (name, time) in [("Mean", mean), ("Slowest", slowest)] {
        let speed = full.div_duration_f64(time);
        let result = if speed >= TARGET { "met" } else { "MISSED" };
        println!("| {name} | {time:.0?} | {full:.1?} | {speed:.0}× | {TARGET}× {result} |");
    }
    verify::against(&truth);
}
