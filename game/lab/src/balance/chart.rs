//! Draws the search as an SVG chart: each generation's candidates, and each seat's chance before and after.

use faracre_rules::PerSeat;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::measurement::BalanceMeasurement;
use super::state::Generation;
use super::summary::{format_with_interval, thousandths_to_fraction};

type ChartArea<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type DrawResult = Result<(), DrawingAreaErrorKind<std::io::Error>>;

const START_COLOUR: RGBColor = RGBColor(214, 143, 62);
const BEST_COLOUR: RGBColor = RGBColor(38, 112, 148);
const GRID_COLOUR: RGBColor = RGBColor(226, 226, 226);
const TITLE_FONT: (&str, u32) = ("sans-serif", 22);
const LABEL_FONT: (&str, u32) = ("sans-serif", 16);

#[derive(Debug, thiserror::Error)]
#[error("can't draw the chart: {0}")]
pub struct ChartError(DrawingAreaErrorKind<std::io::Error>);

pub fn search_chart_svg(
    generations: &[Generation],
    start: &BalanceMeasurement,
    best: &BalanceMeasurement,
) -> Result<String, ChartError> {
    let mut svg = String::new();
    let draw = |page: ChartArea| {
        page.fill(&WHITE)?;
        let (left, right) = page.split_horizontally(540);
        draw_generations(&left, generations)?;
        draw_seat_chances(&right, start, best)?;
        page.present()
    };
    draw(SVGBackend::with_string(&mut svg, (1080, 460)).into_drawing_area()).map_err(ChartError)?;
    Ok(svg)
}

fn chart_builder<'a, 'b>(area: &'a ChartArea<'b>, title: &str) -> ChartBuilder<'a, 'static, SVGBackend<'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.caption(title, TITLE_FONT).margin(16).x_label_area_size(44).y_label_area_size(56);
    builder
}

fn draw_generations(area: &ChartArea, generations: &[Generation]) -> DrawResult {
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
        .bold_line_style(GRID_COLOUR)
        .label_style(LABEL_FONT)
        .x_labels(14)
        .x_label_formatter(&number)
        .x_desc("Generation")
        .y_desc("Promise (smoothed merit)")
        .draw()?;
    let dot = |generation_number, smoothed_merit| {
        Circle::new(
            (generation_number, thousandths_to_fraction(smoothed_merit)),
            3,
            BEST_COLOUR.mix(0.35).filled(),
        )
    };
    let numbered = || (1..).zip(generations);
    chart.draw_series(numbered().flat_map(|(generation_number, one)| {
        one.iter().map(move |candidate| dot(generation_number, candidate.smoothed_merit))
    }))?;
    let winners = numbered()
        .map(|(generation_number, one)| (generation_number, thousandths_to_fraction(one[0].smoothed_merit)));
    chart.draw_series(LineSeries::new(winners, BEST_COLOUR.stroke_width(2))).map(drop)
}

fn draw_seat_chances(area: &ChartArea, start: &BalanceMeasurement, best: &BalanceMeasurement) -> DrawResult {
    let seats = best.wins.seat_count();
    let highest = [start, best]
        .iter()
        .flat_map(|measurement| seats.iter().map(|seat| measurement.tally().chance(seat).high))
        .max();
    // The legend needs the top quarter.
    let top = thousandths_to_fraction(highest.unwrap_or(0)).max(0.3) * 1.35;
    let mut chart = chart_builder(area, &format!("Wins in {} fresh games, with 95% intervals", best.games))
        .build_cartesian_2d(-0.5..seats.get() as f64 - 0.5, 0.0..top)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID_COLOUR)
        .label_style(LABEL_FONT)
        .x_labels(seats.get())
        .x_label_formatter(&|seat: &f64| format!("{:.0}", seat.abs()))
        .y_label_formatter(&|&share| {
            if share > 1.001 { String::new() } else { format!("{:.0}%", share * 100.0) }
        })
        .x_desc("Seat")
        .draw()?;
    for (name, measurement, colour, offset) in
        [("Start", start, START_COLOUR, -0.19), ("Best", best, BEST_COLOUR, 0.19)]
    {
        let bars =
            PerSeat::new(seats, |seat| (seat.index() as f64 + offset, measurement.tally().chance(seat)));
        let bar = |(x, chance): (f64, faracre_bots::odds::ThousandthsEstimate)| {
            Rectangle::new(
                [(x - 0.17, 0.0), (x + 0.17, thousandths_to_fraction(chance.value))],
                colour.filled(),
            )
        };
        chart
            .draw_series(bars.map(bar))?
            .label(format!("{name}: fairness {}", format_with_interval(measurement.tally().fairness())))
            .legend(move |(x, y)| Rectangle::new([(x, y - 6), (x + 14, y + 6)], colour.filled()));
        chart.draw_series(bars.map(|(x, chance)| {
            PathElement::new(
                [(x, thousandths_to_fraction(chance.low)), (x, thousandths_to_fraction(chance.high))],
                BLACK.stroke_width(2),
            )
        }))?;
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperRight)
        .label_font(LABEL_FONT)
        .background_style(WHITE)
        .draw()
}
