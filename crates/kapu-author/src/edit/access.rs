//! `--block` and `--unblock`

use kapu::internal::{Key, Work, access, blanket_line};
use kapu::{Access, Policy};

use super::Draft;
use super::groups::{is_exclusive, leave, names_any, those_where};
use crate::document::{Document, Group, Line};
use crate::splice::Splice;

pub(super) fn is_let_in(policy: &Policy, work: &mut Work) -> bool {
    access(policy, work) != Access::None
}

/// Closed but for exceptions counts too.
pub(super) fn is_shut_out(policy: &Policy, _: &mut Work) -> bool {
    blanket_line(policy).is_some()
}

impl Draft<'_> {
    pub(super) fn block(&mut self, tokens: &[&str], heading: Option<&str>) {
        self.step(|file, work| {
            let open = those_where(file, tokens, work, is_let_in);
            let groups =
                file.groups().filter(|group| group.agents().any(|line| names_any(line, &open)));
            let change = |group| {
                if is_exclusive(&group, &open) {
                    close(file, &group)
                } else {
                    leave(file, &group, &open)
                }
            };
            groups.flat_map(change).collect()
        });
        // Twice, since a crawler that is shut out by a fallback may lose that to a new group.
        for _ in 0..2 {
            let placement = self.placement;
            self.step(|file, work| {
                let open = those_where(file, tokens, work, is_let_in);
                let body = format!("Disallow: /{}", file.newline);
                Vec::from_iter(
                    (!open.is_empty())
                        .then(|| placement.add_group(file, heading, &open, body.as_bytes())),
                )
            });
        }
    }

    pub(super) fn unblock(&mut self, tokens: &[&str]) {
        // Out of a group that does nothing but shut them out, they get what unnamed crawlers get.
        self.step(|file, work| {
            let closed = those_where(file, tokens, work, is_shut_out);
            let only_shuts_out = |group: &Group<'_>| {
                group.prohibitions().next().is_some()
                    && group.prohibitions().all(Line::is_blanket)
                    && !group.lines.iter().any(Line::is_setting)
                    && !(group.is_for_star() && closed.contains(&"*"))
            };
            file.groups()
                .filter(only_shuts_out)
                .flat_map(|group| leave(file, &group, &closed))
                .collect()
        });
        let closed = those_where(&Document::new(&self.text), tokens, self.work, is_shut_out);
        if closed.is_empty() {
            return;
        }
        self.isolate(&closed);
        self.step(|file, _| {
            let groups = file.groups().filter(|group| is_exclusive(group, &closed));
            groups.flat_map(|group| open(file, &group)).collect()
        });
    }
}

/// Adds `Disallow: /`, in the place of a rule that would have to go anyway.
fn close(file: &Document<'_>, group: &Group<'_>) -> Vec<Splice> {
    let mut opening = group.rules().filter(|line| line.is(Key::Allow) || line.value.is_empty());
    let blanket = match opening.next() {
        first if group.rules().any(Line::is_blanket) => first.map(Line::delete),
        Some(first) => Some(Splice::replace(first.content_span.clone(), "Disallow: /")),
        None => Some(file.insert_after(group.last(), format!("Disallow: /{}", file.newline))),
    };
    blanket.into_iter().chain(opening.map(Line::delete)).collect()
}

/// Takes `Disallow: /` out. A crawler that has no other prohibition gets those of an open `*`.
fn open(file: &Document<'_>, group: &Group<'_>) -> Vec<Splice> {
    let mut blankets = group.rules().filter(|line| line.is_blanket());
    let Some(first) = blankets.next() else { return Vec::new() };
    let star = file.robots.policy("*");
    let inherits = group.prohibitions().all(Line::is_blanket) && blanket_line(&star).is_none();
    let inherited =
        star.groups().flat_map(|group| group.rules()).filter_map(|rule| file.line(rule.line()));
    let inherited = file.copy(inherited.filter(|_| inherits));

    let mut splices = Vec::from_iter(blankets.map(Line::delete));
    if !inherited.is_empty() {
        splices.extend([first.delete(), Splice::insert(first.start, inherited)]);
    } else if group.rules().all(Line::is_blanket) {
        splices.push(Splice::replace(first.content_span.clone(), "Allow: /"));
    } else {
        splices.push(first.delete());
    }
    splices
}
