## Verdicts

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
Part-Saved = { $count } saved
Part-Known = { $count } known
Part-Own = { $count } of yours
Part-Targeted = { $count } targeted
Part-Random = { $count } random
Part-FailedLast = { $count } that failed last time
RuledOut-All = That rules out all { $all } catalogued faults. It does not rule out a bug outside the catalogue that shows on only a few inputs; yut check --exhaustive does.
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

## Causes outside the game

PlainCause-LocalFile = Line { $line } opens a local file, but a judge gives the dice on standard input and reads standard output. Remove it: { $code }
PlainCause-MissingReturn = A function runs off its end without a `return` (line { $lines }), and in optimised C++ anything can follow. Return a value there, or declare the function `void`.
PlainCause-VoidMain = Line { $line } declares `void main`. Write `int main`, and end it with `return 0;`.
PlainCause-InvisibleCharacter = Line { $line } holds an invisible character, { $character }, probably pasted from a web page. Delete the line and type it again, its indentation too.
PlainCause-PrecompiledHeader = { $header } is Visual Studio's precompiled header, which a judge doesn't have: remove that #include.
PlainCause-WindowsHeader = { $header } exists only on Windows, and a judge runs Linux: remove that #include, and the calls that need it.
PlainCause-MicrosoftFunction = { $function } exists only in Visual Studio: use { $plain }. If Visual Studio then objects, put `#define _CRT_SECURE_NO_WARNINGS` on the first line.
PlainCause-CountFirst = It is right when a count of test cases comes before the dice, but this problem has none. Read just the ten dice, once.
PlainCause-CountAndNumber = It is right when a count of test cases comes before the dice, but this problem has none. Read just the ten dice, once, and print the score without `#1` before it.
PlainCause-CaseNumber = Its last number is right, but a case number such as `#1` comes before it. Print the score alone.
PlainCause-ExtraText = Its last number is right, but it prints extra text. Remove the debug prints, or send them to standard error.
PlainCause-FloodOfOutput = The answer is one number, so the rest must be debug prints, in the search or in a loop that never ends. Remove them, and check again.
PlainCause-PrintsNothing = It prints nothing. Make sure that the line that prints the score is reached, and that it writes to standard output.
PlainCause-NeverPrints = It prints nothing, and no line of it could. Returning the score is not enough: read the dice from standard input, run the search, and print the best score.
PlainCause-Unflushed = It prints nothing, because its writer is never flushed. Call flush() or close() after writing the score.
PlainCause-Stored = { $text }
Label-Faults = { $names }
Label-LocalFile = opens a local file
Label-MissingReturn = a function lacks its return
Label-VoidMain = void main
Label-InvisibleCharacter = an invisible character
Label-VisualStudioOnly = code for Visual Studio only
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
Label-NothingHandedIn = nothing handed in
Label-NoProgram = no program among the files
Label-Stored = { $text }
Label-Likely = likely { $names }

## Notes

Note-Flaky = Flaky: on the same input it { $first }, then { $then }. Look for uninitialised memory or a race.
Note-MinimisingCutShort = Minimising was cut short by its time bound (--shrink-time, --budget), so a smaller input may fail too.
Note-NotAScore = The output must be one integer, the score, and nothing else.
Note-NotSearched = Leave out --input to look for the cause.
Note-SearchCutShort = The search for a cause was cut short.
Note-NoFaultFits = No catalogued fault fits all of its outputs.
Note-CompilerWarns = The compiler warns of line { $line }: { $text }
Note-CommandHasNoAllowance = A command gets no language's allowance; --time-limit SECS gives it longer.
Note-SandboxRefused = The sandbox lets a program use no files, processes or network. Run one that you trust with --cmd or --no-sandbox.
Note-NeedsCpp20 = It does not compile as C++17, so choose C++20 when you submit it.
Note-BuiltByMsvc = No GCC is installed, so Visual Studio's compiler built it. The judge's GCC can differ on what compiles, and on code with undefined behaviour.
Note-SourceTooLarge = The file is larger than the limit of { $mib } MiB.
Note-CompilerOverTime = The compiler passed its limit on time.
Note-CompilerOverMemory = The compiler passed its limit on memory or threads.
Note-CompilerOverOutput = The compiler passed its limit on output.
Note-ShortenedByBudget = This run was shortened by --budget, to { $passed } of { $planned } { $planned ->
        [one] input
       *[other] inputs
    }.
Note-ShortenedByQuick = This run was shortened by --quick. Leave that out for the whole suite.
Note-MarkingCutShort = Marking stopped early, for time. The { $left } { $left ->
        [one] input that was not run counts
       *[other] inputs that were not run count
    } as not passed.
Note-BestCounts = Of { $programs } programs, the one with the best result counts.
Note-NotOnRoster = No one on the roster has this name or id.
Note-Namesakes = The roster has { $listed } named { $name }, and { $found } handed in under that name. Check by hand who is who.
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
Note-Stored = { $text }
Note-SomethingElse = Something else is wrong too: on { $dice } it printed "{ $output }", which that does not explain. Mend the one, and check again.
Note-FailsOtherwise = Something else is wrong too: on { $dice } it crashes or passes a limit. Mend the one, and check again.
Note-ShortenedByInterrupt = This run was interrupted after { $passed } of { $planned } { $planned ->
        [one] input
       *[other] inputs
    }.
Gist-Printed = printed "{ $output }"
Gist-Got = got { $verdict }

## Faults

Mistake-FinishedPieceMoves = a piece that has finished is allowed to take a turn
Mistake-FinishHoldsOne = a piece on FINISH stops the others from finishing
Mistake-BlockedMoveSkipsTurn = choosing a blocked piece wastes the die instead of being illegal
Mistake-NoCollisions = pieces never block each other
Mistake-ThreePieces = only three pieces play
Mistake-Unshared = pieces that reached { $cell } by different routes don't see each other
Mistake-UnsharedMiddle = pieces that reached 25, the 30 after 25, or 35 by different routes don't see each other
Mistake-UnsharedAll = pieces that reached 25, the 30 after 25, 35 or 40 by different routes don't see each other
Mistake-UnsharedFrom = on { $cell }, a piece that came by { $route } and one that came another way don't see each other
Mistake-NeverBlocks = a piece on { $cell } never blocks another
Mistake-Twins = the two cells numbered { $number } block each other
Mistake-AllTwins = any two cells with the same number block each other
Mistake-NoShortcut = a move from the blue { $number } stays on the ring
Mistake-ShortcutWhenPassing = a move that passes over a blue cell turns there
Mistake-Inner30IsBlue = a move that begins on the 30 after 25 takes the shortcut from 30
Mistake-Missed = a piece landing on { $cell } doesn't see one that stands there
Mistake-MissedOnShared = a piece landing on { $cell } by { $route } doesn't see one that came by { $other }
Mistake-FalseCollision = a piece landing on { $lands } is blocked by one on { $stands }
Mistake-WrongJump = a move of { $die } from { $from } goes to { $to } instead of { $right }
Mistake-Scores = landing on { $cell } scores { $points }
Mistake-WithName = { $what } ({ $name })
Mistake-Both = { $first }; and { $second }
Mistake-TwoPieces = only two pieces play
Mistake-RouteApart = on the shared cells, a piece that came by { $route } and one that came another way don't see each other
Mistake-MiddleNeverBlocks = a piece on 25, the 30 after 25, or 35 never blocks another
Mistake-OnlySharedBlock = pieces block each other only on 25, the 30 after 25, 35 and 40
Mistake-ByNumber = cells are marked as taken by their number, so twins block each other, and a piece on the blue 30 blocks itself on the 30 after 25
Mistake-ByIndex = pieces collide when they have the same index, even on different routes
Mistake-ByStepsLeft = pieces collide when they are equally far from FINISH, even on different routes
Mistake-MergeEarly = pieces on different shortcuts collide before those meet at 25
Mistake-SharedBefore25 = the three cells just before 25 are taken for one
Mistake-BlocksItself = the cell that a piece is leaving counts as taken
Mistake-NoShortcuts = no move ever takes a shortcut
Mistake-EveryBlueTo13 = every blue cell leads to the shortcut from 10
Mistake-EndsAt = a piece goes from { $number } straight to FINISH, without 40
Mistake-FortyIsFinish = 40 is taken for FINISH, so it never scores
Mistake-EndsOn40 = a piece on 40 counts as finished, so it neither moves on nor blocks
Mistake-FinishRefused = a move that would reach FINISH is refused
Mistake-StopsOn40 = a move that would pass 40 stops there
Mistake-BlockedWhenPassing = a piece cannot pass over another
Mistake-ShortcutStepNotCounted = the step from a blue cell onto its shortcut is not counted, so the move goes one cell too far
Mistake-StepTooMany = a move goes one cell too far
Mistake-StepTooFew = a move stops one cell short
Mistake-StepTooFewAbove1 = a move of 2 or more stops one cell short
Mistake-NineTurns = only nine turns are played
Mistake-FirstDieSkipped = the first die is not played
Mistake-DieMisread = die { $turn } is always taken as { $steps }
Mistake-OnePointMore = every total is one too high
Mistake-OnePointLess = every total is one too low
Mistake-ScoresOrigin = a move scores the cell that it leaves
Mistake-ScoresEveryCell = a move scores every cell that it passes
Mistake-WrongLink = the cell after { $from } is { $to } instead of { $right }
Mistake-WrongArrow = the shortcut from { $blue } begins on { $to } instead of { $right }
Mistake-MisplacedBlue = the shortcut is taken from { $instead } instead of { $blue }
Mistake-Stuck = a piece on { $cell } can never be chosen
Mistake-ReturnOnBlocked = when one piece is blocked, the search gives up the pieces after it too
Mistake-FirstMoveOnly = the search tries only the first piece that can move
Mistake-PositionNotRestored = the search does not put a piece back after trying a move
Mistake-PositionNotSet = no piece gets anywhere: every move begins on START again
Mistake-NewCellNotCleared = undoing a move leaves its new cell marked as taken
Mistake-NewCellNotMarked = a move does not mark its new cell as taken
Mistake-OldCellNotCleared = a move leaves its old cell marked as taken
Mistake-OldCellNotMarked = undoing a move does not mark its old cell as taken again
Mistake-TotalNotRestored = the points of a move that was undone stay in the total
Mistake-OnePieceUnseen = the collision test leaves out one of the four pieces
Mistake-LaterPiecesUnseen = the collision test looks only at the pieces on one side of the mover in the array
Mistake-KeepsLastGame = the answer is the last game's total, not the highest
Mistake-NoGameCounted = no game's total ever becomes the answer, so it prints 0
Mistake-TotalInByte = the best total is kept in one byte, which overflows past 255
Mistake-OnlyOn = { $what }, but only on a move { $when }
Mistake-OnlyAfter = { $what }, but only if it finished by a move { $when }
Mistake-OnRoute = for a piece that came by { $route }, { $what }
Mistake-RingJoinsMiddle = the ring's 34, 36 and 38 are taken for the 25, 30 and 35 of the middle
Advice-SkipFinished = Never choose a piece that is on FINISH: abandon that sequence of choices instead of scoring 0.
Advice-FinishHoldsAll = Skip the collision test when a move ends on FINISH, which holds any number of pieces.
Advice-AbandonBlocked = When the landing cell is taken, abandon that sequence of choices; don't go on to the next die.
Advice-RefuseTaken = Refuse a move that ends on a cell where another piece stands. If you do test that, see that the test looks at all three other pieces, or that each move marks its new cell and its undo marks the old one again.
Advice-FourPieces = There are four pieces: check the bounds of the loop that chooses one.
Advice-CompareCells = Compare the cells that pieces stand on, not their (route, index). 25, the 30 after it, 35 and 40 are one cell each.
Advice-TwoThirties = The route through the shortcut from 30 holds two 30s. The second comes after 25, and all shortcuts share it.
Advice-OneForty = The ring's 40 and the 40 after 35 are one cell: give them one index.
Advice-FortyIsOrdinary = 40 is an ordinary cell, one step before FINISH: test it for a collision too.
Advice-CompareCellsNotScores = Compare cells, not their scores: 16, 22, 24, 26, 28 and 30 each label two different cells.
Advice-TakeShortcut = A move that begins on the ring's 10, 20 or 30 must take the shortcut.
Advice-TurnOnFirstStep = Only the first step of a move may follow a blue arrow.
Advice-OnlyRingIsBlue = Only the ring's 30 is blue: tell a blue cell by where it is, not by its score.
Advice-InEveryBranch = { $advice } Your code gets this right on other moves, so look at the branch that handles this kind.
Advice-TestEveryCell = Every numbered cell holds one piece at most, and only FINISH is exempt. Look for a condition that lets this cell skip the collision test.
Advice-TwoCellsOneIndex = These are two different cells. Look for a term of the collision test that is too wide, or for one index given to both.
Advice-NumberTheCells = Give each of the 31 cells an index of its own, and compare those. Routes share only 25, the 30 after it, 35 and 40.
Advice-LeaveOutTheMover = Leave the moving piece out of the collision test.
Advice-OnlyTheLastCell = Test for a collision only on the cell where the move ends.
Advice-MendJump = In your table of moves, a { $die } from { $from } must lead to { $right }.
Advice-MendLink = In your table of next cells, or in the route's array, { $from } must be followed by { $right }.
Advice-MendArrow = The first step from { $blue } must lead to { $right }.
Advice-MendScore = In your table of scores, { $cell } must be worth { $right }.
Advice-CountToBlue = Counting START as 0, the blue cells are the 5th, 10th and 15th of the ring.
Advice-FinishIndex = Only a piece on FINISH may not be chosen: check the index that your test compares with.
Advice-OwnShortcut = Each blue cell has a shortcut of its own: 10 leads to 13, 20 to 22, and 30 to 28.
Advice-FortyComesFirst = Both 38 and 35 lead to 40, an ordinary cell, and FINISH comes after it. Check the length of each route, and `>` against `>=`.
Advice-MayFinish = A move that reaches or passes FINISH is legal. It ends there, and scores nothing.
Advice-CountTheTurn = Turning onto the shortcut is the first step of the move, so one step fewer remains.
Advice-CountTheSteps = A move makes exactly as many steps as the die shows: check where the loop over the steps begins and ends.
Advice-TenTurns = All ten dice are played, with indices 0 to 9: check where the search starts and stops, and the loop that reads them.
Advice-ReadTenDice = Check that the loop that reads the input fills all ten dice, at the indices that the search uses.
Advice-StartFromZero = The total starts at 0, and is printed as it is: check the first call of the search.
Advice-ScoreTheLanding = Add only the number of the cell on which the move ends.
Advice-Continue = Try all four pieces on each turn. To pass over one, use `continue`, not `return` or `break`.
Advice-RestorePosition = After the recursive call, set the piece back to the cell that it came from, its route too if you keep one.
Advice-MoveAndUndo = A move clears the old cell, marks the new one and sets the position. After the recursive call, undo all three.
Advice-PassTheTotal = Pass `total + points` to the recursive call, rather than adding to the total inside the loop.
Advice-SeeAllPieces = Compare the landing cell with all three other pieces: check the bounds of that loop.
Advice-KeepTheBest = Replace the answer only when a game's total is higher.
Advice-ReachTheEnd = Check that the dice are read, that the search is called, and that it can reach the tenth turn: a test that is the wrong way round refuses every move. Then check that it adds up points and raises the answer.
Advice-WiderType = Scores go up to 284, so keep them in an int.
Family-Named = named
Family-MissedCollision = missed collision
Family-FalseCollision = false collision
Family-WrongJump = wrong jump
Family-MistypedScore = mistyped score
Family-Narrowed = narrowed
Family-OtherRule = other rule
Family-WrongLink = wrong link
Family-WrongCell = wrong cell
Family-WrongStep = wrong step count
Family-WrongTurns = wrong turns or points
Family-WrongKey = wrong occupancy key
Family-Search = search mistake

## The board. Every Korean name of a cell ends in 칸 and of a route in 길, so that particles fit.

Cell-Start = START
Cell-Finish = FINISH
Cell-Numbered = { $number }
Cell-Blue = the blue { $number }
Cell-On = the { $number } on { $route }
Cell-Inner30 = the 30 after 25
Cell-ByRoute = { $cell } by { $route }
Way-Ring = the ring
Way-Shortcut = the shortcut from { $from }
Turn-Scores = turn { $turn }: piece { $piece } lands on { $at } and scores { $scored } instead of { $right }
Turn-GoesAstray = turn { $turn }: piece { $piece } should move { $die } from { $from } to { $right }, but the fault sends it to { $wrong }
Turn-Collides = turn { $turn }: piece { $piece } lands on { $at }, where piece { $with } already stands
Turn-BlockedYetChosen = turn { $turn }: piece { $piece } is chosen although piece { $by } blocks it on { $at }, which wastes the { $die }
Turn-FinishedYetChosen = turn { $turn }: piece { $piece } has already finished, yet it is chosen, which wastes the { $die }
Turn-FalselyBlocked = turn { $turn }: piece { $piece } may land on { $at }, but the fault refuses because piece { $by } stands on { $on }
Turn-Benched = turn { $turn }: piece { $piece } may land on { $at }, but the fault refuses because that piece never plays
Turn-Barred = turn { $turn }: piece { $piece } may move from { $from } to { $at }, but the fault refuses
Turn-Unplayed = turn { $turn }: the { $die } is not played
Turn-Displaced = turn { $turn }: piece { $piece } sets out from { $from }, though this game has left it on { $really }
Turn-NeverTried = turn { $turn }: piece { $piece } may move from { $from } to { $at }, but the search never tries that here
Turn-Needed = turn { $turn }: every best play moves from { $from } to { $at }
Board-Start = START
Board-Finish = FINISH
Board-Inner = { $number } in
Board-Stays = stays
Board-Turn = turn
Board-Die = die
Board-Piece = piece
Board-From = from
Board-To = to
Board-Points = points
Board-Total = total
Board-RightRules = Right rules: { $total }
Board-WithFault = With the fault: { $total }
Board-NoGame = With the fault: no complete game
Board-Scores = { $dice } scores { $total }
Board-Dice = Dice { $dice }
Board-Fault = Fault: { $mistake }.
Board-NotExposed = This input doesn't expose the fault: the score is the same.
Board-Legend = A move that begins on a blue cell, the 10, 20 or 30 of the ring, takes its shortcut. In the list of moves, "in" marks an inner cell whose number is on the ring too.
Board-ShownRight = Pieces A to D are shown after turn { $turn } of the right play.
Board-ShownFaulty = Pieces A to D are shown after turn { $turn } of the wrong play.
Board-Shown = Pieces are shown after turn { $turn }.
Board-GotIsRight = { $got } is right on this input. To try the others: yut check PROGRAM
Board-NoCandidate = No catalogued fault gives { $got } on this input.
Board-Candidates = Candidates only: { $count } { $count ->
        [one] fault
       *[other] faults
    } would give { $got } here, likeliest first.
Board-MoreCandidates = and { $count } more
Board-OneInputCannotTell = One input cannot tell the cause. To find and confirm it: yut check PROGRAM
Board-WithIllegal = With illegal moves: { $total }

## Reports

Headline-Inputs = { $inputs } { $inputs ->
        [one] input
       *[other] inputs
    }
Headline-Shortened = { $inputs } { $inputs ->
        [one] input
       *[other] inputs
    }, shortened
Headline-NotJudged = not judged
Headline-OnInput = { $what } on input { $nth }
Headline-Programs = { $programs } { $programs ->
        [one] program
       *[other] programs
    }
Headline-Peak = (peak { $measured })
Headline-WithAnswer = { $headline }; { $dice } scores { $expected }
Headline-WithOutput = { $headline }; { $dice } scores { $expected }, not "{ $output }"
Headline-Plain = { $what }
Told-Input = input
Told-Expected = expected
Told-Printed = printed
Told-Nothing = (nothing)
Told-SmallestForFault = the smallest input that shows this fault
Told-SmallestFailing = the smallest failing input
Told-Minimised = minimised
Told-PartlyMinimised = partly minimised
Told-AsGiven = as given
Told-ThreeAgree = three independent solvers agree
Told-TwoAgree = the other two solvers agree
Told-OtherVerdict = Expected { $expected }, but got { $got }.
Told-Cause = Cause: { $mistake }.
Told-PlainCause = Cause: { $label }.
Told-See = See { $turn }.
Told-Fix = Fix: { $advice }
Told-Confirmed = Evidence: predicted this program's output on { $confirmations } of { $confirmations } further inputs.
Told-NothingLeftToTry = Evidence: it predicts this output, and no further input shows it.
Told-RivalsRuledOut = Ruled out { $rivals } other { $rivals ->
        [one] explanation
       *[other] explanations
    }.
Told-ShownBy = { $exposing } of { $all } inputs show it.
Told-ShownByOnly = Only { $exposing } of { $all } inputs show it.
Told-Equivalent = No input can tell this cause from another: { $mistake }.
Told-SeeTheMove = See the move
Told-ABestPlay = A best play
Told-Retry = Retry
Told-Likely = Likely, but not confirmed: { $mistake }.
Told-Fits = It fits { $fits } of the { $wrong } wrong outputs seen.
Told-Near = Near, with { $fits } of the { $wrong } wrong outputs seen: { $mistake }.
Told-TooHigh = The score is too high. This play reaches it with { $moves } illegal { $moves ->
        [one] move
       *[other] moves
    }, though your program's own may differ:
Told-FarTooHigh = The score is too high, and no play reaches it with up to { $most } collisions, wasted dice, or moves that slip by a step or a turning. Look at how points and turns are counted.
Told-TooLow = The score is too low. See whether your program can make each of these moves:
Told-TooLowAnyWay = The score is too low, though there are several best plays with no move in common.
Told-Point = - { $turn }.
Told-ShownByAbout = About { $percent }% of inputs show it.
Told-NothingElse = It also fitted on { $controls } inputs chosen to show any other bug.
Told-Repair = Repair it
Sheet-Name = name
Sheet-Language = language
Sheet-Verdict = verdict
Sheet-Time = time
Sheet-Memory = memory
Sheet-FailingInput = failing input
Sheet-Cause = cause
Sheet-Count = count
Sheet-Executable = executable
Sheet-Command = command
Sheet-Seed = seed { $seed }
Sheet-AsExpected = { $met } of { $programs } { $programs ->
        [one] program
       *[other] programs
    } got the expected verdict.
Sheet-Interrupted = The run was interrupted.
Sheet-MoreAnnotations = { $programs } more programs failed
Page-Submissions = Submissions
Page-ByCause = Count by cause
Page-Details = Details
Page-OnTheBoard = On the board
Page-TheBoard = The board
Page-Stepper = Best plays; the arrow keys step through the turns
Page-Back = ← Back
Page-Next = Next →
Page-AtStart = At the start
Page-AfterTurn = After turn { $turn }
Class-Student = student
Class-Students = { $students } { $students ->
        [one] student
       *[other] students
    }
Class-Samples = samples
Class-CommonBugs = common bugs
Class-RareBugs = rare bugs
Class-Judged = Judged: { $file }
Class-Marks = Inputs passed: { $samples } of the samples, { $common } for common bugs, { $rare } for rare bugs.
Class-Others = Also judged: { $programs }
Class-Other = { $file } ({ $verdict }, { $cause })
Class-PassedOver = Passed over { $count } { $count ->
        [one] file
       *[other] files
    }: { $files }
Class-PassedOverHeading = Files passed over
Class-Source = Source: { $file }
Class-SourceIsCut = The rest is too long to show.
Class-Feedback = Dice yut: your result
Class-CheckedOn = Checked on { $date }.
Class-CheckedFrom = From { $paths }.
Listing-Fault = fault
Listing-Exposing = exposing inputs
Listing-Smallest = the smallest
Listing-Right = right
Listing-Faulty = faulty
Listing-Mistake = the mistake
Listing-Family = family
Listing-Exposed = exposed
Listing-Missed = missed
Listing-WouldPass = would pass
Listing-InFamily = Family: { $family }.
Listing-NeverShows = No input shows it: every answer stays right.
Listing-Example = On { $dice } the answer is { $right }, and the fault gives { $faulty }.
Listing-Audited = { $exposed } of { $faults } faults exposed by { $tests } distinct { $tests ->
        [one] test
       *[other] tests
    }.
Listing-AddCases = Add these cases:
Listing-Closes = at least { $faults } { $faults ->
        [one] fault
       *[other] faults
    }
Listing-ClosesNamed = at least { $faults } { $faults ->
        [one] fault
       *[other] faults
    }, with { $names }
Listing-MoreCases = With { $more } more, no fault is missed: --all lists them, and `yut export` writes a whole suite.
Listing-Exported = Wrote { $cases } { $cases ->
        [one] case
       *[other] cases
    } to { $folder }
Listing-RunWithOj = To run them, with a missing final newline allowed: oj test -N -d { $folder } -c ./a.out
Listing-Sampled = Figures marked ~ come from a sample, since a mistake of the search has no table.
Remark-Error = error: { $said }
Remark-Warning = warning: { $said }
Remark-PassedOver = passed over { $count } { $count ->
        [one] file
       *[other] files
    } that yut cannot judge: { $files }
Remark-PassedOverMore = passed over { $count } files that yut cannot judge: { $files }, ...
Remark-SandboxGaps = { $gaps }
Remark-KattisName = Kattis names a problem after its folder, and takes only a-z and 0-9: rename it
Remark-GoingOn = { $why }; going on
Remark-Starting = starting
Remark-Inputs = { $passed }/{ $inputs } inputs, { $rate }/s
Remark-Programs = { $judged }/{ $programs } programs
Remark-Faults = { $settled }/{ $faults } faults
Remark-Left = about { $time } left
Remark-LeftUnknown = time left unknown
Remark-TryQuick = This will take a while. --quick runs only 64 inputs, and still finds every named fault.
Remark-Compiling = compiling
Remark-Wrong = wrong on { $dice }: expected { $expected }, printed "{ $output }"
Remark-Failed = { $what } on { $dice }, where { $expected } is expected
Remark-LookingForCause = looking for the cause
Remark-Diagnosing = looking for the cause: { $runs } { $runs ->
        [one] input
       *[other] inputs
    } tried
Remark-Minimising = making the failing input smaller
Remark-CommonBugsRuledOut = The common bugs are ruled out, after { $passed } inputs. The rest look for rare ones; Ctrl-C stops here and keeps this result.
Remark-Watching = Waiting for the next save. Ctrl-C ends this.
Remark-Saved = Saved: checking again.
Remark-Paste = Paste the source, then press Enter and Ctrl-D.
Remark-PasteOnWindows = Paste the source, then press Enter, Ctrl-Z and Enter.
Remark-Probable = Probable cause: { $mistake }. Checking for a second bug.
Remark-Passed = checking: { $passed }/{ $inputs } inputs
Remark-Checking = checking the program as it is: { $passed }/{ $inputs } inputs
Remark-Trying = trying { $attempt }: { $done }/{ $edits } edits
Remark-Proving = checking an edited program: { $passed }/{ $inputs } inputs
Time-Milliseconds = { $amount } ms
Time-Seconds = { $amount } s
Time-Minutes = { $amount } min
Time-Hours = { $amount } h

## Errors

BadInput-Unreadable = { $path }: { $problem }
BadInput-Unwritable = cannot write { $path }: { $problem }
BadInput-OverInput = an output would overwrite { $path }, which is an input of this run: give it a file of its own
BadInput-OverOtherFile = an output would overwrite { $path }, which is not an earlier output of its kind: name another file
BadInput-TwoOutputs = one output would overwrite another in { $path }: give each a file of its own
BadInput-CaseFile = { $path }: { $problem }
BadInput-CaseLine = { $path }:{ $line }: { $problem }
BadInput-Dice = { $problem }
BadInput-InputLine = standard input, line { $line }: { $problem }
BadInput-InputUnreadable = standard input: { $problem }
BadInput-NoDice = no dice: give ten, as arguments or on standard input
BadInput-NotAProgram = { $path } is neither an executable nor a source file ({ $extensions }); run anything else with --cmd
BadInput-EmptyFolder = { $path } holds neither an executable nor a source file ({ $extensions })
BadInput-Document = { $path } is a document, neither an executable nor a source file: copy the code into a file with its language's extension ({ $extensions }), and check that
BadInput-Notebook = { $path } is a notebook: save its code as a .py file (File > Download or Export in Jupyter and Colab), and check that
BadInput-Archive = { $path } is an archive, and only a zip can be read as it is: unpack it, and check the folder
BadInput-BadArchive = { $path }: { $problem }
BadInput-RosterIsWorkbook = { $path } is a workbook: save the roster as CSV
BadInput-EmptyRoster = { $path } lists no student: give each a line, with a name or an id
BadInput-LanguageFile = { $path }:{ $line }: { $problem }
BadInput-WatchesZip = --watch cannot follow what is in { $path }: unpack it, and watch the folder
BadInput-NeedsProgram = { $flag } needs a program
BadInput-StateFollowsOne = --state follows one program, but { $programs } were given
BadInput-NoVerdictFolder = --expect folder: { $name } is in no folder named for a verdict, such as accepted or wrong_answer
BadInput-Expectation = a verdict is one of AC, WA, TLE, MLE, OLE, RE, CE, IE; or say folder
BadInput-Seconds = give a number of seconds from 0.001 to 10000000, such as 2 or 0.5
BadInput-Range = give a whole number from { $least } to { $most }
BadInput-Shard = a shard is I/N, with I from 1 to N and N at most { $most }, such as 2/8
BadInput-UnknownFault = there is no fault "{ $name }"; the nearest are { $nearest } (`yut faults --all` lists them)
BadInput-TableOnTerminal = the table is 19.5 MB of binary data: send it to a file or a pipe
BadInput-NotAFolder = { $path } is not a folder
BadInput-ExportExists = { $path } exists, so nothing was written: choose another folder, or pass --force to replace { $files } { $files ->
        [one] file
       *[other] files
    }
BadInput-NotAState = { $path }: this is not a whole state file
BadInput-NewerState = { $path }: its format version is { $version }, and this yut reads { $known }: upgrade yut
BadInput-DamagedState = { $path }: the state is damaged ({ $detail })
BadInput-StateOfOtherProgram = { $path } was made for another program, or another version of it ({ $program }); name a new file to start again
BadInput-StateOfOtherShard = { $path } was made for shard { $its }, not { $given }; name a new file to start again
BadInput-StateOfOtherLimits = { $path } was made for another --time-limit or --memory-limit; name a new file to start again
BadInput-ShardsDiffer = { $first } and { $second } don't match: { $why }
BadInput-ShardsOverlap = { $first } and { $second } overlap: both are shard { $shard }
BadInput-ShardsMissing = { $count } { $count ->
        [one] shard
       *[other] shards
    } missing: { $shards }
BadInput-ShardUnfinished = { $path } is unfinished, at { $passed } of { $inputs } { $inputs ->
        [one] input
       *[other] inputs
    }: resume it
BadInput-DoNotCombine = { $first } and { $second } do not combine: a set holds any named faults, but only one other
BadInput-NoTable = { $faults } depends on the order of the search, so it has no table: use `yut solve --fault`
BadInput-NothingPasted = standard input holds no source
BadInput-NothingToWatch = --watch needs a file, and cannot watch standard input
BadInput-WhichLanguage = the language of this source is not plain: name it with --language ({ $names })
BadInput-UnknownLanguage = the languages are { $names }
BadInput-NotEditable = { $path } cannot be repaired: yut fix takes one source file in C, C++, Java or Python
BadInput-TooLongToEdit = { $path } is over { $kib } KiB, the most that yut fix reads
Mismatch-Programs = they were made for different programs
Mismatch-Limits = they were made under different limits
Mismatch-ShardCounts = they split the inputs into different numbers of shards
Mismatch-Orders = they order the inputs differently, as two releases of yut may
CaseProblem-DiceCount = found { $count } dice, but an input has ten
CaseProblem-DiceFace = die { $position } is "{ $text }", but a die is 1 to 5
CaseProblem-NotText = this is not a text file
CaseProblem-LineTooLong = the line is longer than the limit of { $mib } MiB: put each case on a line of its own
CaseProblem-NotWhole = the answer "{ $text }" is not a whole number
CaseProblem-Stray = { $number } is neither ten dice nor the answer to a case above it
CaseProblem-Unpaired = { $answers } answers follow { $cases } { $cases ->
        [one] case
       *[other] cases
    }, so it is unclear which belongs to which: put each answer on its case's line
CaseProblem-WrongAnswer = the stated answer { $stated } is wrong: { $dice } scores { $right }. If that number is no answer, make it a comment with #
CaseProblem-NoCase = no case is in this file: each is a line of ten dice
CaseProblem-AllCommented = every case in this file is commented out ({ $cases } of them, from this line on): remove the # or // before those that should run
CaseProblem-NoInFile = no .in file is in this folder
CaseProblem-ManyInOne = an .in file holds one case, but this holds { $cases }
CaseProblem-NotOneAnswer = an answer file holds one whole number
FileProblem-NotFound = No such file or folder
FileProblem-Denied = Permission denied
FileProblem-IsFolder = this is a folder, not a file
FileProblem-NoFolder = its folder does not exist
FileProblem-Full = the disk is full
FileProblem-NotRunnable = it is not a program that this system can run
FileProblem-TooLarge = the file is larger than the limit of { $mib } MiB
FileProblem-Other = { $said }
Unable-CannotRun = cannot run it: { $problem }
Unable-CannotBuild = cannot build it: { $problem }
Unable-UnreadableSource = cannot read the file: { $problem }
Unable-NoTool = no working { $name } is on the PATH: install { $install }
Unable-BrokenTool = even a trivial { $language } program fails here: install { $install } in full
Unable-BrokenToolOrSandbox = even a trivial { $language } program fails here: install { $install } in full, or try --no-sandbox on code that you trust
Unable-MissingDll = it needs a DLL that Windows cannot find: give yut the source, or link with -static
Unable-NoSandbox = --require-sandbox: { $gaps }
Unable-SolversDisagree = the built-in solvers disagree on { $dice }: { $answers }
Unable-NoVerdictIsSafe = the built-in solvers disagree, so no verdict is safe
Unable-Interrupted = interrupted after { $passed } of { $planned } { $planned ->
        [one] input
       *[other] inputs
    }, with no failure so far
Unable-NotReached = interrupted before it was judged
Unable-NothingHandedIn = Nothing was handed in.
Unable-NoProgram = No program was found in what was handed in: { $files }
Unable-BudgetTooSmall = the budget ran out before any input was answered: raise --budget
Unable-StateUnchecked = it was stopped before the saved state could be checked against the program; the state is kept
Unable-BatchFails = it answers each of { $lines } lines alone but not as a batch, so leave out --batch: it { $what }
Unable-BatchDiffers = it is right on { $dice } alone, but around input { $nth } of a batch it printed "{ $output }": reset all state between lines, or leave out --batch
Unable-BatchEnds = it ended after answering { $answered } of { $lines } lines: with --batch a program must answer every line until its input ends
Unable-Save = cannot write { $path }: { $problem }
Unable-Record = { $path }: cannot record { $dice }: { $problem }
Unable-RecordInDamaged = cannot record { $dice }: { $cause }
Unable-Output = cannot write the output: { $problem }
Unable-Signals = cannot listen for Ctrl-C: { $problem }
Gap-Landlock = this kernel lacks Landlock (Linux 5.13), so programs can read and write your files
Gap-NewerLandlock = this kernel lacks Landlock 3 (Linux 6.2), so programs can empty files that they can read
Gap-Seccomp = this kernel lacks seccomp, so programs can use the network, start processes and change files' metadata
Gap-Portable = the portable runner limits time and output only: programs are not confined
Gap-Windows = on Windows, time, memory and output are limited, but programs are not confined: they can use your files and the network
Gap-MacOs = on macOS, time, memory and output are limited, but programs are not confined: they can use your files and the network
PassedOver-Unknown = { $path }
PassedOver-Link = { $path } (a link or a special file)
PassedOver-Unreadable = { $path } ({ $problem })
PassedOver-OnlyByStudent = { $path } (--by-student would look inside it)
PassedOver-OtherArchive = { $path } (an archive, but no zip: unpack it)
PassedOver-LeadsOut = { $path } (its name in the zip, { $name }, leads outside it)
PassedOver-Unopened = { $path } ({ $problem })
ArchiveProblem-Damaged = the zip is damaged, or is no zip
ArchiveProblem-Password = the zip has a password
ArchiveProblem-Method = the zip is packed by a method that yut cannot read; unpack it first
ArchiveProblem-TooLarge = the zip goes past the limit of { $mib } MiB for all that is unpacked
ArchiveProblem-TooMany = the zip goes past the limit of { $entries } entries in all
ArchiveProblem-TooDeep = zips are nested past the limit of { $levels } levels
ArchiveProblem-File = { $problem }
LanguageProblem-Syntax = { $said }
LanguageProblem-Empty = this language needs a value for { $key }
LanguageProblem-NoSuch = no language before this one is called { $name }
LanguageProblem-Placeholder = { $name } stands for nothing; a command may use { $known }
Usage-Unknown = unexpected argument '{ $word }' found
Usage-Missing = these required arguments were not provided: { $arguments }
Usage-Conflict = the argument '{ $argument }' cannot be used with '{ $others }'
Usage-Repeated = the argument '{ $argument }' cannot be used more than once
Usage-NoValue = '{ $argument }' needs a value
Usage-BadValue = invalid value '{ $value }' for '{ $argument }'
Usage-BadValueBecause = invalid value '{ $value }' for '{ $argument }': { $why }
Usage-BadChoice = invalid value '{ $value }' for '{ $argument }': choose from { $choices }
Usage-Other = the arguments cannot be read
Usage-Similar = Did you mean '{ $suggestion }'?
Usage-TryHelp = For more information, try '--help'.

## Help. `help-COMMAND` describes a subcommand, and `help-COMMAND-ID` one of its arguments.

help-heading-usage = Usage
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-inputs = Inputs
help-heading-limits = Limits
help-heading-class = A class
help-heading-exhaustive = Exhaustive runs
help-heading-reports = Reports
help-heading-examples = Examples
help-statuses = Exit status: 0 all agreed, 1 a finding, 2 bad arguments or input, 3 unable to judge, 130 interrupted.
help-yut = Finds the bug in a solution of dice yut (Baekjoon 17825), minimises it and names it.
help-any-lang = The language to speak: en or ko [default: YUT_LANG, then the system's locale]
help-any-debug = Log each step to standard error, for a bug report
help-any-help = Print help
help-any-version = Print version
help-any-junit = Also write a JUnit report
help-any-html = Also write a page that steps through each failure on the board
help-any-format = What goes to standard output: text, json or csv [default: text]
help-any-dice = Ten dice, each 1 to 5
help-any-fault = Play with this fault; repeat it to combine faults (see `yut faults`)
help-help = Print this message, or the help of a subcommand
help-check = Judge programs, minimise each failure and name its cause. With no program, run the three built-in solvers against each other
help-check-programs = A source file, an executable, a document with code in it, a folder or zip of them, or - for source on standard input
help-check-commands = A command line of your own, as a program; it is not sandboxed (repeatable)
help-check-builtins = Also run the three solvers on every input
help-any-pypy = Run Python with PyPy
help-check-batch = The program answers line after line in one process, which is far quicker than a process for each input
help-check-expect = Exit 0 only if every program gets this verdict; `folder` takes it from each one's folder name
help-any-jobs = How many programs run at once [default: all cores]
help-check-random = How many random inputs follow the others [default: 100, or none with --quick]
help-any-seed = The seed of the random inputs [default: a fresh one]
help-check-cases = A case file of yours, or a folder of .in files (repeatable)
help-check-input = Run just this input, such as '1 2 3 4 1 2 3 4 1 2'
help-check-regressions = Replay this file's cases first, and add each new failure to it
help-check-quick = Run only the 64 inputs that expose the likeliest bugs
help-check-budget = Stop each program after this long
help-any-time_limit = CPU time for one input, before a language's allowance [default: 2]
help-check-memory_limit = Memory for one input, before a language's allowance [default: 512, or none for --cmd]
help-check-shrink_time = How long to spend minimising one failure [default: 10]
help-any-no_sandbox = Compile and run programs with all your rights
help-any-require_sandbox = Refuse to run where part of the sandbox is missing
help-check-exhaustive = Check all 9,765,625 inputs
help-check-shard = Run only part I of N, counted from 1
help-check-state = Save progress here, and resume from it
help-check-language = The language of pasted source, or of a file with another extension: c, cpp, java, python, pypy, rust, javascript, kotlin, go or csharp
help-check-languages = A TOML file of more languages, in the format of the built-in ones
help-check-by_student = One row for each student, with marks: from a folder each, or from the file names of Moodle, Canvas or Google Classroom
help-check-roster = A CSV or text file of the whole class, to add those who handed in nothing
help-check-feedback = Write a page for each student into this folder
help-check-watch = Check again on every save, starting with the input that failed last
help-check-fresh = Start a process for every input, even where a warm one could serve (Java)
help-solve = Print the best score for ten dice. Without dice, answer each line of standard input
help-solve-solver = The solver to ask: graph-walk, four-routes or brute
help-table = Write all 9,765,625 answers to a file or a pipe, as little-endian u16s in lexicographic order
help-explain = Draw the board and a best play, and show where a fault departs from it
help-explain-fault = Set the best play under this fault beside the right one
help-explain-got = List the faults that would give this score
help-explain-svg = Also draw it as a picture
help-faults = List the faults that yut can name, or tell of one in full
help-faults-name = The fault to tell of
help-faults-all = Add the thousands of generated faults
help-faults-format = How to print them: text or json [default: text]
help-audit = Say which faults a set of tests would let through
help-audit-paths = Case files, or folders of .in files
help-audit-all = List every missed fault, and every input needed to close the gap
help-audit-format = How to print the result: text or json [default: text]
help-export = Write the known and targeted cases as test data
help-export-folder = The folder to write in; it is made if need be
help-export-format = oj: NAME.in and NAME.out, for online-judge-tools and most judges. kattis: a problem package, for DOMjudge or Kattis
help-export-force = Replace files that are already there
help-merge = Give one verdict from the shards of an exhaustive run
help-merge-states = The --state file of every shard
help-completions = Print a completion script for a shell
help-completions-shell = The shell to complete in: bash, elvish, fish, powershell or zsh
help-regenerate = Rebuild the targeted suite and the census of faults
help-regenerate-root = The root of a checkout
help-fix = Search for a small edit that makes a program right, and print it as a diff
help-fix-file = A source in C, C++, Java or Python. It is never changed
help-fix-output = Also write a repaired copy, in the same encoding and line endings
help-fix-language = The language of a file with another extension: c, cpp, java, python or pypy
help-fix-memory_limit = Memory for one input, before a language's allowance [default: 512]
help-fix-budget = Stop after this long in all [default: 120 for trying edits, and no limit on the checks]

## The moves that a narrowed fault is made on

When-Exact = that reaches FINISH with its last step
When-Overshoot = that reaches FINISH with steps to spare
When-FromRing = from START or the ring
When-FromShortcut = from inside the ring
When-FromBlue = from a blue cell
When-NotFromBlue = from a cell that is not blue
When-From = from { $cell }
When-FirstTurn = of the first turn
When-LastTurn = of the last turn
When-Die = of { $die }

Look-Here = Look here: { $look }.
Look-Score = this makes { $cell } worth { $found }, not { $right }
Look-Link = { $from } should lead to { $to }, which is { $index } in your numbering
Look-Jump = a { $die } from { $from } should lead to { $to }, which is { $index } in your numbering
Look-Unset = `{ $entry }` should be { $right }, and nothing here sets it to that
Look-OnRoute = this entry is { $found }, where the board has { $right }
Look-LeftOut = the board has { $right } before this entry
Look-NeverSkips = a piece is chosen here, and one on FINISH must be refused before it moves
Look-FinishTest = this test should refuse a piece on FINISH, and no other
Look-FourPieces = this loop should go through all four pieces
Look-CollisionTest = this is part of the test for a cell that is taken
Look-EndsTheLoop = this leaves the loop, so the pieces after this one are never tried
Look-Steps = the steps of a move are counted here
Look-BlueTest = this seems to decide which moves take a shortcut
Look-TenTurns = the ten turns are counted here
Look-FirstCall = the search should start at the first die, with a total of 0
Look-ReadsDice = the ten dice are read here
Look-KeepsBest = the best total is kept here
Look-SameBothTimes = `{ $target }` is set in the same way before the recursive call and after it
Look-UndoBelongsAfter = `{ $target }` should be put back after this call
Look-UndoBelongsBeside = the other changes are undone here, and `{ $target }` is not
Look-MarksTaken = the cell that a piece lands on should be marked as taken here
Look-Turning = a move seems to turn onto a shortcut here, which counts as one step
Look-NoShortcut = { $from } has no shortcut, and other such cells have { $none } here
Look-NeverUndone = this change is never undone
Look-ChangeBelongsBefore = `{ $target }` should be changed before this call
Look-NeverDone = this undoes a change that is never made

Changed-Replaced = write `{ $new }` for `{ $old }`
Changed-Added = add `{ $code }`
Changed-Removed = remove `{ $code }`
Changed-Both = { $first } and { $second }

Reason-Fault = as it stands { $mistake }
Reason-Table = { $look }
Reason-Plain = the judge refuses a program with this problem: { $label }
Reason-Printed = as it stands the program prints { $output } for { $dice }, where { $expected } is right
Reason-Failed = as it stands the program fails on { $dice } ({ $what })

Attempt-Tables = entries that differ from the board
Attempt-Suggested = what the cause suggests
Attempt-Slips = constants, comparisons and jumps
Attempt-Statements = missing statements
Attempt-Conditions = conditions and needless statements
Attempt-MixUps = mixed-up names and numbers
Attempt-Slow = edits that ran slowly, with more time

Tried-Edits = { $attempt } ({ $edits })

Mended-Because = Line { $line }: { $changed }, because { $reason }.
Mended-Proved = The repaired program passes all { $inputs } inputs of the default check.
Mended-HowToApply = Your file is unchanged. --output FILE writes a repaired copy.
Mended-Written = Your file is unchanged. The repaired copy is { $path }.
Mended-NeedsNone = Nothing to repair: the program passes all { $inputs } inputs of the default check.
Mended-NotFound = No repair was found. These edits were tried: { $tried }.
Mended-NothingTried = No repair was found, and no edit was tried.
Mended-SearchCutShort = The search was stopped before its end. A larger --budget lets it go on.
Mended-CheckCutShort = The check was stopped before any input failed, so no edit was tried.
Mended-MustCompile = No edit was tried: the program must compile first.

## The web page

Unable-NotInBrowser = This code uses something that the browser lacks, so it was not judged. Use the tab "Run it yourself", or the yut command.
Note-OtherCompiler = This page compiles with clang, and the judge with GCC. If your own compiler takes this code, use the tab "Run it yourself".
Summary-OverTimeInBrowser = had not finished after { $limit } in this browser
Web-NoCode = Paste your code first, or try the example.
Web-WhichLanguage = The language of this code is not plain. Choose it above.
Web-ByHand = { $language } cannot run in a browser. The tab "Run it yourself" finds the cause from a few outputs of your program.
Web-CommonBugsRuledOut = The common bugs are ruled out, after { $passed } inputs. The rest look for rare ones; Stop keeps this result.
Web-NotANumber = Type the score that was printed, in digits alone.
Web-Candidates = Catalogued mistakes that give { $got } on this input: { $count }. The likeliest come first.
Web-GotIsRight = { $got } is right on this input.
Web-OneInputCannotTell = One input cannot tell the cause. The other two tabs can.
Asked-Right = ✓ right
Asked-Wrong = ✗ the answer is { $expected }
Asked-Doubted = ? the answer is { $expected }; check this one
Asked-RightSoFar = Right on { $replies } so far, which rules out { $ruled_out } of the { $all } common bugs.
Asked-NoCommonBug = None of the { $all } common bugs is in this program. A rare one may be: the next inputs look for those.
Asked-Guess = Only a guess so far: { $mistake }.
Asked-KeepGoing = The next inputs put it to the test.
Asked-Grounds = It predicts every output that you gave: { $replies } in all, { $wrong } of them wrong.
Asked-Rivals = Other explanations that fit too: { $rivals }.
Asked-NoProof = So few inputs cannot rule out a rarer form of it, or a second bug. Mend it, and start again.
Asked-NothingFits = The program is wrong, but no catalogued mistake fits all of these outputs.
Asked-MayBeMistyped = All but the output for { $dice } would fit. Run that input again, and correct it if it was mistyped.
Asked-Counterexample = On { $dice } the answer is { $expected }, and the program printed { $printed }.

label-title = Find the bug in your dice yut
label-lead = For Baekjoon 17825: a failing input, its cause and the line.
label-other-language = 한국어
label-check = Check my code
label-interview = Run it yourself (Java…)
label-try = Try an input
label-language = Language
label-any-language = Detect
label-open = Open a file
label-example = Try an example
label-paste-here = Paste your code here, or drop a file.
label-your-code = Your code
label-run = Check
label-stop = Stop
label-keys = or Ctrl+Enter
label-starting = starting
label-compiling = compiling
label-downloading = downloading this language's tools, once:
label-stopped = Stopped before any input ran.
label-too-large = That file is over 1 MiB, the most that this page opens.
label-not-the-judge = Time and memory here are not the judge's. C and C++ run as 32-bit WebAssembly, where a bad index may go unnoticed.
label-how-to-interview = For Java or any other language. Run your program on each input in your IDE, and type what it printed. The next inputs depend on your answers, and you can correct one at any time.
label-copy = Copy
label-copied = Copied
label-printed = printed
label-go-on = Next
label-restart = Start again
label-dice = Ten dice
label-got = Your output, if any
label-show = Show
label-broken = Something went wrong in this page, not in your code. Check your connection, and try again.
label-privacy = Your code never leaves this browser.
