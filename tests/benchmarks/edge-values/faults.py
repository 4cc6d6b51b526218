"""One-op kernels of every arith and math op, each with a wrong neighbour.

A fault is the types of the arguments, that of the result, and two ops. In an
op, %a, %b and %c are the arguments, %k is a constant, and <T> stands for the
scalar, vector or tensor of T.
"""

import collections

Fault = collections.namedtuple("Fault", "arguments result right wrong constants")


def swap(types, result, pattern, pairs):
    """Faults that put the second word of each "right:wrong" into the pattern."""
    for pair in pairs.split():
        right, wrong = (pattern.format(word) for word in pair.split(":"))
        yield Fault(types, result, right, wrong, None)


def list_integer_faults(t):
    yield from swap(
        [t, t],
        t,
        f"%r = arith.{{}} %a, %b : <{t}>",
        """addi:ori subi:xori muli:andi andi:minui ori:xori xori:ori divsi:divui
        divui:divsi divsi:floordivsi floordivsi:divsi ceildivsi:divsi
        ceildivsi:ceildivui ceildivui:divui remsi:remui remui:remsi shli:shrui
        shrsi:shrui shrui:shrsi maxsi:maxui maxui:maxsi minsi:minui minui:minsi""",
    )
    yield from swap(
        [t, t],
        "i1",
        f"%r = arith.cmpi {{}}, %a, %b : <{t}>",
        "eq:sle ne:ugt slt:sle sle:slt sgt:ugt sge:uge ult:slt ule:ult ugt:uge uge:sge",
    )
    yield from swap(
        [t],
        t,
        f"%r = math.{{}} %a : <{t}>",
        "ctlz:cttz cttz:ctlz ctpop:absi absi:ctpop",
    )
    yield from swap(
        [t, t], t, f"%r = {{}} %a, %b : <{t}>", "math.ipowi:arith.muli"
    )
    yield from swap(
        [t, t],
        t,
        f"%low, %r = arith.{{}}_extended %a, %b : <{t}>",
        "mulsi:mului mului:mulsi",
    )
    yield Fault(
        [t, t],
        "i1",
        f"%low, %r = arith.addui_extended %a, %b : <{t}>, <i1>",
        f"%s = arith.addi %a, %b : <{t}>\n%r = arith.cmpi ule, %s, %a : <{t}>",
        None,
    )
    yield Fault(
        ["i1", t, t],
        t,
        f"%r = arith.select %a, %b, %c : <i1>, <{t}>",
        f"%r = arith.select %a, %c, %b : <i1>, <{t}>",
        None,
    )
    for op, result, constants in (
        ("arith.cmpi sge,", "i1", (100, 101)),
        ("arith.cmpi eq,", "i1", (-77, -78)),
        ("arith.cmpi ult,", "i1", (64, 63)),
        ("arith.minsi", t, (120, 121)),
        ("arith.divsi", t, (100, 101)),
        ("arith.andi", t, (127, -1)),
    ):
        line = f"%r = {op} %a, %k : <{t}>"
        yield Fault([t], result, line, line, constants)


def list_float_faults(t):
    yield from swap(
        [t, t],
        t,
        f"%r = arith.{{}} %a, %b : <{t}>",
        """addf:subf subf:addf mulf:divf divf:mulf remf:divf maximumf:maxnumf
        maxnumf:maximumf minimumf:minnumf minnumf:minimumf""",
    )
    yield from swap(
        [t, t],
        "i1",
        f"%r = arith.cmpf {{}}, %a, %b : <{t}>",
        """oeq:ueq ogt:oge oge:uge olt:ult ole:olt one:une ord:true ueq:oeq ugt:ogt
        uge:ugt ult:ule ule:ole une:one uno:false""",
    )
    yield from swap(
        [t],
        t,
        f"%r = math.{{}} %a : <{t}>",
        """floor:trunc ceil:round round:roundeven roundeven:round trunc:floor
        absf:ceil sqrt:cbrt rsqrt:sqrt cbrt:sqrt exp:exp2 exp2:exp expm1:exp log:log2
        log2:log10 log10:log log1p:log sin:tan cos:cosh tan:sin sinh:tan cosh:exp
        tanh:erf asin:atan acos:asin atan:tanh asinh:atan acosh:log atanh:asin
        erf:tanh erfc:erf""",
    )
    yield from swap(
        [t], "i1", f"%r = math.{{}} %a : <{t}>", "isnan:isinf isinf:isnan"
    )
    yield from swap(
        [t], "i1", f"%r = math.{{}} %a : <{t}>", "isfinite:isnormal isnormal:isfinite"
    )
    for op in ("atan2", "powf", "copysign"):
        yield from swap([t, t], t, f"%r = math.{op} {{}} : <{t}>", "%a,%b:%b,%a")
    yield from swap([t], t, f"{{}} = math.sincos %a : <{t}>", "%r,%s:%s,%r")
    zero = f"%z = arith.constant [0.0] : <{t}>\n"
    for types, right, wrong in (
        ([t], "arith.negf %a", zero + "%r = arith.subf %z, %a"),
        (
            [t, t, t],
            "math.fma %a, %b, %c",
            f"%p = arith.mulf %a, %b : <{t}>\n%r = arith.addf %p, %c",
        ),
        (
            [t, t, t],
            "math.clampf %a to [%b, %c]",
            f"%m = arith.minnumf %a, %c : <{t}>\n%r = arith.maxnumf %m, %b",
        ),
    ):
        yield Fault(types, t, f"%r = {right} : <{t}>", f"{wrong} : <{t}>", None)
    yield Fault(
        [t, "i32"],
        t,
        f"%r = math.fpowi %a, %b : <{t}>, <i32>",
        f"%n = math.absi %b : <i32>\n%r = math.fpowi %a, %n : <{t}>, <i32>",
        None,
    )
    for op, result, constants in (
        ("arith.addf", t, ("0.0", "-0.0")),
        ("arith.cmpf ogt,", "i1", ("6.0", "6.03125")),
        ("arith.minimumf", t, ("100.0", "101.0")),
        ("arith.mulf", t, ("1.0", "1.0078125")),
    ):
        line = f"%r = {op} %a, %k : <{t}>"
        yield Fault([t], result, line, line, constants)


def list_cast_faults():
    for source, target, pairs in (
        ("i16", "i32", "extsi:extui extui:extsi"),
        ("i32", "index", "index_cast:index_castui index_castui:index_cast"),
        ("i32", "f32", "sitofp:uitofp uitofp:sitofp bitcast:sitofp"),
        ("f32", "i32", "fptosi:fptoui fptoui:fptosi"),
    ):
        pattern = f"%r = arith.{{}} %a : <{source}> to <{target}>"
        yield from swap([source], target, pattern, pairs)
    for source, target in (("f64", "f32"), ("f32", "f16"), ("f32", "bf16")):
        pattern = f"%r = arith.truncf %a {{}} : <{source}> to <{target}>"
        yield from swap([source], target, pattern, ":toward_zero :to_nearest_away")
    for source, target, op, detour in (
        ("i32", "i16", "trunci", ("trunci", "i8", "extsi")),
        ("f32", "f64", "extf", ("truncf", "f16", "extf")),
        ("f64", "bf16", "truncf", ("truncf", "f32", "truncf")),
        ("i64", "f64", "sitofp", ("sitofp", "f32", "extf")),
        ("f64", "i64", "fptosi", ("truncf", "f32", "fptosi")),
    ):
        first, between, second = detour
        yield Fault(
            [source],
            target,
            f"%r = arith.{op} %a : <{source}> to <{target}>",
            f"%t = arith.{first} %a : <{source}> to <{between}>\n"
            f"%r = arith.{second} %t : <{between}> to <{target}>",
            None,
        )


def list_faults(integer, real):
    arithmetic = [*list_integer_faults(integer), *list_float_faults(real)]
    return [*arithmetic, *list_cast_faults()]
