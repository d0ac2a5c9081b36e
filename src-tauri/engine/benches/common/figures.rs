//! Timing, and the figures that the benchmarks print.

use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

pub fn time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (black_box(work()), began.elapsed())
}

pub fn mean(times: &[Duration]) -> Duration {
    times.iter().sum::<Duration>() / times.len() as u32
}

pub fn report(name: &str, times: &[Duration]) {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    let [median, p99, worst] = [50, 99, 100].map(|at| sorted[(times.len() * at).div_ceil(100) - 1]);
    let mean = mean(times);
    println!(
        "{name:36} mean {mean:9.2?}  median {median:9.2?}  p99 {p99:9.2?}  worst {worst:9.2?}"
    );
}

pub fn peak_memory() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.map_or("not known here", str::trim).into()
}
