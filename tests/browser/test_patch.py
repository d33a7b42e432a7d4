"""The patcher changes the document to match a view, and keeps all that it can."""

import pytest

# `draw` patches an element of its own. `run` gives each test the helpers of `ui/`.
PRELUDE = """
    const { html, svg, input, select } = await import("/static/ui/elements.js");
    const { patch } = await import("/static/ui/patch.js");
    const redraws = await import("/static/ui/redraw.js");
    const root = document.body.appendChild(document.createElement("div"));
    const draw = (content) => patch(root, content);
    const fields = (keys) => [...keys].map((key) => html("input", { key }));
    const keys = () => [...root.children].map((child) => child.dataset.key).join("");
"""


@pytest.fixture(scope="module")
def run(browser, server):
    page = browser.new_page()
    page.goto(f"{server.url}/rules/arena")
    yield lambda script: page.evaluate(f"async () => {{ {PRELUDE} {script} }}")
    page.close()


def test_every_change_of_order_keeps_the_elements_and_the_focus(run):
    faults = run("""
        const orders = (left) =>
            ["", ...[...left].flatMap((key) => orders(left.replace(key, "")).map((o) => key + o))];
        const faults = [];
        for (const wanted of orders("abcde"))
            for (const focused of [0, 2, 3]) {
                draw(fields("abcd"));
                const before = [...root.children];
                before[focused].focus();
                draw(fields(wanted));
                const kept = before.every((e) => e.isConnected === wanted.includes(e.dataset.key));
                const hasFocus = document.activeElement === before[focused];
                if (keys() !== wanted || !kept || hasFocus !== before[focused].isConnected)
                    faults.push([wanted, focused]);
            }
        return faults;
    """)
    assert faults == []


def test_a_child_without_a_key_keeps_its_element_and_scroll_as_earlier_ones_come_and_go(run):
    assert run("""
        const box = () => html("textarea", { rows: 2, value: "line\\n".repeat(50) });
        draw([false, [], box()]);
        const element = root.lastChild;
        element.scrollTop = 100;
        draw([html("textarea"), [html("textarea"), "text"], box()]);
        return [root.lastChild === element, element.scrollTop, root.childNodes.length];
    """) == [True, 100, 4]


def test_attributes_are_added_changed_and_removed_and_strings_stay_text(run):
    assert run("""
        draw(html("p", { title: "a", hidden: true, id: "x", "--size": 1 }, "old"));
        draw(html("p", { title: "b", hidden: false, "aria-busy": false }, "<img src=x>", 0, null));
        const { attributes, textContent, childElementCount } = root.firstChild;
        const set = [...attributes].filter((it) => it.value).map((it) => `${it.name}=${it.value}`);
        return [set, textContent, childElementCount];
    """) == [["title=b", "aria-busy=false"], "<img src=x>0", 0]


def test_siblings_that_share_a_key_are_all_drawn_and_all_removed(run):
    assert run("""
        return ["aab", "baaa", "ab", ""].map((wanted) => (draw(fields(wanted)), keys()));
    """) == ["aab", "baaa", "ab", ""]


def test_drawing_the_same_again_touches_nothing(run):
    changes = run("""
        const view = () => html("p", { class: "a", onclick() {} }, "text", svg("svg", { x: 1 }));
        draw(view());
        const observer = new MutationObserver(() => {});
        const all = { subtree: true, childList: true, attributes: true, characterData: true };
        observer.observe(root, all);
        draw(view());
        return observer.takeRecords().length;
    """)
    assert changes == 0


def test_only_the_newest_handler_is_called_and_one_redraw_follows_many_calls(run):
    assert run("""
        const calls = [];
        for (const name of ["old", "new"]) draw(html("b", { onclick: () => calls.push(name) }));
        redraws.onRedraw(() => calls.push("redraw"));
        await Promise.resolve();
        root.firstChild.click();
        root.firstChild.click();
        await Promise.resolve();
        draw(html("b"));
        root.firstChild.click();
        return [...calls];
    """) == ["redraw", "new", "new", "redraw"]


def test_typing_survives_until_the_state_changes_and_a_refused_choice_goes_back(run):
    assert run("""
        const view = (value) =>
            [html("input", { value }), select([["a", "A"], ["b", "B"]], "a", () => {})];
        draw(view("1"));
        const [box, choice] = root.children;
        box.focus();
        box.value = "1.50";
        box.setSelectionRange(2, 2);
        draw(view("1"));
        const seen = [box.value, box.selectionStart];
        draw(view("7"));
        choice.focus();
        choice.value = "b";
        choice.dispatchEvent(new Event("change"));
        draw(view("7"));
        return [...seen, box.value, choice.value];
    """) == ["1.50", 2, "7", "a"]


def test_a_motion_runs_on_through_redraws_and_stops_when_it_is_left_out(run):
    assert run("""
        const motion = { keyframes: { opacity: [0, 1] }, options: { duration: 1e9 } };
        draw(html("p", { motion }));
        const [started] = root.firstChild.getAnimations();
        draw(html("p", { motion }, "changed"));
        const meanwhile = started.playState;
        draw(html("p"));
        return [meanwhile, root.firstChild.getAnimations().length];
    """) == ["running", 0]


def test_a_question_is_answered_however_soon_it_follows_the_last_answer(run):
    assert run("""
        const { latestOnly } = await import("/static/ui/latest-only.js");
        const answered = [];
        for (const pauses of [0, 1, 2, 3]) {
            const questions = latestOnly(async (it) => it, (answer) => answered.push(answer));
            questions.ask("first");
            for (let pause = 0; pause < pauses; pause += 1) await null;
            await questions.ask(pauses);
        }
        return answered.filter((answer) => answer !== "first");
    """) == [0, 1, 2, 3]


def test_a_point_on_a_board_is_found_straight_after_the_board_changes_size(run):
    assert run("""
        const { Viewport } = await import("/static/ui/viewport.js");
        const bounds = { x: 0, y: 0, width: 10, height: 10 };
        const viewport = new Viewport("Board", () => ({ bounds, handlers: {} }));
        draw(viewport.view());
        await Promise.resolve();
        const map = root.querySelector("svg");
        for (const each of [map, map.parentNode]) each.style.cssText = "width: 50px; height: 50px";
        const { left, top } = map.getBoundingClientRect();
        return viewport.toBoard({ x: left + 10, y: top + 40 });
    """) == pytest.approx({"x": 2, "y": 8}, abs=0.01)
