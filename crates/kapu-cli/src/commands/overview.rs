//! The list of commands in `kapu --help`, grouped by task.

use clap::Command;

/// Commands that serve one task.
struct Group {
    heading: &'static str,
    commands: &'static [&'static str],
}

/// A site owner's tasks come first.
const GROUPS: &[Group] = &[
    Group {
        heading: "See what a robots.txt does",
        commands: &["serve", "explain", "check", "agents", "lint", "rule"],
    },
    Group {
        heading: "Write or change a robots.txt",
        commands: &["new", "edit", "fmt", "diff", "test"],
    },
    Group {
        heading: "Get pages into search, or keep them out",
        commands: &["page", "audit", "sitemap", "noindex", "watch"],
    },
    Group { heading: "See what crawlers do, and stop them", commands: &["logs", "enforce"] },
    Group { heading: "Study many sites", commands: &["scan"] },
    Group { heading: "Set up your shell", commands: &["completions", "man"] },
];

/// clap has one heading for all subcommands, so the list goes into the template of its help. Man
/// pages and completions do not read that.
pub fn group_by_task(kapu: Command) -> Command {
    let commands = grouped_list(&kapu);
    let header = kapu.get_styles().get_header();
    let template = format!(
        "{{about}}\n\n\
         {{usage-heading}} {{usage}}\n\n\
         {commands}\
         {header}Options:{header:#}\n\
         {{options}}{{after-help}}"
    );
    kapu.help_template(template)
}

/// Each group ends with a blank line.
fn grouped_list(kapu: &Command) -> String {
    let header = kapu.get_styles().get_header();
    let literal = kapu.get_styles().get_literal();
    let name_lengths = kapu.get_subcommands().map(|command| command.get_name().len());
    let width = name_lengths.max().unwrap_or(0);

    let mut list = String::new();
    for group in GROUPS {
        list += &format!("{header}{}:{header:#}\n", group.heading);
        for name in group.commands {
            let command = kapu.find_subcommand(name);
            let about = command.and_then(Command::get_about).cloned().unwrap_or_default();
            list += &format!("  {literal}{name:width$}{literal:#}  {about}\n");
        }
        list += "\n";
    }
    list
}
