//! Gzips and zips.

use formats::unpack::{self, Limit, MAX_ENTRIES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, UnpackError};

use crate::writers::archive::{gzip, zip};

type Unpacked = (String, Result<Vec<u8>, UnpackError>);

pub fn unpacked(name: &str, bytes: &[u8]) -> Vec<Unpacked> {
    let mut files = Vec::new();
    unpack::unpack(name, bytes, &mut |name, file| files.push((name.to_owned(), file.map(<[u8]>::to_vec))));
    files
}

fn sizes(bytes: &[u8]) -> Vec<Result<usize, UnpackError>> {
    let mut sizes = Vec::new();
    unpack::unpack("a", bytes, &mut |_, file| sizes.push(file.map(<[u8]>::len)));
    sizes
}

fn file(name: &str, text: &str) -> Unpacked {
    (name.to_owned(), Ok(text.into()))
}

/// A zip with so many bytes changed in the directory's record of its first file.
fn with_record(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let start = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + offset;
    zip[start..start + bytes.len()].copy_from_slice(bytes);
    zip
}

#[test]
fn a_file_comes_as_it_is_or_out_of_its_gzip_whatever_its_name() {
    assert_eq!(unpacked("a.zip", b"text"), [file("a.zip", "text")]);
    assert_eq!(unpacked("a", b""), [file("a", "")]);
    assert_eq!(unpacked("a.ngf", &gzip(b"text")), [file("a.ngf", "text")]);
    assert_eq!(unpacked("a", &[gzip(b"te"), gzip(b"xt")].concat()), [file("a", "text")]);
}

#[test]
fn a_zip_gives_its_files_and_not_its_folders_or_hidden_files() {
    let files: [(&str, &[u8]); 7] = [
        ("a.ttrm", b"one"),
        ("old/", b""),
        ("old/b.ngf", &gzip(b"two")),
        ("old/.DS_Store", b"no"),
        (".git/config", b"no"),
        ("__MACOSX/a.ttrm", b"no"),
        ("試合\u{1b}.txt", b"three"),
    ];
    let expected = [file("g.zip/a.ttrm", "one"), file("g.zip/old/b.ngf", "two"), file("g.zip/試合.txt", "three")];
    assert_eq!(unpacked("g.zip", &zip(&files)), expected);
    assert_eq!(unpacked("g.zip", &zip(&[])), []);
}

#[test]
fn one_bad_file_does_not_stop_the_rest() {
    let two = |first: &[u8]| zip(&[("a", first), ("b", b"good")]);
    for (archive, error) in [
        (two(&gzip(b"text")[..12]), UnpackError::Damaged),
        (two(&two(b"text")), UnpackError::Nested),
        // The flag for a password, the method, the checksum and the size.
        (with_record(two(b"text"), 8, &[9]), UnpackError::Unsupported),
        (with_record(two(b"text"), 10, &[14]), UnpackError::Unsupported),
        (with_record(two(b"text"), 16, &[0; 4]), UnpackError::Damaged),
        (with_record(two(b"text"), 24, &[0, 0, 0, 0x7f]), UnpackError::TooLarge(Limit::Unpacked)),
    ] {
        assert_eq!(sizes(&archive), [Err(error), Ok(4)]);
    }
}

#[test]
fn an_archive_that_is_cut_anywhere_is_damaged() {
    for archive in [gzip(b"some text"), zip(&[("a", b"some text")])] {
        for length in 4..archive.len() {
            assert_eq!(sizes(&archive[..length]), [Err(UnpackError::Damaged)], "{length}");
        }
    }
}

#[test]
fn what_passes_a_limit_is_refused() {
    let too_large = |limit| Err(UnpackError::TooLarge(limit));
    assert_eq!(sizes(&vec![0; MAX_FILE_BYTES + 1]), [too_large(Limit::File)]);

    let largest = gzip(&vec![0; MAX_UNPACKED_BYTES / 100]).repeat(100);
    assert_eq!(sizes(&[&largest[..], &gzip(b"0")].concat()), [too_large(Limit::Unpacked)]);
    let three = zip(&[("a", &largest[..largest.len() / 2]), ("b", &largest), ("c", &largest)]);
    assert_eq!(sizes(&three), [Ok(MAX_UNPACKED_BYTES / 2), Ok(MAX_UNPACKED_BYTES), too_large(Limit::Total)]);

    let many = sizes(&zip(&vec![("a", &b""[..]); MAX_ENTRIES + 5]));
    assert_eq!(many[MAX_ENTRIES - 1..], [Ok(0), too_large(Limit::Entries)]);
}
