//! Draws the search as an SVG chart: each generation's candidates, and each seat's chance before and after.

use faracre_rules::PerSeat;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::measurement::Measurement;
use super::state::Generation;
use super::summary::{fraction, with_interval};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type DrawResult = Result<(), DrawingAreaErrorKind<std::io::Error>>;

const BEFORE: RGBColor = RGBColor(214, 143, 62);
const AFTER: RGBColor = RGBColor(38, 112, 148);
const GRID: RGBColor = RGBColor(226, 226, 226);
const TITLE: (&str, u32) = ("sans-serif", 22);
const LABEL: (&str, u32) = ("sans-serif", 16);

#[derive(Debug, thiserror::Error)]
#[error("can't draw the chart: {0}")]
pub struct ChartError(DrawingAreaErrorKind<std::io::Error>);

pub fn svg(
    generations: &[Generation],
    start: &Measurement,
    best: &Measurement,
) -> Result<String, ChartError> {
    let mut svg = String::new();
    let draw = |page: Area| {
        page.fill(&WHITE)?;
        let (left, right) = page.split_horizontally(540);
        draw_generations(&left, generations)?;
        draw_seat_chances(&right, start, best)?;
        page.present()
    };
    draw(SVGBackend::with_string(&mut svg, (1080, 460)).into_drawing_area()).map_err(ChartError)?;
    Ok(svg)
}

fn chart_builder<'a, 'b>(area: &'a Area<'b>, title: &str) -> ChartBuilder<'a, 'static, SVGBackend<'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.caption(title, TITLE).margin(16).x_label_area_size(44).y_label_area_size(56);
    builder
}

fn draw_generations(area: &Area, generations: &[Generation]) -> DrawResult {
    let mut chart = chart_builder(area, "Every candidate, and each generation's winner")
        .build_cartesian_2d(0..generations.len() as i32 + 1, 0.0..1.0)?;
    let number = |&generation_number: &i32| {
        if (1..=generations.len() as i32).contains(&generation_number) {
            generation_number.to_string()
        } else {
            String::new()
        }
    };
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(LABEL)
        .x_labels(14)
        .x_label_formatter(&number)
        .x_desc("Generation")
        .y_desc("Promise (smoothed merit)")
        .draw()?;
    let dot = |generation_number, smoothed_merit| {
        Circle::new((generation_number, fraction(smoothed_merit)), 3, AFTER.mix(0.35).filled())
    };
    let numbered = || (1..).zip(generations);
    chart.draw_series(numbered().flat_map(|(generation_number, one)| {
        one.iter().map(move |candidate| dot(generation_number, candidate.smoothed_merit))
    }))?;
    let winners =
        numbered().map(|(generation_number, one)| (generation_number, fraction(one[0].smoothed_merit)));
    chart.draw_series(LineSeries::new(winners, AFTER.stroke_width(2))).map(drop)
}

fn draw_seat_chances(area: &Area, start: &Measurement, best: &Measurement) -> DrawResult {
    let seats = best.wins.seat_count();
    let highest = [start, best]
        .iter()
        .flat_map(|measurement| seats.iter().map(|seat| measurement.tally().chance(seat).high))
        .max();
    // The legend needs the top quarter.
    let top = fraction(highest.unwrap_or(0)).max(0.3) * 1.35;
    let mut chart = chart_builder(area, &format!("Wins in {} fresh games, with 95% intervals", best.games))
        .build_cartesian_2d(-0.5..seats.get() as f64 - 0.5, 0.0..top)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(LABEL)
        .x_labels(seats.get())
        .x_label_formatter(&|seat: &f64| format!("{:.0}", seat.abs()))
        .y_label_formatter(&|&share| {
            if share > 1.001 { String::new() } else { format!("{:.0}%", share * 100.0) }
        })
        .x_desc("Seat")
        .draw()?;
    for (name, measurement, colour, offset) in [("Start", start, BEFORE, -0.19), ("Best", best, AFTER, 0.19)]
    {
        let bars =
            PerSeat::new(seats, |seat| (seat.index() as f64 + offset, measurement.tally().chance(seat)));
        let bar = |(x, chance): (f64, faracre_bots::odds::Estimate)| {
            Rectangle::new([(x - 0.17, 0.0), (x + 0.17, fraction(chance.value))], colour.filled())
        };
        chart
            .draw_series(bars.map(bar))?
            .label(format!("{name}: fairness {}", with_interval(measurement.tally().fairness())))
            .legend(move |(x, y)| Rectangle::new([(x, y - 6), (x + 14, y + 6)], colour.filled()));
        chart.draw_series(bars.map(|(x, chance)| {
            PathElement::new([(x, fraction(chance.low)), (x, fraction(chance.high))], BLACK.stroke_width(2))
        }))?;
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperRight)
        .label_font(LABEL)
        .background_style(WHITE)
        .draw()
}
