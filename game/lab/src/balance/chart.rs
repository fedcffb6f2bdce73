//! The search as a picture: how the generations climbed, and each seat's chance before and after.

use faracre_rules::Seat;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::state::Generation;
use super::summary::{fraction, with_interval};
use super::trial::Record;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

const BEFORE: RGBColor = RGBColor(214, 143, 62);
const AFTER: RGBColor = RGBColor(38, 112, 148);
const GRID: RGBColor = RGBColor(226, 226, 226);
const TITLE: (&str, u32) = ("sans-serif", 22);
const LABEL: (&str, u32) = ("sans-serif", 16);

pub fn svg(generations: &[Generation], start: &Record, best: &Record) -> Result<String, String> {
    let mut svg = String::new();
    let draw = |page: Area| {
        page.fill(&WHITE)?;
        let (left, right) = page.split_horizontally(540);
        climb(&left, generations)?;
        seats(&right, start, best)?;
        page.present()
    };
    draw(SVGBackend::with_string(&mut svg, (1080, 460)).into_drawing_area())
        .map_err(|cause| format!("can't draw the chart: {cause}"))?;
    Ok(svg)
}

fn frame<'a, 'b>(area: &'a Area<'b>, title: &str) -> ChartBuilder<'a, 'static, SVGBackend<'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.caption(title, TITLE).margin(16).x_label_area_size(44).y_label_area_size(56);
    builder
}

fn climb(area: &Area, generations: &[Generation]) -> Drawn {
    let mut chart = frame(area, "Every candidate, and each generation's winner")
        .build_cartesian_2d(0..generations.len() as i32 + 1, 0.0..1.0)?;
    let number = |&age: &i32| {
        if (1..=generations.len() as i32).contains(&age) { age.to_string() } else { String::new() }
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
    let dot = |age, promise| Circle::new((age, fraction(promise)), 3, AFTER.mix(0.35).filled());
    let numbered = || (1..).zip(generations);
    chart.draw_series(
        numbered().flat_map(|(age, one)| one.iter().map(move |candidate| dot(age, candidate.promise))),
    )?;
    let winners = numbered().map(|(age, one)| (age, fraction(one[0].promise)));
    chart.draw_series(LineSeries::new(winners, AFTER.stroke_width(2))).map(drop)
}

fn seats(area: &Area, start: &Record, best: &Record) -> Drawn {
    let highest =
        [start, best].iter().flat_map(|record| Seat::ALL.map(|seat| record.tally().chance(seat).high)).max();
    // The legend needs the top quarter.
    let top = fraction(highest.unwrap_or(0)).max(0.3) * 1.35;
    let mut chart = frame(area, &format!("Wins in {} fresh games, with 95% intervals", best.games))
        .build_cartesian_2d(-0.5..3.5, 0.0..top)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(LABEL)
        .x_labels(4)
        .x_label_formatter(&|seat: &f64| format!("{:.0}", seat.abs()))
        .y_label_formatter(&|&share| {
            if share > 1.001 { String::new() } else { format!("{:.0}%", share * 100.0) }
        })
        .x_desc("Seat")
        .draw()?;
    for (name, record, colour, offset) in [("Start", start, BEFORE, -0.19), ("Best", best, AFTER, 0.19)] {
        let bars = Seat::ALL.map(|seat| (seat.index() as f64 + offset, record.tally().chance(seat)));
        let bar = |(x, chance): (f64, faracre_bots::odds::Estimate)| {
            Rectangle::new([(x - 0.17, 0.0), (x + 0.17, fraction(chance.value))], colour.filled())
        };
        chart
            .draw_series(bars.map(bar))?
            .label(format!("{name}: fairness {}", with_interval(record.tally().fairness())))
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
