"""What the tests of the studio and of phone pages share."""

from support import TESTS

AXE = TESTS / "viewers" / "node_modules" / "axe-core" / "axe.min.js"
WCAG = ("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa")
_RUN = """async (runOnly) => {
    const found = await axe.run({ runOnly });
    return found.violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`));
}"""


def axe_faults(page, rules=WCAG):
    """What axe-core finds on a page that it has been loaded into."""
    return page.evaluate(_RUN, list(rules))
