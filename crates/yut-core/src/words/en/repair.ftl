
Changed-Replaced = write `{ $new }` for `{ $old }`
Changed-Added = add `{ $code }`
Changed-Removed = remove `{ $code }`
Changed-Both = { $first } and { $second }

Reason-Fault = as it stands { $mistake }
Reason-Plain = the judge refuses a program with this problem: { $label }
Reason-Printed = as it stands the program prints { $output } for { $dice }, where { $expected } is right
Reason-Failed = as it stands the program fails on { $dice } ({ $what })



Fixed-Because = Line { $line }: { $changed }, because { $reason }.
Fixed-Proved = The repaired program passes all { $inputs } inputs of the proof: the default check, and the highest scores.
Fixed-HowToApply = Your file is unchanged. --output FILE writes a repaired copy.
Fixed-Written = Your file is unchanged. The repaired copy is { $path }.
Fixed-NeedsNone = Nothing to repair: the program passes all { $inputs } inputs that a repair must pass.
Fixed-NotFound = No whole repair was found, among { $edits } { $edits ->
        [one] edit
       *[other] edits
    }.
Fixed-NothingTried = No repair was found, and no edit was tried.
Fixed-SearchCutShort = The search was stopped before its end. A larger --budget lets it go on.
Fixed-CheckCutShort = The check was stopped before any input failed, so no edit was tried.
Fixed-MustCompile = No edit was tried: the program must compile first.
Fixed-InPart = Each of these edits mends one bug, but the program is still wrong with them:
Witness-Mends = Try this: { $changed }. A copy with that edit plays rightly in the { $drills } test { $drills ->
        [one] game
       *[other] games
    } that this bug spoils.
Witness-MendsInput = Try this: { $changed }. A copy with that edit answers the input below rightly.
Witness-Settles = Try this: { $changed }. A copy with that edit no longer depends on what the memory held.
Witness-Refuses = This test refuses a legal move in { $drills } test { $drills ->
        [one] game
       *[other] games
    }.
Witness-LetsThrough = This test refuses other collisions, but let the piece through in { $drills } test { $drills ->
        [one] game
       *[other] games
    }.
Witness-NeverRefused = The piece is chosen here. In { $drills } test { $drills ->
        [one] game
       *[other] games
    } it should have been refused, and no test did.
Witness-Printed = This printed, and it is not the answer.
Witness-FoundNoInput = This read found no input left.
Witness-Outside = The compiler's check caught it here.
Witness-Fails = The program fails on this line.
Witness-WasRunning = This loop was still running.
Witness-CallsItself = The calls of this function pile up.
Changed-KeyForEachCell = add `{ $function }`, which gives a cell the same key by every route, and refuse a move by comparing those
Fixed-Unproved = Not proved yet, but with these edits no single test game goes wrong:
Fixed-ProofCutShort = The proof was stopped after { $passed } of { $inputs } inputs, all of them right, so this repair is not proved.
Fixed-PageRanOutOfTime = The search ran out of time before its end.
Changed-AddedBefore = add `{ $code }` before this line
Changed-AddedAfter = add `{ $code }` after this line
Fixed-Edit = Line { $line }: { $changed }.
Fixed-StillUndefined = It passes, but a run with the compiler's checks found more. { $mishap }
Fixed-BeingProved = Not proved yet: no test game goes wrong with it, and the whole check is still running.
