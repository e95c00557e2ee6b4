//! Files, HTTP bodies and archives are unpacked, and damage is told from content.

use std::io::{self, Read};

use flate2::Compression;
use flate2::read::{DeflateEncoder, GzEncoder, ZlibEncoder};
use kapu_input::DecodedBody::{
    CutAtLimit, CutOff, Damaged, Mislabelled, NotCoded, UnknownCoding, Whole,
};
use kapu_input::{DecodedBody, undo_content_coding, unpack};

const FILE: &[u8] = b"User-agent: *\nDisallow: /cart/\nDisallow: /search\n";
const ZSTD_DATA: &[u8] = b"\x28\xB5\x2F\xFD\x00\x58";

/// The checksum and the length with which a gzip member ends.
const GZIP_TRAILER_BYTES: usize = 8;

fn read_all(mut reader: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).unwrap();
    bytes
}

fn gzip(content: &[u8]) -> Vec<u8> {
    read_all(GzEncoder::new(content, Compression::default()))
}

fn zlib(content: &[u8]) -> Vec<u8> {
    read_all(ZlibEncoder::new(content, Compression::default()))
}

fn bare_deflate(content: &[u8]) -> Vec<u8> {
    read_all(DeflateEncoder::new(content, Compression::default()))
}

fn brotli(content: &[u8]) -> Vec<u8> {
    read_all(brotli::CompressorReader::new(content, 4096, 5, 22))
}

fn without_trailer(mut member: Vec<u8>) -> Vec<u8> {
    member.truncate(member.len() - GZIP_TRAILER_BYTES);
    member
}

fn with_wrong_checksum(mut member: Vec<u8>) -> Vec<u8> {
    let checksum = member.len() - GZIP_TRAILER_BYTES;
    member[checksum] ^= 1;
    member
}

fn undo(header: &str, body: &[u8]) -> DecodedBody {
    undo_content_coding(header.as_bytes(), body, 1_000)
}

#[test]
fn a_file_gives_its_content_whether_it_is_gzipped_or_not() {
    let in_two_members = [gzip(&FILE[..9]), gzip(&FILE[9..])].concat();
    for file in [FILE.to_vec(), gzip(FILE), in_two_members] {
        assert_eq!(read_all(unpack(&file[..]).unwrap()), FILE);
    }
}

#[test]
fn a_file_that_is_cut_off_fails_with_unexpected_eof() {
    let file = without_trailer(gzip(FILE));
    let error = io::read_to_string(unpack(&file[..]).unwrap()).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::UnexpectedEof);
}

#[test]
fn a_file_in_another_format_is_refused_by_name() {
    let error = unpack(ZSTD_DATA).err().unwrap();
    assert!(error.to_string().starts_with("it is packed with zstd"), "{error}");
}

#[test]
fn every_coding_gives_the_whole_body() {
    let cases = [
        ("gzip", gzip(FILE)),
        (" X-GZIP ", gzip(FILE)),
        ("gzip", [gzip(&FILE[..9]), gzip(&FILE[9..])].concat()),
        ("gzip", [gzip(FILE), b"<!-- cached -->".to_vec()].concat()),
        ("deflate", zlib(FILE)),
        ("deflate", bare_deflate(FILE)),
        ("deflate", gzip(FILE)),
        ("br", brotli(FILE)),
        ("gzip, br", brotli(&gzip(FILE))),
        ("gzip, identity", gzip(FILE)),
        ("gzip, gzip", gzip(FILE)),
    ];
    for (header, body) in cases {
        assert_eq!(undo(header, &body), Whole(FILE.to_vec()), "{header}: {body:?}");
    }
}

#[test]
fn a_plain_body_is_left_alone() {
    for header in ["", "identity", "UTF-8"] {
        assert_eq!(undo(header, FILE), NotCoded, "{header}");
    }
    for header in ["gzip", "deflate", "br", "zstd"] {
        assert_eq!(undo(header, FILE), Mislabelled, "{header}");
        assert_eq!(undo(header, b""), NotCoded, "{header}");
    }
}

#[test]
fn a_cut_at_the_limit_is_told_from_a_body_that_is_cut_off() {
    assert_eq!(undo_content_coding(b"gzip", &gzip(FILE), 13), CutAtLimit(b"User-agent: *".into()));

    let cut_off = without_trailer(gzip(FILE));
    assert_eq!(undo("gzip", &cut_off), CutOff(FILE.to_vec()));

    let outer_layer_cut_off = without_trailer(gzip(&gzip(FILE)));
    assert_eq!(undo("gzip, gzip", &outer_layer_cut_off), CutOff(FILE.to_vec()));

    let second_member_cut_off = [&gzip(FILE)[..], &gzip(FILE)[..1]].concat();
    assert_eq!(undo("gzip", &second_member_cut_off), CutOff(FILE.to_vec()));
}

#[test]
fn packed_bytes_that_cannot_be_unpacked_never_pass_for_content() {
    assert_eq!(undo("gzip", &with_wrong_checksum(gzip(FILE))), Damaged);
    assert_eq!(undo("gzip", &gzip(FILE)[..5]), Damaged);
    assert_eq!(undo("br", &gzip(FILE)), Damaged);
    assert_eq!(undo("zstd", ZSTD_DATA), UnknownCoding);
    assert_eq!(undo("zstd", &gzip(FILE)), UnknownCoding);
    assert_eq!(undo("gzip", ZSTD_DATA), UnknownCoding);

    let five_layers = gzip(&gzip(&gzip(&gzip(&gzip(FILE)))));
    assert_eq!(undo("gzip, gzip, gzip, gzip, gzip", &five_layers), UnknownCoding);
}

#[test]
#[cfg(feature = "archives")]
fn a_member_may_have_every_optional_field_and_lie_across_two_reads() {
    use kapu_input::{Members, Piece};

    let builder = flate2::GzBuilder::new().extra(*b"sl\0\0").filename("a.warc").comment("b");
    let mut first = Vec::new();
    builder.read(&b"one "[..], Compression::fast()).read_to_end(&mut first).unwrap();
    // The file is read 256 KiB at a time, so the zeros move each byte to the end of a read.
    for bytes_in_first_read in 1..first.len() {
        let padding = vec![0; (256 << 10) - bytes_in_first_read];
        let file = [padding, first.clone(), gzip(b"two")].concat();
        let mut members = Members::gzip(&file[..]);
        let mut content = Vec::new();
        for expected in [Piece::First, Piece::First, Piece::End] {
            assert_eq!(members.unpack_next(&mut content).unwrap(), expected);
        }
        assert_eq!(content, b"one two");
    }
}

#[test]
#[cfg(feature = "archives")]
fn a_damaged_member_costs_only_itself() {
    use kapu_input::{Members, Piece};

    let file = [gzip(b"one "), with_wrong_checksum(gzip(b"two ")), gzip(b"three")].concat();
    let mut members = Members::gzip(&file[..]);
    let mut content = Vec::new();
    for expected in [Piece::First, Piece::Damage, Piece::First, Piece::End] {
        assert_eq!(members.unpack_next(&mut content).unwrap(), expected);
    }
    assert_eq!(content, b"one three");
}
