//! Filtering 5 million Lichess puzzles, which must take under 15 s and 100 MB.
//!
//! The file is the sample in `CHESS_TUTOR_DATA`, repeated. Each case runs the real program.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use chess_tutor::bench_support::peak_memory_of;

const ROWS: usize = 5_000_000;
const CASES: [(&str, &[&str]); 4] = [
    ("no row matches", &["--theme", "no-such-theme"]),
    ("few rows match", &["--theme", "smothered", "--rating", "600-1200"]),
    ("a third match", &["--theme", "mate"]),
    ("every row matches", &[]),
];

fn repeat(sample: &str, path: &Path) {
    let mut lines = sample.lines();
    let mut file = BufWriter::new(File::create(path).unwrap());
    for line in lines.next().into_iter().chain(lines.cycle().take(ROWS)) {
        writeln!(file, "{line}").unwrap();
    }
    file.flush().unwrap();
}

fn read_bare(path: &Path) {
    let start = Instant::now();
    let (mut reader, mut row) = (csv::Reader::from_path(path).unwrap(), csv::ByteRecord::new());
    let mut rows = 0;
    while reader.read_byte_record(&mut row).unwrap() {
        rows += 1;
    }
    println!("the csv crate alone reads {rows} rows in {:.1?}", start.elapsed());
}

fn import(file: &Path, case: &str, filter: &[&str]) {
    let (set, log) = (file.with_file_name("set.toml"), file.with_file_name("log.txt"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
    command.arg("import").arg(file).args(filter).args(["--force", "-o"]).arg(set);

    let start = Instant::now();
    let mut child = command.stderr(File::create(&log).unwrap()).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        peak = peak.max(peak_memory_of(child.id()));
        thread::sleep(Duration::from_millis(2));
    }
    let time = start.elapsed();

    let memory = peak.map_or("?".to_owned(), |bytes| (bytes / 1_000_000).to_string());
    let log = fs::read_to_string(log).unwrap();
    let counts = log.lines().last().unwrap_or_default().rsplit(". ").next().unwrap_or_default();
    println!("  {case:<18} {time:>6.1?} {memory:>4} MB   {counts}");
}

pub fn run() {
    let Some(data) = env::var_os("CHESS_TUTOR_DATA") else {
        return println!("import: skipped, since CHESS_TUTOR_DATA is not set");
    };
    let sample = fs::read_to_string(Path::new(&data).join("puzzles/lichess_sample.csv")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let plain = folder.path().join("puzzles.csv");
    repeat(&sample, &plain);
    read_bare(&plain);

    // A window shorter than the sample keeps the repeats from packing to nothing.
    let mut zstd = Command::new("zstd");
    let packed = zstd.args(["-q", "--zstd=wlog=20"]).arg(&plain).stdin(Stdio::null()).status();
    let packed = packed.is_ok_and(|it| it.success()).then(|| plain.with_extension("csv.zst"));
    if packed.is_none() {
        println!("the .zst cases are skipped, since `zstd` did not run");
    }
    for file in [plain].into_iter().chain(packed) {
        let megabytes = file.metadata().unwrap().len() / 1_000_000;
        println!("{}, {megabytes} MB", file.file_name().unwrap().display());
        for (case, filter) in CASES {
            import(&file, case, filter);
        }
    }
}
