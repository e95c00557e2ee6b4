//! The watcher's state in the text format of Prometheus. Every metric is a gauge.

use std::fmt::Display;

use kapu_watch::{Health, Status};
use strum::VariantArray;

#[derive(Default)]
struct Metrics {
    text: String,
    /// That of the metric which is being written.
    name: &'static str,
}

pub fn text(status: &Status) -> String {
    let mut metrics = Metrics::default();
    metrics
        .begin("last_round_timestamp_seconds", "When the last round ended, or 0 before the first.");
    metrics.add(&[], status.last_round.map_or(0, |time| time.as_second()));

    metrics.begin("network_down", "1 while no site answers.");
    metrics.add(&[], u8::from(status.network.is_some()));

    metrics.begin("alerts_waiting", "Alerts that are not delivered yet.");
    metrics.add(&[], status.backlogs.iter().map(|backlog| backlog.events).sum::<u32>());

    metrics.begin("sites", "Sites, by how they stand.");
    for &health in Health::VARIANTS {
        metrics.add(&[("health", health.name())], status.count(health));
    }
    add_each_site(&mut metrics, status);
    metrics.text
}

fn add_each_site(metrics: &mut Metrics, status: &Status) {
    metrics.begin("incident_open", "1 for each open incident.");
    for site in &status.sites {
        for incident in &site.incidents {
            let (kind, severity) = (incident.kind.name(), incident.severity.name());
            metrics.add(&[("site", &site.site), ("kind", kind), ("severity", severity)], 1);
        }
    }
    metrics.begin("last_look_timestamp_seconds", "When a site was last looked at, or 0.");
    for site in &status.sites {
        metrics.add(&[("site", &site.site)], site.looked_at.map_or(0, |time| time.as_second()));
    }
    metrics.begin("sitemap_pages", "The pages that a site's sitemaps list.");
    for site in &status.sites {
        if let Some(pages) = site.sitemap_pages {
            metrics.add(&[("site", &site.site)], pages);
        }
    }
}

impl Metrics {
    fn begin(&mut self, name: &'static str, help: &str) {
        self.name = name;
        self.text += &format!("# HELP kapu_watch_{name} {help}\n# TYPE kapu_watch_{name} gauge\n");
    }

    fn add(&mut self, labels: &[(&str, &str)], value: impl Display) {
        let pairs: Vec<_> =
            labels.iter().map(|(label, text)| format!("{label}=\"{}\"", escaped(text))).collect();
        let labels =
            if pairs.is_empty() { String::new() } else { format!("{{{}}}", pairs.join(",")) };
        self.text += &format!("kapu_watch_{}{labels} {value}\n", self.name);
    }
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n")
}
