//! Which files a confined program may touch, and whom it may signal: a Landlock ruleset.

use std::{
    ffi::{CStr, OsString},
    io,
    os::fd::OwnedFd,
    path::{Path, PathBuf},
};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};

use crate::process::Confinement;

/// Installed software only. Not all of /usr or /etc: people work in /usr/src, and keep secrets in /etc.
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/bin", "/lib", "/lib32", "/lib64",
    "/usr/bin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/include", "/usr/share",
    "/usr/local/bin", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec", "/usr/local/include",
    "/nix/store", "/home/linuxbrew/.linuxbrew/Cellar",
    "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d", "/etc/localtime", "/etc/timezone",
    "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/etc/crypto-policies",
    "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu", "/dev/urandom", "/dev/random",
];

/// Mono finds its stack there.
pub(super) const OWN_MAP: &CStr = c"/proc/self/maps";

fn is_own_map(path: &OsString) -> bool {
    path.as_encoded_bytes() == OWN_MAP.to_bytes()
}

pub(super) fn reads_own_map(confinement: &Confinement) -> bool {
    confinement.readable.iter().any(is_own_map)
}

/// `None` where the kernel has no Landlock.
pub(super) fn ruleset(confinement: &Confinement) -> io::Result<Option<OwnedFd>> {
    let readable = (SYSTEM.iter().map(PathBuf::from))
        .chain(confinement.readable.iter().filter(|it| !is_own_map(it)).map(PathBuf::from));
    let scratch = confinement.compiling.then_some(Path::new("."));
    build(readable, scratch).map_err(io::Error::other)
}

fn build(
    readable: impl Iterator<Item = PathBuf>,
    scratch: Option<&Path>,
) -> Result<Option<OwnedFd>, RulesetError> {
    use AccessFs::{MakeDir, MakeReg, ReadFile, Refer, RemoveDir, RemoveFile, Truncate, WriteFile};
    let read = AccessFs::from_read(ABI::V6);
    // No links: the harness reads this folder afterwards, and must not be led out of it.
    let write = WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer;
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(ABI::V6))?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(["."], read))?
        .add_rules(path_beneath_rules(["/dev/null"], ReadFile | WriteFile | Truncate))?
        .add_rules(path_beneath_rules(scratch, write))?;
    Ok(ruleset.into())
}
