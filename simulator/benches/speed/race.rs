//! Timing rivals in turn, so that a busy machine slows them alike.

use std::time::{Duration, Instant};

/// The least that our speed should be, as a multiple of a peer's.
pub type Target = f64;

type Work<'a> = Box<dyn FnMut() -> u64 + 'a>;

/// One job, done by us and by peers. Each run returns a digest, and all digests must agree.
pub struct Race<'a> {
    job: String,
    units: u64,
    ours: Work<'a>,
    peers: Vec<(&'static str, Target, Work<'a>)>,
}

impl<'a> Race<'a> {
    pub const HEADING: &'static str = "| Job | Ours, ns | Beside | Peer, ns | Speed | Target |\n\
                                       |---|--:|---|--:|--:|---|";

    /// Times are divided by `units`: the moves or positions in one run.
    pub fn new(job: impl Into<String>, units: u64, ours: impl FnMut() -> u64 + 'a) -> Self {
        Self { job: job.into(), units, ours: Box::new(ours), peers: Vec::new() }
    }

    pub fn beside(
        mut self,
        peer: &'static str,
        target: Target,
        work: impl FnMut() -> u64 + 'a,
    ) -> Self {
        self.peers.push((peer, target, Box::new(work)));
        self
    }

    /// Prints a row for each peer, from everyone's best of `rounds`.
    pub fn run(mut self, rounds: u32) {
        let mut best = vec![Duration::MAX; 1 + self.peers.len()];
        let expected = (self.ours)();
        for _ in 0..rounds {
            let peers = self.peers.iter_mut().map(|(name, _, work)| (*name, work));
            for ((name, work), best) in
                [("ours", &mut self.ours)].into_iter().chain(peers).zip(&mut best)
            {
                let began = Instant::now();
                let digest = work();
                *best = began.elapsed().min(*best);
                assert_eq!(digest, expected, "{}: {name} gave another result", self.job);
            }
        }
        let each = |time: Duration| time.as_secs_f64() * 1e9 / self.units as f64;
        let ours = each(best[0]);
        for ((peer, target, _), &time) in self.peers.iter().zip(&best[1..]) {
            let (theirs, job) = (each(time), &self.job);
            let speed = theirs / ours;
            let result = if speed >= *target { "met" } else { "MISSED" };
            println!(
                "| {job} | {ours:.3} | {peer} | {theirs:.3} | {speed:.2}× | {target:.2}× {result} |"
            );
        }
    }
}
