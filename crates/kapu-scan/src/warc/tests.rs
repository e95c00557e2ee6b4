//! Files of six numbered records are damaged in one place. All other records must be read intact.

use std::io::Write;

use fastrand::Rng;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::responses::Responses;
use crate::capture::{Capture, MAX_CAPTURE_BYTES};
use crate::window::Window;

const ALL_RECORDS: [usize; 6] = [0, 1, 2, 3, 4, 5];

pub(super) fn record(number: usize, block: &[u8]) -> Vec<u8> {
    let length = block.len();
    let head = format!(
        "WARC/1.1\r\n\
         WARC-Type: response\r\n\
         WARC-Target-URI: <http://{number}.example/>\r\n\
         Content-Length: {length}\r\n\
         \r\n"
    );
    [head.as_bytes(), block, b"\r\n\r\n"].concat()
}

/// Each number gives a response of another length.
fn block(number: usize) -> Vec<u8> {
    let body = format!("Disallow: /{number}\n").repeat(number + 1);
    format!("HTTP/1.1 200 OK\r\n\r\n{body}").into_bytes()
}

fn plain_records() -> Vec<Vec<u8>> {
    ALL_RECORDS.map(|number| record(number, &block(number))).into()
}

/// Each record as a gzip member of its own, as crawlers write them.
fn gzipped_records() -> Vec<Vec<u8>> {
    plain_records().iter().map(|record| gzip(record)).collect()
}

pub(super) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub(super) struct Outcome {
    pub captures: Vec<Capture>,
    pub damaged: u64,
}

pub(super) fn read(file: &[u8]) -> Outcome {
    let mut responses = Responses::new(Window::new(file).unwrap());
    let mut captures = Vec::new();
    while let Some(capture) = responses.read_next().unwrap() {
        captures.push(capture);
    }
    Outcome { captures, damaged: responses.damaged() }
}

impl Outcome {
    /// The numbers of the records that were read. Panics unless each is intact.
    fn record_numbers(&self) -> Vec<usize> {
        let mut numbers = Vec::new();
        for capture in &self.captures {
            let url = capture.url.as_deref().unwrap();
            let host = url.strip_prefix("http://").unwrap();
            let number = host.strip_suffix(".example/").unwrap().parse().unwrap();
            assert_eq!(capture.bytes, block(number));
            numbers.push(number);
        }
        numbers
    }
}

#[test]
fn every_packing_gives_the_same_records() {
    let plain = plain_records().concat();
    let gzipped_as_a_whole = gzip(&plain);
    let gzipped_by_record = gzipped_records().concat();
    let padded_with_zeros = [&gzipped_by_record[..], &[0; 99]].concat();
    let gzipped_in_small_blocks = plain.chunks(37).flat_map(gzip).collect();
    let files =
        [plain, gzipped_as_a_whole, gzipped_by_record, padded_with_zeros, gzipped_in_small_blocks];
    for file in files {
        let outcome = read(&file);
        assert_eq!(outcome.record_numbers(), ALL_RECORDS);
        assert_eq!(outcome.damaged, 0);
    }
}

/// The dictionary in a frame that decoders skip, and then a frame for each record.
fn zstd_records(dictionary: &[u8], stored_dictionary: &[u8]) -> Vec<Vec<u8>> {
    let mut packer = zstd::bulk::Compressor::with_dictionary(3, dictionary).unwrap();
    packer.include_checksum(true).unwrap();
    let length = (stored_dictionary.len() as u32).to_le_bytes();
    let mut frames = vec![[b"\x5D\x2A\x4D\x18", &length, stored_dictionary].concat()];
    frames.extend(plain_records().iter().map(|record| packer.compress(record).unwrap()));
    frames
}

#[test]
fn zstd_is_read_with_and_without_a_dictionary() {
    let pack = |bytes: &[u8]| zstd::encode_all(bytes, 3).unwrap();
    let dictionary = record(9, &block(9));
    let files = [
        pack(&plain_records().concat()),
        plain_records().iter().flat_map(|record| pack(record)).collect(),
        zstd_records(&dictionary, &dictionary).concat(),
        zstd_records(&dictionary, &pack(&dictionary)).concat(),
    ];
    for file in files {
        let outcome = read(&file);
        assert_eq!(outcome.record_numbers(), ALL_RECORDS);
        assert_eq!(outcome.damaged, 0);
    }
}

#[test]
fn a_zstd_frame_that_is_cut_anywhere_costs_only_itself() {
    let dictionary = record(9, &block(9));
    let whole_frames = zstd_records(&dictionary, &dictionary);
    for length in 1..whole_frames[3].len() {
        let mut frames = whole_frames.clone();
        frames[3].truncate(length);
        let outcome = read(&frames.concat());
        assert_eq!(outcome.record_numbers(), [0, 1, 3, 4, 5], "cut to {length} bytes");
        assert_eq!(outcome.damaged, 1, "cut to {length} bytes");
    }
}

#[test]
fn a_record_that_is_cut_anywhere_costs_only_itself() {
    // A plain record that lacks only its last line ends is not damaged.
    let cases = [(plain_records(), "\r\n\r\n".len()), (gzipped_records(), 0)];
    for (whole_records, needless_bytes) in cases {
        for victim in [2, 5] {
            for length in 1..whole_records[victim].len() - needless_bytes {
                let mut records = whole_records.clone();
                records[victim].truncate(length);
                let outcome = read(&records.concat());
                // The victim may be read too, if only the checksum of the last member is missing.
                let mut others = outcome.record_numbers();
                others.retain(|&number| number != victim);
                assert_eq!(others.len(), 5, "record {victim} cut to {length} bytes");
                assert_eq!(outcome.damaged, 1, "record {victim} cut to {length} bytes");
            }
        }
    }
}

#[test]
fn a_flipped_bit_in_a_member_never_gives_a_wrong_record() {
    let whole_records = gzipped_records();
    for victim in [0, 3] {
        for position in 0..whole_records[victim].len() {
            let mut records = whole_records.clone();
            records[victim][position] ^= 1 << (position % 8);
            let outcome = read(&records.concat());
            let accounted_for = outcome.record_numbers().len() as u64 + outcome.damaged;
            assert_eq!(accounted_for, 6, "byte {position} of record {victim}");
        }
    }
}

#[test]
fn a_wrong_length_costs_only_its_record() {
    let true_field = format!("Content-Length: {}", block(1).len());
    for length in ["3", "90", "99999", "99999999999", "-1", "x"] {
        let mut records = plain_records();
        let text = String::from_utf8(records[1].clone()).unwrap();
        records[1] = text.replace(&true_field, &format!("Content-Length: {length}")).into_bytes();

        let gzipped = records.iter().flat_map(|record| gzip(record)).collect();
        for file in [records.concat(), gzipped] {
            let outcome = read(&file);
            assert_eq!(outcome.record_numbers(), [0, 2, 3, 4, 5], "{length}");
            assert_eq!(outcome.damaged, 1, "{length}");
        }
    }
}

#[test]
fn a_record_inside_a_body_stays_a_body() {
    let response = [b"HTTP/1.1 200 OK\r\n\r\n".to_vec(), plain_records().concat()].concat();
    let outer = record(9, &response);
    for file in [gzip(&outer), outer] {
        let outcome = read(&file);
        assert_eq!(outcome.captures.len(), 1);
        assert_eq!(outcome.damaged, 0);
    }
}

#[test]
fn a_huge_record_is_cut_and_the_next_is_read() {
    let huge = record(0, &vec![b'#'; MAX_CAPTURE_BYTES + 999]);
    let next = record(1, &block(1));
    for file in [[gzip(&huge), gzip(&next)].concat(), [huge, next].concat()] {
        let Outcome { captures, damaged } = read(&file);
        assert_eq!(damaged, 0);
        assert_eq!(captures.len(), 2);
        assert_eq!(captures[0].bytes.len(), MAX_CAPTURE_BYTES);
        assert!(captures[0].is_truncated);
        assert_eq!(captures[1].bytes, block(1));
        assert!(!captures[1].is_truncated);
    }
}

#[test]
fn noise_between_records_is_passed_over() {
    let mut rng = Rng::with_seed(0);
    for mut records in [plain_records(), gzipped_records()] {
        let noise = (0..700_000).map(|_| rng.u8(..)).collect();
        records.insert(3, noise);
        let outcome = read(&records.concat());
        assert_eq!(outcome.record_numbers(), ALL_RECORDS);
        assert_eq!(outcome.damaged, 1);
    }
}
