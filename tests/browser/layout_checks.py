"""What must hold of a table at any size: nothing that a player needs is cut off or hidden."""

SIZES = [(1920, 1080), (1280, 800), (820, 1180), (390, 844), (360, 640), (640, 360)]

_FAULTS = """async (mustFit) => {
    // The board is measured in one frame and drawn to its new size in the next.
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const faults = [];
    const all = (selector) => [...document.querySelectorAll(selector)].filter(
        (each) => each.checkVisibility({ visibilityProperty: true }));
    const named = (each) => each.ariaLabel || each.textContent || each.outerHTML.slice(0, 80);
    const boxOf = (each) => each.getBoundingClientRect();
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("it scrolls");

    const buttons = all(".table-controls :is(button, a.button, select), .site-header button");
    const needed = ["#turn", "#score", "#objective", ".roster-entry", ".roster-head"];
    for (const selector of needed) if (!all(selector).length) faults.push(`no ${selector}`);
    for (const each of [...buttons, ...all(needed.join())]) {
        const { left, top, right, bottom, width, height } = boxOf(each);
        if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
            faults.push(`off the screen: ${named(each)}`);
        const spots = [[0.5, 0.5], [0.2, 0.2], [0.8, 0.2], [0.2, 0.8], [0.8, 0.8]];
        const onTop = ([x, y]) => document.elementFromPoint(left + x * width, top + y * height);
        if (!spots.every((spot) => each.contains(onTop(spot))))
            faults.push(`covered: ${named(each)}`);
    }
    for (const each of buttons)
        if (Math.min(boxOf(each).width, boxOf(each).height) < 30)
            faults.push(`too small to press: ${named(each)}`);
    for (const each of all(mustFit))
        if (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2)
            faults.push(`clipped: ${named(each)}`);

    const board = boxOf(document.querySelector(".table-board"));
    if (Math.min(board.width, board.height) < 200) faults.push("the board is under 200 px");
    const overlap = (a, b) => Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    const labels = all("[data-label]").filter((each) => overlap(boxOf(each), board) > 0);
    if (!labels.length) faults.push("the board has no labels");
    for (const [index, one] of labels.entries())
        for (const other of labels.slice(index + 1))
            if (overlap(boxOf(one), boxOf(other)) > 1)
                faults.push(`labels overlap: ${named(one)} and ${named(other)}`);
    return faults;
}"""
_NUMBERS = ".roster-entry, .roster-points, #score, .action"
_WORDS = "#prompt, #turn > *, .objectives, .objective > *, .action b, .action small"


def layout_faults(page, *, may_shorten_words=False):
    """By size, each thing that is wrong. A very long name may end in an ellipsis, if allowed."""
    must_fit = _NUMBERS if may_shorten_words else f"{_NUMBERS}, {_WORDS}"
    found = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        if faults := page.evaluate(_FAULTS, must_fit):
            found[f"{width} by {height}"] = faults
    return found
