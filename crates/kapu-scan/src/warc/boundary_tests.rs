//! Wherever a file is cut, its segments together hold what the whole does.

use std::fs::File;
use std::io::{Read, Seek, Write};

use fastrand::Rng;

use super::boundary::{has_boundaries, records_in};
use super::tests::{gzip, read, record};

fn file_of(bytes: &[u8]) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file.rewind().unwrap();
    file
}

/// Records that cannot be packed, so that few of them make a long file.
fn noisy_members(numbers: impl Iterator<Item = usize>, rng: &mut Rng) -> Vec<Vec<u8>> {
    let mut members = Vec::new();
    for number in numbers {
        let noise: Vec<u8> = (0..rng.usize(..8_000)).map(|_| rng.u8(..)).collect();
        members.push(gzip(&record(number, &noise)));
    }
    members
}

/// The URLs and the damage of `bytes`, when read in segments that begin at `cuts`.
fn read_in_segments(bytes: &[u8], cuts: &[u64]) -> (Vec<String>, u64) {
    let file = file_of(bytes);
    let mut offsets = [cuts, &[0, bytes.len() as u64]].concat();
    offsets.sort_unstable();
    offsets.dedup();
    let (mut urls, mut damaged) = (Vec::new(), 0);
    for &[start, end] in offsets.array_windows() {
        let mut segment = Vec::new();
        records_in(file.try_clone().unwrap(), start..end)
            .unwrap()
            .read_to_end(&mut segment)
            .unwrap();
        let outcome = read(&segment);
        urls.extend(outcome.captures.into_iter().filter_map(|capture| capture.url));
        damaged += outcome.damaged;
    }
    (urls, damaged)
}

fn assert_cuts_change_nothing(bytes: &[u8], rng: &mut Rng) {
    let whole = read_in_segments(bytes, &[]);
    for _ in 0..8 {
        let cuts: Vec<u64> = (0..12).map(|_| rng.u64(..bytes.len() as u64)).collect();
        assert_eq!(read_in_segments(bytes, &cuts), whole, "cut at {cuts:?}");
    }
}

#[test]
fn a_cut_at_any_byte_near_a_boundary_loses_and_repeats_nothing() {
    let members = noisy_members(0..80, &mut Rng::with_seed(0));
    let boundary = members[..20].concat().len() as u64;
    let bytes = members.concat();
    for cut in boundary - 10..boundary + 10 {
        let (urls, damaged) = read_in_segments(&bytes, &[cut]);
        assert_eq!((urls.len(), damaged), (80, 0), "cut at {cut}");
    }
}

#[test]
fn a_segment_begins_with_the_first_record_in_its_range() {
    let members = noisy_members(0..80, &mut Rng::with_seed(1));
    let boundary = members[..20].concat().len() as u64;
    let bytes = members.concat();
    let mut segment = Vec::new();
    records_in(file_of(&bytes), boundary - 3..boundary + 3)
        .unwrap()
        .read_to_end(&mut segment)
        .unwrap();
    assert_eq!(segment, members[20]);
}

#[test]
fn an_archive_inside_a_record_is_never_cut_into() {
    let rng = &mut Rng::with_seed(2);
    let mut members = noisy_members(0..60, rng);
    let inner_archive = noisy_members(1000..1100, rng).concat();
    let mut stored = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    stored.write_all(&record(60, &inner_archive)).unwrap();
    members.insert(30, stored.finish().unwrap());
    let bytes = members.concat();

    assert_eq!(read_in_segments(&bytes, &[]).0.len(), 61);
    assert_cuts_change_nothing(&bytes, rng);
}

#[test]
fn damage_costs_the_same_records_in_segments() {
    let rng = &mut Rng::with_seed(3);
    let mut members = noisy_members(0..200, rng);
    for victim in [20, 25, 100, 199] {
        members[victim].truncate(50);
    }
    let bytes = members.concat();

    assert_eq!(read_in_segments(&bytes, &[]).1, 4);
    assert_cuts_change_nothing(&bytes, rng);
}

#[test]
fn only_a_file_with_a_member_for_each_record_is_cut() {
    let records = [record(0, b"a"), record(1, b"b")];
    let by_record = [gzip(&records[0]), gzip(&records[1])].concat();
    assert!(has_boundaries(&file_of(&by_record)).unwrap());

    for other in [records.concat(), gzip(&records.concat()), [gzip(b"{}"), gzip(b"{}")].concat()] {
        assert!(!has_boundaries(&file_of(&other)).unwrap());
    }
}
