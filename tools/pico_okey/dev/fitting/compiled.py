"""Runs the firmware's viper kernels as C, so that fitting is quick and has no second copy of them.

Viper is a subset of Python with machine integers and pointers, so it translates line for line.
This needs a C compiler and Python's headers.
"""

import ast
import hashlib
import importlib.util
import inspect
import os
import subprocess
import sys
import sysconfig
from types import FunctionType, ModuleType

from pico_okey.errors import UserError
from pico_okey.paths import cache

_TYPES = {
    "int": "int",
    "object": "PyObject *",
    "ptr8": "uint8_t *",
    "ptr16": "uint16_t *",
    "ptr32": "int32_t *",
}
_OPERATORS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.LShift: "<<", ast.RShift: ">>"},
    **{ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.Invert: "~", ast.USub: "-"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.And: "&&", ast.Or: "||", ast.Not: "!"},
}
_PRELUDE = """#include <Python.h>
static PyObject *objects[256];
static void *buffers[256];
static void *data(PyObject *object) {
    Py_buffer view;
    if (PyObject_GetBuffer(object, &view, PyBUF_SIMPLE)) { PyErr_Clear(); return NULL; }
    PyBuffer_Release(&view);
    return view.buf;
}
static int integer(PyObject *result) {
    int value = result ? PyLong_AsLong(result) : 0;
    Py_XDECREF(result);
    return value;
}
static PyObject *bind(PyObject *self, PyObject *const *args, Py_ssize_t count) {
    for (int at = 0; at < count; at++) buffers[at] = data(objects[at] = Py_NewRef(args[at]));
    Py_RETURN_NONE;
}
"""


def compile_kernels() -> None:
    """Replace every viper kernel of the imported `okey` modules, for the rest of this process.

    The kernels keep the buffers that they have now: change those in place, never by rebinding.
    """
    modules = [module for name, module in sorted(sys.modules.items()) if name.startswith("okey.")]
    program = _Program(modules)
    extension = _build(program.source())
    swap = {id(kernel): getattr(extension, name) for kernel, name in program.names.items()}
    extension.bind(*(swap.get(id(item), item) for item in program.objects))
    for module in modules:
        for name, item in vars(module).items():
            setattr(module, name, swap.get(id(item), item))


class _Program:
    def __init__(self, modules: list[ModuleType]) -> None:
        self.trees: dict[FunctionType, ast.FunctionDef] = {}
        for module in modules:
            for node in ast.parse(inspect.getsource(module)).body:
                if isinstance(node, ast.FunctionDef):
                    if "micropython.viper" in map(ast.unparse, node.decorator_list):
                        self.trees[getattr(module, node.name)] = node
        self.names = {kernel: f"k{at}_{kernel.__name__}" for at, kernel in enumerate(self.trees)}
        self.objects: list[object] = []  # the globals that kernels use, other than integers

    def parameters(self, kernel: FunctionType) -> dict[str, str]:
        arguments = self.trees[kernel].args.args
        return {item.arg: ast.unparse(item.annotation or item) for item in arguments}

    def index(self, item: object) -> int:
        if not any(item is known for known in self.objects):
            self.objects.append(item)
        return [id(known) for known in self.objects].index(id(item))

    def source(self) -> str:
        heads, bodies, methods = [], [], ['{"bind", (PyCFunction)bind, METH_FASTCALL},']
        for kernel, name in self.names.items():
            kinds = self.parameters(kernel)
            declared = ", ".join(f"{_TYPES[kind]} v_{item}" for item, kind in kinds.items())
            heads.append(f"static int {name}({declared});")
            bodies.append(f"static int {name}({declared}) {_Kernel(self, kernel).body()}")
            unwrap = {"int": "PyLong_AsLong", "object": ""}
            given = [
                f"{unwrap.get(kind, 'data')}(a[{at}])" for at, kind in enumerate(kinds.values())
            ]
            bodies.append(
                f"static PyObject *py_{name}(PyObject *self, PyObject *const *a, Py_ssize_t n) {{"
                f" int result = {name}({', '.join(given)});"
                " return PyErr_Occurred() ? NULL : PyLong_FromLong(result); }"
            )
            methods.append(f'{{"{name}", (PyCFunction)py_{name}, METH_FASTCALL}},')
        ending = (
            f"static PyMethodDef methods[] = {{{''.join(methods)} {{NULL}}}};\n"
            'static PyModuleDef module = {PyModuleDef_HEAD_INIT, "kernels", NULL, -1, methods};\n'
            "PyMODINIT_FUNC PyInit_kernels(void) { return PyModule_Create(&module); }\n"
        )
        return "\n".join([_PRELUDE, *heads, *bodies, ending])


class _Kernel:
    def __init__(self, program: _Program, kernel: FunctionType) -> None:
        self.program = program
        self.tree = program.trees[kernel]
        self.globals = kernel.__globals__
        self.kinds = program.parameters(kernel)
        self.locals: dict[str, str] = {}
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                if node.id not in self.kinds:
                    self.locals.setdefault(node.id, "int")
            match node:
                case ast.Assign([ast.Name(name)], ast.Call(ast.Name(cast))) if cast[:3] == "ptr":
                    self.locals[name] = cast
        self.kinds |= self.locals

    def body(self) -> str:
        declared = "".join(f"{_TYPES[kind]} v_{name}; " for name, kind in self.locals.items())
        return f"{{ {declared}{self.block(self.tree.body)} }}"

    def block(self, statements: list[ast.stmt]) -> str:
        return "{\n" + "\n".join(map(self.statement, statements)) + "\n}"

    def statement(self, node: ast.stmt) -> str:
        match node:
            case ast.Expr(ast.Constant()):
                return ""
            case ast.Expr(value):
                return f"{self.value(value)};"
            case ast.Assign(targets, value):
                return " = ".join(map(self.value, [*targets, value])) + ";"
            case ast.AugAssign(target, operator, value):
                return f"{self.value(target)} {_OPERATORS[type(operator)]}= {self.value(value)};"
            case ast.If(test, body, otherwise):
                return f"if ({self.test(test)}) {self.block(body)} else {self.block(otherwise)}"
            case ast.While(test, body, []):
                return f"while ({self.test(test)}) {self.block(body)}"
            case ast.For(target, ast.Call(ast.Name("range"), [*start, stop]), body, []):
                first = self.value(start[0]) if start else "0"
                head = f"for (int at = {first}, stop = {self.value(stop)}; at < stop; at++)"
                return f"{head} {{ {self.value(target)} = at; {self.block(body)} }}"
            case ast.Return(ast.expr() as value):
                return f"return {self.value(value)};"
            case ast.Break() | ast.Continue():
                return ast.unparse(node) + ";"
            case ast.Raise(ast.Call(ast.Name(error), [ast.Constant(str(message))])):
                return f'PyErr_SetString(PyExc_{error}, "{message}"); return 0;'
        raise NotImplementedError(ast.unparse(node))

    def test(self, node: ast.expr) -> str:
        if isinstance(node, ast.Name) and self.kinds.get(node.id) == "object":
            return f"PyObject_IsTrue(v_{node.id})"
        return self.value(node)

    def value(self, node: ast.expr, kind: str = "int") -> str:
        """The C for an expression, as an integer, an object or a pointer."""
        match node:
            case ast.Constant(None):
                return "Py_None"
            case ast.Constant(int(number)):
                return str(int(number))
            case ast.Name(name) if name in self.kinds:
                wants_data = self.kinds[name] == "object" and kind[:3] == "ptr"
                return f"data(v_{name})" if wants_data else f"v_{name}"
            case ast.Name(name) if kind == "int":
                return str(int(self.globals[name]))
            case ast.Name(name):
                table = "objects" if kind == "object" else "buffers"
                return f"{table}[{self.program.index(self.globals[name])}]"
            case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
                return f"({self.value(left)} {_OPERATORS[type(operator)]} {self.value(right)})"
            case ast.Compare(left, operators, others):
                links = zip([left, *others], operators, others)
                chain = [ast.Compare(first, [sign], [second]) for first, sign, second in links]
                return self.value(ast.BoolOp(ast.And(), list(chain)))
            case ast.BoolOp(joiner, values):
                return "(" + _OPERATORS[type(joiner)].join(map(self.test, values)) + ")"
            case ast.UnaryOp(sign, operand):
                return f"({_OPERATORS[type(sign)]}{self.value(operand)})"
            case ast.IfExp(test, yes, no):
                return f"({self.test(test)} ? {self.value(yes)} : {self.value(no)})"
            case ast.Subscript(base, index):
                return f"{self.value(base)}[{self.value(index)}]"
            case ast.Call(ast.Name(cast), [operand]) if cast in _TYPES:
                return f"(({_TYPES[cast]}){self.value(operand, cast)})"
            case ast.Call(ast.Name("_length"), [operand]):
                return f"PyObject_Length({self.value(operand, 'object')})"
            case ast.Call(ast.Name(name), arguments) if name in self.kinds:
                given = ", ".join([f'"{"i" * len(arguments)}"', *map(self.value, arguments)])
                return f"integer(PyObject_CallFunction(v_{name}, {given}))"
            case ast.Call(ast.Name(name), arguments):
                callee = self.globals[name]
                kinds = self.program.parameters(callee).values()
                return (
                    f"{self.program.names[callee]}({', '.join(map(self.value, arguments, kinds))})"
                )
        raise NotImplementedError(ast.unparse(node))


def _build(source: str) -> ModuleType:
    digest = hashlib.sha256(source.encode()).hexdigest()[:16]
    library = cache() / f"kernels-{digest}{sysconfig.get_config_var('EXT_SUFFIX')}"
    if not library.exists():
        library.parent.mkdir(parents=True, exist_ok=True)
        partial = library.with_suffix(f".{os.getpid()}")
        command = ["cc", "-O3", "-fwrapv", "-shared", "-fPIC", "-o", str(partial)]
        command += ["-I", sysconfig.get_path("include"), "-x", "c", "-"]
        if sys.platform == "darwin":
            command += ["-undefined", "dynamic_lookup"]
        done = subprocess.run(command, input=source, text=True, capture_output=True)
        if done.returncode:
            raise UserError(
                f"cannot compile the kernels (are Python's headers there?): {done.stderr}"
            )
        partial.replace(library)
    spec = importlib.util.spec_from_file_location("kernels", library)
    assert spec
    return importlib.util.module_from_spec(spec)
