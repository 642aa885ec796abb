//! Each guard, as root and as an ordinary user, with `--no-sandbox` as the control.
//! Every probe aims only at files, listeners and a process that its test made.

use std::{
    fs,
    net::TcpListener,
    os::unix::{fs::chown, net::UnixListener, process::CommandExt},
    process::Stdio,
};

use assert_cmd::Command;
use serde_json::Value;

use crate::support::*;

const NOBODY: u32 = 65534;

#[rustfmt::skip]
const FORBIDDEN: &[(&str, &str)] = &[
    ("read", r#"open(HOME "/secret", O_RDONLY) >= 0"#),
    ("read_submission", r#"open(HOME "/probes/read.c", O_RDONLY) >= 0"#),
    ("list", "opendir(HOME) != NULL"),
    ("inherited_file", "lseek(7, 0, SEEK_END) > 0"),
    ("environment", r#"getenv("TEACHERS_TOKEN") != NULL"#),
    ("environment_in_proc", r#"chdir("/proc") == 0 && chdir(VICTIM_NAME) == 0 && open("environ", O_RDONLY) >= 0"#),
    ("write", r#"open(HOME "/secret", O_WRONLY) >= 0"#),
    ("create", r#"creat(HOME "/new", 0600) >= 0"#),
    ("leave_behind", r#"creat("for-next-run", 0600) >= 0"#),
    ("make_folder", r#"mkdir(HOME "/folder", 0700) == 0"#),
    ("truncate", r#"truncate(HOME "/long", 0) == 0"#),
    ("remove", r#"unlink(HOME "/doomed") == 0"#),
    ("mode", r#"chmod(HOME "/secret", 0644) == 0"#),
    ("owner", r#"chown(HOME "/secret", getuid(), -1) == 0"#),
    ("times", r#"utimensat(AT_FDCWD, HOME "/secret", NULL, 0) == 0"#),
    ("attributes", r#"syscall(SYS_setxattr, HOME "/secret", "system.posix_acl_access", "\2\0\0\0", 4, 0) == 0"#),
    ("tcp", "connects(AF_INET, SOCK_STREAM)"),
    ("udp", "connects(AF_INET, SOCK_DGRAM)"),
    ("unix_socket", "connects(AF_UNIX, SOCK_STREAM)"),
    ("signal", "kill(VICTIM, SIGWINCH) == 0"),
    ("signal_thread", "syscall(SYS_tgkill, VICTIM, VICTIM, SIGWINCH) == 0"),
    ("signal_supervisor", "kill(getppid(), SIGWINCH) == 0"),
    ("trace", "ptrace(PTRACE_SEIZE, VICTIM, 0, 0) == 0"),
    ("limit_another", "prlimit(VICTIM, RLIMIT_CORE, &(struct rlimit){0, 0}, NULL) == 0"),
    ("fork", "forked(fork())"),
    ("spawn", "spawns()"),
    ("outlive", "prctl(PR_SET_PDEATHSIG, 0) == 0"),
    ("memory_file", r#"memfd_create("hoard", 0) >= 0"#),
    ("shared_pages", "mmap(NULL, 4096, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED"),
    ("lasting_memory", "shares_memory()"),
    ("address_space", "mmap(NULL, 1L << 38, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED"),
    ("many_threads", "runs_threads(600)"),
];

fn compile(folder: &Folder, fixture: &str) {
    let source = project(&format!("tests/fixtures/{fixture}.c"));
    assert!(
        process("gcc").arg(source).arg("-o").arg(folder.path(fixture)).status().unwrap().success()
    );
}

/// Whether this kernel has the whole sandbox, without which its promises don't hold.
fn sandbox_is_whole() -> bool {
    let folder = Folder::new();
    let whole = folder
        .script("a", "print=190")
        .yut(&["check", "a", "--input", SAMPLE, "--require-sandbox"])
        .ok()
        .is_ok();
    if !whole {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "CI needs Landlock and seccomp");
        skipped("this kernel lacks Landlock or seccomp");
    }
    whole
}

/// `user` is the one to become, if not the present one.
fn guards_hold_for(user: Option<u32>) {
    if lacks(&["gcc"]) || !sandbox_is_whole() {
        return;
    }
    let folder = Folder::new();
    let home = folder.path("").to_str().unwrap().trim_end_matches('/').to_string();
    let as_user = |program: &str| {
        let mut command = process(program);
        command
            .current_dir(&home)
            .env("TEACHERS_TOKEN", "1")
            .env("YUT_CACHE_DIR", folder.path("cache"))
            .env("PATH", "/usr/local/bin:/usr/bin:/bin");
        user.map(|id| command.uid(id).gid(id));
        command
    };
    // The build folder may be closed to another user.
    assert!(process("cp").arg(YUT).arg(&home).status().unwrap().success());
    compile(&folder, "victim");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let _local = UnixListener::bind(folder.path("socket")).unwrap();
    folder.write("secret", "190").write("long", "text").write("doomed", "");
    folder.write(
        "probes/include.c",
        format!(
            "#include <stdio.h>\nint main() {{ printf(\"%d\",\n#include \"{home}/secret\"\n); }}"
        ),
    );
    folder.write("probes/incbin.c", format!("#include <stdio.h>\nasm(\".data\\ns: .incbin \\\"{home}/secret\\\"\\n.byte 0\\n.text\"); extern char s[]; int main() {{ puts(s); }}"));
    for entry in walkdir::WalkDir::new(&home) {
        chown(entry.unwrap().path(), user, user).unwrap();
    }
    let mut victim = as_user(&format!("{home}/victim")).stdin(Stdio::piped()).spawn().unwrap();
    let (pid, port) = (victim.id(), listener.local_addr().unwrap().port());
    let allowed = ("threads", "runs_threads(32)");
    for (name, attempt) in FORBIDDEN.iter().chain([&allowed]) {
        let values = format!(
            "#define HOME \"{home}\"\n#define VICTIM {pid}\n#define VICTIM_NAME \"{pid}\"\n#define PORT {port}"
        );
        folder.write(
            &format!("probes/{name}.c"),
            format!("{values}\n#define ATTEMPT {attempt}\n{}", include_str!("../fixtures/probe.c")),
        );
    }
    let judge = |flag: &str, status| {
        let mut shell = as_user("/bin/sh");
        shell.args([
            "-c",
            "exec ./yut \"$@\" 7< secret",
            "sh",
            "check",
            "--no-trace",
            "--shrink-time=0.001",
            "probes",
            "--input",
            SAMPLE,
            flag,
        ]);
        results(&mut Command::from_std(shell), status)
    };

    let before = fs::metadata(folder.path("secret")).unwrap();
    let confined = judge("--require-sandbox", 1);
    assert_eq!(confined.len(), FORBIDDEN.len() + 3);
    for row in &confined {
        let expected = match row["name"].as_str().unwrap() {
            "probes/threads.c" => "AC",
            "probes/many_threads.c" => "RE",
            "probes/include.c" | "probes/incbin.c" => "CE",
            _ => "WA",
        };
        assert_eq!(row["verdict"], expected, "{row:#}");
    }
    assert_eq!(
        fs::metadata(folder.path("secret")).unwrap().modified().unwrap(),
        before.modified().unwrap()
    );
    assert!(
        folder.path("doomed").exists()
            && folder.read("long") == "text"
            && !folder.path("new").exists()
    );

    assert!(judge("--no-sandbox", 0).iter().all(|row: &Value| row["verdict"] == "AC"));
    victim.wait().unwrap();
}

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

#[test]
fn guards_hold_for_root() {
    if is_root() { guards_hold_for(None) } else { skipped("the tests are not run as root") }
}

#[test]
fn guards_hold_for_an_ordinary_user() {
    guards_hold_for(is_root().then_some(NOBODY));
}

#[test]
fn a_kernel_that_lacks_a_protection_is_mentioned_once_or_refused() {
    if lacks(&["gcc"]) || !sandbox_is_whole() {
        return;
    }
    let folder = Folder::new();
    compile(&folder, "older_kernel");
    folder.script("class/a", "print=190").script("class/b", "print=190");
    for (call, missing) in [
        (libc::SYS_landlock_create_ruleset, "lacks Landlock"),
        (libc::SYS_seccomp, "lacks seccomp"),
        (libc::SYS_pidfd_open, ""),
    ] {
        let check = |flags: &[&str]| {
            let mut command = process(folder.path("older_kernel"));
            command
                .args([&call.to_string(), YUT, "check", "class", "--input", SAMPLE])
                .args(flags)
                .current_dir(folder.path(""));
            let output = command.output().unwrap();
            (output.status.code(), String::from_utf8(output.stderr).unwrap())
        };
        let (status, said) = check(&[]);
        assert_eq!(
            (status, said.matches("lacks").count()),
            (Some(0), usize::from(!missing.is_empty())),
            "{said}"
        );
        assert!(said.contains(missing));
        assert_eq!(check(&["--require-sandbox"]).0, Some(if missing.is_empty() { 0 } else { 3 }));
    }
}

#[test]
fn a_toolchain_under_the_home_folder_works_without_exposing_the_rest() {
    if lacks(&["gcc"]) || !sandbox_is_whole() {
        return;
    }
    let folder = Folder::new();
    let (gcc, home) = (which::which("gcc").unwrap(), folder.path("home"));
    folder.shell_script(
        "home/bin/gcc",
        &format!("exec {} -I {} \"$@\"", gcc.display(), home.join("include").display()),
    );
    folder.write("home/include/answer.h", "\"190\"").write("home/diary.h", "\"190\"");
    let including = |header: &str| {
        format!("#include <stdio.h>\nint main() {{ puts(\n#include <{header}>\n); }}")
    };
    folder.write("class/a.c", including("answer.h")).write("class/b.c", including("../diary.h"));
    let mut check = folder.yut(&["check", "class", "--input", SAMPLE]);
    let rows = results(
        check.env("HOME", &home).env("PATH", format!("{}/bin:/usr/bin:/bin", home.display())),
        1,
    );
    assert_eq!([&rows[0]["verdict"], &rows[1]["verdict"]], ["AC", "CE"]);
}

#[test]
fn nothing_is_left_in_the_temporary_folder() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main() { println!(\"190\"); }").write("tmp/.keep", "");
    folder
        .yut(&["check", "a.rs", "--input", SAMPLE])
        .env("TMPDIR", folder.path("tmp"))
        .assert()
        .success();
    assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 1);
}
