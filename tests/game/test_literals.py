import pytest
from attrs import evolve

from jumpcore import InputError
from jumpcore.game.folder import game_in_memory
from jumpcore.game.literals import game_numbers, numbers_in, rewritten


def named(path, text):
    return {it.name: it.value for it in numbers_in(path, text) if it.name}


def retuned(path, data, old, new, now=None):
    """The file once the number whose value is `old` has become `new`. `now` is the file after other edits."""
    text = data if isinstance(data, str) else now
    (number,) = [it for it in game_numbers(numbers_in(path, text)) if it.saved == old]
    content = (now or data).encode() if isinstance(data, str) else data
    result = rewritten(game_in_memory({path: content}), [evolve(number, tuned=new)])[path]
    return result.decode() if isinstance(data, str) else result


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (
            "a.gd",
            '# jump = 1\nvar s = "jump = 2 # \\" 3"\nvar t = """\njump = 4\n"""\nvar n = $A/5\nconst jump = -7.5 # 6',
        ),
        ("a.gd", "@export_range(A, B)\nvar jump: float = -7.5:\n\tset(v):\n\t\tjump = v\n"),
        ("a.py", "'''\njump = 1\n'''\ns = 'jump = 2'  # 3\nclass A:\n  def f(self):\n    self.jump = -7.5\n"),
        (
            "a.cs",
            '// 1\n/* jump = 2; */ string s = @"\\"" jump = 3"; char c = \'"\';\n#region 4 it\'s\nfloat jump = -7.5f;',
        ),
        ("a.cs", "class A { public float jump { get; private set; } = -7.5f; }"),
        ("a.cs", "class A { public float jump => -7.5f; }"),
        ("a.cpp", 'auto s = R"x(" jump = 1 )x"; A::A() { Movement()->jump = -7.5f; } // 2'),
        ("a.h", "#define jump -7.5\n#define OTHER jump"),
        ("a.h", "struct A { float jump{-7.5f}; };"),
        ("a.js", "const r = /['\"]1/, s = `jump = 2 ${x}\n3`, jump = -7.5 // 4\nf()"),
        ("a.ts", "class A { private jump: number = -7.5; }"),
        ("a.js", "export default { 'jump': -7.5, text: 'a: 1' }"),
        ("a.lua", "--[==[ jump = 1 ]] ]==]\nlocal s = [[\njump = 2]] -- 3\nlocal t = { jump = -7.5 }"),
        ("a.rs", '/* /* 1 */ 2 */ fn f<\'a>(s: &\'a str) { r#"" 3"#; }\nconst jump: f32 = -7.5_f32;'),
        ("a.gml", '/// 1\n#macro jump -7.5\ns = @"2\\"; c = $10FF'),
        ("a.json", '{"name": "jump: 1", "tiles": [2, 3], "player": {"jump": -7.5}}'),
        ("a.asset", "%YAML 1.1\n--- !u!114 &11\nMonoBehaviour:\n  note: 'a\n    b: 1\n    c'\n  jump: -7.5\n"),
        ("a.tres", '[gd_resource type="Resource"]\n; 1\n[resource]\nnote = "\njump = 2\n"\njump = -7.5\n'),
    ],
)
def test_a_number_is_found_in_code_and_never_in_a_comment_or_a_string(path, text):
    (literal,) = numbers_in(path, text)
    assert (literal.name, literal.value) == ("jump", -7.5)
    assert retuned(path, text, -7.5, -8.25) == text.replace("-7.5", "-8.25")


@pytest.mark.parametrize(
    ("path", "before", "old", "new", "after"),
    [
        ("a.gd", "const A = -400.0", -400, -450, "const A = -450.0"),
        ("a.gd", "const A = -400", -400, -450, "const A = -450"),
        ("a.gd", "const A = - 4.0", -4, -0.1 - 0.2, "const A = - 0.3"),
        ("a.gd", "const A = -4.0", -4, 2, "const A = 2.0"),
        ("a.gd", "const A = +4", 4, -2, "const A = -2"),
        ("a.gd", "const A = 1_000.5", 1000.5, 12345, "const A = 12_345.0"),
        ("a.gd", "const A = 1e3", 1000, 1e-7, "const A = 0.0000001"),
        ("a.gd", "var a: float = 4", 4, 1000 / 3, "var a: float = 333.333"),
        ("a.gd", "v = v - 4.0", 4, 5, "v = v - 5.0"),
        ("a.lua", "v = v-4", 4, -5, "v = v- -5"),
        ("a.cs", "float a = .15f;", 0.15, 0.2, "float a = .2f;"),
        ("a.cs", "float a = 14;", 14, 14.5, "float a = 14.5f;"),
        ("a.cs", "float a = 14f;", 14, 15, "float a = 15f;"),
        ("a.cs", "double a = 14;", 14, 14.5, "double a = 14.5;"),
        ("a.cs", "var a = 14d;", 14, 14.5, "var a = 14.5d;"),
        ("a.cpp", "Z = 700.f;", 700, 650, "Z = 650.f;"),
        ("a.cpp", "Z = 700.f;", 700, 650.5, "Z = 650.5f;"),
        ("a.cpp", "long a = 1'000L;", 1000, 2500, "long a = 2'500L;"),
        ("a.rs", "v.y = 500.;", 500, 520, "v.y = 520.;"),
        ("a.rs", "let a = 5f32;", 5, 5.5, "let a = 5.5f32;"),
        ("a.tscn", '[node name="A"]\nv = Vector2(0, -4)', -4, -4.5, '[node name="A"]\nv = Vector2(0, -4.5)'),
    ],
)
def test_a_new_value_is_spelt_as_the_old_one_was(path, before, old, new, after):
    assert retuned(path, before, old, new) == after


@pytest.mark.parametrize(
    ("path", "text", "whole"),
    [
        ("a.gd", "const A = 7", False),
        ("a.gd", "const A = 700", True),
        ("a.gd", "var a: float = 700", False),
        ("a.gd", "var a := 7", True),
        ("a.gd", "var a : = 7", True),
        ("a.gd", "var a: int = 7", True),
        ("a.gd", "@export var a = 7", True),
        ("a.gd", "const A = 7\nfunc f(delta):\n\tv += A / 2 * delta", True),
        ("a.gd", "const A = 7\nfunc f(delta):\n\tv += (2 * A) / 3", True),
        ("a.gd", "const A = 7\nfunc f(delta):\n\tv += A * delta / 2", False),
        ("a.gd", "const A = 7\nconst T = 0.5\nvar g = 2 * A / (T * T)", False),
        ("a.gd", "const A = 7\nconst B = A * 3\nconst C = B / 2", True),
        ("a.gd", "const A = 7\nvar frames: int = A", True),
        ("a.gd", "const A = 7\nfunc f():\n\tfor i in range(A): pass", True),
        ("a.gd", "var a := Vector2(7, 1)", False),
        ("a.gd", "var a := Vector2i(7, 1)", True),
        ("a.py", "A = 7\nB = A / 2", False),
        ("a.py", "A = 7\nB = tiles[A]", True),
        ("a.cs", "int a; void F() { a = 7; }", True),
        ("a.cs", "var a = 7;", True),
        ("a.cpp", "unsigned a = 7;", True),
        ("a.rs", "let a = 7;", True),
        ("a.js", "const A = 700, B = A / 2", False),
        ("a.tscn", '[node name="A"]\na = 7', True),
    ],
)
def test_a_number_is_whole_where_a_fraction_would_change_its_meaning(path, text, whole):
    assert game_numbers(numbers_in(path, text))[0].whole is whole


def test_a_value_that_cannot_be_written_is_refused_by_name():
    with pytest.raises(InputError, match=r"speed in a.gd, line 1, takes only a whole number, not 7\.5"):
        retuned("a.gd", "var speed := 7", 7, 7.5)
    with pytest.raises(InputError, match="cannot be written with a minus sign"):
        retuned("a.py", "a = -3.0 ** n", 3, -2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_the_bytes_of_the_literal_change(encoding, newline):
    text = f"// Café – 5{newline}float a = 5f; // é{newline}// End"
    assert retuned("a.cs", text.encode(encoding), 5, 6.5, text) == text.replace("5f", "6.5f").encode(encoding)


SCRIPT = "func jump():\n\tvelocity.y = -400.0\n\nfunc bounce():\n\tvelocity.y = -90.0\n"


def test_a_key_survives_other_edits():
    edited = "const NEW = 1\n" + SCRIPT.replace("\tvelocity.y = -400.0", "\tvelocity.y = 0\n\tvelocity.y=-400.0 # Up.")
    assert retuned("a.gd", SCRIPT, -400, -450, edited) == edited.replace("400", "450")


def test_a_key_never_comes_to_mean_another_number():
    twice = SCRIPT.replace("\n\nfunc bounce():", "")
    with pytest.raises(InputError, match="no longer in a"):
        retuned("a.gd", twice, -400, -450, "func jump():\n\tvelocity.y = -400.0\n")


def test_scopes_kinds_and_names():
    text = (
        "@export_group('A')\nvar a = 1\n@export\nvar b = 2\nconst C = {up = 3, 'down': 4}\n"
        "class Inner:\n\tvar a = 5\n\tfunc f(\nd = 6):\n\t\ta = 7\nvar e = Vector2(8, -9)\n"
    )
    assert [(it.key, it.kind) for it in numbers_in("a.gd", text)] == [
        ("a", "var"), ("b", "export"), ("up", "property"), ("down", "property"), ("Inner.a", "var"),
        ("Inner.f.d", "property"), ("Inner.f: a = ?", "unnamed"), ("e.x", "var"), ("e.y", "var"),
    ]  # fmt: skip
    names = [it.name for it in game_numbers(numbers_in("a.gd", text))]
    assert names == ["a", "b", "up", "down", "Inner_a", "d", "a_value", "e_x", "e_y"]


def test_a_scene_gives_its_nodes_and_its_built_in_scripts():
    text = (
        '[gd_scene format=3]\n[sub_resource type="GDScript" id="s"]\n'
        'script/source = "var a = \\"3\\\\\\"\\"\nconst JUMP = 4.0\n"\n'
        '[node name="Root"]\na = 1.0\n[node name="Hero" parent="World"]\na = 2.0\n'
    )
    assert [it.key for it in numbers_in("a.tscn", text)] == ["sub_resource s:JUMP", ".:a", "World/Hero:a"]
    assert retuned("a.tscn", text, 4, 5) == text.replace("4.0", "5.0")


def test_unity_gives_settings_nested_fields_and_overrides():
    text = (
        "--- !u!19 &1\r\nPhysics2DSettings:\r\n  m_Gravity: {x: 0, y: -9.81}\r\n  Fixed Timestep: 0.02\r\n"
        "  stats:\r\n    jump: 3\r\n--- !u!1001 &2\r\nPrefabInstance:\r\n  m_Modification:\r\n    m_Modifications:\r\n"
        "    - target: {fileID: 77, guid: ab12,\r\n        type: 3}\r\n      propertyPath: speed\r\n      value: 8\r\n"
    )
    expected = {"m_Gravity.x": 0, "m_Gravity.y": -9.81, "Fixed Timestep": 0.02, "stats.jump": 3, "speed": 8}
    assert named("a.unity", text) == expected
    assert retuned("a.unity", text, 8, 8.5) == text.replace("value: 8", "value: 8.5")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[input]\n\na=1\n", "[input]\n\na=1\n\n[physics]\n\n2d/default_gravity=1200.0\n"),
        ("[rendering]\n\na=1\n", "[physics]\n\n2d/default_gravity=1200.0\n\n[rendering]\n\na=1\n"),
        ("[physics]\r\n\r\na=1\r\n\r\n[z]\r\n", "[physics]\r\n\r\na=1\r\n2d/default_gravity=1200.0\r\n\r\n[z]\r\n"),
        ("[physics]\n\na=1", "[physics]\n\na=1\n2d/default_gravity=1200.0"),
    ],
)
def test_a_changed_default_gravity_is_added_to_the_settings(before, after):
    assert retuned("project.godot", before, 980, 1200) == after
