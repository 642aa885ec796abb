//! A program that crashes on Windows exits with the code of its exception.

use std::process::ExitStatus;

use windows_sys::Win32::Foundation as status;
use yut_core::findings::Signal;

use crate::process::End;

/// A C++ exception of Microsoft's compiler.
const THROWN: i32 = 0xE06D_7363_u32.cast_signed();

pub(super) fn end_of(exit: ExitStatus) -> End {
    match exit.code().unwrap_or(-1) {
        code @ (THROWN | status::STATUS_BREAKPOINT) => End::Signalled(code),
        // Not every negative status: `return -1` is no crash.
        code if code.cast_unsigned() >> 28 == 0xC => End::Signalled(code),
        code => End::Exited(code),
    }
}

/// An exception's name, with its usual meaning in a contestant's program.
pub(crate) fn signal_name(code: i32) -> Signal {
    match code {
        status::STATUS_ACCESS_VIOLATION => Signal::AccessViolation,
        status::STATUS_STACK_OVERFLOW => Signal::StackOverflow,
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => Signal::DivideByZero,
        status::STATUS_ILLEGAL_INSTRUCTION => Signal::IllegalInstruction,
        status::STATUS_HEAP_CORRUPTION => Signal::HeapCorruption,
        // The first is how `abort` ends a program too.
        status::STATUS_STACK_BUFFER_OVERRUN | THROWN => Signal::FailFast,
        status::STATUS_DLL_NOT_FOUND
        | status::STATUS_ENTRYPOINT_NOT_FOUND
        | status::STATUS_INVALID_IMAGE_FORMAT => Signal::MissingDll,
        _ => Signal::Exception { code: format!("{code:#010X}") },
    }
}
