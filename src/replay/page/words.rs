//! What the page's script says.

use serde_json::{Map, Value, json};

use crate::message::Lang;

pub(super) fn all(lang: Lang) -> Map<String, Value> {
    let words = [
        ("first", "First step", "처음"),
        ("back", "Step back", "이전 장면"),
        ("play", "Play", "재생"),
        ("pause", "Pause", "멈춤"),
        ("forward", "Step forward", "다음 장면"),
        ("last", "Last step", "끝"),
        ("timeline", "Timeline", "타임라인"),
        ("speed", "Steps a second", "속도(초당 장면)"),
        ("zoom", "Zoom", "확대"),
        ("theme", "Light / dark", "밝게 / 어둡게"),
        ("changed", "changed by this step", "이 장면에서 바뀐 칸"),
        ("differs", "differs from the right run", "올바른 진행과 다른 칸"),
        ("outlined", "what this step is about", "이 장면에서 볼 곳"),
        (
            "point",
            "Point at a cell, or tap it, to see why it has its value.",
            "칸을 가리키거나 누르면 왜 그 값인지 알려 줍니다.",
        ),
        (
            "axes",
            "Rows and columns count from 1 here, even if the problem counts from 0.",
            "행과 열 번호는 문제와 상관없이 1부터 셉니다.",
        ),
        ("cell", "Row {row}, column {col}: ", "{row}행 {col}열: "),
        ("part", "Showing rows {rows} and columns {cols} of {size}.", "{size} 판에서 {rows}행, {cols}열만 보입니다."),
        ("someSteps", "Showing steps {steps} of 0–{last}.", "0–{last}번 장면 가운데 {steps}번만 보입니다."),
        ("step", "Step", "장면"),
        ("copied", "Copied", "복사했습니다"),
        ("notCopied", "Not allowed; save it instead", "복사할 수 없으니 저장하세요"),
        (
            "keys",
            "← → step · Space play · Home End jump · + − speed · Shift+arrows point",
            "← → 장면 · Space 재생 · Home End 이동 · + − 속도 · Shift+방향키 칸 고르기",
        ),
    ];
    words.into_iter().map(|(key, en, ko)| (key.to_owned(), json!(lang.pick(en, ko)))).collect()
}
