//! How much memory this process can have. Every run asks, so it takes only a few calls to the system.

/// The machine's memory, or with `heeds_container` the limit of the process's control group if that is less.
pub fn bytes(heeds_container: bool) -> u64 {
    let of_group = (heeds_container && cfg!(target_os = "linux")).then(control_group::limit).flatten();
    physical().unwrap_or(u64::MAX).min(of_group.unwrap_or(u64::MAX))
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn physical() -> Option<u64> {
    // SAFETY: `sysconf` takes any number, and touches no memory of ours.
    let value = |name| u64::try_from(unsafe { libc::sysconf(name) }).ok();
    value(libc::_SC_PHYS_PAGES)?.checked_mul(value(libc::_SC_PAGESIZE)?)
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn physical() -> Option<u64> {
    use windows_sys::Win32::System::SystemInformation::{GlobalMemoryStatusEx, MEMORYSTATUSEX};

    let mut status = MEMORYSTATUSEX { dwLength: size_of::<MEMORYSTATUSEX>() as u32, ..Default::default() };
    // SAFETY: the call fills in the struct, whose length it is told.
    (unsafe { GlobalMemoryStatusEx(&mut status) } != 0).then_some(status.ullTotalPhys)
}

mod control_group {
    use std::fs::File;
    use std::io::Read;
    use std::path::Path;

    pub fn limit() -> Option<u64> {
        least_limit(Path::new("/sys/fs/cgroup"), &read("/proc/self/cgroup".as_ref())?)
    }

    /// The kernel gives such a file whole to the first read, which spares the five more calls of `fs::read_to_string`.
    fn read(file: &Path) -> Option<String> {
        let mut buffer = [0; 4096];
        let length = File::open(file).ok()?.read(&mut buffer).ok()?;
        Some(String::from_utf8_lossy(&buffer[..length]).into_owned())
    }

    /// The least limit of a group and those above it. In a container only the last of them may be there, as the root.
    /// `groups` has a line of `ID:CONTROLLERS:PATH` for each hierarchy. Version 2 has one, and lists no controllers.
    fn least_limit(mount: &Path, groups: &str) -> Option<u64> {
        let group = |controller| {
            let mut lines = groups.lines().filter_map(|line| line.split_once(':')?.1.split_once(":/"));
            lines.find(|(controllers, _)| controllers.split(',').any(|it| it == controller)).map(|(_, path)| path)
        };
        let (root, path, file) = match group("memory") {
            Some(path) => (mount.join("memory"), path, "memory.limit_in_bytes"),
            None => (mount.into(), group("")?, "memory.max"),
        };
        let limit = |group| read(&root.join(group).join(file))?.trim().parse().ok();
        Path::new(path).ancestors().filter_map(limit).min()
    }

    #[test]
    fn the_least_limit_on_the_way_to_the_root_counts() {
        let mount = tempfile::tempdir().unwrap();
        let files = [
            ("a/b/memory.max", "max"),
            ("a/memory.max", "500"),
            ("memory.max", "900"),
            ("memory/memory.limit_in_bytes", "70"),
        ];
        for (file, text) in files {
            kvm_suite::files::write(&mount.path().join(file), format!("{text}\n")).unwrap();
        }
        let limits = ["0::/a/b\n", "0::/\n", "4:cpu,memory:/docker/1\n0::/a\n", "1:cpu:/a\n"];
        assert_eq!(limits.map(|groups| least_limit(mount.path(), groups)), [Some(500), Some(900), Some(70), None]);
    }
}
