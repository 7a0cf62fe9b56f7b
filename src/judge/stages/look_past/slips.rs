//! Recognising a slip in how a solution reads, prints or starts, by running it with that slip undone.

use std::collections::BTreeSet;

use super::Recognised;
use crate::judge::data::findings::{Finding, FindingKind};
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::outcome::MaskingFault;
use crate::judge::data::slips::SeenSlip;
use crate::judge::data::trial::Trial;
use crate::judge::data::verdict::{Verdict, lines};
use crate::judge::stages::shared::effect::{Effect, changed_by};
use crate::judge::stages::shared::probes::Probes;
use crate::judge::tester::Tester;
use crate::toolchain::{Mend, Slip};

/// A function that is never called may hold any of the others, and a prompt may stand before output that is lost.
const SLIPS: [Slip; 4] = [Slip::NeverCalled, Slip::Prompt, Slip::NotFlushed, Slip::MixedInput];

pub(super) fn recognise(
    tester: &Tester<'_>,
    failure: &Trial,
    known: &[MaskingFault],
) -> Result<Option<Recognised>, NoVerdict> {
    let Some(source) = tester.current_variant() else { return Ok(None) };
    // A slip may be made twice, as with two writers, but a source has only so many places for it.
    let is_open = |slip: &Slip| known.iter().filter(|fault| fault.slip() == Some(*slip)).count() < 2;
    for slip in SLIPS.into_iter().filter(|&slip| may_show(slip, failure)).filter(is_open) {
        let mends = source.mends(slip, &failure.symptoms());
        // Many solutions have a function for debugging that they do not call. They are told apart without a build.
        if mends.is_empty() || (slip == Slip::NeverCalled && !ignores_its_input(tester, failure)?) {
            continue;
        }
        for mend in mends {
            let Some(mended) = tester.with_variant(source.with_text(&mend.text)) else { continue };
            if is_borne_out(&mend, tester, &mended, failure)? {
                let finding = Finding { kind: FindingKind::Slip(SeenSlip::of(&mend)), line: mend.line };
                return Ok(Some(Recognised { fault: MaskingFault::Slip(finding), leniency: mended.leniency }));
            }
        }
    }
    Ok(None)
}

/// Whether a failure looks as this slip would make it look. Each guess costs a build, so the others are not tried.
fn may_show(slip: Slip, failure: &Trial) -> bool {
    let printed = failure.run.stdout.trim_end();
    let is_wrong_answer = failure.verdict == Verdict::WrongAnswer;
    match slip {
        Slip::NeverCalled => is_wrong_answer,
        // A crash loses what is in a buffer too, but that is not for want of a flush.
        Slip::NotFlushed => is_wrong_answer && printed.len() < failure.expected.trim_end().len(),
        _ => !failure.is_over_a_limit(),
    }
}

fn is_borne_out(mend: &Mend, tester: &Tester<'_>, mended: &Tester<'_>, failure: &Trial) -> Result<bool, NoVerdict> {
    if mend.slip == Slip::Prompt {
        return is_a_question(mend, tester, mended, failure);
    }
    let Some(after) = changed_by(mended, failure)? else { return Ok(false) };
    if mend.slip == Slip::NotFlushed {
        // Flushing changes nothing else, so whatever it brings to light had been lost.
        return Ok(after.has_answered() && after.run.stdout.len() > failure.run.stdout.len());
    }
    Ok(Effect::measure(&mut Probes::new(tester), mended, failure, &after)?.is_convincing())
}

/// Silencing any statement that prints would shorten the output. But a question is asked on every input, and it never
/// stands in the place of an answer.
fn is_a_question(mend: &Mend, tester: &Tester<'_>, mended: &Tester<'_>, failure: &Trial) -> Result<bool, NoVerdict> {
    // The solution may crash later for a reason of its own, so only its output is compared.
    let after = mended.run_again(failure)?;
    let is_shorter = after.run.stdout.len() < failure.run.stdout.len() && !after.is_over_a_limit();
    let [wanted, before, left] =
        [&*failure.expected, &failure.run.stdout, &after.run.stdout].map(|it| lines(it).count());
    let was_the_answer = failure.has_answered() && before == wanted && left < wanted;
    if !is_shorter || was_the_answer {
        return Ok(false);
    }
    let is_asked = |trial: &Trial| !trial.has_answered() || trial.run.stdout.contains(&mend.subject);
    let mut probes = Probes::new(tester);
    probes.all(&probes.sample(), is_asked)
}

/// Whether the solution prints the same on other inputs as on this one. If it has several test cases to answer, each
/// answer is the same but for its label.
fn ignores_its_input(tester: &Tester<'_>, failure: &Trial) -> Result<bool, NoVerdict> {
    let values = |trial: &Trial| -> BTreeSet<String> {
        trial.run.stdout.split_whitespace().filter(|word| !word.starts_with('#')).map(String::from).collect()
    };
    let mut probes = Probes::new(tester);
    probes.all(&probes.sample(), |trial| trial.has_answered() && values(trial) == values(failure))
}
