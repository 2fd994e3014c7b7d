from pico_okey.install.shortening import shorten

SOURCE = """
_table = "ğ _table width", 2
def _double(width, round=0): return ("ş", _table[1] * width)[1]  # width
def area(width, height, depth=1): return round(_double(width) * height * depth)
class Box:
    def _fill(self, width): return area(width, 1, depth=2)
"""


def shortened(path):
    return shorten({path: SOURCE.encode(), "user.py": b"box.height"})[path].decode()


def test_shortened_code_does_the_same_on_the_same_lines():
    code, names = shortened("handheld/box.py"), {}
    exec(code, names)
    assert (names["area"](3, height=4), names["Box"]()._fill(5)) == (24, 20)
    assert code.count("\n") == SOURCE.count("\n")
    assert "_double" not in code and "def area(_2, height, depth=1)" in code
    assert '"ğ _table width"' in code


def test_the_rules_core_keeps_its_parameters():
    code = shortened("okey/box.py")
    assert "def area(width, height, depth=1)" in code and "_double" not in code
