//! The questions of `kapu new` without presets or edits.

use std::io::{BufRead, Write};

use anyhow::{Result, bail};
use kapu::Purpose;
use kapu_api::edit::Edits;
use kapu_api::new::{NewRequest, Preset};
use kapu_messages::{Message, message};

const PLATFORMS: [Preset; 3] = [Preset::Wordpress, Preset::Woocommerce, Preset::Blogger];

/// A conversation with the user. A wrong answer is asked for again.
pub struct Interview<R, W> {
    pub answers: R,
    pub questions: W,
}

impl<R: BufRead, W: Write> Interview<R, W> {
    pub fn ask_about_the_site(&mut self) -> Result<NewRequest> {
        let mut request = NewRequest::default();
        if !self.ask_yes_or_no(&message!(question_is_public), true)? {
            request.presets.push(Preset::Staging);
            return Ok(request);
        }
        let platform = self.ask_for_platform()?;
        request.presets.extend(platform);
        let is_probably_a_shop = platform == Some(Preset::Woocommerce);
        if self.ask_yes_or_no(&message!(question_is_shop), is_probably_a_shop)? {
            request.presets.push(Preset::Shop);
        }
        if self.ask_yes_or_no(&message!(question_block_training), false)? {
            request.edits.block.push(Purpose::AiTraining.name().to_owned());
        }
        request.edits.sitemaps.extend(self.ask_for_sitemap()?);
        Ok(request)
    }

    pub fn wants_it_saved(&mut self) -> Result<bool> {
        self.ask_yes_or_no(&message!(question_save), true)
    }

    fn ask_yes_or_no(&mut self, question: &Message, default: bool) -> Result<bool> {
        let choices = if default { "[Y/n]" } else { "[y/N]" };
        loop {
            let answer = self.ask(&format!("{question} {choices}"))?;
            match answer.to_lowercase().as_str() {
                "" => return Ok(default),
                "y" | "yes" => return Ok(true),
                "n" | "no" => return Ok(false),
                _ => self.correct(&message!(question_retry_yes_no))?,
            }
        }
    }

    fn ask_for_platform(&mut self) -> Result<Option<Preset>> {
        loop {
            let answer = self.ask(&message!(question_platform).to_string())?.to_lowercase();
            if answer.is_empty() || answer == "other" {
                return Ok(None);
            }
            if let Some(platform) = PLATFORMS.into_iter().find(|preset| preset.name() == answer) {
                return Ok(Some(platform));
            }
            self.correct(&message!(question_retry_word))?;
        }
    }

    fn ask_for_sitemap(&mut self) -> Result<Option<String>> {
        loop {
            let answer = self.ask(&message!(question_sitemap).to_string())?;
            if answer.is_empty() {
                return Ok(None);
            }
            let edits = Edits { sitemaps: vec![answer.clone()], ..Edits::default() };
            if edits.validate().is_ok() {
                return Ok(Some(answer));
            }
            self.correct(&message!(question_retry_sitemap))?;
        }
    }

    fn ask(&mut self, question: &str) -> Result<String> {
        write!(self.questions, "{question} ")?;
        let mut answer = String::new();
        if self.answers.read_line(&mut answer)? == 0 {
            bail!("the questions were not answered, so nothing was written");
        }
        Ok(answer.trim().to_owned())
    }

    fn correct(&mut self, advice: &Message) -> Result<()> {
        Ok(writeln!(self.questions, "  {advice}")?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_answer_is_asked_again() {
        let answers = [
            "",    // Should search engines find this site? Yes, by default.
            "woo", // What runs it?
            "WooCommerce",
            "",       // Is it a shop? For WooCommerce, yes by default.
            "yes",    // Keep AI training crawlers out?
            "/s.xml", // The URL of its sitemap?
            "https://example.com/s.xml",
            "n", // Save it?
        ];
        let typed = answers.join("\n");
        let mut interview = Interview { answers: typed.as_bytes(), questions: Vec::new() };

        let request = interview.ask_about_the_site().unwrap();

        assert_eq!(request.presets, [Preset::Woocommerce, Preset::Shop]);
        assert_eq!(request.edits.block, ["ai-training"]);
        assert_eq!(request.edits.sitemaps, ["https://example.com/s.xml"]);
        assert!(!interview.wants_it_saved().unwrap());
    }

    #[test]
    fn answers_that_end_early_are_an_error() {
        let mut interview = Interview { answers: "y\n".as_bytes(), questions: Vec::new() };
        assert!(interview.ask_about_the_site().is_err());
    }
}
