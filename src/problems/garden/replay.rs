//! Garden step by step: one board for each second, and the result.

use super::placements::Placement;
use super::queue::Bloom;
use super::reference::{self, Arrival, Arrivals};
use super::{Garden, Input, Soil};
use crate::compute::Options;
use crate::grid::{Cell, Grid};
use crate::message::{ErrorKind, InputError, Text, counted};
use crate::problem::Problem;
use crate::problem::scene::{Hue, Look, Mark, Replayed, Scene, Tile, refuse_pins};

/// The values of cells that nothing has reached. Every other value is the second of arrival.
const UNREACHED: i64 = -1;
const LAKE: i64 = -2;

impl Replayed for Garden {
    /// Shows a best placement, or the one given by pins named `green` and `red`.
    fn scene(&self, input: Input, pins: &[(&str, Cell)]) -> Result<Box<dyn Scene>, InputError> {
        let placement = match pins {
            [] => self.solve(input.clone(), &Options::default())?.placement,
            _ => pinned(&input, pins)?,
        };
        let arrivals = reference::spread(&input.soil, &placement);
        Ok(scene(&input, arrivals, Oddities::default()))
    }
}

fn pinned(input: &Input, pins: &[(&str, Cell)]) -> Result<Placement, InputError> {
    let refuse = |message| Err(InputError::new(ErrorKind::Inconsistent, message));
    let mut placement = Placement::default();
    for (at, &(name, cell)) in pins.iter().enumerate() {
        let (row, col) = (cell.0.saturating_add(1), cell.1.saturating_add(1));
        if !input.sites.contains(&cell) {
            let sites =
                input.sites.iter().map(|(row, col)| format!("{},{}", row + 1, col + 1)).collect::<Vec<_>>().join(" ");
            return refuse(text!(
                "{row},{col} is not a site; the sites are {sites}",
                "{row},{col} 칸은 배양지가 아닙니다. 배양지: {sites}"
            ));
        } else if pins[..at].iter().any(|&(_, earlier)| earlier == cell) {
            return refuse(text!("the site {row},{col} is used twice", "배양지 {row},{col} 칸을 두 번 골랐습니다"));
        }
        match name {
            "green" => placement.greens.push(cell),
            "red" => placement.reds.push(cell),
            _ => refuse_pins(&pins[at..])?,
        }
    }
    let (greens, reds, wanted_greens, wanted_reds) =
        (placement.greens.len(), placement.reds.len(), input.greens, input.reds);
    if (greens, reds) != (wanted_greens, wanted_reds) {
        return refuse(text!(
            "the input has {wanted_greens} green and {wanted_reds} red cultures, but the placement has {greens} and {reds}",
            "초록 {wanted_greens}개와 빨강 {wanted_reds}개를 뿌려야 하는데 초록 {greens}개와 빨강 {reds}개를 골랐습니다",
        ));
    }
    Ok(placement)
}

/// What the right rules cannot explain of a mistaken spread.
#[derive(Default)]
pub(super) struct Oddities {
    /// The soil that it takes for lake.
    pub blocked: Option<Soil>,
    /// How it counts its flowers, if not once each.
    pub blooms: Option<Grid<Bloom>>,
}

impl Oddities {
    pub fn flowers_in(&self, arrivals: &Arrivals) -> usize {
        match &self.blooms {
            Some(blooms) => blooms.values().iter().map(|bloom| usize::from(bloom.times_counted)).sum(),
            None => reference::flowers(arrivals).len(),
        }
    }

    /// The second in which a cell flowers, if it does. In a mistaken run that may be after it was reached.
    fn flowering(&self, arrivals: &Arrivals, cell: Cell) -> Option<u32> {
        match &self.blooms {
            Some(blooms) => (blooms[cell].times_counted > 0).then_some(blooms[cell].second),
            None => arrivals[cell].filter(|arrival| arrival.is_flower()).map(|arrival| arrival.second),
        }
    }
}

/// Shows a finished spread as it grew.
pub(super) fn scene(input: &Input, arrivals: Arrivals, oddities: Oddities) -> Box<dyn Scene> {
    let flowers = oddities.flowers_in(&arrivals);
    let reached: Vec<_> = arrivals.values().iter().flatten().map(|arrival| arrival.second as usize).collect();
    let opened: Vec<_> =
        arrivals.cells().filter_map(|cell| Some(oddities.flowering(&arrivals, cell)? as usize)).collect();
    let last_second = reached.iter().chain(&opened).copied().max().unwrap_or(0);
    let mut tallies = vec![(0, 0); last_second + 1];
    reached.into_iter().for_each(|second| tallies[second].0 += 1);
    opened.into_iter().for_each(|second| tallies[second].1 += 1);
    Box::new(Spread { soil: input.soil.clone(), arrivals, oddities, tallies, flowers, step: 0 })
}

struct Spread {
    soil: Grid<Soil>,
    arrivals: Arrivals,
    oddities: Oddities,
    /// For each second, the cells reached and the flowers that open.
    tallies: Vec<(usize, usize)>,
    flowers: usize,
    step: usize,
}

#[derive(Clone, Copy)]
enum Kind {
    Lake,
    Land,
    Site,
    GreenStart,
    Green,
    RedStart,
    Red,
    Flower,
    /// Only a mistaken run has these.
    FlowerAgain,
    FlowerOnStart,
    FlowerOfOneColour,
    FlowerTooLate,
    Overgrown,
}

impl Spread {
    /// What has come to a cell by the end of a second.
    fn held(&self, cell: Cell, second: u32) -> Option<Arrival> {
        let arrival = self.arrivals[cell].filter(|arrival| arrival.second <= second)?;
        let later_bloom =
            self.oddities.blooms.as_ref().map(|blooms| blooms[cell]).filter(|bloom| bloom.second > second);
        later_bloom.and_then(|bloom| bloom.before).or(Some(arrival))
    }

    /// The kind and the first fact of a flower that the right rules would not give, or not count once.
    fn odd_flower(&self, cell: Cell, second: u32) -> Option<(Kind, u32)> {
        let bloom = self.oddities.blooms.as_ref()?[cell];
        Some(match bloom.times_counted {
            0 => (Kind::Overgrown, 0),
            2.. => (Kind::FlowerAgain, bloom.times_counted.into()),
            _ if bloom.is_on_start => (Kind::FlowerOnStart, bloom.second),
            _ if bloom.is_of_one_colour => (Kind::FlowerOfOneColour, bloom.second),
            _ if bloom.second != second => (Kind::FlowerTooLate, bloom.second),
            _ => return None,
        })
    }
}

/// In the order of their kinds.
fn odd_flower_looks() -> [Look; 5] {
    let again = Text::new("it is counted as a flower {a} times", "꽃 한 송이를 {a}번 셉니다");
    let on_start = Text::new(
        "a culture was placed here, yet it flowers in second {a}",
        "배양액을 뿌린 칸인데도 {a}초에 꽃이 핍니다",
    );
    let one_colour =
        Text::new("only one colour came, twice, yet it flowers", "한 가지 색만 두 번 도착했는데도 꽃이 핍니다");
    let too_late = Text::new(
        "one colour came in second {value} and the other in second {a}, yet it flowers",
        "한 색은 {value}초에, 다른 색은 {a}초에 도착했는데도 꽃이 핍니다",
    );
    let overgrown =
        Text::new("a flower spread to it in second {value}", "{value}초에 꽃이 핀 칸에서 이 칸으로 퍼졌습니다");
    let miscounted =
        Look::new(text!("miscounted flower", "잘못 센 꽃"), again, Hue::Purple).marked(Mark::Star).numbered();
    let [on_start, one_colour, too_late] = [on_start, one_colour, too_late].map(|reason| miscounted.because(reason));
    let overgrown = Look::new(text!("taken by a flower", "꽃이 퍼진 칸"), overgrown, Hue::Grey).marked(Mark::Cross);
    [miscounted, on_start, one_colour, too_late, overgrown.numbered()]
}

impl Scene for Spread {
    fn size(&self) -> (usize, usize) {
        self.soil.size()
    }

    fn steps(&self) -> usize {
        self.tallies.len() + 1
    }

    fn looks(&self) -> Vec<Look> {
        let placed = || text!("a culture was placed on this site", "배양액을 뿌린 배양지입니다");
        let green = Look::new(text!("green", "초록"), placed(), Hue::Green).marked(Mark::Up).numbered().shaded();
        let red = Look::new(text!("red", "빨강"), placed(), Hue::Red).marked(Mark::Square).numbered().shaded();
        let flower = Text::new(
            "green and red both came in second {value}, so it flowers",
            "{value}초에 초록과 빨강이 함께 도착해 꽃이 핍니다",
        );
        let mut looks = vec![
            Look::new(
                text!("lake", "호수"),
                text!("a lake, which nothing crosses", "호수는 지나갈 수 없습니다"),
                Hue::Blue,
            )
            .marked(Mark::Wave),
            Look::new(
                text!("land", "땅"),
                text!("land that nothing has reached", "아직 아무것도 닿지 않은 땅입니다"),
                Hue::Blank,
            ),
            Look::new(
                text!("unused site", "빈 배양지"),
                text!("an unused site, which counts as land", "비워 둔 배양지는 땅으로 칩니다"),
                Hue::Sand,
            )
            .marked(Mark::Ring),
            green.clone(),
            green.because(Text::new(
                "green came first, in second {value}, from row {a}, column {b}",
                "{value}초에 {a}행 {b}열에서 초록이 먼저 도착했습니다",
            )),
            red.clone(),
            red.because(Text::new(
                "red came first, in second {value}, from row {a}, column {b}",
                "{value}초에 {a}행 {b}열에서 빨강이 먼저 도착했습니다",
            )),
            Look::new(text!("flower", "꽃"), flower, Hue::Yellow).marked(Mark::Star).numbered(),
        ];
        if let Some(soil) = self.oddities.blocked {
            let kind = if soil == Soil::Site { Kind::Site } else { Kind::Land };
            looks[kind as usize].reason = text!("this run takes it for a lake", "이 칸을 호수로 취급합니다");
        }
        if self.oddities.blooms.is_some() {
            looks.extend(odd_flower_looks());
        }
        looks
    }

    fn darkest(&self) -> i64 {
        self.tallies.len() as i64 - 1
    }

    fn seek(&mut self, step: usize) {
        self.step = step;
    }

    fn caption(&self) -> Text {
        let (second, count) = (self.step, self.flowers);
        match self.tallies.get(second) {
            _ if second == 0 => text!("Second 0: the cultures are placed", "0초: 배양액을 뿌립니다"),
            Some(&(reached, 0)) => {
                let cells = counted(reached, "cell");
                text!("Second {second}: {cells} reached", "{second}초: {reached}칸에 퍼집니다")
            }
            Some(&(0, opened)) => {
                let flowers = counted(opened, "new flower");
                text!("Second {second}: {flowers}", "{second}초: 꽃이 {opened}송이 핍니다")
            }
            Some(&(reached, opened)) => {
                let (cells, flowers) = (counted(reached, "cell"), counted(opened, "new flower"));
                text!(
                    "Second {second}: {cells} reached, {flowers}",
                    "{second}초: {reached}칸에 퍼지고 꽃이 {opened}송이 핍니다"
                )
            }
            None => {
                let flowers = counted(count, "flower");
                text!("End: {flowers}", "끝: 꽃은 모두 {count}송이")
            }
        }
    }

    fn tile(&self, cell: Cell) -> Tile {
        let Some(arrival) = self.held(cell, self.step as u32) else {
            return match self.soil[cell] {
                Soil::Lake => Tile::new(LAKE, Kind::Lake as u8, [0, 0]),
                Soil::Land => Tile::new(UNREACHED, Kind::Land as u8, [0, 0]),
                Soil::Site => Tile::new(UNREACHED, Kind::Site as u8, [0, 0]),
            };
        };
        if let Some((kind, fact)) = self.odd_flower(cell, arrival.second).filter(|_| arrival.is_flower()) {
            return Tile::new(arrival.second.into(), kind as u8, [fact.into(), 0]);
        }
        let kind = match (arrival.green, arrival.red, arrival.second) {
            (true, true, _) => Kind::Flower,
            (true, _, 0) => Kind::GreenStart,
            (true, ..) => Kind::Green,
            (_, _, 0) => Kind::RedStart,
            _ => Kind::Red,
        };
        // Under the right rules a flower is never the source, but under a mistaken model it can be.
        let earlier = |next: &Cell| self.arrivals[*next].is_some_and(|from| from.second + 1 == arrival.second);
        let is_other = |next: &Cell| {
            let from = self.held(*next, arrival.second.saturating_sub(1));
            from.is_some_and(|from| (from.green, from.red) != (arrival.green, arrival.red))
        };
        let (row, col) = self.soil.neighbours(cell).filter(earlier).min_by_key(is_other).unwrap_or(cell);
        Tile::new(arrival.second.into(), kind as u8, [row as i64 + 1, col as i64 + 1])
    }
}
