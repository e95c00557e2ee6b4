use std::io::Write;

use fastrand::Rng;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;

fn record(number: usize, block: &[u8]) -> Vec<u8> {
    let head = format!(
        "WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: <http://{number}.example/>\r\nContent-Length: {}\r\n\r\n",
        block.len()
    );
    [head.as_bytes(), block, b"\r\n\r\n"].concat()
}

fn block(number: usize) -> Vec<u8> {
    format!("HTTP/1.1 200 OK\r\n\r\n{}", format!("Disallow: /{number}\n").repeat(number + 1)).into()
}

fn records() -> Vec<Vec<u8>> {
    (0..6).map(|number| record(number, &block(number))).collect()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn members() -> Vec<Vec<u8>> {
    records().iter().map(|record| gzip(record)).collect()
}

fn read(file: &[u8]) -> (Vec<Capture>, u64) {
    let mut responses = Responses::new(Window::new(file).unwrap());
    let captures = std::iter::from_fn(|| responses.next().unwrap()).collect();
    (captures, responses.damaged)
}

/// The numbers of the records that were read, each of which must be intact.
fn numbers(file: &[u8]) -> (Vec<usize>, u64) {
    let (captures, damaged) = read(file);
    let number = |capture: &Capture| {
        let number = capture.url.as_ref().unwrap()[7..8].parse().unwrap();
        assert_eq!(capture.bytes, block(number));
        number
    };
    (captures.iter().map(number).collect(), damaged)
}

#[test]
fn every_packing_gives_the_same_records() {
    let plain = records().concat();
    let in_blocks = plain.chunks(37).flat_map(gzip).collect();
    for file in [
        gzip(&plain),
        members().concat(),
        [members().concat(), vec![0; 99]].concat(),
        in_blocks,
        plain,
    ] {
        assert_eq!(numbers(&file), (vec![0, 1, 2, 3, 4, 5], 0));
    }
}

#[test]
fn a_record_that_is_cut_anywhere_costs_only_itself() {
    for (whole, spare) in [(records(), 4), (members(), 0)] {
        for victim in [2, 5] {
            for cut in 1..whole[victim].len() - spare {
                let mut pieces = whole.clone();
                pieces[victim].truncate(cut);
                let (mut found, damaged) = numbers(&pieces.concat());
                // Where only the checksum of the last member is missing, its record is whole.
                found.retain(|&number| number != victim);
                assert!(
                    found.len() == 5 && damaged == 1,
                    "{victim} cut at {cut}: {found:?} {damaged}"
                );
            }
        }
    }
}

#[test]
fn a_flipped_bit_in_a_member_never_gives_a_wrong_record() {
    for victim in [0, 3] {
        for at in 0..members()[victim].len() {
            let mut pieces = members();
            pieces[victim][at] ^= 1 << (at % 8);
            let (found, damaged) = numbers(&pieces.concat());
            assert_eq!(found.len() as u64 + damaged, 6, "byte {at} of {victim}: {found:?}");
        }
    }
}

#[test]
fn a_wrong_length_costs_only_its_record() {
    for length in ["3", "90", "99999", "99999999999", "-1", "x"] {
        let mut pieces = records();
        let text = String::from_utf8(pieces[1].clone()).unwrap();
        pieces[1] =
            text.replace(&format!(": {}\r", block(1).len()), &format!(": {length}\r")).into();
        for file in [pieces.concat(), pieces.iter().flat_map(|piece| gzip(piece)).collect()] {
            assert_eq!(numbers(&file), (vec![0, 2, 3, 4, 5], 1), "{length}");
        }
    }
}

#[test]
fn a_record_inside_a_body_stays_a_body() {
    let outer = record(9, &[&b"HTTP/1.1 200 OK\r\n\r\n"[..], &records().concat()].concat());
    for file in [gzip(&outer), outer] {
        let (captures, damaged) = read(&file);
        assert_eq!((captures.len(), damaged), (1, 0));
    }
}

#[test]
fn a_huge_record_is_cut_and_the_next_is_read() {
    let huge = record(0, &vec![b'#'; MOST_BYTES + 999]);
    for file in [[gzip(&huge), members().remove(1)].concat(), [huge, records().remove(1)].concat()]
    {
        let (captures, damaged) = read(&file);
        let seen = Vec::from_iter(captures.iter().map(|c| (c.bytes.len(), c.is_truncated)));
        assert_eq!((seen, damaged), (vec![(MOST_BYTES, true), (block(1).len(), false)], 0));
    }
}

#[test]
fn noise_between_records_is_passed_over() {
    let rng = &mut Rng::with_seed(0);
    for mut pieces in [records(), members()] {
        pieces.insert(3, std::iter::repeat_with(|| rng.u8(..)).take(700_000).collect());
        assert_eq!(numbers(&pieces.concat()), (vec![0, 1, 2, 3, 4, 5], 1));
    }
}
