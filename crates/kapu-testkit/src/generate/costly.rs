//! Files that take much work to analyse: very long ones, and a pair built to exhaust a proof.

use fastrand::Rng;

/// A `*` group of `count` rules shaped like a large site's: a fifth wildcards, a tenth Allow.
/// 25,000 of them fit within the size limit.
pub fn large_site(count: usize) -> String {
    let mut rng = Rng::with_seed(1);
    let mut file = String::from("User-agent: *\n");
    for index in 0..count {
        let key = if index % 10 == 3 { "Allow" } else { "Disallow" };
        let pattern = large_site_pattern(&mut rng, index);
        file.push_str(&format!("{key}: {pattern}\n"));
    }
    file
}

/// Of every 15 patterns, three have a wildcard.
fn large_site_pattern(rng: &mut Rng, index: usize) -> String {
    match index % 15 {
        0 => {
            let parameter = letters(rng, 5);
            format!("/*{parameter}=")
        }
        5 => {
            let folder = letters(rng, 2);
            let extension = letters(rng, 2);
            format!("/{folder}/*.{extension}$")
        }
        13 => {
            let folder = letters(rng, 2);
            let part_of_name = letters(rng, 3);
            format!("/{folder}/*{part_of_name}")
        }
        _ => {
            let folder = letters(rng, 2);
            let page = letters(rng, 4);
            format!("/{folder}/{page}")
        }
    }
}

fn letters(rng: &mut Rng, count: usize) -> String {
    (0..count).map(|_| rng.lowercase()).collect()
}

/// Two files with the same verdicts, which only trying every interleaving of two rules can prove.
///
/// Extra stars make a rule longer, and so stronger, without changing what it matches. They decide
/// that the last Allow wins in the first file and the Disallow in the second. Yet every URL that
/// matches both also matches one of the two longest rules, so no verdict differs.
pub fn explosive_pair() -> [String; 2] {
    [explosive_file(""), explosive_file("****")]
}

fn explosive_file(extra_stars_in_disallow: &str) -> String {
    let thirty_a = "*a".repeat(30);
    let thirty_b = "*b".repeat(30);
    let many_stars = "*".repeat(200);
    format!(
        "User-agent: *\n\
         Allow: /{many_stars}{thirty_a}*b*z$\n\
         Allow: /{many_stars}{thirty_b}*a*z$\n\
         Disallow: /{thirty_a}{extra_stars_in_disallow}*z$\n\
         Allow: /{thirty_b}***z$\n"
    )
}
