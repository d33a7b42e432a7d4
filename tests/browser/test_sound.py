"""The synthesised sounds: their levels, and when they are played."""

from playwright.sync_api import expect

from tests.server.support import wait_for

MEASURE = """async () => {
    const { RECIPES } = await import("/static/sound/recipes.js");
    const { Synthesiser } = await import("/static/sound/synthesiser.js");
    const rate = 22050;
    const measure = async (recipes) => {
        const context = new OfflineAudioContext(1, 2 * rate, rate);
        const synthesiser = new Synthesiser(context);
        for (const recipe of recipes) synthesiser.play(recipe);
        const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
        return {
            peak: levels.reduce((most, level) => Math.max(most, level)),
            seconds: levels.findLastIndex((level) => level > 0.001) / rate,
        };
    };
    const each = {};
    for (const [name, recipe] of Object.entries(RECIPES)) each[name] = await measure([recipe]);
    return { each, together: await measure(Object.values(RECIPES)) };
}"""

# Notes the name and volume of each sound that reaches a live context.
LISTEN = """async () => {
    const { RECIPES } = await import("/static/sound/recipes.js");
    const { prototype } = (await import("/static/sound/synthesiser.js")).Synthesiser;
    const { play, setVolume } = prototype;
    window.heard = [];
    prototype.setVolume = function (volume) {
        this.volume = volume;
        setVolume.call(this, volume);
    };
    prototype.play = function (recipe, pitch) {
        play.call(this, recipe, pitch);
        heard.push([Object.keys(RECIPES).find((name) => RECIPES[name] === recipe), this.volume]);
    };
}"""

PLAY = """async (names) => {
    const { playSound } = await import("/static/sound/sounds.js");
    await new Promise((resolve) => setTimeout(resolve, 100));
    heard.length = 0;
    // The clock stands still, so that these are one burst however busy the machine is.
    const now = performance.now();
    performance.now = () => now;
    for (const name of names) playSound(name);
    delete performance.now;
    await new Promise((resolve) => setTimeout(resolve));
    return heard.map(([name]) => name);
}"""


def test_sounds_are_short_and_clean_and_follow_the_settings(windows):
    page = windows.open("/rules")
    levels = page.evaluate(MEASURE)
    assert len(levels["each"]) == 27
    for name, level in levels["each"].items():
        assert 0.08 < level["peak"] < 0.9, name
        assert 0.04 < level["seconds"] < 1.5, name
    assert levels["together"]["peak"] < 1

    page.evaluate(LISTEN)
    assert page.evaluate(PLAY, ["turn"]) == []
    page.get_by_role("button", name="Settings").click()
    slider = page.get_by_label("Volume")
    # A sample is dropped if the audio device is slow to start.
    wait_for(lambda: page.evaluate(PLAY, ["turn"]) == ["turn"])
    slider.fill("40")
    wait_for(lambda: ["chat", 0.4] in page.evaluate("heard"))

    skipped_animation = ["step", "step", "shot", "dice", "hit", "blast", "defeat", "turn"]
    assert page.evaluate(PLAY, skipped_animation) == ["step", "shot", "dice", "turn"]
    page.get_by_label("Mute").check()
    assert page.evaluate(PLAY, ["turn"]) == []

    page.reload()
    page.get_by_role("button", name="Settings").click()
    expect(slider).to_have_value("40")
    expect(page.get_by_label("Mute")).to_be_checked()
