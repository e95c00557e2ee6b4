//! Writes a ZIP archive whose files are not compressed, as section 4.3 of PKWARE's APPNOTE says.

/// 2.0, which every reader knows.
const VERSION: [u8; 2] = [20, 0];

/// An archive of `files`, each a name and its content.
pub fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = Vec::new();
    let mut directory = Vec::new();
    for &(name, content) in files {
        let description = description_of(name, content);
        directory.extend(b"PK\x01\x02");
        directory.extend(VERSION);
        directory.extend(&description);
        // No comment, the first disk, and no attributes.
        directory.extend([0; 10]);
        directory.extend(four_bytes(archive.len()));
        directory.extend(name.as_bytes());

        archive.extend(b"PK\x03\x04");
        archive.extend(description);
        archive.extend(name.as_bytes());
        archive.extend(content);
    }
    let directory_start = archive.len();
    archive.extend(&directory);

    archive.extend(b"PK\x05\x06");
    // All is on the first disk, so its count of files is the whole count.
    archive.extend([0; 4]);
    archive.extend(two_bytes(files.len()));
    archive.extend(two_bytes(files.len()));
    archive.extend(four_bytes(directory.len()));
    archive.extend(four_bytes(directory_start));
    // No comment.
    archive.extend([0; 2]);
    archive
}

/// The fields that a file's own header and its entry in the directory share.
fn description_of(name: &str, content: &[u8]) -> Vec<u8> {
    let mut fields = VERSION.to_vec();
    // No flags, no compression, and no time or date.
    fields.extend([0; 8]);
    fields.extend(crc32fast::hash(content).to_le_bytes());
    // The packed size and the unpacked one.
    fields.extend(four_bytes(content.len()));
    fields.extend(four_bytes(content.len()));
    fields.extend(two_bytes(name.len()));
    // No extra fields.
    fields.extend([0; 2]);
    fields
}

fn two_bytes(number: usize) -> [u8; 2] {
    u16::try_from(number).unwrap().to_le_bytes()
}

fn four_bytes(number: usize) -> [u8; 4] {
    u32::try_from(number).unwrap().to_le_bytes()
}
