Summary-Right = Right on { $inputs } { $inputs ->
        [one] input
       *[other] inputs
    } ({ $parts }). { $ruled_out }
Summary-RightOnOne = Right on 1 input, { $dice }. That rules out nothing on any other.
Summary-RightOnAll = Right on all { $inputs } inputs: no wrong answer is left to find.
Summary-RightOnSample = Right on { $inputs } { $inputs ->
        [one] input
       *[other] inputs
    } of { $all }: the known and targeted ones, then a fair sample. { $ruled_out }
Summary-RightOnShard = Right on { $inputs } { $inputs ->
        [one] input
       *[other] inputs
    } of shard { $shard }. `yut merge` gives the verdict on all { $all }.
Summary-RulesAgree = Proved: the three solvers' move rules give the same answer on all { $all } inputs, each driving the same whole-space pass. Only sampled: each solver's own search, which agreed with the others on { $sampled } { $sampled ->
        [one] input
       *[other] inputs
    }.
Summary-WithMajority = With the majority on { $inputs } { $inputs ->
        [one] input
       *[other] inputs
    }.
Summary-Outvoted = outvoted
Summary-Wrong = wrong
Summary-DoesNotCompile = does not compile
Summary-Exited = exited with status { $status }
Summary-Signalled = ended by { $signal }
Summary-Panicked = panicked: { $said }
Summary-OverTime = used more than its { $limit } of CPU time
Summary-Unfinished = had not finished well after its limit of { $limit }
Summary-OverMemory = used more than its { $mb } MB
Summary-OutOfMemory = ran out of memory
Summary-OverOutput = printed far more than an answer
Summary-OverThreads = started more than { $most } threads
Summary-Unable = { $why }
Summary-Stored = { $text }
Summary-OverTimeInBrowser = had not finished after { $limit } in this browser

Part-Saved = { $count } saved
Part-Known = { $count } known
Part-Own = { $count } of yours
Part-Targeted = { $count } targeted
Part-Graded = { $count } for the points
Part-Random = { $count } random
Part-FailedLast = { $count } that failed last time

RuledOut-All = That rules out all { $all } catalogued faults. It does not rule out a bug outside the catalogue that shows on only a few inputs; on the command line, yut check --exhaustive does.
RuledOut-Named = That rules out all { $named } named faults, and at least { $caught } of the { $all } catalogued. It does not rule out the rest, or a bug outside the catalogue.
RuledOut-Some = That rules out { $named_caught } of the { $named } named faults, and at least { $caught } of the { $all } catalogued.

Signal-BadAddress = SIGSEGV (a bad index or pointer, or too deep a recursion)
Signal-Abort = SIGABRT (a failed assertion or an uncaught exception)
Signal-Division = SIGFPE (a division by zero)
Signal-BadInstruction = SIGILL (often a function that ends without its return)
Signal-FileSize = SIGXFSZ (a file grew too large)
Signal-Forbidden = SIGSYS (a forbidden system call)
Signal-Named = { $name }
Signal-Numbered = signal { $number }
Signal-AccessViolation = an access violation (a bad index or pointer)
Signal-StackOverflow = a stack overflow (too deep a recursion, or a huge local array)
Signal-DivideByZero = a division by zero
Signal-IllegalInstruction = an illegal instruction (often a function that ends without its return)
Signal-HeapCorruption = heap corruption (a write outside a vector or an allocation)
Signal-FailFast = an abort (a failed assertion, an uncaught exception or a write outside a local array)
Signal-MissingDll = a missing DLL
Signal-Exception = exception { $code }

PlainCause-LocalFile = Line { $line } opens a local file, but a judge gives the dice on standard input and reads standard output. Remove it: { $code }
PlainCause-MissingReturn = A function runs off its end without a `return` (line { $lines }), and in optimised C++ anything can follow. Return a value there, or declare the function `void`.
PlainCause-VoidMain = Line { $line } declares `void main`. Write `int main`, and end it with `return 0;`.
PlainCause-InvisibleCharacter = Line { $line } holds an invisible character, { $character }, probably pasted from a web page. Delete the line and type it again, its indentation too.
PlainCause-PrecompiledHeader = { $header } is Visual Studio's precompiled header, which a judge doesn't have: remove that #include.
PlainCause-WindowsHeader = { $header } exists only on Windows, and a judge runs Linux: remove that #include, and the calls that need it.
PlainCause-OwnHeader = Line { $line } includes "{ $header }", but a judge gets only the one file that you submit. If that header is yours, paste its contents in place of the line.
PlainCause-MicrosoftFunction = { $function } exists only in Visual Studio: use { $plain }. If Visual Studio then objects, put `#define _CRT_SECURE_NO_WARNINGS` on the first line.
PlainCause-CppAsC = This is C++: it does not compile as C, and does as C++. End the file's name in .cpp, and choose C++ when you submit it.
PlainCause-CountFirst = It is right when a count of test cases comes before the dice, but this problem has none. Read just the ten dice, once.
PlainCause-CountAndNumber = It is right when a count of test cases comes before the dice, but this problem has none. Read just the ten dice, once, and print the score without `#1` before it.
PlainCause-CaseNumber = Its last number is right, but a case number such as `#1` comes before it. Print the score alone.
PlainCause-ExtraText = Its last number is right, but it prints extra text. Remove the debug prints, or send them to standard error.
PlainCause-FloodOfOutput = The answer is one number, so the rest must be debug prints, in the search or in a loop that never ends. Remove them, and check again.
PlainCause-PrintsNothing = It prints nothing. Make sure that the line that prints the score is reached, and that it writes to standard output.
PlainCause-NeverPrints = It prints nothing, and no line of it could. Returning the score is not enough: read the dice from standard input, run the search, and print the best score.
PlainCause-Unflushed = It prints nothing, because its writer is never flushed. Call flush() or close() after writing the score.
PlainCause-Stored = { $text }
PlainCause-LabelBefore = It prints "{ $text }" before the score. Print the number alone.
PlainCause-DebugPrints = It prints more than one number, so some must be debug prints. Remove them, or send them to standard error.
PlainCause-Unfinished = It looks unfinished: it ends after a few hundred steps at most, and a search takes many thousands. Write a function that tries each piece for one die, and calls itself for the next.

Label-Faults = { $names }
Label-LocalFile = opens a local file
Label-MissingReturn = a function lacks its return
Label-VoidMain = void main
Label-InvisibleCharacter = an invisible character
Label-VisualStudioOnly = code for Visual Studio only
Label-OwnHeader = includes another file
Label-CppAsC = C++ saved as C
Label-CountFirst = reads a count of test cases
Label-ExtraText = prints extra text
Label-DebugPrints = debug prints
Label-PrintsNothing = prints nothing
Label-NoScore = prints no score
Label-TooHigh = unknown, too high
Label-TooLow = unknown, too low
Label-Flaky = flaky
Label-Accepted = accepted
Label-WrongAnswer = wrong answer
Label-TimeLimitExceeded = time limit exceeded
Label-MemoryLimitExceeded = memory limit exceeded
Label-OutputLimitExceeded = output limit exceeded
Label-RuntimeError = run-time error
Label-CompileError = compile error
Label-NotJudged = not judged
Label-NotFinished = check not finished
Label-NothingHandedIn = nothing handed in
Label-NoProgram = no program among the files
Label-Stored = { $text }
Label-Likely = likely { $names }
Label-Unfinished = unfinished
Label-UndefinedBehaviour = undefined behaviour

Note-Flaky = Flaky: on the same input it { $first }, then { $then }. Look for uninitialised memory or a race.
Note-MinimisingCutShort = Minimising ran out of time, so a smaller input may fail too.
Note-NotAScore = The output must be one integer, the score, and nothing else.
Note-NotSearched = Leave out --input to look for the cause.
Note-SearchCutShort = The search for a cause was cut short.
Note-NoFaultFits = No catalogued fault fits all of its outputs.
Note-SecondBugMayHide = Its runs are slow, so the search for a second bug was shortened. Check again once this one is fixed.
Note-ConstantOutput = It printed { $score } on every input that was tried. Many different bugs do that, so the output alone names none.
Note-CompilerWarns = The compiler warns of line { $line }: { $text }
Note-CommandHasNoAllowance = A command gets no language's allowance; --time-limit SECS gives it longer.
Note-SandboxRefused = The sandbox lets a program use no files, processes or network. Run one that you trust with --cmd or --no-sandbox.
Note-NeedsCpp20 = It does not compile as C++17, so choose C++20 when you submit it.
Note-JavaPackage = The original judge refuses a `package` line, so remove it when you submit.
Note-JavaClassName = The original judge refuses this program because of class { $name }: `main` must be in a class named Main, and no other top-level class may be public.
Note-JavaMainSignature = The original judge starts a program only from `public static void main(String[] args)`, so declare `main` in that way.
Note-NotKeptWarm = This check was slower than usual, because the code that lets one JVM answer many inputs could not be built. The verdict is not affected. The cause: { $said }
Note-BuiltByMsvc = No GCC is installed, so Visual Studio's compiler built it. The judge's GCC can differ on what compiles, and on code with undefined behaviour.
Note-SourceTooLarge = The file is larger than the limit of { $mib } MiB.
Note-CompilerOverTime = The compiler passed its limit on time.
Note-CompilerOverMemory = The compiler passed its limit on memory or threads.
Note-CompilerOverOutput = The compiler passed its limit on output.
Note-ShortenedByQuick = This run was shortened by --quick. Leave that out for the whole suite.
Note-MarkingCutShort = Marking stopped early, since it kept passing the time limit. { $left } built-in { $left ->
        [one] input was not run, and counts
       *[other] inputs were not run, and count
    } as not passed.
Note-MarkingUnfinished = Marking was stopped before its end, so no points were given.
Note-ShortenedBy = This run was shortened: { $why }.
Note-FromState = The saved state accounts for { $passed } { $passed ->
        [one] input
       *[other] inputs
    }. Of those, { $rerun } ran again and still passed.
Note-FailureFromState = This verdict is from the saved state. Its input ran again, and failed in the same way.
Note-FailureIsGone = The failure in the saved state did not happen again, so the run started over.
Note-StateIsStale = It now fails an input that the saved state had passed, so the program has changed. The state no longer counts its { $passed } { $passed ->
        [one] input
       *[other] inputs
    }.
Note-Class = { $note }
Note-Stored = { $text }
Note-SomethingElse = Something else is wrong too: on { $dice } it printed "{ $output }", which that does not explain. Mend the one, and check again.
Note-FailsOtherwise = Something else is wrong too: on { $dice } it crashes or passes a limit. Mend the one, and check again.
Note-OtherCompiler = This page compiles with clang, and the judge with GCC. If your own compiler takes this code, use the tab "Run it yourself".
Note-NearTheLimit = Its slowest run took { $time } of the { $limit } allowed, so a slower judge may give it TLE.
Note-PassesWithPypy = PyPy answers this input in time. Check it with --pypy, and submit it as PyPy3.
Note-FailsWithPypy = PyPy does not answer this input in time either.

Gist-Printed = printed "{ $output }"
Gist-Got = got { $verdict }
PlainCause-SlowedByPrints = It prints thousands of lines beside the answer, and that takes time. Remove the debug prints, and check again.
PlainCause-DiceUnused = Dice { $first } to 10 make no difference to what it prints. See that all ten are read, in one way (`cin` or `scanf`, not both), and that the search comes to the tenth turn.
Label-Rules = { $names }
Label-DiceUnused = dice that are never used
Label-EndlessLoop = endless loop
