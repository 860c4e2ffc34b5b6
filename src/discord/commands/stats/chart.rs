//! Draws a player's ratings as a picture, a line for each game.

use std::ops::RangeInclusive;

use ab_glyph::{Font, FontRef, OutlineCurve, ScaleFont};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

use crate::{
    basics::{Day, Language},
    store::RatedGame,
    text::tr,
};

/// With fewer ranked games there is no shape to see.
const FEWEST_GAMES: usize = 3;

// A phone shows it at about half of this size.
const WIDTH: u32 = 720;
const HEIGHT: u32 = 440;
const TEXT_SIZE: f32 = 34.0;
const MARGIN: f32 = 24.0;
const PLOT_X: RangeInclusive<f32> = 100.0..=684.0;
const PLOT_Y: RangeInclusive<f32> = 84.0..=376.0;

// The background is its own, so that it reads alike in light and dark themes.
const BACKGROUND: u32 = 0x24_26_2b;
const GRID: u32 = 0x45_48_50;
const LABEL: u32 = 0xd5_d8_de;
/// Each has a dash of its own too, for those who cannot tell the colours apart.
const LINE_STYLES: [(u32, &[f32]); 3] =
    [(0xb9_a6_ff, &[]), (0xff_b4_4d, &[14.0, 12.0]), (0x5f_d9_b0, &[1.0, 11.0])];

pub struct Series {
    pub title: String,
    /// Oldest first.
    pub games: Vec<RatedGame>,
}

pub struct Chart {
    pub png: Vec<u8>,
    pub alt_text: String,
}

/// Blocks while it draws. `None` if there are too few games.
pub fn draw(series: &[Series], language: Language) -> Option<Chart> {
    // Games are evenly spaced in the order played, since they come in bursts.
    let mut times: Vec<_> =
        series.iter().flat_map(|line| &line.games).map(|game| game.finished_at).collect();
    times.sort();
    if times.len() < FEWEST_GAMES {
        return None;
    }
    let ratings =
        || series.iter().flat_map(|line| &line.games).flat_map(|game| [game.before, game.after]);
    let ticks = ticks(ratings().min()?, ratings().max()?);
    let (lowest, highest) = (*ticks.first()?, *ticks.last()?);
    let x = |played: usize| along(PLOT_X, played as f32 / times.len() as f32);
    let y = |rating: i64| along(PLOT_Y, (highest - rating) as f32 / (highest - lowest) as f32);

    let mut canvas = Canvas::new()?;
    for &rating in &ticks {
        canvas.line(&[(*PLOT_X.start(), y(rating)), (*PLOT_X.end(), y(rating))], GRID, 2.0, &[]);
        let (right, baseline) = (PLOT_X.start() - 14.0, y(rating) + TEXT_SIZE / 4.0);
        canvas.text_ending_at(&rating.to_string(), right, baseline);
    }
    let dates_y = HEIGHT as f32 - 18.0;
    canvas.text(&Day::of(times[0]).to_string(), *PLOT_X.start(), dates_y, LABEL);
    canvas.text_ending_at(&Day::of(*times.last()?).to_string(), *PLOT_X.end(), dates_y);
    let mut legend_x = MARGIN;
    for (line, &(colour, dash)) in series.iter().zip(LINE_STYLES.iter().cycle()) {
        let Some(first) = line.games.first() else { continue };
        let played_before =
            |game: &RatedGame| times.partition_point(|&time| time < game.finished_at);
        let mut points = vec![(x(played_before(first)), y(first.before))];
        points.extend(line.games.iter().map(|game| (x(played_before(game) + 1), y(game.after))));
        canvas.line(&points, colour, 6.0, dash);
        // A line of no length is a dot.
        canvas.line(&[*points.last()?; 2], colour, 18.0, &[]);
        canvas.line(&[(legend_x, 38.0), (legend_x + 40.0, 38.0)], colour, 6.0, dash);
        legend_x += 52.0 + canvas.text(&line.title, legend_x + 52.0, 47.0, colour) + MARGIN;
    }
    Some(Chart { png: canvas.pixmap.encode_png().ok()?, alt_text: describe(series, language) })
}

fn describe(series: &[Series], language: Language) -> String {
    let line = |Series { title, games }: &Series| {
        let (first, last) = (games.first()?.before, games.last()?.after);
        Some(tr!(language, chart_line, game = title, first, last, count = games.len()))
    };
    series.iter().filter_map(line).fold(tr!(language, chart_lead), |all, line| all + " " + &line)
}

/// Two to seven round ratings that span the range.
fn ticks(lowest: i64, highest: i64) -> Vec<i64> {
    let mut steps = (1..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.find(|step| step * 5 > highest - lowest).unwrap_or(i64::MAX);
    (lowest.div_euclid(step)..=highest.div_euclid(step) + 1).map(|tick| tick * step).collect()
}

fn along(range: RangeInclusive<f32>, share: f32) -> f32 {
    range.start() + (range.end() - range.start()) * share
}

struct Canvas {
    pixmap: Pixmap,
    font: FontRef<'static>,
}

impl Canvas {
    fn new() -> Option<Self> {
        let mut pixmap = Pixmap::new(WIDTH, HEIGHT)?;
        pixmap.fill(rgb(BACKGROUND));
        Some(Self { pixmap, font: FontRef::try_from_slice(notosans::REGULAR_TTF).ok()? })
    }

    fn line(&mut self, points: &[(f32, f32)], colour: u32, width: f32, dash: &[f32]) {
        let mut path = PathBuilder::new();
        path.move_to(points[0].0, points[0].1);
        points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
        let (line_cap, line_join, dash) =
            (LineCap::Round, LineJoin::Round, StrokeDash::new(dash.to_vec(), 0.0));
        let stroke = Stroke { width, line_cap, line_join, dash, ..Stroke::default() };
        if let Some(path) = path.finish() {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    fn width_of(&self, text: &str) -> f32 {
        let font = self.font.as_scaled(TEXT_SIZE);
        text.chars().map(|character| font.h_advance(font.glyph_id(character))).sum()
    }

    fn text_ending_at(&mut self, text: &str, right: f32, baseline: f32) {
        self.text(text, right - self.width_of(text), baseline, LABEL);
    }

    /// Returns its width.
    fn text(&mut self, text: &str, left: f32, baseline: f32, colour: u32) -> f32 {
        let scale = self.font.as_scaled(TEXT_SIZE).h_scale_factor();
        for (index, character) in text.char_indices() {
            let left = left + self.width_of(&text[..index]);
            // A font's y axis points up.
            let place = Transform::from_row(scale, 0.0, 0.0, -scale, left, baseline);
            if let Some(outline) = self.outline(character) {
                self.pixmap.fill_path(&outline, &paint(colour), FillRule::Winding, place, None);
            }
        }
        self.width_of(text)
    }

    fn outline(&self, character: char) -> Option<Path> {
        let mut path = PathBuilder::new();
        for curve in self.font.outline(self.font.glyph_id(character))?.curves {
            let (OutlineCurve::Line(from, ..)
            | OutlineCurve::Quad(from, ..)
            | OutlineCurve::Cubic(from, ..)) = curve;
            if path.last_point().is_none_or(|last| (last.x, last.y) != (from.x, from.y)) {
                path.move_to(from.x, from.y);
            }
            match curve {
                OutlineCurve::Line(_, to) => path.line_to(to.x, to.y),
                OutlineCurve::Quad(_, via, to) => path.quad_to(via.x, via.y, to.x, to.y),
                OutlineCurve::Cubic(_, one, two, to) => {
                    path.cubic_to(one.x, one.y, two.x, two.y, to.x, to.y)
                }
            }
        }
        path.finish()
    }
}

fn rgb(colour: u32) -> Color {
    let [_, red, green, blue] = colour.to_be_bytes();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(colour: u32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(rgb(colour));
    paint
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_span_the_ratings() {
        assert_eq!(ticks(927, 1138), [900, 950, 1000, 1050, 1100, 1150]);
        assert_eq!(ticks(1000, 1000), [1000, 1010]);
        assert_eq!(ticks(-40, 1900), [-500, 0, 500, 1000, 1500, 2000]);
    }

    #[test]
    fn each_game_has_a_line_of_its_own_colour() {
        let series = |title: &str, days: &[i64]| Series {
            title: title.to_owned(),
            games: days
                .iter()
                .map(|&day| RatedGame {
                    finished_at: Day(day).start(),
                    before: 1000 + day,
                    after: 1001 + day,
                })
                .collect(),
        };
        assert!(draw(&[series("A", &[1, 2])], Language::ENGLISH).is_none());
        let chart =
            draw(&[series("A", &[1, 2]), series("B", &[]), series("C", &[3])], Language::ENGLISH)
                .unwrap();
        assert_eq!(
            chart.alt_text,
            "A line chart of ratings. A went from 1001 to 1003 in 2 ranked games. C went from 1003 to 1004 in 1 ranked game."
        );
        let picture = Pixmap::decode_png(&chart.png).unwrap();
        let plot = &picture.pixels()[*PLOT_Y.start() as usize * WIDTH as usize..];
        let drawn =
            LINE_STYLES.map(|(colour, _)| plot.contains(&rgb(colour).premultiply().to_color_u8()));
        assert_eq!(drawn, [true, false, true]);
    }
}
