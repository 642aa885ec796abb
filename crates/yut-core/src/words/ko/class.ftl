Class-Student = 학생
Class-Students = 학생 { $students }명
Class-Samples = 예제
Class-CommonBugs = 흔한 실수
Class-RareBugs = 드문 실수
Class-Judged = 채점한 파일: { $file }
Class-Marks = 통과한 입력: 예제 { $samples }, 흔한 실수를 찾는 입력 { $common }, 드문 실수를 찾는 입력 { $rare }
Class-Others = 함께 채점한 파일: { $programs }
Class-Other = { $file }({ $verdict }, { $cause })
Class-PassedOver = 건너뛴 파일 { $count }개: { $files }
Class-PassedOverHeading = 건너뛴 파일
Class-Source = 소스 코드: { $file }
Class-SourceIsCut = 너무 길어서 뒷부분은 생략했습니다.
Class-Feedback = 주사위 윷놀이 채점 결과
Class-CheckedOn = 채점 일시: { $date }.
Class-CheckedFrom = 채점 대상: { $paths }
Class-RosterTitle = 명단의 { $line }번째 줄은 학생이 아니라 제목으로 보고 건너뛰었습니다: { $text }
Class-PagesKept = { $path }: 이번에는 채점을 끝내지 못해 이전에 만든 페이지 { $pages }개를 그대로 두었습니다

PassedOver-Unknown = { $path }
PassedOver-Link = { $path }(링크나 특수 파일)
PassedOver-Unreadable = { $path }({ $problem })
PassedOver-OnlyByStudent = { $path }(--by-student를 쓰면 내용을 채점합니다)
PassedOver-Descriptor = { $path }(Java 모듈이나 패키지의 선언 파일)
PassedOver-OtherArchive = { $path }(zip이 아닌 압축 파일이라 직접 풀어야 합니다)
PassedOver-LeadsOut = { $path }(zip 바깥을 가리키는 이름: { $name })
PassedOver-Unopened = { $path }({ $problem })

ArchiveProblem-Damaged = zip 파일이 아니거나 손상되었습니다
ArchiveProblem-Password = zip 파일에 암호가 걸려 있습니다
ArchiveProblem-Method = 지원하지 않는 방식으로 압축된 zip 파일입니다. 먼저 압축을 풀어 주세요
ArchiveProblem-RepeatedName = zip 안에 이름이 같은 항목이 둘 있습니다. 둘 다 남기는 프로그램으로 먼저 압축을 풀어 주세요
ArchiveProblem-TooLarge = 압축을 푼 전체 크기가 { $mib } MiB 제한을 넘습니다
ArchiveProblem-TooMany = zip 안의 항목이 전체 { $entries }개 제한을 넘습니다
ArchiveProblem-TooDeep = zip이 { $levels }겹 제한보다 깊이 겹쳐 있습니다
ArchiveProblem-File = { $problem }

RosterProblem-RoundedId = 스프레드시트가 학번을 반올림했습니다({ $id }). 원본 명단에서 학번 열의 서식을 소수점 없는 숫자로 바꾼 뒤 CSV로 다시 저장해 주세요
RosterProblem-RepeatedId = { $other }번째 줄에 같은 학번({ $id })이 다른 이름으로 적혀 있습니다. 둘 중 하나를 고쳐 주세요
RosterProblem-OpenQuote = 큰따옴표가 닫히지 않아 그 아래 줄을 읽을 수 없습니다

LanguageProblem-Syntax = 언어 파일을 읽을 수 없습니다({ $said })
LanguageProblem-Empty = 이 언어에는 { $key } 값이 있어야 합니다
LanguageProblem-NoFamily = 이 파일에는 family.{ $name } 표가 없습니다
LanguageProblem-NoSuch = 앞서 정의된 언어 가운데 { $name } 언어가 없습니다
LanguageProblem-Placeholder = 알 수 없는 자리 표시자입니다: { $name }. 쓸 수 있는 것: { $known }

ClassNote-BestCounts = 프로그램 { $programs }개 가운데 결과가 가장 좋은 것을 성적에 반영합니다.
ClassNote-KeptApart = 이름이 비슷한 파일들이 한 학생의 것인지 알 수 없어 { $rows }개 행으로 나누었습니다. 누구의 것인지 직접 확인해 주세요.
ClassNote-MayBeOnRoster = 이름과 학번만으로는 누구인지 확실하지 않습니다. 명단의 { $lines }번째 줄과 직접 대조해 주세요.
ClassNote-MayHaveHandedIn = 주인이 불분명한 제출물 가운데 이 학생의 것이 있을 수 있습니다. 직접 확인해 주세요.
ClassNote-NotOnRoster = 명단에서 이 이름이나 학번을 찾지 못했습니다.
ClassNote-Namesakes = { $name } 학생이 명단에는 { $listed }명, 제출물에는 { $found }명 있습니다. 누구의 것인지 직접 확인해 주세요.
