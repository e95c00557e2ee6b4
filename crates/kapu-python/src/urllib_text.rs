//! A file as `urllib.robotparser` prints it.

use kapu::syntax::{Line, Lines, decode_utf16};
use kapu::{Policy, Profile, Robots};
use kapu_api::RobotsFile;

/// A paragraph for each list of agents: its names, Crawl-delay, Request-rate and rules.
pub fn urllib_text(file: &RobotsFile) -> String {
    let body = &file.bytes()[..file.bytes().len().min(Robots::SIZE_LIMIT)];
    let decoded = decode_utf16(body);
    let text = decoded.as_deref().map_or(body, str::as_bytes);
    let sections = Sections { text, lines: Lines::new(text).collect() };

    let groups: Vec<_> = file.robots().groups(Profile::Rfc9309).collect();
    let mut printed = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let next_group_line = groups.get(index + 1).map(|next| next.line());
        let mut agents = group.agents().peekable();
        while let Some(agent) = agents.next() {
            let next_agent_line = agents.peek().map(|next| next.line());
            let section = sections.between(agent.line(), next_agent_line.or(next_group_line));
            printed.push(format!("User-agent: {}", agent.value()));
            printed.extend(pace_lines(&section));

            // A setting ends a list of agents, though the next list shares its rules.
            if next_agent_line.is_some() && section.setting_lines().next().is_some() {
                printed.push(String::new());
            }
        }
        for rule in group.rules() {
            // urllib prints an empty Disallow as an empty Allow. Neither blocks anything.
            let is_allow = rule.is_allow() || rule.pattern().is_empty();
            let key = if is_allow { "Allow" } else { "Disallow" };
            printed.push(format!("{key}: {}", rule.pattern()));
        }
        if next_group_line.is_some() {
            printed.push(String::new());
        }
    }
    printed.join("\n")
}

/// Reads what stands below one User-agent line. An agent's own policy would merge all its groups.
struct Sections<'a> {
    text: &'a [u8],
    lines: Vec<Line>,
}

impl Sections<'_> {
    /// The policy of the lines between those with these numbers. `None` is the end of the file.
    fn between(&self, agent_line: u32, next_agent_line: Option<u32>) -> Policy {
        let start = self.end_of_line(agent_line);
        let end = next_agent_line.map_or(self.text.len(), |number| self.end_of_line(number - 1));
        let section = self.text.get(start..end).unwrap_or_default();
        Robots::parse(&[b"User-agent: *\n", section].concat()).policy("*")
    }

    fn end_of_line(&self, number: u32) -> usize {
        let index = (number as usize).saturating_sub(1);
        self.lines.get(index).map_or(self.text.len(), |line| line.next)
    }
}

fn pace_lines(policy: &Policy) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(delay) = policy.requested_crawl_delay() {
        lines.push(format!("Crawl-delay: {}", delay.as_secs_f64()));
    }
    if let Some(rate) = policy.request_rates().next() {
        lines.push(format!("Request-rate: {}/{}", rate.requests(), rate.period().as_secs_f64()));
    }
    lines
}
