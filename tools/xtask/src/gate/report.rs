//! The gate's verdict, as a table and as JSON.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::Base;

/// The most, in percent, that a workload may grow.
const LIMIT: f64 = 3.0;

pub const TRADE_OFFS: &str = "benches/trade-offs.txt";

pub struct Report {
    pub base: Base,
    /// Why there is no launcher to compare with.
    pub base_failure: Option<String>,
    pub rows: Vec<Row>,
}

/// The instruction counts of one workload.
pub struct Row {
    pub name: String,
    pub before: Option<u64>,
    pub after: u64,
    /// The growth, in percent, that a trade-off allows.
    pub accepted: Option<f64>,
}

const REGRESSED: &str = "regressed";

impl Row {
    fn change(&self) -> Option<f64> {
        self.before.map(|before| (self.after as f64 - before as f64) * 100.0 / before as f64)
    }

    pub fn verdict(&self) -> &'static str {
        match self.change() {
            None => "not compared",
            Some(change) if change <= LIMIT => "ok",
            Some(change) if self.accepted.is_some_and(|accepted| change <= accepted) => "accepted",
            Some(_) => REGRESSED,
        }
    }
}

impl Report {
    pub fn passes(&self) -> bool {
        !self.base.is_binding || self.rows.iter().all(|row| row.verdict() != REGRESSED)
    }

    pub fn to_json(&self) -> Value {
        let workload = |row: &Row| {
            json!({
                "name": row.name,
                "base_instructions": row.before,
                "instructions": row.after,
                "change_percent": row.change(),
                "verdict": row.verdict(),
            })
        };
        json!({
            "base": self.base.commit,
            "binding": self.base.is_binding,
            "base_failure": self.base_failure,
            "limit_percent": LIMIT,
            "passed": self.passes(),
            "workloads": Vec::from_iter(self.rows.iter().map(workload)),
        })
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "Base: {}", self.base.commit.as_deref().unwrap_or("none"))?;
        if !self.base.is_binding {
            writeln!(f, "The work tree does not change the VM, so this reports on its last change and cannot fail.")?;
        }
        if let Some(failure) = &self.base_failure {
            writeln!(f, "NOTHING WAS COMPARED: {failure}")?;
        }
        writeln!(f, "{:<14}{:>14}{:>14}{:>10}", "Instructions", "base", "work tree", "change")?;
        for row in &self.rows {
            let before = row.before.map_or("-".to_owned(), |count| count.to_string());
            let change = row.change().map_or("-".to_owned(), |change| format!("{change:+.2}%"));
            writeln!(f, "{:<14}{before:>14}{:>14}{change:>10}  {}", row.name, row.after, row.verdict())?;
        }
        Ok(())
    }
}

/// The growth that `lines` accept, by workload.
pub fn parse_trade_offs(lines: &[String]) -> Result<BTreeMap<String, f64>> {
    let parse = |line: &str| match Vec::from_iter(line.split_whitespace())[..] {
        [name, percent, _reason, ..] => Some((name.to_owned(), percent.strip_suffix('%')?.parse().ok()?)),
        _ => None,
    };
    let entries = lines.iter().filter(|line| !line.is_empty() && !line.starts_with('#'));
    entries
        .map(|line| parse(line).with_context(|| format!("{TRADE_OFFS}: `{line}` is not WORKLOAD PERCENT% REASON")))
        .collect()
}
