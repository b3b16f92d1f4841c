// How the dice fell, against how fair dice fall.
import { h } from "../core/dom.js";
import { grid, muted, panel, row, tag } from "../core/widgets.js";
import { counted } from "../core/words.js";

const VERDICTS = { too_few: ["too few to judge", ""], fair: ["fair", "good"], unusual: ["unusual", "bad"] };
const [WIDTH, HEIGHT, MARGIN] = [300, 96, 22];
const MOST_BARS = 100;

const verdict = (group) => tag(...VERDICTS[group.verdict]);

/** @type {(statistics: object) => HTMLElement} */
export const histograms = ({ by_die: groups, rolls }) =>
  panel("The dice", muted(counted(rolls, "roll")),
    groups.length
      ? [muted("With fair dice, about 19 bars in 20 end inside the shaded band."),
        h("div.charts", groups.map(histogram))]
      : muted("No dice match."));

function histogram(group) {
  const { faces, count, die, source } = group;
  return h("figure.stack",
    row(h("h3", die), muted(`${source} · ${counted(count, "die", "dice")}`), verdict(group)),
    faces.length <= MOST_BARS && bars(group),
    h("figcaption.muted", group.meaning));
}

function bars({ faces, count, die, source }) {
  const expected = count / faces.length;
  const spread = 1.96 * Math.sqrt(expected * (1 - 1 / faces.length));
  const top = Math.ceil(Math.max(expected + spread, ...faces));
  const y = (seen) => 6 + HEIGHT * (1 - Math.max(0, seen) / top);
  const step = (WIDTH - MARGIN) / faces.length;
  const every = Math.ceil(faces.length / 12);
  const label = `Histogram of the ${source} ${die}: ${faces.map((n, i) => `${i + 1}: ${n}`).join(", ")}`;
  return h("svg.histogram", { viewBox: `0 0 ${WIDTH} ${HEIGHT + 20}`, role: "img", "aria-label": label },
    h("rect.band", {
      x: MARGIN, y: y(expected + spread), width: WIDTH - MARGIN,
      height: y(expected - spread) - y(expected + spread),
    }),
    faces.map((seen, n) => [
      h("rect.bar", { x: MARGIN + step * (n + 0.15), y: y(seen), width: step * 0.7, height: y(0) - y(seen) },
        h("title", `${n + 1} came up ${counted(seen, "time")}`)),
      (n + 1) % every === 0 && h("text", { x: MARGIN + step * (n + 0.5), y: HEIGHT + 18 }, n + 1),
    ]),
    h("line", { x1: MARGIN, x2: WIDTH, y1: y(expected), y2: y(expected) }),
    [0, top].map((seen) => h("text", { x: MARGIN / 2, y: y(seen) + 3 }, seen)));
}

/** @type {(statistics: object) => HTMLElement|false} */
export const luck = ({ by_character: groups }) =>
  groups.length > 0 && panel("Luck by character", null,
    grid(["Character", "Dice", "Average, and the fair one"],
      [...Map.groupBy(groups, (group) => group.id).values()].map((own) => [
        h("b", own[0].name ?? "Nobody"),
        own.reduce((sum, group) => sum + group.count, 0).toLocaleString(),
        row(own.map((group) => h(`span.tag.${group.verdict === "unusual" ? "bad" : ""}`,
          { title: group.meaning },
          `${group.count} ${group.source === "entered" ? "entered " : ""}${group.die}: `,
          h("b", group.mean.toFixed(1)),
          ` ${["▼", "=", "▲"][Math.sign(group.mean - group.expected_mean) + 1]} ${group.expected_mean}`,
          group.verdict === "unusual" && ", unusual"))),
      ])));
