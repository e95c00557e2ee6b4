//! Large files in the shapes that sites give them, with paths to check.

use fastrand::Rng;

const PATHS_PER_FILE: usize = 256;

const WORDS: [&str; 24] = [
    "news", "shop", "blog", "help", "search", "video", "docs", "cart", "user", "sale", "garden",
    "travel", "winter", "review", "kitchen", "account", "archive", "gallery", "print", "offers",
    "market", "city", "sport", "events",
];
const LOCALES: [&str; 8] = ["en", "de", "fr", "nl", "hu", "id", "es", "pt"];
const ENDINGS: [&str; 5] = ["", "/", ".html", ".pdf", "?page=2&sort=up"];

/// One way in which a file grows large.
pub struct Shape {
    /// What its rules look like.
    pub name: &'static str,
    /// Makes the value of one rule.
    value: fn(&mut Rng) -> String,
}

/// From plain prefixes to nothing but wildcards.
pub const SHAPES: [Shape; 10] = [
    Shape { name: "`/news/winter-sale-17.html`", value: article },
    Shape { name: "`/en-us/catalogue/products/48213`", value: product },
    Shape { name: "`/wiki/%D0%B0%D0%B7…`", value: escaped_title },
    Shape { name: "`/shop/garden-17$`", value: whole_path },
    Shape { name: "`/*/winter-sale-17`", value: slug_anywhere },
    Shape { name: "`/*-48213.html$`", value: number_at_end },
    Shape { name: "`/*?*garden17=`", value: parameter },
    Shape { name: "`/de-hu/*/print*sale=`", value: pattern_for_locale },
    Shape { name: "`/*q*.7?`", value: scattered_bytes },
    Shape { name: "All of these in one file", value: any_other },
];

/// A generated file.
pub struct LargeFile {
    /// One group, for `*`.
    pub text: String,
    /// A third are made from a rule, a third from a rule that the file may lack, and a third
    /// from neither.
    pub paths: Vec<String>,
}

impl Shape {
    /// A file with so many rules, of which a tenth are Allow. It is the same in every run.
    pub fn generate(&self, rule_count: usize) -> LargeFile {
        let rng = &mut Rng::with_seed(rule_count as u64);
        let values: Vec<String> = (0..rule_count).map(|_| (self.value)(rng)).collect();

        let mut text = String::from("User-agent: *\n");
        for value in &values {
            let key = if rng.u8(..10) == 0 { "Allow" } else { "Disallow" };
            text += &format!("{key}: {value}\n");
        }

        let mut paths = Vec::new();
        for index in 0..PATHS_PER_FILE {
            let value = match index % 3 {
                0 => values[rng.usize(..rule_count)].clone(),
                1 => (self.value)(rng),
                _ => format!("/{}/{}{}", word(rng), word(rng), pick(rng, &ENDINGS)),
            };
            paths.push(value.trim_end_matches('$').replace('*', word(rng)));
        }
        LargeFile { text, paths }
    }
}

fn article(rng: &mut Rng) -> String {
    format!("/{}/{}.html", word(rng), slug(rng))
}

fn product(rng: &mut Rng) -> String {
    format!("/en-us/catalogue/products/{}", rng.u32(..100_000))
}

fn escaped_title(rng: &mut Rng) -> String {
    let letter_count = rng.usize(3..12);
    let letters = (0..letter_count).map(|_| format!("%D0%B{:X}", rng.u8(..16)));
    format!("/wiki/{}", letters.collect::<String>())
}

fn whole_path(rng: &mut Rng) -> String {
    format!("/{}/{}-{}$", word(rng), word(rng), rng.u8(..100))
}

fn slug_anywhere(rng: &mut Rng) -> String {
    format!("/*/{}", slug(rng))
}

fn number_at_end(rng: &mut Rng) -> String {
    format!("/*-{}.html$", rng.u32(..100_000))
}

fn parameter(rng: &mut Rng) -> String {
    format!("/*?*{}{}=", word(rng), rng.u16(..500))
}

fn pattern_for_locale(rng: &mut Rng) -> String {
    let language = pick(rng, &LOCALES);
    let country = pick(rng, &LOCALES);
    format!("/{language}-{country}/*/{}*{}=", word(rng), word(rng))
}

/// Too short for an index to get hold of.
fn scattered_bytes(rng: &mut Rng) -> String {
    format!("/*{}*.{}?", rng.lowercase(), rng.alphanumeric())
}

fn any_other(rng: &mut Rng) -> String {
    let others = &SHAPES[..SHAPES.len() - 1];
    (others[rng.usize(..others.len())].value)(rng)
}

fn slug(rng: &mut Rng) -> String {
    format!("{}-{}-{}", word(rng), word(rng), rng.u8(..100))
}

fn word(rng: &mut Rng) -> &'static str {
    pick(rng, &WORDS)
}

fn pick(rng: &mut Rng, texts: &[&'static str]) -> &'static str {
    texts[rng.usize(..texts.len())]
}
