//! Makes many classes of one, for the workloads that load classes.

use std::path::Path;

use anyhow::Result;

use crate::files;

const TEMPLATE: &str = "Sample000";
const COUNT: usize = 300;

/// Copies `corpus/Sample000.class` in `classes` as `Sample001` and so on. The names are of one length, so nothing
/// else in the file changes.
pub(crate) fn multiply_sample(classes: &Path) -> Result<()> {
    let file = |name: &str| classes.join("corpus").join(format!("{name}.class"));
    let mut class = files::read(&file(TEMPLATE))?;
    let places = Vec::from_iter((0..class.len()).filter(|&at| class[at..].starts_with(TEMPLATE.as_bytes())));
    for number in 1..COUNT {
        let name = format!("Sample{number:03}");
        places.iter().for_each(|&at| class[at..][..name.len()].copy_from_slice(name.as_bytes()));
        files::write(&file(&name), &class)?;
    }
    Ok(())
}
