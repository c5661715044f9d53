//! Files of the class path.

use alloc::string::String;

use kvm_image::{HAS_REFLECTION, NamespaceId};
use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};

use crate::classes::mirrored;
use crate::namespaces::hand_over;

pub const NATIVES: &[Native] =
    &[native!("java/lang/Class.readResource(Ljava/lang/String;)Ljava/lang/Object;", read_resource)];

/// No entry of an archive has a longer name.
const LONGEST_PATH: usize = u16::MAX as usize;

const LONG_RESOURCE: &str = "java/kvm/io/LongResource";
const BYTES_IN_A_STEP: usize = 128 << 10;

fn read_resource(cx: &mut Context<'_>, mirror: Local, path: Local) -> Result<Option<Local>, Stop> {
    if cx.characters(path)?.len() > LONGEST_PATH {
        return Ok(None);
    }
    let Some(path) = fold(&cx.to_name(path)?) else { return Ok(None) };
    if HAS_REFLECTION && mirrored(cx, mirror)?.namespace() != NamespaceId::BASE {
        let path = cx.new_string(&path)?;
        return Err(hand_over(cx, "java/lang/ClassLoaders", "readResource", &[mirror.into(), path.into()]));
    }
    let outline = outline_at(cx, &path);
    read_or_open(cx, &path, 0, |cx, limit| cx.resource(outline.as_ref().unwrap_or(&path), limit))
}

/// Where the image has the outline of the class whose file would be at `path`. That describes it to tools that read class files.
pub fn outline_at(cx: &Context<'_>, path: &str) -> Option<String> {
    let class = path.strip_suffix(".class").filter(|class| HAS_REFLECTION && !class.starts_with('/'))?;
    Some(["/", class].concat()).filter(|outline| cx.program().resource(outline.as_bytes()).is_some())
}

/// Gives the `byte[]` that `read` makes within a limit, or a stream if the resource is too long for one step.
#[inline]
pub fn read_or_open(
    cx: &mut Context<'_>,
    path: &str,
    skipped: usize,
    read: impl Fn(&mut Context<'_>, usize) -> Result<Result<Option<Local>, String>, Stop>,
) -> Result<Option<Local>, Stop> {
    // Only the whole library has the stream.
    if HAS_REFLECTION && cx.program().find_in_image(LONG_RESOURCE.as_bytes()).is_some() {
        if let Ok(found) = read(cx, BYTES_IN_A_STEP)? {
            return Ok(found);
        }
        if cx.open_resource(path, skipped).is_some() {
            let path = cx.new_string(path)?;
            return Err(hand_over(cx, LONG_RESOURCE, "open", &[path.into(), (skipped as i32).into()]));
        }
    }
    read(cx, usize::MAX)?.map_err(|cause| cx.throw_named("java/io/IOException", format_args!("{cause}")))
}

/// The path without empty, `.` and `..` parts, unless it is the root or leaves it.
fn fold(path: &str) -> Option<String> {
    let mut folded = String::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => folded.truncate(folded.strip_suffix('/')?.rfind('/').map_or(0, |slash| slash + 1)),
            name => folded.extend([name, "/"]),
        }
    }
    folded.pop().map(|_| folded)
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn paths_stay_below_the_root() {
        assert_eq!(fold("/a//b/./../c.txt").as_deref(), Some("a/c.txt"));
        assert_eq!(fold("a/../b/..c/...").as_deref(), Some("b/..c/..."));
        for path in ["", "/", "a/..", "..", "a/../../a/b", "/../a"] {
            assert_eq!(fold(path), None, "{path}");
        }
    }
}
