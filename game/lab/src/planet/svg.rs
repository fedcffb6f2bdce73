//! Draws a survey as an SVG picture: its heat maps in two columns, with its findings below.

use faracre_rules::{Grid, PlotId};

use super::survey::{HeatMap, PlanetSurvey};
use super::text::findings_lines;

const CELL_SIZE: i32 = 44;
const MARGIN: i32 = 24;
const LINE_HEIGHT: i32 = 20;
/// The picture is at least this wide, so that the findings fit under the maps of a narrow planet.
const MIN_WIDTH: i32 = 864;
const COLD_COLOUR: [f64; 3] = [255.0, 247.0, 230.0];
const HOT_COLOUR: [f64; 3] = [122.0, 32.0, 84.0];

pub fn survey_svg(survey: &PlanetSurvey) -> String {
    let (maps, lines) = (survey.heat_maps(), findings_lines(survey));
    let panel_width = survey.grid.columns() * CELL_SIZE + MARGIN;
    let panel_height = LINE_HEIGHT + survey.grid.rows() * CELL_SIZE + MARGIN;
    let panel_width = panel_width.max((MIN_WIDTH - MARGIN) / 2);
    let below = MARGIN + maps.len().div_ceil(2) as i32 * panel_height;
    let (width, height) = (MARGIN + 2 * panel_width, below + LINE_HEIGHT * lines.len() as i32 + MARGIN);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"13\">\n\
         <title>A survey of {} planets</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n",
        survey.planets
    );
    for (number, heat_map) in (0..).zip(&maps) {
        let (x, y) = (MARGIN + number % 2 * panel_width, MARGIN + number / 2 * panel_height);
        svg +=
            &format!("<g transform=\"translate({x} {y})\">\n{}</g>\n", heat_map_svg(heat_map, survey.grid));
    }
    for (number, line) in (1..).zip(lines) {
        let y = below + number * LINE_HEIGHT;
        svg += &format!(
            "<text x=\"{MARGIN}\" y=\"{y}\" font-family=\"monospace\" xml:space=\"preserve\">{line}</text>\n"
        );
    }
    svg + "</svg>\n"
}

fn heat_map_svg(heat_map: &HeatMap, grid: Grid) -> String {
    let hottest = heat_map.values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let cell = |plot: PlotId| {
        let (x, y) = (plot.column() * CELL_SIZE, LINE_HEIGHT + plot.row() * CELL_SIZE);
        let warmth = heat_map.values[plot.index()] / hottest;
        let [red, green, blue] =
            [0, 1, 2].map(|part| (COLD_COLOUR[part] + warmth * (HOT_COLOUR[part] - COLD_COLOUR[part])) as u8);
        let ink = if warmth > 0.65 { "white" } else { "black" };
        format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{CELL_SIZE}\" height=\"{CELL_SIZE}\" fill=\"rgb({red},{green},{blue})\" stroke=\"white\"/>\
             <text x=\"{}\" y=\"{}\" text-anchor=\"middle\" fill=\"{ink}\">{}</text>\n",
            x + CELL_SIZE / 2,
            y + CELL_SIZE / 2 + 5,
            heat_map.cell_label(plot)
        )
    };
    let river = format!(
        "<rect x=\"{}\" y=\"{LINE_HEIGHT}\" width=\"{CELL_SIZE}\" height=\"{}\" fill=\"none\" stroke=\"#2f80c3\" stroke-width=\"2\"/>\n",
        grid.town().column() * CELL_SIZE,
        grid.rows() * CELL_SIZE
    );
    let cells: String = grid.plots().map(cell).collect();
    format!("<text y=\"12\" font-weight=\"bold\">{}</text>\n{cells}{river}", heat_map.title)
}
