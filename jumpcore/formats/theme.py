"""Every colour, once. The canvases read these, and the build writes them out as CSS variables."""

from attrs import asdict, frozen

from jumpcore.motion.state import ON_CURVE

CURVE_COLOUR = 4
"""Which of the phases' colours a curve has."""


@frozen(kw_only=True, cache_hash=True)
class Theme:
    name: str
    canvas: str
    panel: str
    control: str
    control_hover: str
    control_fill: str
    selected: str
    border: str
    grid: str
    text: str
    muted: str
    accent: str
    on_accent: str
    danger: str
    warning: str
    solid: str
    surface: str
    target: str
    fixture: str
    accepted: str
    spring: str
    zone: str
    after_phases: str
    phases: tuple[str, ...]

    def phase(self, index: int, count: int) -> str:
        if index == ON_CURVE:
            return self.phases[CURVE_COLOUR]
        return self.phases[index % len(self.phases)] if index < count else self.after_phases


DARK = Theme(
    name="dark", canvas="#14171d", panel="#1b1f27", control="#272c37", control_hover="#323948",
    control_fill="#3a455c", selected="#2a3550", border="#2d333f", grid="#222731", text="#e9ecf2", muted="#a0a8b8",
    accent="#62b3ff", on_accent="#0a1624", danger="#ff8585", warning="#ffc766", solid="#323948", surface="#7d8aa3",
    target="#c7a2ff", fixture="#d9c4a0", accepted="#7be08a", spring="#9be564", zone="#5cc8e8",
    after_phases="#8a93a5",
    phases=("#ff6fae", "#5ddba0", "#62b3ff", "#ffb454", "#5fe0e6", "#e3e36b", "#ff8f73", "#a9b1ff"),
)  # fmt: skip
LIGHT = Theme(
    name="light", canvas="#fbfcfe", panel="#f0f2f6", control="#e1e5ec", control_hover="#d4dae4",
    control_fill="#c1cee4", selected="#d2e0f7", border="#d0d6e0", grid="#e4e8ef", text="#171b23", muted="#515a6b",
    accent="#0b60be", on_accent="#ffffff", danger="#b92525", warning="#7d5200", solid="#d0d7e2", surface="#66738b",
    target="#7438cf", fixture="#7a5a24", accepted="#17782f", spring="#3f7a0c", zone="#0a6c8c",
    after_phases="#727b8c",
    phases=("#d1246f", "#0c8551", "#1470d4", "#b56300", "#08808a", "#7a7a00", "#cc4522", "#525bd1"),
)  # fmt: skip
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}

_VARIABLES = {key: key.replace("_", "-") for key in asdict(DARK) if key not in ("name", "phases")}
VARIABLE_NAMES = Theme(name="", phases=tuple(f"phase-{index}" for index in range(len(DARK.phases))), **_VARIABLES)
"""In place of each colour it has the name of its CSS variable, for what the page draws in its present theme."""


def stylesheet() -> str:
    rules = []
    for selector, theme in ((":root", DARK), (':root[data-theme="light"]', LIGHT)):
        colours = {name: getattr(theme, key) for key, name in _VARIABLES.items()}
        colours |= zip(VARIABLE_NAMES.phases, theme.phases, strict=True)
        variables = "".join(f"--{key}:{colour};" for key, colour in colours.items())
        rules.append(f"{selector}{{color-scheme:{theme.name};{variables}}}")
    return "\n".join(rules)
