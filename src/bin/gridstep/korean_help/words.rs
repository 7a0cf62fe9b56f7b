//! The Korean for each verb and each flag. A test finds any that is missing.

pub fn about(verb: &str) -> &'static str {
    match verb {
        "gridstep" => "코딩 테스트의 격자 문제를 인터넷 없이 채점하고, 왜 틀렸는지 알려 줍니다.",
        "solve" => "입력의 답을 출력합니다",
        "judge" => "내 풀이를 채점합니다. 반례를 찾아 작게 줄이고 어떤 실수인지 알려 줍니다",
        "grade" => "폴더에 든 풀이를 모두 같은 테스트로 채점하고, 많이 한 실수를 집계합니다",
        "replay" => "입력이 풀리는 과정을 한 장면씩 보여 주거나 웹 페이지, 그림으로 저장합니다",
        "validate" => "입력이 공식 제한과 공백 형식을 지키는지, 답이 있는지 엄격하게 검사합니다",
        "generate" => "올바른 입력을 하나 만들어 출력합니다",
        "export" => "다른 채점 시스템에 올릴 테스트 패키지를 만듭니다",
        "list" => "gridstep이 아는 문제의 목록을 보여 줍니다",
        "show" => "문제의 규칙과 입력 형식, 제한을 보여 줍니다",
        "completions" => "셸의 자동 완성 스크립트를 출력합니다",
        "man" => "man 페이지(영어)를 roff 형식으로 출력합니다",
        "help" => "전체 도움말이나 명령 하나의 도움말을 보여 줍니다",
        _ => "",
    }
}

/// What stands between the flags and the examples.
pub fn closing(verb: &str) -> &'static str {
    match verb {
        "gridstep" => "종료 코드: 0은 성공, 1은 틀린 풀이나 검사에 실패한 입력, 2는 잘못된 입력이나 사용법입니다.",
        "grade" => "샌드박스가 아닙니다. 제출물은 내 권한으로 실행되므로 내 파일을 읽거나 지울 수도 있습니다.\n\n예:",
        "completions" => "예 (각 셸의 시작 파일에 넣을 한 줄):",
        _ => "예:",
    }
}

/// `{endings}` stands for the endings of source files.
pub fn flag(verb: &str, id: &str) -> &'static str {
    match (verb, id) {
        (_, "help") => "도움말을 보여 줍니다",
        (_, "version") => "버전을 보여 줍니다",
        (_, "lang") => "문제 설명, 오류, 채점 결과, 도움말에 쓸 언어 [기본값: 시스템 언어]",
        ("solve" | "replay", "problem") => {
            "gridstep이 직접 푸는 문제의 이름, 백준 번호, 또는 주소. 목록은 `gridstep list`에 있습니다"
        }
        ("judge", "problem") => {
            "swea-1249 같은 문제 이름, 백준 번호, 문제의 주소, 또는 NAME.grid 파일. 목록은 `gridstep list`에 있습니다. 풀이 파일이나 폴더의 이름에 문제가 적혀 있으면 생략해도 됩니다"
        }
        (_, "problem") => {
            "swea-1249 같은 문제 이름, 백준 번호, 문제의 주소, 또는 NAME.grid 파일. 목록은 `gridstep list`에 있습니다"
        }
        ("replay", "file") => "입력 파일 [기본값: 표준 입력. --mistake나 --situation을 쓰면 그것이 드러나는 작은 입력]",
        (_, "file") => "입력 파일 [기본값: 표준 입력]",
        ("solve", _) => of_solve(id),
        ("judge", _) => of_judge(id),
        ("grade", _) => of_grade(id),
        ("replay", _) => of_replay(id),
        ("generate", _) => of_generate(id),
        ("export", _) => of_export(id),
        ("list", "words") => "번호, 이름, 제목에 이 낱말이 모두 들어 있는 문제만 보여 줍니다",
        ("list", "site") => "이 사이트의 문제만 보여 줍니다",
        ("list", "kind") => {
            "이 유형의 문제만 보여 줍니다. search는 탐색, simulation은 시뮬레이션, choice는 완전탐색입니다"
        }
        ("show", "mistakes") => "문제 설명 대신, 채점기가 알아보는 실수의 목록을 보여 줍니다",
        ("completions", "shell") => "자동 완성을 쓸 셸",
        _ => "",
    }
}

fn of_solve(id: &str) -> &'static str {
    match id {
        "engine" => "전용 엔진(fast)이 있을 때, 그것과 규칙을 그대로 옮긴 풀이(reference) 중 어느 것을 쓸지",
        "threads" => "사용할 스레드의 최대 개수 [기본값: 코어 수]",
        "scalar" => "프로세서의 벡터 명령을 쓰지 않고 계산합니다",
        "explain" => "답을 출력한 뒤, 그 답이 어떻게 나오는지와 어느 규칙이 어디에서 쓰이는지 설명합니다",
        "json" => "답과 그 근거를 JSON으로 출력합니다",
        _ => "",
    }
}

fn of_judge(id: &str) -> &'static str {
    match id {
        "source" => "채점할 풀이: {endings} 파일",
        "command" => "그 밖의 프로그램과 인자. 셸을 거치지 않고 실행합니다",
        "language" => "풀이의 언어 [기본값: 확장자로 판단]",
        "save" => "반례를 --tests로 읽을 수 있는 형식으로 이 폴더에 저장합니다",
        "report" => "채점 결과와 반례, 그 재생 화면을 웹 페이지로 저장합니다",
        "watch" => "파일을 저장할 때마다 지난번 반례부터 다시 채점합니다",
        "json" => "결과를 JSON 객체 하나로 출력합니다",
        _ => of_judging(id),
    }
}

fn of_grade(id: &str) -> &'static str {
    match id {
        "folder" => "이 폴더와 하위 폴더의 {endings} 파일 하나하나가 제출물입니다",
        "by_student" => {
            "FOLDER 바로 아래의 폴더, zip, 파일을 각각 한 학생의 것으로 보고 학생마다 한 줄로 채점합니다. FOLDER가 zip이어도 됩니다"
        }
        "csv" => "성적을 엑셀에서 열 수 있는 CSV 파일로 저장합니다",
        "reports" => "제출물별 보고서와 전체 목록을 웹 페이지로 만들어 이 폴더에 저장합니다",
        "json" => "성적을 JSON 객체 하나로 출력합니다",
        "language" => ".py 파일을 무엇으로 실행할지",
        _ => of_judging(id),
    }
}

fn of_judging(id: &str) -> &'static str {
    match id {
        "against" => "기준 풀이. gridstep의 풀이 대신 이 풀이의 답을 정답으로 삼습니다",
        "against_language" => "기준 풀이의 언어 [기본값: 확장자로 판단]",
        "seed" => "seed가 같으면 케이스도 같습니다",
        "cases" => "만들 케이스의 개수. 가장 무거운 케이스는 늘 들어갑니다 [기본값: 문제에 따라 수백 개]",
        "tests" => {
            "이 폴더와 하위 폴더의 .in 파일이나 sample_input.txt를 먼저 실행합니다. 옆에 .out, .ans, sample_output.txt가 있으면 함께 확인합니다"
        }
        "time_limit" => "케이스 하나의 CPU 시간 제한(초) [기본값: 문제의 제한에 언어별 추가분을 더한 값]",
        "memory_limit" => "케이스 하나의 메모리 제한(MiB) [기본값: 위와 같은 방식]",
        "threads" => "동시에 실행할 케이스의 개수 [기본값: 코어 수, 최대 8]",
        "cold" => "런타임을 띄워 둘 수 있는 작은 케이스에서도 매번 프로세스를 새로 시작합니다",
        _ => "",
    }
}

fn of_replay(id: &str) -> &'static str {
    match id {
        "example" => "내장된 예제 입력을 재생합니다",
        "mistake" => "이 실수를 올바른 진행과 나란히 재생합니다. 목록은 `gridstep show 문제 --mistakes`에 있습니다",
        "situation" => {
            "이 상황이 나오는 곳을 표시하고 그 장면부터 엽니다. 목록은 `gridstep generate 문제 --list-situations`로 봅니다"
        }
        "output" => "확장자에 맞는 파일로 저장합니다: .html, .gif, .png, .svg, .txt, .jsonl",
        "steps" => "이 장면만 봅니다. 0부터 세고 양 끝을 포함합니다: 4..9, 4.., 4, last",
        "window" => "이 행과 열만 봅니다. 1부터 세고 양 끝을 포함합니다: 1..20,11..30",
        "speed" => "GIF의 초당 장면 수, 0.1부터 50까지 [기본값: 짧으면 느리게, 길면 빠르게]",
        "green" => "garden에서 이 행과 열에 초록색 배양액을 뿌립니다. 배양액마다 한 번씩 씁니다",
        "red" => "garden에서 이 행과 열에 빨간색 배양액을 뿌립니다. 배양액마다 한 번씩 씁니다",
        _ => "",
    }
}

fn of_generate(id: &str) -> &'static str {
    match id {
        "seed" => "seed가 같으면 어느 컴퓨터에서나 같은 입력이 나옵니다 [기본값: 새로 정해서 표준 오류에 알림]",
        "shape" => "입력의 모양. 목록은 --list-shapes로 봅니다 [기본값: random]",
        "size" => "5×5 이하(tiny), 12×12 이하(small), 또는 공식 최대 크기(max)",
        "set" => {
            "`gridstep show`에 나오는 이름의 값을 N=10처럼 고정합니다. 전용 엔진이 있는 문제는 공식 제한을 넘어도 됩니다"
        }
        "situation" => "올바르게 풀 때 이 상황이 나오는 입력을 만듭니다. 목록은 --list-situations로 봅니다",
        "list_situations" => "규칙, 우선순위, 함정처럼 풀면서 마주칠 수 있는 상황의 목록을 보여 줍니다",
        "list_shapes" => "모양의 목록과 설명을 보여 줍니다",
        _ => "",
    }
}

fn of_export(id: &str) -> &'static str {
    match id {
        "format" => "패키지의 종류. HUSTOJ, QingdaoU, Hydro에는 fps를, DOMjudge에는 kattis-legacy를 씁니다",
        "output" => "저장할 폴더. fps는 NAME.xml, zip이나 압축한 Kattis 패키지는 NAME.zip",
        "cases" => {
            "상황별 케이스 말고 더 만들 케이스의 개수. 전용 엔진이 있는 문제에서는 --against와 함께 씁니다 [기본값: 48]"
        }
        "force" => "파일을 덮어씁니다. 폴더라면 패키지와 이름이 겹치는 것을 지우고 새로 만듭니다",
        _ => of_judging(id),
    }
}
