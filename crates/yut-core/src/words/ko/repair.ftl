
Changed-Replaced = `{ $old }` 대신 `{ $new }` 사용
Changed-Added = `{ $code }` 추가
Changed-Removed = `{ $code }` 삭제
Changed-Both = { $first }, { $second }

Reason-Fault = 원래 코드에서는 { $mistake }
Reason-Plain = 채점에서 문제가 됩니다({ $label })
Reason-Printed = 원래 코드는 입력 { $dice }에서 틀립니다(정답 { $expected }, 출력 { $output })
Reason-Failed = 원래 코드는 입력 { $dice }에서 실패합니다({ $what })



Fixed-Because = { $line }번 줄: { $changed }. { $reason }.
Fixed-Proved = 고친 코드는 기본 검사와 최고점 입력을 합한 { $inputs }개를 모두 통과합니다.
Fixed-HowToApply = 원본 파일은 그대로입니다. --output FILE을 붙이면 고친 사본을 저장합니다.
Fixed-Written = 원본 파일은 그대로입니다. 고친 사본: { $path }
Fixed-NeedsNone = 고칠 곳이 없습니다. 수정본이 통과해야 하는 입력 { $inputs }개를 모두 통과합니다.
Fixed-NotFound = 수정안 { $edits }가지를 시도했지만 모두 통과하는 것은 찾지 못했습니다.
Fixed-NothingTried = 수정안을 하나도 시도하지 못했습니다.
Fixed-SearchCutShort = 탐색을 끝까지 하지 못했습니다. --budget을 늘리면 더 찾아봅니다.
Fixed-CheckCutShort = 반례를 찾기 전에 검사가 중단되어 수정안을 시도하지 않았습니다.
Fixed-MustCompile = 컴파일이 되어야 수정안을 찾을 수 있습니다.
Fixed-InPart = 다음 수정은 각각 버그 하나씩을 고치지만, 모두 적용해도 틀린 곳이 남습니다.
Witness-Mends = 이렇게 고쳐 보세요: { $changed }. 이 실수 때문에 틀리던 시험 게임 { $drills }판을, 그렇게 고친 사본은 맞게 둡니다.
Witness-MendsInput = 이렇게 고쳐 보세요: { $changed }. 그렇게 고친 사본은 아래 반례에서 정답을 냅니다.
Witness-Settles = 이렇게 고쳐 보세요: { $changed }. 그렇게 고친 사본은 메모리에 남은 값에 영향을 받지 않습니다.
Witness-Refuses = 시험 게임 { $drills }판에서 이 조건이 올바른 이동을 막았습니다.
Witness-LetsThrough = 이 조건은 다른 충돌은 막지만, 시험 게임 { $drills }판에서는 말이 겹치는데도 통과시켰습니다.
Witness-NeverRefused = 여기서 말을 고릅니다. 시험 게임 { $drills }판에서 고르면 안 되는 말이었는데 어떤 조건도 걸러 내지 않았습니다.
Witness-Printed = 답이 아닌 것을 출력한 문장입니다.
Witness-FoundNoInput = 여기서 읽을 때 남은 입력이 없었습니다.
Witness-Outside = 컴파일러의 검사에 걸린 줄입니다.
Witness-Fails = 이 줄에서 오류가 납니다.
Witness-WasRunning = 끝까지 돌고 있던 반복문입니다.
Witness-CallsItself = 이 함수의 호출이 끝없이 쌓입니다.
Changed-KeyForEachCell = 어느 경로로 와도 같은 칸이면 같은 값을 주는 `{ $function }` 함수를 만들고, 그 값으로 충돌 검사
Fixed-Unproved = 아직 끝까지 검증하지는 않았지만, 다음과 같이 고치면 시험 게임 하나하나는 모두 맞습니다.
Fixed-ProofCutShort = 입력 { $inputs }개 중 { $passed }개를 통과한 뒤 검증이 중단되어, 이 수정안은 아직 확인되지 않았습니다.
Fixed-PageRanOutOfTime = 시간이 다 되어 탐색을 끝까지 하지 못했습니다.
Changed-AddedBefore = 이 줄 앞에 `{ $code }` 추가
Changed-AddedAfter = 이 줄 뒤에 `{ $code }` 추가
Fixed-Edit = { $line }번 줄: { $changed }.
Fixed-StillUndefined = 통과는 하지만, 컴파일러의 검사를 켜고 실행하니 문제가 더 나왔습니다. { $mishap }
Fixed-BeingProved = 아직 검증 전입니다. 시험 게임은 모두 맞았고, 전체 검사를 진행하고 있습니다.
