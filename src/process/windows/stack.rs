//! The judge's large stack. Windows takes a stack's size from the header of the executable.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
    sync::OnceLock,
};

use windows_sys::Win32::Foundation::STATUS_STACK_OVERFLOW;
use yut_core::run::Stop;

use crate::{
    files::Scratch,
    process::{End, Finished, Job, Runner, STACK, piped},
};

/// Where the offset of the PE header is kept, and how far into that `SizeOfStackReserve` is.
const HEADER_OFFSET: u64 = 0x3C;
const STACK_RESERVE: u64 = 96;

fn word_at(file: &mut File, at: u64) -> io::Result<[u8; 4]> {
    let mut word = [0; 4];
    file.seek(SeekFrom::Start(at))?;
    file.read_exact(&mut word).map(|()| word)
}

/// Gives an executable of our own the large stack, whichever linker made it.
pub(crate) fn enlarge(executable: &Path) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(executable)?;
    let header = u64::from(u32::from_le_bytes(word_at(&mut file, HEADER_OFFSET)?));
    if word_at(&mut file, header)? != *b"PE\0\0" {
        return Err(io::ErrorKind::InvalidData.into());
    }
    // In a 64-bit program this is the low half of the field.
    file.seek(SeekFrom::Start(header + STACK_RESERVE))?;
    file.write_all(&(STACK as u32).to_le_bytes())
}

/// An interpreter, or the user's executable, is not ours to change, and may not work when it is
/// moved. So a copy with the large stack runs only the inputs that overflow the original's.
struct Roomy {
    job: Job,
    original: Box<dyn Runner>,
    copy: OnceLock<Option<(Box<dyn Runner>, Scratch)>>,
}

pub(in crate::process) fn runner(job: Job) -> Box<dyn Runner> {
    match &job.folder {
        Some(folder) if !Path::new(&job.command[0]).starts_with(folder) => {
            Box::new(Roomy { original: piped::metered(job.clone()), job, copy: OnceLock::new() })
        }
        _ => piped::metered(job),
    }
}

impl Roomy {
    fn make_copy(&self) -> Option<(Box<dyn Runner>, Scratch)> {
        let (original, folder) = (Path::new(&self.job.command[0]), Scratch::new().ok()?);
        let copy = folder.path().join(original.file_name()?);
        fs::read(original).and_then(|bytes| fs::write(&copy, bytes)).ok()?;
        enlarge(&copy).ok()?;
        // Its libraries are still beside the original.
        let inherited = env::var_os("PATH").unwrap_or_default();
        let path = [original.parent()?.into()].into_iter().chain(env::split_paths(&inherited));
        let mut job = self.job.clone();
        job.command[0] = copy.into();
        job.environment.push(("PATH".into(), env::join_paths(path).ok()?));
        Some((piped::metered(job), folder))
    }
}

impl Runner for Roomy {
    fn run(&self, input: &[u8], stop: Stop) -> io::Result<Option<Finished>> {
        let finished = self.original.run(input, stop)?;
        if finished.as_ref().is_some_and(|it| it.end == End::Signalled(STATUS_STACK_OVERFLOW))
            && let Some((copy, _)) = self.copy.get_or_init(|| self.make_copy())
        {
            return copy.run(input, stop);
        }
        Ok(finished)
    }
}
