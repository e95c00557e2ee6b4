//! The questions of `kapu new` without presets or edits.

use std::io::{BufRead, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use kapu::Purpose;
use kapu_author::edit::{Who, parse_sitemap};
use kapu_author::preset::Preset;

use super::Order;

pub fn ask(answers: impl BufRead, questions: impl Write, output: Option<PathBuf>) -> Result<Order> {
    let (mut user, mut order) = (User { answers, questions }, Order { output, ..Order::default() });
    if !user.agrees("Should search engines find this site?", true)? {
        order.presets.push(Preset::Staging);
    } else {
        order.presets.extend(
            user.ask("What runs it: wordpress, woocommerce, blogger or other? [other]", platform)?,
        );
        if user.agrees("Is it a shop?", order.presets == [Preset::Woocommerce])? {
            order.presets.push(Preset::Shop);
        }
        if user.agrees("Keep AI training crawlers out?", false)? {
            order.request.block.push(Who::Purpose(Purpose::AiTraining));
        }
        let sitemap = |answer: &str| {
            (!answer.is_empty())
                .then(|| parse_sitemap(answer))
                .transpose()
                .map_err(|invalid| invalid.to_string())
        };
        order.request.sitemaps.extend(user.ask("The URL of its sitemap? [none]", sitemap)?);
    }
    let path = Path::new("robots.txt");
    if order.output.is_none()
        && !path.exists()
        && user.agrees("Save as robots.txt, instead of printing it?", true)?
    {
        order.output = Some(path.into());
    }
    Ok(order)
}

fn platform(answer: &str) -> Result<Option<Preset>, String> {
    let mut platforms = [Preset::Wordpress, Preset::Woocommerce, Preset::Blogger].into_iter();
    match platforms.find(|preset| preset.name().eq_ignore_ascii_case(answer)) {
        None if !answer.is_empty() && !answer.eq_ignore_ascii_case("other") => {
            Err("type one of those words".into())
        }
        found => Ok(found),
    }
}

struct User<R, W> {
    answers: R,
    questions: W,
}

impl<R: BufRead, W: Write> User<R, W> {
    fn agrees(&mut self, question: &str, default: bool) -> Result<bool> {
        let question = format!("{question} {}", if default { "[Y/n]" } else { "[y/N]" });
        self.ask(&question, |answer| match &*answer.to_lowercase() {
            "" => Ok(default),
            "y" | "yes" => Ok(true),
            "n" | "no" => Ok(false),
            _ => Err("type y or n".into()),
        })
    }

    fn ask<T>(&mut self, question: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<T> {
        loop {
            write!(self.questions, "{question} ")?;
            let mut answer = String::new();
            if self.answers.read_line(&mut answer)? == 0 {
                bail!("the questions were not answered, so nothing was written");
            }
            match read(answer.trim()) {
                Ok(value) => return Ok(value),
                Err(hint) => writeln!(self.questions, "  Please {hint}.")?,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_answer_is_asked_again() {
        let answers = "\nwoo\nWooCommerce\n\nyes\n/s.xml\nhttps://example.com/s.xml\nn\n";
        let order = ask(answers.as_bytes(), Vec::new(), None).unwrap();
        assert_eq!(order.presets, [Preset::Woocommerce, Preset::Shop]);
        assert_eq!(order.request.block, [Who::Purpose(Purpose::AiTraining)]);
        assert_eq!(
            (order.request.sitemaps, order.output),
            (vec!["https://example.com/s.xml".into()], None)
        );
        assert!(ask(&b"y\n"[..], Vec::new(), None).is_err());
    }
}
